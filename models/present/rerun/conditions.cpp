#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/rerun/headline.h"
#include "models/present/rerun/wordings.h"
#include "models/present/run_names.h"

#include <algorithm>

namespace ks {
namespace {

/// One condition on both sides. A side is empty where it was not recorded.
struct Condition {
    Difference::Topic topic = Difference::Topic::Gpu;
    QString label, theirs, ours;
    bool isInDoubt = false; ///< Both sides name something, which proves no difference.
};

QString codeOfRerun(const Method &method)
{
    switch (method.kind) {
    case Method::Kind::Replay: return Text::tr("The same code, replayed");
    case Method::Kind::Candidate: return Text::tr("Your kernel");
    case Method::Kind::Reference: return Text::tr("The problem's reference");
    default: break;
    }
    if (method.usersRecipe)
        return Text::tr("Your recipe");
    if (method.onCpu)
        return Text::tr("Our CPU reference");
    return method.kind == Method::Kind::Fused ? Text::tr("Our fused kernels")
                                              : Text::tr("Our unfused kernels");
}

QString briefVersions(const Texts &versions)
{
    QStringList parts;
    for (const auto &[key, name] :
         {std::pair("torch", "PyTorch"), {"cuda", "CUDA"}, {"cudnn", "cuDNN"}}) {
        if (versions.contains(key))
            parts << name + (' ' + toQString(versions.at(key)));
    }
    return parts.join(", ");
}

QString shapeOfRerun(const Run &reported, const Method &method)
{
    if (method.atTodaysSize)
        return Text::tr("Today's shape");
    return method.changedSizes.isEmpty() ? describeShape(reported) : method.changedSizes;
}

std::vector<Condition> gpuConditions(const Run &reported, const RerunSummary &summary,
                                     const TaskHarness &theirs)
{
    using Topic = Difference::Topic;
    const Method &method = summary.method;
    const auto cacheOf = [](bool isCold) { return isCold ? Text::tr("Cold") : Text::tr("Warm"); };
    QString theirCache = theirs.cache ? cacheOf(theirs.cache == wire::Cache::Cold) : QString();
    if (theirs.cache && theirs.cacheIsAssumed)
        theirCache = Text::tr("%1 (assumed)").arg(theirCache);
    // The harness of an earlier CPU run is that of the report which it followed.
    const bool wasOnCpu = Method::of(reported).value_or(Method()).onCpu;
    if (wasOnCpu)
        theirCache.clear();
    QString throttling;
    if (const double samples = summary.condition("throttled_samples"); samples > 0)
        throttling = Text::tr("In %1 samples").arg(samples);
    else if (summary.conditions.contains("throttled_samples"))
        throttling = Text::tr("None");
    const QString theirTimer = wasOnCpu       ? describe(wire::Timer::Wall)
                               : theirs.timer ? describeTiming(launchingOf(reported, theirs))
                                              : toQString(theirs.timerName);
    return {{Topic::Timer, Text::tr("Timer"), theirTimer, describeTiming(method), !theirs.timer},
            {Topic::Cache, Text::tr("L2 cache"), theirCache, cacheOf(method.cold),
             theirs.cacheIsAssumed},
            {Topic::Precision,
             Text::tr("Precision"),
             {},
             method.emulated ? Text::tr("Emulated in 16 bits")
                             : "TF32 " + toQString(wire::toWord(method.tf32))},
            {Topic::Throttling, Text::tr("Throttling"), {}, throttling}};
}

} // namespace

Sheet conditionsOf(const Run &reported, const RerunSummary &summary,
                   const std::vector<Difference> &differences)
{
    using Topic = Difference::Topic;
    const TaskHarness theirs = RerunTask(reported).harness();
    const Method &method = summary.method;
    const std::optional<std::int64_t> &samples = summary.measurement.samples;
    const Texts versions = reported.manifestOf(reported.environment()).versions;
    const bool hasOtherVersion = std::ranges::any_of(summary.versions, [&](const auto &ours) {
        return versions.contains(ours.first) &&
               !isSameVersion(ours.second, versions.at(ours.first));
    });
    std::vector<Condition> all = {
        {Topic::Gpu, Text::tr("GPU"), reported.briefGpu(),
         method.onCpu ? QString("CPU") : briefGpuName(summary.gpu),
         !method.onCpu && exactGpuOf(reported).isEmpty()},
        {Topic::Implementation, Text::tr("Code"), entryName(reported), codeOfRerun(method)},
        {Topic::Size, Text::tr("Shape and type"),
         method.atTodaysSize ? QString() : describeShape(reported), shapeOfRerun(reported, method)},
        {Topic::Trials, Text::tr("Samples"),
         theirs.trials ? formatCount(*theirs.trials) : QString(),
         samples ? formatCount(*samples) : QString()},
        {Topic::Software, Text::tr("Software"), briefVersions(versions),
         briefVersions(summary.versions), !hasOtherVersion}};
    if (!method.onCpu)
        std::ranges::copy(gpuConditions(reported, summary, theirs), std::back_inserter(all));

    Sheet sheet{{{Text::tr("Conditions")},
                 {reported.isLocal() ? Text::tr("Earlier rerun") : Text::tr("Reported")},
                 {},
                 {Text::tr("Your rerun")}}};
    for (const Condition &each : all) {
        const auto difference = std::ranges::find(differences, each.topic, &Difference::topic);
        const QString help = difference == differences.end() ? QString() : difference->text;
        if (help.isEmpty() &&
            (each.topic == Topic::Precision || (each.theirs + each.ours).isEmpty()))
            continue;
        const bool isKnown =
            !each.theirs.isEmpty() && !each.ours.isEmpty() && (help.isEmpty() || !each.isInDoubt);
        Cell sign{"?", Tone::Quiet, help};
        if (isKnown)
            sign = help.isEmpty() ? Cell{"="} : Cell{"≠", Tone::Warning, help};
        const auto sideOf = [&](const QString &text) {
            return text.isEmpty() ? Cell{Text::tr("not recorded"), Tone::Quiet, help}
                                  : Cell{text, Tone::Normal, help};
        };
        sheet.rows.push_back({{each.label}, sideOf(each.theirs), sign, sideOf(each.ours)});
    }
    return sheet;
}

} // namespace ks
