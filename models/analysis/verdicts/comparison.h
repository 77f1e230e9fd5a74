#pragma once

// The result of comparing one loaded run with another; see docs/comparing.md.

#include "models/analysis/verdicts/outliers.h"
#include "models/analysis/verdicts/verdict_text.h"
#include "models/catalog/run.h"

namespace ks {

struct Comparison {
    /// This is the candidate divided by the baseline. It is unset unless both are ranked, and
    /// measure the same metric of the same workload.
    std::optional<Ratio> ratio;
    Verdict verdict = Verdict::NotComparable;
    QString reason;
    /// The interval is too wide for a verdict, but two single figures this far apart would be
    /// slower.
    bool hasSlowerMedian = false;
    /// Says why there is no verdict. Where the work differs, it leaves out how that was timed.
    QString briefReason;
};

struct ComparisonRules {
    double margin = defaultMargin;
    /// This allows a verdict if the environments differ in anything but their hardware, as they do
    /// before and after an upgrade. Otherwise only runs of one group get a verdict.
    bool acrossSoftware = false;
    /// The two workloads are known to be the same, whatever their digests.
    bool isSameWork = false;
};

/// The runs may be of different catalogs. `samples` gives a run's raw samples in nanoseconds,
/// or none.
using SampleSource = std::vector<double> (*)(const Run &);
Comparison compareRuns(const Run &baseline, const Run &candidate, const ComparisonRules &rules,
                       SampleSource samples);
/// Returns the run's means in the metric's own unit.
Means meansOf(const Run &run, SampleSource samples);

} // namespace ks
