#include "models/rerun/run/job.h"

#include "models/rerun/result/local_manifests.h"

#include <algorithm>

namespace ks {
namespace {

/// Joins a condition of two cases: counts add up, a least figure takes the lower, and any other
/// the higher.
double joinedCondition(std::string_view name, double one, double other)
{
    if (name.ends_with("_samples"))
        return one + other;
    return name.ends_with("_min_mhz") || name == "power_limit_watts" ? std::min(one, other)
                                                                     : std::max(one, other);
}

/// These warnings cast no doubt on the samples.
bool isAboutMachineCode(const wire::Notice &notice)
{
    return notice.code == "no-machine-code" || notice.code == "no-disassembler" ||
           notice.code == "no-disassembly" || notice.code == "listing-too-long";
}

} // namespace

RerunJob::RerunJob(const RerunTask &task, RerunOptions options, QObject *parent)
    : QObject(parent), m_catalog(task.catalog().shared_from_this()), m_task(task),
      m_options(std::move(options))
{
    connect(&m_runner, &RunnerProcess::progressed, this, &RerunJob::record);
    connect(&m_runner, &RunnerProcess::remarked, this, &RerunJob::progressed);
    connect(&m_runner, &RunnerProcess::finished, this, &RerunJob::conclude);
    m_starter.setSingleShot(true);
    connect(&m_starter, &QTimer::timeout, this, &RerunJob::advance);
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, [this] {
        fail({wire::Status::Timeout, {Fact::TimeLimitPassed, m_deadline.interval() / 1000}});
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

void RerunJob::startProfiling()
{
    m_profiles = true;
    start();
}

void RerunJob::cancel()
{
    m_starter.stop();
    m_deadline.stop();
    m_runner.cancel();
}

/// Plans with all that the runner has answered so far, and sends what the engine wants to say next.
void RerunJob::advance()
{
    const std::optional<wire::Device> &device = m_outcome.device;
    Expected<RerunPlan> planned = planRerun(
        m_task, m_options, device ? std::vector{*device} : std::vector<wire::Device>(), m_answers);
    m_outcome.plan.reset();
    if (!planned)
        return fail({.fact = planned.error()});
    const RerunPlan &plan = m_outcome.plan.emplace(std::move(*planned));
    m_outcome.cases.resize(plan.cases.size());
    if (plan.onCpu() && m_profiles)
        return fail({.fact = wire::notice("profile-needs-gpu")});
    if (plan.onCpu() && compileInstead({.fact = wire::notice("kernel-needs-gpu")}))
        return;
    if (const std::optional<Fact> obstacle = plan.prerequisites.obstacle())
        return fail({.fact = *obstacle});

    Expected<wire::Request, RerunFailure> request = plan.engine->nextRequest(plan);
    const bool isQuestion = request && (request->command == wire::Command::Describe ||
                                        request->command == wire::Command::Plan);
    if (m_onlyPlans && !isQuestion) {
        cancel();
        Q_EMIT finished();
        return;
    }
    if (!request)
        return fail(request.error());
    std::chrono::seconds limit =
        request->command == wire::Command::Describe ? timeToDescribe : plan.silenceLimit;
    if (m_profiles && !isQuestion) {
        request->profiling = wire::Profiling::Start;
        request->callsPerSample = 1;
        request->calibrate.clear();
        limit = m_options.silenceLimit.value_or(std::chrono::minutes(30));
    }
    if (std::exchange(m_sent, wire::Request{.command = request->command, .sizes = request->sizes}))
        m_runner.send(*request, limit);
    else
        m_runner.start(*request, limit, m_options.target, m_options.standby);
    if (!isQuestion)
        Q_EMIT progressed();
}

void RerunJob::record(const wire::Message &message)
{
    const wire::Request sent = m_sent.value_or(wire::Request());
    CaseOutcome &current = m_outcome.cases[currentCase()];
    if (const auto *device = std::get_if<wire::Device>(&message)) {
        m_outcome.device = *device;
        if (sent.command == wire::Command::Describe)
            return advance();
    } else if (const auto *memory = std::get_if<wire::Memory>(&message);
               memory && sent.command == wire::Command::Plan) {
        m_answers[sent.sizes] = *memory;
        return advance();
    }
    std::visit(
        Overloaded{
            [&](const wire::Hello &) {
                // A cluster's queue may have held the job for hours.
                m_outcome.startedAt = QDateTime::currentDateTimeUtc();
                if (m_options.timeLimit)
                    m_deadline.start(*m_options.timeLimit);
            },
            [&](const wire::Phase &phase) { m_phase = phase; },
            [&](const wire::Sample &sample) {
                (sample.baseline ? current.baselineNs : current.samplesNs).push_back(sample.ns);
            },
            [&](const wire::Warning &warning) {
                (isAboutMachineCode(warning.notice) ? m_outcome.codeNotes : m_outcome.warnings)
                    .emplace_back(warning.notice);
            },
            [&](const wire::MachineCode &code) { m_outcome.machineCode.push_back(code); },
            [&](const wire::ProfilePages &pages) { m_outcome.profile = pages; },
            [&](const wire::CaseResult &result) { endCase(result); },
            [&](const wire::Inputs &inputs) { noteInputs(inputs); }, [](const auto &) {}},
        message);
    Q_EMIT progressed();
}

void RerunJob::noteInputs(const wire::Inputs &inputs)
{
    CasePlan *current = m_outcome.plan ? &m_outcome.plan->cases[currentCase()] : nullptr;
    if (current && inputs.survey) {
        current->sizes = inputs.sizes;
        current->survey = inputs.survey;
        current->work = workOf(*inputs.survey);
    }
    if (!current || current->changedSizes.empty())
        return;
    current->toldShapes = inputs.shapes;
    // The problem's file may derive one size from another.
    for (const auto &[name, value] : m_task.axes()) {
        if (const auto given = inputs.sizes.find(name);
            given != inputs.sizes.end() && given->second != value)
            current->changedSizes[name] = given->second;
    }
}

void RerunJob::endCase(const wire::Result &result)
{
    CaseOutcome &ended = m_outcome.cases[currentCase()];
    ++m_casesEnded;
    ended.check = result.check;
    ended.kernels = result.kernels;
    m_outcome.device = result.device;
    for (const auto &[name, value] : result.conditions) {
        if (const auto [known, isNew] = m_outcome.conditions.emplace(name, value); !isNew)
            known->second = joinedCondition(name, known->second, value);
    }
    addNotes(result);
    // The runner has the last word on how it worked.
    if (std::optional<RerunPlan> &plan = m_outcome.plan) {
        plan->request.timer = result.timer;
        plan->traits.emulated |= result.emulated;
        plan->traits.fellBack |= result.fellBack;
        plan->traits.failsOurCheck |= result.failsOurCheck;
    }
}

void RerunJob::addNotes(const wire::Result &result)
{
    for (const wire::Notice &note : result.notes) {
        if (std::ranges::count(m_outcome.notes, note, &Fact::notice) == 0)
            m_outcome.notes.emplace_back(note);
    }
}

bool RerunJob::compileInstead(const RerunFailure &obstacle)
{
    const std::optional<RerunPlan> &plan = m_outcome.plan;
    const std::optional<wire::Request> request = plan && !m_onlyPlans && !m_profiles
                                                     ? plan->compileRequest(usualArchitecture)
                                                     : std::nullopt;
    if (!plan || !request)
        return false;
    m_whyOnlyCompiled = obstacle;
    m_sent = wire::Request{.command = request->command};
    m_runner.start(*request, plan->silenceLimit, m_options.target);
    return true;
}

void RerunJob::concludeCompiling(const RunnerAnswer &answer, const RerunFailure &obstacle)
{
    const auto *failure = std::get_if<RerunFailure>(&answer);
    if (failure && failure->status != wire::Status::Unavailable)
        return fail(*failure);
    m_outcome.compiles = !failure;
    const Fact compiled = failure
                              ? failure->fact
                              : Fact(Fact::Compiles, m_options.candidate.value_or(Candidate()).name,
                                     usualArchitecture);
    fail({.fact = {Fact::Sentences, compiled, obstacle.fact}, .blame = wire::Blame::Machine});
}

void RerunJob::conclude(const RunnerAnswer &answer)
{
    if (m_whyOnlyCompiled)
        return concludeCompiling(answer, *m_whyOnlyCompiled);
    if (const auto *failure = std::get_if<RerunFailure>(&answer)) {
        if (failure->blame == wire::Blame::Machine && !m_outcome.device &&
            m_options.target.isLocal() && compileInstead(*failure))
            return;
        m_outcome.unreachable =
            !m_runner.wasReached() || (m_sent && m_sent->command == wire::Command::Describe);
        return fail(*failure);
    }
    const auto *result = std::get_if<wire::Result>(&answer);
    if (!result || !m_outcome.plan)
        return fail({wire::Status::RuntimeError, Fact::OtherAnswer});
    if (m_profiles) {
        cancel();
        Q_EMIT finished();
        return;
    }
    // The result repeats the last case's, and may add the GPU's own rates.
    m_outcome.conditions.insert(result->conditions.begin(), result->conditions.end());
    addNotes(*result);
    const RerunPlan &plan = *m_outcome.plan;
    if (const std::optional<wire::Check> check = m_outcome.check(); check && !check->passed)
        return fail({wire::Status::IncorrectNumerical, check->fault});
    const auto isWhole = [&](const CaseOutcome &each) {
        return each.check.has_value() == plan.check.has_value() &&
               plan.hasAllSamples(each.samplesNs.size()) &&
               each.baselineNs.size() == (plan.baseline ? each.samplesNs.size() : 0);
    };
    if (m_casesEnded != plan.cases.size() || !std::ranges::all_of(m_outcome.cases, isWhole))
        return fail({wire::Status::RuntimeError, Fact::IncompleteResult});
    cancel();
    m_outcome.status = wire::Status::Passed;
    Q_EMIT finished();
}

void RerunJob::fail(const RerunFailure &failure)
{
    cancel();
    m_outcome.status = failure.status;
    m_outcome.cause = failure.fact.notice;
    m_outcome.blame = failure.blame.value_or(m_phase.value_or(wire::Phase()).blame);
    const bool isReported =
        m_outcome.blame == wire::Blame::Reported && failure.status != wire::Status::Unavailable;
    const Fact culprit = isReported                       ? Fact::ReportedCodeFailed
                         : m_outcome.fault() == "crashed" ? Fact::CandidateCrashed
                                                          : Fact();
    m_outcome.failure = {Fact::Sentences, culprit, failure.fact};
    // The notes on a wrong result say how it is wrong.
    if (failure.status == wire::Status::IncorrectNumerical)
        std::ranges::copy(std::exchange(m_outcome.notes, {}),
                          std::back_inserter(m_outcome.failure.arguments));
    if (std::optional<RerunPlan> &plan = m_outcome.plan) {
        // Code that failed, or whose check never ended, has no times.
        if (failure.status == wire::Status::IncorrectNumerical || plan->baseline || isReported) {
            for (CaseOutcome &each : m_outcome.cases)
                each.samplesNs = each.baselineNs = {};
        }
        if (m_outcome.blame != wire::Blame::Candidate)
            plan->keepOnlyBaseline();
    }
    Q_EMIT finished();
}

} // namespace ks
