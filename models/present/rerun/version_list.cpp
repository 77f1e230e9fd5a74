// The list and the chart of a kernel's versions.

#include "models/present/rerun/kernel_report.h"

#include "models/base/format.h"
#include "models/present/rerun/headline.h"

namespace ks {
namespace {

QString nameOfFailure(const Run &run)
{
    const QString status = run.status();
    if (status.startsWith("incorrect"))
        return Text::tr("wrong result");
    return status == "compile_error" ? Text::tr("did not build") : Text::tr("failed");
}

} // namespace

std::vector<VersionEntry> entriesOf(const Catalog &catalog,
                                    const std::vector<KernelVersion> &versions, double margin)
{
    std::vector<VersionEntry> entries(versions.size());
    Rows earlier;
    InspectedKernels lastRight;
    for (std::size_t i = versions.size(); i-- > 0;) {
        const Run run(catalog, versions[i].runs.front());
        VersionEntry &entry = entries[i] = {
            versions[i].number, QString("v%1").arg(versions[i].number), noteOn(run).simplified()};
        entry.run = run.row();
        if (entry.note.isEmpty())
            entry.note = formatMoment(run.observedMs()).mid(5);
        const std::optional<double> ns = run.nanoseconds();
        if (!run.passed())
            entry.time = {nameOfFailure(run), Tone::Bad};
        else if (!ns)
            entry.time = {Text::tr("correct, not timed")};
        else
            entry.time = {(Method::of(run).value_or(Method()).onCpu ? Text::tr("%1 on CPU") : "%1")
                              .arg(formatNanoseconds(*ns))};
        if (const std::optional<OtherVersion> other = standingAgainst(run, earlier, margin)) {
            const Figure figure = ratioFigure({}, other->ratio, other->verdict);
            const bool differs =
                other->verdict == Verdict::Faster || other->verdict == Verdict::Slower;
            entry.change = differs
                               ? Cell{figure.value, figure.tone}
                               : Cell{other->verdict == Verdict::Matches ? Text::tr("no change")
                                                                         : Text::tr("inconclusive"),
                                      Tone::Quiet};
        }
        InspectedKernels kernels = kernelsKeptFor(run, KernelDetail::Figures);
        // A verdict stays, as the same kernels can be launched in another way.
        if (haveSameMachineCode(kernels, lastRight) &&
            (entry.change.text.isEmpty() || entry.change.tone == Tone::Quiet))
            entry.change = {Text::tr("same machine code"), Tone::Quiet};
        if (run.passed())
            lastRight = std::move(kernels);
        earlier.insert(earlier.begin(), versions[i].runs.begin(), versions[i].runs.end());
    }
    return entries;
}

Plot versionsPlot(const Run &shown, const std::vector<KernelVersion> &versions,
                  std::optional<double> floorNs)
{
    const Catalog &catalog = shown.catalog();
    Plot plot{
        .title = shown.implementationName() + " · " + shown.briefGpu(),
        .caption =
            Text::tr("The mean time of each version at this shape, on %1.").arg(shown.briefGpu()),
        .x = {PlotAxis::Kind::Whole, Text::tr("version")},
        .y = PlotAxis::ofMetric(shown.metric()),
        .catalog = catalog.shared_from_this(),
        .selected = shown.row()};
    plot.brief =
        Method::of(shown).value_or(Method()).onCpu ? Text::tr("CPU runs") : shown.briefGpu();
    plot.y.fromZero = true;
    Series dots{Series::Shape::DottedLine, {}, Ink::Local};
    for (auto version = versions.rbegin(); version != versions.rend(); ++version) {
        if (const std::optional<OtherVersion> other =
                standingAgainst(shown, version->runs, defaultMargin))
            dots.marks.push_back(
                {static_cast<double>(version->number), other->ns, NAN, NAN, other->row,
                 QString("v%1 · %2").arg(version->number).arg(formatNanoseconds(other->ns))});
    }
    if (dots.marks.size() < 2)
        return Plot::saying(Text::tr("The chart starts with the second version that has a time."));
    plot.series = {std::move(dots)};
    plot.logarithmic = spansDecades(plot.series, &Mark::y);
    if (floorNs)
        plot.addGuide(Qt::Vertical, *floorNs, Text::tr("floor (est.)"), Ink::Muted);
    return plot;
}

} // namespace ks
