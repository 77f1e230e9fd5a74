#pragma once

// What a load has read, so that a cache can tell whether reading again would give the same.

#include <QHash>
#include <QStringList>
#include <array>
#include <string_view>
#include <vector>

namespace ks {

/// Of the bytes of a file that were read. An unrelated file is read only as far as it takes to
/// tell.
struct Fingerprint {
    static constexpr std::int64_t pieceBytes = std::int64_t{512} * 1024;

    enum class Extent : std::uint8_t {
        Unopened,
        Start,
        Whole,
        Unrepeatable ///< A pipe, or a read that failed.
    };

    Extent extent = Extent::Unopened;
    std::int64_t bytes = 0;
    /// The sum of the pieces' hashes, so that they can be checked on every core.
    std::array<std::uint64_t, 2> hash{};

    /// `offset` is a multiple of pieceBytes.
    void add(std::string_view piece, std::int64_t offset);
    /// Reads the same bytes again.
    bool stillHolds(const QString &path) const;
};

/// A file or folder, there or not, as it is just before a reader looks at it.
struct PathStamp {
    PathStamp(QString place);

    QString path;
    qint64 changedMs; ///< 0 where nothing is there.
};

struct ReadTrace {
    std::uint64_t listing = 0; ///< A hash of the files that the paths named and held.
    std::vector<std::pair<QString, Fingerprint>> files;
    QHash<QString, qint64> consulted; ///< The glances.
    bool repeatable = true;

    void add(const PathStamp &stamp);
};

std::uint64_t hashOf(const QStringList &texts);
/// A hash of what is at a path: a file's content, a folder's names, or nothing.
std::uint64_t stateOf(const QString &path);

} // namespace ks
