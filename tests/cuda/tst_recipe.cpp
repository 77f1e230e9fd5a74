#include "cuda/recipe/build.h"
#include "cuda/recipe/region.h"
#include "cuda/recipe/shrink.h"
#include "tests/support/files.h"
#include "tests/support/workloads.h"

#include <nlohmann/json.hpp>

using namespace ks;
using namespace ks::test;

namespace {

constexpr std::int64_t gib = std::int64_t{1} << 30U;

QString stepsOf(const Recipe &recipe, Schedule schedule)
{
    QStringList labels;
    for (const Step &step : lower(buildGraph(recipe), schedule).steps)
        labels << QString::fromStdString(step.label);
    return labels.join(' ');
}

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
    void fullSizeAgreesWithObservedProblems()
    {
        REQUIRE_DATA();
        std::map<std::string, nlohmann::json> observed;
        for (const QByteArray &line :
             readFile(dataPath("kernelbench/problems.jsonl")).trimmed().split('\n')) {
            nlohmann::json problem = nlohmann::json::parse(line.toStdString());
            observed[problem["problem"]] = problem["observed"];
        }
        for (const char *name : {"batched-matmul", "rmsnorm", "average-pooling-3d",
                                 "conv-transposed-1d", "vision-attention"}) {
            const Recipe recipe = bundledRecipe(name);
            const Graph graph = buildGraph(recipe);
            const nlohmann::json &figures = observed.at(recipe.kernelBenchProblem);
            QCOMPARE(graph.minimumBytes(), figures["inputBytes"].get<std::int64_t>() +
                                               figures["parameterBytes"].get<std::int64_t>() +
                                               figures["outputBytes"].get<std::int64_t>());
            if (figures.contains("output")) {
                QCOMPARE(graph.outputShape(), figures["output"]["shape"].get<Shape>());
                QCOMPARE(graph.flops(), figures["matmulAndConvFlops"].get<double>());
            }
        }
    }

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
                 "copy linear linear copy mul matmul softmax matmul copy linear linear mean add "
                 "layer_norm");
        QCOMPARE(stepsOf(recipe, Schedule::Fused),
                 "copy linear linear copy attention copy linear linear+add layer_norm");
        const Graph graph = buildGraph(recipe);
        QCOMPARE(std::ranges::count(lower(graph, Schedule::Unfused).allocations, 8 * gib), 2);
        QVERIFY(lower(graph, Schedule::Fused).peakBytes() < gib / 4);
    }

    void fusionKeepsValuesThatAreReadTwice()
    {
        const Recipe recipe = recipeFrom("input x [4, 8]\ny = x + 1\noutput sqrt(y) * 2 - y\n");
        QCOMPARE(stepsOf(recipe, Schedule::Fused), "add sqrt+mul+sub");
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

    void theFormatIsVersioned()
    {
        VERIFY_CONTAINS(errorOf([] { parseRecipes("recipe a\n", "a"); }),
                        "starts with 'kernelscope-recipe 1'");
        VERIFY_CONTAINS(errorOf([] { parseRecipes("kernelscope-recipe 2\n", "a"); }),
                        "a:1: this file is in version 2");
    }
};

QTEST_GUILESS_MAIN(RecipeTest)
#include "tst_recipe.moc"
