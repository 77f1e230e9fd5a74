#include "models/present/plots/plots.h"

#include "models/analysis/recency.h"
#include "models/base/text.h"

#include <algorithm>
#include <map>
#include <set>

namespace ks {
namespace {

std::optional<std::int64_t> sizeOf(const Run &run, StringId name)
{
    const std::span<const Axis> axes = run.workload().axes.of(run.catalog().axes);
    const auto found = std::ranges::find(axes, name, &Axis::name);
    return found == axes.end() ? std::nullopt : std::optional(found->value);
}

/// A seed changes the data and not the work.
bool isSize(const Catalog &catalog, const Axis &axis)
{
    return catalog.strings[axis.name] != "seed";
}

/// The best run of each workload, for one implementation in one environment.
struct Line {
    std::map<Index, Row> best;
    double behind = 0; ///< The sum of the logarithms of ×best.
    bool selected = false;
};

Series seriesOf(const Catalog &catalog, const Line &line, StringId axis)
{
    Series series{Series::Shape::DottedLine,
                  Run(catalog, line.best.begin()->second).briefImplementationName().simplified()};
    for (const auto &entry : line.best) {
        const Run run(catalog, entry.second);
        series.marks.push_back({static_cast<double>(sizeOf(run, axis).value_or(0)),
                                run.value().value_or(0), NAN, NAN, run.row()});
    }
    std::ranges::sort(series.marks, {}, &Mark::x);
    // A line through different workloads of one size would zigzag, and mean nothing.
    if (std::ranges::adjacent_find(series.marks, {}, &Mark::x) != series.marks.end())
        series.shape = Series::Shape::Dots;
    return series;
}

} // namespace

Sweep::Sweep(const Run &run) : m_run(run)
{
    const Catalog &catalog = run.catalog();
    const RunColumns &runs = catalog.runs;
    for (Row row = 0; row < catalog.size() && run.workload().operation; ++row) {
        const Run other(catalog, row);
        if (runs.protocol[row] == runs.protocol[run.row()] && other.rank() != 0 &&
            (runs.metric[row] == runs.metric[run.row()]) &&
            other.workload().operation == run.workload().operation &&
            other.environment().gpu == run.environment().gpu)
            m_rows.push_back(row);
    }
    // Of dated repeats, the chart shows the latest. If an earlier run is selected, it shows those
    // that were the latest at that time.
    if (std::ranges::count(withoutOutdated(catalog, m_rows), run.row()) == 0)
        std::erase_if(m_rows, [&](Row row) { return compareOccasions({catalog, row}, run) > 0; });
    m_rows = withoutOutdated(catalog, m_rows);
    for (const Axis &axis : run.workload().axes.of(catalog.axes)) {
        std::set<std::int64_t> all;
        std::set<std::int64_t> held;
        for (const Row row : m_rows) {
            if (const std::optional<std::int64_t> size = sizeOf({catalog, row}, axis.name)) {
                all.insert(*size);
                if (differences({catalog, row}, axis.name).empty())
                    held.insert(*size);
            }
        }
        if (all.size() > 1 && isSize(catalog, axis))
            m_choices.push_back(
                {axis.name, held.size() > 1 ? held.size() : all.size(), held.size() > 1});
    }
    std::ranges::stable_sort(m_choices, std::greater(),
                             [](const Choice &c) { return std::pair(c.othersHeld, c.sizes); });
}

QStringList Sweep::axes() const
{
    QStringList names;
    for (const Choice &choice : m_choices)
        names << m_run.text(choice.axis);
    return names;
}

std::vector<StringId> Sweep::differences(const Run &other, StringId axis) const
{
    std::vector<StringId> names;
    for (const Axis &own : m_run.workload().axes.of(m_run.catalog().axes)) {
        if (own.name != axis && isSize(m_run.catalog(), own) &&
            sizeOf(other, own.name) != own.value)
            names.push_back(own.name);
    }
    return names;
}

std::vector<Series> Sweep::linesAlong(const Choice &choice) const
{
    const Catalog &catalog = m_run.catalog();
    const RunColumns &runs = catalog.runs;
    std::map<std::pair<Index, Index>, Line> byKey;
    for (const Row row : m_rows) {
        const Run run(catalog, row);
        if (!sizeOf(run, choice.axis) ||
            (choice.othersHeld && !differences(run, choice.axis).empty()))
            continue;
        Line &line = byKey[{runs.implementation[row], runs.environment[row]}];
        line.selected |= row == m_run.row();
        Row &kept = line.best.try_emplace(runs.workload[row], row).first->second;
        if (row == m_run.row() || (kept != m_run.row() && runs.value[row] < runs.value[kept]))
            kept = row;
    }
    std::vector<Line> lines;
    for (auto &entry : byKey) {
        Line &line = lines.emplace_back(std::move(entry.second));
        for (const auto &best : line.best)
            line.behind += std::log(Run(catalog, best.second).timesBest().value_or(1));
    }
    // Lines with the most sizes come first, then the fastest. The selected one is always drawn.
    std::ranges::stable_sort(
        lines, {}, [](const Line &line) { return std::pair(-std::ssize(line.best), line.behind); });
    if (const auto selected = std::ranges::find(lines, true, &Line::selected);
        selected != lines.end() && std::cmp_greater_equal(selected - lines.begin(), seriesInks))
        std::iter_swap(selected, lines.begin() + seriesInks - 1);

    std::vector<Series> series;
    series.reserve(lines.size());
    for (const Line &line : lines)
        series.push_back(seriesOf(catalog, line, choice.axis));
    return series;
}

Plot Sweep::plot(const QString &axis) const
{
    const qsizetype chosen = axes().indexOf(axis);
    if (chosen < 0) {
        return Plot::saying(
            m_run.workload().suiteCases > 0
                ? Text::tr("This run covers a suite of cases, so it has no axes to follow.")
                : Text::tr("The loaded runs have this operation at only one size on this GPU."));
    }
    const Choice &choice = m_choices[chosen];
    const Catalog &catalog = m_run.catalog();
    Plot plot{.title = m_run.operationName() + " · " + m_run.briefGpu(),
              .x = {.kind = PlotAxis::Kind::Whole, .title = axis, .scalable = true},
              .y = PlotAxis::ofMetric(m_run.metric()),
              .series = linesAlong(choice),
              .catalog = catalog.shared_from_this(),
              .selected = m_run.row()};
    const std::size_t all = plot.series.size();
    plot.series.resize(std::min(all, seriesInks));
    plot.logarithmic = spansDecades(plot.series, &Mark::x);

    QStringList varying;
    std::vector<Index> environments;
    for (const Series &series : plot.series) {
        for (const Mark &mark : series.marks) {
            const Run run(catalog, mark.run.value_or(0));
            for (const StringId name : differences(run, choice.axis))
                varying << run.text(name);
            if (std::ranges::count(environments, catalog.runs.environment[run.row()]) == 0)
                environments.push_back(catalog.runs.environment[run.row()]);
        }
    }
    varying.removeDuplicates();
    for (std::size_t index = 0; index < plot.series.size(); ++index) {
        Series &series = plot.series[index];
        series.ink = seriesInk(index);
        const Index own = catalog.runs.environment[series.marks.front().run.value_or(0)];
        if (environments.size() > 1)
            series.name += QString(" [%1]").arg(std::ranges::find(environments, own) -
                                                environments.begin() + 1);
    }

    QStringList sentences = {
        Text::tr("Each implementation's best run at each size, or of dated repeats the latest.")};
    if (!varying.isEmpty())
        sentences << Text::tr("These axes vary too: %1.").arg(varying.join(", "));
    if (all > seriesInks)
        sentences << Text::tr("%1 of %2 are drawn: the selected one and the fastest.")
                         .arg(seriesInks)
                         .arg(all);
    if (environments.size() > 1)
        sentences << Text::tr("The numbers in brackets are different environments.");
    plot.caption = sentences.join(' ');
    return plot;
}

} // namespace ks
