#include "models/import/readers.h"

#include "models/base/text.h"
#include "models/import/collect/figures.h"
#include "models/import/collect/result_writer.h"
#include "models/import/kernelbench/checkout.h"
#include "models/import/text/byte_stream.h"

#include <QDir>
#include <QRegularExpression>
#include <set>

namespace ks::kernelbench {
namespace {

constexpr Tool evaluator = {evaluationSlug, "KernelBench evaluation", repository};

/// What an evaluation's folder says and its file does not.
struct Setup {
    int level = 0;
    QString precision; ///< Empty where nothing states it.
};

Setup setupOf(Collector &collector, const QDir &folder)
{
    static const QRegularExpression inName(R"((?<![a-z])(?:level[ _-]?|l)([1-9])(?![a-z\d]))");
    static const QRegularExpression levelKey(R"re((?<!\w)"?level"?: *["']?(\d\d?)\b)re");
    static const QRegularExpression precisionKey(
        R"re((?m)^[^#\n]*?(?<!\w)"?precision"? *: *["']?(?:torch\.)?(?!null|none)(\w+))re");
    Setup setup;
    std::set<int> levels;
    QStringList stated;
    collector.result().consulted << folder.path();
    for (const QRegularExpressionMatch &match : inName.globalMatch(folder.dirName().toLower()))
        levels.insert(match.captured(1).toInt());
    for (const QFileInfo &file :
         folder.entryInfoList({"*config*.y*ml", "*config*.json"}, QDir::Files)) {
        collector.result().consulted << file.filePath();
        const QString text = toQString(readSmallFile(file.filePath()));
        if (const QRegularExpressionMatch match = precisionKey.match(text.toLower());
            match.hasMatch()) {
            stated << match.captured(1).replace("bfloat", "bf").replace("float", "fp");
            collector.result().sideFiles << file.canonicalFilePath();
        }
        if (const QRegularExpressionMatch match = levelKey.match(text); match.hasMatch()) {
            levels.insert(match.captured(1).toInt());
            collector.result().sideFiles << file.canonicalFilePath();
        }
    }
    stated.removeDuplicates();
    setup.precision = stated.join(" or ");
    setup.level = collector.context().kernelBenchLevel;
    if (setup.level == 0 && levels.size() == 1)
        setup.level = *levels.begin();
    if (setup.level == 0 && levels.empty())
        collector.reportOnFile(Severity::Note,
                               Text::tr("the level is unknown, as neither the folder's name nor a "
                                        "configuration in it gives one; name it with --level"));
    else if (setup.level == 0)
        collector.reportOnFile(
            Severity::Warning,
            Text::tr("the folder's name and configuration give both level %1 and "
                     "level %2, so it is left unknown; name it with --level")
                .arg(*levels.begin())
                .arg(*levels.rbegin()));
    return setup;
}

/// Sets the status and the message of a failed result.
void addFailure(Result &result, JsonValue entry)
{
    const JsonValue metadata = entry["metadata"];
    result.status = entry["compiled"].isTrue() ? "incorrect_numerical" : "compile_error";
    // An error that ends the worker is recorded as not compiled, though the kernel ran.
    for (const auto &[key, status] : {std::pair("correctness_issue", "incorrect_numerical"),
                                      {"error", "runtime_error"},
                                      {"other_error", "runtime_error"},
                                      {"cuda_error", "runtime_error"},
                                      {"gpu_error", "runtime_error"},
                                      {"runtime_error", "runtime_error"},
                                      {"compilation_error", "compile_error"}}) {
        if (metadata[key].exists() && !metadata[key].isNull()) {
            result.status = status;
            result.failure = spelled(metadata[key]);
        }
    }
    // On Modal, `gpu_error` has only the exception's type.
    if (metadata["error_message"].isText())
        result.failure +=
            (result.failure.isEmpty() ? "" : ": ") + spelled(metadata["error_message"]);
    const auto says = [&](const char *words) {
        return result.failure.contains(words, Qt::CaseInsensitive);
    };
    if (result.status == "incorrect_numerical" && says("shape mismatch"))
        result.status = "incorrect_shape";
    else if (result.status == "runtime_error" && says("out of memory"))
        result.status = "resource_exceeded";
    else if (result.status == "runtime_error" && (says("timed out") || says("timeout")))
        result.status = "timeout";
}

Measurement timingIn(JsonValue entry)
{
    const JsonValue stats = entry["runtime_stats"];
    const auto time = [&](const char *key) {
        return timeOf(stats[key], 1e6, QString("runtime_stats.") + key);
    };
    const std::optional<double> runtime = figureOf(entry["runtime"], "runtime");
    if (runtime == -1)
        return {};
    return {.samples = countOf(stats["num_trials"], "runtime_stats.num_trials"),
            .mean = runtime ? checkedTime(runtime, 1e6, "runtime") : time("mean"),
            .minimum = time("min"),
            .maximum = time("max"),
            .deviation = time("std")};
}

class EvaluationReader {
public:
    EvaluationReader(Collector &collector, JsonValue document)
        : m_collector(collector), m_writer(collector, evaluator), m_checkout(collector),
          m_content(Digest::of({canonicalJson(document)}).toString()),
          m_setup(setupOf(collector, QFileInfo(collector.context().path).absoluteDir()))
    {
    }

    /// `number` is 0 for a record that names no problem.
    void read(int number, JsonValue entry, const QString &field)
    {
        if (!entry["correctness"].isBool())
            throw BadRecord{"correctness", Text::tr("expected true or false")};
        if (!m_collector.hasDistinctKeys(entry["runtime_stats"], field + ".runtime_stats"))
            return;
        const std::int64_t sample = countOf(entry["sample_id"], "sample_id").value_or(0);
        Result result;
        if (entry["correctness"].isTrue()) {
            result.timing = timingIn(entry);
            result.correctness = {{"comparator", "kernelbench_eval"}};
            if (const JsonValue why = entry["metadata"]["error_during_performance"]; why.exists())
                result.failure = spelled(why);
        } else {
            addFailure(result, entry);
        }
        if (!m_setup.precision.isEmpty())
            result.labels[precisionLabel] = m_setup.precision.toStdString();
        if (entry["metadata"]["excessive_speedup"].isTrue())
            result.metrics[excessiveSpeedupMetric] = 1;

        const Problem *today = problemNumbered(m_setup.level, number);
        // fp32 is the evaluation script's default.
        const QString precision = m_setup.precision.isEmpty() ? "fp32" : m_setup.precision;
        const Problem *known =
            today && precisions().contains(precision) ? m_checkout.confirm(today->path) : nullptr;
        const std::string path = today ? today->path : unnamedPath(number);
        const QString hash = shortHash(m_content);
        const QString origin = field.isEmpty() ? singleRecordPrefix + hash : hash;
        result.subject.title = titleOf(path);
        result.subject.operation = m_collector.addShared(operationManifest(path, known, precision));
        result.subject.workload = m_collector.addShared(
            workloadManifest(path, known, result.subject.operation, precision));
        result.implementation = m_writer.implementation(
            result.subject, QString("ModelNew.forward of %1, sample %2").arg(hash).arg(sample),
            "Evaluation " + hash + (sample > 0 ? QString(" #%1").arg(sample) : QString()));
        result.protocol =
            m_writer.protocol("cuda_events", "mean", "kernelbench_evaluation",
                              known ? "The file does not say whether the cache was flushed."
                                    : "Comparable only within the evaluation " + m_content + '.');
        const JsonValue gpu = entry["runtime_stats"]["hardware"];
        result.environment = m_writer.environment(
            {toQString(gpu.text(entry["metadata"]["hardware"].text())), m_content});
        result.externalId =
            QString("%1/%2/%3").arg(origin, QString::number(sample), toQString(path));
        if (RunRecord *run = m_writer.add(result, field); run && !known)
            markUnconfirmed(*run, today ? number : 0);
    }

    int unconfirmed() const { return m_setup.level > 0 ? m_unconfirmed : 0; }

private:
    std::string unnamedPath(int number) const
    {
        const QString level = m_setup.level > 0 ? QString::number(m_setup.level) : "-unknown";
        const QString name = number > 0 ? QString("%1_Problem_%1").arg(number) : "Unnamed_problem";
        return ("level" + level + '/' + name).toStdString();
    }

    void markUnconfirmed(RunRecord &run, int namedAfter)
    {
        ++m_unconfirmed;
        run.flags |= Flag::SizeUnconfirmed;
        if (namedAfter > 0)
            run.remarks.push_back(
                {Remark::Topic::Notice,
                 Text::tr("The file gives only the number %1. The name is that of "
                          "today's problem, and a few have been replaced.")
                     .arg(namedAfter)
                     .toStdString()});
    }

    Collector &m_collector;
    ResultWriter m_writer;
    Checkout m_checkout;
    std::string m_content; ///< The digest of the file.
    Setup m_setup;
    int m_unconfirmed = 0;
};

} // namespace

bool isSingleEvaluation(JsonValue record)
{
    return record["compiled"].isBool() && record["correctness"].isBool();
}

void readSingleEvaluation(Collector &collector, JsonValue record)
{
    EvaluationReader reader(collector, record);
    readRecord(collector, record, {}, [&] {
        const std::int64_t number = countOf(record["problem_id"], "problem_id").value_or(0);
        if (number > std::numeric_limits<int>::max())
            throw BadRecord{"problem_id", Text::tr("expected the number of a problem")};
        reader.read(static_cast<int>(number), record, {});
    });
    reportUnconfirmed(collector, reader.unconfirmed());
}

bool isEvaluation(JsonValue document)
{
    bool found = false;
    document.forEachMember([&](std::string_view, JsonValue results) {
        found |= isSingleEvaluation(results.isArray() ? results.at(0) : results);
    });
    return found;
}

void readEvaluation(Collector &collector, JsonValue document)
{
    EvaluationReader reader(collector, document);
    document.forEachMember([&](std::string_view key, JsonValue results) {
        const auto read = [&](JsonValue entry, const QString &field) {
            readRecord(collector, entry, field, [&] {
                const int number = toQString(key).toInt();
                if (number <= 0)
                    throw BadRecord{{}, Text::tr("expected the number of a problem")};
                reader.read(number, entry, field);
            });
        };
        int index = 0;
        results.forEachItem(
            [&](JsonValue entry) { read(entry, toQString(key) + QString("[%1]").arg(index++)); });
        if (!results.isArray())
            read(results, toQString(key));
    });
    reportUnconfirmed(collector, reader.unconfirmed());
}

} // namespace ks::kernelbench
