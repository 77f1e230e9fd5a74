#pragma once

#include "models/present/rerun/plan_text.h"
#include "models/rerun/queue/queue.h"

namespace ks::test {

inline constexpr const char *eagerRmsNorm = "H100_PCIe_LambdaLabs/torch/level1/36_RMSNorm_.py";
/// How many milliseconds a test waits for a queue.
inline constexpr int queuePatience = 120'000;

/// Plans a task that must be plannable.
RerunPlan planOf(const RerunTask &task, const RerunOptions &options,
                 const std::vector<wire::Device> &devices = {}, const MemoryAnswers &answers = {});
/// Records a queue's items as the controller does.
bool recordItem(QueueItem &item, const RerunOutcome &outcome, const QueueState &state);
/// Runs a job with the real runner.
RerunOutcome finish(const CatalogPtr &catalog, Row row, const RerunOptions &options);
/// Returns an outcome as a runner would give it. The samples are test input, not timings.
RerunOutcome madeUp(const Run &run, const RerunOptions &options, const char *gpu, double ms);
/// Returns the loaded runs that are local, the earliest first.
std::vector<Run> localRuns(const Catalog &catalog);

} // namespace ks::test
