// Published data, against the digests, keys and ranks that KernelIndex's own code gives.

#include "models/analysis/sets/set_comparison.h"
#include "models/base/text.h"
#include "models/catalog/query/query.h"
#include "models/import/collect/raw_samples.h"
#include "models/import/text/yaml_text.h"
#include "models/manifest/manifest.h"
#include "models/present/run_details.h"
#include "models/rerun/open_collection.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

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
    void initTestCase()
    {
        REQUIRE_DATA();
        useFreshHome();
    }

    void theCatalogHasTheExpectedDigestsKeysAndRanks_data()
    {
        QTest::addColumn<bool>("cached");
        QTest::newRow("read") << false;
        QTest::newRow("from the cache") << true;
    }

    void theCatalogHasTheExpectedDigestsKeysAndRanks()
    {
        bool cached = true;
        const CatalogPtr catalog =
            openCollection({catalogFile()},
                           {.progress = [&](qint64, qint64) { cached = false; }, .cachedFrom = 0});
        QTEST(cached, "cached");
        // A key that differed from the one in the run's row would be a problem.
        QCOMPARE(diagnosticsOf(*catalog), "");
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
        QCOMPARE(diagnosticsOf(*catalog), "");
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
            QCOMPARE(diagnosticsOf(*catalog), "");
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
        const RunDetails details = detailsOf({*catalog, 0});
        QCOMPARE(details.title, "RMSNorm");
        QCOMPARE(
            details.standing,
            "Rank 2 in its group, as its page states. No other ranked run of its group is loaded.");
        QVERIFY(catalog->workloads[0].engines != 0);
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

    void theExamplesHaveTheirDigestsAndJoinAcrossFiles()
    {
        const QString folder = dataPath("kernelindex/examples") + '/';
        const auto expected = nlohmann::json::parse(
            readFile(dataPath("expected/example-digests.json")).toStdString());
        QCOMPARE(expected.size(), 13);
        QStringList paths;
        for (const auto &example : expected.items()) {
            paths << folder + toQString(example.key());
            std::string digest;
            const auto hash = [&](TextPiece json) {
                digest = readManifest(JsonParser().parse(json.text)).digest.toString();
                return true;
            };
            forEachYamlDocument({readFile(paths.last()).toStdString()}, hash,
                                [](const SyntaxError &) {});
            QCOMPARE(digest, example.value().get<std::string>());
        }
        const CatalogPtr catalog = openCollection(paths);
        QCOMPARE(diagnosticsOf(*catalog), "");
        QCOMPARE(catalog->size(), 1);
        QCOMPARE(catalog->runs.digest[0].toString(),
                 expected["benchmark-run.yaml"].get<std::string>());
        QVERIFY(catalog->groups[0].key && !Run(*catalog, 0).gpu().isEmpty());
    }

    void eachInvalidExampleIsFaultedAtItsField()
    {
        QStringList faults;
        const CatalogPtr catalog = openCollection({dataPath("kernelindex/examples/invalid")});
        for (const Diagnostic &problem : catalog->diagnostics)
            faults << problem.field + ':' + QString::number(problem.line);
        QCOMPARE(faults,
                 (QStringList{"spec.timing.latencyNs.median:15", "spec.operationSpecDigest:7",
                              "spec.name:7", "spec.popularity:8"}));
    }

    // The counts are those of Python's json and csv modules on the same files.
    void otherToolsResultsLoadWhole_data()
    {
        QTest::addColumn<QString>("counts");
        QTest::newRow("nvbench/test_ref.json") << "126 runs, 88 ranked, 126 groups";
        QTest::newRow("nvbench") << "198 runs, 160 ranked, 162 groups";
        QTest::newRow("google-benchmark") << "41 runs, 41 ranked, 41 groups";
        QTest::newRow("flashinfer") << "43 runs, 31 ranked, 43 groups";
        QTest::newRow("liger") << "1649 runs, 1649 ranked, 735 groups";
        QTest::newRow("kernelbench-eval") << "152 runs, 79 ranked, 152 groups";
    }

    void otherToolsResultsLoadWhole()
    {
        const CatalogPtr catalog =
            openCollection({dataPath("others") + '/' + QTest::currentDataTag()});
        QTEST(QString("%1 runs, %2 ranked, %3 groups")
                  .arg(catalog->size())
                  .arg(count(*catalog, "rank>0"))
                  .arg(catalog->groups.size()),
              "counts");
        for (const Diagnostic &problem : catalog->diagnostics)
            QVERIFY2(problem.severity == Severity::Note, qPrintable(problem.toString()));
    }

    void twoRunsOfOneBinaryMatch()
    {
        const CatalogPtr before = openCollection({dataPath("others/nvbench/copy1d_run1.json")});
        const CatalogPtr after = openCollection({dataPath("others/nvbench/copy1d_run2.json")});
        QCOMPARE(rawSamplesOrNone({*before, 0}).size(), 366);
        const SetComparison comparison =
            compareSets({*before, before->order}, {*after, after->order}, {}, rawSamplesOrNone);
        QCOMPARE(comparison.pairs.size(), 36);
        QCOMPARE(comparison.verdicts.at(Verdict::Matches), 36);
    }

    void aCatalogThatIsCutOffKeepsItsWholeLines()
    {
        const CatalogPtr catalog = Folder().open(readFile(catalogFile()).left(2'000'000));
        QVERIFY(catalog->size() > 1000 && catalog->size() < 7857);
        VERIFY_CONTAINS(diagnosticsOf(*catalog), "the file is cut off");
    }
};

ADD_SUITE(RealDataTest, QCoreApplication)
#include "tst_real_data.moc"
