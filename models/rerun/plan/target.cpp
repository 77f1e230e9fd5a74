#include "models/rerun/plan/target.h"

#include "models/base/text.h"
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

QString Target::mistake() const
{
    // ssh hands its arguments to a shell on the other side.
    static const QRegularExpression plainPath(R"(\A[\w./~][\w./~+@%:,=-]*\z)");
    static const QRegularExpression plainName(R"(\A(\w[\w.-]{0,39})?\z)");
    if (!name.contains(plainName))
        return Text::tr("A target's name has up to 40 letters, digits, dots and hyphens.");
    if (name == "local")
        return Text::tr("The name local stands for this machine.");
    const QStringList words = command();
    if (words.size() < 2 && !(isLocal() && name.isEmpty()))
        return Text::tr("A target needs a command prefix, such as ssh gpu-box.");
    if (!isLocal() && !words.last().contains(plainPath))
        return Text::tr("The runner's path, %1, has characters that a remote shell would "
                        "interpret. Name a path without them.")
            .arg(words.last());
    if (isLocal() && jobs > 1)
        return Text::tr("Several jobs at once need a scheduler's prefix, such as srun --gpus=1.");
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

QString saveTarget(const Target &target)
{
    if (QString mistake = target.mistake(); !mistake.isEmpty())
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
    return settings.status() == QSettings::NoError
               ? QString()
               : Text::tr("Cannot write %1.").arg(settings.fileName());
}

void removeTarget(const QString &name)
{
    Settings().remove(groupOf(name));
}

} // namespace ks
