#include "models/import/readers.h"

#include "models/base/anonymous.h"
#include "models/base/statistics.h"
#include "models/base/text.h"
#include "models/import/collect/figures.h"
#include "models/import/collect/result_writer.h"
#include "models/import/google_benchmark/runs.h"
#include "models/manifest/writing.h"

#include <QRegularExpression>
#include <set>

namespace ks::google {
namespace {

constexpr Tool tool = {"google-benchmark", "Google Benchmark",
                       "https://github.com/google/benchmark"};

struct Benchmark {
    QString field; ///< The JSON path of the benchmark's first row.
    std::vector<double> repetitions;
    std::map<QString, std::optional<double>> aggregates;
    std::optional<std::int64_t> statedRepetitions;
    std::map<QString, std::vector<double>> counters;
    std::string status = "passed";
    QString failure;
};

/// Gathers the rows under their benchmarks' names.
class RowReader {
public:
    explicit RowReader(JsonValue rows)
    {
        rows.forEachItem([&](JsonValue row) { m_names.insert(toQString(row["name"].text())); });
    }

    /// The key is the name, and then the two indices that tell benchmarks of one name apart.
    std::map<std::tuple<QString, std::int64_t, std::int64_t>, Benchmark> benchmarks;
    int fits = 0;

    void read(JsonValue row, const QString &field)
    {
        // These rows are complexity fits. A counter may also be called `big_o` or `rms`.
        if (row["big_o"].isText() || (row["rms"].exists() && !row["real_time"].exists())) {
            ++fits;
            return;
        }
        requireDistinctKeys(row);
        const auto [name, aggregate] = nameOf(row);
        const bool failed = row["error_occurred"].isTrue();
        const bool timed = !failed && !row["skipped"].isTrue();
        const double unit = nanosecondsPer(toQString(row["time_unit"].text("ns")), "time_unit");
        const bool isFraction = row["aggregate_unit"].text() == "percentage" || aggregate == "cv";
        if (timed && !row["real_time"].exists())
            throw BadRecord{"real_time", Text::tr("a required field is missing")};
        const std::optional<double> time =
            timed ? timeOf(row["real_time"], isFraction ? 1 : unit, "real_time") : std::nullopt;

        // Old files have no family index. There, a new benchmark shows by its repetitions starting
        // again, and in the oldest files only a row for the mean shows that rows are repetitions.
        const bool isFirst = row["repetition_index"].exists()
                                 ? row["repetition_index"].integer() == 0
                                 : !m_names.contains(name + "_mean");
        std::int64_t &started = m_started[name];
        started += aggregate.isEmpty() && isFirst ? 1 : 0;
        Benchmark &benchmark =
            benchmarks
                .try_emplace({name, row["family_index"].integer().value_or(started),
                              row["per_family_instance_index"].integer().value_or(0)},
                             Benchmark{field})
                .first->second;
        if (!timed) {
            benchmark.status = failed ? "runtime_error" : "incomplete_evidence";
            benchmark.failure =
                failed ? toQString(row["error_message"].text())
                       : Text::tr("Skipped: %1").arg(toQString(row["skip_message"].text()));
        } else if (!aggregate.isEmpty()) {
            benchmark.aggregates[isFraction ? aggregate + "_fraction" : aggregate] = time;
            benchmark.statedRepetitions = row["repetitions"].integer();
        } else if (time) {
            benchmark.repetitions.push_back(*time);
        }
        if (timed &&
            (aggregate.isEmpty() || (aggregate == "mean" && benchmark.repetitions.empty())))
            addCounters(benchmark, row, unit, aggregate.isEmpty());
    }

private:
    /// A user's counter may repeat one of the tool's keys, unless that key bears on the time.
    static void requireDistinctKeys(JsonValue row)
    {
        std::set<std::string_view> seen;
        row.forEachMember([&](std::string_view key, JsonValue) {
            if (!seen.insert(key).second && key != "iterations" && !isBookkeeping(key))
                throw BadRecord{toQString(key), Text::tr("the key appears twice")};
        });
    }

    static bool isBookkeeping(std::string_view key)
    {
        static const std::set<std::string_view> keys = {"family_index", "per_family_instance_index",
                                                        "repetitions", "repetition_index",
                                                        "threads"};
        return keys.contains(key);
    }

    /// Returns the benchmark's name, and the aggregate's if the row is one.
    std::pair<QString, QString> nameOf(JsonValue row) const
    {
        static const QRegularExpression suffixed("^(.+)_(mean|median|stddev|cv)$");
        const QString name = requiredText(row["name"], "name");
        if (row["run_type"].text() == "iteration")
            return {name, {}};
        if (row["run_name"].isText() && row["aggregate_name"].isText())
            return {toQString(row["run_name"].text()), toQString(row["aggregate_name"].text())};
        if (row["run_type"].text() == "aggregate")
            return {name.section('_', 0, -2), name.section('_', -1)};
        // In an old file a benchmark may itself be called BM_mean. An aggregate has a sibling.
        const QRegularExpressionMatch match = suffixed.match(name);
        const QString base = match.captured(1);
        if (match.hasMatch() && m_names.contains(base + "_mean") &&
            (m_names.contains(base + "_stddev") || m_names.contains(base)))
            return {base, match.captured(2)};
        return {name, {}};
    }

    static void addCounters(Benchmark &benchmark, JsonValue row, double unit, bool isRepetition)
    {
        std::set<std::string_view> seen;
        row.forEachMember([&](std::string_view key, JsonValue value) {
            const std::optional<double> figure = value.number();
            // An aggregate's `iterations` counts the repetitions.
            const bool isOwn =
                key == "real_time" || isBookkeeping(key) || (key == "iterations" && !isRepetition);
            const bool isRepeated = !seen.insert(key).second;
            if (!figure || (isOwn && !isRepeated))
                return;
            if (isRepeated)
                benchmark.counters[toQString(key) + "_counter"].push_back(*figure);
            else if (key == "cpu_time")
                benchmark.counters["cpu_time_ns"].push_back(*figure * unit);
            else
                benchmark.counters[toQString(key)].push_back(*figure);
        });
    }

    std::set<QString> m_names;
    std::map<QString, std::int64_t> m_started;
};

/// Parses a benchmark's name, such as `BM_copy/bytes:4096/8/manual_time`.
struct Name {
    explicit Name(const QString &text)
    {
        static const QRegularExpression argument(R"(^(?:([^:]+):)?(-?\d+)$)");
        static const QRegularExpression effort("^(repeats|min_time|min_warmup_time):");
        static const QRegularExpression setting("^(iterations:.*|real_time|process_time)$");
        // A path within the name ends where the arguments start.
        QStringList parts = text.split('/');
        QStringList last;
        while (parts.size() > 1 &&
               (parts.last().contains(argument) || parts.last().contains(effort) ||
                parts.last().contains(setting) || parts.last() == "manual_time"))
            last.prepend(parts.takeLast());
        parts = withoutFolders(parts.join('/')).split('/') + last;
        operation = parts.first();
        for (const QString &part : parts.mid(1)) {
            isManual |= part == "manual_time";
            if (part.contains(setting))
                settings << part;
            if (part == "manual_time" || part.contains(setting) || part.contains(effort))
                continue;
            if (const QRegularExpressionMatch match = argument.match(part); !match.hasMatch())
                operation += '/' + part;
            else if (match.hasCaptured(1))
                parameters.push_back({match.captured(1), match.captured(2)});
            else
                parameters.push_back({QString("arg%1").arg(parameters.size()), match.captured(2)});
        }
    }

    /// Two names have the same identity if they would give the same workload and protocol.
    QStringList identity() const
    {
        QStringList all = QStringList{operation, isManual ? "manual" : ""} + settings;
        for (const Parameter &parameter : parameters)
            all << parameter.name << parameter.value;
        return all;
    }

    QString operation;
    std::vector<Parameter> parameters;
    QStringList settings; ///< Only the settings that change what is measured.
    bool isManual = false;
};

/// The file names no GPU. Runs are taken to share one only where they name the same host.
Machine machineOf(JsonValue document)
{
    const JsonValue context = document["context"];
    const std::string host = context["host_name"].string();
    const bool isNamed = !host.empty() && !host.starts_with("localhost");
    Machine machine{
        .origin = pseudonymFor(
            isNamed ? host : canonicalJson(context["date"].isText() ? context : document))};
    // The clock rate is left out, as it is measured anew for each file.
    if (const std::optional<std::int64_t> count = context["num_cpus"].integer()) {
        QStringList facts = {QString("%1 CPUs").arg(*count)};
        context["caches"].forEachItem([&](JsonValue cache) {
            facts << QString("L%1 %2").arg(spelled(cache["level"]), spelled(cache["size"]));
        });
        machine.libraries[processorKey] = facts.join(", ").toStdString();
    }
    return machine;
}

void addTiming(Result &result, Benchmark &benchmark)
{
    if (benchmark.repetitions.size() > 1) {
        result.timing = summarise(benchmark.repetitions);
        result.samples = benchmark.repetitions;
    } else if (benchmark.repetitions.size() == 1) {
        result.timing.mean = benchmark.repetitions.front();
    } else {
        result.timing = {.samples = benchmark.statedRepetitions,
                         .mean = benchmark.aggregates["mean"],
                         .median = benchmark.aggregates["median"],
                         .minimum = benchmark.aggregates["min"],
                         .maximum = benchmark.aggregates["max"],
                         .deviation = benchmark.aggregates["stddev"]};
    }
    for (const auto &[name, value] : benchmark.aggregates) {
        if (name.endsWith("_fraction"))
            result.metrics[name] = value;
    }
    for (const auto &[name, values] : benchmark.counters)
        result.metrics[name] = summarise(values).mean;
}

void readRuns(Collector &collector, JsonValue document, const Machine &machine,
              const QDateTime &date)
{
    RowReader rows(document["benchmarks"]);
    int index = 0;
    document["benchmarks"].forEachItem([&](JsonValue row) {
        const QString field = QString("benchmarks[%1]").arg(index++);
        readRecord(collector, {}, field, [&] { rows.read(row, field); });
    });

    ResultWriter writer(collector, tool);
    const JsonValue context = document["context"];
    const QString program = programName(context["executable"].text(tool.name));
    const QString folder = programFolder(context["executable"].text());
    const Digest environment = writer.environment(machine);
    QString commit;
    context.forEachMember([&](std::string_view key, JsonValue value) {
        commit = commit.isEmpty() ? commitIn(toQString(key), toQString(value.text())) : commit;
    });
    std::map<QStringList, int> counts;
    for (auto &[key, benchmark] : rows.benchmarks) {
        const auto &text = std::get<QString>(key);
        const Name name(text);
        const int count = ++counts[name.identity()];
        const QString number = count > 1 ? QString(" #%1").arg(count) : QString();
        Result result{.subject = writer.subject(name.operation + number, name.parameters),
                      .environment = environment,
                      .externalId = text + number,
                      .variant = folder,
                      .status = benchmark.status,
                      .observedAt = date,
                      .failure = benchmark.failure,
                      .commit = commit};
        result.implementation = writer.implementation(result.subject, program, program);
        result.protocol = writer.protocol(
            name.isManual ? "manual_time" : "wall_clock", "mean", "google_benchmark",
            "Time per iteration; a sample is one repetition's mean. The file does not say whether "
            "a GPU ran, or what was in its cache.",
            name.settings.join(", "));
        addTiming(result, benchmark);
        writer.add(result, benchmark.field);
    }
    if (rows.fits > 0)
        collector.reportOnFile(
            Severity::Note,
            Text::tr("rows that are a complexity fit and no timing: %1").arg(rows.fits));
}

} // namespace

bool isResultFile(JsonValue document)
{
    return document["benchmarks"].isArray() && (document["context"]["num_cpus"].exists() ||
                                                document["benchmarks"].at(0)["real_time"].exists());
}

std::size_t findResultFile(std::string_view text)
{
    constexpr std::string_view key = R"("context")";
    for (std::size_t at = text.find(key); at != std::string_view::npos;
         at = text.find(key, at + 1)) {
        const std::size_t brace = at == 0 ? 0 : text.find_last_not_of(jsonSpace, at - 1);
        if (brace != std::string_view::npos && text[brace] == '{' &&
            text.substr(at, 1024).find(R"("num_cpus")") != std::string_view::npos)
            return brace;
    }
    return std::string_view::npos;
}

void readResultFile(Collector &collector, JsonValue document)
{
    readRuns(collector, document, machineOf(document),
             dateOf(collector, document["context"]["date"], "context.date"));
}

void readRewrittenTable(Collector &collector, JsonValue document)
{
    Machine machine = machineOf(document);
    if (machine.libraries.empty())
        machine.libraries[processorKey] = unnamedGpu;
    const QDateTime date = timeIn(toQString(document["context"]["date"].text()));
    readRuns(collector, document, machine,
             date.isValid() ? date : dateInPath(collector.context().path));
}

} // namespace ks::google
