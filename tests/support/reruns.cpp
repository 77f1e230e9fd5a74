#include "tests/support/reruns.h"

#include "models/session/keep_rerun.h"

#include <QSignalSpy>

namespace ks::test {

RerunPlan planOf(const RerunTask &task, const RerunOptions &options,
                 const std::vector<wire::Device> &devices, const MemoryAnswers &answers)
{
    const Expected<RerunPlan> plan = planRerun(task, options, devices, answers);
    if (!plan)
        qFatal("There is no plan: %s", qPrintable(inWords(plan.error())));
    return *plan;
}

bool recordItem(QueueItem &item, const RerunOutcome &outcome, const QueueState &state)
{
    return recordRerun(item, outcome, state).isEmpty();
}

RerunOutcome finish(const CatalogPtr &catalog, Row row, const RerunOptions &options)
{
    RerunJob job({*catalog, row}, options);
    QSignalSpy finished(&job, &RerunJob::finished);
    job.start();
    if (!finished.wait(300'000))
        qFatal("The job did not finish.");
    return job.outcome();
}

RerunOutcome madeUp(const Run &run, const RerunOptions &options, const char *gpu, double ms)
{
    static int count = 0;
    const RerunPlan plan = planOf(run, options);
    const CaseOutcome times{{ms * 0.999e6, ms * 1e6, ms * 1.001e6}};
    return {.plan = plan,
            .device = wire::Device{.id = options.device, .name = gpu, .architecture = "sm_90"},
            .status = wire::Status::Passed,
            .cases = std::vector(plan.cases.size(), times),
            .startedAt = QDateTime::currentDateTimeUtc().addDays(-1).addSecs(++count)};
}

std::vector<Run> localRuns(const Catalog &catalog)
{
    std::vector<Run> runs;
    for (Row row = 0; row < catalog.size(); ++row) {
        if (const Run run(catalog, row); run.isLocal())
            runs.push_back(run);
    }
    std::ranges::sort(runs, {}, &Run::observedMs);
    return runs;
}

} // namespace ks::test
