#pragma once

// The user's reruns on disk; see docs/library.md.

#include "models/base/diagnostic.h"

#include <QDateTime>
#include <QStringList>
#include <map>
#include <string>
#include <vector>

namespace ks {

/// Keeps one folder for each rerun. A folder appears whole or not at all, and no file is shared
/// between entries, so writers need no lock and damage stays where it is. The methods that change
/// the library return the cause of a failure, or an empty string.
class Library {
public:
    static constexpr int version = 1;
    static constexpr const char *rerunFile = "rerun.json";
    static constexpr const char *checkedFile = "checked.json";
    static constexpr const char *noteFile = "note.txt";
    static constexpr const char *casesFile = "cases.json";
    static constexpr const char *sourceFile = "source.txt"; ///< Holds a candidate's code.
    static constexpr const char *neighboursFile = "neighbours.json";
    static constexpr const char *codeFile = "code.jsonl";
    static constexpr const char *listingsFile = "listings.jsonl";
    static constexpr const char *countersFile = "counters.jsonl";

    /// Contents by relative path.
    using Files = std::map<QString, std::string>;

    Library();
    const QString &folder() const { return m_folder; }

    /// Returns the rerunFile of each entry, or none if the library is of a newer version.
    QStringList list(std::vector<Diagnostic> &diagnostics) const;
    /// Changes whenever an entry or a note does.
    QDateTime stamp() const;

    QString add(const QString &name, const Files &files) const;
    // `entry` is a path that list() gave.
    QString setNote(const QString &entry, const QString &note) const
    {
        return setFile(entry, noteFile, note.toStdString());
    }
    QString setFile(const QString &entry, const QString &name, std::string_view content) const;
    QString remove(const QString &entry) const;

private:
    /// Returns 0 if there is no version file, and nullopt if it is damaged.
    std::optional<qint64> statedVersion() const;
    QString whyNewer() const;
    QString prepareToWrite() const;
    QString versionPath() const { return m_folder + "/library.json"; }

    QString m_folder;
};

} // namespace ks
