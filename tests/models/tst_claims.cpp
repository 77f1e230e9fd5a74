// What a rerun may claim, and the five first workloads from their saved pages to a verdict.

#include "models/manifest/writing.h"
#include "models/present/rerun/explanation.h"
#include "models/rerun/open_collection.h"
#include "models/session/keep_rerun.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/reruns.h"
#include "tests/support/suite.h"

using namespace ks;
using namespace ks::test;
using nlohmann::json;

namespace {

constexpr const char *modalGpu = "NVIDIA H100 80GB HBM3";
constexpr const char *modalRmsNorm = "H100_Modal/torch/level1/36_RMSNorm_.py";
constexpr const char *modalMatmul = "H100_Modal/torch/level1/3_Batched_matrix_multiplication.py";
constexpr const char *modalConvolution = "H100_Modal/torch/level1/64_conv_transposed_1D.py";

json withChanged(json run, const std::string &part, const json &changes)
{
    run[part]["spec"].merge_patch(changes);
    run["run"]["spec"][part + "Digest"] = digestOf(run[part]).toString();
    return run;
}

QString differenceIn(const Explanation &assessment, Difference::Topic topic)
{
    const auto found = std::ranges::find(assessment.differences, topic, &Difference::topic);
    return found == assessment.differences.end() ? QString() : found->text;
}

} // namespace

class ClaimsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void onlyTheReportedCodeOrItsLibraryCallsRefute_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("how");
        QTest::addColumn<bool>("refutes");
        QTest::newRow("a replay") << modalRmsNorm << "replay" << true;
        QTest::newRow("cuBLAS alone") << modalMatmul << "unfused" << true;
        QTest::newRow("cuDNN alone") << modalConvolution << "unfused" << true;
        QTest::newRow("kernels of ours") << modalRmsNorm << "unfused" << false;
        QTest::newRow("fused") << modalMatmul << "fused" << false;
        QTest::newRow("another cache state") << modalMatmul << "warm" << false;
    }

    void onlyTheReportedCodeOrItsLibraryCallsRefute()
    {
        QFETCH(QString, id);
        QFETCH(QString, how);
        QFETCH(bool, refutes);
        const std::map<QString, RerunOptions> options = {{"replay", {.engine = "torch"}},
                                                         {"unfused", {}},
                                                         {"fused", {.schedule = Schedule::Fused}},
                                                         {"warm", {.cache = wire::Cache::Warm}}};
        const Run run = runNamed(*m_sample, id);
        for (const double factor : {0.5, 2.0}) {
            const RerunOutcome outcome = madeUp(run, options.at(how), modalGpu,
                                                factor * run.nanoseconds().value_or(0) / 1e6);
            const Explanation assessment = explain(run, outcome);
            QCOMPARE(assessment.verdict, factor < 1 ? Verdict::Faster : Verdict::Slower);
            QCOMPARE(assessment.reason.contains("not reproduced"), refutes);
            // This decides the status under --fail-on-slower.
            QCOMPARE(assessment.isSetback(), refutes);

            QCOMPARE(keepRerun(run, outcome), "");
            const CatalogPtr library = openCollection({});
            const QString digest =
                QString::fromStdString(localRuns(*library).back().digest().toString());
            VERIFY_CONTAINS(kernelscope({"library", "--run", digest, "--attest"}).out,
                            refutes ? "Type: could_not_reproduce" : "Type: environment_note");

            // A machine with no Qt gives the same verdict.
            const json judged = judgeWithoutQt(run, outcome);
            COMPARE_JSON(judged["verdict"], codeOf(assessment.verdict.value_or(Verdict::Matches)));
            COMPARE_JSON(judged["testsReport"], refutes);
            QCOMPARE(judged["interval"][0].get<double>(),
                     assessment.ratio.value_or(Ratio()).interval.value_or(Interval()).low);
        }
    }

    void aShortKernelNeedsTheSameTimer()
    {
        RerunOptions options;
        const auto assessed = [&](const char *timer, std::int64_t reportedNs, double rerunMs) {
            const CatalogPtr catalog = m_folder.open(
                jsonLines({withChanged(gemmReport("theirs", 3, reportedNs), "protocol",
                                       {{"measurement", {{"timer", timer}}}})}));
            const Run run(*catalog, 0);
            return explain(run, madeUp(run, options, qPrintable(run.gpu()), rerunMs));
        };
        // A rerun takes the report's timer, unless it is told otherwise.
        QCOMPARE(assessed("wall_clock", 9000, 0.013).verdict, Verdict::Slower);
        options.timer = wire::Timer::Events;
        QCOMPARE(assessed("cuda_events", 9000, 0.013).verdict, Verdict::Slower);
        for (const char *timer : {"wall_clock", "harness_reported"}) {
            const Explanation brief = assessed(timer, 9000, 0.013);
            QCOMPARE(brief.verdict, Verdict::NotComparable);
            QVERIFY(brief.ratio);
            VERIFY_CONTAINS(brief.reason, "below 100 µs the timer can decide");
            QCOMPARE(assessed(timer, 130'000, 0.09).verdict, Verdict::NotComparable);
            const Explanation longer = assessed(timer, 900'000, 1.3);
            QCOMPARE(longer.verdict, Verdict::Slower);
            VERIFY_CONTAINS(differenceIn(longer, Difference::Topic::Timer), timer);
        }
    }

    void onlyVersionsThatDifferOrAreUnknownAreListed()
    {
        const json software = {{"cudaToolkit", "12.8"}, {"libraries", {{"cudnn", "9.19"}}}};
        const CatalogPtr catalog = m_folder.open(jsonLines(
            {withChanged(gemmReport("theirs", 3, 1000), "environment", {{"software", software}})}));
        RerunOutcome outcome = madeUp({*catalog, 0}, {}, "NVIDIA L4", 1);
        outcome.device = {
            .versions = {{"cuda", "13.0"}, {"cublas", "13.1.0"}, {"cudnn", "9.19.0"}}};
        QCOMPARE(
            differenceIn(explain({*catalog, 0}, outcome), Difference::Topic::Software),
            "CUDA 13.0, against 12.8. cuBLAS 13.1.0; the report does not record which it used.");
    }

    void aPlanSaysThatItFitsOnlyWithEveryWorkspaceKnown()
    {
        const Run run = runNamed(*m_sample, modalConvolution);
        constexpr std::int64_t gib = 1 << 30;
        const std::vector<wire::Device> gpu = {
            {.id = "cuda:0", .totalBytes = 8 * gib, .freeBytes = 7 * gib}};
        const RerunPlan open = planOf(run, {}, gpu);
        QVERIFY(!open.fits().has_value());
        QCOMPARE(planOf(run, {}, gpu, {{open.cases[0].sizes, {.convolutionBytes = gib}}}).fits(),
                 true);
        const MemoryAnswers large = {{open.cases[0].sizes, {.convolutionBytes = 4 * gib}}};
        QCOMPARE(planOf(run, {}, gpu, large).fits(), false);
        QCOMPARE(planOf(run, {.fit = true}, gpu, large).changedSizesLabel(), "batch_size=32");
    }

    void whatTheDryRunSaysFitsThenRuns()
    {
        REQUIRE_EMULATION();
        // The stand-in cuDNN asks for 2 MiB, and the tensors take 3 MiB and their rounding 4.
        const ScopedVariable memory("STAND_IN_MEMORY", QString::number(9 << 20));
        const auto rerun = [](const QStringList &more) {
            return kernelscope(QStringList{"rerun", "--run", modalConvolution, "--cache", "warm",
                                           "--axis", "length=3072", "--axis", "in_channels=2",
                                           "--axis", "out_channels=2", "--trials", "1", "--warmup",
                                           "0", "--format", "json"} +
                               more)
                .parsed()
                .at(0);
        };
        const json whole = rerun({"--dry-run"});
        COMPARE_JSON(whole["workspaceBytes"], 2 << 20);
        COMPARE_JSON(whole["peakBytes"], whole["minimumBytes"].get<int>() + (2 << 20));
        COMPARE_JSON(whole["fits"], false);

        const json fitted = rerun({"--dry-run", "--fit"});
        COMPARE_JSON(fitted["fits"], true);
        COMPARE_JSON(fitted["sizes"]["batch_size"], 32);
        const json result = rerun({"--fit"});
        COMPARE_JSON(result["status"], "passed");
        COMPARE_JSON(result["sizes"], fitted["sizes"]);
        VERIFY_CONTAINS(result["notes"].dump().c_str(), "with 2 MiB of workspace.\"");
    }

    void theFivePagesRerun_data()
    {
        QTest::addColumn<QString>("sizes");
        QTest::newRow("batched-matmul") << "batch_size=2 m=8 k=16 n=8";
        QTest::newRow("rmsnorm") << "batch_size=2 dim1=4 dim2=4";
        QTest::newRow("average-pooling-3d") << "batch_size=1 channels=2 depth=6 height=6 width=8";
        QTest::newRow("conv-transposed-1d") << "batch_size=1 in_channels=8 length=16";
        QTest::newRow("vision-attention") << "batch_size=1 image_height=4 image_width=4";
    }

    void theFivePagesRerun()
    {
        REQUIRE_DATA();
        QFETCH(QString, sizes);
        QStringList command = {
            "rerun",    dataPath(QString("pages/%1.txt").arg(QTest::currentDataTag())),
            "--query",  "source:kernelbench",
            "--trials", "2",
            "--warmup", "0",
            "--format", "json"};
        for (const QString &size : sizes.split(' '))
            command << "--axis" << size;
        const json onCpu = kernelscope(command + QStringList{"--device", "cpu"}).parsed().at(0);
        COMPARE_JSON(onCpu["status"], "passed");
        COMPARE_JSON(onCpu["verdict"], "not-comparable");
        COMPARE_JSON(onCpu["check"]["blindTo"], json::array());

        REQUIRE_EMULATION();
        for (const char *schedule : {"unfused", "fused"}) {
            const json result =
                kernelscope(command + QStringList{"--schedule", schedule, "--cache", "cold"})
                    .parsed()
                    .at(0);
            COMPARE_JSON(result["status"], "passed");
            COMPARE_JSON(result["fits"], true);
            COMPARE_JSON(result["flushBytes"], 256 << 20);
            const QString differences = result["differences"].dump().c_str();
            VERIFY_CONTAINS(differences, "by writing 256 MiB, unlike in the report");
            VERIFY_CONTAINS(differences, "the report does not record which it used");
        }
    }

private:
    static json judgeWithoutQt(const Run &run, const RerunOutcome &outcome)
    {
        const Measurement stated = run.measurement();
        wire::Request request = outcome.plan.value_or(RerunPlan()).request;
        request.sizes = request.cases.at(0);
        const json question = {
            {"request", json::parse(wire::encode(request))},
            {"result",
             json::parse(wire::encode(wire::Result{outcome.device.value_or(wire::Device())}))},
            {"samplesNs", outcome.cases[0].samplesNs},
            {"otherSize", false},
            {"published",
             {{"problem", run.externalId().section('/', 2).toStdString()},
              {"mode", "eager"},
              {"hardware", modalGpu},
              {"num_trials", stated.samples.value_or(0)},
              {"mean", stated.mean.value_or(0) / 1e6},
              {"std", stated.deviation.value_or(0) / 1e6}}}};
        return runProgram(programPath("../tests/gpu_judge"), {}, question.dump().c_str()).parsed();
    }

    Folder m_folder;
    CatalogPtr m_sample = openCollection({sourcePath("resources/sample")});
};

ADD_SUITE(ClaimsTest, QCoreApplication)
#include "tst_claims.moc"
