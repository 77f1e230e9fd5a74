// The kernels' own source, run on the CPU.

#include "cuda/recipe/graph/build.h"
#include "tests/support/emulated.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"

using namespace ks;
using namespace ks::test;

class KernelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreeWithPyTorch_data() { addFixtureRows(); }

    void agreeWithPyTorch()
    {
        QFETCH(QString, name);
        QFETCH(bool, fused);
        const Fixture &wanted = fixture(name);
        const Graph graph = buildGraph(wanted.recipe, wanted.sizes);
        Emulated outcome = runEmulated(graph, scheduleFor(fused));
        outcome.values.resize(elementCount(graph.outputShape())); // A fixture has the first output.
        const double error = errorAgainst(outcome.values, wanted.expected);
        QVERIFY2(error <= roundingErrorOf(wanted.recipe.type), qPrintable(QString::number(error)));
    }

    // Layouts and sizes that the small fixtures do not reach.
    void agreeWithTheReference_data()
    {
        QTest::addColumn<QString>("statements");
        const auto row = [](const char *name, const char *statements) {
            QTest::newRow(name) << statements;
        };
        row("reversed", "input x [5, 8]\noutput 2 / (3 - pow(x, 1.5)) + pow(2, x)");
        row("broadcast", "input x [3, 1, 8]\ninput y [5, 1]\ninput z [8]\noutput z - (x - y) * x");
        row("many inputs", "input a [9]\ninput b [9]\noutput ((a + b) * a - b) * b + a");
        row("long chain", "input x [12]\noutput x+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1");
        row("unaligned", "input x [6, 12]\noutput narrow(x, 1, 1, 8) * narrow(x, 1, 4, 8)");
        row("one value", "input x [7]\noutput sum(x, 0) * 2");
        row("transposition", "input x [3, 37, 70]\noutput contiguous(transpose(x, 1, 2))");
        row("long sum", "input x [2, 5000, 8]\noutput sum(x * 2, 1) + 1");
        row("centring", "input x [2, 2048, 4]\noutput mean(x, 1, 1) - x");
        row("short softmax", "input x [11, 3] uniform(-90, 90)\noutput softmax(x, -1)");
        row("softmax of two warps", "input x [5, 1000] uniform(-9, 9)\noutput softmax(x, -1)");
        row("long softmax", "input x [2, 16388] uniform(-9, 9)\noutput softmax(x, -1)");
        row("long norm", "input x [3, 1001]\nparam w [1001]\nparam b [1001]\n"
                         "output layer_norm(x, w, b)");
        row("split sum", "input x [3, 70001]\noutput sum(x, 1)");
        row("split columns", "input x [2100, 37]\noutput mean(x, 0)");
        row("split moments", "input x [9, 2, 4100] uniform(100, 101)\noutput batch_norm(x) + 10");
        row("split softmax", "input x [1500, 8] uniform(-30, 30)\noutput log_softmax(x, 0)");
        row("split places", "input x [2, 50000] randint(0, 9000)\noutput argmax(x, 1)");
        row("split places in columns", "input x [4100, 6] randint(0, 900)\noutput argmin(x, 0)");
        row("reread rows", "input x [2, 16000] uniform(-9, 9)\noutput softmax(x, 1)");
        row("long scan", "input x [2, 9001]\noutput cumsum(x, 1)");
        row("long scan in vectors",
            "input x [3, 9000] uniform(0.999, 1.001)\noutput cumprod(x, 1)");
        row("long scan of columns", "input x [700, 12]\noutput cumsum(x, 0)");
        row("six dimensions", "input x [2, 3, 2, 3, 2, 3]\noutput sum(permute(x, [5, 3, 1, 4, 2, "
                              "0]), [0, 1, 2, 3, 5])");
        row("interleaved", "input x [8, 8, 3]\noutput select(x, 2, 0) - select(x, 2, 2)");
        row("column-major",
            "input x [12, 8] column_major\ninput y [2, 12, 8] order(2, 0, 1)\noutput x * y");
        row("whole numbers",
            "input a: uint8 [48] randint(0, 256)\ninput b: int8 [48] randint(-128, 128)\ninput c: "
            "int32 [48] randint(-9999, 9999)\noutput float(a) * b + c");
        row("a gather of columns", "input x [4, 30]\ninput i: int64 [45] scattered(30)\noutput "
                                   "index_select(transpose(x * 2, 0, 1), 0, i)");
        row("16-bit transposition",
            "input x: bf16 [37, 70]\noutput contiguous(transpose(x, 0, 1))");
        row("transposed product", "input a [2, 7, 5]\ninput b [2, 3, 7]\n"
                                  "output matmul(transpose(a, 1, 2), transpose(b, 1, 2))");
        row("cross attention", "input q [2, 9, 40] uniform(-3, 3)\ninput k [2, 70, 40]\n"
                               "input v [2, 70, 40]\n"
                               "output matmul(softmax(matmul(q, transpose(k, 1, 2)), -1), v)");
    }

    void agreeWithTheReference()
    {
        QFETCH(QString, statements);
        const Graph graph = buildGraph(recipeFrom(statements.toStdString()));
        const std::vector<float> expected = referenceFor(graph);
        for (const Schedule schedule : {Schedule::Unfused, Schedule::Fused})
            QVERIFY(errorAgainst(runEmulated(graph, schedule).values, expected) < 2e-5);
    }

    void fusedRmsNormReadsItsInputOnceInVectors()
    {
        const Fixture &rmsNorm = fixture("rmsnorm-even");
        const Graph graph = buildGraph(rmsNorm.recipe, rmsNorm.sizes);
        const std::int64_t inputBytes = graph.minimumBytes() / 2;
        const emulation::Counters fused = runEmulated(graph, Schedule::Fused, true).counters;
        QCOMPARE(fused.replays, 1);
        QCOMPARE(fused.launches, 1);
        QCOMPARE(fused.bytesRead, inputBytes);
        QCOMPARE(fused.vectorBytes, inputBytes);
        QCOMPARE(fused.vectorBytesWritten, inputBytes);
        const emulation::Counters unfused = runEmulated(graph, Schedule::Unfused, true).counters;
        QCOMPARE(unfused.replays, 0);
        QCOMPARE(unfused.launches, 5);
        QCOMPARE(unfused.vectorBytes, unfused.bytesRead);
    }

    void halvesMoveSixteenBytesAtATimeAndAsPlanned()
    {
        const Graph graph = buildGraph(bundledRecipe("fused-add-rmsnorm"),
                                       {{"batch_size", 3}, {"hidden_size", 7168}});
        const std::int64_t tensorBytes = graph.nodes[graph.output].bytes();
        const Emulated fused = runEmulated(graph, Schedule::Fused, true);
        QVERIFY(errorAgainst(fused.values, referenceFor(graph)) <= roundingErrorOf(DataType::Bf16));
        QCOMPARE(fused.counters.launches, 1);
        // Each row reads the weights again, which on a GPU come from the cache.
        QCOMPARE(fused.counters.bytesRead, 3 * tensorBytes);
        QCOMPARE(fused.counters.vectorBytes, 3 * tensorBytes);
        QCOMPARE(fused.counters.vectorBytesWritten, tensorBytes);
        QCOMPARE(lower(graph, Schedule::Fused).bytesMoved(), graph.minimumBytes());
    }

    void unfusedPoolingWritesWhereEachMaximumWas()
    {
        for (const char *name : {"max-pool1d-fp32", "max-pool2d-fp32", "max-pool3d-fp32"}) {
            const Graph graph = buildGraph(fixture(name).recipe);
            const Tile in = generate(graph.nodes[0], Box::whole(graph.nodes[0].shape));
            const Shape &shape = graph.outputShape();
            device::CudaExecutable executable(0, lower(graph, Schedule::Unfused), {});
            std::vector<float> found;
            executable.runPoisoned([&](const Step &step) {
                for (const float place :
                     executable.read(step.outputs[1].view, Box::whole(shape)).values) {
                    const std::int64_t channel =
                        std::ssize(found) / product(shape, 2, shape.size());
                    found.push_back(in.values.at(channel * product(in.box.shape, 2, shape.size()) +
                                                 std::lround(place)));
                }
            });
            QVERIFY2(found == fixture(name).expected, name);
        }
    }

    void largeOutputsAreReadBackInParts()
    {
        const Graph graph =
            buildGraph(recipeFrom("input x [2100, 2100]\noutput transpose(x, 0, 1)"));
        const Box box{{7, 5}, {3, 2090}};
        device::CudaExecutable executable(0, lower(graph, Schedule::Unfused), {});
        QVERIFY(executable.readOutput(0, box).values == Reference(graph, box).evaluate().values);
    }
};

ADD_SUITE(KernelsTest, QCoreApplication)
#include "tst_kernels.moc"
