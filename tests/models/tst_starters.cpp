// Each starting file is written once, for a recipe's own sizes, and must then pass the runner's
// check at other sizes on the stand-ins. KERNELSCOPE_TEST_ALL_STARTERS takes every bundled recipe
// and every operator's, and also compiles the bundled ones with nvcc.

#include "cuda/recipe/graph/build.h"
#include "cuda/recipe/graph/shrink.h"
#include "cuda/recipe/graph/slices.h"
#include "models/base/text.h"
#include "models/rerun/starter/starter.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"

#include <ranges>
#include <set>

using namespace ks;
using namespace ks::test;

class StartersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void bundledOnesPassTheCheck_data()
    {
        QTest::addColumn<QString>("name");
        // The rows are the first recipe with each primitive, and with each type of tensor.
        std::set<std::string> seen;
        for (const Recipe &recipe : bundledRecipes()) {
            bool isWanted = takesAll();
            for (const Node &node : buildGraph(recipe).nodes) {
                const auto *reduce = node.as<op::Reduce>();
                const auto *convolution = node.as<op::Convolution>();
                isWanted |= seen.insert(concat(node.operation.index(), ' ',
                                               reduce && reduce->kind > Reduction::Minimum
                                                   ? static_cast<int>(reduce->kind)
                                                   : 0,
                                               convolution && convolution->transposed))
                                .second;
                isWanted |= isMinifloat(node.type) && seen.insert(nameOf(node.type)).second;
            }
            if (isWanted)
                QTest::newRow(recipe.name.c_str()) << recipe.name.c_str();
        }
    }

    void bundledOnesPassTheCheck()
    {
        REQUIRE_EMULATION();
        QFETCH(QString, name);
        const Recipe recipe = bundledRecipe(name.toStdString());
        const Sizes small = shrink(recipe, {}, ShrinkOrder::LargestFirst, [](const Graph &each) {
            return referenceCost(each).work <= 2e4;
        });
        const std::string code = startingKernel(recipe, {recipe.resolve()});
        if (takesAll())
            QCOMPARE(answerTo({.command = wire::Command::Emit,
                               .architecture = "sm_90",
                               .kernel = {{"k.cu", code}}}),
                     "");
        // A batch of 1 is where the graph most often loses nodes.
        const Sizes single =
            shrinkSizes(recipe, small, ShrinkOrder::BatchFirst, [&](const Sizes &each) {
                return each.at(recipe.shrinkable.front().front()) == 1;
            });
        QCOMPARE(emulatedAnswer(recipe, code, {small, single, withEachSizeChanged(recipe, small)}),
                 "");
    }

    void everyOperatorPassesTheCheck_data()
    {
        if (!takesAll())
            QSKIP("Set KERNELSCOPE_TEST_ALL_STARTERS.");
        QTest::addColumn<QString>("name");
        std::set<std::string> seen;
        for (const Fixture &each : fixtures()) {
            if (each.sizes.empty() && seen.insert(each.recipe.name).second)
                QTest::newRow(each.recipe.name.c_str()) << each.name;
        }
    }

    void everyOperatorPassesTheCheck()
    {
        REQUIRE_EMULATION();
        QFETCH(QString, name);
        const Recipe &recipe = fixture(name).recipe;
        QCOMPARE(emulatedAnswer(recipe, startingKernel(recipe, {recipe.resolve()}), {}), "");
    }

    void aCoincidenceOfSizesIsNotBuiltIn_data()
    {
        QTest::addColumn<QString>("statements");
        // Each file is written where a, b and c are 1, 4 and 4, and runs where they are 3, 6 and 2.
        QTest::newRow("broadcasts, and a reshape that changes nothing")
            << "input x [b, c]\ninput y [a, 1, b]\noutput softmax(reshape(x, [c, b]) + y, 1)";
        QTest::newRow("as many groups as channels")
            << "input x [a, b, 5]\nparam w [b]\noutput group_norm(x, c, w)";
        QTest::newRow("a bias beside a side of 1")
            << "input x [2, c, b]\nparam w [a, b]\nparam v [a]\noutput linear(x, w, v)";
        QTest::newRow("one row of scales, and one value for each")
            << "input x: fp8_e4m3 [a, 12 * b] uniform(-3, 3)\ninput s [ceil_div(a, 128), 12 * c]\n"
               "output scaled_mm(x, x, s, s, fp32)";
        QTest::newRow("windows") << "input x [1, b, 12]\nparam w [b, b / c, 2]\n"
                                    "y = conv_transpose1d(x, w, stride=a, groups=c, dilation=c)\n"
                                    "output adaptive_avg_pool1d(max_pool1d(y, c, padding=1), 1)";
        QTest::newRow("constants")
            << "input x [a, b, c]\ny = scaled_dot_product_attention(x * sqrt(b / c), 4 * x, x)\n"
               "output smooth_l1_loss(pow(y, b) / a, b - x, reduction=batchmean)";
        QTest::newRow("slices from the end, and fractions on the way")
            << "input x [b / 4 * 2, c + 4]\n"
               "output [narrow(x, 1, -c, c), reshape(select(x, 0, a - 2), [2, -1]) * 2]";
    }

    void aCoincidenceOfSizesIsNotBuiltIn()
    {
        REQUIRE_EMULATION();
        QFETCH(QString, statements);
        const Recipe recipe = recipeFrom("sizes a=1 b=4 c=4\n" + statements.toStdString());
        QCOMPARE(emulatedAnswer(recipe, startingKernel(recipe, {recipe.resolve()}),
                                {recipe.resolve(), {{"a", 3}, {"b", 6}, {"c", 2}}}),
                 "");
    }

    void sizesThatChangeTheStructureAreRefused_data()
    {
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("condition");
        QTest::newRow("a dimension") << "sum(x, n - 1)" << "n - 1 == 1";
        QTest::newRow("a rank") << "sum(squeeze(x), 0)" << "n != 1";
        QTest::newRow("a function of sizes") << "x * maximum(n, 1)" << "n == 2";
        QTest::newRow("the seed of a dropout")
            << "dropout(linear(x, w, v), 0.5)" << "(n > 1 && 5 > 1)";
    }

    void sizesThatChangeTheStructureAreRefused()
    {
        REQUIRE_EMULATION();
        QFETCH(QString, output);
        QFETCH(QString, condition);
        const Recipe recipe = recipeFrom("sizes n=2\ninput x [7, n]\nparam w [5, n]\n"
                                         "param v [5]\noutput " +
                                         output.toStdString());
        const std::string code = startingKernel(recipe, {recipe.resolve()});
        QCOMPARE(emulatedAnswer(recipe, code, {}), "");
        VERIFY_CONTAINS(emulatedAnswer(recipe, code, {{{"n", 1}}}),
                        "this file is only for sizes where " + condition);
    }

    void oneFileServesCasesWithDifferentOutputs()
    {
        REQUIRE_EMULATION();
        const Recipe recipe = bundledRecipe("gpumode-nvfp4-group-gemm");
        const auto with = [](Sizes sizes) {
            sizes.insert({{"m0", 3}, {"m1", 0}, {"n", 4}, {"k", 32}});
            return sizes;
        };
        const std::string code = startingKernel(
            recipe, {recipe.resolve(), with({{"g", 1}}), with({{"g", 1}, {"m0", 9}})});
        QCOMPARE(QString::fromStdString(code).count("void run("), 2);
        QCOMPARE(emulatedAnswer(recipe, code, {with({{"m1", 2}}), with({{"g", 1}, {"m0", 5}})}),
                 "");
        VERIFY_CONTAINS(emulatedAnswer(recipe, code, {with({{"g", 3}, {"m1", 2}, {"m2", 2}})}),
                        "this file is only for sizes where m0 != 0 && m1 != 0 && m2 == 0");
    }

    void aFileHoldsOnlyTheHelpersThatItUses()
    {
        const Recipe recipe = recipeFrom("sizes n=4\ninput x: fp8_e5m2 [n]\noutput mish(float(x))");
        const QString code = QString::fromStdString(startingKernel(recipe, {recipe.resolve()}));
        for (const char *used : {"float mish(", "struct Minifloat", "int blocksFor("})
            VERIFY_CONTAINS(code, used);
        for (const char *unused : {"clamped", "E8m0", "fp8_e4m3", "Packed", "scratch", "cub/"})
            QVERIFY2(!code.contains(unused), unused);
    }

    void aSingleValueThatCancelsIsNotTakenForAnError()
    {
        REQUIRE_EMULATION();
        // Some draws of the inputs give a sum so near zero that its rounding is large beside it.
        const Recipe recipe = bundledRecipe("gpumode-fp8-mm");
        const Sizes single = {{"m", 1}, {"n", 1}, {"k", 1152}};
        QCOMPARE(emulatedAnswer(recipe, startingKernel(recipe, {single}), {single}, 300), "");
    }

    void aSingleValueThatGoesWrongOnceTimedStillFails()
    {
        REQUIRE_EMULATION();
        const Recipe recipe = recipeFrom("sizes n=400\ninput x [n]\noutput sum(x)\n");
        std::string code = startingKernel(recipe, {recipe.resolve()});
        // After the three calls of the first checks, it leaves out a hundredth of the terms.
        code.insert(code.rfind("Problem p{};"),
                    "static int calls = 0; const int64_t fewer[] = {396};"
                    "if (++calls > 3) sizes = fewer;");
        VERIFY_CONTAINS(emulatedAnswer(recipe, code, {}), "wrong-in-timed-call");
    }

    void noTimedCallAllocates()
    {
        REQUIRE_EMULATION();
        const Recipe recipe =
            recipeFrom("sizes n=40\ninput x [n, n]\noutput softmax(matmul(x, x), dim=1)\n");
        std::string code = startingKernel(recipe, {recipe.resolve()});
        VERIFY_CONTAINS(code.c_str(), "cudaMalloc");
        // With this in front, an allocation after the first call ends the runner.
        code =
            "#include <cstdlib>\nstatic int calls = 0;\n"
            "#define cudaMalloc(...) (calls > 1 ? std::abort() : void(), cudaMalloc(__VA_ARGS__))\n"
            "#define cudaMallocAsync(...) (calls > 1 ? std::abort() : void(), "
            "cudaMallocAsync(__VA_ARGS__))\n" +
            code.replace(code.rfind("Problem p{};"), 0, "++calls;");
        QCOMPARE(emulatedAnswer(recipe, code, {}), "");
    }

    void namesOfARecipeCannotBreakTheCode()
    {
        REQUIRE_EMULATION();
        const Recipe recipe =
            recipeFrom("sizes int=4 out=3\ninput out [int, out]\noutput relu(out - 0.5)\n");
        QCOMPARE(emulatedAnswer(recipe, startingKernel(recipe, {recipe.resolve()}), {{{"int", 7}}}),
                 "");
    }

    void aKernelThatIsRightOnlyForPositiveInputsFails()
    {
        REQUIRE_EMULATION();
        const Recipe copy = recipeFrom("sizes n=40\ninput x [n]\noutput x * 1\n");
        const Recipe relu = recipeFrom("sizes n=40\ninput x [n]\noutput relu(x)\n");
        VERIFY_CONTAINS(emulatedAnswer(relu, startingKernel(copy, {copy.resolve()}), {}),
                        "wrong-for-both-signs");
    }

private:
    static bool takesAll() { return qEnvironmentVariableIsSet("KERNELSCOPE_TEST_ALL_STARTERS"); }

    /// Adds 1 to each size in turn, or else doubles it, where the recipe allows that. This also
    /// reaches the strides, paddings and groups, which shrinking leaves alone.
    static Sizes withEachSizeChanged(const Recipe &recipe, Sizes sizes)
    {
        const double limit = 16 * referenceCost(buildGraph(recipe, sizes)).work;
        for (const Size &size : recipe.sizes | std::views::reverse) {
            const std::int64_t own = sizes.at(size.names.front());
            for (const std::int64_t value : {own + 1, own * 2}) {
                Sizes tried = sizes;
                for (const std::string &name : size.names)
                    tried[name] = value;
                try {
                    if (referenceCost(buildGraph(recipe, tried)).work <= limit)
                        sizes = tried;
                    break;
                } catch (const RecipeError &) {
                    continue; // Not every size goes with the others.
                }
            }
        }
        return sizes;
    }

    /// Gives the runner's last message, unless that is a result which passed.
    static QString answerTo(const wire::Request &request)
    {
        const Output output = runProgram(programPath("kernelscope-runner"), {},
                                         QByteArray::fromStdString(wire::encode(request)));
        const QString last = output.out.trimmed().section('\n', -1);
        return last.contains(R"("type":"result")") && !last.contains(R"("passed":false)")
                   ? QString()
                   : last + output.errors;
    }

    static QString emulatedAnswer(const Recipe &recipe, const std::string &code,
                                  const std::vector<Sizes> &cases, int trials = 1)
    {
        const ScopedVariable toolkit("CUDA_HOME", emulatedToolkit());
        return answerTo({.recipe = recipe.text,
                         .cases = cases,
                         .type = recipe.type,
                         .schedule = Schedule::Fused,
                         .warmup = 0,
                         .trials = trials,
                         .tf32 = wire::Tf32::Off,
                         .kernel = {{"k.cu", code}}});
    }
};

ADD_SUITE(StartersTest, QCoreApplication)
#include "tst_starters.moc"
