#pragma once

#include "models/rerun/result/outcome.h"
#include "models/rerun/run/runner_process.h"

namespace ks {

/// One rerun from start to end: finds the device, plans, runs, and gathers what comes back.
/// Destroying it cancels it.
class RerunJob : public QObject {
    Q_OBJECT

public:
    RerunJob(CatalogPtr catalog, Row row, RerunOptions options, QObject *parent = nullptr);

    /// finished() always comes later, from the event loop.
    void start();
    /// Like start(), but ends once the plan has the device's answers, and runs nothing.
    void startPlanning();
    /// Ends the runner. Nothing is emitted after it.
    void cancel();
    Place place() const { return {m_options.target, m_options.device}; }
    Run run() const { return {*m_catalog, m_row}; }
    /// Fills as the job goes, and is whole at finished().
    const RerunOutcome &outcome() const { return m_outcome; }
    /// What it is doing, in words.
    QString activity() const;

Q_SIGNALS:
    void progressed();
    void finished();

private:
    void begin();
    bool plan(const std::vector<wire::Device> &devices);
    void record(const wire::Message &message);
    void noteInputs(const wire::Inputs &inputs);
    void handleAnswer(const wire::Message &answer);
    void runOn(const wire::Device &device);
    void planAndGoOn(const wire::Device &device);
    QString phaseInWords() const;
    void takeIn(const wire::Result &result);
    void conclude(const wire::Result &result);
    void fail(wire::Status status, const QString &text);

    CatalogPtr m_catalog;
    Row m_row;
    RerunOptions m_options;
    RunnerProcess m_runner;
    RerunOutcome m_outcome;
    std::string m_phase;
    CudnnAnswers m_cudnn;
    bool m_onlyPlans = false;
    std::string m_whoseCode; ///< `candidate` or `reported`, while a failure would be that code's.
    QTimer m_starter;
    QTimer m_deadline;
};

} // namespace ks
