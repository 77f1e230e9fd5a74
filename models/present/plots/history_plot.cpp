#include "models/present/plots/plots.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/history_text.h"
#include "models/present/run_names.h"

#include <algorithm>

namespace ks {
namespace {

QString captionOfHistory(const Catalog &catalog, const History &history)
{
    QString state = describeState(catalog, history);
    state[0] = state[0].toUpper();
    QStringList sentences = {state + '.'};
    if (history.noise)
        sentences << Text::tr("The line is the median, and the band is twice the noise of %1.")
                         .arg(formatPercent(*history.noise));
    if (!history.undated.empty())
        sentences << Text::tr("Runs left out for having no date: %1.")
                         .arg(formatCount(std::ssize(history.undated)));
    return sentences.join(' ');
}

} // namespace

Plot historyPlot(const Run &run, const History &history)
{
    if (history.points.size() < 2 && history.failure)
        return Plot::saying(captionOfHistory(run.catalog(), history));
    if (history.points.size() < 2)
        return Plot::saying(run.observedMs() == 0
                                ? Text::tr("This run has no date, so it has no place in a history.")
                                : Text::tr("No other loaded run has this workload, implementation, "
                                           "GPU and protocol, and a date."));
    const Catalog &catalog = run.catalog();
    Plot plot{.title = describeGroup(run) + " · " + run.markedName(),
              .brief = describeState(catalog, history),
              .caption = captionOfHistory(catalog, history),
              // Versions are spaced evenly and not by date, so that ten edits in a minute and one a
              // week later can all be seen.
              .x = history.isOfVersions
                       ? PlotAxis{PlotAxis::Kind::Whole, Text::tr("reruns, in order")}
                       : PlotAxis{PlotAxis::Kind::Date, Text::tr("observed (UTC)")},
              .y = PlotAxis::ofMetric(Run(catalog, history.latest).metric()),
              .catalog = catalog.shared_from_this(),
              .selected = run.row()};
    Series dots{history.isOfVersions ? Series::Shape::DottedLine : Series::Shape::Dots,
                {},
                history.isOfVersions ? Ink::Local : Ink::Medium};
    for (const Row row : history.points) {
        const std::int64_t ms = catalog.runs.observedMs[row];
        const double value = catalog.runs.value[row];
        dots.marks.push_back(
            {static_cast<double>(history.isOfVersions ? std::ssize(dots.marks) + 1 : ms), value,
             NAN, NAN, row, plot.y.format(value) + " · " + formatMoment(ms) + " UTC"});
    }
    Series band{Series::Shape::Band, {}, Ink::Accent};
    Series levels{Series::Shape::Strokes, {}, Ink::Accent};
    for (std::size_t i = 0; i < history.levels.size() && history.noise; ++i) {
        const Level &level = history.levels[i];
        const double from = dots.marks[level.first].x;
        const double to = dots.marks[i + 1 < history.levels.size() ? history.levels[i + 1].first - 1
                                                                   : dots.marks.size() - 1]
                              .x;
        const double reach = std::exp(2 * *history.noise);
        const QString note = plot.y.format(level.value);
        band.marks.push_back(
            {from, level.value / reach, to, level.value * reach, std::nullopt, note});
        levels.marks.push_back({from, level.value, to, level.value, std::nullopt, note});
    }
    Series slower{Series::Shape::Dots, {}, Ink::Worse};
    Series faster{Series::Shape::Dots, {}, Ink::Better};
    for (const LevelChange &change :
         std::vector(history.changes.rbegin(), history.changes.rend())) {
        Mark mark = *std::ranges::find(dots.marks, change.after, &Mark::run);
        mark.note += '\n' + describeStep(change.ratio) + describeCause(change);
        Series &kind = change.ratio > 1 ? slower : faster;
        kind.marks.push_back(mark);
        plot.labels.push_back(
            {mark.x, mark.y,
             joinPresent({describeStep(change.ratio), change.commit.left(10)}, "\n"), Qt::LeftEdge,
             kind.ink});
    }
    plot.labels.push_back(
        {dots.marks.back().x, dots.marks.back().y, plot.y.format(dots.marks.back().y)});
    plot.series = {std::move(band), std::move(levels), std::move(dots), std::move(slower),
                   std::move(faster)};
    std::erase_if(plot.series, [](const Series &series) { return series.marks.empty(); });
    plot.logarithmic = spansDecades(plot.series, &Mark::y);
    return plot;
}

} // namespace ks
