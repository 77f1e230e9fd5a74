#pragma once

// Verdicts on reruns in words, for the window and the command line alike.

#include "models/present/run_details.h"
#include "models/rerun/description.h"
#include "models/rerun/result/stored_rerun.h"
#include "models/rerun/result/versions.h"

namespace ks {

/// What stands under a verdict: a candidate against its baseline, and the shares of the floors.
Section describeStanding(const RerunSummary &summary, const Assessment &assessment);
Section describeDifferences(const Assessment &assessment);
/// A candidate against its previous version, and against the best so far.
Section describeVersions(const VersionStanding &standing);
QString describeRestoring(const QString &path, const QString &backup);
/// The run's details, with the verdict of a local run and with its own reruns.
RunDetails detailsWithReruns(const Run &run, double margin);

} // namespace ks
