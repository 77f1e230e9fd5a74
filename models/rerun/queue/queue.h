#pragma once

#include "models/rerun/queue/queue_store.h"
#include "models/rerun/run/job.h"

#include <QElapsedTimer>
#include <deque>

namespace ks {

/// Reruns many runs: one at a time on each GPU, and several where a scheduler hands out the GPUs.
/// Destroying it stops its jobs and leaves its store, from which it can go on.
class RerunQueue : public QObject {
    Q_OBJECT

public:
    /// Judges an outcome into its item, and keeps the result. It returns false if that failed.
    using Recorder = std::function<bool(QueueItem &, const RerunOutcome &, const QueueState &)>;

    /// `store` may be null.
    RerunQueue(QueueState state, std::unique_ptr<QueueStore> store, Recorder record,
               QObject *parent = nullptr);

    /// Runs the items that have no ending. finished() always comes later.
    void start();
    /// The items that were running wait again.
    void cancel();
    void retryFailed();
    /// Deletes what is on disk.
    void forget();

    const QueueState &state() const { return m_state; }
    bool isRunning() const { return m_running; }
    bool isStored() const { return m_store != nullptr; }
    bool uses(const Place &place) const;
    /// Returns null for an item that is not running.
    const RerunJob *jobOf(std::size_t index) const;
    /// Estimates this from the jobs that have ended, and returns nothing before the first has.
    std::optional<double> secondsLeft() const;

Q_SIGNALS:
    void progressed(std::size_t index);
    void itemEnded(std::size_t index, const ks::RerunOutcome &outcome);
    void runningChanged();
    void finished();

private:
    struct ActiveJob {
        RerunJob *job = nullptr;
        std::size_t place = 0;
        QElapsedTimer clock;
    };

    void dispatch();
    void launch(std::size_t index, std::size_t place);
    void finishJob(std::size_t index);
    void end(std::size_t index, const RerunOutcome &outcome, std::size_t place, double seconds);
    bool isUp(std::size_t place) const;
    void setRunning(bool running);

    QueueState m_state;
    std::unique_ptr<QueueStore> m_store;
    Recorder m_record;
    std::deque<std::size_t> m_waiting;
    std::map<std::size_t, ActiveJob> m_active;
    std::vector<int> m_failuresInARow; ///< How often in a row each place was out of reach.
    bool m_running = false;
    QTimer m_dispatcher;
};

} // namespace ks
