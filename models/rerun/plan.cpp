#include "models/rerun/plan.h"

#include "cuda/recipe/build.h"
#include "cuda/recipe/region.h"
#include "cuda/recipe/shrink.h"
#include "models/import/kernelbench_hosts.h"
#include "models/manifest/json_value.h"
#include "models/rerun/recipe_book.h"
#include "models/text.h"

#include <algorithm>

namespace ks {
namespace {

using namespace std::chrono_literals;

// In the multiply-adds of referenceCost(): a few seconds on one core.
constexpr double cpuWorkForRerun = 6e9;
constexpr double cpuWorkForTrial = 3e8;
// The least that any CPU is taken to manage in a second, before its silence counts as a hang.
constexpr double slowestCpuWork = 1e8;

std::optional<int> countIn(std::optional<std::int64_t> value, int least)
{
    return value >= least && value <= wire::maxTrials
               ? std::optional(static_cast<int>(value.value_or(0)))
               : std::nullopt;
}

template <typename Kind> bool uses(const Graph &graph)
{
    return std::ranges::any_of(graph.nodes,
                               [](const Node &node) { return node.as<Kind>() != nullptr; });
}

/// The workload's sizes with the user's in their place, and in that of sizes tied to them.
Sizes withChanges(const Binding &binding, const Sizes &changes, Sizes &fixed)
{
    const Sizes resolved = binding.recipe->resolve(changes);
    Sizes sizes = binding.sizes;
    for (const Size &size : binding.recipe->sizes) {
        if (std::ranges::none_of(size.names,
                                 [&](const auto &name) { return changes.contains(name); }))
            continue;
        for (const std::string &name : size.names)
            fixed[name] = sizes[name] = resolved.at(name);
    }
    return sizes;
}

Sizes chooseSizes(const Binding &binding, const RerunOptions &options, const RerunPlan &plan,
                  std::optional<std::int64_t> freeBytes)
{
    Sizes fixed;
    Sizes sizes = withChanges(binding, options.sizes, fixed);
    if (!options.fit && !(plan.onCpu() && options.sizes.empty()))
        return sizes;
    const auto fits = [&](const Graph &graph) {
        if (plan.onCpu()) {
            const double runs = 2.0 + plan.request.warmup + plan.request.trials;
            return referenceCost(graph).work <= std::min(cpuWorkForTrial, cpuWorkForRerun / runs);
        }
        // cuDNN's fastest engines want a second copy of their tensors, in another layout.
        const std::int64_t copies = uses<op::ConvTranspose1d>(graph) ? 2 : 1;
        return !freeBytes ||
               copies * lower(graph, plan.request.schedule).peakBytes() <= *freeBytes / 10 * 9;
    };
    return shrink(*binding.recipe, sizes, ShrinkOrder::BatchFirst, fits, fixed);
}

void addCosts(RerunPlan &plan)
{
    plan.silenceLimit = 120s;
    if (plan.onCpu()) {
        const ReferenceCost cost = referenceCost(plan.graph);
        plan.peakBytes = cost.bytes;
        plan.silenceLimit +=
            std::chrono::seconds(static_cast<int>(std::min(cost.work / slowestCpuWork, 1e6)));
        return;
    }
    const Program program = lower(plan.graph, plan.request.schedule);
    plan.peakBytes = program.peakBytes();
    for (const Step &step : program.steps)
        plan.steps << toQString(step.label);
}

} // namespace

ReportedMethod ReportedMethod::of(const Run &run)
{
    const TextStore &manifests = run.catalog().manifests;
    JsonParser parser;
    ReportedMethod method;
    const std::string interface =
        parser.parse(manifests.read(run.implementation().manifest))["spec"]["callable"]["interface"]
            .string();
    if (interface == "torch_eager")
        method.schedule = Schedule::Unfused;
    else if (interface.starts_with("torch_compile"))
        method.schedule = Schedule::Fused;

    method.trials = countIn(run.catalog().runs.samples[run.row()], 1);
    method.warmup =
        countIn(parser
                    .parse(manifests.read(
                        run.protocol().manifest))["spec"]["measurement"]["warmupIterations"]
                    .integer(),
                0);
    if (const kernelbench::Host *host = kernelbench::hostOf(run.externalId().toStdString())) {
        method.cache = host->flushedCache ? wire::Cache::Cold : wire::Cache::Warm;
        method.cacheIsAssumed = host->flushedCache;
    }
    return method;
}

QString RerunPlan::describeChangedSizes() const
{
    QStringList parts;
    for (const auto &[name, value] : changedSizes)
        parts << toQString(name) + '=' + QString::number(value);
    return parts.join(' ');
}

RerunPlan planRerun(const Run &run, const RerunOptions &options,
                    std::optional<std::int64_t> freeBytes)
{
    const Binding binding = bindRecipe(run.catalog(), run.workload());
    if (!binding.recipe)
        throw PlanError{whyNoRecipe(run)};

    RerunPlan plan;
    plan.recipe = binding.recipe;
    plan.reported = ReportedMethod::of(run);
    wire::Request &request = plan.request;
    request.device = options.device;
    request.recipe = binding.recipe->text;
    request.schedule =
        options.schedule.value_or(plan.reported.schedule.value_or(Schedule::Unfused));
    request.trials = options.trials.value_or(plan.reported.trials.value_or(request.trials));
    request.warmup = options.warmup.value_or(plan.reported.warmup.value_or(request.warmup));
    request.cache = options.cache.value_or(plan.reported.cache.value_or(request.cache));
    request.tf32 = options.tf32;
    request.dumpFolder = options.dumpFolder.toStdString();
    try {
        request.sizes = chooseSizes(binding, options, plan, freeBytes);
        plan.graph = buildGraph(*binding.recipe, request.sizes);
    } catch (const RecipeError &error) {
        throw PlanError{Text::tr("These sizes are impossible: %1.").arg(error.what())};
    }
    for (const auto &[name, value] : request.sizes) {
        if (value != binding.sizes.at(name))
            plan.changedSizes[name] = value;
    }
    plan.changesPrecision =
        (options.tf32 == wire::Tf32::On && uses<op::Matmul>(plan.graph)) ||
        (options.tf32 == wire::Tf32::Off && uses<op::ConvTranspose1d>(plan.graph));
    addCosts(plan);
    plan.silenceLimit = options.silenceLimit.value_or(plan.silenceLimit);
    return plan;
}

} // namespace ks
