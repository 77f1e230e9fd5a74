#include "models/import/collect/collector.h"

#include "models/base/text.h"
#include "models/import/problem_set.h"
#include "models/manifest/writing.h"

#include <QVarLengthArray>
#include <algorithm>
#include <bitset>
#include <nlohmann/json.hpp>

namespace ks {
namespace {

QString joined(const QString &outer, const QString &inner)
{
    return outer.isEmpty() || inner.isEmpty() ? outer + inner : outer + '.' + inner;
}

bool hasTooManyValues(std::string_view text)
{
    return std::ssize(text) > limits::jsonValues && std::ranges::count_if(text, [](char c) {
                                                        return c == ',' || c == '[' || c == '{';
                                                    }) > limits::jsonValues;
}

std::string dumped(const nlohmann::json &manifest)
{
    return manifest.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace

void Collector::report(Severity severity, const QString &field, const QString &cause)
{
    m_result.faults += severity == Severity::Error ? 1 : 0;
    if (std::ssize(m_result.diagnostics) < limits::messagesListed) {
        m_result.diagnostics.push_back({severity, m_context.path, m_line, field.left(500), cause});
        return;
    }
    ++m_result.unlisted;
    m_result.worstUnlisted = std::max(m_result.worstUnlisted, severity);
}

void Collector::reportOnFile(Severity severity, const QString &cause)
{
    const qint64 line = std::exchange(m_line, 0);
    report(severity, {}, cause);
    m_line = line;
}

void Collector::reportCutOffJson(qint64 line)
{
    m_result.cutOffAt = m_line = line;
    report(Severity::Error, {},
           Text::tr("the JSON ends early; only the whole records before this are read"));
}

bool Collector::hasDistinctKeys(JsonValue object, const QString &field)
{
    QVarLengthArray<std::string_view, 64> keys;
    // Each row of a catalog has dozens of keys, so they are sorted only where two may be the same.
    std::bitset<1024> seen;
    bool mayRepeat = false;
    object.forEachMember([&](std::string_view key, JsonValue) {
        const auto byteAt = [&](std::size_t at) -> std::size_t {
            return key.empty() ? 0 : static_cast<unsigned char>(key[at]);
        };
        const std::size_t sign =
            (61 * key.size() + 7 * byteAt(0) + byteAt(key.size() / 2)) % seen.size();
        mayRepeat = mayRepeat || (seen[sign] && (keys.size() > 64 || keys.contains(key)));
        seen[sign] = true;
        keys.push_back(key);
    });
    if (!mayRepeat)
        return true;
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
    if (hasTooManyValues(piece.text))
        return {};
    const bool isPadded = m_whole.size() > JsonParser::padding &&
                          !std::less()(piece.text.begin(), m_whole.begin()) &&
                          std::less()(piece.text.end(), m_whole.end() - JsonParser::padding);
    if (const JsonValue value = m_parser.parse(piece.text, isPadded); value.exists())
        return value;
    const std::optional<std::string> repaired = asStandardJson(piece.text);
    return repaired ? m_parser.parse(*repaired) : JsonValue();
}

JsonValue Collector::parse(TextPiece piece)
{
    const JsonValue value = tryParse(piece);
    if (!value.exists())
        reportSyntax(piece);
    return value;
}

void Collector::reportSyntax(TextPiece piece)
{
    SyntaxError error{piece.line, Text::tr("the JSON has more than 16 million values")};
    if (!hasTooManyValues(piece.text)) {
        const std::optional<std::string> repaired = asStandardJson(piece.text);
        if (repaired)
            piece.text = *repaired;
        m_parser.parse(piece.text);
        error = findSyntaxError(piece).value_or(SyntaxError{
            piece.line, Text::tr("the JSON cannot be read: %1").arg(m_parser.whyNot())});
    }
    m_line = error.line;
    m_result.cutOffAt = error.endsEarly ? error.line : 0;
    report(Severity::Error, {}, error.cause);
}

Record *Collector::addMade(const nlohmann::json &manifest, const QString &field)
{
    return add(m_madeParser.parse(dumped(manifest)), field);
}

Digest Collector::addShared(const nlohmann::json &manifest)
{
    const auto [found, added] = m_shared.try_emplace(dumped(manifest));
    if (added) {
        const Record *record = add(m_madeParser.parse(found->first), {});
        found->second = record ? record->digest : Digest();
    }
    return found->second;
}

const Collector::Added &Collector::addOnce(const QString &key,
                                           const std::function<std::vector<nlohmann::json>()> &make)
{
    const auto [entry, isNew] = m_addedOnce.try_emplace(key);
    Added &added = entry->second;
    if (!isNew)
        return added;
    PartMemo *memo = m_context.parts;
    std::vector<const PartMemo::Part *> parts =
        memo ? memo->madeOf(key) : std::vector<const PartMemo::Part *>();
    if (parts.empty()) {
        const std::vector<nlohmann::json> manifests = make();
        for (const nlohmann::json &manifest : manifests)
            parts.push_back(memo ? memo->partFor(m_madeParser.parse(dumped(manifest))) : nullptr);
        if (!memo || std::ranges::count(parts, nullptr) > 0) {
            for (const nlohmann::json &manifest : manifests)
                added.digests.push_back(addShared(manifest));
            added.title = toQString(manifests.back()["metadata"]["title"].get<std::string>());
            return added;
        }
        memo->remember(key, parts);
    }
    for (const PartMemo::Part *part : parts) {
        const JsonValue manifest = m_madeParser.parse(*part->text);
        if (m_addedParts.insert(part).second) {
            ++batch().manifestsChecked;
            addRecord(part->kind, manifest, part->digest)->sharedText = part->text;
        }
        added.digests.push_back(part->digest);
        added.title = toQString(manifest["metadata"]["title"].text());
    }
    return added;
}

Digest Collector::embed(std::string_view text)
{
    const Digest digest = Digest::of({text});
    if (!batch().embedded.contains(digest))
        batch().embedded[digest] = batch().texts.add(text);
    return digest;
}

Record *Collector::add(JsonValue json, const QString &field, JsonValue stated, bool isPart)
{
    Manifest manifest = readManifest(json);
    ++batch().manifestsChecked;
    for (const Diagnostic &diagnostic : manifest.diagnostics)
        report(diagnostic.severity, joined(field, diagnostic.field), diagnostic.cause);
    if (!manifest.isUsable())
        return nullptr;

    Record *record = addRecord(manifest.kind, json, manifest.digest);
    if (!record)
        return nullptr;
    if (manifest.kind == Kind::Run)
        batch().runs.back().metadataHash = manifest.metadataHash;
    if (isPart)
        record->sharedText = std::make_shared<const std::string>(std::move(manifest.text));
    else
        record->text = batch().texts.add(manifest.text);
    if (stated.exists() && !stated.isNull() && Digest::parse(stated.text()) != manifest.digest) {
        record->wrongDigest = Digest::parse(stated.text()).value_or(Digest());
        report(Severity::Error, field,
               Text::tr("the file states the digest %1, but the content has %2")
                   .arg(toQString(stated.string(canonicalJson(stated))).left(80),
                        toQString(manifest.digest.toString())));
    }
    return record;
}

Record *Collector::addRecord(Kind kind, JsonValue json, const Digest &digest)
{
    const JsonValue metadata = json["metadata"];
    const auto named = [&](Record &record) {
        record.digest = digest;
        // A run's title is read from its manifest, when it is shown.
        if (kind != Kind::Run)
            record.title = metadata["title"].text(metadata["name"].text());
        return &record;
    };
    switch (kind) {
    case Kind::Run: {
        RunRecord &run = batch().runs.emplace_back();
        static_cast<RunSpec &>(run) = RunSpec::of(json);
        run.flags.setFlag(Flag::ExcessiveSpeedup, run.hasExcessiveSpeedup);
        run.line = m_line;
        const JsonValue labels = metadata["labels"], checked = labels[checkedRunLabel];
        if (const JsonValue label = checked.exists() ? checked : labels[taskLabel];
            !run.sourceNative && label.exists()) {
            run.evidence = Evidence::Local;
            run.source = "local";
            run.checked = Digest::parse(label.text());
        }
        return named(run);
    }
    case Kind::Protocol: return named(batch().protocols.emplace_back());
    case Kind::Environment:
        return named(
            batch().environments.emplace_back(EnvironmentRecord{{}, Environment::of(json)}));
    case Kind::Implementation: {
        const Implementation read = Implementation::of(json);
        return named(batch().implementations.emplace_back(
            ImplementationRecord{{}, read, isEntryPointOfProblems(read.symbol)}));
    }
    case Kind::WorkloadCase:
    case Kind::WorkloadSuite:
        return named(batch().workloads.emplace_back(WorkloadRecord{{}, Workload::of(json)}));
    case Kind::Operation: {
        OperationRecord &operation =
            batch().operations.emplace_back(OperationRecord{{}, OperationSpec::of(json)});
        // Tags are searched, and a kernel's title is only a part of its name.
        if (operation.family == profiledKernelFamily)
            operation.tags = {metadata["description"].string()};
        return named(operation);
    }
    case Kind::ServingRun: ++batch().servingRuns; return nullptr;
    case Kind::Project:
    case Kind::Other: return nullptr;
    }
    return nullptr;
}

bool Collector::isOfKind(Kind kind, JsonValue json, const QString &field)
{
    if (json["kind"].text() == nameOf(kind))
        return true;
    report(Severity::Error, field,
           Text::tr("expected a manifest of the kind %1").arg(toQString(nameOf(kind))));
    return false;
}

Record *Collector::addOfKind(Kind kind, JsonValue json, const QString &field, JsonValue stated)
{
    return isOfKind(kind, json, field) ? add(json, field, stated) : nullptr;
}

bool Collector::addPart(Kind kind, JsonValue json, const QString &bundle, const char *key,
                        const Digest &wanted)
{
    const PartMemo::Part *known = m_context.parts ? m_context.parts->partFor(json) : nullptr;
    if (known && known->digest == wanted && json["kind"].text() == nameOf(kind)) {
        ++batch().manifestsChecked;
        // A reader may still add to an implementation's record.
        if (m_addedParts.insert(known).second || kind == Kind::Implementation)
            addRecord(kind, json, wanted)->sharedText = known->text;
        return true;
    }
    const QString field = joined(bundle, key);
    const Record *part = isOfKind(kind, json, field) ? add(json, field, {}, true) : nullptr;
    if (part && part->digest != wanted) {
        report(Severity::Error, field,
               Text::tr("it is named by the digest %1, but the content has %2")
                   .arg(toQString(wanted.toString()), toQString(part->digest.toString())));
    }
    return part && part->digest == wanted;
}

RunRecord *Collector::addBundle(JsonValue bundle, const QString &field, JsonValue statedDigest)
{
    if (!addOfKind(Kind::Run, bundle["run"], joined(field, QStringLiteral("run")), statedDigest))
        return nullptr;
    RunRecord &run = batch().runs.back();
    const auto checkPart = [&](Kind kind, const char *key, const Digest &wanted) {
        if (const JsonValue part = bundle[key]; part.exists() && !part.isNull()) {
            const bool matches = addPart(kind, part, field, key, wanted);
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
