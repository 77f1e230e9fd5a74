#pragma once

// What a rerun may claim about the run that it checked; see docs/rerunning.md. Like verdict.h, this
// uses no Qt.

#include "models/analysis/verdicts/verdict.h"

#include <vector>

namespace ks {

/// Events add 2 to 5 µs, and other timers more or less. Below this time, that can decide a verdict.
inline constexpr double shortKernelNs = 100e3;
/// This is a protocol's name for CUDA events.
inline constexpr const char *eventTimer = "cuda_events";

/// How near the code that a rerun timed is to the reported code.
enum class Likeness : std::uint8_t {
    SameCode,         ///< The reported code itself was replayed.
    SameLibraryCalls, ///< The same cuBLAS and cuDNN calls as eager PyTorch, and nothing else.
    SameOperators,    ///< The same operators as eager PyTorch, some in our own kernels.
    OtherCode
};

/// Why there is no verdict. The first six leave no ratio either.
enum class Obstacle : std::uint8_t {
    OnCpu,
    ReportedOnCpu,
    OtherSize,
    SomeCases,
    NoReportedTime,
    TooShortToTime,
    UnnamedGpu,
    OtherGpu,
    OtherPrecision,
    Emulated,
    RuleInDoubt,
    ProblemChanged,
    UnreliableReport,
    OtherEngine,
    OtherTimer,
    OtherLaunching
};

/// A report and its rerun, with times in nanoseconds.
struct RerunFacts {
    Estimate reported, rerun;
    std::string reportedGpu; ///< Empty where the report does not say exactly.
    std::string gpu;
    std::string reportedTimer;
    std::string timer = eventTimer;
    Likeness likeness = Likeness::OtherCode;
    bool onCpu = false;
    bool reportedOnCpu = false;
    bool otherSize = false;
    bool otherPrecision = false;
    bool otherCacheState = false;
    bool problemChanged = false;
    bool unreliableReport = false;
    bool otherEngine = false; ///< cuDNN would have chosen another engine.
    bool someCases = false;   ///< Only some of the cases that the suite scores were run.
    bool emulated = false;
    bool ruleIsInDoubt = false; ///< It is not certain how the report combines its cases.
    /// A sample had another number of calls, or only one side had work queued before it.
    bool otherLaunching = false;
    bool failsOurCheck = false; ///< The reported code passed only its problem's own check.
};

struct Judgement {
    Verdict verdict = Verdict::NotComparable;
    std::optional<Ratio> ratio;
    std::vector<Obstacle> obstacles;
    /// Whether the verdict is about the report, rather than about another implementation.
    bool testsReport = false;
};

Judgement judge(const RerunFacts &facts, double margin = defaultMargin);

bool isSameGpu(std::string_view one, std::string_view other);

} // namespace ks
