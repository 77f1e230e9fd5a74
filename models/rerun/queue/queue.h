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
    /// `store` may be null.
    RerunQueue(QueueState state, std::unique_ptr<QueueStore> store, QObject *parent = nullptr);

    /// With the items that have no ending. finished() always comes later.
    void start();
    /// The items that were running wait again.
    void cancel();
    void retryFailed();
    /// Deletes what is on disk.
    void forget();

    const QueueState &state() const { return m_state; }
    bool isRunning() const { return m_running; }
    bool uses(const Place &place) const;
    /// Null for an item that is not running.
    const RerunJob *jobOf(std::size_t index) const;
    /// From the jobs that have ended. Nothing before the first has.
    std::optional<double> secondsLeft() const;

Q_SIGNALS:
    void progressed(std::size_t index);
    void itemEnded(std::size_t index, const ks::RerunOutcome &outcome);
    void notSaved(const QString &failure);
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
    std::deque<std::size_t> m_waiting;
    std::map<std::size_t, ActiveJob> m_active;
    std::vector<int> m_failuresInARow; ///< For each place, how often in a row it was out of reach.
    bool m_running = false;
    QTimer m_dispatcher;
};

} // namespace ks
