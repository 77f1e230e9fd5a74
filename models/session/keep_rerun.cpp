#include "models/session/keep_rerun.h"

#include "models/manifest/writing.h"
#include "models/present/rerun/explanation.h"
#include "models/present/rerun/plan_text.h"
#include "models/rerun/result/local_manifests.h"
#include "models/store/export/manifest_export.h"
#include "models/store/fetch/source_code.h"
#include "models/store/library/kernel_records.h"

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
    if (const nlohmann::json::json_pointer uri("/run/spec/timing/rawSamples/uri");
        outcome.hasTime())
        files[toQString(entry.value(uri, Library::casesFile))] = samplesFileOf(outcome);
    if (const std::optional<Candidate> &candidate = outcome.plan->candidate;
        candidate && outcome.plan->timed.kind == Method::Kind::Candidate) {
        files[Library::sourceFile] = candidate->source;
        if (!candidate->neighbours.empty())
            files[Library::neighboursFile] = textOfNeighbours(candidate->neighbours);
    }
    // A candidate's baseline has an entry of its own, and the kernels are not that one's.
    if (!outcome.plan->candidate || outcome.plan->timed.kind == Method::Kind::Candidate)
        files.merge(filesOfMachineCode(outcome.machineCode));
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

OwnKernel kernelFor(const RerunTask &task, const Candidate &candidate)
{
    return {task.digest(), toQString(candidate.name), candidate.path,
            task.ownProblem() ? task.ownProblem()->address : QString()};
}

QString rememberKernelOf(const RerunTask &task, const OwnKernel &kernel)
{
    const std::optional<Run> &report = task.report();
    return rememberKernel(kernel, report ? exportedLineOf(*report) : std::string());
}

QString recordRerun(QueueItem &item, const RerunOutcome &outcome, const QueueState &state)
{
    const RerunSummary summary = RerunSummary::of(outcome);
    const Explanation verdict = explain(item.task, summary, state.margin);
    const Ending failed = outcome.wasSkipped() ? Ending::Skipped : Ending::Failed;
    // Without a report, a candidate has only its baseline to be judged against.
    const bool hasReport = item.task.report().has_value();
    const std::optional<Verdict> &judged = hasReport ? verdict.verdict : verdict.baselineVerdict;
    item.ending =
        outcome.passed() ? static_cast<Ending>(judged.value_or(Verdict::NotComparable)) : failed;
    item.device = outcome.device ? describeDevice(*outcome.device) : QString();
    item.reason = verdict.reason;
    // The mean stands beside the reported figure, which for a suite is the whole score.
    if (summary.meanNs() > 0 && summary.passed() && !summary.method.someCases)
        item.meanNs = summary.meanNs();
    if (const std::optional<Ratio> &ratio = hasReport ? verdict.ratio : verdict.againstBaseline)
        item.ratio = ratio->value;
    item.code = outcome.isEvidence() ? codeThatRan(summary.method) : "";
    if (!state.keepsResults)
        return {};
    // A queue may try one file on hundreds of runs, which are not each a kernel of the user's.
    if (const std::optional<Candidate> candidate = item.with(state.options).candidate;
        candidate && !candidate->path.isEmpty() && outcome.isEvidence() &&
        (state.items.size() == 1 || item.task.ownProblem())) {
        OwnKernel kernel = kernelFor(item.task, *candidate);
        kernel.sizes =
            state.options.rangeAxis.empty() ? sizesLabel(state.options.sizes) : QString();
        // If this fails, the library still has the version, or says why it has not.
        rememberKernelOf(item.task, kernel);
    }
    return keepRerun(item.task, outcome, state.note);
}

} // namespace ks
