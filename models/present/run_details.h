#pragma once

// Everything that is known about one run, as plain text for the details pane and for `show`.

#include "models/base/section.h"
#include "models/catalog/run.h"
#include "models/present/table.h"

namespace ks {

struct RunDetails {
    QString title;
    QString subtitle;
    QString measurement;
    /// These are FLOPs and bytes per second, as far as the work is known.
    std::vector<Section::Entry> rates;
    QString maker;        ///< The author, the language, and when the run was timed.
    QString licence;      ///< Whether the code may be used.
    QString standing;     ///< The rank, here and as reported, or why there is none.
    QString limit;        ///< How far the run is from its floor, if it has one.
    QStringList warnings; ///< A sentence for each flag and notice.
    std::vector<Section> sections;
};

/// Returns the rule by which a published suite's cases make its value, if the run is of one.
std::optional<ScoreRule> statedRuleOf(const Run &run);
/// Returns the file of the run's source, or null unless that is published under a licence.
const ArtifactEntry *licensedSourceOf(const Run &run);

/// A suite's cases, with a column for each size that differs between them.
struct CaseTable {
    Table table;
    QString shared; ///< The sizes that all cases have in common.
};
CaseTable caseTableOf(const Run &run);
/// Lists the cases with all their sizes.
Section casesSectionOf(const Run &run);

RunDetails detailsOf(const Run &run);

/// How far a run is from its floor, or why it has none, in a sentence.
QString describeFloor(const Run &run);
/// Returns the figures behind the run's floor, or the reason why it has none.
Section floorSection(const Run &run);

} // namespace ks
