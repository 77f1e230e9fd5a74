#pragma once

#include "models/rerun/result/outcome.h"

namespace ks {

/// Writes a rerun as KernelIndex manifests: `{run, protocol, environment, implementation, workload,
/// operation}`, describing the implementation and the machine as they really were. Returns null
/// for a rerun that is no evidence.
nlohmann::json manifestsOfRerun(const RerunTask &task, const RerunOutcome &outcome);

/// Returns `{operation, workload}` for a problem of the user's, as one run has found it.
nlohmann::json manifestsOfOwnProblem(const OwnProblem &problem, const CasePlan &planned);
Work workOf(const wire::Survey &survey);

/// Returns the side file with the samples. That of a single case is what `rawSamples` names, and
/// that of several lists each case.
std::string samplesFileOf(const RerunOutcome &outcome);

} // namespace ks
