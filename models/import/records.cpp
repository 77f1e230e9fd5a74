#include "models/import/records.h"

#include "models/manifest/manifest.h"
#include "models/manifest/scalars.h"

#include <algorithm>

namespace ks {
namespace {

Digest digestIn(JsonValue value)
{
    return Digest::parse(value.text()).value_or(Digest());
}

/// The workloads of a source mostly have the same rule.
Digest correctnessKeyOf(JsonValue rule)
{
    thread_local std::pair<std::string, Digest> latest;
    if (std::string text = canonicalJson(rule); text != latest.first)
        latest = {text, Digest::of({R"({"correctness":)", text, "}"})};
    return latest.second;
}

/// Such as `[8, 4096]`.
std::string shapeIn(JsonValue extents)
{
    std::string text = "[";
    extents.forEachItem([&](JsonValue size) {
        if (text.size() > 1)
            text += ", ";
        appendCanonicalNumber(text, static_cast<double>(size.integer().value_or(0)));
    });
    text += ']';
    return text;
}

} // namespace

RunRecord runRecord(JsonValue spec)
{
    RunRecord record;
    record.implementation = digestIn(spec["implementationDigest"]);
    record.workload = digestIn(spec["workloadDigest"]);
    record.protocol = digestIn(spec["protocolDigest"]);
    record.environment = digestIn(spec["environmentDigest"]);
    record.measurement = primaryMeasurement(spec);
    record.status = spec["status"].text();
    record.observedMs = timestampMs(spec["observedAt"].text()).value_or(0);
    const JsonValue native = spec["sourceNative"];
    record.sourceNative = native.exists();
    record.source = native["source"].text();
    record.externalId = native["externalId"].text();
    record.flags.setFlag(Flag::ExcessiveSpeedup,
                         native["metrics"][excessiveSpeedupMetric].number() > 0);
    return record;
}

EnvironmentRecord environmentRecord(JsonValue spec)
{
    EnvironmentRecord record;
    record.product = spec["hardware"]["product"].text();
    record.formFactor = spec["hardware"]["formFactor"].text();
    record.architecture = spec["hardware"]["architecture"].text();
    return record;
}

ImplementationRecord implementationRecord(JsonValue spec)
{
    const JsonValue revision = spec["projectRevision"];
    ImplementationRecord record;
    record.revision = revision["commit"].text(revision["version"].text());
    record.isPyTorchModel = spec["callable"]["symbol"].text() == "Model.forward";
    return record;
}

WorkloadRecord workloadRecord(JsonValue spec)
{
    WorkloadRecord record;
    record.operation = digestIn(spec["operationSpecDigest"]);
    record.correctnessKey = correctnessKeyOf(spec["correctness"]);
    record.axes.reserve(8);
    record.tensors.reserve(6);
    spec["cases"].forEachItem([&](JsonValue) { ++record.suiteCases; });
    spec["axes"].forEachMember([&](std::string_view name, JsonValue value) {
        record.axes.emplace_back(name, value.integer().value_or(0));
    });
    spec["tensors"].forEachMember([&](std::string_view name, JsonValue tensor) {
        record.tensors.push_back(
            {std::string(name), tensor["dtype"].string(), shapeIn(tensor["shape"])});
    });
    // The order of a file's keys is no part of the manifest.
    std::ranges::sort(record.axes);
    std::ranges::sort(record.tensors, {}, &WorkloadRecord::Tensor::name);
    return record;
}

OperationRecord operationRecord(JsonValue spec)
{
    OperationRecord record;
    record.family = spec["family"].text();
    spec["axes"].forEachMember([&](std::string_view name, JsonValue axis) {
        if (const std::optional<std::int64_t> value = axis["value"].integer())
            record.constants.emplace_back(name, *value);
    });
    std::ranges::sort(record.constants);
    return record;
}

} // namespace ks
