#include "models/present/run_details.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/import/problem_set.h"
#include "models/manifest/writing.h"

namespace ks {
namespace {

using Basis = Work::Basis;

QString whyNoFloor(const Run &run)
{
    if (run.flags().testFlag(Flag::SizeUnconfirmed))
        return Text::tr("the problem's size is unconfirmed");
    const Work &work = run.workload().work;
    switch (work.basis) {
    case Basis::NotLoaded: return Text::tr("the workload's manifests are not loaded");
    case Basis::Suite: return Text::tr("the figure covers a suite whose work is unknown");
    case Basis::RuleInDoubt: return Text::tr("it is in doubt how the source combines the cases");
    case Basis::PagedCache: return Text::tr("a paged cache is not all read");
    case Basis::DependsOnData: return Text::tr("the work depends on what the tensors hold");
    case Basis::Quantised:
        return Text::tr("the operation is quantised, so its tensors do not show the work");
    case Basis::Unrecognised: return Text::tr("this operation's bytes and FLOPs are unknown");
    case Basis::UnknownOperator:
        return Text::tr("the work of %1 cannot be counted")
            .arg(toQString(run.manifestOf(run.workload()).labels[unknownOperatorLabel]));
    default: break;
    }
    if (run.environment().datasheet)
        return Text::tr("the datasheet table has no %1 peak for this GPU")
            .arg(nameOf(work.precision));
    if (run.environment().namesQueue)
        return Text::tr("the GPU's form factor is unknown");
    return Text::tr("the GPU is not in the datasheet table");
}

QString sourceOfWork(const Run &run)
{
    switch (run.workload().work.basis) {
    case Basis::Tensors: return Text::tr("the workload's tensors");
    case Basis::ProblemSet: return Text::tr("the table of KernelBench's problems");
    case Basis::Counted: return Text::tr("the problem's tensors and a count of its products");
    case Basis::LeastOfRecipe:
        return Text::tr("the workload's recipe, with the lengths that give the least work and no "
                        "page shared between sequences");
    default: break;
    }
    if (run.workload().suiteCases > 1 && run.workload().scoreRule == ScoreRule::Last)
        return Text::tr("the recipe at the suite's last case, which alone is its score");
    return Text::tr("the workload's recipe");
}

} // namespace

QString describeFloor(const Run &run)
{
    const std::optional<Floor> floor = run.floor();
    if (!floor)
        return Text::tr("There is no floor: %1.").arg(whyNoFloor(run));
    const QString time = formatNanoseconds(floor->ns());
    QString sentence =
        floor->memoryNs >= floor->computeNs
            ? Text::tr("The estimated floor is %1, set by memory bandwidth.").arg(time)
            : Text::tr("The estimated floor is %1, set by the %2 peak.")
                  .arg(time, nameOf(floor->precision));
    if (floor->scoreNs)
        sentence = Text::tr("The estimated floor is %1, the %2 of those of %3 cases.")
                       .arg(time, codeOf(run.workload().scoreRule))
                       .arg(run.scoredWork().size());
    const std::optional<double> share = run.shareOfLimit();
    if (!share)
        return sentence;
    return *share > 1 ? Text::tr("Its time is under the floor. %1").arg(sentence)
                      : Text::tr("At %1 of the speed of light. %2")
                            .arg(formatSpeedOfLight(*share), sentence);
}

Section floorSection(const Run &run)
{
    Section section{Text::tr("Speed of light (estimate)")};
    const std::optional<Floor> floor = run.floor();
    const Datasheet *sheet = run.environment().datasheet;
    if (!floor || !sheet) {
        section.add({}, describeFloor(run));
        return section;
    }
    const Work &work = run.workload().work;
    const auto add = [&](const QString &label, double ns, double amount, double rate,
                         const QString &unit) {
        section.add(label, Text::tr("%1: %2 at %3")
                               .arg(formatNanoseconds(ns), formatWithPrefix(amount, unit),
                                    formatWithPrefix(rate, unit + "/s")));
    };
    const std::span<const Work> cases = run.scoredWork();
    for (std::size_t i = 0; i < cases.size() && floor->scoreNs; ++i) {
        const Floor own = Floor::of(cases[i], *sheet).value_or(Floor());
        if (own.memoryNs >= own.computeNs)
            add(Text::tr("case %1").arg(i), own.ns(), cases[i].bytes, sheet->bytesPerSecond, "B");
        else
            add(Text::tr("case %1").arg(i), own.ns(), cases[i].flops, sheet->peak(own.precision),
                "FLOP");
    }
    if (floor->scoreNs) {
        section.add(codeOf(run.workload().scoreRule), formatNanoseconds(floor->ns()));
    } else {
        add(Text::tr("memory floor"), floor->memoryNs, work.bytes, sheet->bytesPerSecond, "B");
        if (work.flops > 0)
            add(Text::tr("%1 floor").arg(nameOf(floor->precision)), floor->computeNs, work.flops,
                sheet->peak(floor->precision), "FLOP");
    }
    section.add(Text::tr("work from"), sourceOfWork(run));
    if (const std::optional<QueueCard> card = cardBehindQueue(run.catalog(), run.environment());
        card && card->name != run.gpu()) {
        section.add(Text::tr("card"),
                    (card->isCertain ? Text::tr("%1, by the source's own configuration")
                                     : Text::tr("%1, the fastest that the source's queue may have "
                                                "had, so the floor is the most lenient"))
                        .arg(sheet->gpu));
    }
    section.add(Text::tr("peaks from"), sheet->source.section(';', 0, 0));
    if (std::ranges::min(cases, {}, &Work::bytes).bytes < sheet->cacheBytes) {
        section.add({}, Text::tr("The data would fit this GPU's cache, so a run with a warm cache "
                                 "could beat the memory floor."));
    }
    if (run.flags().testFlag(Flag::BelowFloor) && floor->computeNs > floor->memoryNs) {
        section.add({}, Text::tr("The floor counts the arithmetic as written. Another algorithm, "
                                 "such as a convolution by FFT, needs less."));
    }
    return section;
}

} // namespace ks
