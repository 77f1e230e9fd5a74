#include "models/analysis/series.h"

#include "models/analysis/pairing.h"
#include "models/analysis/recency.h"
#include "models/base/parallel.h"

#include <algorithm>
#include <map>
#include <set>

namespace ks {
namespace {

constexpr std::size_t timeAndAgain = 3;

struct Member {
    Run run;
    QString implementation, variant;
};
using Members = std::vector<const Member *>;
using SettingOf = QString (*)(const Member &);

/// Gives a part to each of the settings in `apart`, and one to all the others.
std::vector<Members> partedBy(const Members &members, SettingOf settingOf,
                              const std::set<QString> &apart)
{
    std::map<std::optional<QString>, Members> parts;
    for (const Member *member : members) {
        const QString setting = apart.empty() ? QString() : settingOf(*member);
        parts[apart.contains(setting) ? std::optional(setting) : std::nullopt].push_back(member);
    }
    std::vector<Members> all;
    all.reserve(parts.size());
    for (auto &[setting, part] : parts)
        all.push_back(std::move(part));
    return all;
}

/// Two settings, such as two hosts or two builds, are one series where one follows the other. This
/// finds those that were measured time and again over the same days, or that share a profile.
std::set<QString> settingsSideBySide(const Members &members, SettingOf settingOf)
{
    std::set<QString> found;
    std::map<QString, std::vector<std::int64_t>> dates;
    for (std::size_t i = 0; i < members.size() && members.size() > 1; ++i) {
        const Member &member = *members[i];
        const QString setting = settingOf(member);
        if (member.run.observedMs() != 0)
            dates[setting].push_back(member.run.observedMs());
        if (i > 0 && member.run.isProfiled() &&
            compareOccasions(members[i - 1]->run, member.run) == 0 &&
            settingOf(*members[i - 1]) != setting)
            found.insert({setting, settingOf(*members[i - 1])});
    }
    std::erase_if(dates, [](const auto &entry) { return entry.second.size() < timeAndAgain; });
    for (const auto &entry : dates) {
        const auto overlaps = [&own = entry.second](const auto &other) {
            return other.second.front() <= own.back() && own.front() <= other.second.back();
        };
        if (std::ranges::count_if(dates, overlaps) > 1)
            found.insert(entry.first);
    }
    return found;
}

std::vector<Members> partedBySetting(const Members &members)
{
    constexpr std::array<SettingOf, 3> kinds = {
        [](const Member &member) { return member.variant; },
        [](const Member &member) {
            return QString::number(member.run.catalog().runs.environment[member.run.row()]);
        },
        [](const Member &member) {
            const QString path = member.run.filePath();
            return member.run.isLocal() ? QString() : path.left(path.lastIndexOf('/') + 1);
        }};
    std::vector<Members> parts = {members};
    for (const SettingOf settingOf : kinds) {
        for (const Members &part : std::exchange(parts, {}))
            std::ranges::move(partedBy(part, settingOf, settingsSideBySide(part, settingOf)),
                              std::back_inserter(parts));
    }
    return parts;
}

/// A mean and a median are not one series. A failed run has neither, and goes with the last.
void addByMetric(std::vector<Rows> &series, const Members &members)
{
    const auto timed = std::ranges::find_if(
        members.rbegin(), members.rend(), [](const Member *each) { return each->run.rank() != 0; });
    std::map<const Metric *, Rows> byMetric;
    for (const Member *member : members) {
        const Member *model = member->run.rank() != 0 || timed == members.rend() ? member : *timed;
        byMetric[&model->run.metric()].push_back(member->run.row());
    }
    for (auto &[metric, rows] : byMetric)
        series.push_back(std::move(rows));
}

/// Somebody's own results come regularly. Entries on a board and reruns do not.
bool comesRegularly(const Run &run)
{
    return run.observedMs() != 0 && !run.isPublished() && !run.isLocal();
}

bool isOnEarlierOccasion(const Run &one, const Run &other)
{
    return compareOccasions(one, other) < 0;
}

/// The occasions of some runs, and on which of them each benchmark was run.
class Attendance {
public:
    using Benchmark = std::tuple<Digest, StringId, Index>;

    void add(const Run &run, const Benchmark &benchmark)
    {
        if (m_occasions.empty() || compareOccasions(m_occasions.back(), run) != 0)
            m_occasions.push_back(run);
        // A benchmark that was skipped was not run.
        if (run.passed() || run.status() != "incomplete_evidence") {
            std::vector<std::size_t> &own = m_present[benchmark];
            if (own.empty() || own.back() + 1 != m_occasions.size())
                own.push_back(m_occasions.size() - 1);
            if (own.size() > 1)
                m_repeated.insert(own[own.size() - 2]);
        }
    }

    /// A benchmark is missing once more occasions and more time have passed than it usually skips.
    std::optional<Row> firstWithout(const Benchmark &benchmark) const
    {
        const auto found = m_present.find(benchmark);
        if (found == m_present.end())
            return std::nullopt;
        const std::vector<std::size_t> &own = found->second;
        // One run shows no rhythm, but another benchmark of its occasion may have been run again.
        if (own.size() == 1)
            return m_repeated.contains(own[0]) ? std::optional(m_occasions[own[0] + 1].row())
                                               : std::nullopt;
        const auto dateOf = [this](std::size_t place) { return m_occasions[place].observedMs(); };
        std::vector<std::size_t> strides;
        std::vector<std::int64_t> gaps;
        for (std::size_t i = 1; i < own.size(); ++i) {
            strides.push_back(own[i] - own[i - 1]);
            gaps.push_back(dateOf(own[i]) - dateOf(own[i - 1]));
        }
        std::ranges::sort(strides);
        std::ranges::sort(gaps);
        for (std::size_t place = own.back() + strides[9 * (strides.size() - 1) / 10];
             place < m_occasions.size(); ++place) {
            if (dateOf(place) - dateOf(own.back()) >= gaps[gaps.size() / 2] / 2)
                return m_occasions[place].row();
        }
        return std::nullopt;
    }

private:
    std::vector<Run> m_occasions;
    std::map<Benchmark, std::vector<std::size_t>> m_present;
    std::set<std::size_t> m_repeated; ///< The occasions of which some benchmark was run again.
};

} // namespace

SeriesFinder::SeriesFinder(const Catalog &catalog, const Rows &rows)
    : m_catalog(catalog), m_rows(rows)
{
    for (const Row row : rows)
        m_folders.add({catalog, row}, catalog.runs.observedMs[row]);
    m_folders.link();
}

SeriesFinder::Machine SeriesFinder::machineOf(const Run &run) const
{
    const EnvironmentEntry &own = run.environment();
    if (own.gpu != 0)
        return {own.gpu, own.device};
    return {own.processor, own.device, own.architecture,
            own.processor != 0 ? 0 : m_catalog.runs.environment[run.row()] + 1};
}

std::vector<Rows> SeriesFinder::series() const
{
    // Their manifests are read fastest in the order in which they are stored.
    Rows stored = m_rows;
    std::ranges::sort(stored);
    std::vector<Member> members;
    members.reserve(stored.size());
    for (const Row row : stored)
        members.push_back({{m_catalog, row}});
    inParallel(members.size(), 4096, [&](std::size_t first, std::size_t end) {
        for (Member &member : std::span(members).subspan(first, end - first))
            member = {member.run, implementationOf(member.run), variantOf(member.run)};
    });
    std::map<std::tuple<Digest, Machine, Index, StringId, bool, QString>, Members> alike;
    for (const Member &member : members) {
        const Run &run = member.run;
        alike[{m_folders.workloadOf(run), machineOf(run), m_catalog.runs.protocol[run.row()],
               run.implementation().maker(), run.isLocal(), member.implementation}]
            .push_back(&member);
    }
    std::vector<Rows> all;
    for (auto &[key, own] : alike) {
        std::ranges::stable_sort(own, isOnEarlierOccasion, &Member::run);
        for (const Members &part : partedBySetting(own))
            addByMetric(all, part);
    }
    return all;
}

std::vector<std::optional<Row>> SeriesFinder::firstWithout(const Rows &lastRuns) const
{
    std::vector<Run> regular;
    for (Row row = 0; row < m_catalog.size(); ++row) {
        if (comesRegularly({m_catalog, row}))
            regular.emplace_back(m_catalog, row);
    }
    std::ranges::stable_sort(regular, isOnEarlierOccasion);
    const auto benchmarkOf = [this](const Run &run) {
        return Attendance::Benchmark(m_folders.workloadOf(run),
                                     run.isProfiled() ? 0 : run.implementation().title,
                                     m_catalog.runs.protocol[run.row()]);
    };
    // It has vanished if its machine went on without it, or if all of its tool's results did.
    std::map<std::pair<Index, Machine>, Attendance> machines;
    std::map<Index, Attendance> tools;
    for (const Run &run : regular) {
        const Index tool = m_catalog.runs.source[run.row()];
        machines[{tool, machineOf(run)}].add(run, benchmarkOf(run));
        tools[tool].add(run, benchmarkOf(run));
    }
    std::vector<std::optional<Row>> found(lastRuns.size());
    for (std::size_t i = 0; i < lastRuns.size(); ++i) {
        const Run run(m_catalog, lastRuns[i]);
        const Index tool = m_catalog.runs.source[run.row()];
        if (!comesRegularly(run))
            continue;
        for (const Attendance *scope : {&machines[{tool, machineOf(run)}], &tools[tool]}) {
            const std::optional<Row> row = scope->firstWithout(benchmarkOf(run));
            const Column<std::int64_t> &dates = m_catalog.runs.observedMs;
            if (row && dates[*row] <= dates[found[i].value_or(*row)])
                found[i] = row;
        }
    }
    return found;
}

} // namespace ks
