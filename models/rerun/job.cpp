#include "models/rerun/job.h"

#include "models/present/format.h"
#include "models/rerun/runner_text.h"
#include "models/text.h"

#include <algorithm>

namespace ks {

RerunJob::RerunJob(CatalogPtr catalog, Row row, RerunOptions options, QObject *parent)
    : QObject(parent), m_catalog(std::move(catalog)), m_row(row), m_options(std::move(options))
{
    connect(&m_runner, &RunnerProcess::progressed, this, &RerunJob::record);
    connect(&m_runner, &RunnerProcess::finished, this, &RerunJob::handleAnswer);
}

void RerunJob::start()
{
    m_outcome.startedAt = QDateTime::currentDateTimeUtc();
    // Asked anew each time, as free memory changes.
    m_runner.startListingDevices();
}

QString RerunJob::activity() const
{
    if (!m_outcome.plan)
        return tr("Looking for the device…");
    if (m_phase == "checking")
        return tr("Checking against the CPU reference…");
    if (m_phase == "warmup")
        return tr("Warming up…");
    if (m_phase == "timing")
        return tr("Timing: %1 of %2")
            .arg(m_outcome.samplesNs.size())
            .arg(m_outcome.plan->request.trials);
    return tr("Allocating and planning…");
}

void RerunJob::record(const wire::Message &message)
{
    if (const auto *phase = std::get_if<wire::Phase>(&message))
        m_phase = phase->name;
    else if (const auto *sample = std::get_if<wire::Sample>(&message))
        m_outcome.samplesNs.push_back(sample->ns);
    else if (const auto *warning = std::get_if<wire::Warning>(&message))
        m_outcome.warnings << runnerText(warning->text);
    Q_EMIT progressed();
}

void RerunJob::handleAnswer(const wire::Message &answer)
{
    const auto *devices = std::get_if<wire::Devices>(&answer);
    if (const auto *failure = std::get_if<wire::Failure>(&answer))
        fail(failure->status, runnerText(failure->text));
    else if (devices && !m_outcome.plan)
        runOn(*devices);
    else if (const auto *result = std::get_if<wire::Result>(&answer))
        conclude(*result);
    else
        fail(wire::Status::RuntimeError, tr("The runner answered another question."));
}

void RerunJob::runOn(const wire::Devices &devices)
{
    const auto device = std::ranges::find(devices.devices, m_options.device, &wire::Device::id);
    const bool found = device != devices.devices.end();
    RerunPlan plan;
    try {
        plan = planRerun(run(), m_options, devices.devices);
    } catch (const PlanError &error) {
        fail(wire::Status::Unavailable, error.text);
        return;
    }
    m_outcome.plan = plan;
    if (!found) {
        fail(wire::Status::Unavailable,
             devices.cudaProblem.empty()
                 ? tr("There is no device %1.").arg(toQString(m_options.device))
                 : runnerText(devices.cudaProblem));
        return;
    }
    m_outcome.device = *device;
    if (!plan.fits()) {
        fail(wire::Status::ResourceExceeded,
             tr("Out of memory: the workload needs %1, and %2 has %3 free.")
                 .arg(formatBytes(plan.peakBytes), toQString(device->name),
                      formatBytes(plan.freeBytes.value_or(0))));
        return;
    }
    m_runner.start(plan.request, plan.silenceLimit);
    Q_EMIT progressed();
}

void RerunJob::conclude(const wire::Result &result)
{
    m_outcome.device = result.device;
    m_outcome.check = result.check;
    m_outcome.conditions = result.conditions;
    m_outcome.fellBack = result.fellBack;
    for (const std::string &note : result.notes)
        m_outcome.notes << runnerText(note);
    if (!result.check || !m_outcome.plan ||
        (result.check->passed &&
         std::ssize(m_outcome.samplesNs) != m_outcome.plan->request.trials)) {
        fail(wire::Status::RuntimeError, tr("The runner's result is incomplete."));
    } else if (!result.check->passed) {
        fail(wire::Status::IncorrectNumerical,
             result.check->maxRelativeError
                 ? tr("The result differs from the CPU reference, so it was not timed.")
                 : tr("The result is not finite everywhere, so it was not timed."));
    } else {
        m_outcome.status = wire::Status::Passed;
        Q_EMIT finished();
    }
}

void RerunJob::fail(wire::Status status, const QString &text)
{
    m_outcome.status = status;
    m_outcome.failure = text;
    Q_EMIT finished();
}

} // namespace ks
