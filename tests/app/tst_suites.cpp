// Suites from the command line: their plans, scores, floors and stored reruns.

#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/reruns.h"
#include "tests/support/suite.h"

#include "models/base/text.h"
#include "models/manifest/writing.h"
#include "models/present/rerun/explanation.h"
#include "models/rerun/open_collection.h"
#include "models/rerun/result/summary.h"
#include "models/store/library/library.h"

#include <cmath>

using namespace ks;
using namespace ks::test;
using nlohmann::json;

class SuitesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void eachCaseIsPlannedWithItsOwnWork()
    {
        const json plan = rerun(suiteReport("geomean"), {"--dry-run"});
        QCOMPARE(plan["cases"].size(), 3);

        for (int i = 0; i < 3; ++i) {
            COMPARE_JSON(plan["cases"][i]["case"], i);
            COMPARE_JSON(plan["cases"][i]["axes"]["m"], suiteRows[i]);
            COMPARE_JSON(plan["cases"][i]["flops"], 2 * suiteRows[i] * 256 * 512);
        }
        COMPARE_JSON(plan["flops"], nullptr);
        COMPARE_JSON(plan["peakBytes"], plan["cases"][2]["peakBytes"]);
    }

    void aRerunAtAnotherConstantSizeOpensAndIsComparedWithItsReport()
    {
        const json report = suiteReport("geomean");
        const json result = rerun(report, {"--device=cpu", "--trials=2", "--axis=n=8"});
        QCOMPARE(diagnosticsOf(*openCollection({})), "");
        VERIFY_CONTAINS(textOf(result["reason"]), "another shape (n=8)");
        // The library is read although a path is given, as an ID names one of its reruns.
        const Output compared =
            kernelscope({"compare", m_folder.path("suite.jsonl"), "--run", "theirs/1", "--run",
                         toQString(result["digest"].get<std::string>()).mid(7, 12)});
        QCOMPARE(compared.errors, "");
        VERIFY_CONTAINS(compared.out, "not-comparable");
    }

    void aResultListsEachCaseOnce()
    {
        const QString path = m_folder.write("suite.jsonl", jsonLines({suiteReport("geomean")}));
        const Output output = kernelscope(
            {"rerun", path, "--run", "theirs/1", "--device=cpu", "--trials=2", "--axis=n=8"});
        QVERIFY2(output.status == 0, qPrintable(output.errors));
        for (const char *label : {"case 0", "case 1", "case 2"})
            QCOMPARE((output.errors + output.out).count(label), 1);
    }

    void onAnotherGpuAResultLeadsWithTheSpeedOfLight()
    {
        REQUIRE_EMULATION();
        const QString path = m_folder.write("suite.jsonl", jsonLines({suiteReport("geomean")}));
        const Output output = kernelscope({"rerun", path, "--run", "theirs/1", "--trials=2"});
        VERIFY_CONTAINS(output.out, "\nResult\n  speed of light  rerun ");
        VERIFY_CONTAINS(output.out, "There is no verdict: it ran on another GPU");
    }

    void aRerunOnTheCpuHasNoRatioToItsReport()
    {
        const json result =
            rerun(gemmReport("theirs", 1, 1000), {"--device=cpu", "--trials=2", "--axis=m=1"});
        const Output compared =
            kernelscope({"compare", m_folder.path("suite.jsonl"), "--format=json", "--run",
                         "theirs/1", "--run", toQString(result["digest"].get<std::string>())});
        COMPARE_JSON(compared.parsed().at(0)["ratio"], nullptr);
        VERIFY_CONTAINS(compared.out, "only one of them is a CPU run");
    }

    void theScoreFollowsTheSuitesRule()
    {
        REQUIRE_EMULATION();
        for (const std::string rule : {"geomean", "mean"}) {
            const QString report = m_folder.path("report.json");
            const json result =
                rerun(suiteReport(rule, emulatedGpu), {"--trials=3", "--report", report});
            QCOMPARE(json::parse(readFile(report).toStdString())[0]["meanNs"].get<double>(),
                     result["scoreNs"].get<double>());
            double sum = 0;
            double product = 1;
            for (const json &each : result["cases"]) {
                COMPARE_JSON(each["check"]["passed"], true);
                QCOMPARE(each["samplesNs"].size(), 3);
                sum += each["meanNs"].get<double>();
                product *= each["meanNs"].get<double>();
            }
            COMPARE_JSON(result["scoreRule"], rule);
            QCOMPARE(result["scoreNs"].get<double>(),
                     rule == "mean" ? sum / 3 : std::cbrt(product));
            QVERIFY(
                std::abs(result["ratio"].get<double>() * 1000 / result["scoreNs"].get<double>() -
                         1) < 1e-6);
            QVERIFY2(result["verdict"] != "not-comparable", result["reason"].dump().c_str());
        }
    }

    void onlyTheWholeScoreGetsAVerdict()
    {
        REQUIRE_EMULATION();
        for (const QStringList &cases : {QStringList{"--case=1"}, {"--case=2", "--case=0"}}) {
            const json result =
                rerun(suiteReport("geomean", emulatedGpu), cases + QStringList("--trials=2"));
            QCOMPARE(result["cases"].size(), cases.size());
            COMPARE_JSON(result["status"], "passed");
            COMPARE_JSON(result["verdict"], "not-comparable");
            COMPARE_JSON(result["scoreNs"], nullptr);
            COMPARE_JSON(result["ratio"], nullptr);
            COMPARE_JSON(result["meanNs"],
                         cases.size() == 1 ? result["cases"][0]["meanNs"] : json());
        }
        // Nor is a part ranked among the wholes.
        const CatalogPtr library = openCollection({});
        QCOMPARE(localRuns(*library).size(), 2);
        const CatalogPtr reports = m_folder.open(jsonLines({suiteReport("geomean", emulatedGpu)}));
        for (const Run &run : localRuns(*library))
            QVERIFY(run.workload().digest != reports->workloads[0].digest);
    }

    void theLibraryKeepsEachCase()
    {
        REQUIRE_EMULATION();
        const json result = rerun(suiteReport("geomean", emulatedGpu), {"--trials=3"});
        const CatalogPtr catalog = openCollection({});
        QCOMPARE(diagnosticsOf(*catalog), "");
        const Run local = localRuns(*catalog).at(0);
        QVERIFY(std::abs(local.nanoseconds().value_or(0) - result["scoreNs"].get<double>()) <= 1);
        const RerunSummary summary = RerunSummary::of(local).value_or(RerunSummary());
        QCOMPARE(summary.cases.size(), 3);
        const QString entry =
            Library().folder() + '/' + toQString(local.digest().toString()).section(':', 1);
        const json stored = json::parse(readFile(entry + "/cases.json").toStdString());
        for (int i = 0; i < 3; ++i) {
            QCOMPARE(summary.cases[i].meanNs, result["cases"][i]["meanNs"].get<double>());
            COMPARE_JSON(stored[i]["samplesNs"], result["cases"][i]["samplesNs"]);
        }
    }

    void aStoredSuiteMeetsThePublishedSchemas()
    {
        REQUIRE_EMULATION();
        REQUIRE_DATA();
        REQUIRE_PYTHON();
        rerun(suiteReport("geomean", emulatedGpu), {"--trials=2", "--timer=graph"});
        rerun(suiteReport("mean", emulatedGpu), {"--trials=2", "--timer=wall", "--case=1"});
        rerun(suiteReport("mean", emulatedGpu), {"--trials=2", "--case=0", "--case=2"});
        const QString path = m_folder.path("reruns.yaml");
        QCOMPARE(kernelscope({"export", "--query=source:local", "--to", path}).status, 0);
        const Output checked = runProgram(
            qEnvironmentVariable("KERNELSCOPE_TEST_PYTHON"),
            {sourcePath("tests/models/check_schemas.py"), dataPath("kernelindex/schemas"), path});
        VERIFY_CONTAINS(checked.out + checked.errors, "3 runs are valid");
    }

    void whatIsInDoubtIsRefusedOrNotJudged()
    {
        VERIFY_CONTAINS(textOf(rerun(suiteReport("unspecified"), {"--dry-run"})["reason"]),
                        "does not say how its cases make its score");
        VERIFY_CONTAINS(textOf(rerun(suiteReport("mean"), {"--dry-run", "--case=3"})["reason"]),
                        "There is no case 3");
        VERIFY_CONTAINS(textOf(rerun(suiteReport("mean"),
                                     {"--device=cpu", "--dump", m_folder.path("dump")})["reason"]),
                        "one case");
        REQUIRE_EMULATION();
        const json result =
            rerun(suiteReport("mean", emulatedGpu, "sol_execbench_eval"), {"--trials=2"});
        COMPARE_JSON(result["verdict"], "not-comparable");
        VERIFY_CONTAINS(textOf(result["reason"]), "in doubt how the source combines");
    }

    void theFloorIsTheRuleOverTheCasesFloors()
    {
        double product = 1;
        for (const int m : suiteRows)
            product *= 2.0 * (m * 512 + 256 * 512 + m * 256) / 2000; // At 2 TB/s, in nanoseconds.
        const CatalogPtr catalog = m_folder.open(jsonLines({suiteReport("geomean")}));
        QCOMPARE(Run(*catalog, 0).floor().value_or(Floor()).ns(), std::cbrt(product));
    }

    void everyNativeRunOfTheRealCatalogHasAPlan()
    {
        REQUIRE_DATA();
        const CatalogPtr catalog = openCollection({dataPath("kernelindex")});
        std::set<Digest> seen;
        for (const Row row : catalog->order) {
            const Run run(*catalog, row);
            if (run.engines().contains("native") && seen.insert(run.workload().digest).second)
                QVERIFY2(planOf(run, {}).cases.back().work.isKnown(),
                         qPrintable(run.operationName()));
        }
        QVERIFY(seen.size() > 1000);
    }

    void generatedKernelsAreWrittenWithNoGpu()
    {
        REQUIRE_EMULATION();
        qunsetenv("KERNELSCOPE_CUDA_MODULE"); // For the real NVRTC.
        const Output done = kernelscope({"rerun", "--run=e419b5", "--schedule=fused", "--dry-run",
                                         "--arch=sm_90", "--emit", m_folder.path("kernels")});
        QVERIFY2(done.status == 0, qPrintable(done.errors));
        const QFileInfoList files = QDir(m_folder.path("kernels")).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 2);
        VERIFY_CONTAINS(readFile(files[0].filePath()), "extern \"C\" __global__");
        QCOMPARE(files[1].suffix(), "cubin");
        QVERIFY(readFile(files[1].filePath()).startsWith("\177ELF"));
    }

private:
    static QString textOf(const json &text) { return QString::fromStdString(text.dump()); }

    json rerun(const json &report, const QStringList &options) const
    {
        const QString path = m_folder.write("suite.jsonl", jsonLines({report}));
        const QString id = QString::fromStdString(digestOf(report["run"]).toString());
        const Output done =
            kernelscope(QStringList{"rerun", path, "--run", id, "--format=json"} + options);
        if (done.out.isEmpty())
            qFatal("%s", qPrintable(done.errors));
        return done.parsed().at(0);
    }

    Folder m_folder;
};

ADD_SUITE(SuitesTest, QCoreApplication)
#include "tst_suites.moc"
