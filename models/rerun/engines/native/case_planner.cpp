#include "models/rerun/engines/native/case_planner.h"

#include "cuda/recipe/graph/build.h"
#include "cuda/recipe/graph/shrink.h"
#include "cuda/recipe/graph/slices.h"
#include "cuda/wire/memory_plan.h"
#include "models/base/anonymous.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/manifest/writing.h"
#include "models/rerun/engines/native/duration.h"
#include "models/rerun/engines/native/work_of_graph.h"
#include "version.h"

namespace ks {
namespace {

using namespace std::chrono_literals;

// In the multiply-adds of referenceCost(): a few seconds on one core.
constexpr double cpuWorkForRerun = 6e9;
constexpr double cpuWorkForTrial = 3e8;
// The least that any CPU is taken to manage in a second, before its silence counts as a hang.
constexpr double slowestCpuWork = 1e8;

/// The workload's sizes with the user's in their place, and in that of sizes tied to them.
Sizes withChanges(const Recipe &recipe, Sizes sizes, const Sizes &changes, Sizes &fixed)
{
    const Sizes resolved = recipe.resolve(changes);
    for (const Size &size : recipe.sizes) {
        if (std::ranges::none_of(size.names,
                                 [&](const auto &name) { return changes.contains(name); }))
            continue;
        for (const std::string &name : size.names)
            fixed[name] = sizes[name] = resolved.at(name);
    }
    return sizes;
}

nlohmann::ordered_json listOfTexts(const QStringList &texts)
{
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (const QString &text : texts)
        list.push_back(text.toStdString());
    return list;
}

/// Plans the rerun of one recipe.
class NativePlanner {
public:
    NativePlanner(RerunPlan &plan, const Binding &binding, std::size_t caseCount,
                  const Hardware &hardware)
        : m_plan(plan), m_request(plan.request), m_binding(binding), m_recipe(binding.recipe),
          m_reported(binding.cases[plan.caseNumber]), m_caseCount(caseCount), m_hardware(hardware)
    {
    }

    /// Throws RecipeError.
    void plan(std::optional<double> reportedNs, const RerunOptions &options)
    {
        m_card = m_hardware.device.value_or(wire::Device()).card();
        if (!options.architecture.empty())
            m_card = wire::Device{.architecture = options.architecture, .hasScaledProducts = true}
                         .card();
        m_request.recipe = m_recipe.text;
        m_request.type = m_recipe.type;
        m_request.scalars = m_recipe.scalars;
        m_request.dumpFolder = options.dumpFolder.toStdString();
        m_request.sizes = chooseSizes(options);
        m_graph = buildGraph(m_recipe, m_request.sizes);
        addCosts();
        m_plan.atTodaysSize = m_binding.atTodaysSize;
        m_plan.duration =
            estimateDuration(m_request, m_graph, m_program, buildGraph(m_recipe, m_reported),
                             reportedNs, m_hardware.name());
        if (m_plan.memory.ownAttention) {
            m_plan.duration = durationWithOwnAttention(m_request, m_program, m_hardware.name());
            // Even a single call can take minutes.
            const double seconds =
                m_plan.duration->ns / 1e9 / (m_request.warmup + m_request.trials);
            m_plan.silenceLimit +=
                std::chrono::seconds(static_cast<int>(std::min(20 * seconds, 1e6)));
        }
        for (const auto &[name, value] : m_request.sizes) {
            if (value != m_reported.at(name))
                m_plan.changedSizes[name] = value;
        }
        for (const Node &node : m_graph.nodes) {
            if (node.as<op::Source>())
                m_plan.shapes[node.label] = node.shape;
        }
        if (!m_binding.isUsers)
            m_plan.work = workOf(m_graph, m_binding.allowedArithmetic);
        addTraits();
        addIdentity();
        describe();
        addDetails();
    }

private:
    wire::Memory memoryFor(const Program &program, const Sizes &sizes) const
    {
        wire::Memory memory = planMemory(program, m_request, m_hardware.device);
        if (const auto known = m_hardware.cudnn.find(sizes); known != m_hardware.cudnn.end()) {
            memory.convolutionBytes = known->second.convolutionBytes.value_or(0);
            memory.ownAttention = known->second.ownAttention;
        }
        return memory;
    }

    /// On the CPU, sizes shrink until the whole rerun takes seconds, unless the options set some.
    /// A workspace that is not known yet counts as none. The job then asks for it, and plans again.
    Sizes chooseSizes(const RerunOptions &options) const
    {
        Sizes fixed;
        Sizes sizes = withChanges(m_recipe, m_reported, options.sizes, fixed);
        if (!options.fit && !(m_plan.onCpu() && options.sizes.empty()))
            return sizes;
        const auto fits = [&](const Sizes &tried) {
            const Graph graph = buildGraph(m_recipe, tried);
            if (m_plan.onCpu()) {
                const double runs =
                    (2.0 + m_request.warmup + m_request.trials) * static_cast<double>(m_caseCount);
                return referenceCost(graph).work <=
                       std::min(cpuWorkForTrial, cpuWorkForRerun / runs);
            }
            const wire::Memory memory = memoryFor(lower(graph, m_request.schedule, m_card), tried);
            return !m_plan.freeBytes || memory.neededBytes() <= *m_plan.freeBytes / 10 * 9;
        };
        return shrinkSizes(m_recipe, sizes, ShrinkOrder::BatchFirst, fits, fixed);
    }

    void addCosts()
    {
        m_plan.silenceLimit = 120s;
        if (m_plan.onCpu()) {
            const ReferenceCost cost = referenceCost(m_graph);
            m_plan.memory = {.tensorBytes = cost.bytes};
            m_plan.silenceLimit +=
                std::chrono::seconds(static_cast<int>(std::min(cost.work / slowestCpuWork, 1e6)));
            return;
        }
        m_program = lower(m_graph, m_request.schedule, m_card);
        m_plan.memory = memoryFor(m_program, m_request.sizes);
    }

    void addTraits()
    {
        QStringList unlike;
        for (const Step &step : m_program.steps) {
            // A fused program numbers its nodes differently, and is never like eager anyway.
            if (m_request.schedule == Schedule::Unfused) {
                const Node &node = m_graph.nodes[step.outputs[0].node];
                unlike << toQString(step.as<Depthwise>() ? node.label : node.unlikeEager);
            }
        }
        unlike.removeAll(QString());
        unlike.removeDuplicates();
        const bool hasProduct = std::ranges::any_of(m_graph.nodes, [](const Node &node) {
            return node.as<op::Matmul>() && node.as<op::Matmul>()->narrow.empty() &&
                   node.type == DataType::Fp32;
        });
        const bool callsCudnn =
            m_program.has<op::Convolution>() && m_graph.has<op::Convolution>(DataType::Fp32);
        m_plan.traits = {.usersRecipe = m_binding.isUsers,
                         .changesPrecision = (m_request.tf32 == wire::Tf32::On && hasProduct) ||
                                             ((m_request.tf32 == wire::Tf32::Off) !=
                                                  (m_plan.reported.tf32 == wire::Tf32::Off) &&
                                              callsCudnn),
                         .hasOwnKernels = m_program.hasOwnKernels(),
                         .hasFp32Product = hasProduct,
                         .emulated = m_program.emulates(),
                         .unlikeEager = unlike.join(", ")};
    }

    void addIdentity()
    {
        using nlohmann::json;
        m_plan.subject = toQString(m_recipe.name);
        m_plan.protocolPrefix = "kernelscope_";
        m_plan.check = {
            "KernelScope CPU reference", "relative_error",
            Text::tr("The result differs from the CPU reference, so it was not timed.")};
        const bool onCpu = m_plan.onCpu();
        const QString name = withoutIdentity(m_plan.subject);
        const std::string variant = onCpu ? "reference" : wire::toWord(m_request.schedule);
        const QString title =
            onCpu ? "KernelScope CPU reference" : "KernelScope " + toQString(variant);
        m_plan.timed = {
            m_request.schedule == Schedule::Unfused ? Method::Kind::Unfused : Method::Kind::Fused,
            m_binding.isUsers ? usersProject : "KernelScope",
            makeManifest(
                Kind::Implementation, title + '-' + name, title,
                {{"projectRevision", {{"version", version}}},
                 {"callable",
                  {{"language", onCpu ? "cpp" : "cuda"},
                   {"symbol", name.left(200).toStdString()},
                   {"interface", "kernelscope_" + variant}}},
                 {"support",
                  {{"hardwareArchitectures", json::array()}, {"dtypes", {nameOf(m_recipe.type)}}}},
                 {"source", {{"contentDigest", Digest::of({m_recipe.text}).toString()}}},
                 {"licensing",
                  {{"declared", m_binding.isUsers ? "NOASSERTION" : "GPL-3.0-only"}}}})};
    }

    QStringList assumptions() const
    {
        QStringList all = m_binding.assumptions;
        for (const std::string &assumption : m_graph.assumptions)
            all << toQString(assumption);
        return all;
    }

    QStringList stepLabels() const
    {
        QStringList labels;
        for (const Step &step : m_program.steps)
            labels << toQString(step.label);
        return labels;
    }

    void describe()
    {
        const bool onCpu = m_plan.onCpu();
        Section &section = m_plan.description;
        QStringList recipe = {m_plan.subject, nameOf(mainType()),
                              onCpu ? Text::tr("CPU reference")
                                    : toQString(wire::toWord(m_request.schedule))};
        if (m_binding.isUsers)
            recipe << Text::tr("from %1").arg(toQString(m_recipe.file));
        section.add(Text::tr("recipe"), recipe.join(", "));
        section.add(Text::tr("assumed"), assumptions().join("; "));
        section.add(Text::tr("not your recipe"), m_binding.passedOver);
        if (m_program.emulates()) {
            section.add(Text::tr("emulated"),
                        m_card.architecture > 0
                            ? Text::tr("cuBLASLt has no mode for this product on this GPU, so it "
                                       "is widened to 16 bits and gets no verdict")
                            : Text::tr("the product is widened to 16 bits, unless the GPU turns "
                                       "out to have a mode for it"));
        }
        section.add(Text::tr("attention"), describeAttention());
        if (std::ranges::any_of(m_program.steps, &Step::isProduct))
            section.add("cuBLAS", m_request.pytorch.empty()
                                      ? Text::tr("with the workspaces of the newest PyTorch")
                                      : Text::tr("with the workspaces of PyTorch %1")
                                            .arg(toQString(m_request.pytorch)));
        const QString least = formatBytes(m_graph.minimumBytes());
        const QString moved = onCpu ? Text::tr("at least %1 moved").arg(least)
                                    : Text::tr("%1 moved, where the least is %2")
                                          .arg(formatBytes(m_program.bytesMoved()), least);
        section.add(Text::tr("work"),
                    m_graph.flops() > 0 ? moved + "; " + formatFlops(m_graph.flops()) : moved);
        QStringList operators = stepLabels();
        for (const Node &node : m_graph.nodes) {
            if (onCpu && node.stored)
                operators << toQString(node.label);
        }
        section.add(Text::tr("operators"), operators.join(", ").replace('+', " + "));
        QStringList shapes;
        for (const NodeId output : m_graph.outputs())
            shapes << toQString(toString(m_graph.nodes[output].shape));
        section.add(Text::tr("output"), shapes.join(", "));
        m_plan.cpuAdvice =
            Text::tr("The CPU reference can run at a size that takes seconds. That shows the "
                     "workload at work, and is not comparable with the report.");
    }

    QString describeAttention() const
    {
        if (!m_program.has<op::SequenceAttention>())
            return {};
        if (m_plan.memory.ownAttention)
            return Text::tr("a plain kernel of ours, as cuDNN has no plan for this here; it is far "
                            "slower than a tuned one");
        return m_plan.memory.convolutionBytes
                   ? Text::tr("cuDNN's")
                   : Text::tr(
                         "cuDNN's where it has a plan, which takes 9.10.2 on sm_90 and sm_100, "
                         "and 9.18.1 on other GPUs; otherwise a far slower kernel of ours");
    }

    /// A recipe for narrow values names their type itself, and leaves its own at fp32.
    DataType mainType() const
    {
        const DataType first = m_graph.nodes.front().type;
        return isMinifloat(first) || first == DataType::Uint8 ? first : m_recipe.type;
    }

    void addDetails()
    {
        m_plan.details = {{"recipe", m_recipe.name},
                          {"dtype", nameOf(mainType())},
                          {"schedule", wire::toWord(m_request.schedule)},
                          {"outputShape", m_graph.outputShape()},
                          {"flops", m_graph.flops()},
                          {"minimumBytes", m_graph.minimumBytes()},
                          {"steps", listOfTexts(stepLabels())},
                          {"emulated", m_program.emulates()},
                          {"assumptions", listOfTexts(assumptions())}};
        if (!m_plan.onCpu())
            m_plan.details["movedBytes"] = m_program.bytesMoved();
        if (m_program.has<op::SequenceAttention>() && m_plan.memory.convolutionBytes)
            m_plan.details["attention"] = m_plan.memory.ownAttention ? "own" : "cudnn";
    }

    RerunPlan &m_plan;
    wire::Request &m_request;
    const Binding &m_binding;
    const Recipe &m_recipe;
    const Sizes &m_reported;
    std::size_t m_caseCount;
    const Hardware &m_hardware;
    Card m_card;
    Graph m_graph;
    Program m_program; ///< Empty for the CPU.
};

} // namespace

void planCase(RerunPlan &plan, const Binding &binding, std::optional<double> reportedNs,
              std::size_t caseCount, const RerunOptions &options, const Hardware &hardware)
{
    NativePlanner(plan, binding, caseCount, hardware).plan(reportedNs, options);
}

} // namespace ks
