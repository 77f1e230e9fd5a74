// Published data, against the digests, keys and ranks that KernelIndex's own code gives.

#include "models/catalog/query.h"
#include "models/collection.h"
#include "models/present/dossier.h"
#include "models/text.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"

#include <QDir>

using namespace ks;
using namespace ks::test;

namespace {

QString catalogFile()
{
    return QDir(dataPath("kernelindex")).entryInfoList({"catalog-*.jsonl.zst"}).first().filePath();
}

QList<QStringList> expectedRows(const QString &name)
{
    QList<QStringList> rows;
    for (const QByteArray &line :
         readFile(dataPath("expected/" + name)).trimmed().split('\n').mid(1))
        rows << QString(line.trimmed()).split(',');
    return rows;
}

QHash<QString, Row> rowsByDigest(const Catalog &catalog)
{
    QHash<QString, Row> rows;
    for (Row row = 0; row < catalog.size(); ++row)
        rows[toQString(catalog.runs.digest[row].toString())] = row;
    return rows;
}

std::size_t count(const Catalog &catalog, const QString &query)
{
    return filterRows(catalog, Query::parse(query)).size();
}

} // namespace

class RealDataTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { REQUIRE_DATA(); }

    void theCatalogHasTheExpectedDigestsKeysAndRanks()
    {
        const CatalogPtr catalog = openCollection({catalogFile()});
        // A key that differed from the one in the run's row would be a problem.
        QCOMPARE(problemsOf(*catalog), "");
        QCOMPARE(catalog->size(), 7857);
        QCOMPARE(catalog->servingRuns, 722);
        const QHash<QString, Row> rows = rowsByDigest(*catalog);
        const QList<QStringList> expected = expectedRows("catalog-ranks.csv");
        QCOMPARE(expected.size(), 7857);
        for (const QStringList &row : expected) {
            QVERIFY2(rows.contains(row[0]), qPrintable(row[0]));
            const Run run(*catalog, rows[row[0]]);
            QCOMPARE(run.rank(), row[1].toUInt());
            QVERIFY(run.group().key);
            QCOMPARE(run.exclusions().isEmpty(), run.rank() != 0);
        }
        QCOMPARE(count(*catalog, "gpu:b200"), 4078);
        QCOMPARE(count(*catalog, "gpu:gb200"), 93);
        QCOMPARE(count(*catalog, "evidence:reproducible"), 175);
        QCOMPARE(count(*catalog, "latency>0ns"), 7771);
    }

    void timingFilesGiveThePublishedRuns()
    {
        const CatalogPtr catalog = openCollection({dataPath("kernelbench")});
        QCOMPARE(problemsOf(*catalog), "");
        QCOMPARE(catalog->size(), 1000);
        const QList<QStringList> expected = expectedRows("kernelbench-runs.csv");
        QCOMPARE(expected.size(), 988);
        for (const QStringList &row : expected) {
            const Run run = runNamed(*catalog, row[0]);
            QCOMPARE(toQString(run.digest().toString()), row[1]);
            QCOMPARE(toQString(run.group().key.value_or(Digest()).toString()), row[2]);
            QCOMPARE(run.rank(), row[3].toUInt());
        }
        QCOMPARE(count(*catalog, "flag:problem-changed"), 10);
        QCOMPARE(count(*catalog, "flag:problem-changed level1/92_ gpu:pcie"), 2);
        QCOMPARE(count(*catalog, "flag:size-unconfirmed"), 0);
        QCOMPARE(count(*catalog, "engine:native"), 804);
    }

    void pagesMergeWithTimingsAtTheRankThatTheyState()
    {
        const QStringList paths = {dataPath("pages"), dataPath("kernelbench")};
        for (const QStringList &order : {paths, QStringList(paths.rbegin(), paths.rend())}) {
            const CatalogPtr catalog = openCollection(order);
            QCOMPARE(problemsOf(*catalog), "");
            QCOMPARE(catalog->size(), 1000);
            int pages = 0;
            for (Row row = 0; row < catalog->size(); ++row) {
                const Run run(*catalog, row);
                if (run.reportedRank() == 0)
                    continue;
                ++pages;
                QCOMPARE(run.rank(), run.reportedRank());
                QCOMPARE(run.files().size(), 2);
                QVERIFY(run.remarks(Remark::Topic::OtherManifest).empty());
            }
            QCOMPARE(pages, 5);
        }
    }

    void aPageAloneShowsBothRanks()
    {
        const CatalogPtr catalog = openCollection({dataPath("pages/rmsnorm.txt")});
        const Dossier dossier = dossierOf({*catalog, 0});
        QCOMPARE(dossier.title, "RMSNorm");
        QCOMPARE(dossier.standing, "Rank 1 of 1 loaded in its group. Its page reported rank 2.");
        QVERIFY(catalog->workloads[0].hasRecipe);
    }

    void theSampleIsTwentyOfThePublishedRuns()
    {
        const CatalogPtr merged = openCollection({samplePath, dataPath("kernelbench")});
        QCOMPARE(merged->size(), 1000);
        QCOMPARE(merged->furtherFiles.size(), 20);
    }

    void aKnownFileIsKnownByItsContentAlone()
    {
        const QByteArray original =
            readFile(dataPath("kernelbench/H100_Modal/baseline_time_torch.json"));
        nlohmann::json timings = nlohmann::json::parse(original.toStdString());
        const Folder folder;
        const CatalogPtr respaced =
            folder.open(QByteArray::fromStdString(timings.dump(1, '\t')), "renamed.txt");
        QCOMPARE(count(*respaced, "H100_Modal/torch/ -flag:size-unconfirmed"), 250);
        timings["level1"]["19_ReLU.py"]["mean"] = 1.5;
        QCOMPARE(count(*folder.open(jsonLines({timings})), "flag:size-unconfirmed"), 250);
    }

    void olderTimingsNeverJoinPublishedGroups()
    {
        const CatalogPtr catalog =
            openCollection({dataPath("kernelbench"), dataPath("others/kernelbench-old")});
        QCOMPARE(catalog->size(), 1700);
        QCOMPARE(count(*catalog, "flag:size-unconfirmed"), 700);
        QCOMPARE(count(*catalog, "gpu:h200"), 127);
        QCOMPARE(count(*catalog, "-status:passed"), 5);
        for (const Row row : filterRows(*catalog, Query::parse("flag:size-unconfirmed")))
            QCOMPARE(Run(*catalog, row).groupMembers().size(), 1);
    }

    void aCatalogThatIsCutOffKeepsItsWholeLines()
    {
        const CatalogPtr catalog = Folder().open(readFile(catalogFile()).left(2'000'000));
        QVERIFY(catalog->size() > 1000 && catalog->size() < 7857);
        VERIFY_CONTAINS(problemsOf(*catalog), "the file is cut off");
    }
};

QTEST_GUILESS_MAIN(RealDataTest)
#include "tst_real_data.moc"
