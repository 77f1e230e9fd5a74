#include "models/rerun/plan/plan.h"

#include "cuda/wire/memory_plan.h"
#include "models/analysis/floors/datasheets.h"
#include "models/base/text.h"
#include "models/rerun/description.h"
#include "models/rerun/engines/engine.h"
#include "models/rerun/result/differences.h"
#include "models/store/fetch/problems.h"

#include <QFile>
#include <algorithm>

namespace ks {

std::optional<Candidate> RerunPlan::candidate() const
{
    if (request.kernel)
        return Candidate{request.kernel->name, request.kernel->source};
    if (request.replay && request.replay->hasCandidate())
        return Candidate{request.replay->candidateName, request.replay->candidateSource};
    return std::nullopt;
}

bool RerunPlan::plansMemory() const
{
    return engine && engine->plansMemory();
}

Method RerunPlan::method(bool fellBack) const
{
    constexpr qsizetype longestLabel = 200;
    Method all = traits;
    all.kind = timed.kind;
    all.tf32 = request.tf32;
    all.timer = onCpu() ? wire::Timer::Events : request.timer;
    all.someCases = suite && !suite->isWhole;
    all.onCpu = onCpu();
    all.cold = request.cache == wire::Cache::Cold;
    all.atTodaysSize = atTodaysSize != nullptr;
    all.fellBack = fellBack;
    all.queued = request.queuedBytes > 0;
    all.callsPerSample = request.callsPerSample;
    all.failsOurCheck &= timed.kind == Method::Kind::Replay;
    all.changedSizes = describeChangedSizes().left(longestLabel);
    all.unlikeEager.truncate(longestLabel);
    if (request.kernel && timed.kind == Method::Kind::Candidate) {
        // These are about our own implementation, with which it took turns.
        all.emulated = all.fellBack = false;
        all.unlikeEager.clear();
    }
    return all;
}

std::vector<Work> RerunPlan::scoredWork() const
{
    std::vector<Work> all;
    for (const RerunPlan &part :
         suite && suite->rule == ScoreRule::Last ? parts().last(1) : parts())
        all.push_back(part.work);
    return all;
}

wire::Request RerunPlan::requestToSend() const
{
    wire::Request whole = request;
    qint64 bytes = 0;
    for (const auto &[name, path] : attachments) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw PlanError{Text::tr("%1 cannot be read: %2").arg(path, file.errorString())};
        bytes += file.size();
        if (bytes > mostRecordedBytes)
            throw PlanError{Text::tr("The recorded inputs have over 512 MiB. Choose fewer cases.")};
        if (whole.replay)
            whole.replay->files[name] = file.readAll().toBase64().toStdString();
    }
    return whole;
}

void RerunPlan::keepOnlyBaseline()
{
    timed = std::exchange(baseline, std::nullopt).value_or(timed);
}

std::optional<bool> RerunPlan::fits() const
{
    if (!freeBytes || !plansMemory())
        return std::nullopt;
    if (memory.neededBytes() > *freeBytes)
        return false;
    return memory.isKnown() ? std::optional(true) : std::nullopt;
}

bool RerunPlan::mayStart() const
{
    return !freeBytes || memory.neededBytes() - memory.convolutionBytes.value_or(0) <= *freeBytes;
}

QString RerunPlan::describeChangedSizes() const
{
    constexpr qsizetype longestList = 120;
    const auto hasThemAll = [&](const RerunPlan &each) {
        return std::ranges::includes(each.request.sizes, changedSizes);
    };
    QStringList parts;
    if (cases.size() > 1 && !std::ranges::all_of(cases, hasThemAll)) {
        for (const RerunPlan &each : cases) {
            if (!each.changedSizes.empty())
                parts << QString("#%1 ").arg(each.caseNumber) + each.describeChangedSizes();
        }
        const QString list = parts.join(", ");
        const qsizetype cut = list.size() > longestList ? list.lastIndexOf(", ", longestList) : -1;
        return cut < 0 ? list : list.left(cut) + ", …";
    }
    for (const auto &[name, value] : changedSizes)
        parts << toQString(name) + '=' + QString::number(value);
    return parts.join(' ');
}

/// Says beforehand what will cost a rerun on a GPU its verdict, whichever GPU that is.
static void addVerdictWarnings(RerunPlan &plan, const Run &run)
{
    if (plan.onCpu())
        return;
    if (run.flags().testFlag(Flag::ProblemChanged))
        plan.description.add(Text::tr("verdict"),
                             Text::tr("none, as the problem was edited after the report"));
    if (const Method theirs = launchingOf(run, plan.reported);
        !isLaunchedAlike(plan.method(false), theirs))
        plan.description.add(
            Text::tr("verdict"),
            Text::tr("none, as the report was timed with %1").arg(describeTiming(theirs)));
}

RerunPlan planRerun(const Run &run, const RerunOptions &options,
                    const std::vector<wire::Device> &devices, const CudnnAnswers &cudnn)
{
    RerunPlan plan{.engine = &chooseEngine(run, options), .reported = ReportedMethod::of(run)};
    Hardware hardware{.cudnn = cudnn};
    if (const auto device = std::ranges::find(devices, options.device, &wire::Device::id);
        device != devices.end()) {
        plan.freeBytes = device->freeBytes.value_or(device->totalBytes);
        hardware.device = *device;
    }
    wire::Request &request = plan.request;
    request.device = options.device;
    // Whatever is not PyTorch eager was written to be fast.
    request.schedule = options.schedule.value_or(plan.reported.schedule.value_or(Schedule::Fused));
    request.trials = options.trials.value_or(plan.reported.trials.value_or(request.trials));
    request.warmup = options.warmup.value_or(plan.reported.warmup.value_or(request.warmup));
    request.cache = options.cache.value_or(plan.reported.cache.value_or(request.cache));
    request.flushBytes = plan.reported.flushBytes;
    request.tf32 = options.tf32 == wire::Tf32::Default ? plan.reported.tf32 : options.tf32;
    request.timer = plan.onCpu()
                        ? wire::Timer::Wall
                        : options.timer.value_or(plan.reported.timer.value_or(request.timer));
    if (request.timer == wire::Timer::Events) {
        request.callsPerSample = plan.reported.callsPerSample;
        request.queuedBytes = request.cache == wire::Cache::Cold ? plan.reported.queuedBytes : 0;
    }
    request.pytorch = plan.reported.pytorch;
    request.breakdown = options.breakdown;
    if (!plan.onCpu())
        plan.memory.flushBytes = flushBytesFor(request, hardware.device.value_or(wire::Device()));
    plan.engine->complete(plan, run, options, hardware);
    // The engine's own figure is for the lengths that it assumes, where the catalog's is a bound.
    if (!plan.isAtAnotherSize() && !plan.suite &&
        run.workload().work.basis != Work::Basis::LeastOfRecipe)
        plan.work = run.workload().work;
    if (!plan.onCpu() && plan.work.isKnown() && !datasheetFor(hardware.name()))
        request.calibrate =
            nameOf(std::min(arithmeticOf(plan.work, request.tf32), Precision::Bf16));
    plan.silenceLimit = options.silenceLimit.value_or(plan.silenceLimit);
    if (Sizes others = options.sizes; const auto step = others.extract(options.rangeAxis))
        plan.traits.rangeStep =
            QString("%1=%2 %3")
                .arg(toQString(step.key()), QString::number(step.mapped()), describeSizes(others))
                .trimmed()
                .left(200);
    addVerdictWarnings(plan, run);
    return plan;
}

} // namespace ks
