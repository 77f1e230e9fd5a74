// The kernels' own source, run on the CPU.

#include "cuda/device/cuda_executable.h"
#include "cuda/host/reference.h"
#include "cuda/recipe/build.h"
#include "tests/emulation/grid.h"
#include "tests/support/files.h"
#include "tests/support/workloads.h"

using namespace ks;
using namespace ks::test;

namespace {

struct Outcome {
    std::vector<float> values;
    emulation::Counters counters;
};

Outcome runEmulated(const Graph &graph, Schedule schedule)
{
    device::CudaExecutable executable(0, lower(graph, schedule), wire::Tf32::Off);
    if (!executable.runPoisoned())
        return {};
    emulation::counters() = {};
    executable.run(wire::Cache::Warm);
    return {executable.readOutput(Box::whole(graph.outputShape())).values, emulation::counters()};
}

} // namespace

class KernelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreeWithPyTorch_data() { addFixtureRows(); }

    void agreeWithPyTorch()
    {
        QFETCH(QString, name);
        QFETCH(bool, fused);
        const Fixture &wanted = fixture(name);
        const Outcome outcome =
            runEmulated(buildGraph(wanted.recipe, wanted.sizes), scheduleFor(fused));
        const double error = errorAgainst(outcome.values, wanted.expected);
        QVERIFY2(error < 2e-5, qPrintable(QString::number(error)));
    }

    // Layouts and sizes that the five workloads do not reach.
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
        const Tile expected = Reference(graph, Box::whole(graph.outputShape())).evaluate();
        for (const Schedule schedule : {Schedule::Unfused, Schedule::Fused})
            QVERIFY(errorAgainst(runEmulated(graph, schedule).values, expected.values) < 2e-5);
    }

    void fusedRmsNormReadsItsInputOnceInVectors()
    {
        const Fixture &rmsNorm = fixture("rmsnorm-even");
        const Graph graph = buildGraph(rmsNorm.recipe, rmsNorm.sizes);
        const std::int64_t inputBytes = graph.minimumBytes() / 2;
        const emulation::Counters fused = runEmulated(graph, Schedule::Fused).counters;
        QCOMPARE(fused.launches, 1);
        QCOMPARE(fused.bytesRead, inputBytes);
        QCOMPARE(fused.vectorBytes, inputBytes);
        QCOMPARE(fused.vectorBytesWritten, inputBytes);
        const emulation::Counters unfused = runEmulated(graph, Schedule::Unfused).counters;
        QCOMPARE(unfused.launches, 5);
        QCOMPARE(unfused.vectorBytes, unfused.bytesRead);
    }

    void largeOutputsAreReadBackInParts()
    {
        const Graph graph =
            buildGraph(recipeFrom("input x [2100, 2100]\noutput transpose(x, 0, 1)"));
        const Box box{{7, 5}, {3, 2090}};
        device::CudaExecutable executable(0, lower(graph, Schedule::Unfused), wire::Tf32::Off);
        QVERIFY(executable.readOutput(box).values == Reference(graph, box).evaluate().values);
    }
};

QTEST_GUILESS_MAIN(KernelsTest)
#include "tst_kernels.moc"
