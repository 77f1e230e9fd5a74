#include "views/charts/swarm.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace ks {
namespace {

/// The lanes lie at 0, 1, -1, 2 and so on. Each dot takes the first in which it has room.
std::vector<double> lanesOf(std::span<const double> places, double pitch)
{
    // In sorted order, a dense crowd would form a curve that the data does not have.
    std::vector<std::size_t> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::shuffle(order, std::minstd_rand(places.size()));
    std::vector<std::vector<double>> taken;
    std::vector<double> lanes(places.size());
    for (const std::size_t i : order) {
        const auto hasRoom = [&](const std::vector<double> &lane) {
            return std::ranges::none_of(
                lane, [&](double other) { return std::abs(places[i] - other) < pitch; });
        };
        const auto lane = std::ranges::find_if(taken, hasRoom) - taken.begin();
        if (lane == std::ssize(taken))
            taken.emplace_back();
        taken[lane].push_back(places[i]);
        lanes[i] = std::ceil(static_cast<double>(lane) / 2) * (lane % 2 == 0 ? -1 : 1);
    }
    return lanes;
}

} // namespace

Swarm Swarm::of(std::span<const double> places, double room)
{
    Swarm swarm;
    double step = 0;
    for (const double diameter : {7.0, 6.0, 5.0, 4.0}) {
        swarm = {diameter, lanesOf(places, 0.9 * diameter)};
        step = std::min(diameter, room / std::max(1.0, std::ranges::max(swarm.offsets)));
        if (step > 0.75 * diameter)
            break;
    }
    for (double &offset : swarm.offsets)
        offset *= step;
    return swarm;
}

} // namespace ks
