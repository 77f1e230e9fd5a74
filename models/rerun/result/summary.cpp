#include "models/rerun/result/summary.h"

#include "cuda/wire/stopping.h"
#include "models/base/statistics.h"
#include "models/import/collect/raw_samples.h"

namespace ks {

namespace {

/// A rerun of only some cases has a workload of just those, which still have their own numbers.
std::vector<CaseSummary> casesOf(const Run &local, const RerunSummary &summary)
{
    std::vector<int> numbers;
    for (const auto &[metric, value] : summary.conditions) {
        if (metric.starts_with("case_") && metric.ends_with("_mean"))
            numbers.push_back(toQString(metric).section('_', 1, 1).toInt());
    }
    if (numbers.empty()) {
        const Measurement &times = summary.measurement;
        return {{0,
                 {},
                 summary.meanNs(),
                 times.minimum.value_or(0),
                 times.maximum.value_or(0),
                 rawSamplesOrNone(local)}};
    }
    std::ranges::sort(numbers);
    const std::vector<Case> stated = local.manifestOf(local.workload()).cases;
    std::vector<CaseSummary> cases;
    for (const int number : numbers) {
        const std::size_t place = summary.method.someCases ? cases.size() : number;
        const auto figure = [&](const char *statistic) {
            return summary.condition(metricOfCase(number, statistic));
        };
        cases.push_back({number,
                         place < stated.size()
                             ? Sizes(stated[place].axes.begin(), stated[place].axes.end())
                             : Sizes(),
                         figure("mean"), figure("min"), figure("max")});
        cases.back().axes.erase("seed");
    }
    return cases;
}

} // namespace

std::string metricOfCase(int number, const char *statistic)
{
    return "case_" + std::to_string(number) + '_' + statistic;
}

Estimate allowingForLooks(Estimate estimate, const Method &method)
{
    if (method.untilDecided && estimate.standardError)
        *estimate.standardError *= wire::wideningForLooks;
    return estimate;
}

RerunSummary RerunSummary::of(const RerunOutcome &outcome)
{
    RerunSummary summary{.failure = outcome.failure,
                         .isEvidence = outcome.isEvidence(),
                         .conditions = outcome.conditions};
    if (const std::optional<wire::Device> &device = outcome.device) {
        summary.gpu = toQString(device->name);
        summary.versions = device->versions;
    }
    if (!outcome.plan)
        return summary;
    const RerunPlan &plan = *outcome.plan;
    summary.method = plan.method();
    summary.rule = plan.rule();
    summary.work.clear();
    summary.cases.clear();
    for (std::size_t i = 0; i < outcome.cases.size(); ++i) {
        const CaseOutcome &own = outcome.cases[i];
        const Measurement times = own.samplesNs.empty() ? Measurement() : summarise(own.samplesNs);
        summary.cases.push_back({plan.cases[i].number, plan.cases[i].sizes, times.mean.value_or(0),
                                 times.minimum.value_or(0), times.maximum.value_or(0),
                                 own.samplesNs, own.baselineNs});
    }
    for (const int scored : scoredCases(summary.rule, plan.cases.size()))
        summary.work.push_back(plan.cases[scored].work);
    if (outcome.hasTime())
        summary.measurement = outcome.measurement();
    if (const std::optional<RerunOutcome> baseline = outcome.baselineHalf()) {
        summary.baseline = baseline->measurement();
        summary.baselineKind = plan.baseline.value_or(plan.timed).kind;
    }
    return summary;
}

std::optional<RerunSummary> RerunSummary::of(const Run &local)
{
    const std::optional<Method> method = Method::of(local);
    if (!method)
        return std::nullopt;
    const Catalog &catalog = local.catalog();
    RerunSummary summary{.method = *method,
                         .gpu = local.gpu(),
                         .versions = local.manifestOf(local.environment()).versions,
                         .work = {local.scoredWork().begin(), local.scoredWork().end()},
                         .rule = local.workload().scoreRule,
                         .measurement = local.measurement()};
    if (!local.passed()) {
        const std::vector<std::string> said = local.remarks(Remark::Topic::Failure);
        summary.failure = said.empty() ? Fact(Fact::StatusIs, local.status()) : toQString(said[0]);
    } else if (local.rank() == 0 && !method->interpreted) {
        summary.failure = Fact(Fact::NotRanked, local.exclusions().join(", "));
    }

    const RunManifest manifest = local.manifest();
    summary.conditions = manifest.figures;
    summary.cases = casesOf(local, summary);
    if (const auto digest = Digest::parse(manifest.label(baselineRunLabel))) {
        if (const std::optional<Row> row = rowWithDigest(catalog, *digest)) {
            summary.cases.front().baselineNs = rawSamplesOrNone({catalog, *row});
            summary.baseline = Run(catalog, *row).measurement();
            summary.baselineKind = Method::of({catalog, *row}).value_or(Method()).kind;
        }
    }
    return summary;
}

} // namespace ks
