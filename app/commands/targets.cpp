#include "app/commands/commands.h"

#include "app/rerun/target_options.h"
#include "models/present/rerun/wordings.h"

namespace ks::app {
namespace {

void listTargets(OutputFormat format)
{
    std::vector<std::vector<FieldValue>> rows;
    std::vector<Target> targets = savedTargets();
    targets.insert(targets.begin(), localTarget());
    rows.reserve(targets.size());
    for (const Target &target : targets) {
        rows.push_back({target.isLocal() ? QString("local") : target.name, textOrNone(target.via),
                        textOrNone(target.runner),
                        target.isLocal() ? FieldValue() : std::int64_t{target.gpus},
                        std::int64_t{target.jobsInFlight()}, textOrNone(target.python),
                        textOrNone(target.kernelBench)});
    }
    writeTable(out(),
               Table::of({{"name"},
                          {"via"},
                          {"runner"},
                          {"gpus", true},
                          {"jobs", true},
                          {"python"},
                          {"kernelbench"}},
                         rows),
               format);
}

void setTarget(const QString &name, const CommandLine &line)
{
    if (name == "local" && (line.has("via") || line.has("runner") || line.has("gpus")))
        throw Exit{WrongUsage,
                   Text::tr("local is this machine, and takes only --python and --kernelbench.")};
    Target target = name == "local" ? localTarget() : targetNamed(name).value_or(Target{name});
    if (line.has("via"))
        target.via = line.value("via");
    target.gpus = line.number("gpus", 1, 64).value_or(target.gpus);
    if (const std::optional<Fact> failure = saveTarget(withDetails(target, line)))
        throw Exit{Failed, inWords(*failure)};
}

} // namespace

ExitStatus targetsCommand(const QStringList &arguments)
{
    const CommandLine line(
        arguments,
        Text::tr(
            "Lists, saves and removes the machines that reruns can use. This one is named local."),
        "[set NAME | remove NAME]",
        targetDetailOptions()
            << CommandLine::kernelBenchOption()
            << QCommandLineOption("gpus", Text::tr("How many GPUs the window offers there."), "N")
            << CommandLine::formatOption());
    const QStringList words = line.paths();
    const QString name = words.value(1);
    if (words.isEmpty()) {
        listTargets(line.format());
    } else if (words.size() != 2 || name.isEmpty() || (words[0] != "set" && words[0] != "remove")) {
        throw Exit{WrongUsage, Text::tr("targets takes set NAME, remove NAME, or nothing.")};
    } else if (words[0] == "set") {
        setTarget(name, line);
    } else if (targetNamed(name)) {
        removeTarget(name);
    } else {
        throw Exit{
            Failed,
            Text::tr("There is no target \"%1\". kernelscope targets lists them.").arg(name)};
    }
    return Done;
}

} // namespace ks::app
