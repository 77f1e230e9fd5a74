#include "cuda/recipe/graph/build.h"

#include "cuda/recipe/graph/shrink.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"

using namespace ks;
using namespace ks::test;

namespace {

constexpr std::int64_t gib = std::int64_t{1} << 30U;

template <typename Action> QString errorOf(Action action)
{
    try {
        action();
    } catch (const RecipeError &error) {
        return error.what();
    }
    return "no error";
}

} // namespace

class RecipeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rmsNormIsFiveKernelsOrOne()
    {
        const Recipe recipe = bundledRecipe("rmsnorm");
        QCOMPARE(stepsOf(recipe, Schedule::Unfused), "pow mean add sqrt div");
        QCOMPARE(stepsOf(recipe, Schedule::Fused), "pow+mean+add+sqrt+div");
        // The result takes the place of the squares, and the root that of the mean.
        const Graph graph = buildGraph(recipe);
        QCOMPARE(lower(graph, Schedule::Unfused).peakBytes(), 14 * gib + 2 * (7 * gib / 64));
        QCOMPARE(lower(graph, Schedule::Fused).peakBytes(), graph.minimumBytes());
    }

    void attentionStoresItsScoresOnlyUnfused()
    {
        const Recipe recipe = bundledRecipe("vision-attention");
        QCOMPARE(stepsOf(recipe, Schedule::Unfused),
                 "copy linear add copy mul matmul softmax matmul copy linear mean add layer_norm");
        QCOMPARE(stepsOf(recipe, Schedule::Fused),
                 "copy linear add attention copy linear add+layer_norm");
        const Graph graph = buildGraph(recipe);
        QCOMPARE(std::ranges::count(lower(graph, Schedule::Unfused).allocations, 8 * gib), 2);
        QVERIFY(lower(graph, Schedule::Fused).peakBytes() < gib / 4);
    }

    void tiedSizesMoveTogether()
    {
        const Recipe recipe = bundledRecipe("vision-attention");
        QCOMPARE(recipe.resolve({{"embed_dim", 64}}).at("num_channels"), 64);
        VERIFY_CONTAINS(errorOf([&] { recipe.resolve({{"embed_dim", 64}, {"num_channels", 32}}); }),
                        "must be equal");
        VERIFY_CONTAINS(errorOf([&] { recipe.resolve({{"batch", 1}}); }), "it has batch_size, ");
        VERIFY_CONTAINS(errorOf([&] { buildGraph(recipe, {{"num_heads", 5}}); }), "whole number");
    }

    void shrinkingTakesTheBatchFirst()
    {
        const Recipe recipe = bundledRecipe("rmsnorm");
        const auto within = [](std::int64_t bytes) {
            return [bytes](const Graph &graph) { return graph.minimumBytes() <= bytes; };
        };
        QCOMPARE(shrink(recipe, {}, ShrinkOrder::BatchFirst, within(4 * gib)),
                 recipe.resolve({{"batch_size", 28}}));
        QCOMPARE(shrink(recipe, {}, ShrinkOrder::BatchFirst, within(gib / 32)),
                 recipe.resolve({{"batch_size", 1}, {"dim1", 256}, {"dim2", 256}}));
        QCOMPARE(shrink(recipe, {}, ShrinkOrder::BatchFirst, within(8 * gib), {{"batch_size", 0}}),
                 recipe.resolve({{"dim1", 256}}));
        // A pooling window needs three elements, so the volume stops at four.
        QCOMPARE(
            shrink(bundledRecipe("average-pooling-3d"), {}, ShrinkOrder::LargestFirst, within(0))
                .at("depth"),
            4);
    }

    void mistakesNameTheirLine_data()
    {
        QTest::addColumn<QString>("statements");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *statements, const char *message) {
            QTest::newRow(message) << statements << message;
        };
        row("input x [2]\noutput relu6(x)", "test.recipe:4: there is no operator 'relu6'");
        row("input x [2]\noutput y", ":4: 'y' is not defined");
        row("input x [2]\nx = x + 1", ":4: 'x' is already defined");
        row("input x [2\n", ":3: expected ']' at the end of the line");
        row("input x [2]\noutput x $", ":4: expected the end of the line at '$'");
        row("input x [2]", ":3: test has no output");
        row("input x [0]", ":3: x would have the shape [0], which is empty");
        row("input x [1e9, 1e9]", "which no machine can hold");
        row("input x [2, 3]\noutput matmul(x, x)", "cannot multiply [2, 3] by [2, 3]");
        row("input x [2, 3]\noutput reshape(x, [5])", "[2, 3] does not fill [5]");
        row("input x [2, 3]\noutput mean(x, 2)", "there is no dimension 2");
        row("input x [2, 3]\noutput mean(x, 0, keep=1)", "there is no argument 'keep'");
        row("input x [2]\ninput y [3]\noutput x + y", ":5: add: [2] and [3] do not broadcast");
        row("sizes a=1 a=2", "the size 'a' is given twice");
        row("input x [2, 3]\noutput sum(x, 1, dim=1)", "'dim' is given twice");
        row("input x [2]\noutput x ** 2", "write a power as pow(a, b)");
        row("sizes a=7 b=2\ninput x [a / b]",
            "the entry from a, b must be a whole number, and is 3.5");
        row("input x [4, 5]\ninput t:int64 [4] randint(0, 6)\noutput cross_entropy(x, t)",
            "from 0 to below 5");
        row("types fp64", ":3: there is no type 'fp64'");
        row("for level1/19_ReLU.py", ":3: expected 'for family NAME'");
        row("input m:bool [2]", ":3: a tensor of bool needs 'randint(low, high)'");
        row("input m:int64 [2] randint(0, 5)\noutput sum(m)",
            "'input' cannot be of the type int64");
        row("input x [1, 4, 5]\nparam w [4, 3, 2]\noutput conv1d(x, w)", "does not fit [1, 4, 5]");
        row("input x [1, 1, 2, 2]\noutput max_pool2d(x, 3)", "smaller than the window");
        row("input x [2, 6]\noutput group_norm(x, 4)", "6 channels do not divide into 4 groups");
        row("input x [1, 6]\noutput batch_norm(x)", "each channel needs more than one value");
        row("input x [2, 3e9]\noutput matmul(x, transpose(x, 0, 1))", "no side of 2^31");
        row("shrink n", "'n' is not one of the sizes");
        QTest::newRow("nesting") << "output " + QString(100'000, '(') << "too long";
    }

    void mistakesNameTheirLine()
    {
        QFETCH(QString, statements);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { buildGraph(recipeFrom(statements.toStdString())); }),
                        message);
    }

    void oneMistakeCostsOneRecipe()
    {
        std::vector<RecipeError> mistakes;
        const std::vector<Recipe> recipes =
            parseRecipes("\xef\xbb\xbfkernelscope-recipe 1\r\nrecipe a\r\nsizes n=\r\noutput "
                         "(\r\nrecipe b\r\ninput x [2]\r\noutput x",
                         "mine", &mistakes);
        QCOMPARE(mistakes.size(), 1);
        QCOMPARE(mistakes[0].line(), 3);
        QCOMPARE(mistakes[0].cause(), "expected a whole number at the end of the line");
        QCOMPARE(recipes.size(), 1);
        QCOMPARE(recipes[0].text, "kernelscope-recipe 1\nrecipe b\ninput x [2]\noutput x\n");
    }

    void withoutAShrinkLineTheInputsShrink()
    {
        const Recipe recipe =
            recipeFrom("sizes n=64 m=64 window=3\ninput x [n, 2, m]\noutput max_pool1d(x, window)");
        QCOMPARE(shrink(recipe, {}, ShrinkOrder::BatchFirst, [](const Graph &) { return false; }),
                 (Sizes{{"n", 1}, {"m", 4}, {"window", 3}}));
    }

    void groupsShrinkWithTheirChannels()
    {
        const Sizes sizes =
            shrink(bundledRecipe("gemm-groupnorm-min-biasadd"), {}, ShrinkOrder::LargestFirst,
                   [](const Graph &graph) { return graph.flops() < 1e7; });
        QVERIFY(sizes.at("out_features") < 512);
        QCOMPARE(sizes.at("out_features") / sizes.at("num_groups"), 16);
    }

    void theFormatIsVersioned()
    {
        VERIFY_CONTAINS(errorOf([] { parseRecipes("recipe a\n", "a"); }),
                        "starts with 'kernelscope-recipe 2'");
        VERIFY_CONTAINS(errorOf([] { parseRecipes("kernelscope-recipe 3\n", "a"); }),
                        "a:1: this file is in version 3");
    }
};

ADD_SUITE(RecipeTest, QCoreApplication)
#include "tst_recipe.moc"
