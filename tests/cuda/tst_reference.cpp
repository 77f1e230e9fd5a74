#include "cuda/harness/check/checker.h"
#include "cuda/harness/measure.h"
#include "cuda/host/reference.h"
#include "cuda/recipe/graph/build.h"
#include "cuda/recipe/graph/slices.h"
#include "cuda/recipe/operators/operators.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"

#include <QRegularExpression>
#include <cmath>
#include <random>

using namespace ks;
using namespace ks::test;

class ReferenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithPyTorch_data()
    {
        QTest::addColumn<QString>("name");
        for (const Fixture &each : fixtures())
            QTest::newRow(qPrintable(each.name)) << each.name;
    }

    void agreesWithPyTorch()
    {
        QFETCH(QString, name);
        const Fixture &wanted = fixture(name);
        const Graph graph = buildGraph(wanted.recipe, wanted.sizes);
        QCOMPARE(graph.outputShape(), wanted.shape);
        QCOMPARE(graph.nodes[graph.output].type, wanted.outputType);
        const double error = errorAgainst(
            Reference(graph, Box::whole(wanted.shape)).evaluate().values, wanted.expected);
        QVERIFY2(error <= (isNarrowFloat(wanted.recipe.type) ? roundingErrorOf(wanted.recipe.type)
                                                             : 1e-5),
                 qPrintable(QString::number(error)));
    }

    void everyOperatorHasAFixtureInEachType()
    {
        for (const DataType type : {DataType::Fp32, DataType::Fp16, DataType::Bf16}) {
            QString texts;
            for (const Fixture &each : fixtures())
                texts += each.recipe.type == type ? each.recipe.text.c_str() : "";
            for (const auto &[name, compose] : allOperators())
                QVERIFY2(texts.contains(QRegularExpression(QString(R"(\b%1\()").arg(name.c_str()))),
                         name.c_str());
        }
    }

    void longReductionsInPartsGiveTheSame()
    {
        for (const char *output :
             {"sum(x)", "x / mean(x * x, [0, 2], 1)", "max(x, 2)", "min(sum(x, 2))"}) {
            const Graph graph =
                buildGraph(recipeFrom(std::string("input x [7, 3, 101]\noutput ") + output));
            const Box whole = Box::whole(graph.outputShape());
            int parts = 0;
            const Tile inParts = evaluateInParts(graph, whole, {}, [&] { ++parts; }, 20);
            QVERIFY(parts > 1);
            QVERIFY2(errorAgainst(inParts.values, Reference(graph, whole).evaluate().values) < 1e-6,
                     output);
        }
    }

    void halvesRoundToNearestEven()
    {
        QCOMPARE(roundTo(DataType::Fp16, 2049), 2048.0F);
        QCOMPARE(roundTo(DataType::Fp16, -2051), -2052.0F);
        QCOMPARE(roundTo(DataType::Fp16, 65519), 65504.0F);
        QVERIFY(std::isinf(roundTo(DataType::Fp16, 65520)));
        QVERIFY(roundTo(DataType::Fp16, 0x1.8p-24F) == 0x1p-23F);
        QVERIFY(roundTo(DataType::Fp16, 0x1p-25F) == 0);
        QCOMPARE(roundTo(DataType::Bf16, 257), 256.0F);
        QCOMPARE(roundTo(DataType::Bf16, 259), 260.0F);
        QVERIFY(std::isnan(roundTo(DataType::Fp16, NAN)) &&
                std::isnan(roundTo(DataType::Bf16, NAN)));
    }

    void anySliceEqualsThatPartOfTheWhole()
    {
        std::mt19937 random(7);
        const auto below = [&](std::int64_t end) {
            return static_cast<std::int64_t>(random() % end);
        };
        for (const Fixture &each : fixtures()) {
            if (isNarrowFloat(each.recipe.type))
                continue;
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

ADD_SUITE(ReferenceTest, QCoreApplication)
#include "tst_reference.moc"
