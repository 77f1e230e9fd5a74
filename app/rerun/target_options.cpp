#include "app/rerun/target_options.h"

#include "models/present/rerun/wordings.h"

#include <QEventLoop>
#include <QFileInfo>

namespace ks::app {

QList<QCommandLineOption> targetDetailOptions()
{
    return {
        {"via", Text::tr("Start the runner through a prefix, such as 'ssh gpu-box'."), "COMMAND"},
        {"runner", Text::tr("The runner's path there. The default is the same as here."), "PATH"},
        {"jobs",
         Text::tr("Jobs in flight, where a scheduler hands out GPUs. The default for srun is 4."),
         "N"},
        {"python", Text::tr("A Python with PyTorch. By default one is looked for."), "EXE"}};
}

QCommandLineOption savedTargetOption()
{
    return {"target", Text::tr("A machine that kernelscope targets lists."), "NAME"};
}

Target withDetails(Target target, const CommandLine &line)
{
    for (const auto &[option, member] : {std::pair("runner", &Target::runner),
                                         {"python", &Target::python},
                                         {"kernelbench", &Target::kernelBench}}) {
        if (!line.has(option))
            continue;
        const QString path = line.value(option);
        // A saved target or queue is used from other folders.
        const bool isRelative =
            member == &Target::kernelBench ? !path.isEmpty() : path.contains('/');
        target.*member = target.isLocal() && isRelative ? QFileInfo(path).absoluteFilePath() : path;
    }
    target.jobs = line.number("jobs", 1, 256).value_or(target.jobs);
    if (const std::optional<Fact> mistake = target.mistake())
        throw Exit{WrongUsage, inWords(*mistake)};
    return target;
}

std::vector<Target> targetsOf(const CommandLine &line)
{
    std::vector<Target> targets;
    for (const QString &name : line.values("target")) {
        const std::optional<Target> saved = name == "local" ? localTarget() : targetNamed(name);
        if (!saved)
            throw Exit{
                WrongUsage,
                Text::tr("There is no target \"%1\". kernelscope targets lists them.").arg(name)};
        targets.push_back(withDetails(*saved, line));
    }
    for (const QString &prefix : line.values("via")) {
        // An empty variable in a script must not move the work to this machine.
        if (prefix.trimmed().isEmpty())
            throw Exit{WrongUsage, inWords(Fact::NoPrefix)};
        targets.push_back(withDetails({.via = prefix}, line));
    }
    if (targets.empty())
        targets.push_back(withDetails(localTarget(), line));
    return targets;
}

RunnerAnswer askRunner(const wire::Request &request, std::chrono::seconds silenceLimit,
                       const Target &target, const std::function<void(const wire::Message &)> &hear)
{
    QEventLoop loop;
    RunnerProcess runner;
    RunnerAnswer answer;
    QObject::connect(&runner, &RunnerProcess::finished, &loop, [&](const RunnerAnswer &last) {
        answer = last;
        loop.quit();
    });
    QObject::connect(&runner, &RunnerProcess::progressed, &loop, hear);
    runner.start(request, silenceLimit, target);
    loop.exec();
    return answer;
}

wire::Devices listDevices(const Target &target)
{
    const RunnerAnswer answer = askRunner({wire::Command::Devices}, timeToDescribe, target);
    if (const auto *devices = std::get_if<wire::Devices>(&answer))
        return *devices;
    const auto *failure = std::get_if<RerunFailure>(&answer);
    throw Exit{Failed, inWords(failure ? failure->fact : Fact::OtherAnswer)};
}

} // namespace ks::app
