#pragma once

#include "models/rerun/result/outcome.h"

#include <nlohmann/json_fwd.hpp>

namespace ks {

/// A rerun as KernelIndex manifests: `{run, protocol, environment, implementation, workload,
/// operation}`, describing the implementation and the machine as they really were. Null for one
/// that is no evidence.
nlohmann::json manifestsOfRerun(const Run &reported, const RerunOutcome &outcome);

/// The half of a candidate's rerun that is the reported implementation's. Nothing for any other.
std::optional<RerunOutcome> baselineOf(const RerunOutcome &outcome);

/// The side file that the run's `rawSamples` names.
std::string samplesFileOf(const RerunOutcome &outcome);
/// In its place, for a rerun of several cases: the samples of each.
std::string casesFileOf(const RerunOutcome &outcome);

} // namespace ks
