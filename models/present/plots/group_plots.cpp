#include "models/present/plots/plots.h"

#include "models/analysis/operations.h"
#include "models/base/format.h"
#include "models/base/statistics.h"
#include "models/base/text.h"
#include "models/present/plots/sample_plots.h"
#include "models/present/run_names.h"

#include <algorithm>
#include <map>
#include <numeric>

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

/// Draws a small group with a row for each run, so that each shows its own spread.
Plot rowsOfGroup(const Run &run)
{
    std::vector<Timings> all;
    for (const Row row : rankedIn(run)) {
        const Run member(run.catalog(), row);
        Timings &own = all.emplace_back(Timings::of(member, rivalName(member)));
        if (row != run.row() && !member.isLocal())
            own.ink = Ink::Medium;
        if (rivalName(member) != entryName(member) && !member.isLocal())
            own.detail = entryName(member);
        else if (!hasRivals(run) && run.group().ranked > 1)
            own.detail =
                member.observedMs() == 0 ? member.fileName() : formatDate(member.observedMs());
    }
    Plot plot = samplePlot(all, SampleView::Dots);
    plot.caption = hasSamples(all)
                       ? Text::tr("Each run's samples, or else its stated spread.")
                       : Text::tr("Each run's value, with its spread where one is stated.");
    plot.brief = all.size() == 1 ? Text::tr("1 entry") : Text::tr("%1 entries").arg(all.size());
    return plot;
}

/// Draws a dot for each run or, for a very large group, a histogram.
Plot crowdOfGroup(const Run &run)
{
    const Column<double> &values = run.catalog().runs.value;
    Plot plot{.x = PlotAxis::ofMetric(run.metric())};
    std::vector<double> sorted;
    for (const Row row : rankedIn(run))
        sorted.push_back(values[row]);
    std::ranges::sort(sorted);
    // A few very slow entries would squeeze all others into one spot.
    const double least = sorted.front(), upper = quantile(sorted, 0.75);
    const double own = run.rank() == 0 ? least : values[run.row()];
    plot.x.reach = std::max({upper * std::pow(upper / least, 2), own, 1.5 * least,
                             std::min(10 * least, quantile(sorted, 0.99))});
    const auto beyond = std::ranges::upper_bound(sorted, plot.x.reach);
    plot.logarithmic = *(beyond - 1) > 4 * least;
    const QString count = formatCount(std::ssize(sorted));
    double y = 0;
    if (sorted.size() < mostDots) {
        plot.y.kind = PlotAxis::Kind::Rows;
        plot.y.addRow({});
        Series others{Series::Shape::Swarm, {}, Ink::Medium};
        for (const Row row : rankedIn(run)) {
            if (row != run.row())
                others.marks.push_back(
                    {values[row], 0, NAN, NAN, row, standingOf({run.catalog(), row})});
        }
        plot.series = {std::move(others)};
    } else {
        plot.y = {.kind = PlotAxis::Kind::Whole, .title = Text::tr("entries"), .fromZero = true};
        plot.series = {
            {Series::Shape::Columns,
             {},
             Ink::Medium,
             columnsOf(sorted, sorted.size(), {least, *(beyond - 1)}, plot.logarithmic, plot.x)}};
        plot.outliers.assign(beyond, sorted.end());
        y = std::ranges::max(plot.series[0].marks, {}, &Mark::y2).y2 / 2;
    }
    plot.brief = Text::tr("%1 entries").arg(count);
    if (run.rank() != 0) {
        plot.series.push_back({Series::Shape::Dots,
                               {},
                               run.isLocal() ? Ink::Local : Ink::Accent,
                               {{own, y, NAN, NAN, run.row(), standingOf(run)}}});
        plot.labels.push_back({own, y, plot.x.format(own) + '\n' + rivalName(run), Qt::LeftEdge});
    }
    const double median = quantile(sorted, 0.5);
    plot.addGuide(Qt::Horizontal, median, Text::tr("median %1").arg(plot.x.format(median)),
                  Ink::Muted);
    plot.caption =
        Text::tr("%1 entries. The best is %2, the median %3 and the slowest %4.")
            .arg(count, plot.x.format(least), plot.x.format(median), plot.x.format(sorted.back()));
    return plot;
}

/// Labels the standing record, the first one, and then the others from the largest step down.
std::vector<PlotLabel> labelsOfRecords(const Plot &plot, const std::vector<Mark> &records)
{
    constexpr std::size_t most = 5;
    std::vector<std::size_t> order(records.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) {
        return std::tuple(i + 1 == records.size(), i == 0,
                          i == 0 ? 0 : records[i - 1].y / records[i].y);
    });
    order.resize(std::min(order.size(), most));
    std::vector<PlotLabel> labels;
    for (const std::size_t i : order) {
        const Run holder(*plot.catalog, records[i].run.value_or(0));
        const QString time = plot.y.format(records[i].y);
        // Entries crowd just above the standing record, and none is below it. The label of a tiny
        // step would only hide them.
        if (i + 1 == records.size())
            labels.push_back({records[i].x, records[i].y, joinPresent({time, rivalName(holder)}),
                              Qt::BottomEdge});
        else if (i == 0 || records[i - 1].y > 1.03 * records[i].y)
            labels.push_back({records[i].x, records[i].y, time});
    }
    return labels;
}

/// Adds a slim bar from zero on a new row, with its figure at the end.
void addBar(Plot &plot, const QString &name, const Run &run, double value, const QString &figure)
{
    const bool isChosen = run.row() == plot.selected;
    const double y = plot.y.addRow(name);
    plot.series.push_back({Series::Shape::Bars,
                           {},
                           isChosen ? Ink::Accent : Ink::Medium,
                           {{0, y, value, y, run.row(), figure}}});
    plot.labels.push_back({value, y, figure, Qt::RightEdge});
}

} // namespace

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
    for (const Row row : rows) {
        const Run member(run.catalog(), row);
        const double value = member.value().value_or(0);
        addBar(plot, QString::number(member.rank()) + ". " + rivalName(member), member, value,
               plot.x.format(value));
    }
    return plot;
}

Plot groupPlot(const Run &run)
{
    constexpr std::uint32_t mostRows = 5;
    if (run.group().ranked == 0)
        return plotOfGroup(run);
    Plot plot = run.group().ranked > mostRows ? crowdOfGroup(run) : rowsOfGroup(run);
    plot.title = describeGroup(run);
    plot.catalog = run.catalog().shared_from_this();
    plot.selected = run.row();
    const Run leader = firstRunOf(run.catalog(), run.group());
    // A floor far from the entries would squeeze them into one spot.
    if (const std::optional<double> share = leader.shareOfLimit();
        share && *share > 0.02 && *share < 50) {
        const double floor = *share * leader.value().value_or(0);
        plot.addFloor(floor);
        // The floor widens the axis, which leaves room for longer whiskers too.
        if (run.group().ranked <= mostRows)
            plot.x.reach += 0.4 * std::abs(plot.x.reach - floor);
        plot.x.reach = std::max(plot.x.reach, floor);
        plot.logarithmic |= *share < 0.25;
        plot.caption += ' ' + Text::tr("The floor is an estimate.");
    }
    if (run.rank() == 0) {
        plot.brief =
            Text::tr("%1 is not drawn, as %2.").arg(rivalName(run), run.exclusions().join(", "));
        plot.caption += ' ' + plot.brief;
    }
    return plot;
}

Plot gpuPlot(const Run &run, Measure measure)
{
    const bool showsShare = measure == Measure::SpeedOfLight;
    Plot plot = plotOfGroup(run);
    plot.title = joinPresent({run.operationName(), describeShape(run)}).simplified();
    plot.brief = showsShare ? Text::tr("each GPU's best, estimated") : Text::tr("each GPU's best");
    plot.caption = Text::tr("Each GPU's best. They are in different groups, with different code, "
                            "so this ranks no kernels.");
    plot.x = PlotAxis::of(measure, {.unit = "ns"});
    plot.x.fromZero = true;
    plot.y.kind = PlotAxis::Kind::Rows;
    for (const Row row : bestOnEachGpu(run)) {
        const Run best(run.catalog(), row);
        const double ns = best.nanoseconds().value_or(0);
        const std::optional<double> share = best.shareOfLimit();
        const QString name = best.briefGpu() + '\n' + rivalName(best);
        if (!showsShare)
            addBar(plot, name, best, ns, formatNanoseconds(ns));
        else if (share && *share <= 1)
            addBar(plot, name, best, *share, formatSpeedOfLight(*share));
        else
            plot.labels.push_back({0, plot.y.addRow(name),
                                   share ? formatSpeedOfLight(*share) : Text::tr("unknown"),
                                   Qt::RightEdge, Ink::Muted});
    }
    if (plot.isEmpty())
        return Plot::saying(
            showsShare
                ? Text::tr("No GPU has a speed of light to draw for this shape.")
                : Text::tr("No published run of this workload has a time and names its GPU."));
    return plot;
}

Plot recordPlot(const Run &run)
{
    Plot plot = plotOfGroup(run);
    const RunColumns &runs = run.catalog().runs;
    Rows rows;
    std::ranges::copy_if(rankedIn(run), std::back_inserter(rows),
                         [&](Row row) { return runs.observedMs[row] != 0; });
    if (rows.empty())
        return Plot::saying(Text::tr("No ranked run of this group has a date."));
    if (!hasRivals(run))
        return Plot::saying(Text::tr(
            "All the runs of this group are of one implementation, so there is no record to "
            "hold. The History chart follows it over time."));
    std::ranges::sort(rows, {},
                      [&](Row row) { return std::pair(runs.observedMs[row], runs.value[row]); });

    Series others{Series::Shape::Dots, {}, Ink::Medium};
    Series records{Series::Shape::Dots, {}, Ink::Accent};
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
    plot.y.reach =
        std::max({1.2 * first.y, 2 * best, run.rank() == 0 ? 0 : run.value().value_or(0)});
    plot.brief = records.marks.size() == 1
                     ? Text::tr("never beaten")
                     : Text::tr("%1 records").arg(formatCount(std::ssize(records.marks)));
    plot.caption =
        records.marks.size() == 1
            ? Text::tr("Among the loaded runs, the record has been %1 since %2.")
                  .arg(plot.y.format(best), plot.x.format(last.x))
            : Text::tr("Among the loaded runs, the record fell from %1 on %2 to %3 on %4.")
                  .arg(plot.y.format(first.y), plot.x.format(first.x), plot.y.format(last.y),
                       plot.x.format(last.x));
    plot.labels = labelsOfRecords(plot, records.marks);
    plot.series = {std::move(others), std::move(steps), std::move(records)};
    plot.logarithmic = plot.y.reach > 4 * best;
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
    plot.caption =
        Text::tr("%1 runs. Runs of different groups do different work, so the curves rank nothing.")
            .arg(formatCount(timed));
    return plot;
}

} // namespace ks
