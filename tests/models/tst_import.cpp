#include "models/base/text.h"
#include "models/import/collect/raw_samples.h"
#include "models/import/kernelbench/problems.h"
#include "models/manifest/writing.h"
#include "models/present/quotation.h"
#include "models/present/run_details.h"
#include "models/rerun/open_collection.h"
#include "tests/support/files.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QStringEncoder>

using namespace ks;
using namespace ks::test;
using nlohmann::json;

namespace {

json catalogRun(const json &manifest, const json &columns = json::object())
{
    json row = {{"manifest", manifest}, {"runDigest", digestOf(manifest["run"]).toString()}};
    row.merge_patch(columns);
    return {{"table", "benchmark_runs"}, {"row", row}};
}

QByteArray dumped(const json &value, int indent)
{
    return QByteArray::fromStdString(value.dump(indent));
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLayoutGivesTheSameRuns_data()
    {
        const std::vector<json> runs = {bundle("a", 10), bundle("µ", 20)};
        const QByteArray lines = jsonLines(runs);
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("lines") << lines;
        QTest::newRow("array") << dumped(runs, -1);
        QTest::newRow("indented array") << dumped(runs, 2);
        QTest::newRow("documents") << dumped(runs[0], 2) + dumped(runs[1], 2);
        QTest::newRow("single manifests")
            << jsonLines({runs[0]["run"], runs[1]["run"], runs[0]["environment"]});
        QTest::newRow("catalog") << jsonLines({catalogRun(runs[0]),
                                               {{"table", "newer"}, {"row", json::object()}},
                                               catalogRun(runs[1])});
        QTest::newRow("pages") << pageOf(runs[0], 1) + pageOf(runs[1], 2);
        QTest::newRow("no-break spaces")
            << QByteArray(pageOf(runs[0], 1) + pageOf(runs[1], 2)).replace(": ", ":\u00a0");
        QTest::newRow("joined lines") << dumped(runs[0], -1) + dumped(runs[1], -1);
        QTest::newRow("compact, then indented") << jsonLines({runs[0]}) + dumped(runs[1], 2);
        QTest::newRow("unindented array") << dumped(runs, 0);
        QTest::newRow("a mark on each line") << QByteArray(lines).replace("\n", "\n\xef\xbb\xbf");
        QTest::newRow("pzstd") << QByteArray::fromHex("502a4d1800000000") + packedBy("zstd", lines);
        QTest::newRow("Windows") << "\xef\xbb\xbf\r\n" +
                                        QByteArray(lines).replace("\n", "\r\n\r\n");
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(
            QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(lines)));
        QTest::newRow("zstd") << packedBy("zstd", lines.left(99)) + packedBy("zstd", lines.mid(99));
        QTest::newRow("gzip") << packedBy("gzip", lines.left(99)) + packedBy("gzip", lines.mid(99));
    }

    void everyLayoutGivesTheSameRuns()
    {
        QFETCH(QByteArray, content);
        const CatalogPtr catalog = m_folder.open(content);
        QCOMPARE(diagnosticsOf(*catalog), "");
        QCOMPARE(catalog->size(), 2);
        const Run run = runNamed(*catalog, "µ");
        QCOMPARE(run.digest(), digestOf(bundle("µ", 20)["run"]));
        QCOMPARE(run.rank(), 2);
        QCOMPARE(run.gpu(), "NVIDIA H100 PCIe");
        QVERIFY(!run.group().key);
    }

    void damageCostsOnlyItsOwnRecord_data()
    {
        const QByteArray a = jsonLines({bundle("a", 10)});
        const QByteArray b = jsonLines({bundle("b", 20)});
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("input:2: error: not valid JSON at column 8") << a + "{\"run\":oops}\n" + b;
        QTest::newRow("input:1: error: the JSON ends early") << a.left(50) + '\n' + a + b;
        QTest::newRow("input:3: warning: the JSON ends early") << a + b + a.left(90);
        QTest::newRow("input:1: warning: a merge-conflict marker") << "<<<<<<< HEAD\n" + a + b;
        QTest::newRow("input:2: error: this is not a run") << a + "{\"x\":1}\n" + b;
        QTest::newRow("input:2: error: run.spec.status: a required")
            << a + jsonLines({bundle("c", 1, {{"status", nullptr}})}) + b;
        QTest::newRow("input:4: error: not valid JSON")
            << "[\n" + a + ",\n{\"run\": nope},\n" + b + "]";
        QTest::newRow("input:2: error: the JSON ends early")
            << "[\n" + a.chopped(2) + ",\n" + a + ",\n" + b + "]";
        QTest::newRow("input:1: error: not valid JSON at column 2") << "[INFO] start\n" + a + b;
        QTest::newRow("input:2: error: run: the key appears twice")
            << a + R"({"run":{"spec":1},)" + a.mid(1) + b;
        const QByteArray pages = pageOf(bundle("a", 10), 1) + pageOf(bundle("b", 20), 2);
        const QByteArray third = pageOf(bundle("c", 5), 1);
        QTest::newRow("error: not valid JSON")
            << third.left(third.indexOf("harness")) + '\n' + pages;
        QTest::newRow("error: this run page lacks its manifest")
            << third.split('{').first() + pages;
        QTest::newRow("input:5: warning: the JSON ends early") << "[\n" + a + ",\n" + b;
        QTest::newRow("input:2: error: the JSON is nested 128 levels deep")
            << a + "{\"a\":" + QByteArray(500, '[') + QByteArray(500, ']') + "}\n" + b;
    }

    void damageCostsOnlyItsOwnRecord()
    {
        QFETCH(QByteArray, content);
        const CatalogPtr catalog = m_folder.open(content);
        VERIFY_CONTAINS(diagnosticsOf(*catalog), QTest::currentDataTag());
        QCOMPARE(catalog->diagnostics.size(), 1);
        QCOMPARE(catalog->size(), 2);
        QVERIFY(!catalog->files[0].failed);
    }

    void linesAreCountedAcrossPieces()
    {
        const CatalogPtr catalog =
            m_folder.open(jsonLines({bundle("a", 10)}).repeated(3000) + "{\n");
        VERIFY_CONTAINS(diagnosticsOf(*catalog), "input:3001: warning: the JSON ends early");
        QCOMPARE(catalog->size(), 1);
    }

    void aFileThatCannotBeReadSaysWhy_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("the file is empty") << QByteArray();
        QTest::newRow("not a format that KernelScope reads") << QByteArray("Dear diary\n");
        QTest::newRow("lacks its manifest") << pageOf(bundle("a", 1), 1).split('{').first();
        QTest::newRow("the compressed data is damaged")
            << QByteArray("\x28\xb5\x2f\xfd").append(99, '\xff');
    }

    void aFileThatCannotBeReadSaysWhy()
    {
        QFETCH(QByteArray, content);
        const CatalogPtr catalog =
            openCollection({m_folder.write("bad", content), m_folder.path("absent"), samplePath});
        VERIFY_CONTAINS(diagnosticsOf(*catalog), QTest::currentDataTag());
        VERIFY_CONTAINS(diagnosticsOf(*catalog), "absent: error: No such file");
        QVERIFY(catalog->files[0].failed && catalog->files[1].failed);
        QCOMPARE(catalog->size(), 20);
    }

    void foldersSkipUnrelatedFilesAndLinkLoops()
    {
        const Folder folder;
        folder.write("deep/runs.dat", jsonLines({bundle("a", 10)}));
        folder.write("notes.txt", "{ not JSON");
        folder.write("settings.json", "{\"theme\": 1}");
        folder.write("broken.json", "{\"run\": ");
        folder.write("empty.json", "");
        folder.write("missing.json", "<html>404</html>");
        QVERIFY(QFile::link(folder.path("nowhere"), folder.path("link.json")));
        QVERIFY(QFile::link(folder.path(), folder.path("deep/loop")));
        const CatalogPtr catalog = openCollection({folder.path()});
        QCOMPARE(catalog->size(), 1);
        QCOMPARE(catalog->unrelatedFiles, 2);
        QCOMPARE(catalog->diagnostics.size(), 4);
        for (const char *name : {"broken.json:1", "empty.json", "missing.json", "link.json"})
            VERIFY_CONTAINS(diagnosticsOf(*catalog), name);
        folder.write("other/notes.txt", "text");
        VERIFY_CONTAINS(diagnosticsOf(*openCollection({samplePath, folder.path("other")})),
                        "other: error: the folder holds nothing");
    }

    void changedContentIsFlaggedAndUnranked_data()
    {
        const json honest = bundle("a", 10);
        json protocol = honest;
        protocol["protocol"]["spec"]["measurement"]["timer"] = "wall_clock";
        json workload = smallRmsNormReport("GPU", 5, 1)["workload"];
        const std::string stated = digestOf(workload).toString();
        workload["spec"]["axes"]["dim1"] = 1;
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("catalog row")
            << jsonLines({catalogRun(honest)}).replace("\"mean\":10", "\"mean\":9");
        QTest::newRow("page") << pageOf(honest, 1).replace("\"mean\": 10", "\"mean\": 9");
        QTest::newRow("page with a joined line") << pageOf(honest, 1)
                                                        .replace("\"mean\": 10", "\"mean\": 9")
                                                        .replace("\nsha256:", "sha256:");
        json operation = smallRmsNormReport("GPU", 5, 1);
        operation["run"]["spec"]["sourceNative"]["externalId"] = "a";
        operation["operation"]["spec"]["family"] = "other";
        QTest::newRow("operation") << jsonLines({operation});
        QTest::newRow("protocol") << jsonLines({protocol});
        QTest::newRow("workload") << jsonLines(
            {bundle("a", 10, {{"workloadDigest", stated}}),
             {{"table", "workloads"},
              {"row", {{"workloadDigest", stated}, {"manifest", workload}}}}});
    }

    void changedContentIsFlaggedAndUnranked()
    {
        QFETCH(QByteArray, content);
        const CatalogPtr catalog =
            openCollection({m_folder.write("changed", content),
                            m_folder.write("other", jsonLines({bundle("b", 20)}))});
        const Run run = runNamed(*catalog, "a");
        QVERIFY(run.flags().testFlag(Flag::DigestMismatch));
        QCOMPARE(run.rank(), 0);
        QCOMPARE(run.exclusions(), QStringList("its digests do not match"));
        VERIFY_CONTAINS(diagnosticsOf(*catalog), "digest sha256:");
        QCOMPARE(runNamed(*catalog, "b").rank(), 1);
    }

    void aRunInSeveralFilesKeepsWhatEachKnew()
    {
        json labelled = bundle("a", 10);
        labelled["run"]["metadata"]["labels"]["driver"] = "nightly";
        const CatalogPtr catalog = openCollection(
            {m_folder.write("bare", jsonLines({bundle("a", 10)["run"]})),
             m_folder.write("page", pageOf(bundle("a", 10), 7)),
             m_folder.write("catalog", jsonLines({catalogRun(labelled, {{"id", "site-id"}})}))});
        QCOMPARE(catalog->size(), 1);
        const Run run = runNamed(*catalog, "site-id");
        QCOMPARE(run.reportedRank(), 7);
        QCOMPARE(run.evidence(), Evidence::Verified);
        QCOMPARE(run.files().size(), 3);
        const QStringList shown = detailsTextOf(run);
        for (const char *entry :
             {"dim1=512", "x2=bf16 [512, 8]", "implementation=Tiled kernel", "project=Tiles",
              "licence=CC0", "published=2026-08-26", "on its page=1 reproduced", "driver=nightly",
              "timer=cuda_events", "=logsha256:12…"}) {
            QVERIFY2(shown.contains(entry), entry);
        }
        VERIFY_CONTAINS(citationOf(run, QDate(2027, 1, 2)), "runs/site-id. Accessed 2027-01-02.");
    }

    void whatOnlyTheSiteKnowsIsReadFromEachOfItsForms_data()
    {
        const json run = bundle("a", 10);
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("record") << dumped(siteRecordOf(run), 2);
        QTest::newRow("HTML") << htmlPageOf(run, 3);
        QTest::newRow("a line for each value")
            << pageOf(run, 3)
                   .replace("implementationT", "implementation\nT")
                   .replace("x2bf16", "x2\nbf16");
    }

    void whatOnlyTheSiteKnowsIsReadFromEachOfItsForms()
    {
        QFETCH(QByteArray, content);
        const CatalogPtr catalog = m_folder.open(content);
        QCOMPARE(diagnosticsOf(*catalog), "");
        const Run run = runNamed(*catalog, "a");
        QCOMPARE(run.reportedRank(), 3);
        QCOMPARE(run.evidence(), Evidence::Verified);
        QCOMPARE(run.operationName(), "Scaling");
        for (const char *entry : {"dim1=512", "x2=bf16 [512, 8]", "implementation=Tiled kernel"})
            QVERIFY2(detailsTextOf(run).contains(entry), entry);

        const CatalogPtr changed = m_folder.open(content.replace("passed", "revoked"));
        QVERIFY(Run(*changed, 0).flags().testFlag(Flag::DigestMismatch));
        QCOMPARE(Run(*changed, 0).reportedRank(), 0);
    }

    void aSiteRecordKeepsItsLifecycleAndAttestations()
    {
        const CatalogPtr catalog = m_folder.open(jsonLines(
            {siteRecordOf(
                 bundle("gone", 10),
                 {{"lifecycle", {{"retracted", {{"at", "2026-01-01"}, {"reason", "hot"}}}}}}),
             siteRecordOf(bundle("old", 20), {{"lifecycle", {{"supersededById", "x"}}}})}));
        QCOMPARE(runNamed(*catalog, "old").exclusions(), QStringList("it was superseded"));
        QCOMPARE(runNamed(*catalog, "gone").rank(), 0);
        for (const char *entry :
             {"Retracted 2026-01-01: hot", "on its page=could not reproduce · 99 ns · slower here"})
            QVERIFY2(detailsTextOf(runNamed(*catalog, "gone")).contains(entry), entry);
    }

    void aMessageAboutAnHtmlPageNamesTheLineOfItsMarkup()
    {
        const QByteArray page =
            htmlPageOf(bundle("a", 10), 1).replace("mean&quot;: 10", "mean&quot;: oops");
        QCOMPARE(m_folder.open(page)->diagnostics.at(0).line,
                 page.left(page.indexOf("oops")).count('\n') + 1);
    }

    void differingMetadataMergesTheSameInAnyOrder()
    {
        const json plain = smallRmsNormReport("GPU", 5, 1);
        json retitled = plain;
        for (const char *part : {"run", "implementation"})
            retitled[part]["metadata"]["title"] = "A longer title than the other";
        const CatalogPtr forwards = m_folder.open(jsonLines({plain, retitled}));
        const CatalogPtr backwards = m_folder.open(jsonLines({retitled, plain}));
        QCOMPARE(manifestsOf({*forwards, 0}), manifestsOf({*backwards, 0}));
        QCOMPARE(Run(*forwards, 0).implementationName(), "A longer title than the other");
    }

    void retractedAndSupersededRunsAreShownUnranked()
    {
        const CatalogPtr catalog = m_folder.open(
            jsonLines({catalogRun(bundle("new", 30), {{"id", "3"}, {"supersedesId", "2"}}),
                       catalogRun(bundle("old", 20), {{"id", "2"}}),
                       catalogRun(bundle("gone", 10), {{"retractedAt", "2026-01-01T00:00:00Z"},
                                                       {"retractionReason", "hot GPU"}})}));
        QCOMPARE(runNamed(*catalog, "new").rank(), 1);
        QCOMPARE(runNamed(*catalog, "old").exclusions(), QStringList("it was superseded"));
        QVERIFY(detailsOf(runNamed(*catalog, "gone"))
                    .warnings.contains("Retracted 2026-01-01: hot GPU"));
    }

    void aTimingFileOfUnknownOriginIsUnconfirmed()
    {
        const QByteArray timings = R"({"meta": {"x": 1}, "level1": {
            "19_ReLU.py": {"mean": 0.5, "std": NaN, "num_trials": 10, "hardware": "Tesla T4"},
            "22_Tanh.py": {"mean": 2, "mean": 7}, "23_Softmax.py": {"mean": 2, "num_trials": 2.5},
            "20_LeakyReLU.py": null, "21_Sigmoid.py": {"mean": "fast"}}})";
        const CatalogPtr catalog =
            m_folder.open(timings, "a/baseline_time_torch_compile_cudagraphs.json");
        QCOMPARE(catalog->size(), 2);
        const Run run(*catalog, 0);
        QCOMPARE(run.value(), 500'000);
        QCOMPARE(run.flags(), Flags(Flag::SizeUnconfirmed));
        QCOMPARE(run.implementationName(), "torch.compile (cudagraphs)");
        QCOMPARE(Run(*catalog, 1).gpu(), "");
        VERIFY_CONTAINS(diagnosticsOf(*catalog), "level1/21_Sigmoid.py.mean: expected a number");
        // Neither another folder nor a source with other content changes anything.
        m_folder.write("b/KernelBench/level1/19_ReLU.py", "batch_size = 16");
        QVERIFY(std::ranges::equal(
            m_folder.open(timings, "b/baseline_time_torch_compile_cudagraphs.json")->runs.digest,
            catalog->runs.digest));
    }

    void theBundledProblemsHaveTheDigestsThatTheyState()
    {
        const QByteArrayList lines = readFile(":/kernelbench/problems.jsonl").trimmed().split('\n');
        QCOMPARE(lines.size(), 250);
        for (const QByteArray &line : lines) {
            const std::string path = json::parse(line.toStdString())["problem"];
            const Problem *known = kernelbench::problemSet().problemAt(path);
            QCOMPARE(digestOf(kernelbench::operationManifest(path, known)), known->operation);
            QCOMPARE(digestOf(kernelbench::workloadManifest(path, known, known->operation)),
                     known->workload);
        }
    }

    void rawSamplesComeOnlyFromTheRunsFolder()
    {
        const QByteArray samples = "[10, 12.5, 11]";
        const auto readWith = [&](const char *uri, const QByteArray &hashed) {
            const json reference = {{"uri", uri},
                                    {"digest", Digest::of({hashed.toStdString()}).toString()}};
            const CatalogPtr catalog = m_folder.open(
                jsonLines({bundle("a", 10, {{"timing", {{"rawSamples", reference}}}})}), "runs/a");
            return readRawSamples({*catalog, 0});
        };
        m_folder.write("runs/s.json", samples);
        m_folder.write("outside.json", samples);
        QCOMPARE(readWith("s.json", samples).ns, (std::vector{10.0, 12.5, 11.0}));
        VERIFY_CONTAINS(readWith("s.json", "other").failure, "does not have the digest");
        VERIFY_CONTAINS(readWith("../outside.json", samples).failure, "not in the run's folder");
    }

    void loadingReportsProgressAndCanBeCancelled()
    {
        const QString path = m_folder.write("long", jsonLines({bundle("a", 10)}).repeated(3000));
        std::vector<qint64> steps;
        LoadOptions options;
        options.progress = [&](qint64 done, qint64) { steps.push_back(done); };
        QVERIFY(openCollection({path}, options));
        QVERIFY(steps.size() > 2 && std::ranges::is_sorted(steps));
        QCOMPARE(steps.back(), QFileInfo(path).size());
        steps.clear();
        options.isCancelled = [&] { return !steps.empty(); };
        QVERIFY(!openCollection({path}, options));
        QCOMPARE(steps.size(), 1);
    }

private:
    Folder m_folder;
};

ADD_SUITE(ImportTest, QCoreApplication)
#include "tst_import.moc"
