#include "models/session/rerun_session.h"

#include "cuda/wire/requirements.h"
#include "models/present/rerun/wordings.h"
#include "models/rerun/result/stored_rerun.h"
#include "models/store/settings.h"

namespace ks {

RerunSession::RerunSession(QObject *parent) : QObject(parent)
{
    m_announcer.setSingleShot(true);
    m_announcer.setInterval(100);
    connect(&m_announcer, &QTimer::timeout, this, &RerunSession::changed);
    m_queueAnnouncer.setInterval(250);
    connect(&m_queueAnnouncer, &QTimer::timeout, this, &RerunSession::queueChanged);
    for (RerunController *controller : {&m_single, &m_batch}) {
        connect(controller, &RerunController::said, this, &RerunSession::said);
        connect(controller, &RerunController::runningChanged, this, &RerunSession::changed);
    }
    connect(&m_single, &RerunController::started, this, [this] { m_cancelled.reset(); });
    connect(&m_single, &RerunController::progressed, this, [this] {
        if (!m_announcer.isActive())
            m_announcer.start();
    });
    connect(&m_single, &RerunController::itemEnded, this,
            [this](std::size_t item, const RerunOutcome &outcome, const QString &notSaved) {
                RerunOutcome &kept =
                    m_outcomes[m_single.queue()->state().items[item].task.digest()] = outcome;
                if (!notSaved.isEmpty())
                    kept.warnings.emplace(kept.warnings.begin(), notSaved);
                else if (outcome.isEvidence())
                    Q_EMIT saved();
            });
    // A long queue can skip thousands of items a second, so it is left to the timer.
    connect(&m_batch, &RerunController::itemEnded, this, [this] {
        if (queue()->state().items.size() <= 100)
            Q_EMIT queueChanged();
    });
    connect(&m_batch, &RerunController::finished, this, &RerunSession::saved);
    connect(&m_batch, &RerunController::runningChanged, this, [this] {
        if (m_batch.isRunning())
            m_queueAnnouncer.start();
        else
            m_queueAnnouncer.stop();
        Q_EMIT queueChanged();
    });
    connect(&m_lister, &RunnerProcess::finished, this, [this](const RunnerAnswer &answer) {
        const auto *devices = std::get_if<wire::Devices>(&answer);
        m_devices = devices ? *devices : wire::Devices();
        if (const auto *failure = std::get_if<RerunFailure>(&answer))
            m_devices->whyNoGpu.text = inWords(failure->fact).toStdString();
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

void RerunSession::cancel()
{
    if (job())
        m_cancelled = job()->task().digest();
    m_single.cancel();
}

Place RerunSession::place() const
{
    const std::vector<Place> all = places();
    const auto chosen = std::ranges::find_if(
        all, [this](const Place &each) { return m_place && m_place->isSameAs(each); });
    return chosen == all.end() ? all.front() : *chosen;
}

bool RerunSession::lacksGpu() const
{
    return place().device == "cpu" && !(m_place && m_place->device == "cpu");
}

void RerunSession::choosePlace(const Place &place)
{
    m_place = place;
    Q_EMIT devicesChanged();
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
    if (job() && job()->task().digest() == run.digest())
        return &job()->outcome();
    const auto found = m_outcomes.find(run.digest());
    if (found == m_outcomes.end())
        return nullptr;
    const Rows stored = rerunsOf(run.catalog(), run.digest());
    const bool isPast = !stored.empty() && run.catalog().runs.observedMs[stored.front()] >
                                               found->second.startedAt.toMSecsSinceEpoch();
    return isPast ? nullptr : &found->second;
}

const RerunOutcome *RerunSession::outcomeFor(const OwnKernel &kernel) const
{
    const auto found = m_outcomes.find(kernel.subject);
    if (found == m_outcomes.end())
        return nullptr;
    const std::optional<RerunPlan> &plan = found->second.plan;
    return plan && plan->candidate && plan->candidate->path == kernel.path ? &found->second
                                                                           : nullptr;
}

QueueState RerunSession::requestFor(const CatalogPtr &catalog, const Rows &rows,
                                    std::vector<Place> places, RerunOptions options) const
{
    const Settings settings;
    options.problemFolders = m_problemFolders;
    options.sourceMirror = settings.mirror(sourceMirror);
    options.tensorsMirror = settings.mirror("tensors");
    QueueState request{catalog, {}, std::move(places), std::move(options)};
    request.margin = settings.margin();
    for (const Row row : rows)
        request.items.push_back({{*catalog, row}});
    return request;
}

void RerunSession::reopenQueue()
{
    if (!m_batch.reopen())
        return;
    Q_EMIT queueChanged();
    if (const QueueState &state = queue()->state();
        !state.cancelled && state.count(std::nullopt) > 0)
        queue()->start();
}

} // namespace ks
