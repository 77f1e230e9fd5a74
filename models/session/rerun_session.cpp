#include "models/session/rerun_session.h"

#include "models/rerun/result/keep.h"
#include "models/rerun/result/stored_rerun.h"

#include "cuda/wire/requirements.h"
#include "models/base/text.h"
#include "models/present/rerun/rerun_text.h"

namespace ks {

RerunSession::RerunSession(QObject *parent) : QObject(parent)
{
    m_announcer.setSingleShot(true);
    m_announcer.setInterval(100);
    connect(&m_announcer, &QTimer::timeout, this, &RerunSession::changed);
    m_queueAnnouncer.setInterval(250);
    connect(&m_queueAnnouncer, &QTimer::timeout, this, &RerunSession::queueChanged);
    connect(&m_lister, &RunnerProcess::finished, this, [this](const wire::Message &answer) {
        const auto *devices = std::get_if<wire::Devices>(&answer);
        const auto *failure = std::get_if<wire::Failure>(&answer);
        m_devices =
            devices ? *devices : wire::Devices{{}, failure ? failure->notice : wire::Notice()};
        Q_EMIT devicesChanged();
    });
    m_lister.startListingDevices();
}

std::vector<Place> RerunSession::places() const
{
    Target here = localTarget();
    if (!m_kernelBenchFolder.isEmpty())
        here.kernelBench = m_kernelBenchFolder;
    std::vector<Place> all;
    // Until the runner has answered, a GPU is hoped for.
    for (const wire::Device &device : m_devices.value_or(wire::Devices{{{"cuda:0"}}}).devices) {
        if (!device.isCpu())
            all.push_back({here, device.id});
    }
    for (const Target &target : savedTargets()) {
        for (int gpu = 0; gpu < (target.isScheduler() ? 1 : target.gpus); ++gpu)
            all.push_back({target, "cuda:" + std::to_string(gpu)});
    }
    all.push_back({here, "cpu"});
    return all;
}

QStringList RerunSession::checkouts() const
{
    return m_problemFolders + QStringList{m_kernelBenchFolder, localTarget().kernelBench};
}

void RerunSession::announceTargets()
{
    m_pythonFinder.cancel();
    m_python.reset();
    Q_EMIT devicesChanged();
}

const std::optional<system::Python> &RerunSession::python(const std::vector<std::string> &packages)
{
    for (const std::string &package : packages) {
        if (m_askedPackages.insert(package).second) {
            m_pythonFinder.cancel();
            m_python.reset();
        }
    }
    if (!m_python && !m_pythonFinder.isBusy()) {
        m_pythonFinder.start(
            [this, named = localTarget().python.toStdString(),
             asked = wire::withTorch({m_askedPackages.begin(), m_askedPackages.end()})](
                const std::stop_token &) {
                return [this, found = system::findPython(named, asked)] {
                    m_python = found;
                    Q_EMIT changed();
                };
            });
    }
    return m_python;
}

QString RerunSession::nameOf(const Place &place) const
{
    if (!place.target.isLocal())
        return place.label();
    if (!m_devices)
        return place.device == "cpu" ? "CPU" : tr("Looking for GPUs…");
    const std::vector<wire::Device> &all = m_devices->devices;
    const auto device = std::ranges::find(all, place.device, &wire::Device::id);
    if (device == all.end())
        return tr("No device");
    return (all.size() > 2 && !device->isCpu() ? place.label() + ' ' : QString()) +
           describeDevice(*device);
}

const RerunOutcome *RerunSession::outcomeFor(const Run &run) const
{
    if (m_job && m_job->run().digest() == run.digest())
        return &m_job->outcome();
    const auto found = m_outcomes.find(run.digest());
    if (found == m_outcomes.end())
        return nullptr;
    const Rows stored = rerunsOf(run.catalog(), run.digest());
    const bool isPast = !stored.empty() && run.catalog().runs.observedMs[stored.front()] >
                                               found->second.startedAt.toMSecsSinceEpoch();
    return isPast ? nullptr : &found->second;
}

void RerunSession::start(const CatalogPtr &catalog, Row row, std::vector<RerunOptions> steps)
{
    if (m_job || steps.empty() || isTaken({steps.front().target, steps.front().device}))
        return;
    m_job = new RerunJob(catalog, row, steps.front(), this);
    steps.erase(steps.begin());
    m_laterSteps = std::move(steps);
    connect(m_job, &RerunJob::progressed, this, [this] {
        if (!m_announcer.isActive())
            m_announcer.start();
    });
    connect(m_job, &RerunJob::finished, this, &RerunSession::keepOutcome);
    m_job->start();
    Q_EMIT changed();
}

void RerunSession::keepOutcome()
{
    RerunOutcome &outcome = m_outcomes[m_job->run().digest()] = m_job->outcome();
    if (const QString failure = keepRerun(m_job->run(), outcome); !failure.isEmpty()) {
        outcome.warnings.prepend(failure);
        Q_EMIT said(failure);
    } else if (outcome.isEvidence()) {
        Q_EMIT saved();
    }
    const CatalogPtr catalog = m_job->run().catalog().shared_from_this();
    const Row row = m_job->run().row();
    const bool goesOn = outcome.passed();
    cancel();
    if (goesOn)
        start(catalog, row, std::move(m_laterSteps));
}

void RerunSession::startQueue(QueueState state)
{
    if (m_queue) {
        m_queue->cancel();
        m_queue->forget();
        std::exchange(m_queue, nullptr)->deleteLater();
    }
    QString failure;
    std::unique_ptr<QueueStore> store =
        QueueStore::create(QueueStore::Owner::Window, state, failure);
    if (!store)
        Q_EMIT said(tr("The queue will not outlast a restart. %1").arg(failure));
    adopt(std::move(state), std::move(store));
    m_queue->start();
}

void RerunSession::reopenQueue()
{
    QueueState state;
    std::unique_ptr<QueueStore> store = QueueStore::reopen(QueueStore::Owner::Window, state);
    if (!store)
        return;
    const bool goesOn = !state.cancelled && state.count(std::nullopt) > 0;
    adopt(std::move(state), std::move(store));
    if (goesOn)
        m_queue->start();
}

void RerunSession::adopt(QueueState state, std::unique_ptr<QueueStore> store)
{
    m_queue = new RerunQueue(std::move(state), std::move(store), this);
    connect(m_queue, &RerunQueue::notSaved, this, &RerunSession::said);
    connect(m_queue, &RerunQueue::runningChanged, this, [this] {
        if (m_queue->isRunning())
            m_queueAnnouncer.start();
        else
            m_queueAnnouncer.stop();
        Q_EMIT queueChanged();
        Q_EMIT changed();
    });
    connect(m_queue, &RerunQueue::finished, this, &RerunSession::saved);
    Q_EMIT queueChanged();
}

void RerunSession::cancel()
{
    if (!m_job)
        return;
    m_announcer.stop();
    m_job->cancel();
    m_job->disconnect(this);
    std::exchange(m_job, nullptr)->deleteLater();
    Q_EMIT changed();
}

} // namespace ks
