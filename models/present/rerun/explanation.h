#pragma once

#include "models/analysis/verdicts/verdict_text.h"
#include "models/present/rerun/differences.h"

namespace ks {

/// An assessment with the sentences that explain it.
struct Explanation : Assessment {
    QString reason;
    QString standing; ///< It words the placement.
    std::vector<Difference> differences;
    QStringList caveats;       ///< They are about the report's figures.
    bool followsRerun = false; ///< What stands in for the report is an earlier rerun.
};

Explanation explain(const RerunTask &task, const RerunSummary &summary,
                    double margin = defaultMargin);
inline Explanation explain(const RerunTask &task, const RerunOutcome &outcome,
                           double margin = defaultMargin)
{
    return explain(task, RerunSummary::of(outcome), margin);
}

} // namespace ks
