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
            !line.paths().isEmpty() ||
            (line.has(name) && name != "resume" && name != "report" && name != "format"))
            throw Exit{WrongUsage, Text::tr("--resume keeps the queue's own runs and options, and "
                                            "takes only --report and --format.")};
    }
    if (!controller.reopen())
        throw Exit{Failed, Text::tr("There is no interrupted queue.")};
}

} // namespace

ExitStatus rerunCommand(const QStringList &arguments)
{
    const CommandLine line(
        arguments,
        Text::tr("Measures a run's workload, compares it with the report, and keeps the result."),
        "[PATH...] (--run ID... | --query Q | --resume)", rerunOptions());
    line.format();
    if (line.has("report") && !exportFormatOf(line.value("report")))
        throw Exit{WrongUsage,
                   Text::tr("%1 must end in .csv, .md, .json or .html.").arg(line.value("report"))};
    ExitStatus status = Done;
    const bool resumes = line.has("resume");
    const QueueState request = resumes ? QueueState() : readRerunRequest(line, status);
    if (line.has("dry-run") && !resumes)
        return std::max(status, printPlans(request, line));

    const bool isStored = resumes || (request.items.size() > 1 && request.keepsResults);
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
        controller.watch(line.value("candidate"), [&] { return Expected<QueueState>(request); });
    if (resumes)
        controller.queue()->start();
    else
        controller.start(request);
    console.wait();
    if (!controller.queue() || line.has("watch"))
        return Failed;

    const QueueState &state = controller.queue()->state();
    if (state.items.size() > 1)
        say(summaryOf(state));
    if (const QString failure = report.isEmpty() ? QString() : exportQueue(report, state);
        !failure.isEmpty())
        throw Exit{Failed, failure};
    return state.allRan() && console.allSaved() ? status : Failed;
}

} // namespace ks::app
