#include "models/present/overview.h"

#include "models/analysis/floors/datasheets.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/catalog/query/query_edit.h"

#include <algorithm>

namespace ks {
namespace {

using Subject = QueryTerm::Subject;
using Cells = std::vector<FieldValue>;

/// A row for each value: its name, its runs, and the cells that `more` gives for it.
Topic topicOf(const QString &title, const Catalog &catalog, const Rows &rows, Subject subject,
              const QStringList &columns, const std::function<Cells(const QString &)> &more)
{
    Topic topic{title};
    std::vector<Cells> lines;
    for (const ValueCount &count : countValues(catalog, rows, subject)) {
        Cells &line = lines.emplace_back(Cells{orUnknown(count.value), formatCount(count.runs)});
        std::ranges::copy(more(count.value), std::back_inserter(line));
        topic.finds.emplace_back(exactTerm(subject, count.value),
                                 static_cast<double>(count.runs) /
                                     static_cast<double>(rows.size()));
    }
    std::vector<Table::Column> all = {{columns.first()}, {Text::tr("Runs"), true}};
    for (const QString &column : columns.mid(1))
        all.push_back({column});
    topic.table = Table::of(all, std::move(lines));
    return topic;
}

} // namespace

Topic sourcesTopic(const Catalog &catalog, const Rows &rows)
{
    const auto credit = [&](const QString &slug) {
        const auto text = [&](StringId id) { return toQString(catalog.strings[id]); };
        const auto source = std::ranges::find_if(catalog.sources, [&](const SourceEntry &entry) {
            return text(entry.slug).simplified() == slug;
        });
        const SourceEntry entry = source == catalog.sources.end() ? SourceEntry() : *source;
        return Cells{entry.licence != 0 ? text(entry.licence) : Text::tr("not stated"),
                     joinPresent({text(entry.attribution != 0 ? entry.attribution : entry.name),
                                  text(entry.terms), text(entry.url)})};
    };
    return topicOf(Text::tr("Sources"), catalog, rows, Subject::Source,
                   {Text::tr("Source"), Text::tr("Licence"), Text::tr("Attribution and terms")},
                   credit);
}

Topic gpusTopic(const Catalog &catalog, const Rows &rows)
{
    const auto peaks = [](const QString &gpu) {
        const Datasheet *sheet = datasheetFor(gpu);
        if (!sheet)
            return Cells{
                Text::tr("none by this name, which several cards share or the table lacks")};
        QStringList parts = {formatWithPrefix(sheet->bytesPerSecond, "B/s")};
        for (const Precision precision : {Precision::Fp32, Precision::Fp16, Precision::Fp8}) {
            if (sheet->peak(precision) > 0)
                parts << QString(nameOf(precision)) + ' ' +
                             formatWithPrefix(sheet->peak(precision), "FLOP/s");
        }
        return Cells{parts.join(" · ")};
    };
    return topicOf(Text::tr("GPUs"), catalog, rows, Subject::Gpu,
                   {Text::tr("GPU"), Text::tr("Datasheet peaks")}, peaks);
}

Topic familiesTopic(const Catalog &catalog, const Rows &rows)
{
    return topicOf(Text::tr("Families"), catalog, rows, Subject::Family, {Text::tr("Family")},
                   [](const QString &) { return Cells(); });
}

Topic flagsTopic(const Catalog &catalog, const Rows &rows)
{
    const auto meaning = [](const QString &code) {
        return Cells{explain(
            *std::ranges::find_if(allFlags, [&](Flag flag) { return code == codeOf(flag); }))};
    };
    return topicOf(Text::tr("Flags"), catalog, rows, Subject::Flag,
                   {Text::tr("Flag"), Text::tr("Meaning")}, meaning);
}

Topic leftOutTopic(const Catalog &catalog)
{
    Topic topic{Text::tr("Not shown, or not ranked")};
    std::vector<Cells> lines;
    const auto add = [&](const QString &what, std::int64_t count, const QString &why,
                         const QString &query = {}) {
        if (count > 0) {
            lines.push_back({what, formatCount(count), why});
            topic.finds.emplace_back(query, 0);
        }
    };
    add(Text::tr("Serving runs"), catalog.servingRuns,
        Text::tr("They measure whole systems, where higher can be better, and are never mixed with "
                 "kernel runs."));
    add(Text::tr("Runs with no rank"), std::ranges::count(catalog.runs.rank, 0U),
        Text::tr("They are in the table, each with its reason."), "-rank>0");
    add(Text::tr("Errors in the files"),
        std::ranges::count(catalog.diagnostics, Severity::Error, &Diagnostic::severity),
        Text::tr("Something was left out or cannot be trusted. The messages give file, line and "
                 "cause."));
    add(Text::tr("Unrelated files"), catalog.unrelatedFiles,
        Text::tr("They hold nothing in a known format."));
    topic.table = Table::of({{Text::tr("What")}, {Text::tr("Count"), true}, {Text::tr("Why")}},
                            std::move(lines));
    return topic;
}

} // namespace ks
