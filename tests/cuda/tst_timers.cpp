// What each timer takes in. The stand-ins run on the CPU, so work that sleeps stands for a kernel.

#include "cuda/device/timing/timer.h"
#include "cuda/recipe/graph/build.h"
#include "cuda/wire/memory_plan.h"
#include "tests/support/emulated.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"

#include <cstring>
#include <thread>

using namespace ks;
using namespace ks::test;
using namespace std::chrono_literals;

class TimersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { QCOMPARE(emulation::allocatedBytes(), 0); }

    void eachTimesTheWorkAndAsksTheDriverWhileItRuns_data()
    {
        QTest::addColumn<wire::Timer>("kind");
        for (const wire::Timer kind :
             {wire::Timer::Events, wire::Timer::Cupti, wire::Timer::Graph, wire::Timer::Wall})
            QTest::newRow(wire::toWord(kind).c_str()) << kind;
    }

    void eachTimesTheWorkAndAsksTheDriverWhileItRuns()
    {
        QFETCH(wire::Timer, kind);
        device::Timer timer(0, 0, kind);
        bool wasBusy = false;
        const Trial trial = timer.time(
            [&] { emulation::enqueue(timer.stream(), [] { std::this_thread::sleep_for(1ms); }); },
            [&] {
                wasBusy = emulation::isBusy();
                std::this_thread::sleep_for(1s);
            });
        QVERIFY(wasBusy);
        QVERIFY(trial.ns >= 1e6 && trial.ns < 1e9);

        wire::Request request = fixture("rmsnorm-odd").request(Schedule::Fused);
        request.timer = kind;
        request.cache = wire::Cache::Cold;
        const Measured outcome = measureEmulated(request);
        QVERIFY2(outcome.passed(), qPrintable(outcome.text));
        QCOMPARE(outcome.result.timer, kind);
        QCOMPARE(outcome.samples.size(), 2);
    }

    void theGraphTimerGivesTheTimeOfOneRepeat()
    {
        int repeats = 0;
        Trial trial;
        double spanNs = 0;
        // A stall in its first call makes a timer choose few repeats, which would show nothing.
        for (int attempt = 0; attempt < 50 && repeats < 10; ++attempt) {
            device::Timer timer(0, 0, wire::Timer::Graph);
            const auto work = [&] {
                emulation::enqueue(timer.stream(), [&] {
                    ++repeats;
                    std::this_thread::sleep_for(100us);
                });
            };
            timer.time(work, [] {});
            repeats = 0;
            const double start = nowNs();
            trial = timer.time(work, [] {});
            spanNs = nowNs() - start;
        }
        QVERIFY(repeats >= 10);
        QVERIFY(trial.ns >= 1e5);
        // However busy the machine is, all repeats lie within the span that the host saw.
        QVERIFY(trial.ns * repeats <= spanNs);
    }

    void eventsWaitBehindAGateUntilAllIsQueued()
    {
        const auto looksAtAClosedGate = [](bool waitsInside) {
            device::Timer timer(0, 0);
            emulation::counters() = {};
            timer.time(
                [&] {
                    if (waitsInside)
                        cudaStreamSynchronize(timer.stream());
                },
                [] {});
            // Each of the 32 lanes reads the clock once at its start.
            return std::pair(emulation::counters().clockReadings / 32 - 1, timer.notes().size());
        };
        QCOMPARE(looksAtAClosedGate(false), (std::pair<std::int64_t, std::size_t>(0, 0)));
        // A library that waits for the GPU finds the gate closed, and is let go by its limit.
        QCOMPARE(looksAtAClosedGate(true), (std::pair<std::int64_t, std::size_t>(1, 1)));
    }

    void aSampleIsTheMeanOfCallsThatEachHaveTheirOwnTensors()
    {
        device::Timer timer(0, 0);
        const Trial trial = timer.time(
            [&] { emulation::enqueue(timer.stream(), [] { std::this_thread::sleep_for(50ms); }); },
            [] {}, 50);
        QVERIFY2(trial.ns >= 1e6 && trial.ns < 25e6, qPrintable(QString::number(trial.ns)));

        // x, the result of exp, and the output each have 4,096 bytes.
        const Graph graph =
            buildGraph(recipeFrom("sizes n=1024\ninput x [n]\ny = exp(x)\noutput y * y\n"));
        for (const Schedule schedule : {Schedule::Unfused, Schedule::Fused}) {
            const Program program = lower(graph, schedule);
            const auto costsOf = [&](int calls) {
                device::CudaExecutable executable(0, program, {.calls = calls});
                executable.run([] {});
                emulation::counters() = {};
                executable.run([] {});
                return std::pair(emulation::counters().launches - 1, emulation::allocatedBytes());
            };
            const auto [launches, bytes] = costsOf(1);
            const auto [moreLaunches, moreBytes] = costsOf(15);
            QCOMPARE(moreLaunches, 15 * launches);
            QCOMPARE(moreBytes - bytes, 14 * (8192 + sizeof(int)));
            QCOMPARE(planMemory(program, {.callsPerSample = 15}, {}).tensorBytes -
                         planMemory(program, {}, {}).tensorBytes,
                     14 * 2 * 4096);
        }
    }

    void aCallWithALostRecordIsNoSample()
    {
        const ScopedVariable fault("STAND_IN_FAULT", "forgetful-cupti");
        device::Timer timer(0, 1024, wire::Timer::Cupti);
        int calls = 0;
        const auto twoKernels = [&] {
            ++calls;
            for (const char *name : {"first", "second"})
                emulation::enqueue(timer.stream(), [name] {
                    emulation::nameTraced(name, 32);
                    std::this_thread::sleep_for(2ms);
                });
        };
        for (int trial = 0; trial < 12; ++trial)
            QVERIFY(timer.time(twoKernels, [] {}).ns >= 4e6);
        QVERIFY(calls > 13);
    }

    void aStallAmongTheFlushesIsNotSubtractedFromASample()
    {
        device::Timer timer(0, 1024, wire::Timer::Graph);
        const auto sample = [&] {
            const auto work = [] { std::this_thread::sleep_for(2ms); };
            return timer.time([&] { emulation::enqueue(timer.stream(), work); }, [] {}).ns;
        };
        sample();
        // From here on, each replay of the flushes alone stalls.
        emulation::counters() = {};
        const ScopedVariable fault("STAND_IN_FAULT", "stalling-graphs");
        QVERIFY(sample() > 1e6);
        QVERIFY_THROWS_EXCEPTION(RunnerError, sample());
    }

    void theBaseOfAttentionsLogarithmsIsChangedAfterTheTiming()
    {
        const Graph graph = buildGraph(bundledRecipe("grouped-query-ragged-prefill"),
                                       {{"total_q", 4}, {"total_kv", 9}, {"head_dim", 8}});
        for (const Schedule schedule : {Schedule::Unfused, Schedule::Fused}) {
            device::CudaExecutable executable(0, lower(graph, schedule), {});
            const Box all = Box::whole(graph.nodes[graph.outputs()[1]].shape);
            QVERIFY(executable.runPoisoned([](const Step &) {}));
            const std::vector<float> checked = executable.readOutput(1, all).values;
            emulation::counters() = {};
            std::int64_t timedLaunches = 0;
            executable.run([&] {
                emulation::drainAll();
                timedLaunches = emulation::counters().launches;
            });
            // The gate is our only kernel up to the second event.
            QCOMPARE(timedLaunches, 1);
            QCOMPARE(executable.readOutput(1, all).values, checked);
        }
    }

    void aCandidateAndItsBaselineAreLaunchedAndRefreshedAlike()
    {
        const Graph graph = buildGraph(recipeFrom("sizes n=64\ninput x [n]\noutput x * 1\n"));
        const UsersKernel copy{[](const void *const *inputs, void *const *outputs,
                                  const std::int64_t *, void *stream) {
                                   emulation::emulateLaunch({1, 32},
                                                            static_cast<cudaStream_t>(stream),
                                                            [to = outputs[0], from = inputs[0]] {
                                                                std::memcpy(to, from, 256);
                                                            });
                               },
                               [] { return 0; }};
        const std::unique_ptr<Backend> backend(kernelscopeBackend(version));
        // A baseline that was replayed as a graph would fail here.
        const ScopedVariable fault("STAND_IN_FAULT", "cudaGraphLaunch");
        const std::unique_ptr<Contest> contest = backend->prepareContest(
            0, graph, {.schedule = Schedule::Fused, .callsPerSample = 3}, copy);
        QCOMPARE(emulation::poolThreshold(), std::numeric_limits<std::uint64_t>::max());
        emulation::drainAll();
        const auto launchesBeforeTiming = [](Executable &side) {
            emulation::counters() = {};
            std::int64_t launches = 0;
            side.run([&] { launches = emulation::counters().launches; });
            return launches;
        };
        // Each side has the input of each of its three calls filled.
        QCOMPARE(launchesBeforeTiming(contest->baseline()), 3);
        QCOMPARE(launchesBeforeTiming(contest->candidate()), 3);
        QVERIFY(contest->hadFinished() && contest->agrees(0, 0, 1));
    }

    void withoutCuptiEventsTakeOverAndSaySo()
    {
        wire::Request request = fixture("rmsnorm-odd").request(Schedule::Fused);
        request.timer = wire::Timer::Cupti;
        for (const char *call : {"cuptiActivityRegisterCallbacks", "cuptiActivityEnable"}) {
            const ScopedVariable fault("STAND_IN_FAULT", call);
            const Measured outcome = measureEmulated(request);
            QVERIFY(outcome.passed());
            QCOMPARE(outcome.result.timer, wire::Timer::Events);
            VERIFY_CONTAINS(outcome.text, "in place of CUPTI");
        }
        const ScopedVariable fault("STAND_IN_FAULT", "silent-cupti");
        const Measured outcome = measureEmulated(request);
        QVERIFY(outcome.samples.empty());
        VERIFY_CONTAINS(outcome.text, "recorded no work");
    }
};

ADD_SUITE(TimersTest, QCoreApplication)
#include "tst_timers.moc"
