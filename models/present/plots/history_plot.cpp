#include "models/present/plots/plots.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/history_text.h"

#include <algorithm>

namespace ks {
namespace {

QString captionOfHistory(const Catalog &catalog, const History &history)
{
    QString state = describeState(catalog, history);
    state[0] = state[0].toUpper();
    QStringList sentences = {state + '.'};
    if (history.noise)
        sentences
            << Text::tr("The noise from run to run is %1.").arg(formatPercent(*history.noise));
    if (!history.changes.empty())
        sentences << Text::tr("Click a change to compare across it.");
    if (!history.undated.empty())
        sentences << Text::tr("Left out, with no date: %1.")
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
                Text::tr("runs"), history.isOfVersions ? Ink::Local : Ink::Medium};
    for (const Row row : history.points) {
        const std::int64_t ms = catalog.runs.observedMs[row];
        const double value = catalog.runs.value[row];
        dots.marks.push_back(
            {static_cast<double>(history.isOfVersions ? std::ssize(dots.marks) + 1 : ms), value,
             NAN, NAN, row, plot.y.format(value) + " · " + formatMoment(ms) + " UTC"});
    }
    Series band{Series::Shape::Boxes, Text::tr("twice the noise"), Ink::Soft};
    Series levels{Series::Shape::Strokes, Text::tr("level (median)"), Ink::Accent};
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
    Series slower{Series::Shape::Dots, Text::tr("got slower"), Ink::Worse};
    Series faster{Series::Shape::Dots, Text::tr("got faster"), Ink::Text};
    for (const LevelChange &change : history.changes) {
        Mark mark = *std::ranges::find(dots.marks, change.after, &Mark::run);
        mark.note += '\n' + describeStep(change.ratio) + describeCause(change);
        (change.ratio > 1 ? slower : faster).marks.push_back(mark);
    }
    plot.series = {std::move(band), std::move(levels), std::move(dots), std::move(slower),
                   std::move(faster)};
    std::erase_if(plot.series, [](const Series &series) { return series.marks.empty(); });
    plot.logarithmic = spansDecades(plot.series, &Mark::y);
    return plot;
}

} // namespace ks
