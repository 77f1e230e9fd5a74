#include "models/rerun/queue/queue.h"

#include <algorithm>

namespace ks {
constexpr int failuresToGiveUp = 3;

RerunQueue::RerunQueue(QueueState state, std::unique_ptr<QueueStore> store, Recorder record,
                       QObject *parent)
    : QObject(parent), m_state(std::move(state)), m_store(std::move(store)),
      m_record(std::move(record))
{
    m_dispatcher.setSingleShot(true);
    connect(&m_dispatcher, &QTimer::timeout, this, &RerunQueue::dispatch);
}

void RerunQueue::start()
{
    m_waiting.clear();
    for (std::size_t index = 0; index < m_state.items.size(); ++index) {
        if (!m_state.items[index].ending && !m_active.contains(index))
            m_waiting.push_back(index);
    }
    // What will be skipped goes first, so that the count of what is left means something.
    std::ranges::stable_partition(m_waiting, [this](std::size_t index) {
        return m_state.items[index].task.engineBits() == 0;
    });
    m_failuresInARow.assign(m_state.places.size(), 0);
    if (std::exchange(m_state.cancelled, false) && m_store)
        m_store->recordCancelled(false);
    if (m_waiting.empty())
        m_dispatcher.start(0);
    else
        dispatch();
    setRunning(true);
}

void RerunQueue::cancel()
{
    if (!m_running)
        return;
    m_dispatcher.stop();
    for (const auto &[index, active] : std::exchange(m_active, {})) {
        active.job->cancel();
        active.job->deleteLater();
    }
    m_state.cancelled = true;
    if (m_store)
        m_store->recordCancelled(true);
    setRunning(false);
}

void RerunQueue::retryFailed()
{
    for (std::size_t index = 0; index < m_state.items.size(); ++index) {
        if (QueueItem &item = m_state.items[index]; item.ending == Ending::Failed) {
            item = item.anew();
            if (m_store)
                m_store->record(index, item);
        }
    }
    start();
}

void RerunQueue::forget()
{
    if (const std::unique_ptr<QueueStore> store = std::move(m_store))
        store->remove();
}

void RerunQueue::setRunning(bool running)
{
    m_running = running;
    Q_EMIT runningChanged();
}

bool RerunQueue::uses(const Place &place) const
{
    return m_running && !place.target.isScheduler() &&
           std::ranges::any_of(m_state.places,
                               [&](const Place &own) { return own.isSameAs(place); });
}

const RerunJob *RerunQueue::jobOf(std::size_t index) const
{
    return m_active.contains(index) ? m_active.at(index).job : nullptr;
}

bool RerunQueue::isUp(std::size_t place) const
{
    return m_failuresInARow[place] < failuresToGiveUp;
}

std::optional<double> RerunQueue::secondsLeft() const
{
    double seconds = 0;
    int timed = 0;
    for (const QueueItem &item : m_state.items) {
        if (item.ending && item.ending != Ending::Skipped) {
            seconds += item.seconds;
            ++timed;
        }
    }
    if (!m_running || timed == 0 || (m_active.empty() && m_waiting.empty()))
        return std::nullopt;
    const double usual = seconds / timed;
    double left = usual * static_cast<double>(m_waiting.size());
    for (const auto &[index, active] : m_active)
        left += std::max(0.0, usual - static_cast<double>(active.clock.elapsed()) / 1e3);
    std::size_t lanes = 0;
    for (std::size_t place = 0; place < m_state.places.size(); ++place)
        lanes += isUp(place) ? m_state.places[place].target.jobsInFlight() : 0;
    return left / static_cast<double>(
                      std::clamp<std::size_t>(lanes, 1, m_active.size() + m_waiting.size()));
}

void RerunQueue::dispatch()
{
    for (std::size_t place = 0; place < m_state.places.size(); ++place) {
        auto busy = std::ranges::count(m_active, place,
                                       [](const auto &entry) { return entry.second.place; });
        while (isUp(place) && !m_waiting.empty() &&
               busy++ < m_state.places[place].target.jobsInFlight()) {
            const std::size_t index = m_waiting.front();
            m_waiting.pop_front();
            launch(index, place);
        }
    }
    if (m_active.empty()) {
        setRunning(false);
        Q_EMIT finished();
    }
}

void RerunQueue::launch(std::size_t index, std::size_t place)
{
    RerunOptions options = m_state.items[index].with(m_state.options);
    options.margin = m_state.margin;
    options.target = m_state.places[place].target;
    options.device = m_state.places[place].device;
    ActiveJob &active =
        m_active[index] = {new RerunJob(m_state.items[index].task, options, this), place};
    connect(active.job, &RerunJob::progressed, this, [this, index] { Q_EMIT progressed(index); });
    connect(active.job, &RerunJob::finished, this, [this, index] { finishJob(index); });
    active.clock.start();
    active.job->start();
    Q_EMIT progressed(index);
}

void RerunQueue::finishJob(std::size_t index)
{
    const ActiveJob active = m_active.extract(index).mapped();
    active.job->deleteLater();
    m_dispatcher.start(0);
    const RerunOutcome &outcome = active.job->outcome();
    bool othersAreUp = false;
    for (std::size_t place = 0; place < m_failuresInARow.size(); ++place)
        othersAreUp |= place != active.place && isUp(place);
    // The last place stays even without one engine, as it may still run another.
    const bool placeFailed =
        outcome.unreachable || (outcome.blame == wire::Blame::Machine && othersAreUp);
    if (!outcome.wasSkipped())
        m_failuresInARow[active.place] = placeFailed ? m_failuresInARow[active.place] + 1 : 0;
    if (placeFailed && othersAreUp) {
        m_waiting.push_front(index);
        return;
    }
    end(index, outcome, active.place, static_cast<double>(active.clock.elapsed()) / 1e3);
    if (!othersAreUp && !isUp(active.place)) {
        // Hundreds of further attempts to log in would only get the user locked out.
        for (const std::size_t waiting : std::exchange(m_waiting, {}))
            end(waiting, {.failure = outcome.failure, .unreachable = true}, active.place, 0);
    }
}

void RerunQueue::end(std::size_t index, const RerunOutcome &outcome, std::size_t place,
                     double seconds)
{
    QueueItem &item = m_state.items[index];
    item.place = outcome.wasSkipped() ? QString() : m_state.places[place].label();
    item.seconds = seconds;
    // What was not saved is to run again after a restart.
    if (m_record(item, outcome, m_state) && m_store)
        m_store->record(index, item);
    Q_EMIT itemEnded(index, outcome);
}

} // namespace ks
