#include "models/rerun/report.h"

#include "models/present/format.h"
#include "models/rerun/runner_text.h"
#include "models/text.h"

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
                              : Text::tr("the output is not finite");
    return (check.passed ? Text::tr("passed: %1; %2") : Text::tr("failed: %1; %2"))
        .arg(error, runnerText(check.scope));
}

QString operatorsOf(const RerunPlan &plan)
{
    QStringList labels = plan.stepLabels();
    for (const Node &node : plan.graph.nodes) {
        if (plan.onCpu() && node.stored)
            labels << toQString(node.label);
    }
    return labels.join(", ").replace('+', " + ");
}

QString describeMemory(const RerunPlan &plan)
{
    const QString peak = formatBytes(plan.peakBytes);
    QString text = Text::tr("%1 at its peak; what is free is unknown").arg(peak);
    if (plan.freeBytes) {
        text = (plan.fits() ? Text::tr("%1 at its peak, of %2 free")
                            : Text::tr("%1 at its peak, which does not fit in %2 free"))
                   .arg(peak, formatBytes(*plan.freeBytes));
    }
    return plan.program.has<op::Convolution>()
               ? Text::tr("%1; cuDNN's workspace comes on top").arg(text)
               : text;
}

QString describeWork(const RerunPlan &plan)
{
    const QString least = formatBytes(plan.graph.minimumBytes());
    QString text = plan.onCpu() ? Text::tr("at least %1 moved").arg(least)
                                : Text::tr("%1 moved, where the least is %2")
                                      .arg(formatBytes(plan.program.bytesMoved()), least);
    if (plan.graph.flops() > 0)
        text += "; " + formatFlops(plan.graph.flops());
    return text;
}

QString describeDuration(const std::optional<Duration> &duration)
{
    if (!duration)
        return Text::tr("unknown");
    const std::array texts = {
        Text::tr("about %1 after the check, estimated from the reported time"),
        Text::tr("at least %1 after the check, by this GPU's datasheet"),
        Text::tr("about %1 after the check, estimated from the work")};
    return texts[static_cast<std::size_t>(duration->basis)].arg(formatNanoseconds(duration->ns, 2));
}

} // namespace

QString describeSize(const RerunPlan &plan)
{
    if (!plan.changedSizes.empty())
        return plan.describeChangedSizes();
    return plan.binding.atTodaysSize ? Text::tr("today's, as the reported one is unknown")
                                     : Text::tr("as reported");
}

Section describePlan(const RerunPlan &plan)
{
    const wire::Request &request = plan.request;
    Section section{Text::tr("Plan")};
    const Binding &binding = plan.binding;
    QStringList recipe = {toQString(binding.recipe.name), nameOf(binding.recipe.type),
                          plan.onCpu() ? Text::tr("CPU reference")
                                       : toQString(wire::toWord(request.schedule))};
    if (binding.isUsers)
        recipe << Text::tr("from %1").arg(toQString(binding.recipe.file));
    section.add(Text::tr("recipe"), recipe.join(", "));
    section.add(Text::tr("size"), describeSize(plan));
    section.add(Text::tr("assumed"), binding.assumptions.join("; "));
    section.add(Text::tr("not your recipe"), binding.passedOver);
    section.add(Text::tr("memory"), describeMemory(plan));
    section.add(Text::tr("duration"), describeDuration(plan.duration));
    section.add(Text::tr("work"), describeWork(plan));
    section.add(Text::tr("operators"), operatorsOf(plan));
    section.add(Text::tr("output"), toQString(toString(plan.graph.outputShape())));
    QString timing = Text::tr("%1 after %2 to warm up").arg(request.trials).arg(request.warmup);
    if (!plan.onCpu()) {
        timing +=
            Text::tr(", %1 cache, TF32 %2")
                .arg(toQString(wire::toWord(request.cache)), toQString(wire::toWord(request.tf32)));
    }
    section.add(Text::tr("trials"), timing);
    return section;
}

Section describeOutcome(const RerunOutcome &outcome, const Assessment &assessment)
{
    Section section{Text::tr("Rerun")};
    for (const QString &warning : outcome.warnings)
        section.add(Text::tr("warning"), warning);
    if (outcome.check)
        section.add(Text::tr("check"), describeCheck(*outcome.check));
    for (const QString &note : assessment.caveats + outcome.notes)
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

QString describeDevice(const wire::Device &device)
{
    return device.isCpu() ? Text::tr("CPU (%1)").arg(toQString(device.name))
                          : toQString(device.name);
}

} // namespace ks
