#include "models/present/reports/queue_report.h"

#include "models/analysis/verdicts/verdict_text.h"
#include "models/base/anonymous.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/reports/export.h"

namespace ks {
namespace {

/// A failure can quote a login, a remote path or a traceback. Those stay on this machine.
QString reasonToShare(const QueueState &state, const QueueItem &item)
{
    if (item.ending < Ending::Failed)
        return item.reason;
    QString reason = item.reason.section('\n', 0, 0);
    for (const Place &place : state.places) {
        if (!place.target.isLocal())
            reason.replace(place.target.via, "…");
    }
    return withoutIdentity(withoutPaths(reason));
}

QString candidateOf(const QueueState &state, const QueueItem &item)
{
    const std::optional<Candidate> &one = item.candidate ? item.candidate : state.options.candidate;
    return one ? withoutIdentity(toQString(one->name)) : QString();
}

Table tableOf(const QueueState &state, bool forScripts)
{
    const std::vector<Table::Column> keys = {
        {"checkedDigest"},    {"operation"},  {"implementation"}, {"gpu"},
        {"reportedNs", true}, {"deviceName"}, {"meanNs", true},   {"ratio", true},
        {"outcome"},          {"reason"},     {"timedCode"},      {"candidate"}};
    const std::vector<Table::Column> titles = {{Text::tr("Run")},
                                               {Text::tr("Operation")},
                                               {Text::tr("Implementation")},
                                               {Text::tr("GPU")},
                                               {Text::tr("Reported"), true},
                                               {Text::tr("Rerun on")},
                                               {Text::tr("Measured"), true},
                                               {Text::tr("Speedup"), true},
                                               {Text::tr("Outcome")},
                                               {Text::tr("Reason")},
                                               {Text::tr("Code that ran")},
                                               {Text::tr("Candidate")}};
    return {forScripts ? keys : titles, state.items.size(),
            [&state, forScripts](std::size_t index) {
                const QueueItem &item = state.items[index];
                const std::optional<Run> &run = item.task.report();
                const auto figure = [&](std::optional<double> value, QString (*format)(double)) {
                    if (!value)
                        return FieldValue();
                    return forScripts ? FieldValue(*value) : format(*value);
                };
                const auto asTime = [](double ns) { return formatNanoseconds(ns); };
                const QString digest = toQString(item.task.digest().toString());
                return std::vector<FieldValue>{
                    forScripts ? digest : digest.mid(std::ssize(digestPrefix), 12),
                    textOrNone(item.task.name()),
                    textOrNone(run ? run->markedName() : QString()),
                    textOrNone(run ? run->gpu() : QString()),
                    figure(item.task.reportedNs(), asTime),
                    textOrNone(item.device),
                    figure(item.meanNs, asTime),
                    figure(item.ratio, formatSpeedup),
                    QString(item.ending ? endingCodes[static_cast<std::size_t>(*item.ending)]
                                        : "waiting"),
                    textOrNone(reasonToShare(state, item)),
                    textOrNone(item.code),
                    textOrNone(candidateOf(state, item))};
            }};
}

} // namespace

QString describe(Ending ending)
{
    if (ending < Ending::Failed)
        return describe(static_cast<Verdict>(ending));
    return ending == Ending::Failed ? Text::tr("Failed") : Text::tr("Skipped");
}

std::vector<Section::Entry> tallyOf(const QueueState &state)
{
    std::vector<Section::Entry> tally;
    for (std::size_t i = 0; i < endingCodes.size(); ++i) {
        const auto ending = static_cast<Ending>(i);
        const std::int64_t count = state.count(ending);
        if (count > 0 || (ending != Ending::Inconclusive && ending != Ending::NotComparable))
            tally.push_back({describe(ending), formatCount(count)});
    }
    if (const std::int64_t waiting = state.count(std::nullopt); waiting > 0)
        tally.push_back({Text::tr("Still to run"), formatCount(waiting)});
    return tally;
}

QString summaryOf(const QueueState &state)
{
    QStringList parts;
    for (const Section::Entry &entry : tallyOf(state))
        parts << entry.label + ": " + entry.text;
    return parts.join(" · ");
}

QString exportQueue(const QString &path, const QueueState &state)
{
    if (QString refusal = whyNotWritable(path, *state.catalog); !refusal.isEmpty())
        return refusal;
    return writeText(path, [&](QTextStream &out, OutputFormat format) {
        const Table table = tableOf(state, isForScripts(format));
        if (format == OutputFormat::Markdown)
            out << summaryOf(state) << "\n\n";
        if (format != OutputFormat::Html) {
            writeTable(out, table, format);
            return;
        }
        Rows rows;
        for (const QueueItem &item : state.items) {
            if (const std::optional<Run> &run = item.task.report())
                rows.push_back(run->row());
        }
        const QString meaning =
            rows.empty()
                ? Text::tr("A speedup sets a candidate's mean against that of its baseline, and "
                           "times within %1 match.")
                : Text::tr("A speedup sets the rerun's mean against the reported time, and "
                           "times within %1 match. Each reason says what was compared.");
        writeReport(out,
                    {.title = Text::tr("Reruns"),
                     .paragraphs = {meaning.arg(formatPercent(state.margin))},
                     .figures = tallyOf(state),
                     .topics = {{Text::tr("Runs"), table}, sourcesTopic(*state.catalog, rows)}},
                    nullptr);
    });
}

} // namespace ks
