#include "models/rerun/queue/queue_store.h"

#include "cuda/wire/json_fields.h"
#include "models/base/user_files.h"
#include "models/rerun/open_collection.h"
#include "models/store/export/manifest_export.h"

#include <QDir>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace ks {

template <> const std::vector<std::string> &wire::wordsFor<Ending>()
{
    static const std::vector<std::string> words(endingCodes.begin(), endingCodes.end());
    return words;
}

template <> const std::vector<std::string> &wire::wordsFor<Code>()
{
    static const std::vector<std::string> words = {"reported", "reference"};
    return words;
}

static void fields(Target &target, auto field)
{
    field("name", target.name);
    field("via", target.via);
    field("runner", target.runner);
    field("python", target.python);
    field("kernelbench", target.kernelBench);
    field("jobs", target.jobs);
}

static void fields(Place &place, auto field)
{
    field("target", place.target);
    field("device", place.device);
}

static void fields(Candidate &candidate, auto field)
{
    field("name", candidate.name);
    field("source", candidate.source);
    field("neighbours", candidate.neighbours);
    field("path", candidate.path);
}

static void fields(RerunOptions &options, auto field)
{
    field("schedule", options.schedule);
    field("sizes", options.sizes);
    field("fit", options.fit);
    field("breakdown", options.breakdown);
    field("trials", options.trials);
    field("budget", options.budget);
    field("warmup", options.warmup);
    field("cache", options.cache);
    field("timer", options.timer);
    field("cases", options.cases);
    field("tf32", options.tf32);
    field("hangAfter", options.silenceLimit);
    field("timeLimit", options.timeLimit);
    field("engine", options.engine);
    field("candidate", options.candidate);
    field("code", options.code);
    field("problems", options.problemFolders);
    field("absentSources", options.absentSources);
    field("trusts", options.trusts);
    field("sandbox", options.sandbox);
}

static void fields(QueueState &state, auto field)
{
    field("places", state.places);
    field("options", state.options);
    field("note", state.note);
    field("report", state.report);
    field("margin", state.margin);
    field("keepsResults", state.keepsResults);
}

static void fields(QueueItem &item, auto field)
{
    field("ending", item.ending);
    field("place", item.place);
    field("device", item.device);
    field("reason", item.reason);
    field("meanNs", item.meanNs);
    field("ratio", item.ratio);
    field("seconds", item.seconds);
    field("code", item.code);
}

namespace {

using nlohmann::json;

constexpr int storeVersion = 1;

QString prefixOf(QueueStore::Owner owner)
{
    return owner == QueueStore::Owner::Window ? "window-" : "command-";
}

void replayJournal(const QString &path, QueueState &state)
{
    QFile journal(path);
    if (!journal.open(QIODevice::ReadOnly))
        return;
    while (!journal.atEnd()) {
        try {
            const json line = json::parse(journal.readLine().toStdString());
            state.cancelled = line.value("cancelled", state.cancelled);
            if (line.contains("index")) {
                QueueItem &item = state.items.at(line["index"].get<std::size_t>());
                QueueItem read{item.task};
                wire::readJson(line, read);
                item = read;
            }
        } catch (const std::exception &) {
            continue; // A kill has cut this line off.
        }
    }
}

} // namespace

QueueStore::QueueStore(const QString &folder) : m_folder(folder), m_lock(folder + "/lock")
{
    // Only the end of its process frees it.
    m_lock.setStaleLockTime(0);
}

Expected<std::unique_ptr<QueueStore>> QueueStore::create(Owner owner, const QueueState &state)
{
    const QString queues = dataFolder("queues");
    QDir().mkpath(queues);
    QTemporaryDir folder(queues + '/' + prefixOf(owner) +
                         QDateTime::currentDateTimeUtc().toString("yyyyMMdd-hhmmsszzz") +
                         "-XXXXXX");
    auto store = std::make_unique<QueueStore>(folder.path());
    if (!folder.isValid() || !store->m_lock.tryLock(0))
        return Fact(Fact::Unwritable, queues);
    json description = wire::writeJson(state);
    description["version"] = storeVersion;
    QString failure = writeWhole(folder.filePath("runs.jsonl"), [&](QIODevice &file) {
        for (const QueueItem &item : state.items) {
            description["runs"].push_back(item.task.digest().toString());
            if (const std::optional<Run> &report = item.task.report())
                file.write(QByteArray::fromStdString(exportedLineOf(*report)));
        }
    });
    if (failure.isEmpty())
        failure = writeWhole(folder.filePath("queue.json"), description.dump(2));
    if (!failure.isEmpty())
        return Fact(failure);
    folder.setAutoRemove(false);
    return store;
}

std::unique_ptr<QueueStore> QueueStore::reopen(Owner owner, QueueState &state)
{
    for (const QFileInfo &folder :
         QDir(dataFolder("queues"))
             .entryInfoList({prefixOf(owner) + '*'}, QDir::Dirs, QDir::Name | QDir::Reversed)) {
        auto store = std::make_unique<QueueStore>(folder.filePath());
        state = {};
        if (store->m_lock.tryLock(0) && store->read(state))
            return store;
    }
    return nullptr;
}

bool QueueStore::read(QueueState &state) const
{
    QFile file(m_folder + "/queue.json");
    if (!file.open(QIODevice::ReadOnly))
        return false;
    try {
        const json description = json::parse(file.readAll().toStdString());
        if (description.at("version") != storeVersion)
            return false;
        wire::readJson(description, state);
        state.catalog = openCollection({m_folder + "/runs.jsonl"});
        std::unordered_map<std::string, Row> rows;
        for (Row row = 0; row < state.catalog->size(); ++row)
            rows[state.catalog->runs.digest[row].toString()] = row;
        for (const json &digest : description.at("runs"))
            state.items.push_back({{*state.catalog, rows.at(digest.get<std::string>())}});
    } catch (const std::exception &) {
        return false;
    }
    replayJournal(m_folder + "/journal.jsonl", state);
    return !state.places.empty();
}

void QueueStore::record(std::size_t index, const QueueItem &item) const
{
    json line = wire::writeJson(item);
    line["index"] = index;
    append(line.dump());
}

void QueueStore::recordCancelled(bool cancelled) const
{
    append(json{{"cancelled", cancelled}}.dump());
}

void QueueStore::append(const std::string &line) const
{
    // The newline comes first, to part this line from one that was cut off.
    if (QFile journal(m_folder + "/journal.jsonl"); journal.open(QIODevice::Append))
        journal.write(QByteArray::fromStdString('\n' + line));
}

void QueueStore::remove()
{
    QFile::remove(m_folder + "/queue.json");
    m_lock.unlock();
    QDir(m_folder).removeRecursively();
}

} // namespace ks
