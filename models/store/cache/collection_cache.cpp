#include "models/store/cache/collection_cache.h"

#include "models/analysis/floors/work.h"
#include "models/base/anonymous.h"
#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/catalog/build/builder.h"
#include "models/import/loader/file_list.h"
#include "models/store/cache/catalog_file.h"
#include "version.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <atomic>
#include <future>

namespace ks {
namespace {

/// These must still hold for the catalog that follows them in the file to be valid.
struct Conditions {
    std::uint64_t circumstances = 0;
    std::uint64_t listing = 0;
    std::vector<std::pair<QString, Fingerprint>> files;
    std::vector<std::pair<QString, std::uint64_t>> consulted;

    void transfer(Archive &archive)
    {
        archive(circumstances, listing, files, consulted);
        archive.seal();
    }
};

/// Another build may read the same files differently, or lay out a catalog differently.
QString programIdentity()
{
    // The file is looked at only once, as an upgrade may replace it while this process runs.
    static const QString identity = [] {
        const QFileInfo program("/proc/self/exe");
        return QString("%1 %2 %3 %4")
            .arg(version, qVersion())
            .arg(program.size())
            .arg(program.lastModified().toMSecsSinceEpoch());
    }();
    return identity;
}

/// Digests hold pseudonyms, whose secret may first be created while the files are read.
std::uint64_t withSecret(std::uint64_t circumstances)
{
    return hashOf(QStringList{QString::number(circumstances), secretState()});
}

bool areUnchanged(const Conditions &conditions, const QStringList &paths,
                  const LoadOptions &options)
{
    std::vector<Diagnostic> diagnostics;
    if (hashOfListing(listFiles(paths, diagnostics, options.isCancelled), diagnostics) !=
        conditions.listing)
        return false;
    std::atomic<bool> unchanged = std::ranges::all_of(conditions.consulted, [](const auto &entry) {
        return stateOf(entry.first) == entry.second;
    });
    inParallel(conditions.files.size(), 64, [&](std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end && unchanged; ++i) {
            if (const auto &[path, read] = conditions.files[i]; !read.stillHolds(path))
                unchanged = false;
        }
    });
    return unchanged;
}

} // namespace

QString CollectionCache::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
           "/kernelscope/collections";
}

void CollectionCache::trimTo(qint64 bytes)
{
    for (const QFileInfo &entry : QDir(folder()).entryInfoList(QDir::Files, QDir::Time)) {
        if (entry.size() > bytes)
            QFile::remove(entry.filePath());
        else
            bytes -= entry.size();
    }
}

CollectionCache::CollectionCache(const QStringList &paths, const LoadOptions &options,
                                 const QStringList &otherInputs)
    : m_paths(paths), m_options(options)
{
    // The window's catalog has the library and a command's has not, so each has its entry.
    QStringList name = {options.libraryFiles.isEmpty() ? "" : "library"};
    for (const QString &path : paths)
        name << path << QFileInfo(path).absoluteFilePath();
    m_file = folder() + '/' + QString::number(hashOf(name), 16);
    // Messages are worded as the files are read, so the language matters.
    m_circumstances = hashOf(
        name + options.libraryFiles + otherInputs +
        QStringList{programIdentity(), Text::tr("the file is empty"), options.kernelBenchFolder,
                    QString::number(options.kernelBenchLevel), options.kernelBenchPrecision});
}

std::shared_ptr<Catalog> CollectionCache::read() const
{
    QFile file(m_file);
    if (!QFileInfo(m_file).isFile() || !file.open(QIODevice::ReadOnly))
        return nullptr;
    try {
        Archive archive(file);
        Conditions conditions;
        archive(conditions);
        if (conditions.circumstances != withSecret(m_circumstances))
            return nullptr;
        std::shared_ptr<Catalog> catalog = Catalog::make();
        std::future<void> reading = std::async(std::launch::async | std::launch::deferred, [&] {
            archive(*catalog);
            archive.seal();
        });
        if (!areUnchanged(conditions, m_paths, m_options))
            return nullptr;
        reading.get();
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
        findDatasheets(*catalog);
        markStale(*catalog, m_options.now);
        return catalog;
    } catch (const BadArchive &) {
        return nullptr;
    } catch (const std::bad_alloc &) {
        return nullptr;
    }
}

void CollectionCache::write(Catalog &catalog, ReadTrace trace) const
{
    try {
        Conditions conditions{withSecret(m_circumstances), trace.listing, std::move(trace.files)};
        for (const auto &[path, changedMs] : trace.consulted.asKeyValueRange()) {
            conditions.consulted.emplace_back(path, stateOf(path));
            // These are hashed only now, so they must not have changed since they were read. A
            // file's time comes from a clock that may lag by a tick.
            trace.repeatable &= PathStamp(path).changedMs == changedMs &&
                                changedMs < m_started.toMSecsSinceEpoch() - 10;
        }
        // The file is not synced to disk: one that a crash leaves half written fails its checksum.
        QTemporaryFile file(m_file + ".XXXXXX");
        if (!trace.repeatable || !QDir().mkpath(folder()) || !file.open())
            return;
        Archive archive(file);
        archive(conditions, catalog);
        archive.seal();
        QFile::remove(m_file);
        file.setAutoRemove(!file.flush() || !file.rename(m_file));
    } catch (const BadArchive &) {
        return;
    } catch (const std::bad_alloc &) {
        return;
    }
    trimTo(mostBytes);
}

} // namespace ks
