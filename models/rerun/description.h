#pragma once

// What a rerun did, in words. They are made here, as the library keeps them as the rerun's log.

#include "models/base/section.h"
#include "models/rerun/result/outcome.h"

namespace ks {

/// What the runner had to say, in the user's language. Without a code, its text stays as it is.
QString inWords(const wire::Notice &notice);
/// Empty unless the notice is that a `.cu` file did not compile.
QString compilerLogIn(const wire::Notice &notice);

QString describeSize(const RerunPlan &plan);
Section describePlan(const RerunPlan &plan);
/// The check, the warnings, the device and the plan.
Section describeOutcome(const RerunOutcome &outcome);
/// The breakdown, and what the compiler said; only those that there are.
std::vector<Section> describeExtras(const RerunOutcome &outcome);
/// "NVIDIA H100 PCIe", or "CPU (AMD EPYC)".
QString describeDevice(const wire::Device &device);

QString describe(wire::Timer timer);
/// The timer, with the calls in a sample and the work queued before them.
QString describeTiming(const Method &method);

/// Such as "k=256 m=128". Those that are 0, as the rows of a group that is not there, are left out.
QString describeSizes(const Sizes &sizes);

} // namespace ks
