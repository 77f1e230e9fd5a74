#include "models/plots/rerun_plot.h"

#include "models/library/history.h"
#include "models/present/format.h"
#include "models/text.h"

#include <algorithm>

namespace ks {
namespace {

/// One line for each implementation in each group, so that a line joins only what is alike.
std::vector<Series> linesOf(const Catalog &catalog, const Rows &rows)
{
    std::map<std::pair<Index, Index>, std::size_t> places;
    std::vector<Series> lines;
    for (const Row row : rows) {
        const Run run(catalog, row);
        const auto [place, added] = places.try_emplace(
            {catalog.runs.group[row], catalog.runs.implementation[row]}, lines.size());
        if (added) {
            QStringList name = {run.briefImplementationName(), run.briefGpu(),
                                Method::of(run).value_or(Method()).changedSizes};
            name.removeAll(QString());
            lines.push_back({Series::Shape::DottedLine, name.join(" · "),
                             lines.empty() ? Ink::Local : seriesInk(lines.size() + 1)});
        }
        lines[place->second].marks.push_back(
            {static_cast<double>(run.observedMs()), run.nanoseconds().value_or(0), NAN, NAN, row});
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

    Plot plot{.title = Text::tr("Reruns of %1").arg(run.operationName()),
              .x = {PlotAxis::Kind::Date, Text::tr("observed (UTC)")},
              .y = PlotAxis::ofMetric({.unit = "ns"}),
              .series = linesOf(catalog, alike.empty() ? others : alike),
              .catalog = catalog.shared_from_this(),
              .selected = run.row()};
    plot.y.fromZero = true;
    if (alike.empty()) {
        plot.caption = Text::tr("On the CPU or at other sizes, so the report is left out.");
        return plot;
    }
    plot.caption = Text::tr("The mean of each rerun at the reported size.");
    if (all.size() > alike.size())
        plot.caption += ' ' + Text::tr("Left out, as failed, on the CPU or at other sizes: %1.")
                                  .arg(all.size() - alike.size());
    const std::optional<StoredRerun> stored = StoredRerun::of({catalog, alike.front()});
    if (const std::optional<double> ns = stored ? stored->checked.nanoseconds() : std::nullopt;
        stored && ns) {
        const QString name =
            Text::tr("reported: %1 on %2").arg(formatNanoseconds(*ns), stored->checked.briefGpu());
        // A guide alone would not widen the axis to the reported time.
        plot.series.push_back({Series::Shape::Line, {}, Ink::Accent, {{NAN, *ns}}});
        plot.series.push_back(
            {Series::Shape::Guide, name, Ink::Accent, {{-endless, *ns}, {endless, *ns}}});
    }
    return plot;
}

} // namespace ks
