#pragma once

#include <QObject>
#include <QTimer>
#include <atomic>
#include <functional>
#include <future>
#include <list>
#include <stop_token>

namespace ks {

/// Runs jobs off the main thread and delivers only the latest: a newer job, or cancel(), drops the
/// result of the one before. The destructor waits for jobs that are still running.
class LatestJob : public QObject {
    Q_OBJECT

public:
    /// A job returns this function, which is then called on the main thread.
    using Delivery = std::function<void()>;
    using Work = std::function<Delivery(const std::stop_token &)>;

    /// From this many runs or samples on, work takes longer than a frame.
    static constexpr std::size_t manyItems = 20'000;

    /// At most `atOnce` jobs run together. The latest waits for one of them to end.
    explicit LatestJob(QObject *parent, std::size_t atOnce = 1);
    ~LatestJob() override;

    void start(Work work);
    /// Calls `show(make())`: at once for fewer than `manyItems` items, and otherwise with `make` on
    /// another thread, so `make` must own all that it reads.
    template <typename Make, typename Show> void run(std::size_t items, Make make, const Show &show)
    {
        if (items < manyItems) {
            cancel();
            show(make());
            return;
        }
        start([make = std::move(make), show](const std::stop_token &) -> Delivery {
            return [show, result = std::make_shared<decltype(make())>(make())] {
                show(std::move(*result));
            };
        });
    }
    void cancel();
    /// Drops the pending result before another job starts. The timer for late() keeps running.
    void dropResult();
    /// Returns whether a result is still to come.
    bool isBusy() const { return m_busy; }

Q_SIGNALS:
    /// The result has not come within 150 ms, so the old one should no longer be shown.
    void late();

private:
    struct Running {
        std::stop_source stop;
        std::atomic<bool> ended = false;
        std::future<Delivery> result;
    };

    void launchWaiting();
    Q_INVOKABLE void collect();

    std::size_t m_atOnce;
    std::list<Running> m_running;
    Work m_waiting;
    bool m_busy = false;
    QTimer m_lateTimer;
};

} // namespace ks
