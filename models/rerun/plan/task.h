#pragma once

#include "models/catalog/run.h"
#include "models/import/problem_set.h"
#include "models/rerun/plan/own_problem.h"

namespace ks {

/// How a task is timed unless the user chooses otherwise. A report settles what it is known to
/// have done, and the rest is left open.
struct TaskHarness : HarnessFacts {
    std::optional<Schedule> schedule; ///< Eager is unfused, and compiled is fused.
    std::string timerName; ///< The timer as a protocol names it. It is empty if that is unknown.
    std::optional<int> trials, warmup;
};

/// What is to be measured: a problem, its cases and its harness. A report, where the task has one,
/// supplies the harness and is what the result is set against. The catalog must outlive the task.
class RerunTask {
public:
    RerunTask(const Run &report)
        : m_catalog(&report.catalog()), m_workload(&report.workload()), m_report(report)
    {
    }
    RerunTask(const Catalog &catalog, Row report) : RerunTask(Run(catalog, report)) {}
    RerunTask(const Catalog &catalog, const WorkloadEntry &workload)
        : m_catalog(&catalog), m_workload(&workload)
    {
    }
    /// Such a task has an empty catalog and an empty workload, as only its run can tell its
    /// tensors.
    explicit RerunTask(OwnProblem problem);

    /// Returns null unless the problem is the user's own.
    const OwnProblem *ownProblem() const { return m_own.get(); }
    const Catalog &catalog() const { return *m_catalog; }
    const WorkloadEntry &workload() const { return *m_workload; }
    const std::optional<Run> &report() const { return m_report; }
    /// Whether the report is itself a rerun.
    bool followsRerun() const { return m_report && m_report->isLocal(); }
    /// Identifies the task by its report, or else by its problem or its workload.
    Digest digest() const;
    QString name() const;
    Operation operation() const { return operationOf(*m_catalog, *m_workload); }
    /// Returns the workload's axes, and the others that its operation fixes.
    Sizes axes() const;
    TaskHarness harness() const;
    std::optional<double> reportedNs() const
    {
        return m_report ? m_report->nanoseconds() : std::nullopt;
    }
    /// Tells which engines know how to run it.
    EngineBits engineBits() const
    {
        return m_report ? m_report->engineBits() : m_workload->engines;
    }

private:
    const Catalog *m_catalog;
    const WorkloadEntry *m_workload;
    std::optional<Run> m_report;
    std::shared_ptr<const OwnProblem> m_own;
};

/// Returns the digest of the task that a local run measured. Any other run is its own subject.
Digest subjectOf(const Run &run);
bool isOfOwnProblem(const Catalog &catalog, const WorkloadEntry &workload);

} // namespace ks
