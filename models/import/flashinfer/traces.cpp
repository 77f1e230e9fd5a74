#include "models/import/flashinfer/definitions.h"

#include "models/base/text.h"
#include "models/import/collect/figures.h"

#include <algorithm>

namespace ks::flashinfer {
namespace {

// The slug differs from the catalog's, whose licence and credit do not apply to a user's traces.
constexpr Tool tool = {"flashinfer-bench-trace", "FlashInfer-Bench",
                       "https://github.com/flashinfer-ai/flashinfer-bench"};
constexpr Tool solTool = {"sol-execbench-trace", "SOL-ExecBench",
                          "https://github.com/NVIDIA/SOL-ExecBench"};

/// SOL-ExecBench writes the same form of trace, with keys that FlashInfer-Bench never has.
bool isOfSol(JsonValue trace)
{
    return trace["workload"]["tolerance"].isObject() ||
           trace["evaluation"]["correctness"]["has_nan"].exists();
}

/// SOL-ExecBench gave means in its first four weeks, and has given medians since.
bool solGaveMeans(const QDateTime &time)
{
    const QDate day = time.toUTC().date();
    return day >= QDate(2026, 3, 18) && day < QDate(2026, 4, 15);
}

std::string statusOf(Collector &collector, JsonValue evaluation)
{
    static const QStringList alike = {"passed",          "incorrect_shape",  "incorrect_numerical",
                                      "incorrect_dtype", "runtime_error",    "compile_error",
                                      "timeout",         "invalid_reference"};
    const QString status = requiredText(evaluation["status"], "evaluation.status");
    if (alike.contains(status.toLower()))
        return status.toLower().toStdString();
    if (status == "REWARD_HACK")
        return "suspected_reward_hack";
    if (status == "INCORRECT")
        return "incorrect_numerical";
    collector.report(
        Severity::Warning, "evaluation.status",
        Text::tr("the status %1 is unknown, so the run is not ranked").arg(status.left(80)));
    return "incomplete_evidence";
}

Machine machineOf(JsonValue evaluation)
{
    const JsonValue environment = evaluation["environment"];
    const JsonValue libraries = environment["libs"];
    Machine machine;
    for (const JsonValue name :
         {environment["device"], libraries["device_name"], environment["hardware"]}) {
        // Some traces have a name such as "cuda:0" in `device`.
        if (const QString text = toQString(name.text());
            !text.isEmpty() && !text.startsWith("cuda"))
            machine.gpu = text;
    }
    if (machine.gpu.isEmpty())
        machine.origin = canonicalJson(evaluation);
    libraries.forEachMember([&](std::string_view name, JsonValue version) {
        if (name != "device_name")
            machine.libraries[std::string(name)] = spelled(version).toStdString();
    });
    return machine;
}

std::vector<Parameter> axesOf(JsonValue workload)
{
    std::vector<Parameter> axes;
    workload["axes"].forEachMember([&](std::string_view name, JsonValue size) {
        axes.push_back({toQString(name), spelled(size)});
    });
    std::ranges::stable_sort(axes, {}, &Parameter::name);
    return axes;
}

/// Returns, for a trace with no definition, the inputs that can change the work at equal sizes.
nlohmann::json statedInputsOf(JsonValue workload)
{
    nlohmann::json inputs = nlohmann::json::object();
    workload["inputs"].forEachMember([&](std::string_view name, JsonValue input) {
        const std::string token = tokenFor(toQString(name));
        if (input["path"].isText()) {
            inputs["tensors"][token] = {{"shape", nlohmann::json::array()},
                                        {"dtype", "unknown"},
                                        {"data", {{"generator", generatorOfRecorded(input)}}}};
        } else if (const JsonValue value = input["value"]; value.number() || value.isBool()) {
            inputs["scalars"][token] = {{"dtype", "unknown"},
                                        {"value", value.number().value_or(value.isTrue() ? 1 : 0)}};
        }
    });
    return inputs;
}

bool isEmptyObject(JsonValue value)
{
    bool isEmpty = value.isObject();
    value.forEachMember([&](std::string_view, JsonValue) { isEmpty = false; });
    return isEmpty;
}

void addEvaluation(Result &result, JsonValue evaluation, bool isMedian, const char *comparator)
{
    const QString place = "evaluation.performance.";
    const JsonValue performance = evaluation["performance"];
    if (result.status == "passed") {
        (isMedian ? result.timing.median : result.timing.mean) =
            timeOf(performance["latency_ms"], 1e6, place + "latency_ms");
        for (const char *key : {"reference_latency_ms", "speedup_factor"})
            result.metrics[key] = figureOf(performance[key], place + key);
    } else {
        // The cause of the failure is at the end of the log.
        result.failure = toQString(evaluation["log"].text()).trimmed().right(1000);
    }
    for (const auto &[key, name] : {std::pair("max_absolute_error", "maximumAbsoluteError"),
                                    {"max_relative_error", "maximumRelativeError"}}) {
        if (const std::optional<double> error = evaluation["correctness"][key].number(); error >= 0)
            result.correctness.update({{"comparator", comparator}, {name, error.value_or(0)}});
    }
}

} // namespace

bool isTrace(JsonValue value)
{
    return value["definition"].isText() && value["workload"]["axes"].isObject();
}

void readTrace(Collector &collector, JsonValue trace, Definitions &definitions)
{
    const JsonValue workload = trace["workload"];
    const JsonValue evaluation = trace["evaluation"];
    if (!collector.hasDistinctKeys(workload["axes"], "workload.axes") ||
        !collector.hasDistinctKeys(evaluation, "evaluation") ||
        !collector.hasDistinctKeys(evaluation["performance"], "evaluation.performance"))
        return;
    readRecord(collector, trace, {}, [&] {
        const bool isSol = isOfSol(trace);
        ResultWriter writer(collector, isSol ? solTool : tool);
        const QString name = requiredText(trace["definition"], "definition");
        const std::optional<Subject> defined = definitions.subject(name, workload);
        Result result{
            .subject = defined ? *defined
                               : writer.subject(name, axesOf(workload), statedInputsOf(workload))};
        if (!evaluation.exists() || evaluation.isNull() || isEmptyObject(evaluation))
            return;
        const QString solution = requiredText(trace["solution"], "solution");
        result.implementation = writer.implementation(result.subject, solution, solution);
        result.observedAt = dateOf(collector, evaluation["timestamp"], "evaluation.timestamp");
        const bool isMedian = isSol && !solGaveMeans(result.observedAt);
        result.protocol =
            isSol ? writer.protocol("harness_reported", isMedian ? "median" : "mean",
                                    "sol_execbench_own_trace",
                                    "A trace does not name its statistic. It is the one that "
                                    "SOL-ExecBench gave on that date.")
                  : writer.protocol("harness_reported", "mean", "flashinfer_bench_own_trace",
                                    "The mean of the trials' medians. A trace does not say whether "
                                    "CUPTI or CUDA events "
                                    "timed it, or what was in the cache.");
        result.environment = writer.environment(machineOf(evaluation));
        const QString id = toQString(workload["uuid"].text());
        result.externalId = name + '/' + solution + '/' +
                            (id.isEmpty() ? shortHash(result.subject.workload.toString()) : id);
        result.variant = id;
        result.status = statusOf(collector, evaluation);
        addEvaluation(result, evaluation, isMedian,
                      isSol ? "sol_execbench_eval" : "flashinfer_bench_eval");
        writer.add(result, {});
    });
}

} // namespace ks::flashinfer
