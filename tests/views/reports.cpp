#include "tests/views/reports.h"

#include "models/manifest/writing.h"
#include "models/rerun/open_collection.h"
#include "models/session/keep_rerun.h"
#include "tests/support/reruns.h"

#include <QTest>

namespace ks::test {

using nlohmann::json;

json onGpu(json report, const QString &gpu)
{
    report["environment"]["spec"]["hardware"] = hardwareOf(gpu);
    report["run"]["spec"]["environmentDigest"] = digestOf(report["environment"]).toString();
    return report;
}

json failing(json report)
{
    report["run"]["spec"]["status"] = "incorrect_numerical";
    return report;
}

json reportOn(const std::string &operation, std::int64_t m, std::int64_t meanNs)
{
    return gemmReport(operation + "-kernel", m, meanNs,
                      {{"metadata", {{"name", operation}, {"title", operation}}},
                       {"spec", {{"semantics", {{"expression", operation}}}}}});
}

QByteArray exportOfModel(const std::string &model, const std::vector<json> &reports)
{
    std::vector<json> rows;
    const auto add = [&](const char *table, const json &row) {
        rows.push_back({{"table", table}, {"row", row}});
    };
    for (json report : reports) {
        add("operations",
            {{"manifest", report["operation"]}, {"tags", json::array({"model:" + model})}});
        add("workloads", {{"manifest", report["workload"]}});
        add("implementations", {{"manifest", report["implementation"]}});
        for (const char *part : {"operation", "workload", "implementation"})
            report.erase(part);
        add("benchmark_runs", {{"manifest", report}});
    }
    return jsonLines(rows);
}

void keepRmsNormRerun(const char *gpu, double ms, const std::string &device)
{
    const CatalogPtr catalog = openCollection({});
    const Run run = runNamed(*catalog, eagerRmsNorm);
    RerunOptions options;
    options.device = device;
    QCOMPARE(keepRerun(run, madeUp(run, options, gpu, ms)), "");
}

} // namespace ks::test
