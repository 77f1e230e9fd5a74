#pragma once

#include "models/rerun/plan/method.h"
#include "models/rerun/result/outcome.h"

namespace ks {

/// One of several cases of a rerun.
struct CaseSummary {
    int number = 0;
    Sizes axes;
    double meanNs = 0, minimumNs = 0, maximumNs = 0;
};

/// The metric under which a stored rerun has one of a case's figures, such as `case_2_mean`.
std::string metricOfCase(int number, const char *statistic);

/// All that a verdict needs to know of a rerun, whether that has just ended or was stored.
struct RerunSummary {
    Method method;
    QString gpu;
    Texts versions;
    std::vector<Work> work = {Work()}; ///< Of each case that its figure counts.
    ScoreRule rule = ScoreRule::Last;
    QString failure;        ///< Empty for one that passed.
    bool isEvidence = true; ///< As in RerunOutcome. Every stored rerun is.
    Measurement measurement;
    std::vector<double> samplesNs; ///< Empty where their file is lost.
    std::vector<double> baselineNs;
    std::optional<Measurement> baseline; ///< Of what a candidate took turns with.
    std::optional<Method::Kind> baselineKind;
    std::vector<CaseSummary> cases; ///< Where there are several.
    std::map<std::string, double> conditions;

    static RerunSummary of(const RerunOutcome &outcome);
    /// Nothing for a run that is not local.
    static std::optional<RerunSummary> of(const Run &local);

    bool passed() const { return failure.isEmpty(); }
    double meanNs() const { return measurement.mean.value_or(measurement.value.value_or(0)); }
    double condition(const std::string &name) const
    {
        return conditions.contains(name) ? conditions.at(name) : 0;
    }
};

} // namespace ks
