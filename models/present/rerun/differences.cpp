#include "models/present/rerun/explanation.h"

#include "models/analysis/verdicts/judgement.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/rerun/wordings.h"

namespace ks {
namespace {

QString gpuDifference(const Run &reported, const RerunSummary &summary)
{
    if (summary.method.onCpu)
        return Text::tr("None was used: this ran on the CPU.");
    const QString theirs = exactGpuOf(reported);
    if (theirs.isEmpty())
        return Text::tr("%1; the report does not say exactly which it used.").arg(summary.gpu);
    if (!isSameGpu(summary.gpu.toStdString(), theirs.toStdString()))
        return Text::tr("%1, against %2.").arg(summary.gpu, theirs);
    return {};
}

QString implementationDifference(const Run &reported, const Method &method,
                                 const TaskHarness &theirs)
{
    const QString name = reported.implementationName().isEmpty()
                             ? Text::tr("the reported one")
                             : reported.briefImplementationName();
    if (method.kind == Method::Kind::Replay)
        return {};
    if (method.kind == Method::Kind::Candidate)
        return Text::tr("Your candidate, in place of %1.").arg(name);
    if (method.kind == Method::Kind::Reference)
        return Text::tr("The problem's reference, in place of %1.").arg(name);
    if (method.usersRecipe)
        return Text::tr("Your recipe, in place of %1.").arg(name);
    if (method.onCpu)
        return Text::tr("Our CPU reference, in place of %1.").arg(name);
    if (const std::optional<Method> earlier = Method::of(reported);
        earlier && earlier->kind == method.kind && !earlier->onCpu && !earlier->usersRecipe)
        return {};
    const QString text = Text::tr("Our %1 implementation, in place of %2.")
                             .arg(method.kind == Method::Kind::Unfused ? "unfused" : "fused", name);
    return theirs.schedule && method.hasOwnKernels
               ? text + ' ' +
                     Text::tr("Apart from cuBLAS and cuDNN, the kernels are ours and not "
                              "PyTorch's, which can itself change the time.")
               : text;
}

QString softwareDifference(const Run &reported, const RerunSummary &summary)
{
    std::vector<std::pair<std::string, QString>> parts;
    if (summary.versions.contains("torch"))
        parts.emplace_back("torch", "PyTorch");
    if (!summary.method.onCpu)
        parts.insert(parts.end(), {{"cuda", "CUDA"}, {"cublas", "cuBLAS"}, {"cudnn", "cuDNN"}});

    const Texts theirs = reported.manifestOf(reported.environment()).versions;
    QStringList sentences, unrecorded, unknown;
    for (const auto &[key, name] : parts) {
        if (!summary.versions.contains(key)) {
            unknown << name;
            continue;
        }
        const QString ours = name + ' ' + toQString(summary.versions.at(key));
        if (!theirs.contains(key))
            unrecorded << ours;
        else if (!isSameVersion(summary.versions.at(key), theirs.at(key)))
            sentences << Text::tr("%1, against %2.").arg(ours, toQString(theirs.at(key)));
    }
    if (!unrecorded.isEmpty())
        sentences
            << Text::tr("%1; the report does not record which it used.").arg(unrecorded.join(", "));
    if (!unknown.isEmpty())
        sentences << Text::tr("Versions unknown for this rerun: %1.").arg(unknown.join(", "));
    if (summary.method.fellBack)
        sentences << Text::tr("cuDNN could not use the engine that it would have chosen.");
    return sentences.join(' ');
}

QString timerDifference(const Run &reported, const Method &method, const TaskHarness &theirs)
{
    if (method.onCpu)
        return {};
    const QString ours = describeTiming(method);
    if (const Method stated = launchingOf(reported, theirs); !isLaunchedAlike(method, stated))
        return Text::tr("%1, against %2.").arg(ours, describeTiming(stated));
    if (theirs.timerName == protocolNameOf(method.timer))
        return {};
    return theirs.timerName.empty()
               ? Text::tr("%1; the report does not record its timer.").arg(ours)
               : Text::tr("%1, where the report states %2.").arg(ours, toQString(theirs.timerName));
}

QString precisionDifference(const Method &method, const TaskHarness &theirs)
{
    if (method.onCpu)
        return {};
    if (method.emulated)
        return Text::tr("Floats of 8 or 4 bits were widened, and multiplied in 16 bits.");
    if (method.changesPrecision)
        return Text::tr("TF32 was %1, unlike PyTorch's default.")
            .arg(toQString(wire::toWord(method.tf32)));
    if (!theirs.schedule && method.hasFp32Product)
        return Text::tr("The report does not say whether its fp32 products used TF32.");
    return {};
}

QString cacheDifference(const RerunSummary &summary, const TaskHarness &theirs)
{
    const Method &method = summary.method;
    if (method.onCpu)
        return {};
    QString cache =
        method.cold ? Text::tr("L2 was flushed before each trial") : Text::tr("L2 was not flushed");
    if (const double bytes = summary.condition(wire::flushKey); bytes > 0 && bytes < 0x1p62)
        cache = Text::tr("L2 was flushed before each trial, by writing %1")
                    .arg(formatBytes(static_cast<std::int64_t>(bytes)));
    if (!theirs.cache || theirs.cacheIsAssumed)
        return Text::tr("%1; the report does not record its cache state.").arg(cache);
    if ((theirs.cache == wire::Cache::Cold) != method.cold)
        return Text::tr("%1, unlike in the report.").arg(cache);
    return {};
}

QString sizeDifference(const Run &reported, const Method &method)
{
    if (!method.changedSizes.isEmpty())
        return Text::tr("Changed to %1.").arg(method.changedSizes);
    if (method.atTodaysSize)
        return Text::tr("Today's, as the reported one is unknown.");
    if (reported.flags().testFlag(Flag::ProblemChanged))
        return explain(Flag::ProblemChanged);
    return {};
}

QString throttlingOf(const RerunSummary &summary)
{
    QStringList sentences;
    if (const double throttled = summary.condition("throttled_samples"); throttled > 0)
        sentences << Text::tr("Power or heat slowed the GPU during %1 of %2 samples.")
                         .arg(throttled)
                         .arg(summary.measurement.samples.value_or(0));
    else if (!summary.method.onCpu && !summary.conditions.contains("throttled_samples"))
        sentences << Text::tr("Unknown: the driver did not tell.");
    if (const double others = summary.condition("other_processes"); others > 0)
        sentences << Text::tr("Other processes using this GPU: %1.").arg(others);
    return sentences.join(' ');
}

} // namespace

bool isSameVersion(const std::string &one, const std::string &other)
{
    return (one + '.').starts_with(other + '.') || (other + '.').starts_with(one + '.');
}

const char *codeOf(Difference::Topic topic)
{
    return std::array{
        "gpu",   "implementation", "software", "precision", "timer",
        "cache", "size",           "trials",   "throttling"}[static_cast<std::size_t>(topic)];
}

QString describe(Difference::Topic topic)
{
    return std::array{Text::tr("GPU"),       Text::tr("implementation"), Text::tr("software"),
                      Text::tr("precision"), Text::tr("timer"),          Text::tr("cache state"),
                      Text::tr("shape"),     Text::tr("trials"),         Text::tr("throttling")}
        [static_cast<std::size_t>(topic)];
}

std::vector<Difference> differencesOf(const Run &reported, const RerunSummary &summary)
{
    using Topic = Difference::Topic;
    const Method &method = summary.method;
    const TaskHarness theirs = RerunTask(reported).harness();
    const std::int64_t trials = summary.measurement.samples.value_or(0);
    std::vector<Difference> all = {
        {Topic::Gpu, gpuDifference(reported, summary)},
        {Topic::Implementation, implementationDifference(reported, method, theirs)},
        {Topic::Software, softwareDifference(reported, summary)},
        {Topic::Precision, precisionDifference(method, theirs)},
        {Topic::Timer, timerDifference(reported, method, theirs)},
        {Topic::Cache, cacheDifference(summary, theirs)},
        {Topic::Size, sizeDifference(reported, method)},
        {Topic::Trials, theirs.trials && *theirs.trials != trials
                            ? Text::tr("%1, against %2.").arg(trials).arg(*theirs.trials)
                            : QString()},
        {Topic::Throttling, throttlingOf(summary)}};
    std::erase_if(all, [](const Difference &difference) { return difference.text.isEmpty(); });
    return all;
}

} // namespace ks
