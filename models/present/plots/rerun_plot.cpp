#include "models/present/plots/plots.h"

#include "models/base/format.h"
#include "models/base/text.h"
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

} // namespace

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
        plot.caption += ' ' + Text::tr("Left out, as failed, on the CPU or at other sizes: %1.")
                                  .arg(all.size() - alike.size());
    const std::optional<StoredRerun> stored = StoredRerun::of({catalog, alike.front()});
    if (const std::optional<double> ns = stored ? stored->checked.nanoseconds() : std::nullopt;
        stored && ns && !stored->checked.isLocal()) {
        plot.caption += ' ' + Text::tr("The report has %1 on %2.")
                                  .arg(formatNanoseconds(*ns), stored->checked.briefGpu());

        // A guide alone would not widen the axis to the reported time.
        plot.series.push_back({Series::Shape::Line, {}, Ink::Accent, {{NAN, *ns}}});
        plot.series.push_back({Series::Shape::Guide,
                               Text::tr("reported"),
                               Ink::Accent,
                               {{-endless, *ns}, {endless, *ns}}});
    }
    return plot;
}

} // namespace ks
