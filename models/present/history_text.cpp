#include "models/present/history_text.h"

#include "models/base/format.h"
#include "models/base/text.h"

#include <QDateTime>
#include <nlohmann/json.hpp>

namespace ks {
namespace {

using OrderedJson = nlohmann::ordered_json;

QString isoMomentOf(const Run &run)
{
    return QDateTime::fromMSecsSinceEpoch(run.observedMs())
        .toUTC()
        .toString(run.observedMs() % 1000 == 0 ? Qt::ISODate : Qt::ISODateWithMs);
}

OrderedJson jsonOfHistory(const Catalog &catalog, const History &history)
{
    const auto textOrNull = [](const QString &text) {
        return text.isEmpty() ? OrderedJson() : OrderedJson(text.toStdString());
    };
    const auto numberOrNull = [](std::optional<double> number) {
        return number ? OrderedJson(*number) : OrderedJson();
    };
    const auto digestOfRow = [&](Row row) { return catalog.runs.digest[row].toString(); };
    const auto jsonOfLevel = [&](const std::optional<EarlierLevel> &level) {
        return level ? OrderedJson{{"ratio", level->ratio},
                                   {"leftAt", isoMomentOf({catalog, level->leftAt}).toStdString()}}
                     : OrderedJson();
    };
    const Run latest(catalog, history.latest);
    OrderedJson object = {
        {"operation", textOrNull(latest.operationName())},
        {"workload", textOrNull(latest.workloadLabel())},
        {"implementation", textOrNull(latest.implementationName())},
        {"gpu", textOrNull(latest.gpu())},
        {"machine", textOrNull(latest.machine())},
        {"file", textOrNull(latest.filePath())},
        {"unit", textOrNull(toQString(latest.metric().unit))},
        {"noise", numberOrNull(history.noise)},
        {"points", OrderedJson::array()},
        {"changes", OrderedJson::array()},
        {"unconfirmedRatio", numberOrNull(history.unconfirmed)},
        {"failure", history.failure ? OrderedJson(digestOfRow(*history.failure)) : OrderedJson()},
        {"undated", OrderedJson::array()},
        {"slowerThan", jsonOfLevel(history.slowerThan)},
        {"backAt", jsonOfLevel(history.backAt)},
        {"missingSince", history.missingSince
                             ? textOrNull(isoMomentOf({catalog, *history.missingSince}))
                             : OrderedJson()}};
    for (const Row row : history.points)
        object["points"].push_back({{"digest", digestOfRow(row)},
                                    {"observedAt", isoMomentOf({catalog, row}).toStdString()},
                                    {"value", catalog.runs.value[row]},
                                    {"commit", textOrNull(Run(catalog, row).commit())}});
    for (const LevelChange &change : history.changes)
        object["changes"].push_back(
            {{"digest", digestOfRow(change.after)},
             {"observedAt", isoMomentOf({catalog, change.after}).toStdString()},
             {"ratio", change.ratio},
             {"verdict", codeOf(change.verdict())},
             {"before", digestOfRow(change.before)},
             {"commit", textOrNull(change.commit)},
             {"sharedWith", change.sharedWith}});
    for (const Row row : history.undated)
        object["undated"].push_back(
            {{"digest", digestOfRow(row)}, {"value", numberOrNull(Run(catalog, row).value())}});
    return object;
}

std::vector<FieldValue> readableRowOf(const Catalog &catalog, const History &history)
{
    const Run latest(catalog, history.latest);
    const auto idOf = [&](Row row) {
        return toQString(catalog.runs.digest[row].toString()).mid(std::ssize(digestPrefix), 12);
    };
    return {latest.operationName(),
            latest.workloadLabel(),
            latest.markedName(),
            describeMachine(catalog, history),
            formatCount(std::ssize(history.points)),
            formatValue(latest.value().value_or(0), latest.metric()),
            history.noise ? formatPercent(*history.noise) : QString(),
            describeState(catalog, history),
            history.changes.empty()
                ? QString()
                : idOf(history.changes.back().before) + ' ' + idOf(history.changes.back().after)};
}

std::vector<FieldValue> exactRowOf(const Catalog &catalog, const History &history)
{
    const Run latest(catalog, history.latest);
    std::vector<FieldValue> cells = {latest.operationName(),
                                     latest.workloadLabel(),
                                     latest.implementationName(),
                                     latest.gpu(),
                                     static_cast<double>(history.points.size()),
                                     latest.value().value_or(0),
                                     toQString(latest.metric().unit),
                                     history.noise ? FieldValue(*history.noise) : FieldValue()};
    if (history.changes.empty()) {
        cells.resize(cells.size() + 5);
    } else {
        const LevelChange &change = history.changes.back();
        const Run after(catalog, change.after);
        cells.insert(cells.end(), {toQString(after.digest().toString()), isoMomentOf(after),
                                   change.ratio, QString(codeOf(change.verdict())), change.commit});
    }
    cells.insert(
        cells.end(),
        {latest.machine(), history.slowerThan ? history.slowerThan->ratio : FieldValue(),
         history.missingSince ? isoMomentOf({catalog, *history.missingSince}) : FieldValue()});
    return cells;
}

} // namespace

QString describeStep(double ratio)
{
    return formatSpeedup(ratio);
}

QString describeMachine(const Catalog &catalog, const History &history)
{
    const Run latest(catalog, history.latest);
    return history.hasLookAlike
               ? Text::tr("%1, as in %2").arg(latest.machine(), latest.filePath().section('/', -2))
               : latest.machine();
}

QString describeCause(const LevelChange &change)
{
    constexpr qsizetype digitsShown = 10;
    QStringList parts;
    if (!change.commit.isEmpty())
        parts << change.commit.left(digitsShown);
    if (change.sharedWith > 0)
        parts << Text::tr("one of %1 changes").arg(formatCount(change.sharedWith + 1));
    return parts.isEmpty() ? QString() : " (" + parts.join(", ") + ')';
}

QString describeState(const Catalog &catalog, const History &history)
{
    const auto dateOf = [&](Row row) { return formatDate(catalog.runs.observedMs[row]); };
    QStringList parts;
    if (history.failure)
        parts << Text::tr("failed on %1").arg(dateOf(*history.failure));
    if (history.missingSince)
        parts << Text::tr("missing since %1").arg(dateOf(*history.missingSince));
    if (!history.changes.empty()) {
        const LevelChange &change = history.changes.back();
        parts << Text::tr("%1 since %2").arg(describeStep(change.ratio), dateOf(change.after)) +
                     describeCause(change);
        if (const auto &level = history.slowerThan; level && level->leftAt != change.after)
            parts << Text::tr("%1 than before %2")
                         .arg(describeStep(level->ratio), dateOf(level->leftAt));
        else if (history.backAt)
            parts
                << Text::tr("back to its time from before %1").arg(dateOf(history.backAt->leftAt));
    }
    if (history.unconfirmed)
        parts << Text::tr("last run %1, unconfirmed").arg(describeStep(*history.unconfirmed));
    if (!parts.isEmpty())
        return parts.join("; ");
    return history.noise || history.isOfVersions ? Text::tr("no change")
                                                 : Text::tr("too few runs to tell");
}

void writeHistories(QTextStream &out, const Catalog &catalog, const std::vector<History> &histories,
                    OutputFormat format)
{
    if (format == OutputFormat::Json) {
        out << '[';
        for (const History &history : histories)
            out << (&history == histories.data() ? "\n" : ",\n")
                << printableJson(toQString(jsonOfHistory(catalog, history).dump()));
        out << "\n]\n";
        return;
    }
    const bool isExact = format == OutputFormat::Csv;
    std::vector<std::vector<FieldValue>> rows;
    for (const History &history : histories) {
        if (history.isWorthListing())
            rows.push_back((isExact ? exactRowOf : readableRowOf)(catalog, history));
    }
    using Columns = std::vector<Table::Column>;
    const Columns columns = isExact ? Columns{{"operation"},      {"workload"},
                                              {"implementation"}, {"gpu"},
                                              {"points"},         {"value"},
                                              {"unit"},           {"noise"},
                                              {"changeDigest"},   {"changeObservedAt"},
                                              {"ratio"},          {"verdict"},
                                              {"commit"},         {"machine"},
                                              {"slowerRatio"},    {"missingSince"}}
                                    : Columns{{Text::tr("Operation")},
                                              {Text::tr("Shape")},
                                              {Text::tr("Implementation")},
                                              {Text::tr("Machine")},
                                              {Text::tr("Runs"), true},
                                              {Text::tr("Latest"), true},
                                              {Text::tr("Noise"), true},
                                              {Text::tr("Last change")},
                                              {Text::tr("Runs before and after")}};
    writeTable(out, Table::of(columns, std::move(rows)), format);
}

QStringList summariseHistories(const Catalog &catalog, const std::vector<History> &histories)
{
    constexpr qsizetype mostFilesNamed = 5;
    constexpr std::size_t mostCommonNamed = 10;
    std::int64_t series = 0, slower = 0, changed = 0, missing = 0, lone = 0, undated = 0;
    QStringList files;
    for (const History &history : histories) {
        series += history.points.size() > 1 ? 1 : 0;
        lone += history.points.size() == 1 ? 1 : 0;
        slower += history.slowerThan ? 1 : 0;
        changed += history.changes.empty() || history.slowerThan ? 0 : 1;
        missing += history.missingSince ? 1 : 0;
        undated += std::ssize(history.undated);
        for (const Row row : history.undated) {
            if (const QString file = Run(catalog, row).fileName();
                files.size() <= mostFilesNamed && !files.contains(file))
                files << file;
        }
    }
    QStringList sentences = {
        Text::tr("Series: %1. Still slower than before: %2. Otherwise changed: %3. Missing: %4.")
            .arg(formatCount(series), formatCount(slower), formatCount(changed),
                 formatCount(missing))};
    const std::vector<CommonChange> common = commonChangesOf(catalog, histories);
    for (const CommonChange &change :
         std::span(common).first(std::min(common.size(), mostCommonNamed)))
        sentences << Text::tr("Changed together on %1: %2 slower, %3 faster.")
                         .arg(formatDate(change.observedMs) +
                                  describeCause({.commit = change.commit}),
                              formatCount(change.slower), formatCount(change.faster));
    if (lone > 0)
        sentences << Text::tr("Benchmarks with only one run, and so no history: %1.")
                         .arg(formatCount(lone));
    if (files.size() > mostFilesNamed)
        files.last() = "…";
    if (undated > 0)
        sentences << Text::tr("Runs with no date, which are not ordered: %1, in %2. Where a format "
                              "has no date, put one such as 2026-03-05 in the file's name.")
                         .arg(formatCount(undated), files.join(", "));
    return sentences;
}

} // namespace ks
