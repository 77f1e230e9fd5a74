#include "models/present/plots/plots.h"

#include "models/analysis/recency.h"
#include "models/base/text.h"
#include "models/present/run_details.h"
#include "models/present/run_names.h"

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

} // namespace

Sweep::Sweep(const Run &run, Lines lines) : m_run(run), m_lines(lines)
{
    const Catalog &catalog = run.catalog();
    const RunColumns &runs = catalog.runs;
    for (Row row = 0; row < catalog.size() && run.workload().operation; ++row) {
        const Run other(catalog, row);
        if (other.workload().operation == run.workload().operation && other.rank() != 0 &&
            runs.metric[row] == runs.metric[run.row()] &&
            (lines == Lines::Gpus ? other.isLocal() == run.isLocal()
                                  : runs.protocol[row] == runs.protocol[run.row()] &&
                                        other.environment().gpu == run.environment().gpu))
            m_rows.push_back(row);
    }
    // Of dated repeats, the chart shows the latest. If an earlier run is selected, it shows those
    // that were the latest at that time.
    if (run.rank() != 0 && std::ranges::count(withoutOutdated(catalog, m_rows), run.row()) == 0)
        std::erase_if(m_rows, [&](Row row) { return compareOccasions({catalog, row}, run) > 0; });
    m_rows = withoutOutdated(catalog, m_rows);
    // Eight of a leaderboard's many entries would be an arbitrary choice, so its best stands for
    // it.
    std::set<Index> implementations;
    for (auto row = m_rows.begin(); row != m_rows.end() && implementations.size() <= seriesInks;
         ++row)
        implementations.insert(runs.implementation[*row]);
    if (lines == Lines::Implementations && implementations.size() > seriesInks && run.isPublished())
        m_lines = Lines::Best;
    addChoices();
}

std::optional<double> Sweep::positionOf(const Run &run, StringId axis) const
{
    if (axis != 0)
        return sizeOf(run, axis);
    const Work &work = run.workload().work;
    const double amount = m_run.workload().work.flops > 0 ? work.flops : work.bytes;
    return work.isKnown() && amount > 0 ? std::optional(amount) : std::nullopt;
}

void Sweep::addChoices()
{
    const Catalog &catalog = m_run.catalog();
    const auto choiceOf = [&](StringId axis) {
        std::set<double> all, held;
        for (const Row row : m_rows) {
            if (const std::optional<double> size = positionOf({catalog, row}, axis)) {
                all.insert(*size);
                if (axis != 0 && differences({catalog, row}, axis).empty())
                    held.insert(*size);
            }
        }
        return Choice{axis, held.size() > 1 ? held.size() : all.size(), held.size() > 1};
    };
    for (const Axis &axis : m_run.workload().axes.of(catalog.axes)) {
        if (const Choice choice = choiceOf(axis.name); choice.sizes > 1 && isSize(catalog, axis))
            m_choices.push_back(choice);
    }
    std::ranges::stable_sort(m_choices, std::greater(),
                             [](const Choice &c) { return std::pair(c.othersHeld, c.sizes); });
    // The work leads where no single axis gives more than a few of the shapes.
    if (const Choice work = choiceOf(0); m_choices.size() > 1 && work.sizes > 1)
        m_choices.insert(
            work.sizes > 3 * m_choices.front().sizes ? m_choices.begin() : m_choices.end(), work);
}

QStringList Sweep::axes() const
{
    const QString work = m_run.workload().work.flops > 0 ? Text::tr("FLOPs") : Text::tr("bytes");
    QStringList names;
    for (const Choice &choice : m_choices)
        names << (choice.axis == 0 ? work : m_run.text(choice.axis));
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

std::vector<Series> Sweep::linesAlong(const Choice &choice, Measure measure) const
{
    const Catalog &catalog = m_run.catalog();
    const RunColumns &runs = catalog.runs;
    std::map<std::pair<Index, Index>, Line> byKey;
    for (const Row row : m_rows) {
        const Run run(catalog, row);
        if (!positionOf(run, choice.axis) ||
            (choice.othersHeld && !differences(run, choice.axis).empty()))
            continue;
        const bool byGpu = m_lines != Lines::Implementations;
        Line &line = byKey[byGpu ? std::pair(run.environment().gpu, Index{0})
                                 : std::pair(runs.implementation[row], runs.environment[row])];
        line.selected |= row == m_run.row();
        Row &kept = line.best.try_emplace(runs.workload[row], row).first->second;
        const auto isPreferred = [&](Row each) { return !byGpu && each == m_run.row(); };
        if (isPreferred(row) || (!isPreferred(kept) && runs.value[row] < runs.value[kept]))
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

    std::vector<Series> all;
    for (const Line &line : lines) {
        const Run first(catalog, line.best.begin()->second);
        Series &series = all.emplace_back(Series{Series::Shape::DottedLine,
                                                 m_lines == Lines::Gpus   ? first.briefGpu()
                                                 : m_lines == Lines::Best ? Text::tr("best")
                                                                          : entryName(first),
                                                 seriesInk(all.size())});
        for (const auto &entry : line.best) {
            const Run run(catalog, entry.second);
            const std::optional<double> y =
                measure == Measure::Time ? run.value() : run.shareOfLimit();
            if (y && (measure == Measure::Time || *y <= 1))
                series.marks.push_back(
                    {positionOf(run, choice.axis).value_or(0), *y, NAN, NAN, run.row()});
        }
        std::ranges::sort(series.marks, {}, &Mark::x);
        // A line through workloads that differ in other axes too would zigzag, and mean nothing.
        if (!choice.othersHeld)
            series.shape = Series::Shape::Dots;
    }
    return all;
}

void Sweep::explain(Plot &plot, const Choice &choice, std::size_t lines) const
{
    const Catalog &catalog = m_run.catalog();
    QStringList varying;
    std::vector<Index> environments;
    for (const Series &series : plot.series) {
        for (const Mark &mark : series.marks) {
            const Run run(catalog, mark.run.value_or(0));
            for (const StringId name : differences(run, choice.axis))
                varying << run.text(name);
            if (m_lines == Lines::Implementations &&
                std::ranges::count(environments, catalog.runs.environment[run.row()]) == 0)
                environments.push_back(catalog.runs.environment[run.row()]);
        }
    }
    varying.removeDuplicates();
    for (Series &series : plot.series) {
        const Index own = catalog.runs.environment[series.marks.front().run.value_or(0)];
        if (environments.size() > 1)
            series.name += QString(" [%1]").arg(std::ranges::find(environments, own) -
                                                environments.begin() + 1);
    }
    QStringList sentences;
    if (!varying.isEmpty())
        sentences << Text::tr("These axes vary too: %1.").arg(varying.join(", "));
    if (lines > seriesInks)
        sentences << Text::tr("%1 of %2 are drawn, those with the most shapes first.")
                         .arg(seriesInks)
                         .arg(lines);
    if (environments.size() > 1)
        sentences << Text::tr("The numbers in brackets are different environments.");
    plot.brief =
        joinPresent({m_lines == Lines::Gpus ? Text::tr("each GPU's best") : m_run.briefGpu(),
                     sentences.join(' ')});
    sentences.prepend(
        m_lines != Lines::Implementations
            ? Text::tr("Each GPU's best run at each size.")
            : Text::tr(
                  "Each implementation's best run at each size, or of dated repeats the latest."));
    if (plot.y.kind == PlotAxis::Kind::Share)
        sentences << Text::tr("Runs with no floor, or under it, are left out.");
    plot.caption = sentences.join(' ');
}

Plot Sweep::plot(const QString &axis, Measure measure) const
{
    const qsizetype chosen = axes().indexOf(axis);
    if (chosen < 0) {
        return Plot::saying(
            m_run.workload().suiteCases > 0
                ? Text::tr("This run covers a suite of cases, so it has no axes to follow.")
                : Text::tr("The loaded runs have this operation at only one size on this GPU."));
    }
    const Choice &choice = m_choices[chosen];
    Plot plot{.title = joinPresent({m_run.operationName(), briefTypes(m_run),
                                    m_lines == Lines::Gpus ? QString() : m_run.briefGpu()}),
              .x = {.kind = choice.axis == 0 ? PlotAxis::Kind::Prefixed : PlotAxis::Kind::Whole,
                    .title = axis,
                    .scalable = true,
                    .unit = m_run.workload().work.flops > 0 ? "FLOP" : "B"},
              .y = PlotAxis::of(measure, m_run.metric()),
              .series = linesAlong(choice, measure),
              .catalog = m_run.catalog().shared_from_this(),
              .selected = m_run.row()};
    const std::size_t lines = plot.series.size();
    plot.series.resize(std::min(lines, seriesInks));
    std::erase_if(plot.series, [](const Series &series) { return series.marks.empty(); });
    if (plot.series.empty())
        return Plot::saying(describeFloor(m_run));
    plot.logarithmic = spansDecades(plot.series, &Mark::x);
    explain(plot, choice, lines);
    return plot;
}

} // namespace ks
