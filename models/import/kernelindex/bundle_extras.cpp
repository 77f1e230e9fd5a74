#include "models/import/kernelindex/submission.h"

#include "models/base/text.h"
#include "models/manifest/scalars.h"

#include <QFile>
#include <QFileInfo>

namespace ks {
namespace {

void readStanding(JsonValue extras, RunRecord &run)
{
    extras["flags"].forEachItem([&](JsonValue code) {
        for (const Flag flag : statedFlags) {
            if (code.text() == codeOf(flag))
                run.flags |= flag;
        }
    });
    if (const std::optional<Evidence> level = evidenceNamed(toQString(extras["evidence"].text()));
        level && level != Evidence::Local)
        run.evidence = std::max(run.evidence, *level);
    run.siteId = extras["id"].text();
    run.publishedMs = timestampMs(extras["publishedAt"].text()).value_or(0);
    extras["notices"].forEachItem(
        [&](JsonValue text) { run.remarks.push_back({Remark::Topic::Notice, text.string()}); });
}

void readEntry(Collector &collector, JsonValue extras, RunRecord &run)
{
    if (extras["failure"].isText())
        run.remarks.push_back({Remark::Topic::Failure, extras["failure"].string()});
    extras["log"].forEachItem(
        [&](JsonValue line) { run.remarks.push_back({Remark::Topic::Log, line.string()}); });
    QFile note(QFileInfo(collector.context().path).path() + "/note.txt");
    collector.result().consulted << note.fileName();
    if (note.open(QIODevice::ReadOnly))
        run.remarks.push_back({Remark::Topic::Note, note.read(1 << 20).toStdString()});
}

} // namespace

QString describeRetraction(JsonValue date, JsonValue reason)
{
    JsonParser parser;
    const JsonValue stated = reason.isText() ? parser.parse(reason.text()) : reason;
    const QString day = toQString(date.text()).left(10);
    const QString why = toQString(stated["reason"].text(reason.text()));
    return stated["actor"].text().empty() ? Text::tr("Retracted %1: %2").arg(day, why)
                                          : Text::tr("Retracted %1 by %2: %3")
                                                .arg(day, toQString(stated["actor"].text()), why);
}

void readBundle(Collector &collector, JsonValue bundle)
{
    Batch &batch = collector.batch();
    const std::size_t implementations = batch.implementations.size();
    RunRecord *run = collector.addBundle(bundle, {});
    if (!run)
        return;
    const JsonValue extras = bundle["kernelscope"];
    readStanding(extras, *run);
    for (const char *code : {"reference", "candidate", "neighbours"}) {
        if (extras[code].isText())
            collector.embed(extras[code].text());
    }
    if (batch.implementations.size() > implementations)
        batch.implementations.back().project = extras["project"].text();
    if (const JsonValue source = extras["source"]; source["slug"].isText()) {
        run->sourceId = source["slug"].text();
        batch.sources.push_back({run->sourceId, run->sourceId, source["name"].string(),
                                 source["licence"].string(), source["attribution"].string(),
                                 source["url"].string(), source["terms"].string()});
    }
    if (collector.context().inLibrary)
        readEntry(collector, extras, *run);
}

} // namespace ks
