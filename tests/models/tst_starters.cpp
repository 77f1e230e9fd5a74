// Starting files are right: each is made for a recipe's own sizes, and run at small ones on the
// stand-ins. KERNELSCOPE_TEST_ALL_STARTERS takes every bundled recipe, and also compiles each with
// nvcc.

#include "cuda/recipe/graph/build.h"
#include "cuda/recipe/graph/shrink.h"
#include "cuda/recipe/graph/slices.h"
#include "models/base/text.h"
#include "models/rerun/starter/starter.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"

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
        // The first recipe with each primitive, and with each type of tensor.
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
        // It follows its sizes, unless it says that it does not.
        std::string code = startingKernel(recipe, {recipe.resolve()});
        if (takesAll())
            QCOMPARE(answerTo({.command = wire::Command::Emit,
                               .architecture = "sm_90",
                               .kernel = {{"k.cu", code}}}),
                     "");
        if (code.find("only for the sizes of this workload") != std::string::npos) {
            qInfo("It is for its own sizes only.");
            code = startingKernel(recipe, {recipe.resolve(), small});
        }
        QCOMPARE(emulatedAnswer(recipe, code, {small}), "");
    }

    void oneFileServesCasesWithDifferentGraphs()
    {
        REQUIRE_EMULATION();
        const Recipe recipe = bundledRecipe("gpumode-fp8-mm");
        const std::vector<Sizes> cases = {{{"m", 2}, {"n", 128}, {"k", 128}},
                                          {{"m", 1}, {"n", 5}, {"k", 256}}};
        VERIFY_CONTAINS(startingKernel(recipe, cases).c_str(), "namespace form1");
        QCOMPARE(emulatedAnswer(recipe, startingKernel(recipe, cases), cases), "");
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
        VERIFY_CONTAINS(emulatedAnswer(recipe, code, {}), "timed-call-differs");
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

    /// The runner's last message, unless that is a result which passed.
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
