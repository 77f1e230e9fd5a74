#pragma once

#include "models/session/rerun_controller.h"
#include "models/store/library/own_kernels.h"

#include <set>

namespace ks {

/// The reruns of one window: the places, the single job, the queue, and each run's last outcome.
/// Outcomes go by digest, so they outlast a reload.
class RerunSession : public QObject {
    Q_OBJECT

public:
    explicit RerunSession(QObject *parent = nullptr);

    /// Returns this machine's devices, or nothing until the runner has answered.
    const std::optional<wire::Devices> &devices() const { return m_devices; }
    /// Lists this machine's GPUs, those of the saved targets, and last this machine's CPU.
    std::vector<Place> places() const;
    QString nameOf(const Place &place) const;
    /// Returns the place for single reruns: the chosen one while it exists, or else the first.
    Place place() const;
    void choosePlace(const Place &place);
    /// Returns whether place() is the CPU only for want of a GPU, and not by the user's choice.
    bool lacksGpu() const;
    /// The folder replaces the saved checkout of this machine.
    void setKernelBenchFolder(const QString &folder) { m_kernelBenchFolder = folder; }
    void setProblemFolders(const QStringList &folders) { m_problemFolders = folders; }
    const QStringList &problemFolders() const { return m_problemFolders; }
    /// Source is looked for in those folders, and in this machine's checkout of KernelBench.
    QStringList checkouts() const;
    /// Call this after a machine's settings have changed, or something was installed or fetched.
    void announceTargets();
    /// Returns this machine's Python, or nothing until it has been asked for these packages.
    /// changed() follows then.
    const std::optional<system::Python> &python(const std::vector<std::string> &packages);

    /// Makes a request with the window's checkouts and mirrors.
    QueueState requestFor(const CatalogPtr &catalog, const Rows &rows, std::vector<Place> places,
                          RerunOptions options) const;
    /// This runs one task at a time, as two would disturb each other's timing.
    RerunController &single() { return m_single; }
    RerunController &batch() { return m_batch; }

    /// Returns the single job, or null when none is running.
    const RerunJob *job() const
    {
        return m_single.isRunning() ? m_single.queue()->jobOf(0) : nullptr;
    }
    /// Returns the running job's outcome so far, or the last finished one. It is null where there
    /// is none, and where the catalog has a later rerun of the run.
    const RerunOutcome *outcomeFor(const Run &run) const;
    /// Returns the last finished outcome of this kernel, or null.
    const RerunOutcome *outcomeFor(const OwnKernel &kernel) const;
    /// Cancels the single job.
    void cancel();
    /// Returns whether the latest single rerun was of this run, and was cancelled.
    bool wasCancelled(const Run &run) const { return m_cancelled == run.digest(); }
    void forgetOutcome(const Digest &run) { m_outcomes.erase(run); }
    /// Returns the batch's queue, or null before there is one.
    RerunQueue *queue() const { return m_batch.queue(); }
    bool isTaken(const Place &place) const { return queue() && queue()->uses(place); }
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
    RunnerProcess m_lister;
    std::optional<wire::Devices> m_devices;
    std::optional<Place> m_place;
    std::optional<Digest> m_cancelled;
    QString m_kernelBenchFolder;
    QStringList m_problemFolders;
    std::optional<system::Python> m_python;
    std::set<std::string> m_askedPackages;
    LatestJob m_pythonFinder{this};
    RerunController m_single, m_batch{QueueStore::Owner::Window};
    QTimer m_announcer;
    QTimer m_queueAnnouncer;
    std::unordered_map<Digest, RerunOutcome> m_outcomes;
};

} // namespace ks
