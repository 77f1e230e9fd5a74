#pragma once

// Everything that is known about one run, as plain text for the details pane and for `show`.

#include "models/catalog/run.h"

namespace ks {

struct Section {
    struct Entry {
        QString label; ///< Empty for a sentence that stands alone.
        QString text;

        bool operator==(const Entry &) const = default;
    };

    QString title;
    std::vector<Entry> entries;
    bool decidesGroup = false; ///< Runs that differ in it are never ranked together.
    bool isCode = false;       ///< Its entries are lines of a program, whose spaces count.

    /// Leaves out an entry with no text.
    void add(const QString &label, const QString &text);
};

struct Dossier {
    QString title;
    QString subtitle;
    QString measurement;
    QString standing;     ///< The rank, here and as reported, or why there is none.
    QString limit;        ///< How far it is from its floor, where it has one.
    QStringList warnings; ///< A sentence for each flag and notice.
    std::vector<Section> sections;
};

Dossier dossierOf(const Run &run);

} // namespace ks
