#include "models/base/statistics.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

namespace ks {

double studentT(double degreesOfFreedom)
{
    using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    return quantile(
        boost::math::students_t_distribution<double, InDoubles>(std::min(degreesOfFreedom, 1e9)),
        0.975);
}

Measurement summarise(std::span<const double> ns)
{
    std::vector<double> sorted(ns.begin(), ns.end());
    std::ranges::sort(sorted);
    const auto count = static_cast<double>(sorted.size());
    const double mean = std::accumulate(sorted.begin(), sorted.end(), 0.0) / count;

    Measurement result;
    result.metric = {"latency", "mean", "ns"};
    result.samples = std::ssize(sorted);
    result.value = result.mean = mean;
    result.minimum = sorted.front();
    result.maximum = sorted.back();
    result.median = quantile(sorted, 0.5);
    result.p05 = quantile(sorted, 0.05);
    result.p95 = quantile(sorted, 0.95);
    if (sorted.size() > 1) {
        double squares = 0;
        for (const double value : sorted)
            squares += (value - mean) * (value - mean);
        const double deviation = std::sqrt(squares / (count - 1));
        const double half = studentT(count - 1) * deviation / std::sqrt(count);
        result.deviation = deviation;
        result.confidence95 = {std::max(mean - half, 0.0), mean + half};
    }
    return result;
}

double quantile(std::span<const double> sorted, double fraction)
{
    const double position = fraction * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)],
                     position - static_cast<double>(below));
}

} // namespace ks
