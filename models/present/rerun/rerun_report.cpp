#include "models/present/rerun/rerun_report.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/plots/plots.h"
#include "models/present/plots/thinning.h"
#include "models/present/rerun/headline.h"
#include "models/present/rerun/result_text.h"
#include "models/present/run_names.h"

namespace ks {
namespace {

void addPlots(RerunReport &report, const Run &checked, const RerunSummary &summary, SampleView view,
              std::optional<double> margin)
{
    report.distribution = thinned(rerunPlot(checked, summary, view, margin));
    report.hasSamples = !summary.isScore() && !summary.cases.front().samplesNs.empty();
    if (report.hasSamples)
        report.inOrder = thinned(rerunPlot(checked, summary, SampleView::InOrder, margin));
}

void addResult(RerunReport &report, const Run &checked, const RerunSummary &summary,
               const VersionStanding &versions, SampleView view, double margin)
{
    const Explanation explanation = explain(checked, summary, margin);
    report.hasResult = true;
    report.hasFailed = !summary.passed();
    report.figures = resultFigures(checked, summary, explanation, versions);
    report.reason = report.hasFailed ? explanation.reason : explanation.briefReason;
    if (!summary.hasTime())
        return;
    // The band is as wide as the margin that the verdict used, which is wider without a spread.
    std::optional<double> band;
    if (const std::optional<Ratio> &ratio = explanation.ratio;
        ratio && explanation.obstacles.empty())
        band = ratio->interval ? margin : std::max(margin, marginWithoutSpread);
    addPlots(report, checked, summary, view, band);
    report.conditions = conditionsOf(checked, summary, explanation.differences);
    Section standing = describeStanding(summary, explanation);
    standing.title = Text::tr("Result");
    for (const Section::Entry &entry : describeVersions(versions).entries)
        standing.add(entry.label, entry.text);
    report.details = {standing, describeDifferences(explanation)};
}

} // namespace

RerunReport RerunReport::of(const Run &run, const std::optional<Recent> &recent, SampleView view,
                            double margin)
{
    const std::optional<StoredRerun> stored = recent ? std::nullopt : StoredRerun::shownFor(run);
    const Run checked = stored ? stored->checked : run;
    RerunReport report{.subtitle = describeShape(checked)};
    if (recent && !recent->isRunning) {
        addResult(report, checked, recent->summary, recent->versions, view, margin);
    } else if (stored) {
        addResult(report, checked, stored->summary, standingOfVersion(stored->local, margin), view,
                  margin);
        report.details.push_back(logOf(stored->local));
        report.subtitle =
            joinPresent({report.subtitle, formatMoment(stored->local.observedMs()) + " UTC",
                         noteOn(stored->local)});
    } else {
        report.figures =
            pendingFigures(checked, recent ? std::optional(recent->summary) : std::nullopt);
        addPlots(report, checked, recent ? recent->summary : RerunSummary(), view, std::nullopt);
    }
    const Method method = recent   ? recent->summary.method
                          : stored ? stored->summary.method
                                   : Method();
    report.isStepOfRange = !method.rangeStep.isEmpty();
    report.title = method.kind == Method::Kind::Candidate
                       ? Text::tr("Your kernel")
                       : Text::tr("Rerun of %1").arg(rivalName(checked));
    return report;
}

} // namespace ks
