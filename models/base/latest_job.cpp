#include "models/base/latest_job.h"

#include <QScopeGuard>
#include <sys/resource.h>

namespace ks {

LatestJob::LatestJob(QObject *parent, std::size_t atOnce) : QObject(parent), m_atOnce(atOnce)
{
    m_lateTimer.setSingleShot(true);
    m_lateTimer.setInterval(150);
    connect(&m_lateTimer, &QTimer::timeout, this, &LatestJob::late);
}

LatestJob::~LatestJob()
{
    cancel();
    m_running.clear();
}

void LatestJob::start(Work work)
{
    dropResult();
    m_waiting = std::move(work);
    if (!std::exchange(m_busy, true))
        m_lateTimer.start();
    launchWaiting();
}

void LatestJob::dropResult()
{
    for (Running &job : m_running)
        job.stop.request_stop();
    m_waiting = nullptr;
}

void LatestJob::cancel()
{
    dropResult();
    m_busy = false;
    m_lateTimer.stop();
}

void LatestJob::launchWaiting()
{
    if (!m_waiting || m_running.size() >= m_atOnce)
        return;
    Running &job = m_running.emplace_back();
    job.result =
        std::async(std::launch::async, [this, &job, work = std::exchange(m_waiting, nullptr)] {
            const auto announce = qScopeGuard([&] {
                job.ended = true;
                QMetaObject::invokeMethod(this, "collect", Qt::QueuedConnection);
            });
            // Jobs get a lower priority, or several panes at once would crowd out the main thread.
            // On Linux, setpriority() affects only the calling thread.
            if (m_atOnce == 1)
                setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 10);
            return work(job.stop.get_token());
        });
}

void LatestJob::collect()
{
    Delivery delivery;
    m_running.remove_if([&](Running &job) {
        const bool ended = job.ended;
        if (ended && !job.stop.stop_requested())
            delivery = job.result.get();
        return ended;
    });
    launchWaiting();
    if (delivery) {
        cancel();
        delivery();
    }
}

} // namespace ks
