#pragma once

#include "models/rerun/result/outcome.h"

namespace ks {

struct CaseSummary {
    int number = 0;
    Sizes axes;
    double meanNs = 0, minimumNs = 0, maximumNs = 0; ///< They are 0 until it has a sample.
    /// A stored rerun has these only if it has a single case, and their file is not lost.
    std::vector<double> samplesNs, baselineNs;
};

/// Names the metric under which a stored rerun has one of a case's figures, such as `case_2_mean`.
std::string metricOfCase(int number, const char *statistic);

/// Allows for the looks that were taken at the samples, if the method took any.
Estimate allowingForLooks(Estimate estimate, const Method &method);

/// All that a verdict needs to know of a rerun, whether that has just ended or was stored.
struct RerunSummary {
    Method method;
    QString gpu;
    Texts versions;
    std::vector<Work> work = {Work()}; ///< It has that of each case that the figure counts.
    ScoreRule rule = ScoreRule::Last;
    Fact failure;           ///< It is empty if the rerun passed.
    bool isEvidence = true; ///< See RerunOutcome. Every stored rerun is.
    Measurement measurement;
    std::optional<Measurement>
        baseline; ///< It is that of the code with which a candidate took turns.
    std::optional<Method::Kind> baselineKind;
    std::vector<CaseSummary> cases = {CaseSummary()};
    std::map<std::string, double> conditions;

    static RerunSummary of(const RerunOutcome &outcome);
    /// Returns nothing for a run that is not local.
    static std::optional<RerunSummary> of(const Run &local);

    bool passed() const { return failure.isEmpty(); }
    bool hasTime() const { return passed() && !method.interpreted; }
    /// Whether its figure is the score of several cases, which has no samples of its own.
    bool isScore() const { return cases.size() > 1; }
    double meanNs() const { return measurement.mean.value_or(measurement.value.value_or(0)); }
    double condition(const std::string &name) const
    {
        return conditions.contains(name) ? conditions.at(name) : 0;
    }
};

} // namespace ks
