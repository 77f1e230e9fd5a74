#include "models/session/keep_rerun.h"

#include "models/manifest/writing.h"
#include "models/present/rerun/explanation.h"
#include "models/present/rerun/plan_text.h"
#include "models/rerun/result/local_manifests.h"
#include "models/store/export/manifest_export.h"
#include "models/store/library/library.h"

namespace ks {
namespace {

QString keepOne(const RerunTask &task, const RerunOutcome &outcome, const QString &note)
{
    nlohmann::json entry = manifestsOfRerun(task, outcome);
    if (entry.is_null() || !outcome.plan)
        return {};
    nlohmann::json &extras = entry["kernelscope"] = {{"project", outcome.plan->timed.project}};
    if (!outcome.passed())
        extras["failure"] = inWords(outcome.failure).toStdString();
    for (const Section::Entry &line : describeOutcome(task, outcome).entries)
        extras["log"].push_back((line.label + ": " + line.text).toStdString());

    for (const Section &section : describeExtras(outcome)) {
        for (const Section::Entry &line : section.entries)
            extras["log"].push_back(
                ((section.isCode ? Text::tr("compiler") : Text::tr("breakdown")) + ": " +
                 (line.label + ' ' + line.text).trimmed())
                    .toStdString());
    }

    Library::Files files = {{Library::rerunFile, entry.dump(2) + '\n'}};
    if (const std::optional<Run> &report = task.report())
        files[Library::checkedFile] = exportedLineOf(*report);
    // A score has no raw samples to name, so those of its cases go into a file of a fixed name.
    if (const nlohmann::json::json_pointer uri("/run/spec/timing/rawSamples/uri"); outcome.passed())
        files[toQString(entry.value(uri, Library::casesFile))] = samplesFileOf(outcome);
    if (const std::optional<Candidate> &candidate = outcome.plan->candidate;
        candidate && outcome.plan->timed.kind == Method::Kind::Candidate)
        files[Library::sourceFile] = candidate->source;
    if (!note.isEmpty())
        files[Library::noteFile] = note.toStdString();
    return Library().add(toQString(digestOf(entry["run"]).toString().substr(digestPrefix.size())),
                         files);
}

} // namespace

QString keepRerun(const RerunTask &task, const RerunOutcome &outcome, const QString &note)
{
    const std::optional<RerunOutcome> baseline = outcome.baselineHalf();
    QString failure = baseline ? keepOne(task, *baseline, note) : QString();
    if (failure.isEmpty())
        failure = keepOne(task, outcome, note);
    return failure.isEmpty() ? failure : Text::tr("The rerun was not saved. %1").arg(failure);
}

QString recordRerun(QueueItem &item, const RerunOutcome &outcome, const QueueState &state)
{
    const RerunSummary summary = RerunSummary::of(outcome);
    const Explanation verdict = explain(item.task, summary, state.margin);
    const Ending failed = outcome.wasSkipped() ? Ending::Skipped : Ending::Failed;
    item.ending = outcome.passed()
                      ? static_cast<Ending>(verdict.verdict.value_or(Verdict::NotComparable))
                      : failed;
    item.device = outcome.device ? describeDevice(*outcome.device) : QString();
    item.reason = verdict.reason;
    // The mean stands beside the reported figure, which for a suite is the whole score.
    if (summary.meanNs() > 0 && summary.passed() && !summary.method.someCases)
        item.meanNs = summary.meanNs();
    if (verdict.ratio)
        item.ratio = verdict.ratio->value;
    item.code = outcome.isEvidence() ? codeThatRan(summary.method) : "";
    return state.keepsResults ? keepRerun(item.task, outcome, state.note) : QString();
}

} // namespace ks
