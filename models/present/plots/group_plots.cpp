#include "models/present/plots/plots.h"

#include "models/analysis/operations.h"
#include "models/base/format.h"
#include "models/base/statistics.h"
#include "models/base/text.h"

#include <algorithm>
#include <map>

namespace ks {
namespace {

std::span<const Row> rankedIn(const Run &run)
{
    return run.groupMembers().first(run.group().ranked);
}

Plot plotOfGroup(const Run &run)
{
    return {.title = describeGroup(run),
            .caption = Text::tr("No run of this group is ranked."),
            .catalog = run.catalog().shared_from_this(),
            .selected = run.row()};
}

QString standingOf(const Run &run)
{
    return Text::tr("%1, rank %2")
        .arg(formatExactly(run.value().value_or(0), run.metric()))
        .arg(run.rank());
}

QString describeSpread(const std::vector<double> &sorted, const PlotAxis &axis)
{
    return Text::tr("Ranked runs: %1. The best is %2, the median %3 and the worst %4.")
        .arg(formatCount(std::ssize(sorted)), axis.format(sorted.front()),
             axis.format(quantile(sorted, 0.5)), axis.format(sorted.back()));
}

/// The bins are logarithmic if the times span a wide range, as those of a leaderboard do.
Plot groupHistogram(const Run &run)
{
    Plot plot = plotOfGroup(run);
    plot.x = PlotAxis::ofMetric(run.metric());
    plot.y = {.kind = PlotAxis::Kind::Whole, .title = Text::tr("runs"), .fromZero = true};
    std::vector<double> sorted;
    for (const Row row : rankedIn(run))
        sorted.push_back(run.catalog().runs.value[row]);
    std::ranges::sort(sorted);
    // A few very slow entries would squeeze all others into one bin.
    const double least = sorted.front(), upper = quantile(sorted, 0.75);
    const double fence =
        std::max(upper * std::pow(upper / least, 2), run.rank() == 0 ? 0 : run.value().value_or(0));
    const auto beyond = std::ranges::upper_bound(sorted, std::max(fence, 1.5 * least));
    const double most = std::max(*(beyond - 1), 1.01 * least);
    plot.logarithmic = most > 4 * least;
    const int bins = std::clamp(static_cast<int>(2.5 * std::sqrt(sorted.size())), 8, 60);
    const auto edge = [&](int bin) {
        const double part = static_cast<double>(bin) / bins;
        return plot.logarithmic ? least * std::pow(most / least, part)
                                : std::lerp(least, most, part);
    };
    Series columns{Series::Shape::Columns, Text::tr("the group's runs"), Ink::Medium};
    auto next = sorted.begin();
    for (int bin = 0; bin < bins; ++bin) {
        const auto end = bin + 1 == bins ? beyond : std::lower_bound(next, beyond, edge(bin + 1));
        const auto count = end - std::exchange(next, end);
        columns.marks.push_back(
            {edge(bin), 0, edge(bin + 1), static_cast<double>(count), std::nullopt,
             Text::tr("%1 to %2: %3")
                 .arg(plot.x.format(edge(bin)), plot.x.format(edge(bin + 1)), formatCount(count))});
    }
    plot.series = {std::move(columns)};
    plot.caption = describeSpread(sorted, plot.x);
    if (beyond != sorted.end())
        plot.caption +=
            ' ' +
            Text::tr("Slower than the axis reaches: %1.").arg(formatCount(sorted.end() - beyond));
    if (const std::optional<double> own = run.value(); own && run.rank() != 0) {
        const QString name = Text::tr("this run: %1").arg(standingOf(run));
        const double top = std::ranges::max(plot.series[0].marks, {}, &Mark::y2).y2;
        plot.series.push_back({Series::Shape::Strokes,
                               name,
                               Ink::Text,
                               {{*own, 0, *own, top, run.row(), standingOf(run)}}});
    }
    return plot;
}

Plot againstFloor(const Run &run)
{
    Plot plot = plotOfGroup(run);
    const std::optional<Floor> floor = run.floor();
    const std::optional<double> ns = run.nanoseconds();
    plot.caption =
        Text::tr("It has one figure, %1, and no other run in its group. Rerun it to get a second.")
            .arg(formatValue(run.value().value_or(0), run.metric()));
    if (!floor || !ns)
        return plot;
    plot.caption = Text::tr("It is alone in its group, so it is set against the estimated floor.");
    plot.x = PlotAxis::ofMetric({.unit = "ns"});
    plot.x.fromZero = true;
    plot.y = {.kind = PlotAxis::Kind::Rows,
              .rows = {Text::tr("this run"), Text::tr("floor (estimate)")}};
    plot.series = {{Series::Shape::Boxes,
                    {},
                    Ink::Accent,
                    {{0, -0.3, *ns, 0.3, run.row(), formatNanoseconds(*ns)}}},
                   {Series::Shape::Boxes,
                    {},
                    Ink::Muted,
                    {{0, -1.3, floor->ns(), -0.7, std::nullopt, formatNanoseconds(floor->ns())}}}};
    return plot;
}

} // namespace

QString describeGroup(const Run &run)
{
    return joinPresent({run.operationName(), run.workloadLabel(), run.briefGpu()}).simplified();
}

Plot rankingPlot(const Run &run, int most)
{
    Plot plot = plotOfGroup(run);
    const std::span<const Row> best =
        rankedIn(run).first(std::min<std::size_t>(run.group().ranked, most));
    if (best.empty())
        return plot;
    Rows rows(best.begin(), best.end());
    if (run.rank() != 0 && std::ranges::count(rows, run.row()) == 0)
        rows.back() = run.row();

    plot.caption = rows.size() == run.group().ranked
                       ? Text::tr("Lower is better.")
                       : Text::tr("%1 of %2 ranked runs. Lower is better.")
                             .arg(rows.size())
                             .arg(run.group().ranked);
    plot.x = PlotAxis::ofMetric(run.metric());
    plot.x.fromZero = true;
    plot.y.kind = PlotAxis::Kind::Rows;
    plot.series = {{Series::Shape::Boxes, Text::tr("other runs"), Ink::Soft},
                   {Series::Shape::Boxes, Text::tr("this run"), Ink::Accent}};
    for (const Row row : rows) {
        const Run member(run.catalog(), row);
        const QString name = member.briefImplementationName().simplified();
        const double y = plot.y.addRow(QString::number(member.rank()) + ". " + orUnknown(name) +
                                       " · " + plot.x.format(member.value().value_or(0)));
        plot.series[row == run.row() ? 1 : 0].marks.push_back(
            {0, y - 0.3, member.value().value_or(0), y + 0.3, row, standingOf(member)});
    }
    return plot;
}

Plot standingPlot(const Run &run)
{
    constexpr int mostBars = 8;
    if (run.group().ranked == 1 && run.rank() == 1)
        return againstFloor(run);
    Plot plot = run.group().ranked > mostBars ? groupHistogram(run) : rankingPlot(run, mostBars);
    if (run.rank() == 0)
        plot.caption =
            Text::tr("The selected run is not drawn, as %1.").arg(run.exclusions().join(", ")) +
            ' ' + plot.caption;
    return plot;
}

Plot gpuPlot(const Run &run, bool showsShare)
{
    Plot plot = plotOfGroup(run);
    plot.title = (run.operationName() + " · " + run.workloadLabel()).simplified();
    plot.caption = Text::tr("Each GPU's best. They are in different groups, with different code, "
                            "so this ranks no kernels.");
    plot.x = showsShare ? PlotAxis{PlotAxis::Kind::Share, Text::tr("share of the limit (estimate)")}
                        : PlotAxis::ofMetric({.unit = "ns"});
    plot.x.fromZero = true;
    plot.y.kind = PlotAxis::Kind::Rows;
    plot.series = {{Series::Shape::Boxes, Text::tr("other GPUs"), Ink::Soft},
                   {Series::Shape::Boxes, Text::tr("the selected run's GPU"), Ink::Accent}};
    for (const Row row : bestOnEachGpu(run)) {
        const Run best(run.catalog(), row);
        const double ns = best.nanoseconds().value_or(0);
        const std::optional<double> share = best.shareOfLimit();
        const QString figures = formatNanoseconds(ns) + " · " +
                                (share ? Text::tr("%1 of limit").arg(formatPercent(*share))
                                       : Text::tr("limit unknown"));
        const double y = plot.y.addRow(best.briefGpu() + " · " + figures);
        if (share || !showsShare)
            plot.series[best.gpu() == run.gpu() ? 1 : 0].marks.push_back(
                {0, y - 0.3, showsShare ? share.value_or(0) : ns, y + 0.3, row, figures});
    }
    if (plot.isEmpty())
        plot.caption =
            showsShare
                ? Text::tr("No GPU's limit is known for this workload.")
                : Text::tr("No published run of this workload has a time and names its GPU.");
    return plot;
}

Plot groupSpreadPlot(const Run &run)
{
    Plot plot = plotOfGroup(run);
    const Column<double> &values = run.catalog().runs.value;
    Rows rows(rankedIn(run).begin(), rankedIn(run).end());
    if (rows.empty())
        return plot;
    std::ranges::stable_sort(rows, {}, [&](Row row) { return values[row]; });
    Series dots;
    std::vector<double> sorted;
    for (const Row row : rows) {
        sorted.push_back(values[row]);
        dots.marks.push_back({static_cast<double>(sorted.size()), values[row], NAN, NAN, row});
    }
    plot.series = {std::move(dots)};
    plot.x = {PlotAxis::Kind::Whole, Text::tr("place in the group")};
    plot.y = PlotAxis::ofMetric(run.metric());
    plot.logarithmic = spansDecades(plot.series, &Mark::y);
    plot.caption = describeSpread(sorted, plot.y);
    return plot;
}

bool hasRivals(const Run &run)
{
    const auto nameOfRow = [&](Row row) {
        const ImplementationEntry &own = Run(run.catalog(), row).implementation();
        return std::tuple(own.title, own.maker(), own.title == 0 ? &own : nullptr);
    };
    return std::ranges::any_of(
        rankedIn(run), [&](Row row) { return nameOfRow(row) != nameOfRow(rankedIn(run).front()); });
}

Plot recordPlot(const Run &run)
{
    Plot plot = plotOfGroup(run);
    const RunColumns &runs = run.catalog().runs;
    Rows rows;
    std::ranges::copy_if(rankedIn(run), std::back_inserter(rows),
                         [&](Row row) { return runs.observedMs[row] != 0; });
    if (rows.empty()) {
        plot.caption = Text::tr("No ranked run of this group has a date.");
        return plot;
    }
    if (!hasRivals(run)) {
        plot.caption = Text::tr(
            "All the runs of this group are of one implementation, so there is no record to "
            "hold. The History chart follows it over time.");
        return plot;
    }
    std::ranges::sort(rows, {},
                      [&](Row row) { return std::pair(runs.observedMs[row], runs.value[row]); });
    Series others{Series::Shape::Dots, Text::tr("other runs"), Ink::Muted};
    Series records{Series::Shape::Dots, Text::tr("new records"), Ink::Accent};
    Series steps{Series::Shape::Line, {}, Ink::Accent};
    double best = INFINITY;
    for (const Row row : rows) {
        const Mark mark{static_cast<double>(runs.observedMs[row]), runs.value[row], NAN, NAN, row};
        if (!steps.marks.empty() && (mark.y < best || row == rows.back()))
            steps.marks.push_back({mark.x, best});
        (mark.y < best ? records : others).marks.push_back(mark);
        if (mark.y < best)
            steps.marks.push_back({mark.x, mark.y});
        best = std::min(best, mark.y);
    }
    plot.x = {PlotAxis::Kind::Date, Text::tr("observed (UTC)")};
    plot.y = PlotAxis::ofMetric(run.metric());
    const Mark first = records.marks.front();
    const Mark last = records.marks.back();
    plot.caption =
        records.marks.size() == 1
            ? Text::tr("Among the loaded runs, the record has been %1 since %2.")
                  .arg(plot.y.format(best), plot.x.format(last.x))
            : Text::tr("Among the loaded runs, the record fell from %1 on %2 to %3 on %4.")
                  .arg(plot.y.format(first.y), plot.x.format(first.x), plot.y.format(last.y),
                       plot.x.format(last.x));
    plot.series = {std::move(others), std::move(steps), std::move(records)};
    plot.logarithmic = spansDecades(plot.series, &Mark::y);
    return plot;
}

Plot querySpreadPlot(const Catalog &catalog, const Rows &rows)
{
    std::map<StringId, std::vector<Mark>> byGpu;
    std::int64_t timed = 0;
    for (const Row row : rows) {
        const Run run(catalog, row);
        if (const std::optional<double> ns = run.nanoseconds(); ns && run.rank() != 0) {
            byGpu[run.environment().gpu].push_back({*ns, 0, NAN, NAN, row});
            ++timed;
        }
    }
    if (timed == 0)
        return Plot::saying(Text::tr("No ranked run that matches the search has a time."));
    Plot plot{
        .title = Text::tr("Spread of times"),
        .x = PlotAxis::ofMetric({.unit = "ns"}),
        .y = {.kind = PlotAxis::Kind::Share, .title = Text::tr("share of runs"), .fromZero = true},
        .catalog = catalog.shared_from_this()};
    for (auto &entry : byGpu) {
        const QString gpu = Run(catalog, entry.second.front().run.value_or(0)).briefGpu();
        plot.series.push_back(
            {Series::Shape::Line, orUnknown(gpu), Ink::Muted, std::move(entry.second)});
    }
    std::ranges::stable_sort(plot.series, std::greater(),
                             [](const Series &each) { return each.marks.size(); });
    while (plot.series.size() > seriesInks) {
        Series &rest = plot.series[seriesInks - 1];
        rest.name = Text::tr("other GPUs");
        std::ranges::move(plot.series.back().marks, std::back_inserter(rest.marks));
        plot.series.pop_back();
    }
    for (std::size_t index = 0; index < plot.series.size(); ++index) {
        Series &curve = plot.series[index];
        curve.ink = seriesInk(index);
        curve.shape = timed <= 200 || curve.marks.size() == 1 ? Series::Shape::DottedLine
                                                              : Series::Shape::Line;
        std::ranges::sort(curve.marks, {}, &Mark::x);
        for (std::size_t i = 0; i < curve.marks.size(); ++i)
            curve.marks[i].y = static_cast<double>(i + 1) / static_cast<double>(curve.marks.size());
    }
    plot.logarithmic = spansDecades(plot.series, &Mark::x);
    plot.caption = Text::tr("Ranked runs with a time: %1. Runs of different groups do different "
                            "work, so the curves rank nothing.")
                       .arg(formatCount(timed));
    return plot;
}

} // namespace ks
