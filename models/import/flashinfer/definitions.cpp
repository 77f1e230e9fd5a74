#include "models/import/flashinfer/definitions.h"

#include "models/base/anonymous.h"
#include "models/base/text.h"
#include "models/import/collect/figures.h"
#include "models/import/text/byte_stream.h"
#include "models/import/text/saved_text.h"
#include "models/manifest/writing.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace ks::flashinfer {
namespace {

using nlohmann::json;

/// Spells a dtype as KernelIndex does: `bf16`, `fp8_e4m3`.
std::string dtypeOf(JsonValue operand)
{
    static const QRegularExpression finiteOnly("fn$");
    return tokenFor(toQString(operand["dtype"].text("unknown"))
                        .replace("bfloat", "bf")
                        .replace("float", "fp")
                        .remove(finiteOnly));
}

json operandsIn(JsonValue operands)
{
    json list = json::array();
    operands.forEachMember([&](std::string_view name, JsonValue operand) {
        json shape = json::array();
        operand["shape"].forEachItem([&](JsonValue extent) {
            const std::optional<std::int64_t> size = extent.integer();
            shape.push_back(size >= 0 ? json(size.value_or(0)) : json(tokenFor(spelled(extent))));
        });
        json &entry = list.emplace_back(json{{"name", tokenFor(toQString(name))}});
        if (shape.empty())
            entry["scalar"] = {{"dtype", dtypeOf(operand)}};
        else
            entry["tensor"] = {{"shape", shape}, {"dtype", dtypeOf(operand)}};
    });
    return list;
}

json operationManifest(Collector &collector, JsonValue definition)
{
    const QString name = toQString(definition["name"].text());
    const QString family =
        toQString(definition["op_type"].text(definition["type"].text("unknown")));
    json spec = {{"family", toQString(tokenFor(family)).replace('_', '-').toStdString()},
                 {"axes", json::object()},
                 {"inputs", operandsIn(definition["inputs"])},
                 {"outputs", operandsIn(definition["outputs"])},
                 {"semantics", {{"mutation", "none"}, {"determinism", "unspecified"}}}};
    definition["axes"].forEachMember([&](std::string_view axis, JsonValue facts) {
        json &entry =
            spec["axes"][tokenFor(toQString(axis))] = {{"role", "variable"}, {"type", "integer"}};
        if (const std::optional<std::int64_t> value = facts["value"].integer())
            entry.update({{"role", "constant"}, {"value", *value}});
    });
    // The reference is what tells two operations with the same tensors apart.
    const std::string digest =
        collector.embed(withoutHomes(toQString(definition["reference"].text())).toStdString())
            .toString();
    spec["reference"] = {{"language", "python"},
                         {"artifact", {{"uri", "urn:" + digest}, {"digest", digest}}}};
    json manifest = makeManifest(Kind::Operation, name, name, spec);
    if (const JsonValue description = definition["description"]; !description.text().empty())
        manifest["metadata"]["description"] =
            withoutPaths(toQString(description.text())).left(2000).toStdString();
    return manifest;
}

json tensorOf(const json &declared, const json &sizes, JsonValue given)
{
    json tensor = {{"shape", json::array()}, {"dtype", declared["dtype"]}};
    for (const json &extent : declared["shape"]) {
        const json size =
            extent.is_string() ? sizes.value(extent.get<std::string>(), json()) : extent;
        if (size.is_null())
            throw BadRecord{"workload.axes", Text::tr("the definition needs the axis %1")
                                                 .arg(toQString(extent.get<std::string>()))};
        tensor["shape"].push_back(size);
    }
    // Recorded inputs, such as page tables, can make the work differ at the same sizes.
    if (given["path"].isText())
        tensor["data"]["generator"] = generatorOfRecorded(given);
    return tensor;
}

json workloadSpec(const json &operation, JsonValue workload)
{
    json spec = {{"axes", json::object()},
                 {"tensors", json::object()},
                 {"correctness", {{"comparator", "flashinfer_bench_eval"}}}};
    json sizes = json::object();
    for (const auto &axis : operation["axes"].items())
        sizes[axis.key()] = axis.value().value("value", json());
    workload["axes"].forEachMember([&](std::string_view name, JsonValue value) {
        const QString field = "workload.axes." + toQString(name);
        const std::string axis = tokenFor(toQString(name));
        const std::optional<std::int64_t> size = countOf(value, field);
        if (size && sizes[axis].is_null())
            spec["axes"][axis] = sizes[axis] = *size;
        else if (!size || sizes[axis] != *size)
            throw BadRecord{field, Text::tr("the definition has another size for this axis")};
    });
    std::map<std::string, JsonValue> given;
    workload["inputs"].forEachMember(
        [&](std::string_view name, JsonValue input) { given[tokenFor(toQString(name))] = input; });
    for (const json &input : operation["inputs"]) {
        const std::string name = input["name"];
        if (input.contains("tensor"))
            spec["tensors"][name] = tensorOf(input["tensor"], sizes, given[name]);
        else if (const JsonValue value = given[name]["value"]; value.number() || value.isBool())
            spec["scalars"][name] = {{"dtype", input["scalar"]["dtype"]},
                                     {"value", value.number().value_or(value.isTrue() ? 1 : 0)}};
    }
    return spec;
}

/// Lists the definition files. A name in a trace only picks among these, and never becomes a path.
QStringList definitionFilesFor(const QString &trace, QList<PathStamp> &consulted)
{
    constexpr qsizetype most = 10'000;
    constexpr int deepest = 4;
    QDir folder = QFileInfo(trace).absoluteDir();
    for (int depth = 0; folder.dirName() != "traces" && folder.dirName() != "workloads"; ++depth) {
        if (depth == deepest || !folder.cdUp())
            return {};
    }
    QStringList files;
    consulted << QDir::cleanPath(folder.filePath("../definitions"));
    QDirIterator entries(consulted.last().path, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext() && files.size() < most) {
        consulted << entries.next();
        if (entries.fileInfo().isFile())
            files << entries.filePath();
    }
    files.sort();
    return files;
}

} // namespace

std::string generatorOfRecorded(JsonValue input)
{
    return "recorded_" +
           shortHash(
               withoutPseudonyms(withoutFolders(toQString(canonicalJson(input)))).toStdString())
               .toStdString();
}

bool isDefinition(JsonValue value)
{
    return value["name"].isText() && value["axes"].isObject() && value["inputs"].isObject() &&
           value["outputs"].isObject();
}

void readDefinition(Collector &collector, JsonValue definition)
{
    collector.addShared(operationManifest(collector, definition));
}

std::optional<Definitions::Operation> Definitions::find(const QString &name)
{
    if (!m_files)
        m_files = definitionFilesFor(m_collector.context().path, m_collector.result().consulted);
    QStringList files = *m_files;
    // The definition's file is most likely named after it, so such files are tried first.
    std::ranges::stable_partition(
        files, [&](const QString &file) { return file.section('/', -1).startsWith(name + '.'); });
    for (const QString &file : std::as_const(files)) {
        std::string text = readSmallFile(file);
        replaceUndecodable(text);
        const std::vector<TextPiece> fenced = fencedBlocks({text});
        Collector parser({});
        const JsonValue value = parser.tryParse(fenced.empty() ? TextPiece{text} : fenced.front());
        if (isDefinition(value) && toQString(value["name"].text()) == name) {
            m_collector.result().sideFiles << QFileInfo(file).canonicalFilePath();
            const json manifest = operationManifest(m_collector, value);
            return Operation{manifest["spec"], m_collector.addShared(manifest)};
        }
    }
    m_collector.report(
        Severity::Note, "definition",
        Text::tr("no definitions folder beside the traces has %1, so its tensors are "
                 "unknown and its runs are grouped by their axes")
            .arg(name.left(200)));
    return std::nullopt;
}

std::optional<Subject> Definitions::subject(const QString &name, JsonValue workload)
{
    const auto [found, added] = m_known.try_emplace(name);
    std::optional<Operation> &operation = found->second;
    if (added)
        operation = find(name);
    if (!operation)
        return std::nullopt;
    json spec = workloadSpec(operation->spec, workload);
    spec["operationSpecDigest"] = operation->digest.toString();
    return Subject{operation->digest,
                   m_collector.addShared(makeManifest(Kind::WorkloadCase, name, name, spec)), name};
}

} // namespace ks::flashinfer
