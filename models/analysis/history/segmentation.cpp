// Penalised segmentation with the biweight loss, from P. Fearnhead and G. Rigaill, "Changepoint
// detection in the presence of outliers", JASA 114 (2019). Their recursion is over all levels. This
// one is over a fine grid of them.

#include "models/analysis/history/change_points.h"

#include <algorithm>
#include <cmath>

namespace ks {

std::vector<std::size_t> segment(std::span<const double> points,
                                 std::span<const std::int64_t> occasions)
{
    // A change costs a little less than two outliers, so two points at the end can make a level.
    const double penalty = std::max(16.0, 2.5 * std::log(static_cast<double>(points.size())));
    std::vector<double> grid;
    for (const double point : points) {
        for (const double beside : {-0.5, -0.25, 0.0, 0.25, 0.5})
            grid.push_back(std::round(4 * point) / 4 + beside);
    }
    std::ranges::sort(grid);
    grid.erase(std::ranges::unique(grid).begin(), grid.end());

    // For each level of the grid, these hold the least cost so far if the last point is at that
    // level, and the point at which that segment starts.
    std::vector<double> costs(grid.size(), 0);
    std::vector<std::size_t> since(grid.size(), 0);
    std::vector<std::size_t> bestStart(points.size());
    double best = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const double ofChange =
            i > 0 && occasions[i] > occasions[i - 1] ? best + penalty : INFINITY;
        best = INFINITY;
        for (std::size_t level = 0; level < grid.size(); ++level) {
            if (ofChange < costs[level]) {
                costs[level] = ofChange;
                since[level] = i;
            }
            const double distance = std::min(std::abs(points[i] - grid[level]), outlierDeviations);
            costs[level] += distance * distance;
            if (costs[level] < best) {
                best = costs[level];
                bestStart[i] = since[level];
            }
        }
    }
    std::vector<std::size_t> starts;
    for (std::size_t end = points.size(); end > 0; end = starts.back())
        starts.push_back(bestStart[end - 1]);
    std::ranges::reverse(starts);
    return starts;
}

} // namespace ks
