// The segmentation proposes too many changes in a series that jumps between two modes. So each is
// tested, and the weakest is dropped until all that are left would be unlikely by chance.

#include "models/analysis/history/change_points.h"

#include "models/analysis/verdicts/verdict.h"
#include "models/base/statistics.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ks {
namespace {

/// A timer with coarse steps can give the same figure most of the time.
constexpr double leastNoise = 0.005;
/// A change is kept if chance would give it this rarely, anywhere in the series.
constexpr double significance = 0.01;
/// A series is calm if less than this share of its runs jumps about as far as the change does.
constexpr double mostJumpsWhenCalm = 0.15;

using Points = std::span<const double>;

std::vector<double> inOrder(Points points)
{
    std::vector<double> sorted(points.begin(), points.end());
    std::ranges::sort(sorted);
    return sorted;
}

/// Counts the sorted points that lie within `reach` of a value.
double countNear(Points sorted, double value, double reach)
{
    return static_cast<double>(std::ranges::upper_bound(sorted, value + reach) -
                               std::ranges::lower_bound(sorted, value - reach));
}

/// Finds the levels of one series. Every step works on the logarithms of the times.
class LevelFinder {
public:
    LevelFinder(Points values, std::span<const std::int64_t> occasions, double margin)
        : m_occasions(occasions), m_margin(std::log1p(margin))
    {
        for (const double value : values) {
            m_logs.push_back(std::log(value));
            m_logFactorials.push_back(m_logFactorials.back() + std::log(m_logs.size()));
        }
        measureNoise();
        std::vector<double> scaled = m_logs;
        for (double &point : scaled)
            point /= m_deviation;
        starts = segment(scaled, occasions);
        dropWeakChanges();
        for (std::size_t level = starts.size(); level-- > 0;)
            proposeByRanks(level);
        for (int round = 0; round < 2; ++round) {
            placeChanges();
            dropWeakChanges();
        }
        placeChanges();
        for (std::size_t level = 1; level < starts.size(); ++level)
            skipStrays(level);
        confirmEnd();
        if (starts.size() > 1)
            skipStrays(starts.size() - 1);
    }

    std::size_t endOf(std::size_t level) const
    {
        return level + 1 < starts.size() ? starts[level + 1] : m_logs.size();
    }

    /// Counts the sorted points in the mode that holds the fastest quarter, or in a faster one.
    std::size_t countInLevel(Points sorted) const
    {
        const double anchor = sorted[sorted.size() / 4];
        // A point that stands alone, as in a climb, is no mode.
        if (countNear(sorted, anchor, 2 * reach()) < 2)
            return sorted.size();
        return std::ranges::upper_bound(sorted, anchor + 2 * reach()) - sorted.begin();
    }

    Points pointsOf(std::size_t level) const { return between(starts[level], endOf(level)); }

    std::vector<std::size_t> starts;
    double noise = 0;

private:
    Points between(std::size_t first, std::size_t end) const
    {
        return Points(m_logs).subspan(first, end - first);
    }
    bool mayStartAt(std::size_t point) const { return m_occasions[point] > m_occasions[point - 1]; }
    /// Two runs this close to each other are at one level.
    double reach() const { return std::max(2 * m_deviation, m_margin / 2); }

    /// The noise is estimated from differences between neighbours, as a step or an outlier changes
    /// only one or two. Without the largest ones, they give the noise within one mode.
    void measureNoise()
    {
        constexpr double normalMedian = 0.6745 * std::numbers::sqrt2;
        constexpr double mostQuartilesInAMode = 8;
        const std::vector<double> jumps = jumpsBut({});
        if (jumps.empty())
            return;
        noise = quantile(jumps, 0.5) / normalMedian;
        const Points small(
            jumps.begin(),
            std::ranges::upper_bound(
                jumps, std::max(m_margin, mostQuartilesInAMode * quantile(jumps, 0.25))));
        m_deviation = std::max(leastNoise, quantile(small, 0.5) / normalMedian);
    }

    /// Returns each point's distance from the one before it, sorted, leaving out `points`.
    std::vector<double> jumpsBut(const std::vector<std::size_t> &points) const
    {
        std::vector<double> jumps;
        for (std::size_t i = 1; i < m_logs.size(); ++i) {
            if (!std::ranges::binary_search(points, i))
                jumps.push_back(std::abs(m_logs[i] - m_logs[i - 1]));
        }
        return inOrder(jumps);
    }

    /// Gives the negative logarithm of the chance that shuffled runs would fall so unevenly on the
    /// two sides of a threshold, for the most telling threshold. That holds for any distribution.
    double surpriseByRanks(Points before, Points after) const
    {
        const auto logChoose = [this](std::size_t all, std::size_t some) {
            return m_logFactorials[all] - m_logFactorials[some] - m_logFactorials[all - some];
        };
        double most = 0;
        for (std::size_t i = 0, j = 0; i < before.size() && j < after.size();) {
            const double threshold = std::min(before[i], after[j]);
            i = std::ranges::upper_bound(before, threshold) - before.begin();
            j = std::ranges::upper_bound(after, threshold) - after.begin();
            most = std::max(most, logChoose(before.size() + after.size(), i + j) -
                                      logChoose(before.size(), i) - logChoose(after.size(), j));
        }
        return most;
    }

    /// A rank test needs many runs. In a series that seldom jumps as far as `step`, a few runs in a
    /// row are already strong evidence.
    double surpriseByCalm(Points before, Points after, double step) const
    {
        const auto shareBeyond = [this](double size) {
            return static_cast<double>(m_jumps.end() - std::ranges::lower_bound(m_jumps, size)) /
                   static_cast<double>(m_logs.size());
        };
        // A much larger jump says less about how often a run strays just this far.
        const double chance = shareBeyond(0.7 * step) - 0.8 * shareBeyond(1.5 * step);
        const auto support = [&](Points own, Points other) {
            const double near = countNear(own, levelOf(own), step / 2);
            return 2 * near <= static_cast<double>(own.size())
                       ? 0
                       : near - countNear(own, levelOf(other), step / 2);
        };
        const double runs = std::min(support(before, after), support(after, before));
        return chance < mostJumpsWhenCalm && runs > 1 ? -std::log(std::max(chance, 1e-9)) * runs
                                                      : 0;
    }

    /// A step within the margin gets a negative strength, so the smallest is dropped first.
    double strengthOfChangeInto(std::size_t level) const
    {
        const std::vector<double> before = inOrder(pointsOf(level - 1));
        const std::vector<double> after = inOrder(pointsOf(level));
        const double step = std::abs(levelOf(after) - levelOf(before));
        return step <= m_margin
                   ? step - m_margin
                   : std::max(surpriseByRanks(before, after), surpriseByCalm(before, after, step));
    }

    /// A plain median would flip between two modes that are about equally common.
    double levelOf(Points sorted) const
    {
        return quantile(sorted.first(countInLevel(sorted)), 0.5);
    }

    void dropWeakChanges()
    {
        m_jumps = jumpsBut(starts);
        const double needed = std::log(static_cast<double>(m_logs.size()) / significance);
        std::vector<double> strengths = {INFINITY};
        for (std::size_t i = 1; i < starts.size(); ++i)
            strengths.push_back(strengthOfChangeInto(i));
        for (auto weakest = strengths.begin();
             *(weakest = std::ranges::min_element(strengths)) < needed;) {
            const std::size_t level = weakest - strengths.begin();
            strengths.erase(weakest);
            starts.erase(starts.begin() + static_cast<std::ptrdiff_t>(level));
            for (const std::size_t i : {level - 1, level}) {
                if (i > 0 && i < starts.size())
                    strengths[i] = strengthOfChangeInto(i);
            }
        }
    }

    /// The segmentation can miss a step between modes that overlap. This splits a level where the
    /// ranks on the two sides differ most.
    void proposeByRanks(std::size_t level)
    {
        const std::vector<double> sorted = inOrder(pointsOf(level));
        std::optional<std::size_t> found;
        double sum = 0, best = 0;
        for (std::size_t next = starts[level] + 1; next + 1 < endOf(level); ++next) {
            const auto equal = std::ranges::equal_range(sorted, m_logs[next - 1]);
            sum += static_cast<double>((equal.begin() - sorted.begin()) -
                                       (sorted.end() - equal.end()));
            const double score =
                sum * sum / static_cast<double>((next - starts[level]) * (endOf(level) - next));
            if (score > best && mayStartAt(next)) {
                best = score;
                found = next;
            }
        }
        if (found)
            starts.insert(starts.begin() + static_cast<std::ptrdiff_t>(level) + 1, *found);
    }

    /// Moves each change to the point at which the runs on both sides best fit their levels, judged
    /// by how the other runs scatter around theirs.
    void placeChanges()
    {
        for (std::size_t level = 1; level < starts.size(); ++level) {
            const std::array levels = {levelOf(inOrder(pointsOf(level - 1))),
                                       levelOf(inOrder(pointsOf(level)))};
            std::vector<double> offsets;
            for (std::size_t i = starts[level - 1]; i < endOf(level); ++i)
                offsets.push_back(m_logs[i] - levels[i < starts[level] ? 0 : 1]);
            std::ranges::sort(offsets);
            const auto likeness = [&](double offset, bool isOwn) {
                double others = isOwn ? -1 : 0;
                for (const double share : {0.5, 1.0})
                    others += countNear(offsets, offset, share * reach()) / 2;
                // A stray run is slow far more often than it is fast.
                const double stray = offset > 0 ? 0.01 : 0.001;
                return std::log(stray + others / static_cast<double>(offsets.size()));
            };
            const std::size_t old = starts[level];
            double fit = 0, best = std::numeric_limits<double>::lowest();
            for (std::size_t i = starts[level - 1]; i + 2 < endOf(level); ++i) {
                fit += likeness(m_logs[i] - levels[0], i < old) -
                       likeness(m_logs[i] - levels[1], i >= old);
                if (mayStartAt(i + 1) && (fit > best || (fit == best && i < old))) {
                    best = fit;
                    starts[level] = i + 1;
                }
            }
        }
    }

    /// A change belongs on the first run at the new level, and not on an odd run before it. A
    /// series that keeps climbing has no such run, and changes where the climb starts.
    void skipStrays(std::size_t level)
    {
        const std::vector<double> sorted = inOrder(pointsOf(level));
        std::size_t first = starts[level];
        while (first < endOf(level) && countNear(sorted, m_logs[first], reach()) < 2)
            ++first;
        if (first - starts[level] < endOf(level) - first && mayStartAt(first))
            starts[level] = first;
    }

    /// A series that is still climbing has no level at its end. It changed where the climb started.
    void confirmEnd()
    {
        const std::vector<double> last = inOrder(pointsOf(starts.size() - 1));
        if (starts.size() > 1 &&
            2 * countNear(last, levelOf(last), reach()) <= static_cast<double>(last.size())) {
            const std::optional<std::size_t> first = startOfNewEnd(starts[starts.size() - 2]);
            if (first && *first <= starts.back()) {
                starts.back() = *first;
                return;
            }
        }
        if (const std::optional<std::size_t> first = startOfNewEnd(starts.back()))
            starts.push_back(*first);
    }

    /// Finds the longest tail, of at least two runs, that lies wholly above or wholly below the
    /// other runs from `start` on.
    std::optional<std::size_t> startOfNewEnd(std::size_t start) const
    {
        constexpr std::size_t leastForNoise = 4;
        std::optional<std::size_t> found;
        for (const double sign : {1.0, -1.0}) {
            const auto upward = [sign](double point) { return sign * point; };
            double lowestLater = INFINITY;
            std::vector<double> highest;
            for (const double point : between(start, m_logs.size()))
                highest.push_back(
                    std::max(upward(point), highest.empty() ? upward(point) : highest.back()));
            for (std::size_t first = m_logs.size() - 1; first > start; --first) {
                lowestLater = std::min(lowestLater, upward(m_logs[first]));
                const Points earlier = between(start, first);
                if (first + 1 == m_logs.size() || lowestLater <= highest[earlier.size() - 1] ||
                    !mayStartAt(first))
                    continue;
                // A slow start of one or two runs is a pair of outliers, unless little follows it.
                if (sign < 0 && earlier.size() < 3 && m_logs.size() - first > 3)
                    continue;
                const double noisy = earlier.size() < leastForNoise
                                         ? std::log1p(marginWithoutSpread)
                                         : (outlierDeviations + 1) * m_deviation;
                if (lowestLater - upward(quantile(inOrder(earlier), 0.5)) >
                    std::max(m_margin, noisy))
                    found = first;
            }
        }
        return found;
    }

    std::span<const std::int64_t> m_occasions;
    double m_margin;
    std::vector<double> m_logs;
    std::vector<double> m_logFactorials = {0};
    double m_deviation = leastNoise; ///< The noise within one mode.
    std::vector<double> m_jumps;     ///< The jumps between neighbours, except at proposed changes.
};

} // namespace

Levels findLevels(std::span<const double> values, std::span<const std::int64_t> occasions,
                  double margin)
{
    const LevelFinder finder(values, occasions, margin);
    Levels found{.noise = finder.noise};
    for (std::size_t i = 0; i < finder.starts.size(); ++i) {
        const std::size_t first = finder.starts[i];
        std::vector<double> times = inOrder(values.subspan(first, finder.endOf(i) - first));
        times.resize(finder.countInLevel(inOrder(finder.pointsOf(i))));
        found.levels.push_back({first, quantile(times, 0.5)});
    }
    return found;
}

} // namespace ks
