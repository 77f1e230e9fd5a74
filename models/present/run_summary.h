#pragma once

#include "models/catalog/run.h"
#include "models/present/figures.h"

namespace ks {

/// The few facts about a run that the inspector shows first. RunDetails has all the others.
struct RunSummary {
    QString title, subtitle;
    Figure time;
    std::vector<Cell> chips;
    QStringList notices; ///< These say why it is not ranked, and what its source warns of.
    std::optional<double> speedOfLight;
    Sheet floor; ///< It has the floor and the rates, or why there is no floor.
    Sheet cases;
    QString casesNote;
    Sheet facts;

    static RunSummary of(const Run &run);
};

/// Says in a few words what the latest rerun of the run gave. The text is empty without one.
Cell latestRerunOf(const Run &run);
/// Says what the run's value is, such as "mean of 100" or "geometric mean of 3 cases".
QString describeStatistic(const Run &run);
QString describeScoreRule(ScoreRule rule, std::size_t cases);

} // namespace ks
