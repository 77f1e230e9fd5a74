#include "models/analysis/history/series.h"

#include "models/analysis/recency.h"
#include "models/analysis/sets/pairing.h"
#include "models/base/parallel.h"

#include <algorithm>
#include <map>
#include <set>

namespace ks {
namespace {

/// Means and medians form separate series. A failed run joins that of the last ranked run.
void addByMetric(std::vector<Rows> &series, const SeriesMembers &members)
{
    const auto timed =
        std::ranges::find_if(members.rbegin(), members.rend(),
                             [](const SeriesMember *each) { return each->run.rank() != 0; });
    std::map<const Metric *, Rows> byMetric;
    for (const SeriesMember *member : members) {
        const SeriesMember *model =
            member->run.rank() != 0 || timed == members.rend() ? member : *timed;
        byMetric[&model->run.metric()].push_back(member->run.row());
    }
    for (auto &[metric, rows] : byMetric)
        series.push_back(std::move(rows));
}

/// A user's own benchmarks run regularly, whereas leaderboard entries and reruns do not.
bool comesRegularly(const Run &run)
{
    return run.observedMs() != 0 && !run.isPublished() && !run.isLocal();
}

bool isOnEarlierOccasion(const Run &one, const Run &other)
{
    return compareOccasions(one, other) < 0;
}

/// Records the occasions of some runs, and on which of them each benchmark was run.
class OccasionLog {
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
    std::optional<Row> firstAbsence(const Benchmark &benchmark) const
    {
        const auto found = m_present.find(benchmark);
        if (found == m_present.end())
            return std::nullopt;
        const std::vector<std::size_t> &own = found->second;
        // One run shows no schedule, but another benchmark of its occasion may have run again.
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
    std::set<std::size_t> m_repeated; ///< Occasions with a benchmark that was run again later.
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
    // Manifests are read fastest in the order in which they are stored.
    Rows stored = m_rows;
    std::ranges::sort(stored);
    std::vector<SeriesMember> members;
    members.reserve(stored.size());
    for (const Row row : stored)
        members.push_back({{m_catalog, row}});
    inParallel(members.size(), 4096, [&](std::size_t first, std::size_t end) {
        for (SeriesMember &member : std::span(members).subspan(first, end - first))
            member = {member.run, implementationOf(member.run), variantOf(member.run)};
    });
    std::map<std::tuple<Digest, Machine, Index, StringId, bool, QString>, SeriesMembers> alike;
    for (const SeriesMember &member : members) {
        const Run &run = member.run;
        alike[{m_folders.workloadOf(run), machineOf(run), m_catalog.runs.protocol[run.row()],
               run.implementation().maker(), run.isLocal(), member.implementation}]
            .push_back(&member);
    }
    std::vector<Rows> all;
    for (auto &[key, own] : alike) {
        std::ranges::stable_sort(own, isOnEarlierOccasion, &SeriesMember::run);
        for (const SeriesMembers &part : splitBySetting(own))
            addByMetric(all, part);
    }
    return all;
}

std::vector<std::optional<Row>> SeriesFinder::firstAbsence(const Rows &lastRuns) const
{
    std::vector<Run> regular;
    for (Row row = 0; row < m_catalog.size(); ++row) {
        if (comesRegularly({m_catalog, row}))
            regular.emplace_back(m_catalog, row);
    }
    std::ranges::stable_sort(regular, isOnEarlierOccasion);
    const auto benchmarkOf = [this](const Run &run) {
        return OccasionLog::Benchmark(m_folders.workloadOf(run),
                                      run.isProfiled() ? 0 : run.implementation().title,
                                      m_catalog.runs.protocol[run.row()]);
    };
    // A benchmark has vanished if its machine, or all of its tool's results, went on without it.
    std::map<std::pair<Index, Machine>, OccasionLog> machines;
    std::map<Index, OccasionLog> tools;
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
        for (const OccasionLog *scope : {&machines[{tool, machineOf(run)}], &tools[tool]}) {
            const std::optional<Row> row = scope->firstAbsence(benchmarkOf(run));
            const Column<std::int64_t> &dates = m_catalog.runs.observedMs;
            if (row && dates[*row] <= dates[found[i].value_or(*row)])
                found[i] = row;
        }
    }
    return found;
}

} // namespace ks
