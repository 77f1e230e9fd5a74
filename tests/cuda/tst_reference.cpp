#include "cuda/harness/checker.h"
#include "cuda/harness/measure.h"
#include "cuda/host/reference.h"
#include "cuda/recipe/build.h"
#include "tests/support/files.h"
#include "tests/support/workloads.h"

#include <cmath>
#include <random>

using namespace ks;
using namespace ks::test;

class ReferenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithPyTorch()
    {
        QVERIFY(!fixtures().empty());
        for (const Fixture &each : fixtures()) {
            const Graph graph = buildGraph(each.recipe, each.sizes);
            const Tile output = Reference(graph, Box::whole(graph.outputShape())).evaluate();
            QVERIFY2(errorAgainst(output.values, each.expected) < 1e-5, qPrintable(each.name));
        }
    }

    void anySliceEqualsThatPartOfTheWhole()
    {
        std::mt19937 random(7);
        const auto below = [&](std::int64_t end) {
            return static_cast<std::int64_t>(random() % end);
        };
        for (const Fixture &each : fixtures()) {
            const Graph graph = buildGraph(each.recipe, each.sizes);
            const Tile whole = Reference(graph, Box::whole(graph.outputShape())).evaluate();
            for (int attempt = 0; attempt < 20; ++attempt) {
                Box box;
                for (const std::int64_t extent : graph.outputShape()) {
                    box.origin.push_back(below(extent));
                    box.shape.push_back(1 + below(extent - box.origin.back()));
                }
                QVERIFY2(Reference(graph, box).evaluate().values == whole.cropped(box).values,
                         qPrintable(each.name));
            }
        }
    }

    void fullSizeSlicesAreAffordableAndIncludeTheLast_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"batched-matmul", "rmsnorm", "average-pooling-3d",
                                 "conv-transposed-1d", "vision-attention"}) {
            QTest::newRow(name) << name;
        }
    }

    void fullSizeSlicesAreAffordableAndIncludeTheLast()
    {
        QFETCH(QString, name);
        const Graph graph = buildGraph(bundledRecipe(name.toStdString()));
        const std::vector<Box> boxes = boxesToCheck(graph, defaultCheckWork);
        QCOMPARE(boxes.size(), 3);
        for (const Box &box : boxes) {
            QVERIFY(elementCount(box.shape) >= 4096);
            QVERIFY(referenceCost(graph, box).work < 16 * defaultCheckWork);
            QVERIFY(referenceCost(graph, box).bytes < 1 << 30);
        }
        const Box &last = boxes.back();
        for (std::size_t dim = 0; dim < last.shape.size(); ++dim)
            QCOMPARE(last.origin[dim] + last.shape[dim], graph.outputShape()[dim]);
        const Tile values = Reference(graph, last).evaluate();
        QVERIFY(std::ranges::all_of(values.values, [](float v) { return std::isfinite(v); }));
    }

    void errorsAreRelativeToTheSlice()
    {
        QCOMPARE(maxRelativeError({3, 4}, {3, 4}), 0.0);
        QCOMPARE(maxRelativeError({0.5F, 0, 0, 2}, {0, 0, 0, 2}), 0.5);
        QCOMPARE(maxRelativeError({0, 0, 0, 3}, {0, 0, 0, 2}), 0.5);
        QVERIFY(!maxRelativeError({NAN, 1}, {1, 1}));
    }
};

QTEST_GUILESS_MAIN(ReferenceTest)
#include "tst_reference.moc"
