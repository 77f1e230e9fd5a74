#include "models/present/reports/side_by_side.h"

#include "models/analysis/verdicts/verdict_text.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/import/collect/raw_samples.h"
#include "models/present/run_details.h"
#include "models/present/run_names.h"
#include "models/present/run_summary.h"

#include <QRegularExpression>
#include <algorithm>

namespace ks {
namespace {

/// Lists what may explain a difference: the code, and then the workload, protocol and environment.
std::vector<Section::Entry> conditionsOf(const Run &run)
{
    const std::optional<double> share = run.shareOfLimit();
    std::vector<Section::Entry> all = {
        {Text::tr("Operation"), run.operationName()},
        {Text::tr("Shape and type"), describeShape(run)},
        {Text::tr("GPU"), run.briefGpu()},
        {Text::tr("Code"), entryName(run)},
        {Text::tr("Author"), run.maker()},
        {Text::tr("File"), run.isPublished() || run.isLocal() ? QString() : run.fileName()},
        {Text::tr("Commit"), run.commit().left(10)},
        {Text::tr("Statistic"), describeStatistic(run)},
        {Text::tr("Speed of light"), share ? formatSpeedOfLight(*share) : QString()},
        {Text::tr("Timed"), run.observedMs() == 0 ? QString() : formatDate(run.observedMs())}};
    // Nobody can read a digest, so its first digits are enough to show that two differ.
    static const QRegularExpression digest("(?:sha256:)?([0-9a-f]{8})[0-9a-f]{32,56}");
    for (const Section &section : detailsOf(run).sections) {
        if (!section.decidesGroup)
            continue;
        for (const auto &[label, text] : section.entries)
            all.push_back(
                {joinPresent({section.title, label}, ": "), QString(text).replace(digest, "\\1…")});
    }
    return all;
}

void addConditions(SideBySide &result, const std::vector<Run> &runs)
{
    QStringList labels;
    QHash<QString, QStringList> values;
    result.differing.header = {{Text::tr("What differs")}};
    result.shared.header = {{Text::tr("The same for all")}, {}};
    for (qsizetype run = 0; run < std::ssize(runs); ++run) {
        result.differing.header.push_back({SideBySide::letterOf(run)});
        for (const auto &[label, text] : conditionsOf(runs[run])) {
            if (!values.contains(label))
                values[(labels << label).last()].resize(std::ssize(runs));
            values[label][run] = joinPresent({values[label][run], text}, "; ");
        }
    }
    for (const QString &label : std::as_const(labels)) {
        const QStringList &own = values[label];
        if (own.count(own.first()) == own.size()) {
            if (!own.first().isEmpty())
                result.shared.rows.push_back({{label}, {own.first()}});
            continue;
        }
        std::vector<Cell> &row = result.differing.rows.emplace_back(1, Cell{label});
        for (const QString &value : own)
            row.push_back(value.isEmpty() ? Cell{Text::tr("unknown"), Tone::Quiet} : Cell{value});
    }
}

QString timeOf(const Run &run)
{
    return run.value() ? formatValue(run.value().value_or(0), run.metric()) : Text::tr("No time");
}

Figure figureOf(const Run &run, const Comparison &comparison)
{
    const std::optional<Ratio> &ratio = comparison.ratio;
    if (!ratio)
        return {
            {}, timeOf(run), Text::tr("no speedup can be given"), Tone::Normal, comparison.reason};
    QStringList note = {timeOf(run),
                        ratio->interval
                            ? Text::tr("95% interval %1").arg(formatSpeedup(*ratio->interval))
                            : Text::tr("no spread given")};
    Tone tone = Tone::Normal;
    if (comparison.verdict == Verdict::Faster || comparison.verdict == Verdict::Slower)
        tone = comparison.verdict == Verdict::Faster ? Tone::Good : Tone::Bad;
    else
        note.insert(1, comparison.verdict == Verdict::Matches        ? Text::tr("within the margin")
                       : comparison.verdict == Verdict::Inconclusive ? Text::tr("inconclusive")
                                                                     : Text::tr("no verdict"));
    return {{}, formatSpeedup(ratio->value), note.join(" · "), tone, comparison.reason};
}

} // namespace

SideBySide SideBySide::of(const std::vector<Run> &runs, double margin)
{
    SideBySide result;
    if (runs.empty())
        return result;
    const auto sharedBy = [&](const std::function<QString(const Run &)> &textOf) {
        const QString text = textOf(runs.front());
        return std::ranges::all_of(runs, [&](const Run &run) { return textOf(run) == text; })
                   ? text
                   : QString();
    };
    result.title = sharedBy(&Run::operationName);
    const QString shape = sharedBy(describeShape), gpu = sharedBy(&Run::briefGpu);
    result.subtitle = joinPresent({shape, gpu});
    addConditions(result, runs);
    std::vector<std::pair<QString, QStringList>> reasons;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const Run &run = runs[index];
        Figure figure{{}, timeOf(run), joinPresent({Text::tr("baseline"), describeStatistic(run)})};
        if (index > 0) {
            const Comparison comparison =
                compareRuns(runs.front(), run, {.margin = margin}, rawSamplesOrNone);
            figure = figureOf(run, comparison);
            if (comparison.verdict == Verdict::NotComparable) {
                auto same = std::ranges::find(reasons, comparison.briefReason,
                                              &std::pair<QString, QStringList>::first);
                (same == reasons.end() ? reasons.emplace_back(comparison.briefReason, QStringList())
                                       : *same)
                        .second
                    << letterOf(index);
            }
        }
        figure.note = joinPresent({figure.note, shape.isEmpty() ? describeShape(run) : QString(),
                                   gpu.isEmpty() ? run.briefGpu() : QString()});
        // Profiled kernels have one name for their code, and differ in their own or in their
        // file's.
        const QString name = !run.isProfiled()        ? rivalName(run)
                             : result.title.isEmpty() ? run.operationName()
                                                      : run.fileName();
        figure.label =
            joinPresent({letterOf(index), name, run.isProfiled() ? rivalName(run) : QString()});
        result.figures.push_back(figure);
    }
    for (const auto &[reason, letters] : reasons)
        result.caveats << letters.join(", ") + ": " + reason;
    return result;
}

QString SideBySide::letterOf(std::size_t index)
{
    return QChar(static_cast<char16_t>(u'A' + index));
}

} // namespace ks
