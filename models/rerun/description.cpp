#include "models/rerun/description.h"

#include "models/base/format.h"
#include "models/base/kernel_name.h"
#include "models/base/text.h"

namespace ks {
namespace {

template <typename Value> QString listOf(const std::map<std::string, Value> &values)
{
    QStringList parts;
    for (const auto &[name, value] : values) {
        if constexpr (std::is_same_v<Value, std::string>)
            parts << toQString(name) + ' ' + toQString(value);
        else
            parts << toQString(name) + ' ' + QString::number(value);
    }
    return parts.join(", ");
}

QString describeCheck(const wire::Check &check)
{
    const QString error = check.maxRelativeError
                              ? Text::tr("largest relative error %1, of %2 allowed")
                                    .arg(*check.maxRelativeError, 0, 'g', 2)
                                    .arg(check.tolerance, 0, 'g', 2)
                              : Text::tr("the output or the reference has NaN or infinity where "
                                         "the other has not, or a value is missing");
    QStringList scope;
    for (const wire::Notice &part : check.scope)
        scope << inWords(part);
    return (check.passed ? Text::tr("passed: %1; %2") : Text::tr("failed: %1; %2"))
        .arg(error, scope.join("; "));
}

QString describeMemory(const RerunPlan &plan)
{
    const wire::Memory &memory = plan.memory;
    const QString peak = formatBytes(memory.peakBytes());
    QStringList parts = {Text::tr("%1 at its peak; what is free is unknown").arg(peak)};
    if (plan.freeBytes) {
        parts = {
            plan.fits() != false
                ? Text::tr("%1 at its peak, of %2 free").arg(peak, formatBytes(*plan.freeBytes))
                : Text::tr("%1 at its peak, which does not fit in %2 free")
                      .arg(peak, formatBytes(*plan.freeBytes))};
    }
    if (plan.fits() == false && memory.peakBytes() <= plan.freeBytes)
        parts << Text::tr("the driver and the libraries need up to %1 more")
                     .arg(formatBytes(memory.reserveBytes));
    if (!memory.isKnown())
        parts << Text::tr(
            "the libraries' workspace comes on top, and is counted when the rerun starts");
    else if (memory.workspaceBytes() > 0)
        parts << Text::tr("the libraries' workspace is %1 of that")
                     .arg(formatBytes(memory.workspaceBytes()));
    return parts.join("; ");
}

QString describeDuration(const std::optional<Duration> &duration)
{
    if (!duration)
        return Text::tr("unknown");
    const std::array texts = {
        Text::tr("about %1 after the check, estimated from the reported time"),
        Text::tr("at least %1 after the check, by this GPU's datasheet"),
        Text::tr("about %1 after the check, estimated from the work"),
        Text::tr("about %1 after loading and compiling, estimated from the reported time"),
        Text::tr("roughly %1 after the check, estimated for our plain attention kernel")};
    return texts[static_cast<std::size_t>(duration->basis)].arg(formatNanoseconds(duration->ns, 2));
}

} // namespace

QString inWords(const wire::Notice &notice)
{
    const char *wording = wire::wordingOf(notice.code);
    return toQString(wording ? wire::fillIn(Text::tr(wording).toStdString(), notice.arguments)
                             : notice.text);
}

QString compilerLogIn(const wire::Notice &notice)
{
    return notice.code == "candidate-did-not-compile" && notice.arguments.size() > 2
               ? toQString(notice.arguments[2])
               : QString();
}

QString describeSize(const RerunPlan &plan)
{
    if (!plan.changedSizes.empty())
        return plan.describeChangedSizes();
    if (plan.reported.isLocal)
        return Text::tr("as in the earlier rerun");
    return plan.atTodaysSize ? Text::tr("today's, as the reported one is unknown")
                             : Text::tr("as reported");
}

Section describePlan(const RerunPlan &plan)
{
    const wire::Request &request = plan.request;
    const std::span own(plan.description.entries);
    // The engine's first entry says what runs.
    Section section{Text::tr("Plan"), {own.begin(), own.begin() + (own.empty() ? 0 : 1)}};
    if (const std::optional<Candidate> candidate = plan.candidate(); candidate && plan.baseline)
        section.add(Text::tr("candidate"), toQString(candidate->name));
    section.add(Text::tr("size"), describeSize(plan));
    if (plan.plansMemory())
        section.add(Text::tr("memory"), describeMemory(plan));
    if (plan.duration || plan.plansMemory())
        section.add(Text::tr("duration"), describeDuration(plan.duration));
    for (const Section::Entry &entry : own)
        section.add(entry.label, entry.text);
    QString timing = Text::tr("%1 after %2 to warm up").arg(request.trials).arg(request.warmup);
    if (!plan.onCpu()) {
        timing +=
            Text::tr(", %1 cache, TF32 %2")
                .arg(toQString(wire::toWord(request.cache)), toQString(wire::toWord(request.tf32)));
    }
    section.add(Text::tr("trials"), timing);
    if (!plan.onCpu())
        section.add(Text::tr("timer"), describeTiming(plan.method(false)));
    if (request.queuedBytes > 0)
        section.add(Text::tr("queued"),
                    (request.replay
                         ? Text::tr("%1 of random values before each trial, written into 512 MiB")
                         : Text::tr("%1 in the report; here the GPU is held back instead"))
                        .arg(formatBytes(request.queuedBytes)));
    if (request.cache == wire::Cache::Cold && !plan.onCpu() &&
        (!request.replay || request.queuedBytes <= 0))
        section.add(
            Text::tr("flush"),
            plan.memory.flushBytes > 0
                ? Text::tr("%1 written before each trial").arg(formatBytes(plan.memory.flushBytes))
                : Text::tr("twice the GPU's L2 cache before each trial, on top of the memory"));
    return section;
}

Section describeOutcome(const RerunOutcome &outcome)
{
    Section section{Text::tr("Rerun")};
    for (const QString &warning : outcome.warnings)
        section.add(Text::tr("warning"), warning);
    if (outcome.check)
        section.add(Text::tr("check"), describeCheck(*outcome.check));
    for (const QString &note : outcome.notes)
        section.add(Text::tr("note"), note);
    if (outcome.device) {
        section.add(Text::tr("device"), describeDevice(*outcome.device));
        section.add(Text::tr("versions"), listOf(outcome.device->versions));
    }
    section.add(Text::tr("conditions"), listOf(outcome.conditions));
    if (outcome.plan && outcome.device) {
        for (const Section::Entry &entry : describePlan(*outcome.plan).entries)
            section.add(entry.label, entry.text);
    }
    return section;
}

std::vector<Section> describeExtras(const RerunOutcome &outcome)
{
    Section compiler{.title = Text::tr("What the compiler said"), .isCode = true};
    for (const QString &line : outcome.compilerLog.split('\n', Qt::SkipEmptyParts))
        compiler.entries.push_back({{}, line});
    Section breakdown{outcome.onCpu()
                          ? Text::tr("Operators of one call on the CPU, apart from the samples")
                          : Text::tr("Kernels of one call, apart from the samples")};
    double total = 0;
    for (const wire::KernelTime &kernel : outcome.kernels)
        total += kernel.launches * kernel.meanNs;
    for (const wire::KernelTime &kernel : outcome.kernels) {
        breakdown.entries.push_back(
            {formatPercent(total > 0 ? kernel.launches * kernel.meanNs / total : 0),
             QString("%1 × %2 · %3")
                 .arg(QString::number(kernel.launches), formatNanoseconds(kernel.meanNs),
                      shortKernelName(toQString(kernel.name)))});
    }
    std::vector<Section> sections = {compiler, breakdown};
    std::erase_if(sections, [](const Section &section) { return section.entries.empty(); });
    return sections;
}

QString describeDevice(const wire::Device &device)
{
    return device.isCpu() ? Text::tr("CPU (%1)").arg(toQString(device.name))
                          : toQString(device.name);
}

QString describe(wire::Timer timer)
{
    return std::array{Text::tr("CUDA events"), QString("CUPTI"), Text::tr("CUDA graphs"),
                      Text::tr("the host's clock")}[static_cast<std::size_t>(timer)];
}

QString describeTiming(const Method &method)
{
    QString text = describe(method.timer);
    if (method.callsPerSample > 1)
        text = Text::tr("%1 around %2 calls, each with its own inputs")
                   .arg(text)
                   .arg(method.callsPerSample);
    return method.queued ? Text::tr("%1, launched behind queued work").arg(text) : text;
}

QString describeSizes(const Sizes &sizes)
{
    QStringList parts;
    for (const auto &[name, value] : sizes) {
        if (value != 0)
            parts << toQString(name) + '=' + QString::number(value);
    }
    return parts.join(' ');
}

} // namespace ks
