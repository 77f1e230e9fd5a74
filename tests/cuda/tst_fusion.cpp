// What a generated kernel takes in, and that it is right whatever that is.

#include "cuda/recipe/graph/build.h"
#include "cuda/recipe/text.h"
#include "tests/support/emulated.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"

#include <random>

using namespace ks;
using namespace ks::test;

namespace {

/// Recipes of a few operators each, on shapes that are odd, aligned, long or trivial. All values
/// stay near 1, so that rounding errors stay small.
class RandomRecipe {
public:
    explicit RandomRecipe(unsigned seed) : m_random(seed)
    {
        constexpr std::array extents = {1, 2, 2, 3, 4, 5, 6, 8, 12, 16, 17, 40, 64, 150, 1100};
        Shape shape;
        for (std::int64_t rank = 1 + below(5); rank > 0; --rank) {
            const std::int64_t extent = extents[below(extents.size())];
            shape.push_back(elementCount(shape) * extent <= 12'000 ? extent : 1 + below(2));
        }
        m_text = concat("input v0 ", toString(shape), " uniform(-1, 1)\n");
        m_shapes = {shape};
        for (const std::int64_t count = 2 + below(7); std::ssize(m_shapes) <= count;)
            tryOperator();
    }

    std::string text() const { return concat(m_text, "output v", m_shapes.size() - 1, "\n"); }

private:
    std::int64_t below(std::size_t end) { return static_cast<std::int64_t>(m_random() % end); }

    Shape refactored(const Shape &shape)
    {
        Shape result;
        for (std::int64_t left = elementCount(shape); left > 1; left /= result.back()) {
            std::int64_t factor =
                result.size() == 4 ? left : 2 + below(std::min<std::int64_t>(left - 1, 20));
            while (left % factor != 0)
                ++factor;
            result.push_back(factor);
        }
        return result.empty() ? Shape{1} : result;
    }

    void tryOperator()
    {
        const Shape shape = m_shapes.back();
        const std::string x = concat("v", m_shapes.size() - 1);
        const std::string earlier = concat("v", below(m_shapes.size()));
        const std::string fresh = concat("p", m_shapes.size());
        const std::int64_t dim = below(shape.size());
        const std::int64_t start = below(shape[dim]);
        Shape order = dimensionsFrom(0, shape.size());
        Shape sparse = shape;
        for (std::size_t i = 0; i < shape.size(); ++i) {
            std::swap(order[i], order[below(i + 1)]);
            sparse[i] = below(2) == 0 ? 1 : shape[i];
        }
        const std::string dims = toString({order.begin(), order.begin() + 1 + below(order.size())});
        const std::array choices = {
            concat("tanh(", x, ")"),
            concat("(", x, " + ", fresh, ") / 2"),
            concat("(", earlier, " - ", x, ") / 2"),
            concat("sigmoid(", x, ") * tanh(", earlier, ")"),
            concat("mean(", x, ", ", dims, ", 1)"),
            concat("max(", x, ", ", dims, ", 1)"),
            concat(x, " - min(", x, ", ", dims, ", 1) / 2"),
            concat("softmax(", x, ", ", dim, ")"),
            concat("logsumexp(", x, ", ", dim, ", 1) / 4"),
            concat("batch_norm(", x, ", eps=1)"),
            concat("group_norm(", x, ", ", 1 + below(4), ", eps=1)"),
            concat("cumsum(", x, ", ", dim, ") / ", shape[dim]),
            concat("flip(", x, ", ", dims, ")"),
            concat("reshape(", x, ", ", toString(refactored(shape)), ")"),
            concat("reshape(", x, ", shape(", earlier, "))"),
            concat("permute(", x, ", ", toString(order), ")"),
            concat("contiguous(", x, ")"),
            concat("narrow(", x, ", ", dim, ", ", start, ", ", 1 + below(shape[dim] - start), ")"),
            concat("cat([", x, ", ", earlier, "], ", dim, ")"),
            concat(below(2) == 0 ? "avg" : "max", "_pool", std::ssize(shape) - 2, "d(", x, ", ",
                   2 + below(2), ")"),
            concat("triu(", x, ")"),
            concat("dropout(", x, ", 0.1)")};
        const std::string lines =
            concat("param ", fresh, " ", toString(sparse), " uniform(-1, 1)\nv", m_shapes.size(),
                   " = ", choices[below(choices.size())], "\n");
        try {
            const Graph graph =
                buildGraph(recipeFrom(concat(m_text, lines, "output v", m_shapes.size())));
            if (elementCount(graph.outputShape()) > 30'000)
                return;
            m_shapes.push_back(graph.outputShape());
            m_text += lines;
        } catch (const RecipeError &) {
            return;
        }
    }

    std::mt19937 m_random;
    std::string m_text;
    std::vector<Shape> m_shapes;
};

/// Operators that cancel can leave values far below the errors of those before them.
bool agree(const std::vector<float> &actual, const std::vector<float> &expected)
{
    return std::ranges::equal(actual, expected,
                              [](float a, float b) { return std::abs(a - b) < 2e-5F; });
}

} // namespace

class FusionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fusedSteps_data()
    {
        QTest::addColumn<QString>("statements");
        QTest::addColumn<QString>("steps");
        const auto row = [](const char *name, const char *statements, const char *steps) {
            QTest::newRow(name) << statements << steps;
        };
        row("a value read twice", "input x [4, 8]\ny = x + 1\noutput sqrt(y) * 2 - y",
            "add+sqrt+mul+sub");
        row("both sides of a norm",
            "input x [8, 6, 50]\nparam b [6, 1]\noutput mish(group_norm(x + b, 2))",
            "add+group_norm+mish");
        row("two reductions of a row", "input x [90, 70]\noutput max(silu(softmax(x, 0)), 0)",
            "softmax+silu+max");
        row("a norm of few long rows", "input x [2, 70000]\noutput tanh(softmax(x * 2, 1))",
            "mul+softmax.stats mul+softmax+tanh");
        row("crossed reductions", "input x [8, 9]\noutput sum(softmax(x, 0), 1)",
            "softmax.stats softmax+sum");
        row("pooling", "input x [2, 3, 9, 9]\noutput relu(max_pool2d(x - 1, 2))",
            "sub+max_pool2d+relu");
        row("overlapping pooling", "input x [2, 3, 9, 9]\noutput max_pool2d(x - 1, 3, 2)",
            "sub max_pool2d");
        row("a reversed scan", "input x [3, 700]\noutput flip(cumsum(flip(x, 1), 1), 1)",
            "flip+cumsum+flip");
        row("a concatenation", "input x [3, 7]\noutput cat([exp(x), x], 1)", "exp+cat cat");
        row("a ReLU in cuBLASLt",
            "input x [5, 8] uniform(-1, 1)\nparam w [6, 8]\nparam b [6]\noutput relu(linear(x, w, "
            "b))",
            "linear+relu");
        row("a product that is read twice",
            "input x [8, 8] uniform(-1, 1)\ny = matmul(x, x)\noutput [relu(y), y]", "matmul relu");
        row("a bias in our convolution",
            "input x [2, 3, 9] uniform(-1, 1)\nparam w [3, 4]\nparam b [3]\noutput "
            "relu(causal_conv1d(x, w, b))",
            "causal_conv1d+bias+relu");
        row("a gather",
            "input x [9, 8]\ninput i: int32 [5] randint(0, 9)\noutput sum(index_select(x, 0, i), "
            "0)",
            "index_select+sum");
        row("an output for each row", "input x [9, 40]\nm = max(x, 1, true)\noutput [x / m, m]",
            "max+div");
        row("work that is thrown away", "input x [3]\ndiscard exp(x)\noutput x * 2", "mul");
    }

    void fusedSteps()
    {
        QFETCH(QString, statements);
        QFETCH(QString, steps);
        const Recipe recipe = recipeFrom(statements.toStdString());
        QCOMPARE(stepsOf(recipe, Schedule::Fused), steps);
        const Graph graph = buildGraph(recipe);
        QVERIFY(errorAgainst(runEmulated(graph, Schedule::Fused).values, referenceFor(graph)) <
                2e-5);
    }

    void whatIsTooLargeForOneKernelIsCut()
    {
        std::string manyInputs = "input x [40]\n";
        std::string sum = "x";
        std::string chain = "x";
        std::string nested = "x";
        for (int i = 0; i < 30; ++i) {
            manyInputs += concat("input y", i, " [40]\n");
            sum += concat(" + y", i);
            chain += " + 1 - 0.5 + 1";
            nested = i < 5 ? concat("(", nested, " + ", i, ") * tanh(", nested, " - 1)") : nested;
        }
        for (const std::string &output : {sum, chain, nested}) {
            const Graph graph = buildGraph(recipeFrom(concat(manyInputs, "output ", output)));
            const std::size_t steps = lower(graph, Schedule::Fused).steps.size();
            QVERIFY(steps > 1 && 4 * steps < lower(graph, Schedule::Unfused).steps.size());
            QVERIFY(errorAgainst(runEmulated(graph, Schedule::Fused).values, referenceFor(graph)) <
                    2e-5);
        }
    }

    /// KERNELSCOPE_RANDOM_RECIPES sets how many.
    void randomRecipesAgreeWithTheReference()
    {
        const int count = std::max(qEnvironmentVariableIntValue("KERNELSCOPE_RANDOM_RECIPES"), 150);
        for (int seed = 0; seed < count; ++seed) {
            const std::string text = RandomRecipe(seed).text();
            const Graph graph = buildGraph(recipeFrom(text));
            const std::vector<float> expected = referenceFor(graph);
            for (const Schedule schedule : {Schedule::Unfused, Schedule::Fused}) {
                try {
                    QVERIFY2(agree(runEmulated(graph, schedule).values, expected),
                             concat(wire::toWord(schedule), '\n', text).c_str());
                } catch (const std::exception &error) {
                    QFAIL(concat(error.what(), '\n', text).c_str());
                }
            }
        }
    }
};

ADD_SUITE(FusionTest, QCoreApplication)
#include "tst_fusion.moc"
