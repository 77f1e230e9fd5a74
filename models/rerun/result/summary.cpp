#include "models/rerun/result/summary.h"

#include "models/base/statistics.h"
#include "models/base/text.h"
#include "models/import/collect/raw_samples.h"
#include "models/rerun/result/local_manifests.h"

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
    if (numbers.empty())
        return {};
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

RerunSummary RerunSummary::of(const RerunOutcome &outcome)
{
    RerunSummary summary{.failure = outcome.failure,
                         .isEvidence = outcome.isEvidence(),
                         .conditions = outcome.conditions};
    if (outcome.plan) {
        summary.method = outcome.plan->method(outcome.fellBack);
        summary.work = outcome.plan->scoredWork();
        summary.rule = outcome.plan->suite.value_or(SuiteChoice()).rule;
        for (std::size_t i = 0; i < std::min(outcome.cases.size(), outcome.plan->cases.size());
             ++i) {
            const RerunPlan &own = outcome.plan->cases[i];
            if (outcome.cases[i].samplesNs.empty())
                continue;
            const Measurement times = summarise(outcome.cases[i].samplesNs);
            summary.cases.push_back({own.caseNumber, own.request.sizes, times.mean.value_or(0),
                                     times.minimum.value_or(0), times.maximum.value_or(0)});
        }
    }
    if (const std::optional<wire::Device> &device = outcome.device) {
        summary.gpu = toQString(device->name);
        summary.versions = device->versions;
    }
    if (outcome.passed()) {
        summary.measurement = outcome.measurement();
        summary.samplesNs = outcome.samplesNs;
        summary.baselineNs = outcome.baselineNs;
        if (const std::optional<RerunOutcome> baseline = baselineOf(outcome))
            summary.baseline = baseline->measurement();
        if (outcome.plan && outcome.plan->baseline)
            summary.baselineKind = outcome.plan->baseline->kind;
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
                         .measurement = local.measurement(),
                         .samplesNs = rawSamplesOrNone(local)};
    if (!local.passed()) {
        const std::vector<std::string> said = local.remarks(Remark::Topic::Failure);
        summary.failure =
            said.empty() ? Text::tr("Its status is %1.").arg(local.status()) : toQString(said[0]);
    } else if (local.rank() == 0) {
        summary.failure = Text::tr("Not ranked: %1.").arg(local.exclusions().join(", "));
    }

    const RunManifest manifest = local.manifest();
    summary.conditions = manifest.figures;
    summary.cases = casesOf(local, summary);
    if (const auto digest = Digest::parse(manifest.label(baselineRunLabel))) {
        if (const std::optional<Row> row = rowWithDigest(catalog, *digest)) {
            summary.baselineNs = rawSamplesOrNone({catalog, *row});
            summary.baseline = Run(catalog, *row).measurement();
            summary.baselineKind = Method::of({catalog, *row}).value_or(Method()).kind;
        }
    }
    return summary;
}

} // namespace ks
