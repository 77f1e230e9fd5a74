#pragma once

// Verdicts on reruns in words, for the window and the command line alike.

#include "models/analysis/nearest.h"
#include "models/present/rerun/explanation.h"
#include "models/present/rerun/plan_text.h"
#include "models/present/run_details.h"
#include "models/rerun/result/stored_rerun.h"

namespace ks {

/// Words a candidate's speedup against its baseline, and each side's speed of light.
Section describeHeadline(const RerunSummary &summary, const Explanation &assessment);
/// Gives the headline, and then the ranking, each case's time and the caveats.
Section describeStanding(const RerunSummary &summary, const Explanation &assessment);
Section describeDifferences(const Explanation &assessment);
/// Sets a candidate against its previous version, and against the best so far.
Section describeVersions(const VersionStanding &standing);
QString describeRestoring(const Expected<Restored> &restored);
/// Says that the machine has changed between two versions, or gives an empty text.
QString describeDrift(const OtherVersion &other);
/// Words the least work of a problem of the user's, or why that is unknown.
QString describeWork(const Work &work, const std::string &unknownOperator);
QString describeNearest(const NearRun &nearest);
/// Explains a stored run that had no report. Returns nothing for any other.
std::optional<std::pair<RerunSummary, Explanation>> explainWithoutReport(const Run &local,
                                                                         double margin);
/// Gives the check, the device and the plan of a stored rerun, in the words of its time.
Section logOf(const Run &local);

/// Returns the run's details, with the verdict of a local run and with its own reruns.
RunDetails detailsWithReruns(const Run &run, double margin);

} // namespace ks
