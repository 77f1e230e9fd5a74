#pragma once

// KernelBench's 250 problems as KernelIndex identifies them, at the commit below.

#include "models/import/problem_set.h"
#include "models/manifest/digest.h"

#include <QStringList>
#include <map>
#include <nlohmann/json_fwd.hpp>

namespace ks::kernelbench {

inline constexpr const char *sourceSlug = "kernelbench";
inline constexpr const char *evaluationSlug = "kernelbench-evaluation";
/// This starts the external id of an evaluation result that was a record on its own.
inline constexpr const char *singleRecordPrefix = "record-";
inline constexpr const char *repository = "https://github.com/ScalingIntelligence/KernelBench";
inline constexpr const char *commit = "423217d9fda91e0c2d67e4a43bf62f96f6d104f1";

/// KernelBench can run a problem in these precisions. The published timings are in the first.
inline QStringList precisions()
{
    return {"fp32", "fp16", "bf16"};
}
/// A run from a user's file has its precision in this label, if anything is known of it.
inline constexpr const char *precisionLabel = "kernelbench_precision";

const ProblemSet &problemSet();
std::span<const Problem> allProblems();
const Problem *problemNumbered(int level, int number);

/// Extracts the problem's path from the expression of an operation whose size is unknown.
std::optional<std::string> pathInExpression(const QString &expression);

/// How PyTorch ran a problem.
struct Mode {
    std::string id;        ///< As in an external id: `torch`, `torch-compile-inductor`.
    std::string interface; ///< As in an implementation's manifest.
    QString title;

    static Mode eager();
    static Mode compiled();
    /// Reads the mode from a name such as `baseline_time_torch_compile_inductor_default.json`.
    static Mode fromFileName(const QString &name);
};

/// Returns "Average Pooling 3D" for `level1/46_Average_Pooling_3D.py`.
QString titleOf(std::string_view path);

// With a null `known`, these describe a problem of which only the path is known.
nlohmann::json operationManifest(std::string_view path, const Problem *known,
                                 const QString &precision = "fp32");
nlohmann::json workloadManifest(std::string_view path, const Problem *known,
                                const Digest &operation, const QString &precision = "fp32");
nlohmann::json implementationManifest(std::string_view path, const Problem *known,
                                      const Digest &operation, const Mode &mode);

} // namespace ks::kernelbench
