#include "models/rerun/result/local_manifests.h"

#include "models/base/anonymous.h"
#include "models/manifest/writing.h"
#include "models/rerun/engines/engine.h"
#include "models/rerun/result/summary.h"
#include "version.h"

#include <cmath>

namespace ks {
namespace {

using nlohmann::json;

/// Returns null where its manifest is not loaded. A changed size that the operation fixes makes it
/// another one.
json operationFor(const RerunTask &task, const RerunPlan &plan)
{
    if (const Problem *problem = plan.atTodaysSize)
        return problem->set->operationOf(*problem);
    const Catalog &catalog = task.catalog();
    const TextRef text = catalog.operations[task.workload().operation.value_or(0)].manifest;
    if (!text)
        return {};
    json manifest = json::parse(catalog.manifests.read(text));
    const json before = manifest["spec"];
    for (const auto &[name, value] : plan.changedSizes()) {
        if (json &axes = manifest["spec"]["axes"];
            axes.contains(name) && axes[name].contains("value"))
            axes[name]["value"] = value;
    }
    if (manifest["spec"] == before)
        return manifest;
    const QString title = task.name() + " · " + plan.changedSizesLabel();
    json changed = makeManifest(Kind::Operation, title, title, manifest["spec"]);
    if (manifest["metadata"].contains("description"))
        changed["metadata"]["description"] = manifest["metadata"]["description"];
    return changed;
}

/// A suite at other sizes, or with only some of the cases that count, is another workload.
json suiteOf(const RerunTask &task, const RerunPlan &plan, const json &manifest,
             const json &operation, bool isWhole)
{
    json spec = manifest["spec"];
    if (!operation.is_null() && plan.isAtAnotherSize())
        spec["operationSpecDigest"] = digestOf(operation).toString();
    json chosen = json::array();
    QStringList numbers;
    for (const CasePlan &each : plan.cases) {
        json &own = spec["cases"][each.number];
        for (const auto &[name, value] : each.changedSizes)
            own["axes"][name] = value;
        chosen.push_back(own);
        numbers << QString::number(each.number);
    }
    if (!isWhole)
        spec["cases"] = chosen;
    if (spec == manifest["spec"])
        return manifest;
    const QString title = task.name() + " · cases " + numbers.join(',') +
                          (plan.isAtAnotherSize() ? " at other sizes" : "");
    return makeManifest(Kind::WorkloadSuite, title, title, spec);
}

json workloadOf(const RerunTask &task, const RerunPlan &plan, const json &operation)
{
    const Problem *problem = plan.atTodaysSize;
    json manifest = problem ? problem->set->workloadOf(*problem)
                            : json::parse(task.catalog().manifests.read(task.workload().manifest));
    if (plan.suite)
        return suiteOf(task, plan, manifest, operation, plan.suite->isWhole);
    const CasePlan &only = plan.cases.front();
    if (only.changedSizes.empty())
        return manifest;
    json spec = manifest["spec"];
    if (!operation.is_null())
        spec["operationSpecDigest"] = digestOf(operation).toString();
    for (const auto &[name, value] : only.changedSizes) {
        if (spec["axes"].contains(name))
            spec["axes"][name] = value;
        else if (!operation.contains(json::json_pointer("/spec/axes/" + name + "/value")))
            spec["scalars"][name] = {{"dtype", "int32"}, {"value", value}};
    }
    for (const auto &[name, shape] : only.shapes) {
        if (spec["tensors"].contains(name))
            spec["tensors"][name]["shape"] = shape;
    }
    const json inputs = operation.is_null() ? json::array() : operation["spec"]["inputs"];
    // An axis that follows from others, such as the length of an index, shows in the new shapes.
    for (const json &input : inputs) {
        const auto shape = only.shapes.find(input.value("name", ""));
        const json symbols = input.value(json::json_pointer("/tensor/shape"), json::array());
        for (std::size_t dim = 0;
             shape != only.shapes.end() && dim < std::min(symbols.size(), shape->second.size());
             ++dim) {
            if (symbols[dim].is_string() && spec["axes"].contains(symbols[dim].get<std::string>()))
                spec["axes"][symbols[dim].get<std::string>()] = shape->second[dim];
        }
    }
    for (std::size_t i = 0; i < inputs.size() && only.shapes.empty(); ++i) {
        const std::string name = inputs[i].value("name", "");
        if (!spec["tensors"].contains(name))
            continue;
        json &shape = spec["tensors"][name]["shape"];
        // A problem may have failed before it told the shapes of its inputs.
        const json symbols = inputs[i].value(json::json_pointer("/tensor/shape"), json::array());
        for (std::size_t dim = 0; dim < std::min(shape.size(), symbols.size()); ++dim) {
            if (symbols[dim].is_string())
                shape[dim] = spec["axes"].value(symbols[dim].get<std::string>(), shape[dim]);
        }
        if (i < only.toldShapes.size())
            shape = only.toldShapes[i];
    }
    const QString title = task.name() + " · " + plan.changedSizesLabel();
    return makeManifest(Kind::WorkloadCase, title, title, spec);
}

json protocolOf(const RerunPlan &plan)
{
    const wire::Request &request = plan.request;
    // A baseline's half keeps the candidate's source, and so the protocol of the pair.
    const bool alternates = plan.candidate.has_value();
    const std::string family =
        plan.engine->protocolPrefix() +
        (plan.onCpu() ? "cpu"
                      : wire::toWord(request.cache) + "_cache_tf32_" + wire::toWord(request.tf32)) +
        (plan.flushBytes > 0 && request.flushBytes > 0
             ? "_flush_" + std::to_string(request.flushBytes >> 20U) + "_mib"
             : "") +
        (plan.onCpu() || request.timer == wire::Timer::Events ? ""
                                                              : '_' + wire::toWord(request.timer)) +
        (request.callsPerSample > 1 ? '_' + std::to_string(request.callsPerSample) + "_calls"
                                    : "") +
        (request.queuedBytes > 0 ? "_queued" : "") + (alternates ? "_alternating" : "") +
        (request.isTimed() ? (request.budget > 0 ? "_until_decided" : "") : "_interpreted");
    json spec = {
        {"harness", {{"name", "KernelScope"}, {"version", version}}},
        {"measurement",
         {{"timer", protocolNameOf(plan.onCpu() ? wire::Timer::Wall : request.timer)},
          {"primaryStatistic",
           plan.cases.size() > 1 && plan.rule() == ScoreRule::Geomean ? "geomean" : "mean"},
          {"compileIncluded", false},
          {"warmupIterations", request.warmup},
          {"samples", request.trials}}},
        {"comparability", {{"family", family}}}};
    if (request.budget > 0 || !request.isTimed())
        spec["measurement"].erase("samples");
    if (plan.check)
        spec["correctness"] = {{"reference", plan.check->reference},
                               {"comparator", plan.check->comparator}};
    return makeManifest(Kind::Protocol, toQString(family), "KernelScope rerun", spec);
}

json environmentOf(const wire::Device &device)
{
    // Tables show the product in their GPU column, where a CPU must not pass for one.
    const QString name = (device.isCpu() ? "CPU: " : "") + toQString(device.name);
    json hardware = hardwareOf(name);
    hardware["architecture"] = device.architecture;
    if (!device.isCpu() && device.totalBytes > 0)
        hardware["memoryBytes"] = device.totalBytes;
    json software = json::object();
    for (const auto &[part, number] : device.versions) {
        if (part == "driver" || part == "cuda")
            software[part == "cuda" ? "cudaToolkit" : "driver"] = number;
        else if (part == "torch")
            software["framework"] = {{"name", "pytorch"}, {"version", number}};
        else
            software["libraries"][part] = number;
    }
    return makeManifest(Kind::Environment, name, name,
                        {{"hardware", hardware}, {"software", software}});
}

const char *unitOf(std::string_view condition)
{
    for (const auto &[ending, unit] : {std::pair("_mhz", "mhz"),
                                       {"_watts", "w"},
                                       {"_bytes", "bytes"},
                                       {"_bytes_per_second", "bytes_per_second"},
                                       {"_flops_per_second", "flops_per_second"}}) {
        if (condition.ends_with(ending))
            return unit;
    }
    return "count";
}

void addFigure(json &spec, const std::string &metric, const std::string &statistic,
               const char *unit, double value)
{
    spec["measurements"].push_back(
        {{"metric", metric}, {"statistic", statistic}, {"unit", unit}, {"value", value}});
}

void addTiming(json &spec, const RerunOutcome &outcome)
{
    const Measurement summary = outcome.measurement();
    const auto ns = [](std::optional<double> value) { return std::llround(value.value_or(0)); };
    const std::string samples = Digest::of({samplesFileOf(outcome)}).toString();
    spec["timing"] = {{"primaryStatistic", "mean"},
                      {"samples", outcome.cases.front().samplesNs.size()},
                      {"rawSamples",
                       {{"uri", "samples/" + samples.substr(digestPrefix.size()) + ".json"},
                        {"digest", samples}}},
                      {"latencyNs",
                       {{"mean", ns(summary.mean)},
                        {"median", ns(summary.median)},
                        {"minimum", ns(summary.minimum)},
                        {"maximum", ns(summary.maximum)},
                        {"p05", ns(summary.p05)},
                        {"p95", ns(summary.p95)}}}};
    if (summary.confidence95 && summary.deviation) {
        spec["timing"]["latencyNs"]["confidence95"] = {ns(summary.confidence95->low),
                                                       ns(summary.confidence95->high)};
        addFigure(spec, "latency", "std", "ns", *summary.deviation);
    }
}

/// As the sources of suites do, it states the score as its first measurement.
void addScore(json &spec, const RerunOutcome &outcome)
{
    const RerunSummary summary = RerunSummary::of(outcome);
    const Measurement &score = summary.measurement;
    addFigure(spec, score.metric.name, score.metric.statistic, "ns", summary.meanNs());
    spec["measurements"][0]["sampleCount"] = score.samples.value_or(0);
    if (score.deviation)
        addFigure(spec, score.metric.name, "std", "ns", *score.deviation);
    for (const CaseSummary &each : summary.cases) {
        for (const auto &[statistic, ns] :
             {std::pair("mean", each.meanNs), {"min", each.minimumNs}, {"max", each.maximumNs}})
            addFigure(spec, metricOfCase(each.number, statistic), statistic, "ns", ns);
    }
}

} // namespace

std::string samplesFileOf(const RerunOutcome &outcome)
{
    json cases = json::array();
    for (std::size_t i = 0; outcome.plan && i < outcome.cases.size(); ++i) {
        const CasePlan &own = outcome.plan->cases[i];
        cases.push_back(
            {{"case", own.number}, {"axes", own.sizes}, {"samplesNs", outcome.cases[i].samplesNs}});
    }
    return (cases.size() == 1 ? cases[0]["samplesNs"] : cases).dump() + '\n';
}

json manifestsOfRerun(const RerunTask &task, const RerunOutcome &outcome)
{
    if (!outcome.plan || !outcome.device || !outcome.isEvidence())
        return {};
    const RerunPlan &plan = *outcome.plan;
    const json own =
        task.ownProblem() ? manifestsOfOwnProblem(*task.ownProblem(), plan.cases.front()) : json();
    const json operation = own.is_null() ? operationFor(task, plan) : own["operation"];
    json all = {{"workload", own.is_null() ? workloadOf(task, plan, operation) : own["workload"]},
                {"protocol", protocolOf(plan)},
                {"environment", environmentOf(*outcome.device)}};
    all["implementation"] = plan.timed.manifest;
    all["implementation"]["spec"]["operation"]["specDigest"] =
        all["workload"]["spec"]["operationSpecDigest"];

    json spec = {
        {"status", wire::toWord(outcome.status)},
        {"observedAt", outcome.startedAt.toUTC().toString(Qt::ISODateWithMs).toStdString()}};
    for (const auto &part : all.items())
        spec[part.key() + "Digest"] = digestOf(part.value()).toString();
    if (const std::optional<wire::Check> check = outcome.check();
        plan.check && check && check->maxRelativeError)
        spec["correctness"] = {{"comparator", plan.check->comparator},
                               {"maximumRelativeError", *check->maxRelativeError}};
    if (outcome.hasTime()) {
        (outcome.cases.size() > 1 ? addScore : addTiming)(spec, outcome);
        for (const auto &[name, value] : outcome.conditions)
            addFigure(spec, name, "observed", unitOf(name), value);
    }
    const QString title = "Rerun of " + withoutIdentity(plan.subject);
    all["run"] = makeManifest(Kind::Run, title, title, spec);
    json &labels = all["run"]["metadata"]["labels"];
    labels = plan.method().labels();
    labels[task.report() ? checkedRunLabel : taskLabel] = task.digest().toString();
    if (const std::optional<RerunOutcome> baseline = outcome.baselineHalf())
        labels[baselineRunLabel] = digestOf(manifestsOfRerun(task, *baseline)["run"]).toString();

    if (!operation.is_null())
        all["operation"] = operation;
    return all;
}

} // namespace ks
