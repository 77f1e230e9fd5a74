#pragma once

#include "models/rerun/engines/engine.h"
#include "models/rerun/run/runner_process.h"

namespace ks {

/// One rerun from start to end: it plans, passes the engine's requests to a runner, and gathers
/// what comes back. Destroying it cancels it.
class RerunJob : public QObject {
    Q_OBJECT

public:
    RerunJob(const RerunTask &task, RerunOptions options, QObject *parent = nullptr);

    /// finished() always comes later, from the event loop.
    void start();
    /// Works like start(), but ends once the plan has the device's answers, and runs nothing.
    void startPlanning();
    /// Works like start(), but makes one call under Nsight Compute, and neither checks nor times.
    void startProfiling();
    /// Ends the runner. Nothing is emitted after it.
    void cancel();
    Place place() const { return {m_options.target, m_options.device}; }
    const RerunTask &task() const { return m_task; }
    const RunnerProcess &runner() const { return m_runner; }
    /// The outcome fills as the job goes, and is whole at finished().
    const RerunOutcome &outcome() const { return m_outcome; }
    /// Returns what the runner last said that it is doing.
    const std::optional<wire::Phase> &phase() const { return m_phase; }
    /// Returns the place of the case under way among the plan's.
    std::size_t currentCase() const { return std::min(m_casesEnded, m_outcome.cases.size() - 1); }

Q_SIGNALS:
    void progressed();
    void finished();

private:
    void advance();
    void record(const wire::Message &message);
    void noteInputs(const wire::Inputs &inputs);
    void endCase(const wire::Result &result);
    void addNotes(const wire::Result &result);
    void conclude(const RunnerAnswer &answer);
    /// Compiles a `.cu` file that cannot run here. Returns false if the plan has none.
    bool compileInstead(const RerunFailure &obstacle);
    void concludeCompiling(const RunnerAnswer &answer, const RerunFailure &obstacle);
    void fail(const RerunFailure &failure);

    CatalogPtr m_catalog; ///< This keeps the task alive.
    RerunTask m_task;
    RerunOptions m_options;
    RunnerProcess m_runner;
    RerunOutcome m_outcome;
    std::optional<wire::Request> m_sent;
    MemoryAnswers m_answers;
    std::optional<wire::Phase> m_phase;
    std::size_t m_casesEnded = 0;
    bool m_onlyPlans = false, m_profiles = false;
    std::optional<RerunFailure> m_whyOnlyCompiled;
    QTimer m_starter;
    QTimer m_deadline;
};

} // namespace ks
