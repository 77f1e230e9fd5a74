// The real cuDNN judges our graphs. Given a description of a GPU, it plans without one.

#include "cuda/device/cudnn/convolution_plan.h"
#include "cuda/recipe/graph/build.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"

using namespace ks;
using namespace ks::device;
using namespace ks::test;

namespace {

void anyPlan(const DnnPlan &) {}

Step convolutionAt(const Sizes &sizes)
{
    return lower(buildGraph(bundledRecipe("conv-transposed-1d"), sizes), Schedule::Unfused)
        .steps[0];
}

} // namespace

class RealCudnnTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
#if CUDNN_VERSION >= 90800
        const QByteArray json = readFile(sourcePath("tests/cuda/h100-pcie-cudnn.json"));
        m_h100 = DnnDescriptor(CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR)
                     .setArray(CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION, CUDNN_TYPE_CHAR,
                               json.size(), json.data())
                     .finalize("the GPU");
#else
        QSKIP("Planning without a GPU needs cuDNN 9.8.");
#endif
    }

    void plansTheFullSizeWithAndWithoutTf32()
    {
        const DnnPlan tf32 = planConvolution(m_h100, convolutionAt({}), true, anyPlan);
        QVERIFY(tf32.tensorCores);
        QCOMPARE(tf32.passedOver, 0);
        QVERIFY(!planConvolution(m_h100, convolutionAt({}), false, anyPlan).tensorCores);
    }

    void fallsBackOnAnEngineWhoseWorkspaceFits()
    {
        const std::int64_t limit =
            planConvolution(m_h100, convolutionAt({}), true, anyPlan).workspaceBytes - 1;
        const DnnPlan frugal =
            planConvolution(m_h100, convolutionAt({}), true, [&](const DnnPlan &plan) {
                if (plan.workspaceBytes > limit)
                    throw RunnerError(wire::Status::ResourceExceeded, "other", "too large");
            });
        QVERIFY(frugal.workspaceBytes <= limit);
        QVERIFY(frugal.passedOver > 0);
    }

    void plansEveryBundledConvolutionAtFullSize()
    {
        int planned = 0;
        for (const Recipe &recipe : bundledRecipes())
            planned += planConvolutionsOf(buildGraph(recipe), recipe.name);
        QCOMPARE(planned, 101);
    }

    void plansTheFixturesInEachType()
    {
        int planned = 0;
        for (const Fixture &each : fixtures())
            planned +=
                planConvolutionsOf(buildGraph(each.recipe, each.sizes), each.name.toStdString());
        QCOMPARE(planned, 29);
    }

    void plansABiasAndAReluInTheSameKernel()
    {
        for (const char *output : {"conv2d(x, w, b)", "relu(conv2d(x, w, b, padding=1))"}) {
            const Recipe recipe = recipeFrom(
                std::string(
                    "input x [16, 64, 256, 256]\nparam w [128, 64, 3, 3]\nparam b [128]\noutput ") +
                output);
            const Program program = lower(buildGraph(recipe), Schedule::Fused);
            QCOMPARE(program.steps.size(), 1);
            QVERIFY2(planWithEpilogue(m_h100, program.steps[0], true, anyPlan), output);
        }
    }

    void rejectsATransposedWeight()
    {
        Step step = convolutionAt(fixture("conv-odd").sizes);
        std::swap(step.inputs[1].view.shape[0], step.inputs[1].view.shape[1]);
        QVERIFY_THROWS_EXCEPTION(RunnerError, planConvolution(m_h100, step, true, anyPlan));
    }

    void rejectsAWrongOutputLength()
    {
        Step step = convolutionAt({});
        step.outputs[0].view.shape[2] -= 1;
        QVERIFY_THROWS_EXCEPTION(RunnerError, planConvolution(m_h100, step, true, anyPlan));
    }

private:
    /// Depthwise ones too, though they have a kernel of ours. Gives how many were planned.
    int planConvolutionsOf(const Graph &graph, const std::string &name) const
    {
        int planned = 0;
        for (Step &step : lower(graph, Schedule::Unfused).steps) {
            const auto *convolution = graph.nodes[step.outputs[0].node].as<op::Convolution>();
            if (!convolution || step.label == "copy")
                continue;
            step.task = *convolution;
            try {
                planConvolution(m_h100, step, true, anyPlan);
                ++planned;
            } catch (const RunnerError &error) {
                qWarning("%s: %s", name.c_str(), error.what());
            }
        }
        return planned;
    }

    PlanTarget m_h100;
};

ADD_SUITE(RealCudnnTest, QCoreApplication)
#include "tst_real_cudnn.moc"
