#include "models/manifest/types.h"

#include "models/base/text.h"
#include "models/manifest/manifest.h"
#include "models/manifest/scalars.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

std::optional<double> nanoseconds(JsonValue value)
{
    const std::optional<std::int64_t> ns = durationNs(value);
    return ns ? std::optional(static_cast<double>(*ns)) : std::nullopt;
}

Measurement fromTiming(JsonValue timing)
{
    const JsonValue latency = timing["latencyNs"];
    Measurement result;
    result.metric = {"latency", timing["primaryStatistic"].string(), "ns"};
    result.samples = timing["samples"].integer();
    result.mean = nanoseconds(latency["mean"]);
    result.median = nanoseconds(latency["median"]);
    result.minimum = nanoseconds(latency["minimum"]);
    result.maximum = nanoseconds(latency["maximum"]);
    result.p05 = nanoseconds(latency["p05"]);
    result.p95 = nanoseconds(latency["p95"]);
    const std::optional<double> low = nanoseconds(latency["confidence95"].at(0));
    const std::optional<double> high = nanoseconds(latency["confidence95"].at(1));
    if (low && high)
        result.confidence95 = {*low, *high};
    const bool useMean =
        result.metric.statistic == "mean" ? result.mean.has_value() : !result.median;
    result.value = useMean ? result.mean : result.median;
    return result;
}

Metric metricOf(JsonValue entry)
{
    return {entry["metric"].string(), entry["statistic"].string(), entry["unit"].string()};
}

Measurement primaryMeasurement(JsonValue runSpec)
{
    const JsonValue others = runSpec["measurements"];
    Measurement result;
    if (const JsonValue timing = runSpec["timing"]; timing.exists()) {
        result = fromTiming(timing);
    } else if (const JsonValue first = others.at(0); first.exists()) {
        result.metric = metricOf(first);
        result.value = first["value"].number();
        result.samples = first["sampleCount"].integer();
        if (result.metric.statistic == "mean")
            result.mean = result.value;
    }
    if (!result.value)
        result.metric = {};
    others.forEachItem([&](JsonValue entry) {
        if (entry["metric"].text() != result.metric.name ||
            entry["unit"].text() != result.metric.unit)
            return;
        const std::string_view statistic = entry["statistic"].text();
        if (statistic == "std")
            result.deviation = entry["value"].number();
        else if (statistic == "p20")
            result.p20 = entry["value"].number();
        else if (statistic == "p80")
            result.p80 = entry["value"].number();
        else if (statistic == "min" && !result.minimum)
            result.minimum = entry["value"].number();
        else if (statistic == "max" && !result.maximum)
            result.maximum = entry["value"].number();
    });
    return result;
}

std::vector<Operation::Operand> operandsIn(JsonValue list, QStringList &others)
{
    std::vector<Operation::Operand> operands;
    list.forEachItem([&](JsonValue item) {
        if (!item["tensor"].exists()) {
            others << toQString(item["name"].text());
            return;
        }
        operands.push_back(
            {toQString(item["name"].text()), toQString(item["tensor"]["dtype"].text())});
        operands.back().layout = toQString(item["tensor"]["layout"].text());
        item["tensor"]["shape"].forEachItem([&](JsonValue extent) {
            if (const std::optional<double> size = extent.number())
                operands.back().shape.emplace_back(*size);
            else
                operands.back().shape.emplace_back(extent.string());
        });
    });
    return operands;
}

Digest digestIn(JsonValue value)
{
    return Digest::parse(value.text()).value_or(Digest());
}

Artifact artifactIn(JsonValue value)
{
    return {value["uri"].string(), value["digest"].string()};
}

Texts textsIn(JsonValue object)
{
    Texts texts;
    object.forEachMember(
        [&](std::string_view key, JsonValue value) { texts.emplace(key, value.text()); });
    return texts;
}

Digest correctnessKeyOf(JsonValue rule)
{
    // The workloads of a source mostly have the same rule.
    thread_local std::pair<std::string, Digest> latest;
    if (std::string text = canonicalJson(rule); text != latest.first)
        latest = {text, Digest::of({R"({"correctness":)", text, "}"})};
    return latest.second;
}

Tensor tensorIn(std::string_view name, JsonValue value)
{
    Tensor tensor{std::string(name), value["dtype"].string()};
    tensor.shape.reserve(4);
    value["shape"].forEachItem(
        [&](JsonValue size) { tensor.shape.push_back(size.integer().value_or(0)); });
    const std::string_view generator = value["data"]["generator"].text();
    tensor.isRecorded = generator == "safetensors" || generator.starts_with("recorded_");
    const JsonValue strides = value["strides"];
    double dense = 1;
    for (std::size_t dim = strides.exists() ? tensor.shape.size() : 0; dim-- > 0;) {
        tensor.isDense &=
            tensor.shape[dim] == 1 || strides.at(dim).number().value_or(dense) == dense;
        dense *= static_cast<double>(tensor.shape[dim]);
    }
    return tensor;
}

Case caseIn(JsonValue value)
{
    Case result{value["externalId"].string()};
    result.axes.reserve(8);
    value["axes"].forEachMember([&](std::string_view name, JsonValue size) {
        result.axes.emplace_back(name, size.integer().value_or(0));
    });
    value["tensors"].forEachMember([&](std::string_view name, JsonValue tensor) {
        result.tensors.reserve(6);
        result.tensors.push_back(tensorIn(name, tensor));
    });
    value["scalars"].forEachMember([&](std::string_view name, JsonValue scalar) {
        result.scalars.emplace(name, scalar["value"].number().value_or(NAN));
    });
    // The order of a file's keys is no part of the manifest.
    std::ranges::sort(result.axes);
    std::ranges::sort(result.tensors, {}, &Tensor::name);
    return result;
}

} // namespace

RunSpec RunSpec::of(JsonValue manifest)
{
    const JsonValue spec = manifest["spec"];
    const JsonValue native = spec["sourceNative"];
    return {digestIn(spec["implementationDigest"]),
            digestIn(spec["workloadDigest"]),
            digestIn(spec["protocolDigest"]),
            digestIn(spec["environmentDigest"]),
            primaryMeasurement(spec),
            spec["status"].string(),
            native["source"].string(),
            native["externalId"].string(),
            timestampMs(spec["observedAt"].text()).value_or(0),
            native.exists(),
            native["metrics"][excessiveSpeedupMetric].number() > 0};
}

RunManifest RunManifest::of(JsonValue manifest)
{
    const JsonValue spec = manifest["spec"];
    RunManifest run{RunSpec::of(manifest), textsIn(manifest["metadata"]["labels"]),
                    spec["sourceNative"]["benchmark"].string()};
    for (const JsonValue samples : {spec["evidence"]["rawSamples"], spec["timing"]["rawSamples"]}) {
        if (samples.exists())
            run.rawSamples = artifactIn(samples);
    }
    spec["measurements"].forEachItem([&](JsonValue entry) {
        run.figures[entry["metric"].string()] = entry["value"].number().value_or(0);
    });
    run.largestError = spec["correctness"]["maximumRelativeError"].number();
    run.launchesPerStep = spec["sourceNative"]["metrics"][launchesPerStepMetric].number();
    return run;
}

std::string Tensor::shapeText() const
{
    if (!shapeOnPage.empty())
        return shapeOnPage;
    std::string text = "[";
    for (const std::int64_t size : shape) {
        text += text.size() > 1 ? ", " : "";
        appendCanonicalNumber(text, static_cast<double>(size));
    }
    text += ']';
    return text;
}

Workload Workload::of(JsonValue manifest)
{
    const JsonValue spec = manifest["spec"];
    Workload workload{.operation = digestIn(spec["operationSpecDigest"]),
                      .aggregation = spec["aggregation"]["statistic"].string(),
                      .comparator = spec["correctness"]["comparator"].string(),
                      .correctnessKey = correctnessKeyOf(spec["correctness"]),
                      .labels = textsIn(manifest["metadata"]["labels"])};
    spec["cases"].forEachItem([&](JsonValue each) { workload.cases.push_back(caseIn(each)); });
    workload.isSuite = !workload.cases.empty();
    if (!workload.isSuite)
        workload.cases.push_back(caseIn(spec));
    return workload;
}

OperationSpec OperationSpec::of(JsonValue manifest)
{
    OperationSpec operation{manifest["spec"]["family"].string()};
    manifest["spec"]["axes"].forEachMember([&](std::string_view name, JsonValue axis) {
        if (const std::optional<std::int64_t> value = axis["value"].integer())
            operation.constants.emplace_back(name, *value);
    });
    std::ranges::sort(operation.constants);
    manifest["spec"]["inputs"].forEachItem([&](JsonValue input) {
        if (const JsonValue dtype = input["tensor"]["dtype"]; dtype.isText())
            operation.inputTypes.push_back(dtype.string());
    });
    return operation;
}

Operation Operation::of(JsonValue manifest)
{
    const JsonValue spec = manifest["spec"];
    const JsonValue metadata = manifest["metadata"];
    Operation operation{OperationSpec::of(manifest),
                        toQString(metadata["name"].string() + ' ' + metadata["title"].string()),
                        toQString(metadata["title"].text(metadata["name"].text())),
                        toQString(metadata["sourceRefs"].at(0)["url"].text()),
                        toQString(metadata["description"].text()),
                        toQString(spec["semantics"]["expression"].text()),
                        toQString(spec["semantics"]["mutation"].text())};
    operation.inputs = operandsIn(spec["inputs"], operation.scalars);
    operation.outputs = operandsIn(spec["outputs"], operation.scalars);
    operation.reference = artifactIn(spec["reference"]["artifact"]);
    return operation;
}

Implementation Implementation::of(JsonValue manifest)
{
    const JsonValue spec = manifest["spec"];
    const JsonValue revision = spec["projectRevision"];
    const auto known = [](std::string_view text) {
        return std::string(text == "unknown" || text == "NOASSERTION" ? "" : text);
    };
    const JsonValue architectures = spec["support"]["hardwareArchitectures"];
    return {revision["commit"].string(revision["version"].text()),
            spec["callable"]["symbol"].string(),
            spec["callable"]["interface"].string(),
            spec["source"]["contentDigest"].string(),
            spec["source"]["fileName"].string(),
            known(spec["callable"]["language"].text()),
            manifest["metadata"]["authors"].at(0)["name"].string(),
            known(spec["licensing"]["concluded"].text(spec["licensing"]["declared"].text())),
            known(architectures.at(1).exists() ? "" : architectures.at(0).text()),
            revision["treeDigest"].string()};
}

Protocol Protocol::of(JsonValue manifest)
{
    const JsonValue spec = manifest["spec"];
    return {spec["harness"]["name"].string(), spec["measurement"]["timer"].string(),
            spec["measurement"]["warmupIterations"].integer()};
}

Environment Environment::of(JsonValue manifest)
{
    const JsonValue hardware = manifest["spec"]["hardware"];
    const JsonValue software = manifest["spec"]["software"];
    Environment environment{manifest["metadata"]["name"].string(), hardware["product"].string(),
                            hardware["formFactor"].string(), hardware["architecture"].string(),
                            textsIn(software["libraries"])};
    for (const auto &[name, version] : {std::pair("driver", software["driver"]),
                                        {"cuda", software["cudaToolkit"]},
                                        {"torch", software["framework"]["version"]}}) {
        if (version.isText())
            environment.versions[name] = version.text();
    }
    std::erase_if(environment.versions, [](const auto &entry) { return entry.second.empty(); });
    return environment;
}

bool isPython(std::string_view language, std::string_view fileName)
{
    constexpr std::array<std::string_view, 5> labels = {"python", "pytorch", "triton", "cute_dsl",
                                                        "cutile"};
    return fileName.ends_with(".py") || std::ranges::count(labels, language) > 0;
}

} // namespace ks
