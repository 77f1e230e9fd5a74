#pragma once

// Plans and results in words, for the window and the command line alike.

#include "models/present/dossier.h"
#include "models/rerun/assessment.h"

namespace ks {

QString describeSize(const RerunPlan &plan);
Section describePlan(const RerunPlan &plan);
/// What stands under a verdict: a candidate against its baseline, and the shares of the floors.
Section describeStanding(const Finding &finding, const Assessment &assessment);
Section describeDifferences(const Assessment &assessment);
/// The check, the warnings, the device and the plan.
Section describeOutcome(const RerunOutcome &outcome);
/// "NVIDIA H100 PCIe", or "CPU (AMD EPYC)".
QString describeDevice(const wire::Device &device);

} // namespace ks
