#include "models/import/loader/fingerprint.h"

#include "models/base/parallel.h"
#include "models/import/limits.h"

#include <QDateTime>
#include <QDir>
#include <xxhash.h>

namespace ks {

void Fingerprint::add(std::string_view piece, std::int64_t offset)
{
    const XXH128_hash_t own = XXH3_128bits_withSeed(piece.data(), piece.size(), offset);
    hash = {hash[0] + own.low64, hash[1] + own.high64};
    bytes += std::ssize(piece);
}

bool Fingerprint::stillHolds(const QString &path) const
{
    const QFileInfo info(path);
    if (extent == Extent::Unopened)
        return !info.isReadable();
    if (!info.isFile() || info.size() < bytes || (extent == Extent::Whole && info.size() != bytes))
        return false;
    std::mutex mutex;
    Fingerprint now;
    inParallel(bytes, 8 * pieceBytes, [&](std::size_t first, std::size_t end) {
        auto at = static_cast<std::int64_t>(first);
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || !file.seek(at))
            return;
        Fingerprint part;
        QByteArray piece(std::min(pieceBytes, bytes), Qt::Uninitialized);
        for (; std::cmp_less(at, end); at += pieceBytes) {
            const qint64 size = file.read(piece.data(), std::min(pieceBytes, bytes - at));
            part.add({piece.data(), static_cast<std::size_t>(std::max<qint64>(size, 0))}, at);
        }
        const std::scoped_lock lock(mutex);
        now.hash = {now.hash[0] + part.hash[0], now.hash[1] + part.hash[1]};
    });
    return now.hash == hash;
}

PathStamp::PathStamp(QString place) : path(std::move(place))
{
    const QFileInfo info(path);
    changedMs = info.exists() ? info.metadataChangeTime().toMSecsSinceEpoch() : 0;
}

void ReadTrace::add(const PathStamp &stamp)
{
    repeatable &= consulted.value(stamp.path, stamp.changedMs) == stamp.changedMs;
    consulted[stamp.path] = stamp.changedMs;
}

std::uint64_t hashOf(const QStringList &texts)
{
    std::uint64_t hash = 0;
    for (const QString &text : texts)
        hash = XXH3_64bits_withSeed(text.constData(), text.size() * sizeof(QChar), hash);
    return hash;
}

std::uint64_t stateOf(const QString &path)
{
    const QFileInfo info(path);
    const std::uint64_t place = hashOf({info.canonicalFilePath()});
    if (info.isDir())
        return place + hashOf(QDir(path).entryList(QDir::AllEntries, QDir::Name));
    QFile file(path);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly))
        return place;
    // No reader takes more than this of a side file.
    const QByteArray content = file.read(std::min<qint64>(info.size(), limits::sideFileBytes));
    return XXH3_64bits_withSeed(content.constData(), content.size(), place + info.size());
}

} // namespace ks
