#pragma once

#include "cuda/wire/wire.h"
#include "models/catalog/run.h"

namespace ks {

/// Under this label a candidate's run names the run with which it took turns.
inline constexpr const char *baselineRunLabel = "kernelscope_baseline_run";

/// How a rerun was made, as far as its verdict depends on that. A stored run has it in its labels,
/// so that the verdict can be given again, under another margin or in another language.
struct Method {
    /// Whose code ran: ours in one of two schedules, that which was reported, the user's, or a
    /// problem's reference.
    enum class Kind : std::uint8_t { Unfused, Fused, Replay, Candidate, Reference };

    Kind kind = Kind::Unfused;
    wire::Tf32 tf32 = wire::Tf32::Default;
    wire::Timer timer = wire::Timer::Events;
    bool onCpu = false;
    bool cold = false;
    bool usersRecipe = false;
    bool atTodaysSize = false;
    bool changesPrecision = false;
    bool fellBack = false;
    bool hasOwnKernels = false; ///< It launches more than cuBLAS and cuDNN.
    bool hasFp32Product = false;
    bool emulated = false;      ///< Floats of 8 or 4 bits were multiplied in 16.
    bool someCases = false;     ///< It lacks some of the cases that the score counts.
    bool queued = false;        ///< The calls were launched while the GPU still had other work.
    bool failsOurCheck = false; ///< The reported code passed only its problem's own check.
    bool untilDecided = false;  ///< The rule of wire/stopping.h ended the sampling.
    bool interpreted = false;   ///< Triton's interpreter ran it, so it has a check and no time.
    int callsPerSample = 1;
    QString changedSizes;
    /// A step of a range has its size here, and then any others that were set, as in `n=512 k=64`.
    QString rangeStep;
    /// The operators for which our kernels work differently from PyTorch's.
    QString unlikeEager;

    /// Returns nothing for a run that is not local, or whose labels do not say.
    static std::optional<Method> of(const Run &run);
    std::map<std::string, std::string> labels() const;

    bool isAtAnotherSize() const { return atTodaysSize || !changedSizes.isEmpty(); }
    bool operator==(const Method &) const = default;
};

/// Names the timed code for scripts: `reported`, `reference`, `candidate`, or `native` for ours.
const char *codeThatRan(const Method &method);

/// Returns the precision in which the work's products are computed under a math mode.
Precision arithmeticOf(const Work &work, wire::Tf32 tf32);

const char *protocolNameOf(wire::Timer timer);

} // namespace ks
