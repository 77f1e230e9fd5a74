#include "app/commands/commands.h"

#include "app/rerun/console.h"
#include "app/rerun/parts.h"
#include "models/present/reports/export.h"
#include "models/present/reports/queue_report.h"

namespace ks::app {
namespace {

void reopenQueue(const CommandLine &line, RerunController &controller)
{
    for (const QCommandLineOption &option : rerunOptions()) {
        if (const QString name = option.names().first();
            !line.paths().isEmpty() || (line.has(name) && name != "resume" && name != "report" &&
                                        name != "format" && name != "fail-on-slower"))
            throw Exit{WrongUsage, Text::tr("--resume keeps the queue's own runs and options, and "
                                            "takes only --report, --format and --fail-on-slower.")};
    }
    if (!controller.reopen())
        throw Exit{Failed, Text::tr("There is no interrupted queue.")};
}

void checkOutputs(const CommandLine &line)
{
    line.format();
    if (line.has("report") && !exportFormatOf(line.value("report")))
        throw Exit{WrongUsage,
                   Text::tr("%1 must end in .csv, .md, .json or .html.").arg(line.value("report"))};
}

/// Runs the request, or goes on with a stored queue. The request is empty for `--resume`.
ExitStatus runRequest(const QueueState &request, const CommandLine &line)
{
    const bool resumes = line.has("resume");
    if (line.has("dry-run") && !resumes)
        return printPlans(request, line);
    const bool isStored = resumes || (request.items.size() > 1 && request.keepsResults &&
                                      !request.items[0].candidate);
    RerunController controller(isStored ? std::optional(QueueStore::Owner::Command) : std::nullopt);
    RerunConsole console(controller, line);
    if (resumes)
        reopenQueue(line, controller);
    const QueueState &given = resumes ? controller.queue()->state() : request;
    const QString report = line.has("report") ? line.value("report") : given.report;
    if (const QString refusal =
            report.isEmpty() ? QString() : whyNotWritable(report, *given.catalog);
        !refusal.isEmpty())
        throw Exit{Failed, refusal};
    if (line.has("watch"))
        controller.watch(ownFilesOf(request), [&] { return withFilesReadAnew(request); });
    if (resumes)
        controller.queue()->start();
    else
        controller.start(request);
    console.wait();
    if (!controller.queue() || line.has("watch"))
        return Failed;

    const QueueState &state = controller.queue()->state();
    if (state.items.size() > 1 && !state.items[0].candidate)
        say(summaryOf(state));
    if (const QString failure = report.isEmpty() ? QString() : exportQueue(report, state);
        !failure.isEmpty())
        throw Exit{Failed, failure};
    return state.allRan() && console.allWentWell() ? Done : Failed;
}

} // namespace

ExitStatus rerunCommand(const QStringList &arguments)
{
    const CommandLine line(
        arguments,
        Text::tr("Measures a run's workload, compares it with the report, and keeps the result."),
        "[PATH...] (--run ID... | --query Q | --resume)", rerunOptions());
    checkOutputs(line);
    ExitStatus status = Done;
    const QueueState request = line.has("resume") ? QueueState() : readRerunRequest(line, status);
    return std::max(status, runRequest(request, line));
}

ExitStatus benchCommand(const QStringList &arguments)
{
    const CommandLine line(
        arguments,
        Text::tr(
            "Checks and times candidates on a problem of your own, and keeps the results. With "
            "no candidate it times the reference. PROBLEM is a Python file, a .recipe file or "
            "the name of a recipe."),
        "PROBLEM [--candidate FILE]...", benchOptions());
    checkOutputs(line);
    return runRequest(readBenchRequest(line), line);
}

} // namespace ks::app
