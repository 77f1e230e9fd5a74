#include "tests/support/boards.h"

#include "models/import/problem_set.h"
#include "models/manifest/writing.h"
#include "tests/support/files.h"

#include <QtEndian>

namespace ks::test {
namespace {

using nlohmann::json;

json operationFor(BoardEntry::Source source)
{
    const auto operand = [](const char *name, const char *type, const char *size) {
        return json::array({{{"name", name}, {"tensor", {{"dtype", type}, {"shape", {size}}}}}});
    };
    const char *axis = source == BoardEntry::FlashInfer ? "count" : "size";
    const std::array<std::array<const char *, 3>, 3> names = {
        {{"gpumode-scale", "Scale",
          "https://github.com/gpu-mode/reference-kernels/blob/main/problems/demo/scale/task.yml"},
         {"pick-rows", "pick_rows",
          "https://huggingface.co/datasets/flashinfer-ai/flashinfer-trace/blob/main/"
          "pick_rows.json"},
         {"001-double", "001_double",
          "https://research.nvidia.com/benchmarks/sol-execbench/kernel/1"}}};
    const auto &[name, title, address] = names[source];
    json operation =
        makeManifest(Kind::Operation, name, title,
                     {{"family", name},
                      {"axes", {{axis, {{"role", "variable"}, {"type", "integer"}}}}},
                      {"inputs", source == BoardEntry::FlashInfer ? operand("rows", "int32", axis)
                                                                  : operand("x", "fp32", axis)},
                      {"outputs", operand("y", "fp32", axis)},
                      {"semantics", {{"mutation", "none"}, {"determinism", "unspecified"}}}});
    operation["metadata"]["sourceRefs"] = json::array({{{"url", address}}});
    return operation;
}

json workloadFor(BoardEntry::Source source, const std::string &operation)
{
    json spec = {{"operationSpecDigest", operation}, {"correctness", {{"comparator", "its_own"}}}};
    if (source == BoardEntry::FlashInfer) {
        spec["axes"] = {{"count", 4}};
        spec["tensors"] = json::parse(
            R"({"rows": {"dtype": "int32", "shape": [4], "data": {"generator": "safetensors"}}})");
        return makeManifest(Kind::WorkloadCase, "pick-rows-0123abcd", "Case", spec);
    }
    for (const int size : {64, 256})
        spec["cases"].push_back({{"externalId", std::to_string(size)}, {"axes", {{"size", size}}}});
    spec["aggregation"] = {{"metric", "latency"}, {"statistic", "geomean"}};
    return makeManifest(Kind::WorkloadSuite, "suite", "Suite", spec);
}

json implementationFor(const BoardEntry &entry, const std::string &operation)
{
    json spec = {
        {"operation", {{"specDigest", operation}}},
        {"projectRevision", {{"version", entry.name}}},
        {"callable", {{"language", entry.language}}},
        {"support", {{"hardwareArchitectures", {entry.architecture}}, {"dtypes", {"fp32"}}}},
        {"licensing", {{"declared", "MIT"}}}};
    if (!entry.code.empty())
        spec["source"] = {{"fileName", entry.language == "python" ? "kernel.py" : "kernel"},
                          {"sizeBytes", entry.code.size()},
                          {"contentDigest", Digest::of({entry.code}).toString()}};
    const QString name = QString::fromStdString(entry.name);
    json implementation = makeManifest(Kind::Implementation, name, name, spec);
    implementation["metadata"]["authors"] = json::array({{{"name", entry.author}}});
    return implementation;
}

} // namespace

std::string kernelWith(const std::string &result, const std::string &before)
{
    return "import torch\n" + before + "\n\ndef custom_kernel(data):\n    return " + result + '\n';
}

std::vector<BoardEntry> threeEntries()
{
    return {{"best", "ada", kernelWith("data[0].relu() * 2"), 1000, 9},
            {"second", "bob", kernelWith("data[0].relu() + data[0].relu()"), 2000, 5},
            {"earlier", "ada", kernelWith("data[0].clamp(min=0) * 2", "# A first try"), 3000, 2}};
}

QByteArray exportOf(const std::vector<BoardEntry> &entries)
{
    std::vector<json> rows;
    const auto add = [&](const char *table, const json &manifest, json row = json::object()) {
        row["manifest"] = manifest;
        rows.push_back({{"table", table}, {"row", row}});
    };
    const auto digest = [](const json &manifest) { return digestOf(manifest).toString(); };
    for (const BoardEntry &entry : entries) {
        const json operation = operationFor(entry.source);
        const json workload = workloadFor(entry.source, digest(operation));
        const json implementation = implementationFor(entry, digest(operation));
        json run = bundle(entry.name, entry.ns,
                          {{"workloadDigest", digest(workload)},
                           {"implementationDigest", digest(implementation)},
                           {"observedAt", "2026-03-0" + std::to_string(entry.day) + "T08:00:00Z"}});
        run["environment"]["spec"]["hardware"]["architecture"] = entry.architecture;
        run["run"]["spec"]["environmentDigest"] = digest(run["environment"]);
        add("operations", operation, {{"tags", {"elementwise", "model:tiny-llama"}}});
        add("workloads", workload);
        add("implementations", implementation, {{"slug", entry.name}});
        add("benchmark_runs", run);
    }
    return jsonLines(rows);
}

QString sourceAddressOf(const std::string &name)
{
    return "/api/v1/implementations/" + QString::fromStdString(name);
}

WebServer::Answer siteAnswerWith(const std::string &code)
{
    const json source = {{"fileName", "kernel.py"},
                         {"language", "python"},
                         {"license", "MIT"},
                         {"attribution", {{"text", "A <b>made-up</b> board"}}},
                         {"content", code}};
    return {QByteArray::fromStdString(json{{"sourceCode", source}}.dump())};
}

void offerSources(WebServer &site, const std::vector<BoardEntry> &entries)
{
    qputenv("no_proxy", "127.0.0.1");
    for (const BoardEntry &entry : entries)
        site.answers[sourceAddressOf(entry.name)] = siteAnswerWith(entry.code);
}

QString problemsOf(BoardEntry::Source source)
{
    return sourcePath("tests/samples/problems") + '/' +
           std::array{"gpumode", "flashinfer", "sol"}[source];
}

QByteArray archiveOfProblems()
{
    const Folder folder;
    runProgram("tar",
               {"czf", folder.path("all"), "-C", sourcePath("tests/samples/problems"), "gpumode"});
    return readFile(folder.path("all"));
}

QString archiveAddress()
{
    const Publication publication = gpuModeBoards().publication();
    return '/' + publication.repository + "/archive/" + publication.revision + ".tar.gz";
}

QByteArray recordedRows()
{
    const QByteArray header =
        R"({"rows": {"dtype": "I32", "shape": [4], "data_offsets": [0, 16]}})";
    QByteArray file(8, '\0');
    qToLittleEndian<quint64>(header.size(), file.data());
    return file + header + QByteArray::fromHex("07000000 00000000 03000000 03000000");
}

Output kernelscopeOnline(const QStringList &arguments)
{
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(programPath("kernelscope"), arguments);
    if (!QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, 240'000))
        qFatal("The program does not end");
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace ks::test
