#include "models/rerun/plan/suite_choice.h"

#include "models/base/text.h"

#include <numeric>

namespace ks {
namespace {

QString describeScore(const SuiteChoice &suite, std::size_t total)
{
    if (!suite.isWhole)
        return Text::tr("none, as not all the cases that count are run");
    if (suite.rule == ScoreRule::Last)
        return Text::tr("the last of %1 cases alone").arg(total);
    return (suite.rule == ScoreRule::Geomean ? Text::tr("the geometric mean of %1 cases")
                                             : Text::tr("the mean of %1 cases"))
        .arg(total);
}

} // namespace

std::vector<int> scoredCases(ScoreRule rule, std::size_t total)
{
    std::vector<int> numbers(rule == ScoreRule::Last ? 1 : total);
    std::iota(numbers.begin(), numbers.end(), total - numbers.size());
    return numbers;
}

std::vector<int> chosenCases(ScoreRule rule, std::size_t total, const RerunOptions &options)
{
    std::vector<int> numbers = options.cases.empty() ? scoredCases(rule, total) : options.cases;
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    if (numbers.front() < 0 || std::cmp_greater_equal(numbers.back(), total))
        throw PlanError{Text::tr("There is no case %1: this workload's are 0 to %2.")
                            .arg(numbers.front() < 0 ? numbers.front() : numbers.back())
                            .arg(total - 1)};
    if (numbers.size() > 1 && !options.dumpFolder.isEmpty())
        throw PlanError{Text::tr("A dump takes one case of a suite. Choose it with --case.")};
    return numbers;
}

void planAsSuite(RerunPlan &plan, ScoreRule rule, std::size_t total, std::vector<RerunPlan> cases)
{
    const SuiteChoice suite{
        rule, std::ranges::includes(cases, scoredCases(rule, total), {}, &RerunPlan::caseNumber)};
    plan.suite = suite;
    plan.cases = std::move(cases);
    plan.description.add(Text::tr("score"), describeScore(suite, total));
}

} // namespace ks
