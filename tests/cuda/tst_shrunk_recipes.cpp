// Every bundled recipe, shrunk, on the emulated CUDA path.

#include "cuda/recipe/graph/build.h"
#include "cuda/recipe/graph/shrink.h"
#include "cuda/recipe/graph/slices.h"
#include "tests/support/emulated.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"

using namespace ks;
using namespace ks::test;

class ShrunkRecipesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreeWithTheReference_data()
    {
        QTest::addColumn<QString>("name");
        for (const Recipe &recipe : bundledRecipes())
            QTest::newRow(recipe.name.c_str()) << recipe.name.c_str();
    }

    void agreeWithTheReference()
    {
        QFETCH(QString, name);
        const Recipe recipe = bundledRecipe(name.toStdString());
        const Graph graph =
            buildGraph(recipe, shrink(recipe, {}, ShrinkOrder::LargestFirst, [](const Graph &each) {
                           return referenceCost(each).work <= 1e6;
                       }));
        const std::vector<float> expected = referenceFor(graph);
        // Whatever their inputs are, these two problems give zeros.
        const bool zeros =
            name == "gemm-max-subtract-gelu" || name == "conv3d-groupnorm-min-clamp-dropout";
        QCOMPARE(expected.size() > 1 && std::ranges::min(expected) == std::ranges::max(expected),
                 zeros);
        // A recipe's own type is that of its plain inputs, and a result can be narrower.
        const DataType narrowest = std::max(recipe.type, graph.nodes[graph.output].type);
        for (const Schedule schedule : {Schedule::Unfused, Schedule::Fused}) {
            const double error = errorAgainst(runEmulated(graph, schedule).values, expected);
            QVERIFY2(error <= roundingErrorOf(narrowest), qPrintable(QString::number(error)));
        }
    }
};

ADD_SUITE(ShrunkRecipesTest, QCoreApplication)
#include "tst_shrunk_recipes.moc"
