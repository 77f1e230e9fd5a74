#pragma once

// Decides which run of one side is compared with which of the other; see docs/comparing.md.

#include "models/analysis/verdicts/comparison.h"

#include <QSet>

namespace ks {

struct RunPair {
    std::optional<Run> baseline,
        candidate; ///< One is missing where only the other side has the run.
    Comparison comparison;
    /// This tells apart pairs with the same workload, GPU and names. An example is `device 1`.
    QString detail;
};

/// The runs that are in no pair.
struct LeftOut {
    std::int64_t earlier = 0; ///< Counts runs that a later repeat replaces.
    /// A better run took the place of these, as the two sides have no implementation in common.
    std::vector<Run> baseline, candidate;

    std::int64_t forBetter() const { return std::ssize(baseline) + std::ssize(candidate); }
};

/// Returns the name under which a run looks for its partner.
QString implementationOf(const Run &run);
/// A variant tells apart runs that look alike but are not repeats. It is the program's folder, the
/// workload's id, or a profiled kernel's registers and shared memory. Other runs have an empty one.
QString variantOf(const Run &run);

class Pairing {
public:
    /// Two folders may hold different programs' results that look like repeats. So files that have
    /// one name on both sides pair with each other.
    void pairFilesByName(const Catalog &baseline, const Catalog &candidate);
    /// Returns the name of the run's file if that is paired by name, or else an empty string.
    QString sharedFileOf(const Run &run) const;

    /// All the runs are of one workload.
    std::vector<RunPair> pair(const std::vector<Run> &baseline, const std::vector<Run> &candidate);

    LeftOut leftOut;

private:
    /// A run, with the facts that tell it from a repeat of another.
    struct Entry {
        Run run;
        QString gpu, device, implementation;
        Digest protocol;
        QString variant, file;

        /// Runs that differ in this are not repeats of each other.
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
    /// Keeps the latest run of each setting. Within each series, the earliest come first.
    Entries latestOf(const std::vector<Run> &runs);
    void addDetails(std::vector<RunPair> &pairs) const;

    QSet<QString> m_sharedFiles;
};

} // namespace ks
