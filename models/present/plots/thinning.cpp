#include "models/present/plots/thinning.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/plots/scale.h"

#include <algorithm>

namespace ks {
namespace {

constexpr std::size_t mostMarks = 20'000;
constexpr std::size_t stretches = 2000;

using Kept = std::vector<bool>;

/// Keeps the first dot in each cell of a grid over the plot.
void keepDots(const std::vector<Mark> &marks, const Viewport &viewport, Kept &kept)
{
    constexpr std::size_t across = 400;
    constexpr std::size_t down = 150;
    const auto cellOf = [](double position, std::size_t cells) {
        return position > 0 ? std::min(static_cast<std::size_t>(std::min(position, 1.0) *
                                                                static_cast<double>(cells)),
                                       cells - 1)
                            : 0;
    };
    std::vector<bool> taken(across * down);
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const std::size_t cell = cellOf(viewport.x.positionOf(marks[i].x), across) * down +
                                 cellOf(viewport.y.positionOf(marks[i].y), down);
        kept[i] = kept[i] || !taken[cell];
        taken[cell] = true;
    }
}

/// Keeps the first, last, lowest and highest mark of each stretch.
void keepOutline(const std::vector<Mark> &marks, double Mark::*height, Kept &kept)
{
    for (std::size_t stretch = 0; stretch < stretches; ++stretch) {
        const auto at = [&](std::size_t part) {
            return marks.begin() + static_cast<std::ptrdiff_t>(part * marks.size() / stretches);
        };
        const auto [low, high] =
            std::ranges::minmax_element(at(stretch), at(stretch + 1), {}, height);
        for (const auto mark : {at(stretch), low, high, at(stretch + 1) - 1})
            kept[mark - marks.begin()] = true;
    }
}

/// Merges neighbouring columns into one, which stands for no run. Dropping them would leave a gap.
Mark joined(std::span<const Mark> columns, const PlotAxis &axis)
{
    const auto [low, high] = std::ranges::minmax_element(columns, {}, &Mark::y2);
    const Mark &middle = columns[columns.size() / 2];
    return {
        columns.front().x,
        middle.y,
        columns.back().x2,
        middle.y2,
        std::nullopt,
        Text::tr("%1 bars drawn as one, from %2 to %3")
            .arg(formatCount(std::ssize(columns)), axis.format(low->y2), axis.format(high->y2))};
}

std::vector<Mark> visibleMarks(const Plot &plot, const Series &series)
{
    using enum Series::Shape;
    const std::vector<Mark> &marks = series.marks;
    Kept kept(marks.size());
    if (series.shape == Dots || series.shape == DottedLine) {
        for (const bool logarithmic : {false, true})
            keepDots(marks, Viewport::fitting(plot, logarithmic), kept);
    }
    keepOutline(marks, series.shape == Columns ? &Mark::y2 : &Mark::y, kept);
    if (const auto selected = std::ranges::find(marks, plot.selected, &Mark::run);
        selected != marks.end())
        kept[selected - marks.begin()] = true;

    std::vector<Mark> visible;
    for (std::size_t first = 0, end = 1; first < marks.size(); first = end++) {
        if (kept[first]) {
            visible.push_back(marks[first]);
        } else if (series.shape == Columns) {
            while (end < marks.size() && !kept[end] && marks[end].x == marks[end - 1].x2)
                ++end;
            visible.push_back(end - first == 1
                                  ? marks[first]
                                  : joined(std::span(marks).subspan(first, end - first), plot.y));
        }
    }
    return visible;
}

} // namespace

Plot thinned(Plot plot)
{
    std::int64_t all = 0;
    std::int64_t drawn = 0;
    for (Series &series : plot.series) {
        all += std::ssize(series.marks);
        if (series.marks.size() > mostMarks)
            series.marks = visibleMarks(plot, series);
        drawn += std::ssize(series.marks);
    }
    if (drawn < all)
        plot.caption +=
            ' ' + Text::tr("%1 of %2 points are drawn; at full view they hide the others.")
                      .arg(formatCount(drawn), formatCount(all));
    return plot;
}

} // namespace ks
