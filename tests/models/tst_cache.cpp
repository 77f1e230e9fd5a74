// A cached collection is the one that reading its files would give, or it is not used.

#include "models/import/collect/raw_samples.h"
#include "models/rerun/engines/native/recipe_book.h"
#include "models/rerun/open_collection.h"
#include "models/store/cache/collection_cache.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QThread>

using namespace ks;
using namespace ks::test;

namespace {

struct Opened {
    CatalogPtr catalog;
    bool cached = true;
};

Opened openThroughCache(const QStringList &paths, LoadOptions options = {})
{
    // A side file that changed an instant ago keeps a collection out of the cache.
    QThread::msleep(20);
    Opened opened;
    options.cachedFrom = 0;
    options.progress = [&](qint64, qint64) { opened.cached = false; };
    opened.catalog = openCollection(paths, options);
    return opened;
}

QString allAbout(const Catalog &catalog)
{
    QString text = listingOf(catalog) + diagnosticsOf(catalog) +
                   QString("%1 %2 %3")
                       .arg(catalog.manifestsChecked)
                       .arg(catalog.servingRuns)
                       .arg(catalog.unrelatedFiles);
    for (Row row = 0; row < catalog.size(); ++row)
        text += detailsTextOf({catalog, row}).join('\n') +
                QString::number(rawSamplesOrNone({catalog, row}).size());
    return text;
}

QFileInfoList entries()
{
    return QDir(CollectionCache::folder()).entryInfoList(QDir::Files);
}

} // namespace

class CacheTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void everyFormatComesBackTheSame()
    {
        const Folder folder;
        folder.write("page", htmlPageOf(bundle("a", 10), 3));
        folder.write("again", jsonLines({bundle("a", 10), gemmReport("k", 8, 900)}) + "{\n");
        const QStringList paths = {samplePathOf({}), folder.path(), samplePath,
                                   folder.path("gone")};
        const Opened first = openThroughCache(paths);
        const Opened second = openThroughCache(paths);
        QVERIFY(!first.cached && second.cached);
        QVERIFY(first.catalog->size() > 40);
        QCOMPARE(allAbout(*second.catalog), allAbout(*first.catalog));
        QVERIFY(!openThroughCache(paths, {.readsCache = false}).cached);
    }

    void noChangeIsServedStale()
    {
        const Folder folder;
        for (QDirIterator files(samplePathOf({}), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            folder.write(path.mid(samplePathOf({}).size()), readFile(path));
        }
        folder.write("nvbench.json", nvbenchWithSamples("0.bin"));
        const QString runs = folder.write("open/runs", jsonLines({bundle("a", 10)}));
        const QStringList paths = {folder.path("open"), folder.path("nvbench.json"),
                                   folder.path("flashinfer/traces"),
                                   folder.path("kernelbench/trial_level1/eval_results.json")};
        LoadOptions options;
        const auto rewrite = [&] {
            const QDateTime before = QFileInfo(runs).lastModified();
            QFile file(writeFile(runs, jsonLines({bundle("a", 11)})));
            QVERIFY(file.open(QIODevice::Append) &&
                    file.setFileTime(before, QFile::FileModificationTime));
        };
        const std::map<const char *, std::function<void()>> changes = {
            {"the same size and time", rewrite},
            {"a further file", [&] { folder.write("open/more", jsonLines({bundle("b", 10)})); }},
            {"a definition",
             [&] { QDir(folder.path("flashinfer/definitions")).removeRecursively(); }},
            {"a configuration",
             [&] { folder.write("kernelbench/trial_level1/config.yaml", "level: 2\n"); }},
            {"a checkout", [&] { folder.write("KernelBench/level1/none.py", ""); }},
            {"raw samples", [&] { folder.write("nvbench.json-bin/0.bin", "1234"); }},
            {"a recipe", [&] { writeFile(RecipeBook::userFolder() + "/own.recipe", "nonsense"); }},
            {"the level", [&] { options.kernelBenchLevel = 3; }}};
        openThroughCache(paths, options);
        for (const auto &[name, change] : changes) {
            QVERIFY2(openThroughCache(paths, options).cached, name);
            change();
            QVERIFY2(!openThroughCache(paths, options).cached, name);
        }
    }

    void aSideFileThatGoesDuringTheLoadIsNotRemembered()
    {
        const Folder folder;
        const QStringList paths = {folder.write("nvbench.json", nvbenchWithSamples("0.bin"))};
        const QString samples = folder.write("nvbench.json-bin/0.bin", "1234");
        QThread::msleep(20);
        const LoadOptions options;
        const CollectionCache cache(paths, options);
        ReadTrace trace;
        const std::shared_ptr<Catalog> catalog = loadCatalog(paths, options, &trace);
        cache.write(*catalog, trace);
        QVERIFY(cache.read());
        QVERIFY(QFile::remove(samples));
        cache.write(*catalog, trace);
        QVERIFY(!cache.read());
    }

    void aChangeInAnyPieceOfALongFileShows()
    {
        const Folder folder;
        const QByteArray content = jsonLines({bundle("a", 10)}) + QByteArray(5'000'000, '\n');
        const QString path = folder.write("runs", content);
        for (const QByteArray &changed :
             {QByteArray(content).replace(4'500'000, 1, " "), content + ' ', content.chopped(1)}) {
            writeFile(path, content);
            openThroughCache({path});
            QVERIFY(openThroughCache({path}).cached);
            writeFile(path, changed);
            QVERIFY(!openThroughCache({path}).cached);
        }
    }

    void staleFollowsTheDate()
    {
        const QDateTime observed = QDateTime::fromMSecsSinceEpoch(
            openThroughCache({samplePath}).catalog->runs.observedMs[0]);
        for (const int days : {181, 1, 200}) {
            const Opened opened = openThroughCache({samplePath}, {.now = observed.addDays(days)});
            QVERIFY(opened.cached);
            QCOMPARE(Run(*opened.catalog, 0).flags().testFlag(Flag::Stale), days > 180);
        }
    }

    void aDamagedOrForeignEntryIsRebuiltSilently()
    {
        openThroughCache({samplePathOf("google-benchmark.json")});
        const QByteArray foreign = readFile(entries().first().filePath());
        CollectionCache::trimTo(0);
        const QStringList paths = {samplePathOf("liger.csv")};
        const QString expected = allAbout(*openThroughCache(paths).catalog);
        const QString entry = entries().first().filePath();
        const QByteArray whole = readFile(entry);
        QByteArrayList damaged = {{}, foreign, whole.chopped(1), whole.left(whole.size() / 2)};
        for (qsizetype at = 0; at < whole.size(); at += 1 + at / 5)
            damaged << QByteArray(whole).replace(at, 1,
                                                 QByteArray(1, static_cast<char>(~whole[at])));
        for (const QByteArray &content : damaged) {
            writeFile(entry, content);
            const Opened opened = openThroughCache(paths);
            QVERIFY(!opened.cached);
            QCOMPARE(allAbout(*opened.catalog), expected);
        }
        QVERIFY(openThroughCache(paths).cached);
    }

    void theEntryUsedLongestAgoMakesRoom()
    {
        const Folder folder;
        QStringList paths;
        for (const char *name : {"a", "b", "c"}) {
            paths << folder.write(name, jsonLines({bundle(name, 10)}));
            openThroughCache({paths.last()});
        }
        QVERIFY(openThroughCache({paths[0]}).cached);
        CollectionCache::trimTo(entries().first().size() * 5 / 2);
        QCOMPARE(entries().size(), 2);
        QVERIFY(openThroughCache({paths[0]}).cached && openThroughCache({paths[2]}).cached);
    }

    void smallCollectionsAndUnwritableFoldersHaveNone()
    {
        QCOMPARE(openCollection({samplePath})->size(), 20);
        QCOMPARE(entries().size(), 0);
        const ScopedVariable home("XDG_CACHE_HOME", "/dev/null");
        openThroughCache({samplePath});
        const Opened opened = openThroughCache({samplePath});
        QVERIFY(!opened.cached && opened.catalog->size() == 20 &&
                opened.catalog->diagnostics.empty());
    }
};

ADD_SUITE(CacheTest, QCoreApplication)
#include "tst_cache.moc"
