#include "app/commands/commands.h"

#include "app/commands/kernel_output.h"
#include "app/rerun/target_options.h"
#include "models/base/text.h"
#include "models/present/rerun/wordings.h"
#include "models/session/version_profiler.h"

#include <QEventLoop>

namespace ks::app {

ExitStatus countersCommand(const QStringList &arguments)
{
    const CommandLine line(
        arguments,
        Text::tr("Runs a version of a candidate once under Nsight Compute, and keeps the counters "
                 "with it. It needs a GPU and ncu, here or on the other machine."),
        "--run ID",
        QList<QCommandLineOption>{
            CommandLine::runOption(),
            {"device", Text::tr("cuda or cuda:N. The default is cuda:0."), "DEVICE"},
            {"no-sandbox",
             Text::tr("Run other people's code with all your rights, and not under bubblewrap.")},
            {"hang-after", Text::tr("Stop the profiler after this long. The default is 1800."),
             "SECONDS"},
            CommandLine::problemsOption(),
            savedTargetOption(),
            CommandLine::formatOption()} +
            targetDetailOptions());
    const std::vector<Target> targets = targetsOf(line);
    if (line.values("run").size() != 1 || targets.size() != 1)
        throw Exit{WrongUsage, Text::tr("counters needs one --run ID, and one machine.")};
    RerunOptions options{.problemFolders = line.problemFolders(),
                         .sandbox = !line.has("no-sandbox"),
                         .target = targets.front()};
    if (line.has("device") && line.value("device") != "cuda")
        options.device = line.value("device").toStdString();
    if (const std::optional<int> seconds = line.number("hang-after", 1, 86'400))
        options.silenceLimit = std::chrono::seconds(*seconds);
    const Inputs inputs(line, WithLibrary::Always);
    const Run version(*inputs.catalog(), inputs.runNamed(line.value("run")));

    VersionProfiler profiler;
    QEventLoop loop;
    std::optional<Fact> failure = profiler.start(version, options);
    QObject::connect(&profiler, &VersionProfiler::finished, &loop, [&](const Fact &ending) {
        failure = ending;
        loop.quit();
    });
    if (!failure)
        loop.exec();
    if (failure && !failure->isEmpty())
        throw Exit{Failed, inWords(*failure)};
    writeKernels(Inspected::keptFor(version), {}, line.format());
    return Done;
}

} // namespace ks::app
