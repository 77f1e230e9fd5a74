#include "models/session/rerun_controller.h"

#include "models/present/rerun/wordings.h"
#include "models/session/keep_rerun.h"
#include "models/store/fetch/source_code.h"

namespace ks {

void RerunController::start(QueueState request)
{
    m_preparer.cancel();
    m_request = std::move(request);
    const bool hasRivals = m_request.items.size() > 1 && m_request.items.front().candidate;
    if (isWatching() || hasRivals || !m_request.options.rangeAxis.empty())
        m_request.options.standby = m_standby;
    // Looking reads files for each task, so for many it is left to the other thread.
    constexpr std::size_t fewTasks = 20;
    if (m_request.items.size() <= fewTasks && !mayNeedPreparing(m_request))
        return launch();
    Q_EMIT preparing();
    m_preparer.start([this, request = m_request](const std::stop_token &stop) {
        return [this, preparation = prepareReruns(request, stop)] {
            m_request.options.absentSources = preparation.absentSources;
            m_consent = preparation.consent;
            if (preparation.hasNews())
                Q_EMIT prepared(preparation, m_request.options.sandbox);
            else
                launch();
        };
    });
}

void RerunController::agree()
{
    for (const ForeignCode &code : std::exchange(m_consent, {}))
        rememberAgreement(code.digest);
    launch();
}

void RerunController::launch()
{
    if (m_queue) {
        m_queue->cancel();
        m_queue->forget();
    }
    std::unique_ptr<QueueStore> store;
    if (m_owner) {
        if (auto created = QueueStore::create(*m_owner, m_request))
            store = std::move(*created);
        else
            Q_EMIT said(
                tr("The queue will not outlast a restart. %1").arg(inWords(created.error())));
    }
    adopt(m_request, std::move(store));
    Q_EMIT started();
    m_queue->start();
}

bool RerunController::reopen()
{
    std::unique_ptr<QueueStore> store = m_owner ? QueueStore::reopen(*m_owner, m_request) : nullptr;
    if (!store)
        return false;
    adopt(m_request, std::move(store));
    return true;
}

void RerunController::adopt(QueueState state, std::unique_ptr<QueueStore> store)
{
    if (m_queue)
        m_queue->deleteLater();
    const auto record = [this](QueueItem &item, const RerunOutcome &outcome,
                               const QueueState &all) {
        m_notSaved = recordRerun(item, outcome, all);
        return m_notSaved.isEmpty();
    };
    m_queue = new RerunQueue(std::move(state), std::move(store), record, this);
    connect(m_queue, &RerunQueue::runningChanged, this, &RerunController::runningChanged);
    connect(m_queue, &RerunQueue::progressed, this, &RerunController::progressed);
    connect(m_queue, &RerunQueue::itemEnded, this,
            [this](std::size_t item, const RerunOutcome &outcome) {
                if (!m_notSaved.isEmpty())
                    Q_EMIT said(m_notSaved);
                Q_EMIT itemEnded(item, outcome, m_notSaved);
            });
    connect(m_queue, &RerunQueue::finished, this, &RerunController::goOn);
}

void RerunController::goOn()
{
    QueueState next = m_queue->state();
    // Of several candidates, those that passed go on without the others.
    std::erase_if(next.items, [](const QueueItem &item) { return item.ending >= Ending::Failed; });
    if (next.items.empty() || !m_notSaved.isEmpty() || !next.options.nextStep()) {
        if (!isWatching())
            m_standby->dismiss();
        Q_EMIT finished();
        return;
    }
    for (QueueItem &item : next.items)
        item = item.anew();
    adopt(std::move(next), nullptr);
    m_queue->start();
}

int RerunController::stepsLeft() const
{
    int count = 0;
    for (RerunOptions options = m_queue ? m_queue->state().options : RerunOptions();
         options.nextStep();)
        ++count;
    return count;
}

void RerunController::cancel()
{
    m_preparer.cancel();
    if (m_queue)
        m_queue->cancel();
}

void RerunController::watch(const QStringList &paths, RequestMaker makeRequest)
{
    m_makeRequest = std::move(makeRequest);
    m_watcher.watch(paths);
    if (paths.isEmpty())
        m_standby->dismiss();
    connect(&m_watcher, &CandidateWatcher::saved, this, &RerunController::startOver,
            Qt::UniqueConnection);
}

void RerunController::startOver()
{
    if (isRunning())
        Q_EMIT said(tr("It was saved again, so that run is cancelled."));
    cancel();
    Expected<QueueState> request = m_makeRequest();
    if (!request) {
        Q_EMIT refused(request.error());
        return;
    }
    // Source that could not be had is not asked for again at each save.
    request->options.absentSources = m_request.options.absentSources;
    start(std::move(*request));
}

} // namespace ks
