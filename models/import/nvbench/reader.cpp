#include "models/import/readers.h"

#include "models/base/text.h"
#include "models/import/collect/figures.h"
#include "models/import/collect/result_writer.h"
#include "models/manifest/writing.h"

#include <QDir>
#include <QRegularExpression>
#include <QtEndian>
#include <cmath>

namespace ks::nvbench {
namespace {

constexpr Tool tool = {"nvbench", "NVBench", "https://github.com/NVIDIA/nvbench"};
constexpr double nsPerSecond = 1e9;

/// Calls `visit(name, entry, place)`. The entries are a list and each has its name under `key`,
/// or in 2021 they were an object.
void forEachNamed(JsonValue entries, const char *key,
                  const std::function<void(const QString &, JsonValue, const QString &)> &visit)
{
    int index = 0;
    entries.forEachItem([&](JsonValue entry) {
        visit(toQString(entry[key].text()), entry, QString("[%1]").arg(index++));
    });
    entries.forEachMember([&](std::string_view name, JsonValue entry) {
        visit(toQString(name), entry, '.' + toQString(name));
    });
}

bool isOfMarch2021(JsonValue summaries)
{
    return summaries.at(0)["values"].isArray();
}

/// Returns the factor that turns a state's relative deviation into a fraction. For its first two
/// weeks NVBench wrote percentages, and only the default of `max_noise` shows which a file has.
std::optional<double> noiseUnitOf(JsonValue state)
{
    const std::optional<double> limit = state["max_noise"].number();
    if (!isOfMarch2021(state["summaries"]) || limit == 0.005)
        return 1;
    return limit == 0.5 ? std::optional(0.01) : std::nullopt;
}

/// A state's summaries, by today's tags.
class Summaries {
public:
    explicit Summaries(JsonValue summaries)
    {
        static const QHash<QString, QString> tagsOf2021 = {
            {"Number of Samples (Cold)", "nv/cold/sample_size"},
            {"Average GPU Time (Cold)", "nv/cold/time/gpu/mean"},
            {"GPU Relative Standard Deviation (Cold)", "nv/cold/time/gpu/stdev/relative"},
            {"Average CPU Time (Cold)", "nv/cold/time/cpu/mean"},
            {"Average GPU Time (Batch)", "nv/batch/time/gpu/mean"},
            {"Number of Samples (Batch)", "nv/batch/sample_size"},
            {"Element Throughput", "nv/cold/bw/item_rate"},
            {"Average Global Memory Throughput", "nv/cold/bw/global/bytes_per_second"}};
        forEachNamed(summaries, isOfMarch2021(summaries) ? "name" : "tag",
                     [&](const QString &name, JsonValue summary, const QString &place) {
                         const QString tag = tagsOf2021.value(name, name);
                         const JsonValue data =
                             summary[summary["values"].isArray() ? "values" : "data"];
                         forEachNamed(data.exists() ? data : summary, "name",
                                      [&](const QString &key, JsonValue datum, const QString &) {
                                          add(tag, key, datum, "summaries" + place);
                                      });
                     });
    }

    JsonValue value(const QString &tag) const { return m_entries.value(tag).value; }
    QString field(const QString &tag) const { return m_entries.value(tag).field; }
    std::optional<double> figure(const QString &tag) const
    {
        return figureOf(value(tag), field(tag));
    }
    std::optional<double> time(const QString &tag) const
    {
        return timeOf(value(tag), nsPerSecond, field(tag));
    }

private:
    struct Entry {
        JsonValue value;
        QString field;
    };

    void add(const QString &tag, const QString &key, JsonValue datum, const QString &field)
    {
        if (!tag.startsWith("nv/") || (key != "value" && key != "filename"))
            return;
        int values = m_entries.contains(tag) ? 1 : 0;
        datum.forEachMember(
            [&](std::string_view name, JsonValue) { values += name == "value" ? 1 : 0; });
        if (values > 1)
            throw BadRecord{field, Text::tr("the key appears twice")};
        m_entries[tag] = {datum["value"], field};
    }

    QHash<QString, Entry> m_entries;
};

/// NVBench has these ways to measure. A state's time comes from the first that it has.
struct Measure {
    const char *tag, *clock, *timer, *family, *notes;
};
constexpr std::array<Measure, 3> measures = {{
    {"nv/cold/", "time/gpu/", "cuda_events", "nvbench_cold_cache",
     "Single launches, with the L2 cache flushed before each."},
    {"nv/batch/", "time/gpu/", "cuda_events", "nvbench_batch_warm_cache",
     "Launches back to back, timed together, with a warm cache."},
    {"nv/cpu_only/", "time/cpu/", "cpu_clock", "nvbench_cpu_only", "Host code alone; no GPU ran."},
}};

Measurement timingOf(const Summaries &summaries, const Measure &measure,
                     std::optional<double> noiseUnit)
{
    const QString time = QString(measure.tag) + measure.clock;
    const QString count = QString(measure.tag) + "sample_size";
    Measurement timing{.samples = countOf(summaries.value(count), summaries.field(count)),
                       .mean = summaries.time(time + "mean"),
                       .median = summaries.time(time + "median"),
                       .minimum = summaries.time(time + "min"),
                       .maximum = summaries.time(time + "max"),
                       .deviation = summaries.time(time + "stdev/absolute")};
    if (!timing.deviation && timing.mean && noiseUnit) {
        const QString relative = time + "stdev/relative";
        timing.deviation =
            timeOf(summaries.value(relative), *timing.mean * *noiseUnit, summaries.field(relative));
    }
    return timing;
}

class StateReader {
public:
    StateReader(Collector &collector, JsonValue document)
        : m_collector(collector), m_writer(collector, tool), m_document(document),
          m_program(programName(document["meta"]["argv"].at(0).text("NVBench"))),
          m_folder(programFolder(document["meta"]["argv"].at(0).text())),
          m_file(collector.context().path)
    {
    }

    void read(const QString &benchmark, const QString &name, JsonValue state, const QString &field)
    {
        if (!state.isObject())
            throw BadRecord{{}, Text::tr("expected a state")};
        const Summaries summaries(state["summaries"]);
        const auto *found = std::ranges::find_if(measures, [&](const Measure &each) {
            return summaries.value(QString(each.tag) + each.clock + "mean").exists();
        });
        const Measure &measure = found == measures.end() ? measures.front() : *found;

        Result result{.subject = m_writer.subject(benchmark, parametersOf(state))};
        result.protocol = m_writer.protocol(measure.timer, "mean", measure.family, measure.notes);
        result.environment = m_writer.environment(
            machineOf(&measure == &measures.back() ? JsonValue() : state["device"]));
        const int count =
            ++m_counts[{result.subject.workload, result.protocol, result.environment}];
        const QString number = count > 1 ? QString(" #%1").arg(count) : QString();
        if (count > 1)
            result.subject = m_writer.subject(benchmark + number, parametersOf(state));
        result.implementation = m_writer.implementation(result.subject, m_program, m_program);
        result.variant = m_folder;
        result.observedAt = m_date;
        result.externalId =
            benchmark + number + '/' + toQString(state["description"].text(name.toStdString()));
        result.timing = timingOf(summaries, measure, noiseUnitOf(state));
        if (state["is_skipped"].isTrue() || !result.timing.mean) {
            const QString reason = toQString(state["skip_reason"].text());
            result.status =
                reason.startsWith("Unexpected error") ? "runtime_error" : "incomplete_evidence";
            result.failure = reason.isEmpty() ? Text::tr("The file has no time for it.")
                                              : Text::tr("Skipped: %1").arg(reason);
        } else {
            addFurtherFigures(result, summaries, measure);
            const QString tag = "nv/json/bin:" + QString(measure.tag) + "sample_times";
            if (const JsonValue recorded = summaries.value(tag); recorded.isText())
                result.samples = samplesIn(toQString(recorded.text()), result.timing, field);
        }
        m_writer.add(result, field);
    }

    void finish()
    {
        if (m_withoutSamples > 0)
            m_collector.reportOnFile(
                Severity::Warning, Text::tr("the raw samples are not in %1 beside it, so only the "
                                            "summaries are read (states: %2)")
                                       .arg(sampleFolders().first())
                                       .arg(m_withoutSamples));
    }

private:
    static std::vector<Parameter> parametersOf(JsonValue state)
    {
        std::vector<Parameter> parameters;
        forEachNamed(state["axis_values"], "name",
                     [&](const QString &name, JsonValue axis, const QString &) {
                         parameters.push_back(
                             {name, spelled(axis["value"]), axis["type"].text() != "float64"});
                         // Versions differ in how many digits they print.
                         if (Parameter &last = parameters.back(); !last.mayBeAxis)
                             last.value = QString::number(
                                 figureOf(axis["value"], "axis_values").value_or(NAN), 'g', 15);
                     });
        std::ranges::stable_sort(parameters, {}, &Parameter::name);
        return parameters;
    }

    static void addFurtherFigures(Result &result, const Summaries &summaries,
                                  const Measure &measure)
    {
        if (&measure == measures.data())
            result.times = {{"batch_latency", "mean", summaries.time("nv/batch/time/gpu/mean")},
                            {"host_latency", "mean", summaries.time("nv/cold/time/cpu/mean")}};
        for (const auto &[name, tag] : {std::pair("items_per_second", "bw/item_rate"),
                                        {"bytes_per_second", "bw/global/bytes_per_second"},
                                        {"sm_clock_hz", "sm_clock_rate/mean"}})
            result.metrics[name] = summaries.figure(QString(measure.tag) + tag);
    }

    Machine machineOf(JsonValue id)
    {
        Machine machine;
        m_document["devices"].forEachItem([&](JsonValue device) {
            if (id.integer() && device["id"].integer() == id.integer()) {
                machine.gpu = toQString(device["name"].text());
                machine.smVersion = device["sm_version"].integer().value_or(0);
            }
        });
        if (const std::int64_t index = id.integer().value_or(0); index != 0)
            machine.libraries[deviceIndexKey] = std::to_string(index);
        if (const JsonValue version = m_document["meta"]["version"]["nvbench"]["string"];
            version.isText())
            machine.libraries["nvbench"] = version.text();
        if (machine.gpu.isEmpty() && m_content.empty())
            m_content = Digest::of({canonicalJson(m_document)}).toString();
        machine.origin = m_content;
        return machine;
    }

    /// The second folder is named after the file as it was before compression.
    QStringList sampleFolders() const
    {
        static const QRegularExpression packed(R"(\.(gz|zst)$)");
        return {m_file.fileName() + "-bin", m_file.fileName().remove(packed) + "-bin"};
    }

    /// Only the last part of the recorded path is used, so it cannot lead anywhere else.
    QString findSamples(QString recorded) const
    {
        const QString name = recorded.replace('\\', '/').section('/', -1);
        for (const QString &folder : sampleFolders()) {
            const QFileInfo side(m_file.dir().filePath(folder + '/' + name));
            m_collector.result().consulted << side.filePath();
            if (side.isFile() &&
                side.canonicalFilePath().startsWith(m_file.dir().canonicalPath() + '/'))
                return side.canonicalFilePath();
        }
        return {};
    }

    std::vector<double> samplesIn(const QString &recorded, const Measurement &timing,
                                  const QString &field)
    {
        QFile file(findSamples(recorded));
        if (file.fileName().isEmpty() || !file.open(QIODevice::ReadOnly)) {
            ++m_withoutSamples;
            return {};
        }
        m_collector.result().sideFiles << file.fileName();
        // The samples are stored as text, which takes up to four times the room.
        const QByteArray bytes = file.read(limits::sideFileBytes / 4);
        std::vector<double> samples;
        double sum = 0;
        for (qsizetype at = 0; at + 4 <= bytes.size(); at += 4) {
            const double ns = qFromLittleEndian<float>(bytes.constData() + at) * nsPerSecond;
            sum += samples.emplace_back(ns >= 0 ? ns : NAN);
        }
        // A folder that a later run has overwritten holds other samples under the same names.
        const double mean = timing.mean.value_or(0);
        if (file.atEnd() && timing.samples.value_or(std::ssize(samples)) == std::ssize(samples) &&
            std::abs(sum / static_cast<double>(samples.size()) - mean) <= 1e-4 * mean)
            return samples;
        m_collector.report(Severity::Warning, field,
                           Text::tr("the samples in %1 do not have the state's count and mean, or "
                                    "are over 4 million, so only its summary is read")
                               .arg(QFileInfo(file).fileName()));
        return {};
    }

    Collector &m_collector;
    ResultWriter m_writer;
    JsonValue m_document;
    QString m_program, m_folder;
    std::map<std::array<Digest, 3>, int> m_counts; ///< Counts the states that look alike.
    QFileInfo m_file;
    QDateTime m_date = dateInPath(m_file.filePath()); ///< The file states no date.
    std::string m_content;                            ///< The file's digest, once it is needed.
    int m_withoutSamples = 0;
};

} // namespace

bool isResultFile(JsonValue document)
{
    return document["benchmarks"].at(0)["states"].exists() ||
           document["meta"]["version"]["nvbench"].exists();
}

void readResultFile(Collector &collector, JsonValue document)
{
    StateReader reader(collector, document);
    forEachNamed(document["benchmarks"], "name",
                 [&](const QString &, JsonValue benchmark, const QString &place) {
                     readRecord(collector, benchmark, "benchmarks" + place, [&] {
                         const QString title = requiredText(benchmark["name"], "name");
                         forEachNamed(
                             benchmark["states"], "name",
                             [&](const QString &name, JsonValue state, const QString &inner) {
                                 const QString field = "benchmarks" + place + ".states" + inner;
                                 readRecord(collector, state, field,
                                            [&] { reader.read(title, name, state, field); });
                             });
                     });
                 });
    reader.finish();
}

} // namespace ks::nvbench
