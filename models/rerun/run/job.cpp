#include "models/rerun/run/job.h"

#include "cuda/wire/requirements.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/rerun/description.h"

#include <algorithm>

namespace ks {

namespace {

const RerunPlan &firstWithUnknownMemory(const RerunPlan &plan)
{
    const std::span<const RerunPlan> parts = plan.parts();
    const auto found =
        std::ranges::find_if(parts, [](const RerunPlan &part) { return !part.memory.isKnown(); });
    return found == parts.end() ? plan : *found;
}

/// Of two cases: the lower of what is a least figure, the sum of counts, and else the higher.
double joinedCondition(std::string_view name, double one, double other)
{
    if (name.ends_with("_samples"))
        return one + other;
    return name.ends_with("_min_mhz") || name == "power_limit_watts" ? std::min(one, other)
                                                                     : std::max(one, other);
}

} // namespace

RerunJob::RerunJob(CatalogPtr catalog, Row row, RerunOptions options, QObject *parent)
    : QObject(parent), m_catalog(std::move(catalog)), m_row(row), m_options(std::move(options))
{
    connect(&m_runner, &RunnerProcess::progressed, this, &RerunJob::record);
    connect(&m_runner, &RunnerProcess::remarked, this, &RerunJob::progressed);
    connect(&m_runner, &RunnerProcess::finished, this, &RerunJob::handleAnswer);
    m_starter.setSingleShot(true);
    connect(&m_starter, &QTimer::timeout, this, &RerunJob::begin);
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, [this] {
        fail(wire::Status::Timeout, tr("It passed the time limit of %1 s, so it was stopped.")
                                        .arg(m_deadline.interval() / 1000));
    });
}

void RerunJob::start()
{
    m_outcome.startedAt = QDateTime::currentDateTimeUtc();
    m_starter.start(0);
}

void RerunJob::startPlanning()
{
    m_onlyPlans = true;
    start();
}

void RerunJob::cancel()
{
    m_starter.stop();
    m_deadline.stop();
    m_runner.cancel();
}

void RerunJob::begin()
{
    if (!plan({}) || !m_outcome.plan)
        return;
    const RerunPlan &planned = *m_outcome.plan;
    if (!planned.obstacle.isEmpty()) {
        fail(wire::Status::Unavailable, planned.obstacle);
    } else if (!planned.plansMemory()) {
        try {
            m_runner.start(planned.requestToSend(), planned.silenceLimit, m_options.target);
        } catch (const PlanError &error) {
            fail(wire::Status::Unavailable, error.text);
        }
    } else {
        // Asked anew each time, as free memory changes.
        m_runner.start({.command = wire::Command::Describe, .device = m_options.device},
                       std::chrono::seconds(60), m_options.target);
    }
}

bool RerunJob::plan(const std::vector<wire::Device> &devices)
{
    try {
        m_outcome.plan = planRerun(run(), m_options, devices, m_cudnn);
        return true;
    } catch (const PlanError &error) {
        m_outcome.plan.reset();
        fail(wire::Status::Unavailable, error.text);
        return false;
    }
}

QString RerunJob::activity() const
{
    if (!m_runner.wasReached() && !m_options.target.isLocal()) {
        const QString remark = m_runner.lastRemark();
        return remark.isEmpty() ? tr("Waiting for %1…").arg(place().label()) : remark;
    }
    const QString doing = phaseInWords();
    const std::size_t count = m_outcome.plan ? m_outcome.plan->cases.size() : 0;
    return count > 1 && m_outcome.device ? tr("Case %1 of %2. %3")
                                               .arg(std::min(m_outcome.cases.size() + 1, count))
                                               .arg(count)
                                               .arg(doing)
                                         : doing;
}

QString RerunJob::phaseInWords() const
{
    if (m_phase == "checking" && m_outcome.plan && m_outcome.plan->request.kernel)
        return tr("Checking the candidate…");
    if (m_phase == "timing" && m_outcome.plan)
        return tr("Timing: %1 of %2")
            .arg(m_outcome.samplesNs.size())
            .arg(m_outcome.plan->request.trials);
    const std::map<std::string, QString> phases = {
        {"", tr("Looking for the device…")},
        {"verifying", tr("Starting PyTorch…")},
        {"importing", tr("Starting PyTorch…")},
        {"compiling", tr("Compiling…")},
        {"candidate", tr("Loading the candidate…")},
        {"reported", tr("Loading and checking the reported code…")},
        {"comparing", tr("Checking against PyTorch eager…")},
        {"checking", tr("Checking against the CPU reference…")},
        {"warmup", tr("Warming up…")},
        {"profiling", tr("Listing its kernels…")},
        {"calibrating", tr("Measuring the GPU's own rates…")}};
    return phases.contains(m_phase) ? phases.at(m_phase) : tr("Allocating and planning…");
}

void RerunJob::record(const wire::Message &message)
{
    if (const auto *device = std::get_if<wire::Device>(&message)) {
        runOn(*device);
        return;
    }
    if (const auto *memory = std::get_if<wire::Memory>(&message);
        memory && m_outcome.plan && m_outcome.device && !m_outcome.plan->memory.isKnown()) {
        m_cudnn[firstWithUnknownMemory(*m_outcome.plan).request.sizes] = *memory;
        planAndGoOn(*m_outcome.device);
        return;
    }
    std::visit(
        Overloaded{
            [&](const wire::Hello &) {
                // A cluster's queue may have held it for hours.
                m_outcome.startedAt = QDateTime::currentDateTimeUtc();
                if (m_options.timeLimit)
                    m_deadline.start(*m_options.timeLimit);
            },
            [&](const wire::Phase &phase) {
                if (phase.blame >= wire::Blame::Reported)
                    m_whoseCode = wire::toWord(phase.blame);
                m_phase = wire::toWord(phase.stage);
            },
            [&](const wire::Sample &sample) {
                (sample.baseline ? m_outcome.baselineNs : m_outcome.samplesNs).push_back(sample.ns);
            },
            [&](const wire::Warning &warning) { m_outcome.warnings << inWords(warning.notice); },
            [&](const wire::CaseResult &result) {
                m_outcome.cases.push_back({std::exchange(m_outcome.samplesNs, {}), result.check,
                                           std::exchange(m_outcome.baselineNs, {}),
                                           result.kernels});
                takeIn(result);
            },
            [&](const wire::Inputs &inputs) { noteInputs(inputs); }, [](const auto &) {}},
        message);
    Q_EMIT progressed();
}

void RerunJob::noteInputs(const wire::Inputs &inputs)
{
    if (!m_outcome.plan || m_outcome.plan->changedSizes.empty())
        return;
    RerunPlan &planned = *m_outcome.plan;
    planned.toldShapes = inputs.shapes;
    // The problem's file may derive one size from another.
    for (const Axis &axis : run().axes()) {
        const auto given = inputs.sizes.find(run().text(axis.name).toStdString());
        if (given != inputs.sizes.end() && given->second != axis.value)
            planned.changedSizes[given->first] = given->second;
    }
}

void RerunJob::handleAnswer(const wire::Message &answer)
{
    if (const auto *failure = std::get_if<wire::Failure>(&answer)) {
        // An engine that plans no memory gets no `describe`, and reports its device during the run.
        const bool tellsDevice = m_outcome.plan && !m_outcome.plan->plansMemory();
        m_outcome.unreachable = !m_runner.wasReached() || (!m_outcome.device && !tellsDevice);
        m_outcome.lacksEngine = tellsDevice && failure->blame == wire::Blame::Machine;
        m_outcome.failureCode = toQString(failure->notice.code);
        m_outcome.compilerLog = compilerLogIn(failure->notice);
        const bool blamesReported = failure->blame == wire::Blame::Reported;
        fail(failure->status,
             (blamesReported ? tr("The reported code failed here, checked as a candidate is.") + ' '
                             : QString()) +
                 inWords(failure->notice));
    } else if (const auto *result = std::get_if<wire::Result>(&answer)) {
        conclude(*result);
    } else {
        fail(wire::Status::RuntimeError, tr("The runner answered another question."));
    }
}

void RerunJob::runOn(const wire::Device &device)
{
    if (std::exchange(m_outcome.device, device))
        return;
    if (m_outcome.plan && m_outcome.plan->plansMemory())
        planAndGoOn(device);
    else
        Q_EMIT progressed();
}

void RerunJob::planAndGoOn(const wire::Device &device)
{
    if (!plan({device}) || !m_outcome.plan)
        return;
    const RerunPlan &planned = *m_outcome.plan;
    if (!planned.memory.isKnown() && planned.mayStart()) {
        wire::Request question = firstWithUnknownMemory(planned).request;
        question.command = wire::Command::Plan;
        m_runner.send(question, planned.silenceLimit);
    } else if (m_onlyPlans) {
        cancel();
        Q_EMIT finished();
    } else if (!planned.mayStart()) {
        fail(wire::Status::ResourceExceeded,
             tr("Out of memory: the workload needs %1, and %2 has %3 free.")
                 .arg(formatBytes(planned.memory.neededBytes()), toQString(device.name),
                      formatBytes(planned.freeBytes.value_or(0))));
    } else {
        m_runner.send(planned.request, planned.silenceLimit);
        Q_EMIT progressed();
    }
}

void RerunJob::takeIn(const wire::Result &result)
{
    m_outcome.device = result.device;
    // The check that stands for all is one that failed, or else the one with the largest error.
    if (!m_outcome.check || !result.check || !result.check->passed ||
        result.check->maxRelativeError > m_outcome.check->maxRelativeError)
        m_outcome.check = result.check;
    for (const auto &[name, value] : result.conditions) {
        if (const auto [known, isNew] = m_outcome.conditions.emplace(name, value); !isNew)
            known->second = joinedCondition(name, known->second, value);
    }
    m_outcome.fellBack |= result.fellBack;
    for (const wire::KernelTime &kernel : result.kernels) {
        auto known = std::ranges::find(m_outcome.kernels, kernel.name, &wire::KernelTime::name);
        if (known == m_outcome.kernels.end())
            known = m_outcome.kernels.insert(known, {kernel.name});
        known->launches += kernel.launches;
        known->meanNs +=
            (kernel.meanNs - known->meanNs) * kernel.launches / std::max(known->launches, 1e-9);
    }
    for (const wire::Notice &note : result.notes)
        m_outcome.notes << inWords(note);
    m_outcome.notes.removeDuplicates();
    // The runner has the last word on how it worked.
    if (m_outcome.plan) {
        m_outcome.plan->request.timer = result.timer;
        m_outcome.plan->traits.emulated |= result.emulated;
        m_outcome.plan->traits.failsOurCheck |= result.failsOurCheck;
    }
}

void RerunJob::conclude(const wire::Result &result)
{
    // After several cases, the result repeats the last one's, and may add the GPU's own rates.
    if (m_outcome.cases.empty())
        takeIn(result);
    m_outcome.conditions.insert(result.conditions.begin(), result.conditions.end());
    const RerunPlan planned = m_outcome.plan.value_or(RerunPlan());
    const auto isWhole = [&](const auto &times) {
        return std::ssize(times.samplesNs) == planned.request.trials &&
               std::ssize(times.baselineNs) == (planned.baseline ? planned.request.trials : 0);
    };
    const bool hasSamples = m_outcome.cases.size() == planned.request.cases.size() &&
                            std::ranges::all_of(m_outcome.cases, isWhole) &&
                            (!m_outcome.cases.empty() || isWhole(m_outcome));
    if (planned.check && result.check && !result.check->passed) {
        m_outcome.failureCode = toQString(result.check->fault.code);
        fail(wire::Status::IncorrectNumerical,
             (QStringList(inWords(result.check->fault)) + std::exchange(m_outcome.notes, {}))
                 .join(' '));
    } else if (planned.check.has_value() != result.check.has_value() || !hasSamples) {
        fail(wire::Status::RuntimeError, tr("The runner's result is incomplete."));
    } else {
        cancel();
        m_outcome.status = wire::Status::Passed;
        Q_EMIT finished();
    }
}

void RerunJob::fail(wire::Status status, const QString &text)
{
    cancel();
    m_outcome.status = status;
    m_outcome.failure = text;
    // The times of a kernel that turned out wrong are no result.
    if (status == wire::Status::IncorrectNumerical || !m_whoseCode.empty()) {
        m_outcome.samplesNs.clear();
        m_outcome.baselineNs.clear();
        for (CaseOutcome &each : m_outcome.cases)
            each.samplesNs = each.baselineNs = {};
    }
    // What failed before the candidate was loaded is not the candidate's failure.
    if (m_outcome.plan && m_whoseCode != "candidate")
        m_outcome.plan->keepOnlyBaseline();
    Q_EMIT finished();
}

} // namespace ks
