#pragma once

// What the page of a rerun shows: its headline figures, and its conditions beside the report's.

#include "models/present/figures.h"
#include "models/present/rerun/explanation.h"
#include "models/rerun/result/stored_rerun.h"

namespace ks {

/// Returns the figures for a rerun that has not started, or is still under way.
std::vector<Figure> pendingFigures(const Run &reported, const std::optional<RerunSummary> &live);
/// Returns the figures for a rerun that has ended, with what can be said first.
std::vector<Figure> resultFigures(const Run &reported, const RerunSummary &summary,
                                  const Explanation &explanation, const VersionStanding &versions);
/// Gives a ratio of times under a label, with its interval.
Figure ratioFigure(const QString &label, const Ratio &ratio, std::optional<Verdict> verdict);
/// Gives the rerun's own time, with what it is of.
Figure rerunFigure(const RerunSummary &summary);
/// Says in a word or two how a rerun came out, for a list of them.
Cell briefResult(const RerunSummary &summary, const Assessment &assessment);

/// Sets the conditions side by side, with =, ≠ or ? between them.
Sheet conditionsOf(const Run &reported, const RerunSummary &summary,
                   const std::vector<Difference> &differences);

} // namespace ks
