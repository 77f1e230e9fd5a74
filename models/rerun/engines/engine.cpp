#include "models/rerun/engines/engine.h"

#include "cuda/wire/memory_plan.h"
#include "cuda/wire/stopping.h"
#include "models/analysis/floors/datasheets.h"

namespace ks {

// This is the table of engines. Each function is defined in its engine's folder.
const Engine &nativeEngine();
const Engine &torchEngine();

std::span<const Engine *const> allEngines()
{
    static const std::array all = {&nativeEngine(), &torchEngine()};
    return all;
}

QStringList engineNames()
{
    QStringList names;
    for (const Engine *engine : allEngines())
        names << engine->name();
    return names;
}

Expected<const Engine *> chooseEngine(const RerunOptions &options,
                                      const std::optional<RerunTask> &task)
{
    const std::optional<Run> report = task ? task->report() : std::nullopt;
    const std::optional<Method> earlier = report ? Method::of(*report) : std::nullopt;
    Fact refusals = Fact::Sentences;
    const Engine *best = nullptr;
    int bestMerit = -1;
    for (std::size_t i = 0; i < allEngines().size(); ++i) {
        const Engine *engine = allEngines()[i];
        if (options.engine.value_or(engine->name()) != engine->name())
            continue;
        // An engine that can run the task goes first, and of those the one that made its report.
        // If none can, the first one's complete() says why.
        const OwnProblem *own = task ? task->ownProblem() : nullptr;
        const bool knowsIt =
            own ? engine->suits(*own, options) : task && (task->engineBits() >> i & 1U) != 0;
        const bool madeIt = earlier && !options.candidate && engine->makes(earlier->kind);
        const int merit = knowsIt ? (madeIt ? 2 : 1) : 0;
        if (const std::optional<Fact> refusal = engine->refusal(options)) {
            refusals.arguments.push_back(*refusal);
        } else if (merit > bestMerit) {
            best = engine;
            bestMerit = merit;
        }
    }
    if (!best)
        return refusals.arguments.empty() ? Fact::NoSuchEngine : refusals;
    return best;
}

static wire::Request requestFor(const RerunOptions &options, const TaskHarness &harness)
{
    wire::Request request{.device = options.device};
    // Whatever is not PyTorch eager was written to be fast.
    request.schedule = options.schedule.value_or(harness.schedule.value_or(Schedule::Fused));
    request.trials = options.trials.value_or(harness.trials.value_or(request.trials));
    if (!options.trials && !harness.trials) {
        request.budget = static_cast<int>(options.budget.count());
        request.margin = options.margin;
    }
    request.warmup = options.warmup.value_or(harness.warmup.value_or(request.warmup));
    request.cache = options.cache.value_or(harness.cache.value_or(request.cache));
    request.flushBytes = harness.flushBytes;
    request.tf32 = options.tf32 == wire::Tf32::Default ? harness.tf32 : options.tf32;
    request.timer = options.device == "cpu"
                        ? wire::Timer::Wall
                        : options.timer.value_or(harness.timer.value_or(request.timer));
    if (request.timer == wire::Timer::Events) {
        request.callsPerSample = harness.callsPerSample;
        request.queuedBytes = request.cache == wire::Cache::Cold ? harness.queuedBytes : 0;
    }
    request.pytorch = harness.pytorch;
    request.breakdown = options.breakdown;
    return request;
}

Expected<RerunPlan> planRerun(const RerunTask &task, const RerunOptions &options,
                              const std::vector<wire::Device> &devices,
                              const MemoryAnswers &answers)
{
    if (isOfOwnProblem(task.catalog(), task.workload()))
        return Fact(Fact::BenchAgain);
    const Expected<const Engine *> engine = chooseEngine(options, task);
    if (!engine)
        return engine.error();
    const TaskHarness harness = task.harness();
    RerunPlan plan{*engine, requestFor(options, harness), {}, options.candidate};
    if (const auto found = std::ranges::find(devices, options.device, &wire::Device::id);
        found != devices.end())
        plan.device = *found;
    if (std::optional<Fact> refusal =
            plan.engine->complete(plan, {task, options, harness, answers}))
        return *refusal;

    for (CasePlan &each : plan.cases) {
        plan.request.cases.push_back(each.sizes);
        // Only the trials up to the first look can be foreseen.
        if (const double warmup = plan.request.warmup; plan.request.budget > 0 && each.duration)
            each.duration->ns *= (warmup + wire::firstLook) / (warmup + plan.request.trials);
    }
    // The catalog's work wins, unless it is only a bound for the lengths that the engine assumes.
    Work &work = plan.cases.back().work;
    if (!plan.isAtAnotherSize() && !plan.suite && !task.ownProblem() &&
        task.workload().work.basis != Work::Basis::LeastOfRecipe)
        work = task.workload().work;
    if (const wire::Device device = plan.device.value_or(wire::Device()); !plan.onCpu()) {
        plan.flushBytes = flushBytesFor(plan.request, device);
        // The work of the user's own Python is counted only once it runs.
        if ((work.isKnown() || task.ownProblem()) && !datasheetFor(toQString(device.name)))
            plan.request.calibrate =
                nameOf(std::min(arithmeticOf(work, plan.request.tf32), Precision::Bf16));
    }
    plan.silenceLimit = options.silenceLimit.value_or(plan.silenceLimit);
    if (Sizes others = options.sizes; const auto step = others.extract(options.rangeAxis))
        plan.traits.rangeStep =
            (sizesLabel({{step.key(), step.mapped()}}) + ' ' + sizesLabel(others)).trimmed();
    return plan;
}

} // namespace ks
