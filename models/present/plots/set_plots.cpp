#include "models/present/plots/plots.h"

#include "models/base/format.h"
#include "models/base/text.h"

#include <algorithm>

namespace ks {
namespace {

struct Judged {
    Run baseline, candidate;
    double speedup = 1;
    Verdict lean = Verdict::Inconclusive;

    QString note() const
    {
        return Text::tr("%3: %1 against %2")
            .arg(formatValue(candidate.value().value_or(0), candidate.metric()),
                 formatValue(baseline.value().value_or(0), baseline.metric()),
                 formatSpeedup(1 / speedup));
    }
    std::size_t series() const
    {
        return lean == Verdict::Faster ? 1 : lean == Verdict::Slower ? 2 : 0;
    }
};

std::vector<Judged> judgedPairs(const SetComparison &comparison)
{
    std::vector<Judged> pairs;
    for (const RunPair &pair : comparison.pairs) {
        if (const std::optional<Ratio> &ratio = pair.comparison.ratio;
            ratio && pair.baseline && pair.candidate)
            pairs.push_back({*pair.baseline, *pair.candidate, 1 / ratio->value,
                             verdictFor(*ratio, comparison.margin)});
    }
    std::ranges::stable_sort(pairs, {}, &Judged::speedup);
    return pairs;
}

Plot plotOfPairs(const std::vector<Judged> &pairs, Series::Shape shape)
{
    if (pairs.empty())
        return Plot::saying(Text::tr("No pair has a speedup."));
    return {.logarithmic = true,
            .series = {{shape, {}, Ink::Medium}, {shape, {}, Ink::Better}, {shape, {}, Ink::Worse}},
            .catalog = pairs.front().candidate.catalog().shared_from_this()};
}

} // namespace

Plot scatterPlot(const SetComparison &comparison)
{
    const std::vector<Judged> pairs = judgedPairs(comparison);
    Plot plot = plotOfPairs(pairs, Series::Shape::Dots);
    if (pairs.empty())
        return plot;
    plot.series[0].name = Text::tr("same");
    plot.series[1].name = Text::tr("faster");
    plot.series[2].name = Text::tr("slower");
    Interval all{INFINITY, 0};
    for (const Judged &pair : pairs) {
        const std::optional<double> x = pair.baseline.nanoseconds();
        const std::optional<double> y = pair.candidate.nanoseconds();
        if (!x || !y)
            continue;
        plot.series[pair.series()].marks.push_back(
            {*x, *y, NAN, NAN, pair.candidate.row(), pair.note()});
        all = {std::min({all.low, *x, *y}), std::max({all.high, *x, *y})};
    }
    if (all.high > 0)
        plot.series.insert(
            plot.series.begin(),
            {Series::Shape::Line, {}, Ink::Muted, {{all.low, all.low}, {all.high, all.high}}});
    plot.title = Text::tr("Candidate against baseline");
    plot.caption = Text::tr("Each pair's two times.");
    plot.x = plot.y = PlotAxis::ofMetric({.unit = "ns"});
    plot.x.title = Text::tr("baseline");
    plot.y.title = Text::tr("candidate");
    return plot;
}

Plot speedupPlot(const SetComparison &comparison)
{
    const std::vector<Judged> pairs = judgedPairs(comparison);
    Plot plot = plotOfPairs(pairs, Series::Shape::Columns);
    if (pairs.empty())
        return plot;
    double place = 0.5;
    for (const Judged &pair : pairs) {
        plot.series[pair.series()].marks.push_back(
            {place, 1, place + 1, pair.speedup, pair.candidate.row(), pair.note()});
        ++place;
    }
    const double mean = 1 / comparison.geometricMeanRatio.value_or(1);
    plot.addGuide(Qt::Vertical, mean, Text::tr("geometric mean: %1").arg(formatSpeedup(1 / mean)),
                  Ink::Muted);
    const auto label = [&](const Judged &pair, double x, Qt::Edge side) {
        plot.labels.push_back(
            {x, pair.speedup,
             formatSpeedup(1 / pair.speedup) + '\n' + pair.candidate.operationName(), side});
    };
    label(pairs.front(), 1.5, Qt::RightEdge);
    if (pairs.size() > 1)
        label(pairs.back(), place - 1, Qt::LeftEdge);
    plot.title = Text::tr("Speedup of the candidate");
    plot.caption = Text::tr("One bar for each pair, the worst first.");
    plot.x = {PlotAxis::Kind::Whole};
    plot.y = {.kind = PlotAxis::Kind::Speedup, .title = Text::tr("speedup"), .scalable = true};
    return plot;
}

} // namespace ks
