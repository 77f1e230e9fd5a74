// The harness and the CUDA back end together, over the stand-ins.

#include "cuda/device/cuda_backend.h"
#include "cuda/device/cuda_executable.h"
#include "cuda/harness/check/checker.h"
#include "cuda/harness/measure.h"
#include "cuda/recipe/graph/build.h"
#include "tests/emulation/stand_ins.h"
#include "tests/support/emulated.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"
#include "version.h"

using namespace ks;
using namespace ks::test;

namespace {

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
        const Measured outcome = measureEmulated(request);
        QVERIFY(outcome.passed());
        QCOMPARE(outcome.samples.size(), 7);
        QCOMPARE(outcome.result.conditions,
                 (std::map<std::string, double>{{"flush_bytes", 2 * 4096},
                                                {"memory_clock_min_mhz", 200},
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
        const Measured outcome = measureEmulated(request, 2e5);
        QVERIFY(outcome.passed());
        const QString scope = QString::fromStdString(wire::textOf(outcome.check().scope));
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
        const Measured outcome = measureEmulated(request, 5e4);
        QVERIFY(outcome.passed());
        const QString scope = QString::fromStdString(wire::textOf(outcome.check().scope));
        QVERIFY2(scope.endsWith("]; each step in slices, from what it read"), qPrintable(scope));
    }

    void aCheckThatShowsLittleSaysSo()
    {
        const Measured outcome =
            measureEmulated({.recipe = recipeFrom("input x [9]\noutput x - x").text, .trials = 1});
        VERIFY_CONTAINS(wire::textOf(outcome.check().scope).c_str(),
                        "every expected value is the same");
    }

    void aColdCacheIsFlushedByWhatTheRequestAsks()
    {
        wire::Request request = requestFor("rmsnorm-odd");
        request.flushBytes = 1 << 20;
        QVERIFY(!measureEmulated(request).result.conditions.contains(wire::flushKey));
        request.cache = wire::Cache::Cold;
        emulation::largestMemset() = 0;
        QCOMPARE(measureEmulated(request).result.conditions[wire::flushKey], 1 << 20);
        QCOMPARE(emulation::largestMemset(), 1 << 20);
    }

    void thePlanKnowsThePeakMemory_data()
    {
        addFixtureRows([](const Fixture &each) {
            return each.name.endsWith("-even") || each.name.contains("linear") ||
                   each.name == "rmsnorm-beyond-registers";
        });
    }

    void thePlanKnowsThePeakMemory()
    {
        QFETCH(QString, name);
        QFETCH(bool, fused);
        wire::Request request = fixture(name).request(scheduleFor(fused));
        request.cache = wire::Cache::Cold;
        request.pytorch = "2.9";
        const std::unique_ptr<Backend> backend(kernelscopeBackend(version));
        emulation::peakAllocatedBytes() = 0;
        const wire::Memory plan =
            backend->plan(0, buildGraph(recipeOf(request), request.sizes), request);
        QCOMPARE(emulation::peakAllocatedBytes(), 0);
        const Measured outcome = measureEmulated(request);
        QVERIFY(outcome.passed());
        // The reserve covers the flag that a check sets.
        QCOMPARE(emulation::peakAllocatedBytes(), plan.peakBytes() + 4);
        QCOMPARE(outcome.result.usedBytes, plan.peakBytes() + 4);
        QVERIFY(plan.reserveBytes > 0);
    }

    void productsGetPyTorchsWorkspaces()
    {
        const auto mebibytes = [](const char *pytorch, const char *architecture) {
            const ProductWorkspaces sizes = ProductWorkspaces::of(pytorch, architecture);
            return QString("%1 %2")
                .arg(static_cast<double>(sizes.blas) / 0x1p20)
                .arg(static_cast<double>(sizes.blasLt) / 0x1p20);
        };
        QCOMPARE(mebibytes("2.9.1+cu128", "sm_90"), "32 1");
        QCOMPARE(mebibytes("2.11.0", "sm_100"), "8.125 1");
        QCOMPARE(mebibytes("2.12", "sm_100"), "32 32");
        QCOMPARE(mebibytes("", "sm_90"), "32 32");
        QCOMPARE(mebibytes("nightly", "sm_89"), "8.125 8.125");

        wire::Request request = requestFor("linear-of-columns-fp32");
        for (const auto &[pytorch, bytes] : {std::pair("2.5", 1 << 20), {"", 8320 << 10}}) {
            request.pytorch = pytorch;
            QVERIFY(measureEmulated(request).passed());
            QCOMPARE(emulation::offeredLtWorkspace(), bytes);
        }
    }

    void aStepBehindTf32IsHeldToFp32sLimit()
    {
        /// Half a percent too much, which TF32's limit alone would let pass.
        struct Inflated : device::CudaExecutable {
            using CudaExecutable::CudaExecutable;
            Tile read(const View &view, const Box &box) override
            {
                Tile tile = CudaExecutable::read(view, box);
                for (float &value : tile.values)
                    value *= view.buffer == outputBuffer ? 1.005F : 1;
                return tile;
            }
            int outputBuffer = -1;
        };
        const Graph graph = buildGraph(
            recipeFrom("input x [2, 4, 9]\nparam w [3, 4, 3]\noutput tanh(conv1d(x, w))"));
        const Program program = lower(graph, Schedule::Fused);
        for (const bool isWrong : {false, true}) {
            Inflated executable(0, program, {});
            executable.outputBuffer = isWrong ? program.outputs[0].buffer : -1;
            Checker checker(defaultCheckWork, [] {});
            checker.check(executable, graph);
            QCOMPARE(checker.passed(), !isWrong);
            QCOMPARE(checker.result().tolerance, isWrong ? 2e-4 : 1e-2);
        }
    }

    void tf32FollowsPyTorchsDefaults()
    {
        const auto usedTf32 = [](const char *name, wire::Tf32 mode) {
            wire::Request request = requestFor(name);
            request.tf32 = mode;
            const Measured outcome = measureEmulated(request);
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
        const Measured outcome = measureEmulated({.recipe = bundledRecipe("rmsnorm").text});
        QCOMPARE(outcome.failure, wire::Status::ResourceExceeded);
        VERIFY_CONTAINS(outcome.text, "needs 14.2 GiB");
        QCOMPARE(emulation::peakAllocatedBytes(), 0);
    }

    void aWorkspaceThatCannotFitIsReported()
    {
        const ScopedVariable fault("STAND_IN_FAULT", "small-memory");
        const Measured outcome = measureEmulated(requestFor("conv-even"));
        QVERIFY(outcome.passed());
        VERIFY_CONTAINS(outcome.text, "first choice did not fit");
        QVERIFY(outcome.result.fellBack);
    }

    void throttledSamplesAreKeptWithAWarning()
    {
        const ScopedVariable fault("STAND_IN_FAULT", "throttle");
        const Measured outcome = measureEmulated(requestFor("pool-odd"));
        QCOMPARE(outcome.samples.size(), 2);
        QVERIFY(outcome.samples[0].throttled);
        VERIFY_CONTAINS(outcome.text, "during 2 of 2 samples");
        VERIFY_CONTAINS(outcome.text, "Other processes using this GPU: 2");
    }

    void otherInstancesOfAMigGpuAreNotCounted()
    {
        const ScopedVariable fault("STAND_IN_FAULT", "mig");
        const std::map conditions = measureEmulated(requestFor("pool-odd")).result.conditions;
        QVERIFY(conditions.contains("power_limit_watts") &&
                !conditions.contains("other_processes"));
    }

    void turingIsToldOfItsLimit()
    {
        const ScopedVariable fault("STAND_IN_FAULT", "turing");
        QVERIFY(measureEmulated(requestFor("conv2d-fp16")).passed());
        VERIFY_CONTAINS(measureEmulated(requestFor("conv2d-bf16")).text, "need an Ampere GPU");
    }

    void eventsAreCheckedAgainstTheHostClock()
    {
        const ScopedVariable fault("STAND_IN_FAULT", "wrong-clock");
        VERIFY_CONTAINS(measureEmulated(requestFor("pool-odd")).text, "the host's clock saw");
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
        QVERIFY(measureEmulated(request).passed());
        const int calls = emulation::callCount();
        QVERIFY(calls > 30);
        for (int failing = 1; failing <= calls; ++failing) {
            const ScopedVariable fault("STAND_IN_FAULT", QString::number(failing));
            emulation::callCount() = 0;
            const Measured outcome = measureEmulated(request);
            // Free memory may stay unknown, cuDNN may turn down an engine, and the result says so
            // where an engine that it offered did not run. For the small check, any engine will do.
            const std::string call(emulation::lastFailedCall());
            const bool triedEngine = name == "conv-odd" && failing <= outcome.callsBeforeChecking &&
                                     (call == "cudaMalloc" || call.starts_with("cudnnBackend"));
            const bool recoverable = triedEngine || call == "cudaSetDevice" ||
                                     call == "cudaMemGetInfo" || call == "cudnnBackendFinalize" ||
                                     outcome.result.fellBack;
            QVERIFY2(outcome.failure || (recoverable && outcome.passed()), call.c_str());
            QCOMPARE(emulation::allocatedBytes(), 0);
        }
    }

    void aKernelIsCompiledOnceAndADamagedEntryAgain()
    {
        const QTemporaryDir home;
        const ScopedVariable cache("XDG_CACHE_HOME", home.path());
        const auto compilations = [] {
            emulation::counters() = {};
            return measureEmulated(fixture("rmsnorm-odd").request(Schedule::Fused)).passed()
                       ? emulation::counters().compilations
                       : -1;
        };
        QCOMPARE(compilations(), 1);
        QCOMPARE(compilations(), 0);
        const QString entry =
            QDir(home.filePath("kernelscope/kernels")).entryInfoList(QDir::Files).at(0).filePath();
        writeFile(entry, readFile(entry).chopped(9));
        QCOMPARE(compilations(), 1);
        const ScopedVariable card("STAND_IN_ARCHITECTURE", "90");
        QCOMPARE(compilations(), 1);

        const ScopedVariable nowhere("XDG_CACHE_HOME", "/dev/null");
        QCOMPARE(compilations(), 2);
        const ScopedVariable fault("STAND_IN_FAULT", "nvrtcCompileProgram");
        VERIFY_CONTAINS(measureEmulated(requestFor("rmsnorm-odd")).text,
                        "could not compile a kernel for sm_90: the stand-in's log");
    }

    void aBiasGoesToASecondKernelWhereCudnnHasNoEngine()
    {
        const Recipe recipe =
            recipeFrom("input x [2, 3, 9, 7] uniform(-1, 1)\nparam w [4, 3, 3, 3]\nparam b [4] "
                       "uniform(-1, 1)\noutput relu(conv2d(x, w, b))");
        for (const bool fuses : {true, false}) {
            const ScopedVariable fault("STAND_IN_FAULT", fuses ? "" : "no-fusion");
            const Measured outcome =
                measureEmulated({.recipe = recipe.text, .schedule = Schedule::Fused, .trials = 1});
            QVERIFY2(outcome.passed(), qPrintable(outcome.text));
            QCOMPARE(outcome.text.contains("a second kernel"), !fuses);
        }
    }

    void aRunnerOfAnotherVersionGetsNoBackend() { QVERIFY(!kernelscopeBackend("0.0.0")); }
};

ADD_SUITE(DevicePathTest, QCoreApplication)
#include "tst_device_path.moc"

#include <QDir>
#include <QTemporaryDir>
