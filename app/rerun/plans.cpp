#include "app/rerun/plans.h"

#include "app/rerun/preparation.h"
#include "app/rerun/target_options.h"
#include "models/base/text.h"
#include "models/rerun/description.h"
#include "models/rerun/run/job.h"

#include <QEventLoop>

namespace ks::app {
namespace {

/// With cuDNN's workspace, which only the GPU can tell.
std::optional<RerunPlan> planOnDevice(const CatalogPtr &catalog, Row row,
                                      const RerunOptions &options)
{
    RerunJob job(catalog, row, options);
    QEventLoop loop;
    QObject::connect(&job, &RerunJob::finished, &loop, &QEventLoop::quit);
    job.startPlanning();
    loop.exec();
    if (!job.outcome().failure.isEmpty())
        say(idOf(job.run()) + ": " + job.outcome().failure);
    return job.outcome().plan;
}

/// Has this machine's runner compile, whatever device the request is for.
wire::Message compileHere(wire::Request request, const std::string &architecture)
{
    request.command = wire::Command::Emit;
    request.architecture = architecture;
    RunnerProcess runner;
    QEventLoop loop;
    wire::Message answer;
    QObject::connect(&runner, &RunnerProcess::finished, &loop, [&](const wire::Message &message) {
        answer = message;
        loop.quit();
    });
    runner.start(request, std::chrono::minutes(15));
    loop.exec();
    return answer;
}

bool emitKernels(const RerunPlan &plan, const QString &folder, const std::string &architecture)
{
    if (plan.request.recipe.empty() || plan.onCpu()) {
        say(Text::tr("Only the native engine's plan for a GPU has generated kernels."));
        return false;
    }
    wire::Request request = plan.request;
    request.emitFolder = folder.toStdString();
    request.kernel.reset();
    const wire::Message answer = compileHere(request, architecture);
    const auto *result = std::get_if<wire::Result>(&answer);
    if (const auto *failure = std::get_if<wire::Failure>(&answer))
        say(inWords(failure->notice));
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
    const wire::Message answer = compileHere(plan.request, architecture);
    const auto *failure = std::get_if<wire::Failure>(&answer);
    if (failure && failure->status == wire::Status::Unavailable) {
        entry.lacks << inWords(failure->notice);
    } else if (failure) {
        entry.outcome.failure = inWords(failure->notice);
        entry.outcome.compilerLog = compilerLogIn(failure->notice);
        say(entry.outcome.failure);
    } else {
        say(Text::tr("The candidate compiles for %1.").arg(toQString(architecture)));
    }
    return entry.outcome.failure.isEmpty();
}

} // namespace

ExitStatus addPlans(std::vector<RerunEntry> &all, const QueueState &state,
                    const QString &emitFolder)
{
    RerunOptions options = state.options;
    options.target = state.places.front().target;
    options.device = state.places.front().device;
    // A plan is not worth a login, or a place in a cluster's queue.
    const wire::Devices found =
        options.target.isLocal() ? listDevices(options.target) : wire::Devices();
    if (options.fit && std::ranges::count(found.devices, options.device, &wire::Device::id) == 0)
        say(Text::tr("The free memory of %1 is unknown, so --fit changes nothing.")
                .arg(toQString(options.device)));
    const auto device = std::ranges::find(found.devices, options.device, &wire::Device::id);
    std::string architecture = options.architecture;
    if (architecture.empty())
        architecture =
            device == found.devices.end() || device->isCpu() ? "sm_90" : device->architecture;
    if (!emitFolder.isEmpty())
        options.architecture = architecture;
    ExitStatus status = Done;
    std::vector<RerunEntry> entries;
    for (const QueueItem &item : state.items) {
        RerunEntry &entry = entries.emplace_back(RerunEntry{{*state.catalog, item.row}});
        try {
            const RerunPlan &plan =
                entry.outcome.plan.emplace(planRerun(entry.run, options, found.devices));
            if (!emitFolder.isEmpty() && !emitKernels(plan, emitFolder, options.architecture))
                status = Failed;
            // It is the same file for every run and every size.
            const bool isFirst = all.empty() && entries.size() == 1;
            if (plan.request.kernel && options.target.isLocal() && isFirst &&
                !compiles(entry, plan, architecture))
                status = Failed;
            if (plan.freeBytes && !plan.memory.isKnown())
                entry.outcome.plan = planOnDevice(state.catalog, item.row, options).value_or(plan);
        } catch (const PlanError &error) {
            entry.outcome.failure = error.text;
            say(idOf(entry.run) + ": " + error.text);
            status = Failed;
        }
    }
    std::vector<const RerunPlan *> plans(entries.size());
    std::ranges::transform(entries, plans.begin(), [](const RerunEntry &entry) {
        return entry.outcome.plan ? &*entry.outcome.plan : nullptr;
    });
    const std::vector<QStringList> lacks = lacksHere(plans, options.target, found.devices);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        entries[i].lacks += lacks[i];
        if (plans[i] && plans[i]->wants.problems)
            entries[i].lacks.prepend(plans[i]->obstacle + ' ' +
                                     adviceOnFetching(*plans[i]->wants.problems));
    }
    std::ranges::move(entries, std::back_inserter(all));
    return status;
}

} // namespace ks::app
