#include "models/analysis/sets/profile_totals.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace ks {
namespace {

/// A single launch shows no spread, so this is assumed. A lone kernel then differs at about 20%, as
/// two single figures do.
constexpr double assumedSpread = 0.05;

/// The runs of one environment are those of one device and rank.
using Side = std::map<Row, Run>;

std::int64_t launchesOf(const Run &run)
{
    return std::max<std::int64_t>(run.catalog().runs.samples[run.row()], 1);
}

bool marksSteps(const Side &side)
{
    return std::ranges::all_of(side, [](const auto &entry) {
        return entry.second.manifest().launchesPerStep.has_value();
    });
}

/// A trace that marks no steps does not say how long it is. This estimates how much longer the
/// candidate was recorded, from the median ratio of launch counts. Kernels whose counts are equal
/// go into `settingUp`, as they set the program up however long the recording is.
double lengthRatioOf(const std::vector<const RunPair *> &pairs, std::set<Row> &settingUp)
{
    std::vector<std::pair<double, double>> ratiosAndTimes;
    double remaining = 0;
    for (const RunPair *pair : pairs) {
        if (!pair->baseline || !pair->candidate)
            continue;
        const auto before = static_cast<double>(launchesOf(*pair->baseline));
        const auto after = static_cast<double>(launchesOf(*pair->candidate));
        if (before == after)
            settingUp.insert(pair->candidate->row());
        if (before + after > 2)
            remaining +=
                ratiosAndTimes
                    .emplace_back(after / before, before * pair->baseline->value().value_or(0))
                    .second /
                2;
    }
    std::ranges::sort(ratiosAndTimes);
    const double usual =
        ratiosAndTimes.empty() ? 1 : ratiosAndTimes[(ratiosAndTimes.size() - 1) / 2].first;
    // A recording is shorter only as far as the kernels with most of its time say so too. Fewer
    // launches of the others are a gain.
    for (const auto &[ratio, ns] : ratiosAndTimes) {
        remaining -= ns;
        if (remaining <= 0)
            return std::max(usual, std::min(ratio, 1.0));
    }
    return usual;
}

Estimate sumOf(const Side &side, SampleSource samples,
               const std::function<double(const Run &)> &weightOf)
{
    double sum = 0, variance = 0;
    for (const auto &[row, run] : side) {
        const Estimate own = meansOf(run, samples).warm.estimate.times(weightOf(run));
        sum += own.mean;
        variance += std::pow(own.standardError.value_or(assumedSpread * own.mean), 2);
    }
    return {sum, std::sqrt(variance)};
}

std::optional<ProfileTotal> totalOf(const Side &baseline, const Side &candidate,
                                    const std::vector<const RunPair *> &pairs, double margin,
                                    SampleSource samples)
{
    const Run &example = candidate.begin()->second;
    ProfileTotal total{.device = example.text(example.environment().device),
                       .isPerStep = marksSteps(baseline) && marksSteps(candidate)};
    std::set<Row> settingUp;
    if (!total.isPerStep)
        total.recordedLonger = lengthRatioOf(pairs, settingUp);
    const auto launches = [&](const Run &run) {
        return total.isPerStep ? run.manifest().launchesPerStep.value_or(0)
                               : static_cast<double>(launchesOf(run));
    };
    const Estimate before = sumOf(baseline, samples, launches);
    const Estimate after = sumOf(candidate, samples, [&](const Run &run) {
        return launches(run) / (settingUp.contains(run.row()) ? 1 : total.recordedLonger);
    });
    if (before.mean <= 0 || after.mean <= 0)
        return std::nullopt;
    const Ratio ratio = ratioOf(after, before);
    total.baselineNs = before.mean;
    total.candidateNs = after.mean;
    total.isSlower = verdictFor(ratio, margin) == Verdict::Slower ||
                     verdictFor({ratio.value}, margin) == Verdict::Slower;
    return total;
}

} // namespace

std::vector<ProfileTotal> totalsOf(const std::vector<RunPair> &pairs, const Pairing &pairing,
                                   double margin, SampleSource samples)
{
    using Key = std::tuple<Digest, Digest, QString>;
    const auto keyOf = [&](const Run &run) {
        return Key(run.environment().digest, run.protocol().digest, pairing.sharedFileOf(run));
    };
    std::map<Key, Side> before, after;
    const auto add = [&](std::map<Key, Side> &sides, const std::optional<Run> &run) {
        if (run && run->isProfiled() && run->rank() != 0)
            sides[keyOf(*run)].emplace(run->row(), *run);
    };
    std::map<Key, std::map<Key, std::vector<const RunPair *>>> partners;
    for (const RunPair &pair : pairs) {
        add(before, pair.baseline);
        add(after, pair.candidate);
        if (pair.baseline && pair.candidate && pair.candidate->isProfiled() &&
            pair.comparison.verdict != Verdict::NotComparable)
            partners[keyOf(*pair.candidate)][keyOf(*pair.baseline)].push_back(&pair);
    }
    for (const Run &run : pairing.leftOut.baseline)
        add(before, run);
    for (const Run &run : pairing.leftOut.candidate)
        add(after, run);

    std::vector<ProfileTotal> totals;
    for (const auto &[own, others] : partners) {
        const auto &[other, shared] = *std::ranges::max_element(
            others, {}, [](const auto &entry) { return entry.second.size(); });
        if (const auto total = totalOf(before[other], after[own], shared, margin, samples))
            totals.emplace_back(*total).file = std::get<QString>(own);
    }
    std::ranges::stable_sort(totals, std::greater(), [](const ProfileTotal &total) {
        return std::pair(total.isSlower, total.candidateNs / total.baselineNs);
    });
    return totals;
}

} // namespace ks
