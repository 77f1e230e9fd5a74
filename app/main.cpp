#include "app/commands/commands.h"
#include "models/base/text.h"
#include "models/store/settings.h"
#include "version.h"
#include "views/window/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <map>

using namespace ks;
using namespace ks::app;

namespace {

using Command = ExitStatus (*)(const QStringList &);

Command commandNamed(std::string_view name)
{
    static const std::map<std::string_view, Command> commands = {
        {"list", listCommand},        {"show", showCommand},       {"verify", verifyCommand},
        {"compare", compareCommand},  {"diff", diffCommand},       {"rerun", rerunCommand},
        {"export", exportCommand},    {"devices", devicesCommand}, {"targets", targetsCommand},
        {"library", libraryCommand},  {"fetch", fetchCommand},     {"score", scoreCommand},
        {"recipes", recipesCommand},  {"source", sourceCommand},   {"history", historyCommand},
        {"kernel", kernelCommand},    {"bench", benchCommand},     {"inspect", inspectCommand},
        {"counters", countersCommand}};
    return commands.contains(name) ? commands.at(name) : nullptr;
}

QStringList argumentsFrom(const QString &name, std::span<char *> arguments)
{
    QStringList result = {name};
    for (const char *argument : arguments)
        result << QString::fromLocal8Bit(argument);
    return result;
}

ExitStatus openWindow(int &argc, char **argv)
{
    // Arguments are parsed before QApplication exists, so help and mistakes need no display.
    std::optional<QCoreApplication> early(std::in_place, argc, argv);
    useLanguage(Settings().language());
    const CommandLine line(
        argumentsFrom("kernelscope", {argv + 1, argv + argc}),
        Text::tr("Opens published GPU kernel timings in a window, or the bundled sample.\n\n"
                 "Commands, which need no display and each have their own --help:\n"
                 "  list     List runs with their ranks.\n"
                 "  show     Show all that is known about one run.\n"
                 "  source   Print a run's source, or its difference from another's.\n"
                 "  verify   Check manifests and recompute their digests.\n"
                 "  compare  Compare runs with a baseline.\n"
                 "  diff     Compare two files or folders, workload by workload.\n"
                 "  history  Follow results over time, and find where they changed.\n"
                 "  score    Give KernelBench's fast_p for generated kernels.\n"
                 "  rerun    Measure a run's workload, here or on another machine.\n"
                 "  bench    Check and time your kernels on a problem of your own.\n"
                 "  kernel   Write a file to start a kernel of your own from.\n"
                 "  inspect  Show a kernel's registers, occupancy and machine code.\n"
                 "  counters Run a version of your kernel under Nsight Compute.\n"
                 "  library  List, annotate, attest or delete your saved reruns.\n"
                 "  export   Write runs as manifests, a submission, a table or a report.\n"
                 "  fetch    Download public timings, problems, or a Python with PyTorch.\n"
                 "  recipes  List the workloads that have a recipe, and what each costs.\n"
                 "  devices  List what a rerun can use.\n"
                 "  targets  Name the other machines that you rerun on."),
        "[PATH...]",
        {CommandLine::queryOption(),
         CommandLine::runOption(),
         CommandLine::kernelBenchOption(),
         CommandLine::problemsOption(),
         CommandLine::levelOption(),
         CommandLine::precisionOption(),
         {"version", Text::tr("Show the version.")}});
    if (line.has("version")) {
        out() << "kernelscope " << version << '\n';
        return Done;
    }
    if (const QString first = line.paths().value(0, ".");
        first != "-" && !QFileInfo::exists(first) && !first.contains('/') && !first.contains('.'))
        throw Exit{
            WrongUsage,
            Text::tr("\"%1\" is neither a command nor a file. See kernelscope --help.").arg(first)};
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty))
        throw Exit{Failed, Text::tr("There is no display for the window. kernelscope --help lists "
                                    "the commands that need none.")};

    early.reset();
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName(applicationId);
    MainWindow window;
    window.workspace().setKernelBenchFolder(line.kernelBenchFolder());
    window.workspace().reruns().setProblemFolders(line.problemFolders());
    window.workspace().setKernelBenchLevel(line.level());
    window.workspace().setKernelBenchPrecision(line.precision());
    window.workspace().setQueryText(line.values("query").join(' '));
    window.open(line.paths(), line.values("run"));
    window.show();
    return QApplication::exec() == 0 ? Done : Failed;
}

ExitStatus dispatch(int &argc, char **argv)
{
    const Command command = argc > 1 ? commandNamed(argv[1]) : nullptr;
    if (!command)
        return openWindow(argc, argv);
    const QStringList arguments =
        argumentsFrom(QString("kernelscope ") + argv[1], {argv + 2, argv + argc});
    // A report's charts need Qt's widgets, but never a display.
    const bool drawsCharts = command == exportCommand;
    if (drawsCharts) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt's complaint that there is no desktop session is of no use to a script.
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &message) {
            if (!message.startsWith("QStandardPaths:"))
                say(message);
        });
    }
    const std::unique_ptr<QCoreApplication> application =
        drawsCharts ? std::make_unique<QApplication>(argc, argv)
                    : std::make_unique<QCoreApplication>(argc, argv);
    useLanguage(Settings().language());
    return command(arguments);
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication::setApplicationName("kernelscope");
    QCoreApplication::setApplicationVersion(version);
    Exit end{Done, {}};
    try {
        end.status = dispatch(argc, argv);
    } catch (const Exit &exit) {
        end = exit;
    } catch (const std::exception &error) {
        end = {Failed, error.what()};
    }
    out().flush();
    if (out().status() != QTextStream::Ok)
        end = {Failed, Text::tr("The output could not be written.")};
    if (!end.message.isEmpty())
        say("kernelscope: " + end.message);
    return end.status;
}
