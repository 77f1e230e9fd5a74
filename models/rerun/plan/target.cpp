#include "models/rerun/plan/target.h"

#include "models/store/settings.h"

#include <QProcess>
#include <QRegularExpression>
#include <algorithm>

namespace ks {
namespace {

constexpr int usualJobsInFlight = 4;

QString groupOf(const QString &name)
{
    return name.isEmpty() ? "thisMachine" : "targets/" + name;
}

Target readTarget(const QString &name)
{
    Settings settings;
    settings.beginGroup(groupOf(name));
    return {name,
            settings.value("via").toString(),
            settings.value("runner").toString(),
            settings.value("python").toString(),
            settings.value("kernelbench").toString(),
            std::clamp(settings.value("gpus", 1).toInt(), 1, 64),
            std::clamp(settings.value("jobs", 0).toInt(), 0, 256)};
}

} // namespace

bool Target::isScheduler() const
{
    static const QRegularExpression srun(R"((^|[\s/"])srun([\s"]|$))");
    return !isLocal() && (jobs > 1 || via.contains(srun));
}

int Target::jobsInFlight() const
{
    if (!isScheduler())
        return 1;
    return jobs > 0 ? jobs : usualJobsInFlight;
}

QStringList Target::command() const
{
    const QString here = qEnvironmentVariable(
        "KERNELSCOPE_RUNNER", QCoreApplication::applicationDirPath() + "/kernelscope-runner");
    return QProcess::splitCommand(via) << (runner.isEmpty() ? here : runner);
}

std::optional<Fact> Target::mistake() const
{
    // ssh hands its arguments to a shell on the other side.
    static const QRegularExpression plainPath(R"(\A[\w./~][\w./~+@%:,=-]*\z)");
    static const QRegularExpression plainName(R"(\A(\w[\w.-]{0,39})?\z)");
    if (!name.contains(plainName))
        return Fact::BadTargetName;
    if (name == "local")
        return Fact::LocalIsReserved;
    const QStringList words = command();
    if (words.size() < 2 && !(isLocal() && name.isEmpty()))
        return Fact::NoPrefix;
    if (!isLocal() && !words.last().contains(plainPath))
        return Fact(Fact::BadRunnerPath, words.last());
    if (isLocal() && jobs > 1)
        return Fact::JobsNeedScheduler;
    return {};
}

QString Place::label() const
{
    if (target.isLocal())
        return toQString(device);
    const QString machine = target.name.isEmpty() ? target.via : target.name;
    return target.isScheduler() && device == "cuda:0" ? machine
                                                      : machine + " · " + toQString(device);
}

Target localTarget()
{
    const Target saved = readTarget({});
    return {.python = saved.python, .kernelBench = saved.kernelBench};
}

std::vector<Target> savedTargets()
{
    Settings settings;
    settings.beginGroup("targets");
    std::vector<Target> targets;
    for (const QString &name : settings.childGroups())
        targets.push_back(readTarget(name));
    std::erase_if(targets, [](const Target &target) { return target.isLocal(); });
    return targets;
}

std::optional<Target> targetNamed(const QString &name)
{
    const std::vector<Target> targets = savedTargets();
    const auto found = std::ranges::find(targets, name, &Target::name);
    return found == targets.end() ? std::nullopt : std::optional(*found);
}

std::optional<Fact> saveTarget(const Target &target)
{
    if (std::optional<Fact> mistake = target.mistake())
        return mistake;
    Settings settings;
    settings.beginGroup(groupOf(target.name));
    settings.setValue("python", target.python);
    settings.setValue("kernelbench", target.kernelBench);
    if (!target.name.isEmpty()) {
        settings.setValue("via", target.via);
        settings.setValue("runner", target.runner);
        settings.setValue("gpus", target.gpus);
        settings.setValue("jobs", target.jobs);
    }
    settings.sync();
    if (settings.status() != QSettings::NoError)
        return Fact(Fact::Unwritable, settings.fileName());
    return {};
}

void removeTarget(const QString &name)
{
    Settings().remove(groupOf(name));
}

} // namespace ks
