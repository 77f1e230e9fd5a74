#include "models/analysis/nearest.h"

#include "models/analysis/verdicts/judgement.h"
#include "models/base/text.h"
#include "models/import/problem_set.h"

#include <QRegularExpression>
#include <cmath>

namespace ks {
namespace {

/// Beyond this distance, a run says nothing about the work.
constexpr double farthestRun = 4;

QStringList familiesFor(const std::vector<std::string> &operators)
{
    // The first pattern that an operator matches decides.
    static constexpr auto table = std::to_array<std::pair<const char *, const char *>>(
        {{"attention", "attention"},
         {"conv", "conv"},
         {R"(\b(\w*mm|matmul|linear)\b)", "gemm gemv"},
         {"layer_norm", "layernorm"},
         {"group_norm", "groupnorm"},
         {"batch_norm", "batchnorm"},
         {R"(rms_norm|\bmean\b.*\brsqrt\b)", "rmsnorm"},
         {"softmax", "softmax"},
         {"pool", "pooling"},
         {R"(\bcum)", "scan"},
         {"sort", "sort"},
         {R"(\b(sum|mean|prod|a?max|a?min|argmax|argmin)\b)", "reduction"},
         {".", "activation elementwise"}});
    QString all;
    for (const std::string &name : operators)
        all += toQString(name) + ' ';
    for (const auto &[pattern, families] : table) {
        if (all.contains(QRegularExpression(pattern)))
            return QString(families).split(' ');
    }
    return {};
}

} // namespace

std::optional<NearRun> nearestPublished(const Catalog &catalog,
                                        const std::vector<std::string> &operators, const Work &work,
                                        const QString &gpu)
{
    const QStringList families = work.isKnown() ? familiesFor(operators) : QStringList();
    const auto doublings = [](double one, double other) {
        return std::abs(std::log2((one + 1) / (other + 1)));
    };
    const auto meritOf = [&](const NearRun &near) {
        return std::tuple(near.distance,
                          !isSameGpu(gpu.toStdString(), near.run.gpu().toStdString()),
                          near.run.nanoseconds());
    };
    std::optional<NearRun> nearest;
    for (const Group &group : catalog.groups) {
        const Run leader = firstRunOf(catalog, group);
        const WorkloadEntry &workload = leader.workload();
        if (group.ranked == 0 || leader.isLocal() || !workload.work.isKnown() ||
            workload.caseWork.count > 0 || !families.contains(leader.text(workload.family)) ||
            !leader.nanoseconds() ||
            !(leader.isPublished() || problemWithWorkload(workload.digest)))
            continue;
        const NearRun near{leader, doublings(work.bytes, workload.work.bytes) +
                                       doublings(work.flops, workload.work.flops)};
        if (near.distance <= farthestRun && (!nearest || meritOf(near) < meritOf(*nearest)))
            nearest = near;
    }
    return nearest;
}

} // namespace ks
