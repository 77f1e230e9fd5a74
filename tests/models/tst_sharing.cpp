#include "models/base/anonymous.h"
#include "models/base/text.h"
#include "models/import/collect/raw_samples.h"
#include "models/import/text/yaml_text.h"
#include "models/rerun/open_collection.h"
#include "models/session/keep_rerun.h"
#include "models/store/export/yaml_writer.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/reruns.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QSysInfo>

using namespace ks;
using namespace ks::test;
using nlohmann::json;

namespace {

/// What must outlast an export, in an order that does not depend on the files.
QStringList standings(const Catalog &catalog, bool withSource)
{
    QStringList lines;
    for (Row row = 0; row < catalog.size(); ++row) {
        const Run run(catalog, row);
        QStringList parts = {toQString(run.digest().toString()),
                             toQString(run.group().key.value_or(Digest()).toString()),
                             QString::number(run.rank()),
                             run.badges().join(' '),
                             run.engines().join(' '),
                             run.text(run.implementation().project)};
        if (withSource)
            parts << codeOf(run.evidence()) << run.text(run.source().slug)
                  << run.text(run.source().licence);
        lines << parts.join('|');
    }
    lines.sort();
    return lines;
}

/// Each document, or the line and cause of its error.
QString yamlAsJson(const std::string &text)
{
    QString all;
    forEachYamlDocument(
        {text},
        [&](TextPiece json) {
            return !all.append(QString::fromUtf8(QByteArrayView(json.text))).isEmpty();
        },
        [&](const SyntaxError &error) { all += QString::number(error.line) + ": " + error.cause; });
    return all;
}

/// One of each kind of rerun, with a note and a failure that name the user.
void fillLibrary()
{
    const CatalogPtr sample = openCollection({});
    const Run run = runNamed(*sample, eagerRmsNorm);
    const QString secret = QDir::homePath() + "/work on " + QSysInfo::machineHostName();
    const Target target{.name = "gpu-box", .via = "ssh alice@gpu-box", .kernelBench = secret};
    std::vector<RerunOutcome> all = {
        madeUp(run, {}, "NVIDIA H100 PCIe", 21), madeUp(run, {.device = "cpu"}, "Some CPU", 22),
        madeUp(run, {.candidate = Candidate{"alice_norm.py", "ModelNew"}, .target = target},
               "Unheard of", 23),
        madeUp(run, {.engine = "torch", .target = target}, "NVIDIA L4", 24)};
    all[2].cases[0].baselineNs = {1e6, 2e6, 3e6};
    all[2].cases[0].check = wire::Check{.passed = true, .maxRelativeError = 1e-7};
    all[2].conditions = {{wire::copyRateKey, 1.5e12}, {wire::productRateKey("fp32"), 4e13}};
    all[3].status = wire::Status::RuntimeError;
    all[3].failure = secret;
    for (const RerunOutcome &outcome : all)
        QCOMPARE(keepRerun(run, outcome, secret), "");
}

} // namespace

class SharingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void anExportOpensAgainAndNamesNobody_data()
    {
        QTest::addColumn<bool>("withSource");
        QTest::newRow("runs.jsonl") << true;
        QTest::newRow("runs.jsonl.zst") << true;
        QTest::newRow("runs.yaml") << false;
    }

    void anExportOpensAgainAndNamesNobody()
    {
        QFETCH(bool, withSource);
        const ScopedVariable user("USER", "alice");
        fillLibrary();
        const Folder folder;
        const QString path = folder.path(QTest::currentDataTag());
        QCOMPARE(kernelscope({"export", "--to", path}).status, 0);
        const CatalogPtr again = openCollection({path});
        QCOMPARE(diagnosticsOf(*again), "");
        QCOMPARE(again->size(), 25);
        QCOMPARE(standings(*again, withSource), standings(*openCollection({}), withSource));
        for (const Run &run : localRuns(*again))
            QCOMPARE(readRawSamples(run).ns.size(), run.passed() ? 3 : 0);

        for (const char *name : {"a.html", "a.json", "a.csv", "a.md"})
            QCOMPARE(kernelscope({"export", "--to", folder.path(name)}).status, 0);
        for (QDirIterator it(folder.path(), {"*.json*", "*.yaml", "a.*"}, QDir::Files,
                             QDirIterator::Subdirectories);
             it.hasNext();) {
            const QString text = readFile(it.next());
            for (const QString &secret :
                 {QString("alice"), QString("gpu-box"), QDir::homePath() + '/',
                  "on " + QSysInfo::machineHostName(), qEnvironmentVariable("XDG_DATA_HOME")})
                QVERIFY2(!text.contains(secret), qPrintable(secret + " is in " + it.fileName()));
        }
    }

    void aSubmissionPassesKernelIndexsSchemas()
    {
        REQUIRE_DATA();
        REQUIRE_PYTHON();
        fillLibrary();
        const QString path = m_folder.path("submission.yaml");
        QCOMPARE(kernelscope({"export", "--to", path}).status, 0);
        VERIFY_CONTAINS(readFile(path), "# Source: KernelBench baseline timings · MIT");
        const Output checked = runProgram(
            qEnvironmentVariable("KERNELSCOPE_TEST_PYTHON"),
            {sourcePath("tests/models/check_schemas.py"), dataPath("kernelindex/schemas"), path});
        VERIFY_CONTAINS(checked.out + checked.errors, "25 runs are valid");
    }

    void whatNoManifestSaysOutlastsLinesAndKeepsARunOutOfASubmission()
    {
        const json retracted = {{"table", "benchmark_runs"},
                                {"row",
                                 {{"manifest", bundle("gone", 1)},
                                  {"retractedAt", "2026-05-01T00:00:00Z"},
                                  {"retractionReason", "a typo"}}}};
        const QString input = m_folder.write("in.jsonl", jsonLines({retracted, bundle("kept", 2)}));
        QCOMPARE(kernelscope({"export", input, "--to", m_folder.path("out.jsonl")}).status, 0);
        const CatalogPtr again = openCollection({m_folder.path("out.jsonl")});
        QCOMPARE(runNamed(*again, "gone").exclusions(), QStringList("it was retracted"));
        QCOMPARE(runNamed(*again, "gone").remarks(Remark::Topic::Notice).at(0),
                 "Retracted 2026-05-01: a typo");

        VERIFY_CONTAINS(kernelscope({"export", input, "--to", m_folder.path("out.yaml")}).errors,
                        "or of a wrong digest: 1.");
        QCOMPARE(openCollection({m_folder.path("out.yaml")})->size(), 1);
        QCOMPARE(
            kernelscope({"export", input, "--query", "gone", "--to", m_folder.path("none.yaml")})
                .status,
            1);
    }

    void samplesNeverReplaceAFileOrLeaveTheFolder()
    {
        const Folder folder;
        const auto sampled = [&](const char *id, const char *uri) {
            const json reference = {{"uri", uri}, {"digest", Digest::of({"[1]"}).toString()}};
            return bundle(id, 1, {{"timing", {{"rawSamples", reference}}}});
        };
        folder.write("in/mine.txt", "[1]");
        folder.write("out/deep/mine.txt", "precious");
        const QString input = folder.write(
            "in/runs", jsonLines({sampled("a", "mine.txt"), sampled("b", "../in/mine.txt")}));
        VERIFY_CONTAINS(
            kernelscope({"export", input, "--to", folder.path("out/deep/x.jsonl")}).errors,
            "cannot be used there: 2.");
        QCOMPARE(readFile(folder.path("out/deep/mine.txt")), "precious");
        QVERIFY(!exists(folder.path("out/in")));
    }

    void yamlKeepsEveryValue()
    {
        const nlohmann::ordered_json value = {
            {"text",
             {"true",
              "No",
              "null",
              "~",
              "",
              "1e3",
              "0x10",
              "007",
              "2026-03-05",
              "a: b",
              "- a",
              "#x",
              "a #b",
              " a",
              "a:",
              "*a",
              "line\nbreak\ttab",
              "\"\\",
              "größe 中文 😀",
              "\u0085\u2028\x7f\x01",
              "sha256:12",
              "plain_word"}},
            {"numbers", {0, -1, 1e-7, 1e21, 0.1, 8.0, 9007199254740991}},
            {"12", {{"on", nullptr}, {"", json::array()}, {"y", json::object()}}},
            {"nested", json::parse(R"([[1, [2]], [{"a": [true, {"b": false}]}]])")}};
        QCOMPARE(nlohmann::ordered_json::parse(yamlAsJson(toYaml(value)).toStdString()).dump(),
                 value.dump());
        const QString expected =
            R"({"a":{"b":[0.5,10,31,1,"yes","1","2",null]},"c":{"b":[0.5,10,31,1,"yes","1","2",null]}})";
        QCOMPARE(yamlAsJson("a: &x {b: [+.5, 010, 0x1f, 1., yes, '1', !!str 2, ~]}\nc: *x\n")
                     .remove('\n'),
                 expected);
    }

    void yamlMayCloseABracketAsJsonDoes()
    {
        QCOMPARE(yamlAsJson("%YAML 1.2\n# note\n---\nshape: [\n  1, 2\n]\n").remove('\n'),
                 "{\"shape\":[1,2]}");
    }

    void badYamlIsRefusedWithItsLine()
    {
        const auto errorIn = yamlAsJson;
        VERIFY_CONTAINS(errorIn("a: 1\nb: c: d\n"), "2: the YAML cannot be read");
        VERIFY_CONTAINS(errorIn("a: 1\nb: &x [*x]\n"), "2: an alias refers to what contains it");
        VERIFY_CONTAINS(errorIn(std::string(200, '[') + std::string(200, ']')),
                        "1: the YAML is nested over 100");
        VERIFY_CONTAINS(errorIn(","), "1: the YAML cannot be read from here on");
        std::string laughs = "- &a0 " + std::string(1000, 'x') + '\n';
        for (int i = 0; i < 30; ++i)
            laughs += QString("- &a%2 [*a%1, *a%1]\n").arg(i).arg(i + 1).toStdString();
        VERIFY_CONTAINS(errorIn(laughs), "aliases add more than 64 MiB");
    }

    void theRealCatalogAndSubmissionComeBackTheSame()
    {
        REQUIRE_DATA();
        const QString catalog = dataPath("kernelindex/catalog-2026-08-16-0022af0b.jsonl.zst");
        const CatalogPtr theirs = openCollection({dataPath("kernelindex/submission.yaml")});
        QCOMPARE(diagnosticsOf(*theirs), "");
        QCOMPARE(Run(*theirs, 0).text(Run(*theirs, 0).implementation().project),
                 "Meridian Kernels");
        const QString path = m_folder.path("some.jsonl.zst");
        QCOMPARE(kernelscope({"export", catalog, "--query", "rmsnorm", "--to", path}).status, 0);
        const QStringList exported = standings(*openCollection({path}), true);
        const QStringList all = standings(*openCollection({catalog}), true);
        QVERIFY(exported.size() > 100);
        QVERIFY(std::ranges::includes(all, exported));
    }

    void textLosesTheHomeTheUserAndTheHost()
    {
        const ScopedVariable user("USER", "alice");
        const ScopedVariable home("HOME", "/data/al");
        QCOMPARE(withoutIdentity("/data/al/x /data/all /home/bob/y alice_1 malice " +
                                 QSysInfo::machineHostName()),
                 "~/x /data/all ~/y user_1 malice host");
    }

private:
    Folder m_folder;
};

ADD_SUITE(SharingTest, QCoreApplication)
#include "tst_sharing.moc"
