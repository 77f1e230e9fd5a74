#pragma once

// A folder in a benchmark's name is hidden behind a pseudonym, which differs from user to user.
// This finds the workloads that are the same but for that; see docs/comparing.md.

#include "models/catalog/run.h"

namespace ks {

class HiddenFolders {
public:
    /// `when` orders the runs: it is a date, or 0 and 1 for the two sides of a comparison.
    void add(const Run &run, std::int64_t when);
    /// Links each newly appearing workload to one that has ended and differs only in a folder.
    void link();

    /// Returns the first workload in the chain that this run's belongs to, or else the run's own.
    const Digest &workloadOf(const Run &run) const;

    /// These runs may continue an earlier workload, but it is unclear which.
    std::vector<Run> unclear;

private:
    struct Span {
        Run run; ///< It is one of the workload's first runs.
        std::int64_t first = 0, last = 0;
    };
    void linkAlike(std::vector<Span> &spans);

    std::map<Digest, Span> m_spans;
    std::unordered_map<Digest, Digest> m_firsts;
};

} // namespace ks
