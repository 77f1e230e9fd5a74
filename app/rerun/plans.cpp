#include "app/rerun/parts.h"

#include "app/rerun/target_options.h"
#include "cuda/wire/requirements.h"
#include "models/present/rerun/plan_text.h"
#include "models/rerun/run/preparation.h"

#include <QEventLoop>
#include <set>

namespace ks::app {
namespace {

/// Plans with the libraries' workspaces, which only the GPU can tell.
std::optional<RerunPlan> planOnDevice(const RerunTask &task, const RerunOptions &options)
{
    RerunJob job(task, options);
    QEventLoop loop;
    QObject::connect(&job, &RerunJob::finished, &loop, &QEventLoop::quit);
    job.startPlanning();
    loop.exec();
    if (!job.outcome().failure.isEmpty())
        say(idOf(task) + ": " + inWords(job.outcome().failure));
    return job.outcome().plan;
}

/// Has this machine's runner compile, whatever device the request is for.
RunnerAnswer compileHere(wire::Request request, const std::string &architecture,
                         std::vector<wire::MachineCode> *kernels = nullptr)
{
    request.architecture = architecture;
    return askRunner(request, std::chrono::minutes(15), {}, [&](const wire::Message &message) {
        if (const auto *code = std::get_if<wire::MachineCode>(&message); code && kernels)
            kernels->push_back(*code);
    });
}

bool emitKernels(const RerunPlan &plan, const QString &folder, const std::string &architecture)
{
    const std::optional<wire::Request> request = plan.engine->emitRequest(plan, folder);
    if (!request) {
        say(Text::tr("Only the native engine's plan for a GPU has generated kernels."));
        return false;
    }
    const RunnerAnswer answer = compileHere(*request, architecture);
    const auto *result = std::get_if<wire::Result>(&answer);
    if (const auto *failure = std::get_if<RerunFailure>(&answer))
        say(inWords(failure->fact));
    for (const wire::Notice &note : result ? result->notes : std::vector<wire::Notice>())
        say(inWords(note));
    if (result && result->notes.empty())
        say(Text::tr("This plan has no generated kernel: its steps are libraries' calls or "
                     "fixed kernels."));
    return result != nullptr;
}

/// A machine without nvcc only lacks it, and the file has no fault for that.
bool compiles(RerunEntry &entry, const RerunPlan &plan, const std::string &architecture)
{
    const std::optional<wire::Request> request = plan.compileRequest(architecture);
    if (!request)
        return true;
    const RunnerAnswer answer = compileHere(*request, architecture, &entry.outcome.machineCode);
    const auto *failure = std::get_if<RerunFailure>(&answer);
    if (failure && failure->status == wire::Status::Unavailable) {
        entry.lacks << inWords(failure->fact);
    } else if (failure) {
        entry.outcome.failure = failure->fact;
        entry.outcome.cause = failure->fact.notice;
        say(inWords(failure->fact));
    } else {
        say(Text::tr("The candidate compiles for %1.").arg(toQString(architecture)));
    }
    return entry.outcome.failure.isEmpty();
}

/// The first pass only gathers the plans' packages, so that Python is started once for them all.
void addLacks(std::vector<RerunEntry> &entries, const Target &target)
{
    std::set<std::string> packages;
    std::optional<system::Python> python;
    const PythonLookup lookUp = [&](const std::vector<std::string> &asked) {
        std::ranges::copy(wire::withTorch(asked), std::inserter(packages, packages.end()));
        return python;
    };
    for (const RerunEntry &entry : entries) {
        if (const std::optional<RerunPlan> &plan = entry.outcome.plan)
            plan->engine->readiness(*plan, lookUp);
    }
    if (packages.erase("torch") > 0 && target.isLocal())
        python = system::findPython(target.python.toStdString(),
                                    wire::withTorch({packages.begin(), packages.end()}));
    for (RerunEntry &entry : entries) {
        const std::optional<RerunPlan> &plan = entry.outcome.plan;
        if (!plan)
            continue;
        entry.lacks += eachInWords(plan->engine->readiness(*plan, lookUp).lacks);
        if (const ProblemSet *set = plan->prerequisites.problems)
            entry.lacks.prepend(inWords({Fact::ProblemMissing, set->title()}) + ' ' +
                                adviceOnFetching(*set));
    }
}

} // namespace

ExitStatus printPlans(QueueState request, const CommandLine &line)
{
    RerunOptions &options = request.options;
    // A plan downloads only where that was asked for.
    if (line.has("from") || options.code == Code::Reported) {
        const Preparation prepared = prepareReruns(request);
        std::ranges::for_each(eachInWords(prepared.messages), say);
        options.absentSources = prepared.absentSources;
    }
    options.target = request.places.front().target;
    options.device = request.places.front().device;
    // A plan is not worth a login, or a place in a cluster's queue.
    const std::vector<wire::Device> devices = options.target.isLocal()
                                                  ? listDevices(options.target).devices
                                                  : std::vector<wire::Device>();
    const auto device = std::ranges::find(devices, options.device, &wire::Device::id);
    if (options.fit && device == devices.end())
        say(Text::tr("The free memory of %1 is unknown, so --fit changes nothing.")
                .arg(toQString(options.device)));
    std::string architecture = options.architecture;
    if (architecture.empty())
        architecture =
            device == devices.end() || device->isCpu() ? usualArchitecture : device->architecture;
    if (line.has("emit"))
        options.architecture = architecture;
    ExitStatus status = Done;
    std::vector<RerunEntry> entries;
    do {
        for (const QueueItem &item : request.items) {
            const RerunOptions own = item.with(options);
            RerunEntry &entry =
                entries.emplace_back(RerunEntry{.task = item.task, .candidate = own.candidate});
            Expected<RerunPlan> plan = planRerun(item.task, own, devices);
            if (!plan) {
                entry.outcome.failure = plan.error();
                say(idOf(item.task) + ": " + inWords(plan.error()));
                status = Failed;
                continue;
            }
            if (line.has("emit") && !emitKernels(*plan, line.value("emit"), architecture))
                status = Failed;
            // A candidate is the same file for every task and every size.
            if (entries.size() <= (item.candidate ? request.items.size() : 1) &&
                options.target.isLocal() && !compiles(entry, *plan, architecture))
                status = Failed;
            if (plan->device && !peakMemoryOf(plan->cases).value_or(wire::Memory()).isKnown())
                entry.outcome.plan = planOnDevice(item.task, own);
            if (!entry.outcome.plan)
                entry.outcome.plan = std::move(*plan);
        }
    } while (options.nextStep());
    addLacks(entries, options.target);
    writeReruns(entries, true, line.format());
    return status;
}

} // namespace ks::app
