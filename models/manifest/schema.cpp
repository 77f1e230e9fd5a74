#include "models/manifest/schema.h"

#include <algorithm>
#include <array>

namespace ks {
namespace {

using enum Schema::Type;

constexpr std::array<std::string_view, 10> kindNames = {
    "BenchmarkRun", "BenchmarkProtocol", "ExecutionEnvironment", "ImplementationRevision",
    "WorkloadCase", "WorkloadSuite",     "OperationSpec",        "SoftwareProject",
    "ServingRun",   "another kind"};

/// A member of an object. A key that ends in `?` is optional.
struct Member {
    Member(std::string_view key, Schema value) : schema(std::move(value))
    {
        schema.required = !key.ends_with('?');
        schema.key = key.substr(0, key.find('?'));
    }
    Member(std::string_view key, Schema::Type type) : Member(key, Schema{type}) {}

    Schema schema;
};

Schema object(std::initializer_list<Member> members)
{
    Schema result{Object};
    for (const Member &member : members)
        result.children.push_back(member.schema);
    return result;
}

Schema of(Schema::Type container, const Schema &element)
{
    return {container, {element}};
}

Schema of(Schema::Type container, Schema::Type element)
{
    return of(container, Schema{element});
}

Schema choice(std::initializer_list<std::string_view> words)
{
    return {Choice, {}, words};
}

Schema artifact()
{
    return object({{"uri", Text}, {"digest", Digest}});
}

// clang-format off
Schema run()
{
    return object({
        {"implementationDigest", Digest}, {"workloadDigest", Digest},
        {"protocolDigest", Digest}, {"environmentDigest", Digest}, {"observedAt", Time},
        {"status", choice({"passed", "incorrect_shape", "incorrect_dtype", "incorrect_numerical",
            "compile_error", "runtime_error", "timeout", "resource_exceeded", "invalid_reference",
            "policy_violation", "suspected_reward_hack", "incomplete_evidence", "revoked"})},
        {"correctness?", object({{"comparator", Token}, {"maximumAbsoluteError?", Number},
            {"maximumRelativeError?", Number}, {"matchedRatio?", Number}})},
        {"timing?", object({{"primaryStatistic", Token}, {"samples?", Count},
            {"rawSamples?", artifact()},
            {"latencyNs", object({{"median?", Duration}, {"mean?", Duration}, {"p05?", Duration},
                {"p95?", Duration}, {"minimum?", Duration}, {"maximum?", Duration},
                {"mad?", Duration}, {"confidence95?", of(Pair, Duration)}})}})},
        {"measurements?", of(List, object({{"metric", Token}, {"unit", Token},
            {"statistic", Token}, {"value", Number}, {"sampleCount?", Count}}))},
        {"sourceNative?", object({{"source", Slug}, {"benchmark?", Text}, {"externalId?", Text},
            {"metrics?", of(Map, Number)}})},
        {"evidence?", object({{"logs?", artifact()}, {"rawSamples?", artifact()},
            {"harness?", object({{"repository", Text}, {"commit", Commit}})}})}});
}

Schema protocol()
{
    return object({
        {"harness", object({{"name", Text}, {"version?", Text}, {"repository?", Text},
            {"commit?", Commit}})},
        {"measurement", object({{"timer", Token}, {"primaryStatistic", Token},
            {"synchronization?", Token}, {"compileIncluded?", Bool}, {"setupIncluded?", Bool},
            {"warmupIterations?", Count}, {"warmupDuration?", Duration},
            {"measuredIterations?", Count}, {"samples?", Count}, {"inputRegeneration?", Token},
            {"outlierPolicy?", Text}})},
        {"correctness?", object({{"reference", Text}, {"comparator", Token}})},
        {"devicePolicy?", object({{"clocksLocked?", Bool}, {"powerLimitWatts?", Number},
            {"persistenceMode?", Bool}})},
        {"comparability?", object({{"family", Token}, {"notes?", Text}})}});
}

Schema environment()
{
    return object({
        {"hardware", object({{"vendor", Token}, {"product", Text}, {"architecture", Token},
            {"formFactor?", Text}, {"memoryBytes?", Count}, {"count?", Count},
            {"interconnect?", Text}})},
        {"software", object({{"operatingSystem?", Text}, {"kernel?", Text}, {"driver?", Text},
            {"cudaToolkit?", Text}, {"compiler?", Text}, {"libraries?", of(Map, Text)},
            {"framework?", object({{"name", Token}, {"version", Text}})}})},
        {"settings?", object({{"clocksLocked?", Bool}, {"powerLimitWatts?", Number},
            {"persistenceMode?", Bool}, {"eccEnabled?", Bool},
            {"environmentVariables?", of(Map, Text)}})},
        {"imageDigest?", Digest}});
}

Schema implementation()
{
    return object({
        {"projectRevision", object({{"repository?", Text}, {"commit?", Commit},
            {"version?", Text}, {"treeDigest?", Digest}})},
        {"operation", object({{"specDigest", Digest}})},
        {"callable", object({{"language", Token}, {"path?", Text}, {"symbol?", Text},
            {"interface?", Token}})},
        {"support", object({{"hardwareArchitectures", of(SortedSet, Token)},
            {"productsTested?", of(SortedSet, Text)}, {"axes?", of(SortedSet, Text)},
            {"dtypes", of(SortedSet, Token)}, {"layouts?", of(SortedSet, Text)}})},
        {"source?", object({{"contentDigest", Digest}, {"fileName?", Text},
            {"sizeBytes?", Count}})},
        {"buildVariants?", of(List, object({{"name", Slug}, {"requirements?", of(Map, Text)},
            {"install", object({
                {"kind", choice({"git", "pip", "package", "container", "source"})},
                {"repository?", Text}, {"commit?", Commit}, {"package?", Text},
                {"version?", Text}, {"command?", Text}})}}))},
        {"licensing", object({{"declared?", Text}, {"concluded?", Text},
            {"evidence?", object({{"path", Text}, {"digest?", Digest}})}})}});
}

Schema workloadCase()
{
    const Schema policy = choice({"reject", "exact_match", "ignore"});
    return object({
        {"operationSpecDigest", Digest}, {"axes", of(Map, Integer)},
        {"tensors", of(Map, object({{"shape", of(List, Count)}, {"dtype", Token},
            {"strides?", of(List, Integer)}, {"alignmentBytes?", Count},
            {"data?", object({{"generator", Token}, {"seed?", Count},
                {"parameters?", of(Map, Number)}, {"artifact?", artifact()}})}}))},
        {"scalars?", of(Map, object({{"dtype", Token}, {"value", Number}}))},
        {"correctness", object({{"comparator", Token}, {"maxAbsoluteError?", Number},
            {"maxRelativeError?", Number}, {"requiredMatchedRatio?", Number},
            {"nanPolicy?", policy}, {"infinityPolicy?", policy}})}});
}

Schema workloadSuite()
{
    return object({
        {"operationSpecDigest", Digest},
        {"cases", of(List, object({{"externalId", Text}, {"axes", of(Map, Integer)}}))},
        {"correctness", object({{"comparator", Token}, {"description?", Text}})},
        {"aggregation", object({{"metric", Token}, {"statistic", Token}})}});
}

Schema operation()
{
    const Schema arguments = of(List, object({
        {"name", Token}, {"scalar?", object({{"dtype", Token}})},
        {"tensor?", object({{"shape", of(List, Dimension)}, {"dtype", Token},
            {"layout?", choice({"row_major", "col_major", "contiguous", "strided"})}})}}));
    return object({
        {"family", Slug}, {"inputs", arguments}, {"outputs", arguments},
        {"axes", of(Map, object({{"role", choice({"variable", "constant", "derived"})},
            {"type", choice({"integer"})}, {"value?", Integer}, {"minimum?", Integer},
            {"maximum?", Integer}, {"expression?", Text}}))},
        {"semantics", object({{"expression?", Text},
            {"mutation", choice({"none", "in_place", "destination"})},
            {"determinism", choice({"deterministic", "nondeterministic", "unspecified"})}})},
        {"reference?", object({{"language", Token}, {"artifact?", artifact()}})}});
}

Schema project()
{
    return object({
        {"name", Text}, {"kind?", choice({"library", "individual", "vendor"})},
        {"repository?", Text}, {"homepage?", Text},
        {"host?", object({{"kind", choice({"github", "huggingface", "gitlab", "other"})},
            {"id", Text}})},
        {"packages?", of(List, object({{"ecosystem", Token}, {"name", Text}}))}});
}

Schema manifest(Schema spec)
{
    return object({
        {"apiVersion", choice({apiVersion})}, {"kind", Text}, {"spec", std::move(spec)},
        {"metadata", object({{"name", Slug}, {"title?", Text}, {"description?", Text},
            {"labels?", of(Map, Text)},
            {"authors?", of(List, object({{"name?", Text}, {"github?", Text}}))},
            {"sourceRefs?", of(List, object({{"url", Text}}))}})}});
}
// clang-format on

} // namespace

Kind kindNamed(std::string_view name)
{
    return static_cast<Kind>(std::find(kindNames.begin(), kindNames.end() - 1, name) -
                             kindNames.begin());
}

std::string_view nameOf(Kind kind)
{
    return kindNames[static_cast<std::size_t>(kind)];
}

const Schema &schemaOf(Kind kind)
{
    // The schemas are in the order of Kind.
    static const std::array<Schema, kindNames.size()> schemas = {manifest(run()),
                                                                 manifest(protocol()),
                                                                 manifest(environment()),
                                                                 manifest(implementation()),
                                                                 manifest(workloadCase()),
                                                                 manifest(workloadSuite()),
                                                                 manifest(operation()),
                                                                 manifest(project()),
                                                                 manifest({}),
                                                                 manifest({})};
    return schemas[static_cast<std::size_t>(kind)];
}

} // namespace ks
