#pragma once

#include "cuda/harness/wire.h"
#include "models/catalog/run.h"

namespace ks {

struct RerunPlan;

/// On a candidate's run: the digest of the run that it alternated with.
inline constexpr const char *baselineRunLabel = "kernelscope_baseline_run";

/// How a rerun was made, as far as its verdict depends on that. A stored run has it in its labels,
/// so that the verdict can be given again, under another margin or in another language.
struct Method {
    enum class Kind : std::uint8_t { Unfused, Fused, Replay, Candidate };

    Kind kind = Kind::Unfused;
    wire::Tf32 tf32 = wire::Tf32::Default;
    bool onCpu = false;
    bool cold = false;
    bool usersRecipe = false;
    bool atTodaysSize = false;
    bool changesPrecision = false;
    bool fellBack = false;
    bool hasOwnKernels = false; ///< Beyond cuBLAS and cuDNN.
    bool hasFp32Product = false;
    QString changedSizes;
    /// The operators for which our kernels work differently from PyTorch's.
    QString unlikeEager;

    static Method of(const RerunPlan &plan, bool fellBack);
    /// Nothing for a run that is not local, or whose labels do not say.
    static std::optional<Method> of(const Run &run);
    std::map<std::string, std::string> labels() const;

    bool isPyTorch() const { return kind >= Kind::Replay; }
    bool isAtAnotherSize() const { return atTodaysSize || !changedSizes.isEmpty(); }
    bool operator==(const Method &) const = default;
};

/// What the work's products are computed in under a math mode.
Precision arithmeticOf(const Work &work, wire::Tf32 tf32);

} // namespace ks
