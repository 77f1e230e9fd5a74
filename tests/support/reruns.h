#pragma once

#include "models/rerun/result/outcome.h"

namespace ks::test {

inline constexpr const char *eagerRmsNorm = "H100_PCIe_LambdaLabs/torch/level1/36_RMSNorm_.py";
/// How many milliseconds a test waits for a queue.
inline constexpr int queuePatience = 120'000;

/// Runs a job with the real runner.
RerunOutcome finish(const CatalogPtr &catalog, Row row, const RerunOptions &options);
/// Returns an outcome as a runner would give it. The samples are test input, not timings.
RerunOutcome madeUp(const Run &run, const RerunOptions &options, const char *gpu, double ms);
/// Returns the loaded runs that are local, the earliest first.
std::vector<Run> localRuns(const Catalog &catalog);

} // namespace ks::test
