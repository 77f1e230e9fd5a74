#include "models/present/reports/attestation.h"

#include "models/base/anonymous.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/rerun/result_text.h"

namespace ks {
namespace {

constexpr qsizetype longestBody = 2000;
constexpr qsizetype longestEnvironment = 200;

const char *typeOf(const Assessment &assessment)
{
    if (!assessment.testsReport || assessment.verdict == Verdict::Inconclusive)
        return "environment_note";
    return assessment.verdict == Verdict::Matches ? "reproduced" : "could_not_reproduce";
}

QString environmentOf(const Run &local)
{
    Texts versions = local.manifestOf(local.environment()).versions;
    QStringList parts = {local.gpu()};
    for (const auto &[key, name] :
         {std::pair("driver", "driver"), {"cuda", "CUDA"}, {"torch", "PyTorch"}}) {
        if (const auto stated = versions.extract(key))
            parts << name + (' ' + toQString(stated.mapped()));
    }
    for (const auto &[name, version] : versions)
        parts << toQString(name) + ' ' + toQString(version);
    return parts.join(", ").left(longestEnvironment);
}

} // namespace

QString whyNoAttestation(const StoredRerun &rerun)
{
    if (rerun.summary.method.onCpu)
        return Text::tr(
            "A CPU run says nothing about a GPU's report, so there is nothing to attest.");
    if (rerun.checked.isLocal())
        return Text::tr("This rerun checked another rerun, which has no page.");
    return {};
}

QString attestationOf(const StoredRerun &rerun, double margin)
{
    const RerunSummary &summary = rerun.summary;
    const Explanation assessment = explain(rerun.checked, summary, margin);
    // A failure's text can hold any path.
    QStringList body = {summary.passed()
                            ? assessment.reason
                            : Text::tr("The rerun of %1 ended as %2.")
                                  .arg(rerun.local.briefImplementationName(), rerun.local.status()),
                        Text::tr("Measured with KernelScope as run %1.")
                            .arg(toQString(rerun.local.digest().toString()))};
    if (summary.passed())
        body << Text::tr("%1. The margin is %2.")
                    .arg(formatMeasurement(summary.measurement), formatPercent(margin));
    for (const Section &section :
         {describeDifferences(assessment), describeStanding(summary, assessment)}) {
        for (const Section::Entry &entry : section.entries)
            body << "- " + entry.label + ": " + entry.text;
    }

    QStringList fields = {"Run: " + toQString(rerun.checked.digest().toString()),
                          QString("Type: ") + typeOf(assessment)};
    // The form sets this figure beside the reported one, so it must be of the same work.
    if (assessment.ratio)
        fields << "Measured: " + QString::number(std::llround(summary.meanNs())) + " ns";
    fields << "Environment: " + environmentOf(rerun.local) << QString()
           << withoutIdentity(body.join('\n')).left(longestBody);
    return fields.join('\n') + '\n';
}

} // namespace ks
