#pragma once

#include "cuda/system/pythons.h"
#include "models/base/latest_job.h"
#include "models/rerun/queue/queue.h"

#include <set>

namespace ks {

/// The reruns of one window: the places, the single job, the queue, and each run's last outcome.
/// Outcomes go by digest, so they outlast a reload.
class RerunSession : public QObject {
    Q_OBJECT

public:
    explicit RerunSession(QObject *parent = nullptr);

    /// This machine's. Nothing until the runner has answered.
    const std::optional<wire::Devices> &devices() const { return m_devices; }
    /// This machine's GPUs, those of the saved targets, and last this machine's CPU.
    std::vector<Place> places() const;
    QString nameOf(const Place &place) const;
    /// In place of the saved checkout of this machine.
    void setKernelBenchFolder(const QString &folder) { m_kernelBenchFolder = folder; }
    void setProblemFolders(const QStringList &folders) { m_problemFolders = folders; }
    /// Those that were named at the start.
    const QStringList &problemFolders() const { return m_problemFolders; }
    /// Where source is looked for: those, and this machine's checkout of KernelBench.
    QStringList checkouts() const;
    /// After a machine's settings have changed, or something was installed or fetched.
    void announceTargets();
    /// This machine's. Nothing until it has been asked for these packages, and changed() follows
    /// then.
    const std::optional<system::Python> &python(const std::vector<std::string> &packages);

    /// Null when none is running. One runs at a time, or each would disturb the other's timing.
    const RerunJob *job() const { return m_job; }
    /// The running job's outcome so far, or the last finished one. Null where there is none, and
    /// where the catalog has a later rerun of the run.
    const RerunOutcome *outcomeFor(const Run &run) const;
    void forgetOutcome(const Digest &run) { m_outcomes.erase(run); }
    bool isTaken(const Place &place) const { return m_queue && m_queue->uses(place); }

    /// With several steps, one after another until one fails.
    void start(const CatalogPtr &catalog, Row row, std::vector<RerunOptions> steps);
    std::size_t stepsLeft() const { return m_laterSteps.size(); }
    /// Drops the job and its samples. An earlier outcome stays.
    void cancel();

    /// Null before there is one.
    RerunQueue *queue() const { return m_queue; }
    /// In place of the one before.
    void startQueue(QueueState state);
    /// Shows the queue that a window left, and goes on with it unless the user had cancelled it.
    void reopenQueue();

Q_SIGNALS:
    void devicesChanged();
    /// Samples can come thousands a second, so progress is announced a few times a second.
    void changed();
    void queueChanged();
    void saved();
    void said(const QString &message);

private:
    void keepOutcome();
    void adopt(QueueState state, std::unique_ptr<QueueStore> store);

    RunnerProcess m_lister;
    std::optional<wire::Devices> m_devices;
    QString m_kernelBenchFolder;
    QStringList m_problemFolders;
    std::optional<system::Python> m_python;
    std::set<std::string> m_askedPackages;
    LatestJob m_pythonFinder{this};
    RerunJob *m_job = nullptr;
    std::vector<RerunOptions> m_laterSteps;
    RerunQueue *m_queue = nullptr;
    QTimer m_announcer;
    QTimer m_queueAnnouncer;
    std::unordered_map<Digest, RerunOutcome> m_outcomes;
};

} // namespace ks
