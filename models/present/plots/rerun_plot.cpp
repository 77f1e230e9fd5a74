#include "models/present/plots/plots.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/reports/side_by_side.h"
#include "models/present/run_names.h"
#include "models/rerun/result/stored_rerun.h"

#include <algorithm>

namespace ks {
namespace {

/// One line for each implementation in each group, so that a line joins only what is alike.
std::vector<Series> linesOf(const Catalog &catalog, const Rows &rows)
{
    std::map<std::pair<Index, Index>, std::size_t> places;
    std::vector<Series> lines;
    const bool oneGpu = std::ranges::all_of(
        rows, [&](Row row) { return Run(catalog, row).gpu() == Run(catalog, rows.front()).gpu(); });
    double position = 0;
    for (const Row row : rows) {
        const Run run(catalog, row);
        const auto [place, added] = places.try_emplace(
            {catalog.runs.group[row], catalog.runs.implementation[row]}, lines.size());
        if (added) {
            // A legend has little room, and a tooltip has the rest.
            lines.push_back({Series::Shape::DottedLine,
                             joinPresent({run.briefImplementationName().remove("KernelScope "),
                                          oneGpu ? QString() : run.briefGpu(),
                                          Method::of(run).value_or(Method()).changedSizes}),
                             lines.empty() ? Ink::Local : seriesInk(lines.size() + 1)});
        }
        const double ns = run.nanoseconds().value_or(0);
        lines[place->second].marks.push_back(
            {++position, ns, NAN, NAN, row,
             formatNanoseconds(ns) + " · " + formatMoment(run.observedMs()) + " UTC"});
    }
    return lines;
}

/// Sets the second half of the samples against the first.
QString describeDrift(std::span<const double> ns)
{
    constexpr std::size_t fewest = 20;
    if (ns.size() < fewest)
        return {};
    const Estimate before = Estimate::fromSamples(ns.first(ns.size() / 2));
    const Estimate after = Estimate::fromSamples(ns.subspan(ns.size() / 2));
    if (before.mean <= 0 || after.mean <= 0)
        return {};
    const Ratio ratio = ratioOf(after, before);
    const Verdict verdict = verdictFor(ratio, 0.01);
    if (verdict == Verdict::Matches)
        return Text::tr("no drift");
    return verdict == Verdict::Inconclusive
               ? Text::tr("no clear drift")
               : Text::tr("second half %1").arg(formatChange(ratio.value));
}

} // namespace

Plot rerunPlot(const Run &checked, const RerunSummary &rerun, SampleView view,
               std::optional<double> margin)
{
    const Method &method = rerun.method;
    const CaseSummary &own = rerun.cases.front();
    const bool hasRerun = rerun.isScore() ? own.meanNs > 0 : !own.samplesNs.empty();
    // A shared axis for other work would invite a comparison that means nothing.
    const bool showsReport =
        !hasRerun || !(method.onCpu || method.isAtAnotherSize() || method.someCases);
    std::vector<Timings> all;
    if (showsReport && (!hasRerun || !checked.isLocal())) {
        all.push_back(Timings::of(checked, checked.isLocal() ? Text::tr("Earlier rerun")
                                                             : Text::tr("Reported")));
        if (hasRerun && checked.gpu() != rerun.gpu)
            all.back().detail = checked.briefGpu();
    }
    if (hasRerun && !own.baselineNs.empty())
        all.push_back({Text::tr("Baseline"), Ink::Medium, {}, own.baselineNs});
    if (hasRerun)
        all.push_back({method.kind == Method::Kind::Candidate ? Text::tr("Your kernel")
                       : method.onCpu                         ? Text::tr("Your CPU run")
                                                              : Text::tr("Your rerun"),
                       Ink::Local,
                       {},
                       own.samplesNs});
    Plot plot = hasRerun && rerun.isScore() ? casePlot(checked, rerun) : samplePlot(all, view);
    plot.catalog = checked.catalog().shared_from_this();
    plot.selected = showsReport ? std::optional(checked.row()) : std::nullopt;
    plot.showsRerun = hasRerun;
    if (hasRerun && rerun.isScore())
        return plot;

    // A chart that leaves the report out must not be saved under the report's GPU and shape.
    plot.title = showsReport ? entryName(checked) + " · " + describeGroup(checked)
                             : joinPresent({checked.operationName(), method.changedSizes});
    if (!hasRerun)
        plot.caption = Text::tr("As reported.");
    else if (method.onCpu)
        plot.caption = Text::tr("A CPU run, not a GPU timing, so the report is left out.");
    else if (!showsReport)
        plot.caption =
            Text::tr("On %1 at another shape, so the report is left out.").arg(rerun.gpu);
    else
        plot.caption = Text::tr("The rerun's samples are from %1.").arg(rerun.gpu);
    if (view == SampleView::InOrder)
        plot.brief = joinPresent(
            {method.onCpu ? Text::tr("CPU run") : QString(), describeDrift(own.samplesNs)});
    if (const std::optional<double> value = checked.value(); margin && value && hasRerun &&
                                                             showsReport && !checked.isLocal() &&
                                                             view != SampleView::InOrder) {
        plot.series.insert(plot.series.begin(),
                           {Series::Shape::Band,
                            Text::tr("within %1% of the report").arg(100 * *margin),
                            Ink::Better,
                            {{*value * (1 - *margin), -endless, *value * (1 + *margin), endless}}});
        plot.x.reach = std::max(plot.x.reach, *value * (1 + *margin));
    }
    return plot;
}

Plot comparisonPlot(const std::vector<Run> &runs, SampleView view)
{
    if (runs.empty())
        return {};
    const Run &baseline = runs.front();
    const auto ranOnCpu = [](const Run &run) { return Method::of(run).value_or(Method()).onCpu; };
    const auto differIn = [&](QString (*textOf)(const Run &)) {
        return std::ranges::any_of(runs,
                                   [&](const Run &run) { return textOf(run) != textOf(baseline); });
    };
    const auto operationOf = [](const Run &run) { return run.operationName(); };
    std::vector<Timings> all;
    QStringList leftOut;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const Run &run = runs[index];
        const bool sharesAxis = run.nanoseconds() && baseline.nanoseconds()
                                    ? ranOnCpu(run) == ranOnCpu(baseline)
                                    : run.metric() == baseline.metric();
        if (!sharesAxis || !run.value()) {
            leftOut << SideBySide::letterOf(index);
            continue;
        }
        Timings &own = all.emplace_back(
            Timings::of(run, SideBySide::letterOf(index) + " · " + rivalName(run)));
        own.detail = joinPresent({differIn(operationOf) ? run.operationName() : QString(),
                                  differIn(describeShape) ? describeShape(run) : QString(),
                                  differIn(briefMachine) ? briefMachine(run) : QString()});
        // Curves have no row to name them, so each needs a colour of its own.
        if (view != SampleView::Dots)
            own.ink = seriesInk(index);
    }
    Plot plot = samplePlot(all, view);
    plot.catalog = baseline.catalog().shared_from_this();
    plot.title = joinPresent({differIn(operationOf) ? QString() : baseline.operationName(),
                              differIn(describeShape) ? QString() : describeShape(baseline),
                              differIn(briefMachine) ? QString() : briefMachine(baseline)});
    plot.caption = hasSamples(all)
                       ? Text::tr("Each run's samples, or else its stated spread.")
                       : Text::tr("Each run's value, with its spread where one is stated.");
    if (!leftOut.isEmpty())
        plot.caption +=
            ' ' +
            Text::tr("Not drawn, as this axis does not measure it: %1.").arg(leftOut.join(", "));
    return plot;
}

Plot rerunHistoryPlot(const Run &run)
{
    const Catalog &catalog = run.catalog();
    const Rows all = rerunsOf(catalog, subjectOf(run));
    Rows alike;
    Rows others;
    for (const Row row : Rows(all.rbegin(), all.rend())) {
        const Run local(catalog, row);
        if (const std::optional<Method> method = Method::of(local); method && local.rank() != 0)
            (method->onCpu || method->isAtAnotherSize() ? others : alike).push_back(row);
    }
    if (alike.empty() && others.empty())
        return Plot::saying(all.empty() ? Text::tr("This run has not been rerun yet.")
                                        : Text::tr("None of its reruns has a time."));

    // Reruns are spaced evenly, so that ten in a minute and one a month later can all be seen.
    const Rows &shown = alike.empty() ? others : alike;
    const QString first = formatDate(catalog.runs.observedMs[shown.front()]);
    const QString last = formatDate(catalog.runs.observedMs[shown.back()]);
    Plot plot{.title = Text::tr("Reruns of %1").arg(run.operationName()),
              .x = {PlotAxis::Kind::Whole,
                    first == last ? Text::tr("reruns on %1").arg(first)
                                  : Text::tr("reruns, from %1 to %2").arg(first, last)},
              .y = PlotAxis::ofMetric({.unit = "ns"}),
              .series = linesOf(catalog, shown),
              .catalog = catalog.shared_from_this(),
              .selected = run.row()};
    plot.y.fromZero = true;
    if (alike.empty()) {
        plot.caption = Text::tr("On the CPU or at other sizes, so the report is left out.");
        return plot;
    }
    plot.caption = Text::tr("The mean of each rerun at the checked run's size.");
    if (all.size() > alike.size())
        plot.caption +=
            ' ' +
            Text::tr("Reruns left out, as they failed or ran on the CPU or at another shape: %1.")
                .arg(all.size() - alike.size());
    const std::optional<StoredRerun> stored = StoredRerun::of({catalog, alike.front()});
    if (const std::optional<double> ns = stored ? stored->checked.nanoseconds() : std::nullopt;
        stored && ns && !stored->checked.isLocal()) {
        plot.caption += ' ' + Text::tr("The report has %1 on %2.")
                                  .arg(formatNanoseconds(*ns), stored->checked.briefGpu());

        plot.addGuide(Qt::Vertical, *ns, Text::tr("reported %1").arg(formatNanoseconds(*ns)),
                      Ink::Accent);
    }
    return plot;
}

} // namespace ks
