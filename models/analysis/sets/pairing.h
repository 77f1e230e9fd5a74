#pragma once

// Which run of one side is held against which of the other; see docs/comparing.md.

#include "models/analysis/verdicts/comparison.h"

#include <QSet>

namespace ks {

struct RunPair {
    std::optional<Run> baseline,
        candidate; ///< One is missing where only the other side has the run.
    Comparison comparison;
    /// What tells it from another pair of the same workload, GPU and names, such as `device 1`.
    QString detail;
};

/// The runs that are in no pair.
struct LeftOut {
    std::int64_t earlier = 0; ///< Repeats, of which a later one stands.
    /// Those whose place a better one took, where the two sides have no implementation in common.
    std::vector<Run> baseline, candidate;

    std::int64_t forBetter() const { return std::ssize(baseline) + std::ssize(candidate); }
};

/// The name under which a run looks for its partner.
QString implementationOf(const Run &run);
/// A variant tells apart runs that look alike and are no repeats. It is the program's folder, the
/// workload's id, or a profiled kernel's registers and shared memory. Other runs have an empty one.
QString variantOf(const Run &run);

class Pairing {
public:
    /// Two folders may hold different programs' results that look like repeats. So files that have
    /// one name on both sides pair with each other.
    void pairFilesByName(const Catalog &baseline, const Catalog &candidate);
    /// The name of the run's file if it is one of those, and otherwise an empty one.
    QString sharedFileOf(const Run &run) const;

    /// All the runs are of one workload.
    std::vector<RunPair> pair(const std::vector<Run> &baseline, const std::vector<Run> &candidate);

    LeftOut leftOut;

private:
    /// A run, with what makes it a measurement of its own.
    struct Entry {
        Run run;
        QString gpu, device, implementation;
        Digest protocol;
        QString variant, file;

        /// Runs that differ in this are no repeats of each other.
        std::pair<Digest, QString> setting() const { return {run.environment().digest, variant}; }
    };
    using Entries = std::vector<Entry>;
    using Key = std::tuple<QString, QString, QString, Digest, QString>;
    using KeyOf = Key (*)(const Entry &);

    static Key seriesOf(const Entry &entry);
    static void matchVariants(const Entries &baseline, Entries &candidate);
    static void pairSettings(const Entries &baseline, const Entries &candidate,
                             std::vector<RunPair> &pairs);
    static std::vector<RunPair> pairSeries(const Entries &baseline, const Entries &candidate);
    static std::vector<RunPair> pairBest(const Entries &baseline, const Entries &candidate,
                                         KeyOf keyOf);
    std::vector<RunPair> pairOthers(const Entries &baseline, const Entries &candidate);
    /// Within each series, the earliest come first.
    Entries latestOf(const std::vector<Run> &runs);
    void addDetails(std::vector<RunPair> &pairs) const;

    QSet<QString> m_sharedFiles;
};

} // namespace ks
