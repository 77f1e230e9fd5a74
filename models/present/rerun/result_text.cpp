#include "models/present/rerun/result_text.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/run_names.h"

namespace ks {
namespace {

constexpr std::size_t mostListed = 3;

void addVerdict(std::vector<Section> &sections, const Run &local, double margin)
{
    Section verdict{Text::tr("Verdict")};
    Section differences;
    const auto addStanding = [&](const RerunSummary &summary, const Explanation &assessment) {
        for (const Section &part : {describeVersions(standingOfVersion(local, margin)),
                                    describeStanding(summary, assessment)}) {
            for (const Section::Entry &entry : part.entries)
                verdict.add(entry.label, entry.text);
        }
    };
    if (const std::optional<StoredRerun> stored = StoredRerun::of(local)) {
        const Explanation assessment = explain(stored->checked, stored->summary, margin);
        const RunDetails checked = detailsOf(stored->checked);
        verdict.entries = describeHeadline(stored->summary, assessment).entries;
        verdict.add(assessment.verdict ? describe(*assessment.verdict) : local.status(),
                    assessment.reason);
        verdict.add(Text::tr("checked"), checked.subtitle + " · " + checked.measurement);
        addStanding(stored->summary, assessment);
        differences = describeDifferences(assessment);
    } else if (const auto own = explainWithoutReport(local, margin)) {
        verdict.entries = describeHeadline(own->first, own->second).entries;
        verdict.add(local.status(), own->second.reason);
        addStanding(own->first, own->second);
    } else {
        verdict.add({}, Text::tr("There is none, as the run that this one checked is not loaded."));
    }
    verdict.add(Text::tr("your note"), noteOn(local));
    if (!verdict.entries.empty())
        sections.push_back(verdict);
    if (!differences.entries.empty())
        sections.push_back(differences);
}

Section listOfReruns(const Run &run, double margin)
{
    Section section{Text::tr("Your reruns")};
    const Rows rows = rerunsOf(run.catalog(), run.digest());
    for (const Row row : std::span(rows).first(std::min(rows.size(), mostListed))) {
        const Run local(run.catalog(), row);
        const std::optional<double> ns = local.nanoseconds();
        QStringList parts = {ns ? formatNanoseconds(*ns) : local.status()};
        if (const std::optional<RerunSummary> summary = RerunSummary::of(local)) {
            if (const std::optional<Verdict> verdict = assess(run, *summary, margin).verdict)
                parts << describe(*verdict);
            parts << summary->method.changedSizes;
        }
        parts << local.briefImplementationName() << local.briefGpu() << noteOn(local);
        section.entries.push_back({formatMoment(local.observedMs()), joinPresent(parts)});
    }
    if (rows.size() > mostListed)
        section.add({}, Text::tr("Earlier ones: %1.").arg(rows.size() - mostListed));
    return section;
}

QString withVerdict(const QString &speedup, Verdict verdict)
{
    return Text::tr("%1. Verdict: %2.").arg(speedup, describe(verdict));
}

QString describeShare(std::optional<double> share)
{
    return share ? formatSpeedOfLight(*share) : Text::tr("unknown");
}

} // namespace

Section describeHeadline(const RerunSummary &summary, const Explanation &assessment)
{
    Section section;
    if (assessment.againstBaseline && assessment.baselineVerdict && summary.baseline) {
        section.add(Text::tr("speedup"), withVerdict(describeRatio(*assessment.againstBaseline,
                                                                   Text::tr("the baseline")),
                                                     *assessment.baselineVerdict));
        QString baseline =
            (summary.method.onCpu ? Text::tr("%1 on the CPU, timed in turns with the candidate.")
                                  : Text::tr("%1, timed in turns with the candidate."))
                .arg(formatNanoseconds(summary.baseline->value.value_or(0)));
        if (summary.baselineKind == Method::Kind::Reference && assessment.hasReport)
            baseline += ' ' + Text::tr("It is the problem's reference, and not the reported code.");
        section.add(Text::tr("baseline"), baseline);
    }
    if (const std::optional<Floor> &floor = assessment.localFloor; floor && !assessment.hasReport) {
        section.add(Text::tr("speed of light"),
                    Text::tr("%1, of a floor of %2 (estimate)")
                        .arg(describeShare(assessment.localShare), formatNanoseconds(floor->ns())));
    } else if (assessment.localShare || assessment.reportedShare) {
        section.add(Text::tr("speed of light"),
                    (assessment.followsRerun
                         ? Text::tr("rerun %1, earlier rerun %2 (estimates, each for its own GPU)")
                         : Text::tr("rerun %1, report %2 (estimates, each for its own GPU)"))
                        .arg(describeShare(assessment.localShare),
                             describeShare(assessment.reportedShare)));
    }
    return section;
}

Section describeStanding(const RerunSummary &summary, const Explanation &assessment)
{
    Section section = describeHeadline(summary, assessment);
    section.add(Text::tr("ranking"), assessment.standing);
    for (const CaseSummary &each : summary.cases) {
        if (summary.isScore() && each.meanNs > 0)
            section.add(Text::tr("case %1").arg(each.number),
                        formatNanoseconds(each.meanNs) + " · " + sizesLabel(each.axes));
    }
    if (const std::optional<Datasheet> &own = assessment.measuredRates) {
        const Precision used =
            std::min(arithmeticOf(summary.work.back(), summary.method.tf32), Precision::Bf16);
        section.add(Text::tr("measured peaks"),
                    Text::tr("%1 for a copy and %2 for a product in %3. The card has no datasheet "
                             "here, and a datasheet's peaks are higher than such rates.")
                        .arg(formatWithPrefix(own->bytesPerSecond, "B/s"),
                             formatWithPrefix(own->peak(used), "FLOP/s"), nameOf(used)));
    }
    for (const QString &caveat : assessment.caveats)
        section.add(Text::tr("note"), caveat);
    return section;
}

Section describeVersions(const VersionStanding &standing)
{
    Section section;
    for (const auto &[label, other] : {std::pair(Text::tr("previous version"), standing.previous),
                                       {Text::tr("best so far"), standing.best}}) {
        if (!other)
            continue;
        if (!section.entries.empty() && standing.previous &&
            standing.previous->digest == other->digest) {
            section.add(label, Text::tr("The previous version is the best so far."));
            continue;
        }
        const QString theirs =
            Text::tr("its %1 of %2 UTC")
                .arg(formatNanoseconds(other->ns), formatMoment(other->observedMs));
        section.add(label,
                    joinPresent({withVerdict(describeRatio(other->ratio, theirs), other->verdict),
                                 describeDrift(*other)},
                                " "));
    }
    return section;
}

QString describeDrift(const OtherVersion &other)
{
    if (other.verdict != Verdict::Inconclusive || std::abs(other.drift - 1) <= defaultMargin)
        return {};
    return Text::tr("The baseline's own time changed by %1 between the two, and the interval "
                    "allows for that.")
        .arg(formatChange(other.drift));
}

QString describeRestoring(const Expected<Restored> &restored)
{
    if (!restored)
        return inWords(restored.error());
    const QString files = restored->files.join(", ");
    return restored->backups.isEmpty()
               ? Text::tr("Restored %1.").arg(files)
               : Text::tr("Restored %1. What it held was never measured, and is now in %2.")
                     .arg(files, restored->backups.join(", "));
}

QString describeWork(const Work &work, const std::string &unknownOperator)
{
    if (!work.isKnown())
        return unknownOperator.empty() ? QString()
                                       : Text::tr("unknown, as the work of %1 cannot be counted")
                                             .arg(toQString(unknownOperator));
    const QString bytes = formatBytes(std::llround(std::min(work.bytes, 1e18)));
    return work.flops > 0 ? Text::tr("at least %1 moved and %2 in %3 (estimate)")
                                .arg(bytes, formatFlops(work.flops), nameOf(work.precision))
                          : Text::tr("at least %1 moved (estimate)").arg(bytes);
}

QString describeNearest(const NearRun &nearest)
{
    const Run &run = nearest.run;
    return Text::tr("%1: %2 by %3. That is another workload.")
        .arg(describeGroup(run), formatNanoseconds(run.nanoseconds().value_or(0)), rivalName(run));
}

std::optional<std::pair<RerunSummary, Explanation>> explainWithoutReport(const Run &local,
                                                                         double margin)
{
    const std::optional<RerunSummary> summary = RerunSummary::of(local);
    if (!summary || local.manifest().labels.contains(checkedRunLabel))
        return std::nullopt;
    return std::pair(*summary, explain({local.catalog(), local.workload()}, *summary, margin));
}

Section describeDifferences(const Explanation &assessment)
{
    Section section{assessment.followsRerun ? Text::tr("Differences from the earlier rerun")
                                            : Text::tr("Differences from the report")};
    for (const Difference &difference : assessment.differences)
        section.add(describe(difference.topic), difference.text);
    return section;
}

Section logOf(const Run &local)
{
    Section section{Text::tr("As it was logged")};
    for (const std::string &line : local.remarks(Remark::Topic::Log))
        section.add(toQString(line).section(": ", 0, 0), toQString(line).section(": ", 1));
    return section;
}

RunDetails detailsWithReruns(const Run &run, double margin)
{
    RunDetails details = detailsOf(run);
    std::vector<Section> first;
    if (run.isLocal())
        addVerdict(first, run, margin);
    if (Section reruns = listOfReruns(run, margin); !reruns.entries.empty())
        first.push_back(std::move(reruns));
    details.sections.insert(details.sections.begin(), first.begin(), first.end());
    if (Section log = logOf(run); !log.entries.empty())
        details.sections.push_back(std::move(log));
    return details;
}

} // namespace ks
