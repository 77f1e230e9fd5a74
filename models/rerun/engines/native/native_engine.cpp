#include "cuda/recipe/graph/build.h"
#include "models/base/format.h"
#include "models/base/parallel.h"
#include "models/rerun/engines/engine.h"
#include "models/rerun/engines/native/case_planner.h"

#include <algorithm>
#include <mutex>

namespace ks {
namespace {

/// Our own implementation of a workload's recipe, on CUDA or on the CPU.
class NativeEngine : public Engine {
public:
    const char *name() const override { return "native"; }
    QString title() const override { return {}; }
    std::string protocolPrefix() const override { return "kernelscope_"; }
    bool makes(Method::Kind kind) const override { return kind <= Method::Kind::Fused; }
    Fact adviceForCpu(const RerunPlan &) const override { return Fact::CpuShrinks; }

    bool suits(const OwnProblem &problem, const RerunOptions &options) const override
    {
        return problem.recipe && (!problem.form || options.candidate);
    }

    std::optional<Fact> refusal(const RerunOptions &options) const override
    {
        if ((options.candidate && !options.candidate->isCuda()) || options.code)
            return Fact::OptionsNeedTorch;
        return {};
    }

    std::optional<QString> mistakeIn(const Sizes &sizes, const RerunTask &task) const override
    {
        const Expected<Binding> binding = bindRecipe(task);
        if (!binding)
            return std::nullopt;
        try {
            binding->recipe.resolve(sizes);
            return QString();
        } catch (const RecipeError &error) {
            return error.what();
        }
    }

    /// Where a workload's work is unknown, a bundled recipe also gives that.
    void mark(Catalog &catalog, Additions added, EngineBits bit, bool onlyForWork) const override
    {
        std::mutex caseWorkMutex;
        const auto markOne = [&](WorkloadEntry &workload) {
            if ((onlyForWork && workload.work.isKnown()) || !mayHaveRecipe(catalog, workload))
                return;
            const Expected<Binding> binding = bindRecipe(catalog, workload);
            workload.engines |= binding ? bit : 0U;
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
        const auto workloads = std::span(catalog.workloads).subspan(added.firstWorkload);
        inParallel(workloads.size(), 128, [&](std::size_t first, std::size_t end) {
            std::ranges::for_each(workloads.subspan(first, end - first), markOne);
        });
    }

    std::optional<Fact> complete(RerunPlan &plan, const PlanInput &input) const override
    {
        const Expected<Binding> binding = bindRecipe(input.task);
        if (!binding)
            return binding.error();
        if (auto refusal = plan.chooseCases(binding->rule, binding->cases.size(), input.options))
            return refusal;
        // The memory is planned for both sides.
        if (plan.candidate)
            plan.request.kernel.emplace();
        try {
            planCases(plan, *binding, input);
        } catch (const RecipeError &error) {
            return Fact(Fact::ImpossibleSizes, error.what());
        }
        if (plan.candidate) {
            plan.timeCandidate("run");
            for (CasePlan &each : plan.cases)
                each.duration.reset();
        }
        return {};
    }

    /// It first asks for the device, as free memory changes, and then for each workspace that only
    /// cuDNN can tell.
    Expected<wire::Request, RerunFailure> nextRequest(const RerunPlan &plan) const override
    {
        if (!plan.device)
            return wire::Request{.command = wire::Command::Describe, .device = plan.request.device};
        // cuDNN may have an engine that needs no workspace, so that does not count here.
        const wire::Memory peak = peakMemoryOf(plan.cases).value_or(wire::Memory());
        const std::int64_t free = plan.freeBytes().value_or(0);
        if (peak.neededBytes() - peak.convolutionBytes.value_or(0) > free)
            return RerunFailure{wire::Status::ResourceExceeded,
                                {Fact::OutOfMemory, formatBytes(peak.neededBytes()),
                                 plan.device->name, formatBytes(free)}};
        wire::Request request = plan.request;
        const auto open = std::ranges::find_if(plan.cases, [](const CasePlan &each) {
            return each.memory && !each.memory->isKnown();
        });
        if (open != plan.cases.end()) {
            request.command = wire::Command::Plan;
            request.sizes = open->sizes;
        }
        return request;
    }

    std::optional<wire::Request> emitRequest(const RerunPlan &plan,
                                             const QString &folder) const override
    {
        wire::Request request = plan.request;
        request.command = wire::Command::Emit;
        request.emitFolder = folder.toStdString();
        request.kernel.reset();
        return plan.onCpu() ? std::nullopt : std::optional(request);
    }
};

} // namespace

const Engine &nativeEngine()
{
    static const NativeEngine engine;
    return engine;
}

} // namespace ks
