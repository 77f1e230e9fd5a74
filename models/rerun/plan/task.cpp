#include "models/rerun/plan/task.h"

#include "models/manifest/writing.h"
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
    if (!run.isLocal())
        return run.digest();
    const RunManifest manifest = run.manifest();
    const char *label = manifest.labels.contains(checkedRunLabel) ? checkedRunLabel : taskLabel;
    return Digest::parse(manifest.label(label)).value_or(run.digest());
}

bool isOfOwnProblem(const Catalog &catalog, const WorkloadEntry &workload)
{
    return catalog.strings[workload.family] == ownProblemFamily;
}

RerunTask::RerunTask(OwnProblem problem)
    : m_own(std::make_shared<const OwnProblem>(std::move(problem)))
{
    static const CatalogPtr empty = Catalog::make();
    static const WorkloadEntry unknown;
    m_catalog = empty.get();
    m_workload = &unknown;
}

Digest RerunTask::digest() const
{
    if (m_own)
        return m_own->identity();
    return m_report ? m_report->digest() : m_workload->digest;
}

QString RerunTask::name() const
{
    return m_own ? toQString(m_own->name)
                 : toQString(m_catalog->strings[m_workload->operationName]);
}

Sizes RerunTask::axes() const
{
    Sizes all;
    const std::optional<Index> operation = m_workload->operation;
    for (const Slice &axes :
         {m_workload->axes, operation ? m_catalog->operations[*operation].constants : Slice()}) {
        for (const Axis &axis : axes.of(m_catalog->axes))
            all.emplace(m_catalog->strings[axis.name], axis.value);
    }
    return all;
}

TaskHarness RerunTask::harness() const
{
    if (!m_report)
        return {};
    const Run &run = *m_report;
    TaskHarness harness;
    const std::string interface = run.manifestOf(run.implementation()).interface;
    if (interface == "torch_eager")
        harness.schedule = Schedule::Unfused;
    else if (interface.starts_with("torch_compile"))
        harness.schedule = Schedule::Fused;

    if (!Method::of(run).value_or(Method()).untilDecided)
        harness.trials = countIn(run.catalog().runs.samples[run.row()], 1);
    const Protocol protocol = run.manifestOf(run.protocol());
    harness.warmup = countIn(protocol.warmups, 0);
    harness.timerName = protocol.timer;
    for (const wire::Timer timer :
         {wire::Timer::Events, wire::Timer::Cupti, wire::Timer::Graph, wire::Timer::Wall}) {
        if (protocol.timer == protocolNameOf(timer))
            harness.timer = timer;
    }
    harness.pytorch = run.manifestOf(run.environment()).versions["torch"];
    for (const ProblemSet *set : problemSets())
        set->addHarnessFacts(run, protocol, harness);
    if (harness.timer)
        harness.timerName = harness.timerIsInDoubt ? "" : protocolNameOf(*harness.timer);
    if (const std::optional<Method> earlier = Method::of(run)) {
        harness.cache = earlier->cold ? wire::Cache::Cold : wire::Cache::Warm;
        if (earlier->kind == Method::Kind::Unfused)
            harness.schedule = Schedule::Unfused;
        if (earlier->onCpu)
            harness.timer.reset();
        // It followed the report that it checked, and so does a rerun of it.
        const Run report(run.catalog(),
                         rowWithDigest(run.catalog(), subjectOf(run)).value_or(run.row()));
        if (!report.isLocal()) {
            const TaskHarness followed = RerunTask(report).harness();
            harness.flushBytes = followed.flushBytes;
            harness.queuedBytes = followed.queuedBytes;
            harness.callsPerSample = followed.callsPerSample;
            harness.pytorch = followed.pytorch;
            harness.tf32 = followed.tf32;
            harness.timer = earlier->onCpu ? followed.timer : harness.timer;
        }
    }
    return harness;
}

} // namespace ks
