#include "models/analysis/history/series.h"

#include "models/analysis/recency.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace ks {
namespace {

constexpr std::size_t leastRepeats = 3;

/// A member, with the index of its variant, its environment or its folder.
struct TaggedRun {
    const SeriesMember *member;
    std::size_t setting;

    std::int64_t ms() const { return member->run.observedMs(); }
    /// Returns NaN for a run that has no time.
    double logTime() const { return std::log(member->run.value().value_or(NAN)); }
};
using TaggedRuns = std::vector<TaggedRun>;

/// Finds the settings that were each measured repeatedly over overlapping periods, or that occur in
/// the same profile.
std::set<std::size_t> concurrentSettings(const TaggedRuns &all)
{
    std::set<std::size_t> found;
    std::map<std::size_t, std::vector<std::int64_t>> dates;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Run &run = all[i].member->run;
        if (all[i].ms() != 0)
            dates[all[i].setting].push_back(all[i].ms());
        if (i > 0 && all[i - 1].setting != all[i].setting && run.isProfiled() &&
            compareOccasions(all[i - 1].member->run, run) == 0)
            found.insert({all[i - 1].setting, all[i].setting});
    }
    std::erase_if(dates, [](const auto &entry) { return entry.second.size() < leastRepeats; });
    for (const auto &entry : dates) {
        const auto overlaps = [&own = entry.second](const auto &other) {
            return other.second.front() <= own.back() && own.front() <= other.second.back();
        };
        if (std::ranges::count_if(dates, overlaps) > 1)
            found.insert(entry.first);
    }
    return found;
}

/// Returns whether the settings look like a pool of CI runners: no two share a day, and none stands
/// out from the neighbouring runs, either in most of its runs or in its last two.
bool looksLikeRunnerPool(const TaggedRuns &all)
{
    constexpr std::int64_t dayMs = std::int64_t{24} * 3600 * 1000;
    constexpr double clearly = 0.1;
    std::map<std::size_t, std::vector<int>> leanings;
    for (std::size_t i = 1; i < all.size(); ++i) {
        if (all[i - 1].setting == all[i].setting)
            continue;
        if (all[i - 1].ms() / dayMs == all[i].ms() / dayMs)
            return false;
        const auto next =
            std::find_if(all.begin() + static_cast<std::ptrdiff_t>(i), all.end(),
                         [&](const TaggedRun &each) { return each.setting != all[i].setting; });
        const double before = all[i].logTime() - all[i - 1].logTime();
        const double after = next == all.end() ? before : all[i].logTime() - next->logTime();
        leanings[all[i].setting].push_back(int{std::min(before, after) > clearly} -
                                           int{std::max(before, after) < -clearly});
    }
    return std::ranges::none_of(leanings, [](const auto &entry) {
        const std::vector<int> &own = entry.second;
        return own.size() > 1 &&
               (2 * std::abs(std::accumulate(own.begin(), own.end(), std::ptrdiff_t{0})) >
                    std::ssize(own) ||
                std::abs(own.back() + own[own.size() - 2]) == 2);
    });
}

/// Gives each setting in `apart` its own series, and all others one together. A setting that starts
/// after others have ended, as a renamed host does, continues the one whose time was nearest.
std::vector<SeriesMembers> splitBy(const TaggedRuns &all, const std::set<std::size_t> &apart)
{
    const auto keyOf = [&](const TaggedRun &each) {
        return apart.contains(each.setting) ? each.setting : SIZE_MAX;
    };
    std::map<std::size_t, const TaggedRun *> lasts;
    for (const TaggedRun &each : all)
        lasts[keyOf(each)] = &each;
    std::vector<SeriesMembers> parts;
    std::vector<const TaggedRun *> ends;
    std::map<std::size_t, std::size_t> partOf;
    for (const TaggedRun &each : all) {
        const auto [known, isNew] = partOf.try_emplace(keyOf(each), parts.size());
        std::size_t &part = known->second;
        if (isNew) {
            const auto distanceTo = [&](std::size_t i) {
                return std::abs(ends[i]->logTime() - each.logTime());
            };
            for (std::size_t i = 0; i < parts.size(); ++i) {
                if (ends[i]->ms() < each.ms() &&
                    (part == parts.size() || distanceTo(i) < distanceTo(part)))
                    part = i;
            }
            parts.resize(std::max(parts.size(), part + 1));
            ends.resize(parts.size());
            ends[part] = lasts[keyOf(each)];
        }
        parts[part].push_back(each.member);
    }
    return parts;
}

std::vector<SeriesMembers> splitBy(const SeriesMembers &members,
                                   QString (*settingOf)(const SeriesMember &))
{
    std::map<QString, std::size_t> numbers;
    TaggedRuns all;
    for (const SeriesMember *member : members)
        all.push_back(
            {member, numbers.try_emplace(settingOf(*member), numbers.size()).first->second});
    const std::set<std::size_t> apart = concurrentSettings(all);
    return apart.empty() || looksLikeRunnerPool(all) ? std::vector(1, members)
                                                     : splitBy(all, apart);
}

} // namespace

std::vector<SeriesMembers> splitBySetting(const SeriesMembers &members)
{
    using SettingOf = QString (*)(const SeriesMember &);
    constexpr std::array<SettingOf, 3> kinds = {
        [](const SeriesMember &member) { return member.variant; },
        [](const SeriesMember &member) {
            return QString::number(member.run.catalog().runs.environment[member.run.row()]);
        },
        [](const SeriesMember &member) {
            const QString path = member.run.filePath();
            return member.run.isLocal() ? QString() : path.left(path.lastIndexOf('/') + 1);
        }};
    std::vector<SeriesMembers> parts = {members};
    for (std::size_t kind = 0; kind < kinds.size() && members.size() > 1; ++kind) {
        for (const SeriesMembers &part : std::exchange(parts, {}))
            std::ranges::move(splitBy(part, kinds[kind]), std::back_inserter(parts));
    }
    return parts;
}

} // namespace ks
