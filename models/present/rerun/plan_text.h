#pragma once

// What a rerun will do, is doing and has done, in words.

#include "models/base/section.h"
#include "models/present/rerun/wordings.h"
#include "models/rerun/run/job.h"

namespace ks {

QString describeSize(const RerunTask &task, const RerunPlan &plan);
Section describePlan(const RerunTask &task, const RerunPlan &plan);
/// Words what the plans of these cases assume, each thing once.
QStringList assumptionsOf(std::span<const CasePlan> cases);
QString describeActivity(const RerunJob &job);
/// Lists the check, the warnings, the device and the plan.
Section describeOutcome(const RerunTask &task, const RerunOutcome &outcome);
/// Gives the breakdown and what the compiler said, where there are such.
std::vector<Section> describeExtras(const RerunOutcome &outcome);

/// Gives a line for each file, up to ten, and then says how many more there are.
QStringList describeOrigins(const std::vector<ForeignCode> &code);
QString describeSandbox(bool isOn);

} // namespace ks
