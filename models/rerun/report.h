#pragma once

// Plans and results in words, for the window and the command line alike.

#include "models/present/dossier.h"
#include "models/rerun/result.h"

namespace ks {

QString describeSize(const RerunPlan &plan);
Section describePlan(const RerunPlan &plan);
/// Everything about a finished rerun but its verdict.
Section describeOutcome(const RerunOutcome &outcome, const Assessment &assessment);
/// "NVIDIA H100 PCIe", or "CPU (AMD EPYC)".
QString describeDevice(const wire::Device &device);

} // namespace ks
