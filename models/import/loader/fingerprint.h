#pragma once

// What a load has read, so that a cache can tell whether reading again would give the same.

#include <QHash>
#include <QStringList>
#include <array>
#include <string_view>
#include <vector>

namespace ks {

/// A hash of the bytes that were read from a file. An unrelated file is read only as far as it
/// takes to tell that it is unrelated.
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
    /// The hash is a sum of the pieces' hashes, so that the pieces can be checked in parallel.
    std::array<std::uint64_t, 2> hash{};

    /// `offset` is a multiple of pieceBytes.
    void add(std::string_view piece, std::int64_t offset);
    /// Reads the same bytes again, and returns whether they are unchanged.
    bool stillHolds(const QString &path) const;
};

/// Records when a path last changed, just before a reader looks at it. The path need not exist.
struct PathStamp {
    PathStamp(QString place);

    QString path;
    qint64 changedMs; ///< 0 where nothing is there.
};

struct ReadTrace {
    std::uint64_t listing = 0; ///< A hash of the files that the paths named and held.
    std::vector<std::pair<QString, Fingerprint>> files;
    QHash<QString, qint64> consulted; ///< Each PathStamp's `changedMs`, by path.
    bool repeatable = true;

    void add(const PathStamp &stamp);
};

std::uint64_t hashOf(const QStringList &texts);
/// Hashes what is at a path: a file's content, a folder's names, or only the path itself.
std::uint64_t stateOf(const QString &path);

} // namespace ks
