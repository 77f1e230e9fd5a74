#include "models/rerun/local_manifests.h"

#include "models/analysis/statistics.h"
#include "models/import/kernelbench_problems.h"
#include "models/manifest/writing.h"
#include "models/present/quotation.h"
#include "models/text.h"
#include "version.h"

#include <cmath>

namespace ks {
namespace {

using nlohmann::json;

/// Null where its manifest is not loaded. A changed size that it fixes makes it another operation.
json operationOf(const Run &reported, const RerunPlan &plan)
{
    if (const kernelbench::KnownProblem *problem = plan.binding.atTodaysSize)
        return kernelbench::operationManifest(problem->path, problem);
    const Catalog &catalog = reported.catalog();
    const TextRef text = catalog.operations[reported.workload().operation.value_or(0)].manifest;
    if (!text)
        return {};
    json manifest = json::parse(catalog.manifests.read(text));
    const json before = manifest["spec"];
    for (const auto &[name, value] : plan.changedSizes) {
        if (json &axes = manifest["spec"]["axes"];
            axes.contains(name) && axes[name].contains("value"))
            axes[name]["value"] = value;
    }
    if (manifest["spec"] == before)
        return manifest;
    const QString title = reported.operationName() + " · " + plan.describeChangedSizes();
    json changed = makeManifest(Kind::Operation, title, title, manifest["spec"]);
    if (manifest["metadata"].contains("description"))
        changed["metadata"]["description"] = manifest["metadata"]["description"];
    return changed;
}

json workloadOf(const Run &reported, const RerunPlan &plan, const json &operation)
{
    const kernelbench::KnownProblem *problem = plan.binding.atTodaysSize;
    json manifest =
        problem ? kernelbench::workloadManifest(problem->path, problem, problem->operation)
                : json::parse(reported.catalog().manifests.read(reported.workload().manifest));
    if (plan.changedSizes.empty())
        return manifest;
    json spec = manifest["spec"];
    if (!operation.is_null())
        spec["operationSpecDigest"] = digestOf(operation).toString();
    for (const auto &[name, value] : plan.changedSizes) {
        if (spec["axes"].contains(name))
            spec["axes"][name] = value;
        else if (!operation.contains(json::json_pointer("/spec/axes/" + name + "/value")))
            spec["scalars"][name] = {{"dtype", "int32"}, {"value", value}};
    }
    for (const Node &node : plan.graph.nodes) {
        if (node.as<op::Source>() && spec["tensors"].contains(node.label))
            spec["tensors"][node.label]["shape"] = node.shape;
    }
    const QString title = reported.operationName() + " · " + plan.describeChangedSizes();
    return makeManifest(Kind::WorkloadCase, title, title, spec);
}

json implementationOf(const RerunPlan &plan, const json &operationDigest)
{
    const std::string variant = plan.onCpu() ? "reference" : wire::toWord(plan.request.schedule);
    const QString title =
        plan.onCpu() ? "KernelScope CPU reference" : "KernelScope " + toQString(variant);
    return makeManifest(
        Kind::Implementation, title + '-' + toQString(plan.binding.recipe.name), title,
        {{"projectRevision", {{"version", version}}},
         {"operation", {{"specDigest", operationDigest}}},
         {"callable",
          {{"language", plan.onCpu() ? "cpp" : "cuda"},
           {"symbol", plan.binding.recipe.name},
           {"interface", "kernelscope_" + variant}}},
         {"support",
          {{"hardwareArchitectures", json::array()},
           {"dtypes", {nameOf(plan.binding.recipe.type)}}}},
         {"source", {{"contentDigest", Digest::of({plan.binding.recipe.text}).toString()}}},
         {"licensing", {{"declared", plan.binding.isUsers ? "NOASSERTION" : "GPL-3.0-only"}}}});
}

json protocolOf(const RerunPlan &plan)
{
    const wire::Request &request = plan.request;
    const std::string family = plan.onCpu() ? "kernelscope_cpu"
                                            : "kernelscope_" + wire::toWord(request.cache) +
                                                  "_cache_tf32_" + wire::toWord(request.tf32);
    return makeManifest(
        Kind::Protocol, toQString(family), "KernelScope rerun",
        {{"harness", {{"name", "KernelScope"}, {"version", version}}},
         {"measurement",
          {{"timer", plan.onCpu() ? "wall_clock" : "cuda_events"},
           {"primaryStatistic", "mean"},
           {"warmupIterations", request.warmup},
           {"samples", request.trials}}},
         {"correctness",
          {{"reference", "KernelScope CPU reference"}, {"comparator", "relative_error"}}},
         {"comparability", {{"family", family}}}});
}

json environmentOf(const wire::Device &device)
{
    // Tables show the product in their GPU column, where a CPU must not pass for one.
    const QString name = (device.isCpu() ? "CPU: " : "") + toQString(device.name);
    json hardware = hardwareOf(name);
    hardware["architecture"] = device.architecture;
    json software = json::object();
    for (const auto &[part, number] : device.versions) {
        if (part == "driver" || part == "cuda")
            software[part == "cuda" ? "cudaToolkit" : "driver"] = number;
        else
            software["libraries"][part] = number;
    }
    return makeManifest(Kind::Environment, name, name,
                        {{"hardware", hardware}, {"software", software}});
}

void addTiming(json &spec, const RerunOutcome &outcome)
{
    const Measurement summary = summarise(outcome.samplesNs);
    const auto ns = [](std::optional<double> value) { return std::llround(value.value_or(0)); };
    const std::string samples = Digest::of({samplesFileOf(outcome)}).toString();
    spec["timing"] = {{"primaryStatistic", "mean"},
                      {"samples", outcome.samplesNs.size()},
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
    const auto measure = [&](const std::string &metric, const char *statistic, const char *unit,
                             double value) {
        spec["measurements"].push_back(
            {{"metric", metric}, {"statistic", statistic}, {"unit", unit}, {"value", value}});
    };
    if (summary.confidence95 && summary.deviation) {
        spec["timing"]["latencyNs"]["confidence95"] = {ns(summary.confidence95->low),
                                                       ns(summary.confidence95->high)};
        measure("latency", "std", "ns", *summary.deviation);
    }
    for (const auto &[name, value] : outcome.conditions)
        measure(name, "observed",
                name.ends_with("_mhz")     ? "mhz"
                : name.ends_with("_watts") ? "w"
                                           : "count",
                value);
}

} // namespace

std::string samplesFileOf(const RerunOutcome &outcome)
{
    return json(outcome.samplesNs).dump() + '\n';
}

json manifestsOfRerun(const Run &reported, const RerunOutcome &outcome)
{
    if (!outcome.plan || !outcome.device || outcome.status == wire::Status::Unavailable)
        return {};
    const RerunPlan &plan = *outcome.plan;
    const json operation = operationOf(reported, plan);
    json all = {{"workload", workloadOf(reported, plan, operation)},
                {"protocol", protocolOf(plan)},
                {"environment", environmentOf(*outcome.device)}};
    all["implementation"] = implementationOf(plan, all["workload"]["spec"]["operationSpecDigest"]);

    json spec = {
        {"status", wire::toWord(outcome.status)},
        {"observedAt", outcome.startedAt.toUTC().toString(Qt::ISODateWithMs).toStdString()}};
    for (const auto &part : all.items())
        spec[part.key() + "Digest"] = digestOf(part.value()).toString();
    if (outcome.check && outcome.check->maxRelativeError)
        spec["correctness"] = {{"comparator", "relative_error"},
                               {"maximumRelativeError", *outcome.check->maxRelativeError}};
    if (outcome.passed())
        addTiming(spec, outcome);
    const QString title = "Rerun of " + toQString(plan.binding.recipe.name);
    all["run"] = makeManifest(Kind::Run, title, title, spec);
    all["run"]["metadata"]["labels"][checkedRunLabel] = reported.digest().toString();

    if (!operation.is_null())
        all["operation"] = operation;
    return all;
}

} // namespace ks
