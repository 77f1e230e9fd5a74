#pragma once

#include "models/rerun/result.h"
#include "models/rerun/runner_process.h"

namespace ks {

/// One rerun from start to end: finds the device, plans, runs, and gathers what comes back.
/// Destroying it cancels it.
class RerunJob : public QObject {
    Q_OBJECT

public:
    RerunJob(CatalogPtr catalog, Row row, RerunOptions options, QObject *parent = nullptr);

    void start();
    Run run() const { return {*m_catalog, m_row}; }
    /// Fills as the job goes, and is whole at finished().
    const RerunOutcome &outcome() const { return m_outcome; }
    /// What it is doing, in words.
    QString activity() const;

Q_SIGNALS:
    void progressed();
    void finished();

private:
    void record(const wire::Message &message);
    void handleAnswer(const wire::Message &answer);
    void runOn(const wire::Devices &devices);
    void conclude(const wire::Result &result);
    void fail(wire::Status status, const QString &text);

    CatalogPtr m_catalog;
    Row m_row;
    RerunOptions m_options;
    RunnerProcess m_runner;
    RerunOutcome m_outcome;
    std::string m_phase;
};

} // namespace ks
