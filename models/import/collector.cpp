#include "models/import/collector.h"

#include "models/import/records.h"
#include "models/text.h"

#include <algorithm>

namespace ks {
namespace {

QString joined(const QString &outer, const QString &inner)
{
    return outer.isEmpty() || inner.isEmpty() ? outer + inner : outer + '.' + inner;
}

} // namespace

void Collector::report(Severity severity, const QString &field, const QString &cause)
{
    m_findings.problems.push_back({severity, m_context.path, m_line, field, cause});
}

bool Collector::hasDistinctKeys(JsonValue object, const QString &field)
{
    std::vector<std::string_view> keys;
    object.forEachMember([&](std::string_view key, JsonValue) { keys.push_back(key); });
    std::ranges::sort(keys);
    const auto repeated = std::ranges::adjacent_find(keys);
    if (repeated != keys.end())
        report(Severity::Error, joined(field, toQString(*repeated)),
               Text::tr("the key appears twice"));
    return repeated == keys.end();
}

JsonValue Collector::tryParse(TextPiece piece)
{
    m_line = piece.line;
    return m_parser.parse(piece.text);
}

JsonValue Collector::parse(TextPiece piece)
{
    if (const JsonValue value = tryParse(piece); value.exists())
        return value;
    const std::optional<std::string> repaired = mended(piece.text);
    if (repaired) {
        piece.text = *repaired;
        if (const JsonValue value = m_parser.parse(piece.text); value.exists())
            return value;
    }
    const SyntaxError error = findSyntaxError(piece).value_or(
        SyntaxError{piece.line, Text::tr("the JSON cannot be read: %1").arg(m_parser.whyNot())});
    m_line = error.line;
    report(Severity::Error, {}, error.cause);
    return {};
}

Record *Collector::add(JsonValue json, const QString &field, JsonValue stated)
{
    const Manifest manifest = readManifest(json);
    ++batch().manifestsChecked;
    for (const Problem &problem : manifest.problems)
        report(problem.severity, joined(field, problem.field), problem.cause);
    if (!manifest.isUsable())
        return nullptr;

    Record *record = addRecord(manifest);
    if (!record)
        return nullptr;
    record->digest = manifest.digest;
    record->title = json["metadata"]["title"].string(json["metadata"]["name"].text());
    // Each run of a file repeats its protocol and environment.
    TextRef &stored = m_stored[{manifest.digest, manifest.metadataHash}];
    record->text = stored = stored ? stored : batch().texts.add(manifest.text);
    if (stated.exists() && !stated.isNull() && Digest::parse(stated.text()) != manifest.digest) {
        record->wrongDigest = Digest::parse(stated.text()).value_or(Digest());
        report(Severity::Error, field,
               Text::tr("the file states the digest %1, but the content has %2")
                   .arg(toQString(stated.string(canonicalJson(stated))).left(80),
                        toQString(manifest.digest.toString())));
    }
    return record;
}

Record *Collector::addRecord(const Manifest &manifest)
{
    const JsonValue spec = manifest.json["spec"];
    switch (manifest.kind) {
    case Kind::Run: {
        RunRecord &run = batch().runs.emplace_back(runRecord(spec));
        run.metadataHash = manifest.metadataHash;
        run.line = m_line;
        if (const JsonValue label = manifest.json["metadata"]["labels"][checkedRunLabel];
            !run.sourceNative && label.exists()) {
            run.evidence = Evidence::Local;
            run.checked = Digest::parse(label.text());
        }
        return &run;
    }
    case Kind::Protocol: return &batch().protocols.emplace_back();
    case Kind::Environment: return &batch().environments.emplace_back(environmentRecord(spec));
    case Kind::Implementation:
        return &batch().implementations.emplace_back(implementationRecord(spec));
    case Kind::WorkloadCase:
    case Kind::WorkloadSuite: return &batch().workloads.emplace_back(workloadRecord(spec));
    case Kind::Operation: return &batch().operations.emplace_back(operationRecord(spec));
    case Kind::ServingRun: ++batch().servingRuns; return nullptr;
    case Kind::Project:
    case Kind::Other: return nullptr;
    }
    return nullptr;
}

Record *Collector::addOfKind(Kind kind, JsonValue json, const QString &field, JsonValue stated)
{
    if (kindNamed(json["kind"].text()) == kind)
        return add(json, field, stated);
    report(Severity::Error, field,
           Text::tr("expected a manifest of the kind %1").arg(toQString(nameOf(kind))));
    return nullptr;
}

bool Collector::addPart(Kind kind, JsonValue json, const QString &field, const Digest &wanted)
{
    const Record *part = addOfKind(kind, json, field);
    if (part && part->digest != wanted) {
        report(Severity::Error, field,
               Text::tr("it is named by the digest %1, but the content has %2")
                   .arg(toQString(wanted.toString()), toQString(part->digest.toString())));
    }
    return part && part->digest == wanted;
}

RunRecord *Collector::addBundle(JsonValue bundle, const QString &field, JsonValue statedDigest)
{
    if (!addOfKind(Kind::Run, bundle["run"], joined(field, "run"), statedDigest))
        return nullptr;
    RunRecord &run = batch().runs.back();
    const auto checkPart = [&](Kind kind, const char *key, const Digest &wanted) {
        if (bundle[key].exists() && !bundle[key].isNull()) {
            const bool matches = addPart(kind, bundle[key], joined(field, key), wanted);
            run.partsMatch = run.partsMatch.value_or(true) && matches;
        }
    };
    checkPart(Kind::Protocol, "protocol", run.protocol);
    checkPart(Kind::Environment, "environment", run.environment);
    // These are not part of KernelIndex's bundle, so others may use the keys for something else.
    if (bundle["implementation"]["apiVersion"].exists())
        checkPart(Kind::Implementation, "implementation", run.implementation);
    if (const JsonValue workload = bundle["workload"]; workload["apiVersion"].exists()) {
        checkPart(workload["spec"]["cases"].exists() ? Kind::WorkloadSuite : Kind::WorkloadCase,
                  "workload", run.workload);
    }
    if (bundle["operation"]["apiVersion"].exists()) {
        if (const std::optional<Digest> named =
                Digest::parse(bundle["workload"]["spec"]["operationSpecDigest"].text()))
            checkPart(Kind::Operation, "operation", *named);
        else
            addOfKind(Kind::Operation, bundle["operation"], joined(field, "operation"));
    }
    return &run;
}

} // namespace ks
