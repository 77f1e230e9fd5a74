#include "models/import/collect/raw_samples.h"
#include "models/present/quotation.h"
#include "models/present/rerun/result_text.h"
#include "models/rerun/open_collection.h"
#include "models/rerun/result/local_manifests.h"
#include "models/rerun/run/job.h"
#include "tests/support/files.h"
#include "tests/support/reruns.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include "version.h"

#include <QFileInfo>
#include <QSignalSpy>
#include <csignal>

using namespace ks;
using namespace ks::test;
using namespace std::chrono_literals;

class RerunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("KERNELSCOPE_RUNNER", programPath("kernelscope-runner").toLocal8Bit());
        qputenv("KERNELSCOPE_CUDA_MODULE", emulatedModule().toLocal8Bit());
    }

    void thePlanFollowsTheReport()
    {
        const wire::Request eager = planOf(runNamed(*m_sample, eagerRmsNorm), {}).request;
        QCOMPARE(eager.schedule, Schedule::Unfused);
        QCOMPARE(eager.cache, wire::Cache::Warm);
        QCOMPARE(eager.trials, 100);
        QCOMPARE(eager.cases[0].at("batch_size"), 112);
        const wire::Request compiled =
            planOf(runNamed(*m_sample, "H100_Modal/torch-compile-inductor/level1/36_RMSNorm_.py"),
                   {})
                .request;
        QCOMPARE(compiled.schedule, Schedule::Fused);
        QCOMPARE(compiled.cache, wire::Cache::Cold);
        QCOMPARE(compiled.flushBytes, 256 << 20);
        QCOMPARE(eager.pytorch + ' ' + compiled.pytorch, "2.5 2.9");
    }

    void fittingShrinksTheBatchAndKeepsWhatTheUserSet()
    {
        const Run run = runNamed(*m_sample, eagerRmsNorm);
        const std::vector<wire::Device> free = {
            {.id = "cuda:0", .freeBytes = std::int64_t{6} << 30U}};
        QCOMPARE(planOf(run, {.fit = true}, free).changedSizesLabel(), "batch_size=28");
        QCOMPARE(
            planOf(run, {.sizes = {{"batch_size", 64}}, .fit = true}, free).changedSizesLabel(),
            "batch_size=64 dim1=256");
        QCOMPARE(planOf(run, {}, free).changedSizesLabel(), "");
        QCOMPARE(planRerun(run, {.sizes = {{"batch_size", 0}}}).error().code,
                 Fact::ImpossibleSizes);
    }

    void thePlanSaysWhatFitsAndHowLongItTakes()
    {
        const Run run = runNamed(*m_sample, eagerRmsNorm);
        const auto planOn = [&](const char *gpu, std::int64_t gib,
                                const RerunOptions &options = {}) {
            QStringList lines;
            for (const Section::Entry &entry :
                 describePlan(run, planOf(run, options,
                                          {{.id = "cuda:0", .name = gpu, .freeBytes = gib << 30U}}))
                     .entries)
                lines << entry.label + ": " + entry.text;
            return lines.join('\n');
        };
        const QString h100 = planOn("NVIDIA H100 PCIe", 79);
        VERIFY_CONTAINS(h100, "operators: pow, mean, add, sqrt, div");
        VERIFY_CONTAINS(h100, "memory: 14.2 GiB at its peak, of 79.0 GiB free");
        // 103 runs of 21.7 ms.
        VERIFY_CONTAINS(h100, "duration: about 2.2 s after the check, estimated from the reported");
        VERIFY_CONTAINS(planOn("Unheard of", 79, {.sizes = {{"batch_size", 56}}}), "about 1.1 s");
        // 38.4 GB at 1,008 GB/s, 103 times.
        const QString slower = planOn("NVIDIA GeForce RTX 4090", 12);
        VERIFY_CONTAINS(slower, "at least 3.9 s after the check, by this GPU's datasheet");
        VERIFY_CONTAINS(slower, "which does not fit in 12.0 GiB free");
    }

    void aRunOfUnknownSizeRunsAtTodaysWithNoVerdict()
    {
        const CatalogPtr catalog = m_folder.open(
            R"({"level1": {"19_ReLU.py": {"mean": 0.013, "hardware": "NVIDIA H100 PCIe"}}})",
            "baseline_time_torch.json");
        const Run run(*catalog, 0);
        QVERIFY(run.flags().testFlag(Flag::SizeUnconfirmed) && run.engines().contains("native"));
        QVERIFY(!run.workload().work.isKnown());
        const RerunOutcome outcome = madeUp(run, {}, "NVIDIA H100 PCIe", 0.013);
        QCOMPARE(planOf(run, {}).cases[0].details["outputShape"].dump().c_str(), "[4096,393216]");
        QVERIFY(!planOf(run, {}).cases[0].duration);
        const Explanation assessment = explain(run, outcome);
        QVERIFY(!assessment.verdict && !assessment.ratio);
        VERIFY_CONTAINS(assessment.reason, "There is no verdict");
        // What was measured has a known size, and is recorded with it.
        QCOMPARE(manifestsOfRerun(run, outcome)["workload"]["spec"]["axes"].dump(),
                 R"({"batch_size":4096,"dim":393216})");
    }

    void aFamilysRecipeRunsInTheWorkloadsType()
    {
        REQUIRE_EMULATION();
        const CatalogPtr catalog = m_folder.open(jsonLines({gemmReport("theirs", 3, 1000)}));
        const RerunOutcome outcome = finish(catalog, 0, {.sizes = {{"k", 40}}, .trials = 2});
        QVERIFY2(outcome.passed(), qPrintable(inWords(outcome.failure)));
        QVERIFY(outcome.check().value_or(wire::Check()).tolerance == 1e-2);
        // A microsecond says nothing about a thousand times the work.
        QVERIFY(planOf({*catalog, 0}, {}).cases[0].duration);
        QVERIFY(!planOf({*catalog, 0}, {.sizes = {{"m", 3000}}}).cases[0].duration);
        // The operation fixes k, so the rerun is of another one.
        nlohmann::json manifests = manifestsOfRerun({*catalog, 0}, outcome);
        QCOMPARE(manifests["operation"]["spec"]["axes"]["k"]["value"].get<int>(), 40);
        const CatalogPtr local = m_folder.open(jsonLines({manifests}));
        QCOMPARE(diagnosticsOf(*local), "");
        QCOMPARE(planOf({*local, 0}, {}).cases[0].sizes, (Sizes{{"m", 3}, {"n", 256}, {"k", 40}}));
    }

    void theVerdictSaysWhatWasCompared()
    {
        const Run run = runNamed(*m_sample, eagerRmsNorm);
        const auto verdict = [&](const RerunOptions &options, const char *gpu, double ms) {
            const Explanation result = explain(run, madeUp(run, options, gpu, ms));
            return QString(result.verdict ? codeOf(*result.verdict) : "none") +
                   (result.ratio ? " with ratio: " : ": ") + result.reason;
        };
        const char *same = "NVIDIA H100 PCIe";
        VERIFY_CONTAINS(verdict({}, same, 21.9), "matches with ratio: The report holds");
        VERIFY_CONTAINS(verdict({}, same, 30), "slower with ratio: Our unfused implementation");
        VERIFY_CONTAINS(verdict({}, same, 22.78), "inconclusive with ratio");
        VERIFY_CONTAINS(verdict({.schedule = Schedule::Fused}, same, 9),
                        "faster with ratio: Our own fused");
        VERIFY_CONTAINS(verdict({}, "NVIDIA H100 80GB HBM3", 21.7),
                        "not-comparable with ratio: There is no verdict: it ran on another GPU");
        VERIFY_CONTAINS(verdict({.sizes = {{"dim1", 8}}}, same, 21.7),
                        "not-comparable: There is no verdict: it ran at another shape");
        VERIFY_CONTAINS(verdict({.device = "cpu"}, same, 21.7),
                        "not-comparable: There is no verdict: this is a CPU run");
        // RMSNorm has no product for TF32 to change.
        VERIFY_CONTAINS(verdict({.tf32 = wire::Tf32::On}, same, 21.7), "matches");
        const Run pool =
            runNamed(*m_sample, "H100_PCIe_LambdaLabs/torch/level1/46_Average_Pooling_3D.py");
        VERIFY_CONTAINS(explain(pool, madeUp(pool, {}, same, 6)).reason,
                        "does not refute the report, as our kernels for avg_pool3d");
        const Run matmul = runNamed(*m_sample, "bdde59");
        VERIFY_CONTAINS(
            explain(matmul, madeUp(matmul, {.tf32 = wire::Tf32::On}, same, 8.17)).reason,
            "another precision");
    }

    void everyKnownDifferenceIsListed()
    {
        const auto differences = [](const Run &run, const RerunOutcome &outcome) {
            QStringList lines;
            for (const Difference &difference : explain(run, outcome).differences)
                lines << QString(codeOf(difference.topic)) + ": " + difference.text;
            return lines;
        };
        const Run matmul = runNamed(*m_sample, "bdde59");
        RerunOutcome far = madeUp(
            matmul,
            {.sizes = {{"batch_size", 2}}, .cache = wire::Cache::Cold, .tf32 = wire::Tf32::On},
            "NVIDIA L4", 1);
        far.conditions = {{"throttled_samples", 2}, {"other_processes", 1}};
        QCOMPARE(differences(matmul, far).join('\n'),
                 "gpu: NVIDIA L4, against NVIDIA H100 PCIe.\n"
                 "implementation: Our unfused implementation, in place of PyTorch eager.\n"
                 "software: Versions unknown for this rerun: CUDA, cuBLAS, cuDNN.\n"
                 "precision: TF32 was on, unlike PyTorch's default.\n"
                 "cache: L2 was flushed before each trial, unlike in the report.\n"
                 "size: Changed to batch_size=2.\n"
                 "trials: 3, against 100.\n"
                 "throttling: Power or heat slowed the GPU during 2 of 3 samples. "
                 "Other processes using this GPU: 1.");

        RerunOutcome same = madeUp(matmul, {.engine = "torch"}, "NVIDIA H100 PCIe", 8.17);
        same.cases[0].samplesNs.resize(100, 8.17e6);
        same.conditions = {{"throttled_samples", 0}};
        same.device = {.name = "NVIDIA H100 PCIe",
                       .versions = {{"torch", "2.11.0"}, {"cuda", "13.0"}, {"cudnn", "9.19.0"}}};
        QCOMPARE(
            differences(matmul, same),
            QStringList("software: PyTorch 2.11.0, CUDA 13.0, cuDNN 9.19.0; the report does not "
                        "record which it used. Versions unknown for this rerun: cuBLAS."));
        VERIFY_CONTAINS(explain(matmul, same).reason, "The report holds: on the same kind of card, "
                                                      "the reported code is as fast as the report");
    }

    void onAnotherGpuEachTimeIsAShareOfItsOwnFloor()
    {
        const Run run = runNamed(*m_sample, eagerRmsNorm);
        const double bytes = 2.0 * 4 * 112 * 64 * 512 * 512;
        const Explanation known = explain(run, madeUp(run, {}, "NVIDIA GeForce RTX 4090", 40));
        QCOMPARE(known.reportedShare.value_or(0), bytes / 2000e9 / 21.7e-3);
        QCOMPARE(known.localShare.value_or(0), bytes / 1008e9 / 40e-3);
        QVERIFY(!known.measuredRates);

        RerunOutcome unheardOf = madeUp(run, {}, "Unheard of", 40);
        QVERIFY(!explain(run, unheardOf).localShare);
        unheardOf.conditions[wire::copyRateKey] = 500e9;
        QCOMPARE(explain(run, unheardOf).localShare.value_or(0), bytes / 500e9 / 40e-3);
        QVERIFY(!explain(run, madeUp(run, {.device = "cpu"}, "NVIDIA H100 PCIe", 40)).localShare);
    }

    void onlyACardWithNoDatasheetIsCalibrated()
    {
        REQUIRE_EMULATION();
        const CatalogPtr catalog = m_folder.open(jsonLines({gemmReport("theirs", 3, 1000)}));
        QCOMPARE(
            planOf({*catalog, 0}, {}, {{.id = "cuda:0", .name = "NVIDIA L4"}}).request.calibrate,
            "");
        const RerunOutcome outcome = finish(catalog, 0, {.trials = 2});
        const Explanation assessment = explain({*catalog, 0}, outcome);
        const Datasheet rates = assessment.measuredRates.value_or(Datasheet());
        QVERIFY(rates.bytesPerSecond > 0 && rates.peak(Precision::Fp16) > 0);
        QCOMPARE(rates.peak(Precision::Fp32), 0);
        QVERIFY(assessment.localShare > 0);
    }

    void aRerunBecomesValidManifests()
    {
        const Run run = runNamed(*m_sample, eagerRmsNorm);
        const RerunOutcome outcome =
            finish(m_sample, run.row(),
                   {.device = "cpu", .sizes = {{"batch_size", 1}, {"dim1", 4}}, .trials = 5});
        QVERIFY2(outcome.passed(), qPrintable(inWords(outcome.failure)));
        const nlohmann::json manifests = manifestsOfRerun(run, outcome);
        m_folder.write(
            QString::fromStdString(manifests["run"]["spec"]["timing"]["rawSamples"]["uri"]),
            QByteArray::fromStdString(samplesFileOf(outcome)));
        const CatalogPtr catalog = m_folder.open(jsonLines({manifests}));
        QCOMPARE(diagnosticsOf(*catalog), "");
        const Run local(*catalog, 0);
        QCOMPARE(local.evidence(), Evidence::Local);
        QVERIFY(local.gpu().startsWith("CPU: "));
        QCOMPARE(local.text(local.workload().label), "batch_size=1 dim1=4 dim2=512 features=64");
        QVERIFY(local.engines().contains("native"));
        QCOMPARE(readRawSamples(local).ns, outcome.cases[0].samplesNs);
    }

    void aFailingRunnerBecomesAMessage_data()
    {
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("crash") << "runtime_error" << "The runner crashed (Aborted)";
        QTest::newRow("hang") << "timeout" << "said nothing for 2 s";
        QTest::newRow("cudaMalloc") << "resource_exceeded" << "out of memory";
        QTest::newRow("small-memory") << "resource_exceeded" << "has 1.00 MiB free";
        QTest::newRow("cudaEventSynchronize") << "runtime_error" << "Running the workload failed";
        QTest::newRow("no-driver") << "unavailable" << "No NVIDIA driver";
    }

    void aFailingRunnerBecomesAMessage()
    {
        REQUIRE_EMULATION();
        QFETCH(QString, status);
        QFETCH(QString, message);
        const ScopedVariable fault("STAND_IN_FAULT", QTest::currentDataTag());
        const CatalogPtr catalog =
            m_folder.open(jsonLines({smallRmsNormReport(emulatedGpu, 1000, 2)}));
        RerunOptions options;
        if (status == "timeout")
            options.silenceLimit = 2s;
        const RerunOutcome outcome = finish(catalog, 0, options);
        VERIFY_CONTAINS(inWords(outcome.failure), message);
        QCOMPARE(QString::fromStdString(wire::toWord(outcome.status)), status);
        QVERIFY(!explain({*catalog, 0}, outcome).verdict);
    }

    void aWrongResultGetsNoTimeAndNoVerdict()
    {
        REQUIRE_EMULATION();
        const ScopedVariable module("KERNELSCOPE_CUDA_MODULE", emulatedModule("planted-gap"));
        const CatalogPtr catalog =
            m_folder.open(jsonLines({smallRmsNormReport(emulatedGpu, 1000, 2)}));
        const RerunOutcome outcome = finish(catalog, 0, {});
        QCOMPARE(outcome.status, wire::Status::IncorrectNumerical);
        QVERIFY(outcome.cases[0].samplesNs.empty());
        QVERIFY(!explain({*catalog, 0}, outcome).verdict);
    }

    void anotherProgramInTheRunnersPlaceBecomesAMessage_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::newRow("was killed, as the system does") << QByteArray("#!/bin/sh\nkill -9 $$");
        QTest::newRow("status 3 and no result.\nIts last words: no luck")
            << QByteArray("#!/bin/sh\necho no luck >&2; exit 3");
        QTest::newRow("of version 9.0") << QByteArray(
            "#!/bin/sh\necho '{\"type\":\"hello\",\"protocol\":9,\"version\":\"9.0\"}'");
        QTest::newRow("damaged message")
            << QByteArray("#!/bin/sh\necho '{\"type\":\"hello\",\"version\":\"") + version +
                   "\"}'\necho '{\"type\":\"sample\",\"ns\":[]}'";
        QTest::newRow("did not start") << QByteArray("#!/no/such/shell");
    }

    void anotherProgramInTheRunnersPlaceBecomesAMessage()
    {
        QFETCH(QByteArray, script);
        const QString path = m_folder.write("runner", script);
        QVERIFY(
            QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        const ScopedVariable runner("KERNELSCOPE_RUNNER", path);
        VERIFY_CONTAINS(inWords(finish(m_sample, 0, {}).failure), QTest::currentDataTag());
    }

    void cancellingEndsTheProcess()
    {
        RunnerProcess runner;
        const QSignalSpy finished(&runner, &RunnerProcess::finished);
        QSignalSpy progressed(&runner, &RunnerProcess::progressed);
        runner.start(planOf({*m_sample, 0}, {.device = "cpu", .trials = wire::maxTrials}).request,
                     60s);
        QVERIFY(progressed.wait(30'000));
        const auto pid = static_cast<pid_t>(runner.findChild<QProcess *>()->processId());
        QCOMPARE(kill(pid, 0), 0);
        runner.cancel();
        QTRY_COMPARE(kill(pid, 0), -1);
        QVERIFY(finished.isEmpty());
    }

private:
    Folder m_folder;
    CatalogPtr m_sample = openCollection({});
};

ADD_SUITE(RerunTest, QCoreApplication)
#include "tst_rerun.moc"
