// The harness and the CUDA back end together, over the stand-ins.

#include "cuda/device/cuda_backend.h"
#include "cuda/harness/measure.h"
#include "cuda/recipe/build.h"
#include "tests/emulation/stand_ins.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"
#include "version.h"

using namespace ks;
using namespace ks::test;

namespace {

struct Outcome {
    wire::Result result;
    std::optional<wire::Status> failure;
    QString text; ///< The failure, warnings and notes.
    std::vector<wire::Sample> samples;

    bool passed() const { return result.check && result.check->passed; }
    wire::Check check() const { return result.check.value_or(wire::Check()); }
};

Outcome measure(const wire::Request &request, double checkWork = defaultCheckWork)
{
    Outcome outcome;
    const auto send = [&](const wire::Message &message) {
        if (const auto *sample = std::get_if<wire::Sample>(&message))
            outcome.samples.push_back(*sample);
        if (const auto *warning = std::get_if<wire::Warning>(&message))
            outcome.text += QString::fromStdString(warning->text);
    };
    try {
        const std::unique_ptr<Backend> backend(kernelscopeBackend(version));
        outcome.result = measureRecipe(*backend, 0, request, send, checkWork);
    } catch (const RunError &error) {
        outcome.failure = error.status();
        outcome.text += error.what();
    }
    for (const std::string &note : outcome.result.notes)
        outcome.text += QString::fromStdString(note);
    return outcome;
}

wire::Request requestFor(const char *name)
{
    return fixture(name).request(Schedule::Unfused);
}

} // namespace

class DevicePathTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { QCOMPARE(emulation::allocatedBytes(), 0); }

    void conditionsAndVersionsAreRecorded()
    {
        wire::Request request = requestFor("rmsnorm-odd");
        request.trials = 7;
        request.cache = wire::Cache::Cold;
        const Outcome outcome = measure(request);
        QVERIFY(outcome.passed());
        QCOMPARE(outcome.samples.size(), 7);
        QCOMPARE(outcome.result.conditions,
                 (std::map<std::string, double>{{"memory_clock_min_mhz", 200},
                                                {"other_processes", 0},
                                                {"power_limit_watts", 5},
                                                {"sm_clock_max_mhz", 100},
                                                {"sm_clock_min_mhz", 100},
                                                {"throttled_samples", 0}}));
        for (const char *name : {"driver", "cuda", "cublas", "cudnn"})
            QVERIFY2(outcome.result.device.versions.contains(name), name);
    }

    void largeRunsAreCheckedSmallAndInSlices()
    {
        wire::Request request = requestFor("rmsnorm-even");
        request.sizes["dim1"] = 40;
        const Outcome outcome = measure(request, 2e5);
        QVERIFY(outcome.passed());
        const QString scope = QString::fromStdString(outcome.check().scope);
        QVERIFY2(scope.startsWith("all of [2, 64, "), qPrintable(scope));
        VERIFY_CONTAINS(scope, "3 slices of [2, 64, 40, 12]");
    }

    void whereSlicesDependOnEverythingEachStepIsChecked()
    {
        const wire::Request request{
            .recipe = bundledRecipe("gemm-batchnorm-scaling-softmax").text,
            .sizes = {{"batch_size", 60}, {"in_features", 90}, {"out_features", 70}},
            .schedule = Schedule::Fused,
            .trials = 1};
        const Outcome outcome = measure(request, 5e4);
        QVERIFY(outcome.passed());
        const QString scope = QString::fromStdString(outcome.check().scope);
        QVERIFY2(scope.endsWith("]; each step in slices, from what it read"), qPrintable(scope));
    }

    void aCheckThatShowsLittleSaysSo()
    {
        const Outcome outcome =
            measure({.recipe = recipeFrom("input x [9]\noutput x - x").text, .trials = 1});
        VERIFY_CONTAINS(outcome.check().scope.c_str(), "every expected value is the same");
    }

    void thePlanKnowsThePeakMemory()
    {
        const Fixture &attention = fixture("attention-even");
        emulation::peakAllocatedBytes() = 0;
        QVERIFY(measure(attention.request(Schedule::Unfused)).passed());
        const std::int64_t flushBufferAndFlag = 2 * 4096 + 4;
        const std::int64_t blasWorkspaces = (8 + 1) << 20;
        QCOMPARE(
            emulation::peakAllocatedBytes() - flushBufferAndFlag - blasWorkspaces,
            lower(buildGraph(attention.recipe, attention.sizes), Schedule::Unfused).peakBytes());
    }

    void tf32FollowsPyTorchsDefaults()
    {
        const auto usedTf32 = [](const char *name, wire::Tf32 mode) {
            wire::Request request = requestFor(name);
            request.tf32 = mode;
            const Outcome outcome = measure(request);
            if (!outcome.passed())
                QTest::qFail(qPrintable(outcome.text), __FILE__, __LINE__);
            return outcome.check().maxRelativeError > 1e-5;
        };
        QVERIFY(usedTf32("conv-even", wire::Tf32::Default));
        QVERIFY(!usedTf32("conv-even", wire::Tf32::Off));
        QVERIFY(!usedTf32("matmul-even", wire::Tf32::Default));
        QVERIFY(usedTf32("matmul-even", wire::Tf32::On));
        QVERIFY(!usedTf32("linear-of-columns-fp32", wire::Tf32::Default));
        QVERIFY(usedTf32("linear-of-columns-fp32", wire::Tf32::On));
    }

    void whatCannotFitIsRefusedBeforeAllocating()
    {
        emulation::peakAllocatedBytes() = 0;
        const Outcome outcome = measure({.recipe = bundledRecipe("rmsnorm").text});
        QCOMPARE(outcome.failure, wire::Status::ResourceExceeded);
        VERIFY_CONTAINS(outcome.text, "needs 14.2 GiB");
        QCOMPARE(emulation::peakAllocatedBytes(), 0);
    }

    void aWorkspaceThatCannotFitIsReported()
    {
        const ScopedVariable fault("STAND_IN_FAULT", "small-memory");
        const Outcome outcome = measure(requestFor("conv-even"));
        QVERIFY(outcome.passed());
        VERIFY_CONTAINS(outcome.text, "first choice did not fit");
        QVERIFY(outcome.result.fellBack);
    }

    void throttledSamplesAreKeptWithAWarning()
    {
        const ScopedVariable fault("STAND_IN_FAULT", "throttle");
        const Outcome outcome = measure(requestFor("pool-odd"));
        QCOMPARE(outcome.samples.size(), 2);
        QVERIFY(outcome.samples[0].throttled);
        VERIFY_CONTAINS(outcome.text, "during 2 of 2 samples");
        VERIFY_CONTAINS(outcome.text, "Other processes using this GPU: 2");
    }

    void otherInstancesOfAMigGpuAreNotCounted()
    {
        const ScopedVariable fault("STAND_IN_FAULT", "mig");
        const std::map conditions = measure(requestFor("pool-odd")).result.conditions;
        QVERIFY(conditions.contains("power_limit_watts") &&
                !conditions.contains("other_processes"));
    }

    void turingIsToldOfItsLimit()
    {
        const ScopedVariable fault("STAND_IN_FAULT", "turing");
        QVERIFY(measure(requestFor("conv2d-fp16")).passed());
        VERIFY_CONTAINS(measure(requestFor("conv2d-bf16")).text, "need an Ampere GPU");
    }

    void eventsAreCheckedAgainstTheHostClock()
    {
        const ScopedVariable fault("STAND_IN_FAULT", "wrong-clock");
        VERIFY_CONTAINS(measure(requestFor("pool-odd")).text, "the host's clock saw");
    }

    void noFailedCallGoesUnnoticed_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("fused");
        for (const char *name : {"matmul-odd", "conv-odd", "pool-odd"})
            QTest::newRow(name) << name << false;
        for (const char *name : {"linear-of-columns-fp16", "gemm-bf16", "rmsnorm-odd"})
            QTest::newRow(name) << name << true;
    }

    void noFailedCallGoesUnnoticed()
    {
        QFETCH(QString, name);
        QFETCH(bool, fused);
        const wire::Request request = fixture(name).request(scheduleFor(fused));
        emulation::callCount() = 0;
        QVERIFY(measure(request).passed());
        const int calls = emulation::callCount();
        QVERIFY(calls > 30);
        for (int failing = 1; failing <= calls; ++failing) {
            const ScopedVariable fault("STAND_IN_FAULT", QString::number(failing));
            emulation::callCount() = 0;
            const Outcome outcome = measure(request);
            // Free memory may stay unknown, cuDNN may turn down an engine, and the result says so
            // where an engine that it offered did not run.
            const std::string call(emulation::lastFailedCall());
            const bool recoverable = call == "cudaSetDevice" || call == "cudaMemGetInfo" ||
                                     call == "cudnnBackendFinalize" || outcome.result.fellBack;
            QVERIFY2(outcome.failure || (recoverable && outcome.passed()), call.c_str());
            QCOMPARE(emulation::allocatedBytes(), 0);
        }
    }

    void aRunnerOfAnotherVersionGetsNoBackend() { QVERIFY(!kernelscopeBackend("0.0.0")); }
};

ADD_SUITE(DevicePathTest, QCoreApplication)
#include "tst_device_path.moc"
