// Whether the check of each bundled recipe can fail.

#include "cuda/harness/check/checker.h"
#include "cuda/harness/measure.h"
#include "cuda/recipe/graph/build.h"
#include "cuda/recipe/graph/seeding.h"
#include "cuda/recipe/graph/shrink.h"
#include "cuda/recipe/graph/slices.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"

#include <cmath>
#include <numbers>
#include <numeric>

using namespace ks;
using namespace ks::test;

namespace {

/// Changes a part of the right output.
using Forgery = std::function<void(const Graph &, Tile &)>;

/// The CPU reference with a forged output, held to the limit that a GPU would be.
class Forger : public Executable {
public:
    Forger(const Graph &graph, Forgery forge) : m_graph(graph), m_forge(std::move(forge)) {}

    Trial run(const std::function<void()> &) override { return {}; }
    bool runPoisoned(const std::function<void(const Step &)> &) override { return true; }
    std::size_t stepCount() const override { return 0; }
    Tile read(const View &, const Box &) override { return {}; }
    Tile readOutput(std::size_t index, const Box &box) override
    {
        const Graph part = m_graph.between({}, m_graph.outputs()[index]);
        Tile tile = Reference(part, box).evaluate();
        m_forge(part, tile);
        return tile;
    }
    bool usesTf32() const override { return m_graph.has<op::Convolution>(); }
    std::vector<wire::KernelTime> breakdown() override { return {}; }
    void describeIn(wire::Result &) const override {}

private:
    const Graph &m_graph;
    Forgery m_forge;
};

class ForgingBackend : public Backend {
public:
    explicit ForgingBackend(Forgery forge) : m_forge(std::move(forge)) {}

    int deviceCount() override { return 1; }
    wire::Device describe(int) override { return {.id = "cpu"}; }
    wire::Memory plan(int, const Graph &, const wire::Request &) override { return {}; }
    std::unique_ptr<Executable> prepare(int, const Graph &graph, const wire::Request &) override
    {
        return std::make_unique<Forger>(graph, m_forge);
    }
    std::unique_ptr<Timeable> prepareCopy(int, std::int64_t, const wire::Request &) override
    {
        return nullptr;
    }

private:
    Forgery m_forge;
};

wire::Check checkForged(const Recipe &recipe, const Sizes &sizes, const Forgery &forge,
                        double work = defaultCheckWork)
{
    ForgingBackend backend(forge);
    Reporter silent([](const wire::Message &) {});
    return measureRecipe(backend, 0, {.recipe = recipe.text, .sizes = sizes, .trials = 1}, silent,
                         work)
        .check.value_or(wire::Check());
}

Forgery filledWith(float value)
{
    return [value](const Graph &, Tile &tile) { std::ranges::fill(tile.values, value); };
}

/// Whatever their inputs are, level2/80 and 83 give zeros.
bool isAlwaysZero(const std::string &name)
{
    return name == "gemm-max-subtract-gelu" || name == "conv3d-groupnorm-min-clamp-dropout";
}

/// As near to the full size as a test can afford, with enough samples to tell them apart.
Graph nearFullSize(const Recipe &recipe, double work)
{
    const Sizes batch = recipe.size("batch_size") ? Sizes{{"batch_size", 8}} : Sizes();
    const auto affordable = [&](const Graph &graph) {
        return referenceCost(graph, boxesToCheck(graph, work / 16).back()).work <= work;
    };
    if (Graph full = buildGraph(recipe); affordable(full))
        return full;
    return buildGraph(recipe, shrink(recipe, batch, ShrinkOrder::LargestFirst, affordable, batch));
}

/// The share of a pointwise node's inputs at which it has hardly any slope.
double saturationOf(const Graph &graph, NodeId id)
{
    const Node &node = graph.nodes[id];
    const auto &pointwise = std::get<op::Pointwise>(node.operation);
    const auto at = [&](double x) {
        return evaluate(pointwise.function, x, pointwise.first, pointwise.second);
    };
    const Graph before = graph.between({}, node.inputs[0]);
    // One channel can be saturated by its bias, so this takes a place in each of up to 64.
    Box box = Box::whole(Shape(node.shape.size(), 1));
    for (std::size_t dim = 0; dim < box.shape.size(); ++dim) {
        box.shape[dim] = std::min<std::int64_t>(node.shape[dim], dim == 1 ? 64 : 2);
        box.origin[dim] = dim < 2 ? 0 : (node.shape[dim] - box.shape[dim]) / 2;
    }
    const std::vector<float> inputs = Reference(before, box).evaluate().values;
    return static_cast<double>(std::ranges::count_if(
               inputs, [&](double x) { return std::abs(at(x + 1e-3) - at(x)) < 1e-5; })) /
           static_cast<double>(inputs.size());
}

bool canSaturate(const Node &node)
{
    using enum Function;
    const auto *pointwise = node.as<op::Pointwise>();
    return pointwise && node.inputs.size() == 1 &&
           std::ranges::count(std::array{Minimum, Maximum, Clamp, Sigmoid, Tanh, Gelu, Mish,
                                         Softplus, Hardswish, Elu},
                              pointwise->function) > 0;
}

void addRecipeRows()
{
    QTest::addColumn<QString>("name");
    for (const Recipe &recipe : bundledRecipes())
        QTest::newRow(recipe.name.c_str()) << recipe.name.c_str();
}

} // namespace

class CheckPowerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void zerosAConstantAndTheInputFail_data() { addRecipeRows(); }

    void zerosAConstantAndTheInputFail()
    {
        QFETCH(QString, name);
        const Recipe recipe = bundledRecipe(name.toStdString());
        const Sizes sizes = shrink(recipe, {}, ShrinkOrder::LargestFirst, [](const Graph &each) {
            return referenceCost(each).work <= 1e6;
        });
        const Graph graph = buildGraph(recipe, sizes);
        const wire::Check honest = checkForged(recipe, sizes, [](const Graph &, Tile &) {});
        QVERIFY(honest.passed);
        if (isAlwaysZero(recipe.name)) {
            QCOMPARE(honest.blindTo, (std::vector<std::string>{"zeros", "constant"}));
            VERIFY_CONTAINS(wire::textOf(honest.scope).c_str(), "so that shows little");
            return;
        }
        QCOMPARE(honest.blindTo, std::vector<std::string>());
        QVERIFY(!checkForged(recipe, sizes, filledWith(0)).passed);
        // The constant that comes nearest to the timed output.
        const auto [least, most] = std::ranges::minmax(
            Reference(graph, Box::whole(graph.outputShape())).evaluate().values);
        QVERIFY(!checkForged(recipe, sizes, filledWith((least + most) / 2)).passed);
        for (NodeId id = 0; id < graph.output; ++id) {
            if (!graph.nodes[id].as<op::Source>() || graph.nodes[id].shape != graph.outputShape())
                continue;
            QVERIFY(!checkForged(recipe, sizes, [id](const Graph &each, Tile &tile) {
                         tile = generate(each.nodes[id], tile.box);
                     }).passed);
        }
    }

    void theTimedValuesAreTellingAtLargeSizes_data() { addRecipeRows(); }

    /// Sums flatten and products vanish as sizes grow. KERNELSCOPE_SWEEP_WORK=3e9 takes minutes,
    /// and gets most recipes to their full size.
    void theTimedValuesAreTellingAtLargeSizes()
    {
        QFETCH(QString, name);
        const double work = qEnvironmentVariable("KERNELSCOPE_SWEEP_WORK", "1e8").toDouble();
        const Recipe recipe = bundledRecipe(name.toStdString());
        const Graph graph = nearFullSize(recipe, work);
        // A few values can happen to lie close, so then the other slices count too.
        std::vector<Box> boxes = boxesToCheck(graph, work / 16);
        if (elementCount(boxes.back().shape) >= 64)
            boxes = {boxes.back()};
        BlindSpots spots;
        for (const Box &box : boxes)
            spots.add(graph, Reference(graph, box).evaluate(), toleranceFor(graph, false));
        const bool isOneValue = elementCount(graph.outputShape()) == 1;
        QCOMPARE(spots.found().size(), isAlwaysZero(recipe.name) ? 2 : isOneValue ? 1 : 0);

        for (NodeId id = 0; id <= graph.output && !isAlwaysZero(recipe.name); ++id) {
            if (canSaturate(graph.nodes[id]))
                QVERIFY2(saturationOf(graph, id) < 0.95, graph.nodes[id].label.c_str());
        }
    }

    void aWrongSecondOutputFails()
    {
        const Forgery naturalLogarithm = [](const Graph &graph, Tile &tile) {
            for (float &value : tile.values)
                value *= graph.outputShape().size() == 2 ? std::numbers::ln2_v<float> : 1;
        };
        const Sizes sizes = {{"batch_size", 2}, {"num_kv_indices", 9}, {"num_pages", 20}};
        QVERIFY(!checkForged(bundledRecipe("mla-paged-decode"), sizes, naturalLogarithm).passed);
    }

    void slicesOfLongSortsAndScansAreExact()
    {
        for (const char *output : {"sort(x)", "cumsum(x, 0)"}) {
            const Graph graph = buildGraph(
                recipeFrom(std::string("input x [5000] uniform(-1, 1)\noutput ") + output));
            std::vector<float> all = generate(graph.nodes[0], Box::whole({5000})).values;
            if (output[0] == 's')
                std::ranges::sort(all);
            else
                std::partial_sum(all.begin(), all.end(), all.begin());
            for (const std::int64_t first : {0, 2490, 4980})
                QVERIFY2(errorAgainst(evaluateInParts(
                                          graph, {{first}, {20}}, {}, [] {}, 100)
                                          .values,
                                      {&all[first], &all[first] + 20}) < 1e-4,
                         output);
        }
        const Forgery swapNeighbours = [](const Graph &, Tile &tile) {
            std::swap(tile.values[7], tile.values[8]);
        };
        QVERIFY(!checkForged(bundledRecipe("gpumode-sort"), {{"size", 100'000}}, swapNeighbours)
                     .passed);
    }

    void aCheckThatCannotFailSaysSo()
    {
        const auto honest = [](const char *statements) {
            return checkForged(recipeFrom(statements), {}, [](const Graph &, Tile &) {});
        };
        const wire::Check identity = honest("input x [99]\noutput relu(x)");
        QCOMPARE(identity.blindTo, std::vector<std::string>{"input"});
        VERIFY_CONTAINS(wire::textOf(identity.scope).c_str(), "equals an input");
        QCOMPARE(honest("input x [99]\noutput clamp(x * 1e-5 + 2, max=2.00001)").blindTo,
                 std::vector<std::string>{"constant"});
    }

    void aRecipeNeedNotMakeSenseForOtherValues()
    {
        // The mean is near 0.5 for its own values, and near 0.375 for the others.
        const Recipe recipe = recipeFrom("input x [999]\noutput x * sqrt(mean(x) - 0.45)");
        QVERIFY(checkForged(recipe, {}, [](const Graph &, Tile &) {}).passed);
    }

    void aSumOfRepeatingRowsIsExact_data()
    {
        QTest::addColumn<QString>("output");
        for (const char *output : {"mean(pow(x - y, 2))", "sum(x * b)", "x / vector_norm(x)",
                                   "max(x + y)", "mean(sqrt(sum(x * y, 1)))", "sum(x, 0)"})
            QTest::newRow(output) << output;
    }

    void aSumOfRepeatingRowsIsExact()
    {
        QFETCH(QString, output);
        const Graph graph = withRepeatingRows(
            buildGraph(recipeFrom("input x [1000, 8]\ninput y [1000, 8]\ninput b [8]\noutput " +
                                  output.toStdString())),
            5000);
        QVERIFY(std::get<op::Source>(graph.nodes[0].operation).fill.period % 16 == 8);
        const Box whole = Box::whole(graph.outputShape());
        const std::vector<float> quick = evaluateInParts(graph, whole, {}, [] {}).values;
        QVERIFY(errorAgainst(quick, Reference(graph, whole).evaluate().values) < 1e-6);
    }

    void rowsThatAreMixedDoNotRepeat()
    {
        for (const char *output :
             {"sum(flip(x, 0))", "sum(x * mean(x, 1))", "sum(tril(x))", "x * 2"}) {
            const Graph graph = withRepeatingRows(
                buildGraph(recipeFrom(std::string("input x [99, 99]\noutput ") + output)), 5000);
            const Box whole = Box::whole(graph.outputShape());
            QVERIFY2(errorAgainst(evaluateInParts(graph, whole, {}, [] {}).values,
                                  Reference(graph, whole).evaluate().values) < 1e-6,
                     output);
        }
    }

    void oneRowMissingFromALongSumIsFound()
    {
        const Recipe recipe = recipeFrom("sizes n=1000\ninput x [n, 64]\noutput sum(x)");
        const Forgery dropLastRow = [](const Graph &graph, Tile &sum) {
            // Only at the full size, which the check cannot do whole.
            if (graph.nodes[0].shape[0] < 1000)
                return;
            for (const float value : generate(graph.nodes[0], {{999, 0}, {1, 64}}).values)
                sum.values[0] -= value;
        };
        QVERIFY(checkForged(recipe, {}, [](const Graph &, Tile &) {}, 2e4).passed);
        QVERIFY(!checkForged(recipe, {}, dropLastRow, 2e4).passed);
    }
};

ADD_SUITE(CheckPowerTest, QCoreApplication)
#include "tst_check_power.moc"
