#include "tests/support/runs.h"

#include "models/import/kernelbench/problems.h"
#include "models/manifest/writing.h"
#include "models/rerun/open_collection.h"
#include "tests/support/files.h"

namespace ks::test {

using nlohmann::json;

namespace {

json bundleOn(const QString &gpu, const std::string &externalId, std::int64_t meanNs,
              const json &changes)
{
    const json protocol =
        makeManifest(Kind::Protocol, "timer", "Timer",
                     {{"harness", {{"name", "Test harness"}}},
                      {"measurement", {{"timer", "cuda_events"}, {"primaryStatistic", "mean"}}}});
    const json environment = makeManifest(
        Kind::Environment, gpu, gpu, {{"hardware", hardwareOf(gpu)}, {"software", json::object()}});
    json spec = {{"implementationDigest", Digest::of({externalId}).toString()},
                 {"workloadDigest", Digest::of({"workload"}).toString()},
                 {"protocolDigest", digestOf(protocol).toString()},
                 {"environmentDigest", digestOf(environment).toString()},
                 {"status", "passed"},
                 {"observedAt", "2026-03-05T08:38:15Z"},
                 {"sourceNative", {{"source", "test"}, {"externalId", externalId}}},
                 {"timing", {{"primaryStatistic", "mean"}, {"latencyNs", {{"mean", meanNs}}}}}};
    spec.merge_patch(changes);
    return {{"run", makeManifest(Kind::Run, "run", "A test run", spec)},
            {"protocol", protocol},
            {"environment", environment}};
}

} // namespace

json bundle(const std::string &externalId, std::int64_t meanNs, const json &changes)
{
    return bundleOn("NVIDIA H100 PCIe", externalId, meanNs, changes);
}

json smallRmsNormReport(const QString &gpu, std::int64_t meanNs, int trials)
{
    using namespace kernelbench;
    const Problem *diagnostic = problemSet().problemAt("level1/36_RMSNorm_.py");
    json workload = workloadManifest(diagnostic->path, diagnostic, diagnostic->operation);
    workload["spec"]["axes"] = {{"batch_size", 8}, {"features", 64}, {"dim1", 8}, {"dim2", 32}};
    workload["spec"]["tensors"]["x"]["shape"] = {8, 64, 8, 32};
    const json implementation =
        implementationManifest(diagnostic->path, diagnostic, diagnostic->operation, Mode::eager());
    json all = bundleOn(gpu, "small", meanNs,
                        {{"workloadDigest", digestOf(workload).toString()},
                         {"implementationDigest", digestOf(implementation).toString()},
                         {"timing",
                          {{"samples", trials},
                           {"latencyNs", {{"minimum", meanNs - 1}, {"maximum", meanNs + 1}}}}}});
    all["workload"] = workload;
    all["implementation"] = implementation;
    all["operation"] = operationManifest(diagnostic->path, diagnostic);
    return all;
}

json gemmReport(const std::string &implementation, std::int64_t m, std::int64_t meanNs,
                const json &changes)
{
    const auto tensor = [](const char *name, const char *rows, const char *columns) {
        return json{{"name", name},
                    {"tensor", {{"dtype", "fp16"}, {"shape", json::array({rows, columns})}}}};
    };
    const auto constant = [](int value) {
        return json{{"role", "constant"}, {"type", "integer"}, {"value", value}};
    };
    json operation =
        makeManifest(Kind::Operation, "gemm", "GEMM",
                     {{"family", "gemm"},
                      {"axes",
                       {{"m", {{"role", "variable"}, {"type", "integer"}}},
                        {"n", constant(256)},
                        {"k", constant(512)}}},
                      {"inputs", json::array({tensor("a", "m", "k"), tensor("b", "n", "k")})},
                      {"outputs", json::array({tensor("c", "m", "n")})},
                      {"semantics", {{"mutation", "none"}, {"determinism", "unspecified"}}}});
    operation.merge_patch(changes);
    const json workload = makeManifest(Kind::WorkloadCase, "case", "Case",
                                       {{"operationSpecDigest", digestOf(operation).toString()},
                                        {"axes", {{"m", m}}},
                                        {"tensors",
                                         {{"a", {{"dtype", "fp16"}, {"shape", {m, 512}}}},
                                          {"b", {{"dtype", "fp16"}, {"shape", {256, 512}}}}}},
                                        {"correctness", {{"comparator", "not_asserted"}}}});
    const json kernel = kernelbench::implementationManifest(
        "kernel", nullptr, digestOf(operation),
        {"kernel", 'k' + Digest::of({implementation}).toString().substr(digestPrefix.size(), 12),
         QString::fromStdString(implementation)});
    json all = bundle(implementation + '/' + std::to_string(m), meanNs,
                      {{"workloadDigest", digestOf(workload).toString()},
                       {"implementationDigest", digestOf(kernel).toString()}});
    all.update({{"workload", workload}, {"implementation", kernel}, {"operation", operation}});
    return all;
}

json suiteReport(const std::string &rule, const char *gpu, const char *comparator)
{
    json all = gemmReport("theirs", 1, 1000);
    json cases;
    for (const int m : suiteRows)
        cases.push_back({{"externalId", std::to_string(m)}, {"axes", {{"m", m}}}});
    all["workload"] = makeManifest(Kind::WorkloadSuite, "suite", "Suite",
                                   {{"operationSpecDigest", digestOf(all["operation"]).toString()},
                                    {"cases", cases},
                                    {"aggregation", {{"metric", "latency"}, {"statistic", rule}}},
                                    {"correctness", {{"comparator", comparator}}}});
    if (gpu)
        all["environment"]["spec"]["hardware"] = hardwareOf(gpu);
    all["run"]["spec"].update({{"workloadDigest", digestOf(all["workload"]).toString()},
                               {"environmentDigest", digestOf(all["environment"]).toString()}});
    return all;
}

QByteArray nightlyResult(int day, const std::map<std::string, double> &ns, const char *host)
{
    const QString date = QDate(2026, 3, 1).addDays(day - 1).toString(Qt::ISODate) + "T02:00:00Z";
    nlohmann::json file = {{"context",
                            {{"date", date.toStdString()},
                             {"host_name", host},
                             {"executable", "a.out"},
                             {"num_cpus", 8}}}};
    for (const auto &[name, time] : ns)
        file["benchmarks"].push_back(
            {{"name", name}, {"run_type", "iteration"}, {"real_time", time}, {"time_unit", "ns"}});
    return QByteArray::fromStdString(file.dump(2));
}

QByteArray jsonLines(const std::vector<json> &values)
{
    QByteArray text;
    for (const json &value : values)
        text += QByteArray::fromStdString(value.dump() + '\n');
    return text;
}

QByteArray pageOf(const json &bundle, int rank)
{
    const std::string text =
        "Tiled kernel\nScaling · dim1 = 512 · bf16 · run 01a0-beef…\n●passedVerified evidence\n"
        "Primary measurement\nRank " +
        std::to_string(rank) +
        " in its comparison group\n"
        "Identity\nimplementationTiled kernel\nprojectTiles\nrevisionunknown\nsourceTest "
        "timings\n" +
        digestOf(bundle["run"]).toString().substr(0, 30) +
        "…\nWorkload\ndim1512\nx2bf16 [512, 8]\nArtifacts\nlogsha256:12…\n"
        "Replications and notes\n1 reproduced\nCommunity attestations. They never change it.\n"
        "Canonical manifest\nShow manifestHide manifest\n" +
        bundle.dump(0) +
        "Cite this record\nPublished 2026-08-26 · Test timings · CC0All results for Scaling "
        "→JSON\n";
    return QByteArray::fromStdString(text);
}

QString Folder::write(const QString &name, const QByteArray &content) const
{
    return writeFile(path(name), content);
}

CatalogPtr Folder::open(const QByteArray &content, const QString &name) const
{
    return openCollection({write(name, content)});
}

Run runNamed(const Catalog &catalog, const QString &id)
{
    const Rows rows = findRuns(catalog, id);
    if (rows.size() != 1)
        qFatal("%zu runs are named %s. %s", rows.size(), qPrintable(id),
               qPrintable(diagnosticsOf(catalog)));
    return {catalog, rows.front()};
}

QString diagnosticsOf(const Catalog &catalog)
{
    QStringList lines;
    for (const Diagnostic &diagnostic : catalog.diagnostics)
        lines << diagnostic.toString();
    return lines.join('\n');
}

} // namespace ks::test
