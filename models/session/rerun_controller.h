#pragma once

#include "models/base/latest_job.h"
#include "models/rerun/queue/queue.h"
#include "models/rerun/run/preparation.h"
#include "models/rerun/run/standby.h"
#include "models/session/candidate_watcher.h"

namespace ks {

/// Takes a request for reruns to its end, for the window and the commands alike. It downloads what
/// they need, asks for consent, runs each size of a range until one fails, and keeps the results.
class RerunController : public QObject {
    Q_OBJECT

public:
    using RequestMaker = std::function<Expected<QueueState>()>;

    /// With an owner, the queue is stored, so that it can go on after a restart.
    explicit RerunController(std::optional<QueueStore::Owner> owner = {}) : m_owner(owner) {}

    /// The request replaces the one before once it is prepared and agreed to.
    void start(QueueState request);
    // One of these answers prepared(). Declining also ends the downloads.
    void agree();
    void decline() { m_preparer.cancel(); }
    /// Takes up the owner's stored queue without starting it. Returns false if there is none.
    bool reopen();
    /// Drops the running jobs and their samples.
    void cancel();
    /// Whenever one of the files or their neighbours is saved, it makes a request and starts that.
    /// An empty list ends that.
    void watch(const QStringList &paths, RequestMaker makeRequest = {});
    bool isWatching() const { return m_watcher.isWatching(); }

    /// Returns the queue of the current size, or null before the first.
    RerunQueue *queue() const { return m_queue; }
    bool isRunning() const { return m_queue && m_queue->isRunning(); }
    /// Counts the sizes of a range that come after the current one.
    int stepsLeft() const;

Q_SIGNALS:
    /// Downloads may follow, and then prepared() or started().
    void preparing();
    /// The user must see this, and then agree or decline.
    void prepared(const ks::Preparation &preparation, bool hasSandbox);
    void started();
    void runningChanged();
    void progressed(std::size_t item);
    /// `notSaved` says why the library could not take the result.
    void itemEnded(std::size_t item, const ks::RerunOutcome &outcome, const QString &notSaved);
    void finished();
    void said(const QString &message);
    /// A file was saved, and no request could be made of it.
    void refused(const ks::Fact &reason);

private:
    void launch();
    void adopt(QueueState state, std::unique_ptr<QueueStore> store);
    void goOn();
    void startOver();

    std::optional<QueueStore::Owner> m_owner;
    QueueState m_request;
    std::vector<ForeignCode> m_consent;
    RerunQueue *m_queue = nullptr;
    QString m_notSaved;
    CandidateWatcher m_watcher;
    RequestMaker m_makeRequest;
    std::shared_ptr<RunnerStandby> m_standby = std::make_shared<RunnerStandby>();
    LatestJob m_preparer{this};
};

} // namespace ks
