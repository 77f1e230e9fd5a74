#include "cuda/recipe/graph/build.h"
#include "models/base/format.h"
#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/rerun/description.h"
#include "models/rerun/engines/engine.h"
#include "models/rerun/engines/native/case_planner.h"
#include "models/rerun/engines/native/work_of_graph.h"
#include "models/rerun/plan/suite_choice.h"

#include <algorithm>
#include <mutex>

namespace ks {
namespace {

/// Turns the plan of the last case into that of them all.
void joinCases(RerunPlan &plan)
{
    plan.request.sizes.clear();
    plan.shapes.clear();
    plan.duration = Duration{.basis = plan.duration.value_or(Duration()).basis};
    for (const char *key : {"outputShape", "flops", "minimumBytes", "movedBytes", "steps"})
        plan.details[key] = nullptr;
    std::erase_if(plan.description.entries, [](const Section::Entry &entry) {
        return entry.label == Text::tr("work") || entry.label == Text::tr("output") ||
               entry.label == Text::tr("assumed");
    });
    QStringList assumptions;
    for (const RerunPlan &each : plan.cases) {
        plan.request.cases.push_back(each.request.sizes);
        plan.changedSizes.insert(each.changedSizes.begin(), each.changedSizes.end());
        plan.silenceLimit = std::max(plan.silenceLimit, each.silenceLimit);
        plan.traits.emulated |= each.traits.emulated;
        // The cases run one after another, so the largest decides.
        if (std::pair(!each.memory.isKnown(), each.memory.neededBytes()) >
            std::pair(!plan.memory.isKnown(), plan.memory.neededBytes()))
            plan.memory = each.memory;
        if (plan.duration && each.duration)
            plan.duration->ns += each.duration->ns;
        else
            plan.duration.reset();
        for (const std::string assumption : each.details["assumptions"])
            assumptions << toQString(assumption);
        QStringList parts = {
            describeSizes(each.request.sizes),
            Text::tr("at least %1")
                .arg(formatBytes(each.details["minimumBytes"].get<std::int64_t>()))};
        if (const double flops = each.details["flops"]; flops > 0)
            parts << formatFlops(flops);
        plan.description.add(Text::tr("case %1").arg(each.caseNumber), parts.join(" · "));
    }
    assumptions.removeDuplicates();
    plan.description.add(Text::tr("assumed"), assumptions.join("; "));
    plan.details["assumptions"].clear();
    for (const QString &assumption : assumptions)
        plan.details["assumptions"].push_back(assumption.toStdString());
}

void planBinding(RerunPlan &plan, const Binding &binding, const Run &run,
                 const RerunOptions &options, const Hardware &hardware)
{
    const std::vector<int> numbers =
        chosenCases(binding.rule.value_or(ScoreRule::Last), binding.cases.size(), options);
    std::vector<RerunPlan> cases(numbers.size(), plan);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        cases[i].caseNumber = numbers[i];
        const bool isTheFigure =
            !binding.atTodaysSize && binding.scoredCases() == std::vector{numbers[i]};
        planCase(cases[i], binding, isTheFigure ? run.nanoseconds() : std::nullopt, numbers.size(),
                 options, hardware);
    }
    plan = cases.back();
    if (!binding.rule)
        return;
    planAsSuite(plan, *binding.rule, binding.cases.size(), std::move(cases));
    if (numbers.size() > 1)
        joinCases(plan);
    else
        plan.description.add(Text::tr("case %1").arg(plan.caseNumber),
                             describeSizes(plan.request.sizes));
}

/// Our own implementation becomes its baseline.
void addCandidate(RerunPlan &plan, const Candidate &candidate)
{
    plan.baseline = std::exchange(
        plan.timed, {Method::Kind::Candidate, usersProject,
                     manifestOfCode(candidate.title(), candidate.source, "run", "cuda")});
    plan.check = {"KernelScope CPU reference", "relative_error",
                  Text::tr("The candidate's result is wrong, so it was not timed.")};
    // Compiling a large template library says nothing for minutes.
    plan.silenceLimit = std::chrono::minutes(15);
    plan.duration.reset();
}

/// Our own implementation of a workload's recipe, on CUDA or on the CPU.
class NativeEngine : public Engine {
public:
    const char *name() const override { return "native"; }
    QString title() const override { return {}; }
    bool makes(Method::Kind kind) const override { return kind <= Method::Kind::Fused; }
    bool plansMemory() const override { return true; }

    QString refusal(const RerunOptions &options) const override
    {
        return (options.candidate && !options.candidate->isCuda()) || options.code
                   ? Text::tr("A candidate in Python, the reported code and the reference need the "
                              "PyTorch "
                              "engine.")
                   : QString();
    }

    std::optional<QString> mistakeIn(const Sizes &sizes, const Run &run) const override
    {
        const std::variant<Binding, QString> bound = bindRecipe(run.catalog(), run.workload());
        if (!std::holds_alternative<Binding>(bound))
            return std::nullopt;
        try {
            std::get<Binding>(bound).recipe.resolve(sizes);
            return QString();
        } catch (const RecipeError &error) {
            return error.what();
        }
    }

    /// Where a workload's work is unknown, a bundled recipe also gives that.
    void mark(Catalog &catalog, const Marking &marking) const override
    {
        std::mutex caseWorkMutex;
        const auto markOne = [&](WorkloadEntry &workload) {
            if ((marking.onlyForWork && workload.work.isKnown()) ||
                !mayHaveRecipe(catalog, workload))
                return;
            const std::variant<Binding, QString> result = bindRecipe(catalog, workload);
            const auto *binding = std::get_if<Binding>(&result);
            workload.engines |= binding ? marking.bit : 0U;
            if (binding && binding->ruleIsInDoubt) {
                workload.work.basis = Work::Basis::RuleInDoubt;
                workload.scoreRule = binding->rule.value_or(ScoreRule::Last);
                return;
            }
            // A mistake in a user's recipe must not put a published run below its floor.
            if (!binding || workload.work.isKnown() || binding->isUsers || binding->atTodaysSize)
                return;
            std::vector<Work> cases;
            for (const int number : binding->scoredCases())
                cases.push_back(leastWorkOf(buildGraph(binding->recipe, binding->cases[number]),
                                            binding->allowedArithmetic));
            workload.work = cases.back();
            workload.scoreRule = binding->rule.value_or(ScoreRule::Last);
            if (cases.size() > 1) {
                const std::scoped_lock lock(caseWorkMutex);
                workload.caseWork = {static_cast<std::uint32_t>(catalog.caseWork.size()),
                                     static_cast<std::uint32_t>(cases.size())};
                catalog.caseWork.addAll(cases);
            }
        };
        const auto added = std::span(catalog.workloads).subspan(marking.added.firstWorkload);
        inParallel(added.size(), 128, [&](std::size_t first, std::size_t end) {
            std::ranges::for_each(added.subspan(first, end - first), markOne);
        });
    }

    void complete(RerunPlan &plan, const Run &run, const RerunOptions &options,
                  const Hardware &hardware) const override
    {
        const std::variant<Binding, QString> bound = bindRecipe(run.catalog(), run.workload());
        if (const auto *missing = std::get_if<QString>(&bound))
            throw PlanError{*missing};
        if (options.candidate && plan.onCpu())
            throw PlanError{inWords(wire::notice("kernel-needs-gpu"))};
        if (const std::optional<Candidate> &candidate = options.candidate)
            plan.request.kernel = {candidate->name, candidate->source};
        try {
            planBinding(plan, std::get<Binding>(bound), run, options, hardware);
            if (options.candidate)
                addCandidate(plan, *options.candidate);
        } catch (const RecipeError &error) {
            throw PlanError{Text::tr("These sizes are impossible: %1.").arg(error.what())};
        }
    }
};

} // namespace

const Engine &nativeEngine()
{
    static const NativeEngine engine;
    return engine;
}

} // namespace ks
