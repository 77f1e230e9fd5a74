#include "models/rerun/result/keep.h"

#include "models/base/text.h"
#include "models/manifest/writing.h"
#include "models/rerun/description.h"
#include "models/rerun/result/local_manifests.h"
#include "models/store/export/manifest_export.h"
#include "models/store/library/library.h"

namespace ks {
namespace {

QString keepOne(const Run &reported, const RerunOutcome &outcome, const QString &note)
{
    nlohmann::json entry = manifestsOfRerun(reported, outcome);
    if (entry.is_null() || !outcome.plan)
        return {};
    nlohmann::json &extras = entry["kernelscope"] = {{"project", outcome.plan->timed.project}};
    if (!outcome.passed())
        extras["failure"] = outcome.failure.toStdString();
    for (const Section::Entry &line : describeOutcome(outcome).entries)
        extras["log"].push_back((line.label + ": " + line.text).toStdString());

    for (const Section &section : describeExtras(outcome)) {
        for (const Section::Entry &line : section.entries)
            extras["log"].push_back(
                ((section.isCode ? Text::tr("compiler") : Text::tr("breakdown")) + ": " +
                 (line.label + ' ' + line.text).trimmed())
                    .toStdString());
    }

    Library::Files files = {{Library::rerunFile, entry.dump(2) + '\n'},
                            {Library::checkedFile, exportedLineOf(reported)}};
    if (outcome.passed() && !outcome.cases.empty()) {
        files[Library::casesFile] = casesFileOf(outcome);
    } else if (outcome.passed()) {
        const std::string uri = entry["run"]["spec"]["timing"]["rawSamples"]["uri"];
        files[toQString(uri)] = samplesFileOf(outcome);
    }
    if (const std::optional<Candidate> candidate = outcome.plan->candidate();
        candidate && outcome.plan->timed.kind == Method::Kind::Candidate)
        files[Library::sourceFile] = candidate->source;
    if (!note.isEmpty())
        files[Library::noteFile] = note.toStdString();
    return Library().add(toQString(digestOf(entry["run"]).toString().substr(digestPrefix.size())),
                         files);
}

} // namespace

QString keepRerun(const Run &reported, const RerunOutcome &outcome, const QString &note)
{
    const std::optional<RerunOutcome> baseline = baselineOf(outcome);
    QString failure = baseline ? keepOne(reported, *baseline, note) : QString();
    if (failure.isEmpty())
        failure = keepOne(reported, outcome, note);
    return failure.isEmpty() ? failure : Text::tr("The rerun was not saved. %1").arg(failure);
}

} // namespace ks
