#pragma once

#include "models/rerun/job.h"

namespace ks {

/// The reruns of one window: the devices, the job that is running, and each run's last outcome.
/// Outcomes go by digest, so they outlast a reload.
class RerunSession : public QObject {
    Q_OBJECT

public:
    explicit RerunSession(QObject *parent = nullptr);

    /// Nothing until the runner has answered.
    const std::optional<wire::Devices> &devices() const { return m_devices; }
    /// Null when none is running. One runs at a time, or each would disturb the other's timing.
    const RerunJob *job() const { return m_job; }
    /// The running job's outcome so far, or the last finished one; null where there is none.
    const RerunOutcome *outcomeFor(const Digest &run) const;

    void start(const CatalogPtr &catalog, Row row, const RerunOptions &options);
    /// Drops the job and its samples. An earlier outcome stays.
    void cancel();

Q_SIGNALS:
    void devicesChanged();
    /// Samples can come thousands a second, so progress is announced a few times a second.
    void changed();

private:
    RunnerProcess m_lister;
    std::optional<wire::Devices> m_devices;
    RerunJob *m_job = nullptr;
    QTimer m_announcer;
    std::unordered_map<Digest, RerunOutcome> m_outcomes;
};

} // namespace ks
