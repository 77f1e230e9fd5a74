// The real cuDNN judges our graphs. Given a description of a GPU, it plans without one.

#include "cuda/device/convolution_plan.h"
#include "cuda/recipe/build.h"
#include "tests/support/files.h"
#include "tests/support/workloads.h"

using namespace ks;
using namespace ks::device;
using namespace ks::test;

namespace {

void anyPlan(const ConvolutionPlan &) {}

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
        const ConvolutionPlan tf32 = planConvolution(m_h100, convolutionAt({}), true, anyPlan);
        QVERIFY(tf32.tensorCores);
        QCOMPARE(tf32.passedOver, 0);
        QVERIFY(!planConvolution(m_h100, convolutionAt({}), false, anyPlan).tensorCores);
    }

    void fallsBackOnAnEngineWhoseWorkspaceFits()
    {
        const std::int64_t limit =
            planConvolution(m_h100, convolutionAt({}), true, anyPlan).workspaceBytes - 1;
        const ConvolutionPlan frugal =
            planConvolution(m_h100, convolutionAt({}), true, [&](const ConvolutionPlan &plan) {
                if (plan.workspaceBytes > limit)
                    throw RunError(wire::Status::ResourceExceeded, "too large");
            });
        QVERIFY(frugal.workspaceBytes <= limit);
        QVERIFY(frugal.passedOver > 0);
    }

    void plansTheFixturesSizes()
    {
        for (const char *name : {"conv-even", "conv-odd"}) {
            QVERIFY_THROWS_NO_EXCEPTION(
                planConvolution(m_h100, convolutionAt(fixture(name).sizes), true, anyPlan));
        }
    }

    void rejectsATransposedWeight()
    {
        Step step = convolutionAt(fixture("conv-odd").sizes);
        std::swap(step.inputs[1].shape[0], step.inputs[1].shape[1]);
        QVERIFY_THROWS_EXCEPTION(RunError, planConvolution(m_h100, step, true, anyPlan));
    }

    void rejectsAWrongOutputLength()
    {
        Step step = convolutionAt({});
        step.output.shape[2] -= 1;
        QVERIFY_THROWS_EXCEPTION(RunError, planConvolution(m_h100, step, true, anyPlan));
    }

private:
    PlanTarget m_h100;
};

QTEST_GUILESS_MAIN(RealCudnnTest)
#include "tst_real_cudnn.moc"
