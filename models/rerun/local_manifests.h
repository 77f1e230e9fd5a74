#pragma once

#include "models/rerun/result.h"

#include <nlohmann/json_fwd.hpp>

namespace ks {

/// A rerun as KernelIndex manifests: `{run, protocol, environment, implementation, workload,
/// operation}`, describing our implementation and this machine as they really were. Null for one
/// that never reached a device.
nlohmann::json manifestsOfRerun(const Run &reported, const RerunOutcome &outcome);

/// The side file that the run's `rawSamples` names.
std::string samplesFileOf(const RerunOutcome &outcome);

} // namespace ks
