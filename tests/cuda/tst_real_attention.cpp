// The real cuDNN plans our attention graphs, with a driver that does nothing.

#include "cuda/device/cudnn/attention_plan.h"
#include "cuda/recipe/graph/build.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"

#include <nlohmann/json.hpp>
#include <set>

using namespace ks;
using namespace ks::device;
using namespace ks::test;

class RealAttentionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        const QByteArray json = readFile(sourcePath("tests/cuda/h100-pcie-cudnn.json"));
        m_h100 = DnnDescriptor(CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR)
                     .setArray(CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION, CUDNN_TYPE_CHAR,
                               json.size(), json.data())
                     .finalize("the GPU");
    }

    void plansEachRecipeAtFullSize()
    {
        QStringList ours;
        int planned = 0;
        for (const Recipe &recipe : bundledRecipes()) {
            const Graph graph = buildGraph(recipe);
            if (!graph.has<op::SequenceAttention>())
                continue;
            const Step step = lower(graph, Schedule::Fused).steps.back();
            if (!suitsCudnn(step, {90}))
                ours << recipe.name.c_str();
            else
                planned += plans(step) ? 1 : 0;
        }
        QCOMPARE(planned, 7);
        // Their keys lie in two caches.
        QCOMPARE(ours, (QStringList{"mla-paged-decode", "mla-paged-prefill"}));
    }

    /// KERNELSCOPE_PLANS names what `kernelscope rerun --dry-run --format json` has printed.
    /// Planning the whole catalog takes minutes.
    void plansEachWorkloadOfAFile()
    {
        if (!qEnvironmentVariableIsSet("KERNELSCOPE_PLANS"))
            QSKIP("KERNELSCOPE_PLANS names no file.");
        std::set<std::pair<std::string, Sizes>> workloads;
        for (const nlohmann::json &plan : nlohmann::json::parse(
                 readFile(qEnvironmentVariable("KERNELSCOPE_PLANS")).toStdString())) {
            if (plan["recipe"].is_string())
                workloads.emplace(plan["recipe"], plan["sizes"]);
        }
        int planned = 0;
        for (const auto &[name, sizes] : workloads) {
            const Step step =
                lower(buildGraph(bundledRecipe(name), sizes), Schedule::Fused).steps.back();
            if (!step.as<op::SequenceAttention>() || !suitsCudnn(step, {90}))
                continue;
            QVERIFY2(plans(step), (name + nlohmann::json(sizes).dump()).c_str());
            ++planned;
        }
        qInfo("%d workloads were planned.", planned);
        QVERIFY(planned > 0);
    }

    void rejectsHeadsThatDoNotDivide()
    {
        Step step =
            lower(buildGraph(bundledRecipe("grouped-query-ragged-prefill")), Schedule::Fused)
                .steps.back();
        std::get<op::SequenceAttention>(step.task).keyHeads = 7;
        QVERIFY(!plans(step));
    }

private:
    bool plans(const Step &step) const
    {
        try {
            // No workspace may come near the size of the scores.
            const std::optional<DnnPlan> plan = planAttention(m_h100, step, [](const DnnPlan &) {});
            return plan && plan->workspaceBytes < 256 << 20;
        } catch (const RunnerError &) {
            return false;
        }
    }

    PlanTarget m_h100;
};

ADD_SUITE(RealAttentionTest, QCoreApplication)
#include "tst_real_attention.moc"
