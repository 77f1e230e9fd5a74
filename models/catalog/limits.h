#pragma once

// The least time in which a GPU could do a workload; see docs/comparing.md.

#include "models/base/score.h"

#include <QString>
#include <algorithm>
#include <array>
#include <optional>

namespace ks {

/// The precisions are ordered from the widest to the narrowest.
enum class Precision : std::uint8_t { Fp32, Tf32, Fp16, Bf16, Fp8, Fp4 };
inline constexpr std::array precisionNames = {"fp32", "tf32", "fp16", "bf16", "fp8", "fp4"};

/// What a workload must do at least.
struct Work {
    /// Where the figures come from, or why there are none.
    enum class Basis : std::uint8_t {
        NotLoaded,
        Suite,
        RuleInDoubt, ///< It is not certain how the suite's cases make its score.
        PagedCache,
        DependsOnData,
        Quantised,
        Unrecognised,
        UnknownOperator,
        Tensors,
        ProblemSet,
        Recipe,
        Counted,      ///< It was counted in one call of the user's own problem.
        LeastOfRecipe ///< A lower bound that holds whatever the index tensors contain.
    };

    double bytes = 0; ///< Inputs, weights and outputs, once each.
    double flops = 0; ///< Only matrix products and convolutions count.
    Precision precision = Precision::Fp32;
    Basis basis = Basis::NotLoaded;

    bool isKnown() const { return basis >= Basis::Tensors; }
};

struct Datasheet {
    QString gpu;
    QString source;
    double bytesPerSecond = 0;
    double cacheBytes = 0;                             ///< 0 where it is unknown.
    std::array<double, precisionNames.size()> peaks{}; ///< Dense FLOP/s, or 0.

    /// Returns `allowed`, or fp32 in place of TF32 on a GPU that lacks it.
    Precision precisionFor(Precision allowed) const
    {
        return allowed == Precision::Tf32 && peak(allowed) == 0 ? Precision::Fp32 : allowed;
    }
    double peak(Precision precision) const { return peaks[static_cast<std::size_t>(precision)]; }
};

struct Floor {
    double memoryNs = 0;
    double computeNs = 0;
    Precision precision = Precision::Fp32;
    /// For a suite, this is the score of its cases' floors. The two times above are scores too.
    std::optional<double> scoreNs;

    double ns() const { return scoreNs.value_or(std::max(memoryNs, computeNs)); }

    /// Returns nullopt if the work is unknown, or the datasheet has no peak for its precision.
    static std::optional<Floor> of(const Work &work, const Datasheet &sheet)
    {
        const Precision used = sheet.precisionFor(work.precision);
        if (!work.isKnown() || (work.flops > 0 && sheet.peak(used) == 0))
            return std::nullopt;
        return Floor{1e9 * work.bytes / sheet.bytesPerSecond,
                     work.flops > 0 ? 1e9 * work.flops / sheet.peak(used) : 0, used};
    }

    /// Returns the floor of a score. `cases` holds the one or more cases that the score counts.
    static std::optional<Floor> of(std::span<const Work> cases, ScoreRule rule,
                                   const Datasheet &sheet)
    {
        if (cases.size() == 1)
            return of(cases.front(), sheet);
        std::vector<double> memory;
        std::vector<double> compute;
        std::vector<double> both;
        for (const Work &work : cases) {
            const std::optional<Floor> floor = of(work, sheet);
            if (!floor)
                return std::nullopt;
            memory.push_back(floor->memoryNs);
            compute.push_back(floor->computeNs);
            both.push_back(floor->ns());
        }
        return Floor{scoreOf(rule, memory), scoreOf(rule, compute),
                     sheet.precisionFor(cases.front().precision), scoreOf(rule, both)};
    }
};

inline const char *nameOf(Precision precision)
{
    return precisionNames[static_cast<std::size_t>(precision)];
}

inline Precision precisionNamed(std::string_view name)
{
    const auto *found = std::ranges::find(precisionNames, name);
    return found == precisionNames.end() ? Precision::Fp32
                                         : static_cast<Precision>(found - precisionNames.begin());
}

} // namespace ks
