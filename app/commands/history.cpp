#include "app/commands/commands.h"

#include "models/analysis/sets/gate.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/history_text.h"

#include <QTimeZone>

namespace ks::app {
namespace {

QStringList objectionsIn(const Catalog &catalog, const std::vector<History> &histories,
                         bool allowMissing)
{
    QStringList objections;
    const auto object = [&](const auto &applies, const QString &sentence) {
        const auto first = std::ranges::find_if(histories, applies);
        if (first == histories.end())
            return;
        const Run run(catalog, first->latest);
        objections << sentence.arg(formatCount(std::ranges::count_if(histories, applies)),
                                   (run.operationName() + ' ' + run.workloadLabel()).trimmed());
    };
    object([](const History &history) { return history.slowerThan.has_value(); },
           Text::tr("Series that got slower: %1, such as %2."));
    object([](const History &history) { return history.failure.has_value(); },
           Text::tr("Series whose last run failed: %1, such as %2."));
    if (!allowMissing)
        object(
            [](const History &history) { return history.missingSince.has_value(); },
            Text::tr("Series that have vanished: %1, such as %2. --allow-missing excuses them."));
    if (std::ranges::none_of(histories,
                             [](const History &history) { return history.points.size() > 1; }))
        objections << Text::tr("No series has two runs with a date.");
    for (const QString &path : damagedFilesOf(catalog))
        objections << Text::tr("%1 could not be read whole.").arg(path);
    return objections;
}

std::int64_t sinceMsOf(const CommandLine &line)
{
    if (!line.has("since"))
        return 0;
    const QDate day = QDate::fromString(line.value("since"), "yyyy-MM-dd");
    if (!day.isValid())
        throw Exit{WrongUsage, Text::tr("--since takes a day such as 2026-03-05.")};
    return day.startOfDay(QTimeZone::utc()).toMSecsSinceEpoch();
}

} // namespace

ExitStatus historyCommand(const QStringList &arguments)
{
    const InputCommandLine line(
        arguments,
        Text::tr("Follows each shape, implementation and GPU over time, and finds where its "
                 "time changed."),
        "[PATH...]",
        {{"fail-on-slower", Text::tr("End with status 1 where a series is still slower than "
                                     "before, has failed or has vanished.")},
         {"allow-missing", Text::tr("With --fail-on-slower: excuse series that have vanished.")},
         {"since", Text::tr("Accept what happened before this day, in UTC."), "DATE"},
         CommandLine::queryOption(),
         CommandLine::marginOption(),
         CommandLine::formatOption()});
    if (line.has("allow-missing") && !line.has("fail-on-slower"))
        throw Exit{WrongUsage, Text::tr("--allow-missing goes with --fail-on-slower.")};
    checkQuery(line);
    const std::int64_t sinceMs = sinceMsOf(line);
    const double margin = line.margin();
    const Inputs inputs(line);
    inputs.sayDiagnostics();
    const Catalog &catalog = *inputs.catalog();
    const std::vector<History> histories =
        historiesAmong(catalog, queryRows(line, catalog), margin, sinceMs);
    writeHistories(out(), catalog, histories, line.format());
    out().flush();
    for (const QString &sentence : summariseHistories(catalog, histories))
        say(sentence);
    if (sinceMs > 0 && std::ranges::none_of(histories, [&](const History &history) {
            return catalog.runs.observedMs[history.latest] >= sinceMs;
        }))
        say(Text::tr("No run is as late as --since, so all that has happened is accepted."));
    if (const QStringList objections =
            line.has("fail-on-slower") ? objectionsIn(catalog, histories, line.has("allow-missing"))
                                       : QStringList();
        !objections.isEmpty())
        throw Exit{Failed, Text::tr("The gate fails. %1").arg(objections.join(' '))};
    return inputs.status();
}

} // namespace ks::app
