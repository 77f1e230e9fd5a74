#include "models/rerun/plan/reported_method.h"

#include "models/rerun/plan/method.h"

namespace ks {
namespace {

std::optional<int> countIn(std::optional<std::int64_t> value, int least)
{
    return value >= least && value <= wire::maxTrials
               ? std::optional(static_cast<int>(value.value_or(0)))
               : std::nullopt;
}

} // namespace

Digest subjectOf(const Run &run)
{
    return run.isLocal()
               ? Digest::parse(run.manifest().label(checkedRunLabel)).value_or(run.digest())
               : run.digest();
}

ReportedMethod ReportedMethod::of(const Run &run)
{
    ReportedMethod method;
    method.isLocal = run.isLocal();
    const std::string interface = run.manifestOf(run.implementation()).interface;
    if (interface == "torch_eager")
        method.schedule = Schedule::Unfused;
    else if (interface.starts_with("torch_compile"))
        method.schedule = Schedule::Fused;

    method.trials = countIn(run.catalog().runs.samples[run.row()], 1);
    const Protocol protocol = run.manifestOf(run.protocol());
    method.warmup = countIn(protocol.warmups, 0);
    method.timerName = protocol.timer;
    for (const wire::Timer timer :
         {wire::Timer::Events, wire::Timer::Cupti, wire::Timer::Graph, wire::Timer::Wall}) {
        if (protocol.timer == protocolNameOf(timer))
            method.timer = timer;
    }
    method.pytorch = run.manifestOf(run.environment()).versions["torch"];
    for (const ProblemSet *set : problemSets())
        set->addHarnessFacts(run, protocol, method);
    if (method.timer)
        method.timerName = method.timerIsInDoubt ? "" : protocolNameOf(*method.timer);
    if (const std::optional<Method> earlier = Method::of(run)) {
        method.cache = earlier->cold ? wire::Cache::Cold : wire::Cache::Warm;
        if (earlier->kind == Method::Kind::Unfused)
            method.schedule = Schedule::Unfused;
        if (earlier->onCpu)
            method.timer.reset();
        // It followed the report that it checked, and so does a rerun of it.
        const Run report(run.catalog(),
                         rowWithDigest(run.catalog(), subjectOf(run)).value_or(run.row()));
        if (!report.isLocal()) {
            const ReportedMethod followed = of(report);
            method.flushBytes = followed.flushBytes;
            method.queuedBytes = followed.queuedBytes;
            method.callsPerSample = followed.callsPerSample;
            method.pytorch = followed.pytorch;
            method.tf32 = followed.tf32;
            method.timer = earlier->onCpu ? followed.timer : method.timer;
        }
    }
    return method;
}

} // namespace ks
