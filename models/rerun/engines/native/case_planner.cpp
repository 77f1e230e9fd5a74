#include "models/rerun/engines/native/case_planner.h"

#include "cuda/recipe/graph/build.h"
#include "cuda/recipe/graph/shrink.h"
#include "cuda/recipe/graph/slices.h"
#include "cuda/wire/memory_plan.h"
#include "models/base/anonymous.h"
#include "models/base/format.h"
#include "models/manifest/writing.h"
#include "version.h"

namespace ks {
namespace {

using namespace std::chrono_literals;

// These count the multiply-adds of referenceCost(), and allow a few seconds on one core.
constexpr double cpuWorkForRerun = 6e9;
constexpr double cpuWorkForTrial = 3e8;
// Any CPU is taken to manage this much in a second. A longer silence counts as a hang.
constexpr double slowestCpuWork = 1e8;

/// Puts the user's sizes in place of the workload's, and of any that are tied to them.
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

/// Plans one case of a recipe.
class CasePlanner {
public:
    CasePlanner(RerunPlan &plan, CasePlan &planned, const Binding &binding, const PlanInput &input)
        : m_plan(plan), m_case(planned), m_request(plan.request), m_binding(binding),
          m_recipe(binding.recipe), m_stated(binding.cases[planned.number]), m_input(input),
          m_card(plan.device.value_or(wire::Device()).card())
    {
        if (const std::string &architecture = input.options.architecture; !architecture.empty())
            m_card = wire::Device{.architecture = architecture, .hasScaledProducts = true}.card();
    }

    void planCase()
    {
        m_case.sizes = chooseSizes(m_input.options);
        m_graph = buildGraph(m_recipe, m_case.sizes);
        addCosts();
        for (const auto &[name, value] : m_case.sizes) {
            if (value != m_stated.at(name))
                m_case.changedSizes[name] = value;
        }
        for (const Node &node : m_graph.nodes) {
            if (node.as<op::Source>())
                m_case.shapes[node.label] = node.shape;
        }
        if (!m_binding.isUsers || m_input.task.ownProblem())
            m_case.work = workOf(m_graph, m_binding.allowedArithmetic);
        if (m_input.task.ownProblem())
            m_case.survey = surveyOf(m_graph);
        m_plan.traits.emulated |= m_program.emulates();
        describeCase();
    }

    /// Fills in what the plan's cases share, from this one.
    void planShared()
    {
        addTraits();
        addIdentity();
        describeShared();
    }

private:
    wire::Memory memoryFor(const Program &program, const Sizes &sizes) const
    {
        wire::Memory memory = planMemory(program, m_request, m_plan.device);
        if (const auto known = m_input.answers.find(sizes); known != m_input.answers.end()) {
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
        Sizes sizes = withChanges(m_recipe, m_stated, options.sizes, fixed);
        if (!options.fit && !(m_plan.onCpu() && options.sizes.empty()))
            return sizes;
        const auto fits = [&](const Sizes &tried) {
            const Graph graph = buildGraph(m_recipe, tried);
            if (m_plan.onCpu()) {
                const double runs = (2.0 + m_request.warmup + m_request.trials) *
                                    static_cast<double>(m_plan.cases.size());
                return referenceCost(graph).work <=
                       std::min(cpuWorkForTrial, cpuWorkForRerun / runs);
            }
            const wire::Memory memory = memoryFor(lower(graph, m_request.schedule, m_card), tried);
            const std::optional<std::int64_t> free = m_plan.freeBytes();
            return !free || memory.neededBytes() <= *free / 10 * 9;
        };
        return shrinkSizes(m_recipe, sizes, ShrinkOrder::BatchFirst, fits, fixed);
    }

    void addCosts()
    {
        double slowestSeconds = 0;
        if (m_plan.onCpu()) {
            const ReferenceCost cost = referenceCost(m_graph);
            m_memory = {.tensorBytes = cost.bytes};
            slowestSeconds = cost.work / slowestCpuWork;
        } else {
            m_program = lower(m_graph, m_request.schedule, m_card);
            m_memory = memoryFor(m_program, m_case.sizes);
        }
        m_case.memory = m_memory;
        const QString gpu = toQString(m_plan.device.value_or(wire::Device()).name);
        if (m_memory.ownAttention) {
            // Even a single call can take minutes.
            m_case.duration = durationWithOwnAttention(m_request, m_program, gpu);
            slowestSeconds = 20 * m_case.duration->ns / 1e9 / (m_request.warmup + m_request.trials);
        } else {
            const bool isTheFigure =
                !m_binding.atTodaysSize && m_binding.scoredCases() == std::vector{m_case.number};
            m_case.duration =
                estimateDuration(m_request, m_graph, m_program, buildGraph(m_recipe, m_stated),
                                 isTheFigure ? m_input.task.reportedNs() : std::nullopt, gpu);
        }
        const std::chrono::seconds slowest(static_cast<int>(std::min(slowestSeconds, 1e6)));
        m_plan.silenceLimit = std::max(m_plan.silenceLimit, 120s + slowest);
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
                                                  (m_input.harness.tf32 == wire::Tf32::Off) &&
                                              callsCudnn),
                         .hasOwnKernels = m_program.hasOwnKernels(),
                         .hasFp32Product = hasProduct,
                         .emulated = m_plan.traits.emulated,
                         .unlikeEager = unlike.join(", ")};
    }

    void addIdentity()
    {
        using nlohmann::json;
        m_plan.subject = toQString(m_recipe.name);
        m_plan.check = {"KernelScope CPU reference", "relative_error"};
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

    void describeCase()
    {
        m_case.assumptions = m_binding.assumptions;
        for (const std::string &assumption : m_graph.assumptions)
            m_case.assumptions.emplace_back(toQString(assumption));
        const QString least = formatBytes(m_graph.minimumBytes());
        Fact work(Fact::Sentences,
                  m_plan.onCpu() ? Fact(Fact::LeastMoved, least)
                                 : Fact(Fact::Moved, formatBytes(m_program.bytesMoved()), least));
        if (m_graph.flops() > 0)
            work.arguments.emplace_back("· " + formatFlops(m_graph.flops()));
        QStringList shapes;
        for (const NodeId output : m_graph.outputs())
            shapes << toQString(toString(m_graph.nodes[output].shape));
        m_case.entries = {{Fact::WorkLabel, work}, {Fact::OutputLabel, shapes.join(", ")}};
        m_case.details = {{"outputShape", m_graph.outputShape()},
                          {"flops", m_graph.flops()},
                          {"minimumBytes", m_graph.minimumBytes()},
                          {"steps", nlohmann::json::array()}};
        for (const Step &step : m_program.steps)
            m_case.details["steps"].push_back(step.label);
        if (!m_plan.onCpu())
            m_case.details["movedBytes"] = m_program.bytesMoved();
        if (m_program.has<op::SequenceAttention>() && m_memory.convolutionBytes)
            m_plan.details["attention"] = m_case.details["attention"] =
                m_memory.ownAttention ? "own" : "cudnn";
    }

    void describeShared()
    {
        const std::string &schedule = wire::toWord(m_request.schedule);
        m_plan.details.update({{"recipe", m_recipe.name},
                               {"dtype", nameOf(mainType())},
                               {"schedule", schedule},
                               {"assumptions", nlohmann::json::array()}});
        Fact recipe(Fact::List, m_recipe.name, nameOf(mainType()),
                    m_plan.onCpu() ? Fact(Fact::CpuReference) : toQString(schedule));
        if (m_binding.isUsers)
            recipe.arguments.emplace_back(Fact::FromFile, m_recipe.file);
        std::vector<PlanEntry> &entries = m_plan.entries;
        entries = {{Fact::RecipeLabel, recipe}, {Fact::NotYourRecipeLabel, m_binding.passedOver}};
        if (m_plan.traits.emulated)
            entries.push_back({Fact::EmulatedLabel,
                               m_card.architecture > 0 ? Fact::EmulatedHere : Fact::MayBeEmulated});
        if (m_program.has<op::SequenceAttention>()) {
            const Fact::Code library =
                m_memory.convolutionBytes ? Fact::CudnnAttention : Fact::EitherAttention;
            entries.push_back(
                {Fact::AttentionLabel, m_memory.ownAttention ? Fact::OwnAttention : library});
        }
        if (std::ranges::any_of(m_program.steps, &Step::isProduct))
            entries.push_back(
                {QString("cuBLAS"),
                 {m_request.pytorch.empty() ? Fact::NewestWorkspaces : Fact::WorkspacesOf,
                  m_request.pytorch}});
        QStringList operators;
        for (const Step &step : m_program.steps)
            operators << toQString(step.label);
        for (const Node &node : m_graph.nodes) {
            if (m_plan.onCpu() && node.stored)
                operators << toQString(node.label);
        }
        entries.push_back({Fact::OperatorsLabel, operators.join(", ").replace('+', " + ")});
    }

    /// A recipe for narrow values names their type itself, and leaves its own at fp32.
    DataType mainType() const
    {
        const DataType first = m_graph.nodes.front().type;
        return isMinifloat(first) || first == DataType::Uint8 ? first : m_recipe.type;
    }

    RerunPlan &m_plan;
    CasePlan &m_case;
    const wire::Request &m_request;
    const Binding &m_binding;
    const Recipe &m_recipe;
    const Sizes &m_stated;
    const PlanInput &m_input;
    Card m_card;
    Graph m_graph;
    Program m_program; ///< It stays empty for the CPU.
    wire::Memory m_memory;
};

} // namespace

void planCases(RerunPlan &plan, const Binding &binding, const PlanInput &input)
{
    plan.request.recipe = binding.recipe.text;
    plan.request.type = binding.recipe.type;
    plan.request.scalars = binding.recipe.scalars;
    plan.request.dumpFolder = input.options.dumpFolder.toStdString();
    plan.atTodaysSize = binding.atTodaysSize;
    for (CasePlan &each : plan.cases) {
        CasePlanner planner(plan, each, binding, input);
        planner.planCase();
        if (&each == &plan.cases.back())
            planner.planShared();
    }
}

} // namespace ks
