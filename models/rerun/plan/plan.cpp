#include "models/rerun/plan/plan.h"

#include "cuda/wire/stopping.h"
#include "models/rerun/engines/engine.h"

#include <algorithm>
#include <numeric>

namespace ks {

std::optional<Fact> Prerequisites::obstacle() const
{
    if (problems)
        return Fact(Fact::ProblemMissing, problems->title());
    if (needDownloads())
        return source ? Fact::SourceMissing : Fact::InputsMissing;
    return consent.empty() ? std::nullopt : std::optional<Fact>(Fact::ConsentMissing);
}

std::optional<wire::Memory> peakMemoryOf(std::span<const CasePlan> cases)
{
    const auto weight = [](const CasePlan &each) {
        const wire::Memory memory = each.memory.value_or(wire::Memory());
        return std::pair(!memory.isKnown(), memory.neededBytes());
    };
    return std::ranges::max_element(cases, {}, weight)->memory;
}

std::optional<Duration> totalDurationOf(std::span<const CasePlan> cases)
{
    Duration total;
    for (const CasePlan &each : cases) {
        if (!each.duration)
            return {};
        total = {total.ns + each.duration->ns, each.duration->basis};
    }
    return total;
}

std::optional<Fact> RerunPlan::chooseCases(std::optional<ScoreRule> rule, std::size_t total,
                                           const RerunOptions &options)
{
    const std::vector<int> scored = scoredCases(rule.value_or(ScoreRule::Last), total);
    std::vector<int> numbers = options.cases.empty() ? scored : options.cases;
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    if (numbers.front() < 0 || std::cmp_greater_equal(numbers.back(), total))
        return Fact(Fact::NoSuchCase, numbers.front() < 0 ? numbers.front() : numbers.back(),
                    total - 1);
    if (numbers.size() > 1 && !options.dumpFolder.isEmpty())
        return Fact::DumpOfSeveralCases;
    for (const int number : numbers)
        cases.push_back({number});
    if (rule)
        suite = {*rule, total, std::ranges::includes(numbers, scored)};
    return {};
}

void RerunPlan::timeCandidate(const char *symbol)
{
    if (!candidate)
        return;
    if (candidate->isCuda())
        request.kernel = {candidate->name, candidate->source, candidate->neighbours};
    baseline =
        std::exchange(timed, {Method::Kind::Candidate, usersProject, candidate->manifest(symbol)});
    // Compiling a large template library says nothing for minutes.
    silenceLimit = std::chrono::minutes(15);
}

std::optional<wire::Request> RerunPlan::compileRequest(const std::string &architecture) const
{
    if (!request.kernel)
        return std::nullopt;
    return wire::Request{
        .command = wire::Command::Emit, .architecture = architecture, .kernel = request.kernel};
}

bool RerunPlan::hasAllSamples(std::size_t count) const
{
    if (!request.isTimed())
        return count == 0;
    return request.budget > 0 ? count >= wire::leastSamples : std::cmp_equal(count, request.trials);
}

void RerunPlan::keepOnlyBaseline()
{
    timed = std::exchange(baseline, std::nullopt).value_or(timed);
}

std::optional<std::int64_t> RerunPlan::freeBytes() const
{
    return device ? std::optional(device->freeBytes.value_or(device->totalBytes)) : std::nullopt;
}

std::optional<bool> RerunPlan::fits(const std::optional<wire::Memory> &memory) const
{
    if (!device || !memory)
        return std::nullopt;
    if (memory->neededBytes() > freeBytes())
        return false;
    return memory->isKnown() ? std::optional(true) : std::nullopt;
}

bool RerunPlan::canShrink() const
{
    return !engine->refusal({.fit = true});
}

Sizes RerunPlan::changedSizes() const
{
    Sizes all;
    for (const CasePlan &each : cases)
        all.insert(each.changedSizes.begin(), each.changedSizes.end());
    return all;
}

QString RerunPlan::changedSizesLabel() const
{
    constexpr qsizetype longestList = 120;
    const Sizes all = changedSizes();
    if (std::ranges::all_of(cases, [&](const CasePlan &each) {
            return each.changedSizes == all || std::ranges::includes(each.sizes, all);
        }))
        return sizesLabel(all, true);
    QStringList parts;
    for (const CasePlan &each : cases) {
        if (!each.changedSizes.empty())
            parts << QString("#%1 ").arg(each.number) + sizesLabel(each.changedSizes, true);
    }
    const QString list = parts.join(", ");
    const qsizetype cut = list.size() > longestList ? list.lastIndexOf(", ", longestList) : -1;
    return cut < 0 ? list : list.left(cut) + ", …";
}

Method RerunPlan::method() const
{
    constexpr qsizetype longestLabel = 200;
    Method all = traits;
    all.kind = timed.kind;
    all.tf32 = request.tf32;
    all.timer = onCpu() ? wire::Timer::Events : request.timer;
    all.someCases = suite && !suite->isWhole;
    all.onCpu = onCpu();
    all.cold = request.cache == wire::Cache::Cold;
    all.atTodaysSize = atTodaysSize != nullptr;
    all.queued = request.queuedBytes > 0;
    all.interpreted = !request.isTimed();
    all.untilDecided = request.budget > 0;
    all.callsPerSample = request.callsPerSample;
    all.failsOurCheck &= timed.kind == Method::Kind::Replay;
    all.changedSizes = changedSizesLabel().left(longestLabel);
    all.rangeStep.truncate(longestLabel);
    all.unlikeEager.truncate(longestLabel);
    if (timed.kind == Method::Kind::Candidate) {
        // These traits are about the baseline, with which the candidate took turns.
        all.emulated = all.fellBack = false;
        all.unlikeEager.clear();
    }
    return all;
}

std::vector<int> scoredCases(ScoreRule rule, std::size_t total)
{
    std::vector<int> numbers(rule == ScoreRule::Last ? 1 : total);
    std::iota(numbers.begin(), numbers.end(), total - numbers.size());
    return numbers;
}

QString sizesLabel(const Sizes &sizes, bool withZeros)
{
    QStringList parts;
    for (const auto &[name, value] : sizes) {
        if (value != 0 || withZeros)
            parts << toQString(name) + '=' + QString::number(value);
    }
    return parts.join(' ');
}

} // namespace ks
