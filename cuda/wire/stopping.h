#pragma once

// When a rerun has enough samples, where nothing fixes their number; see docs/rerunning.md.

#include "cuda/wire/wire.h"

#include <array>

namespace ks::wire {

/// Each look at the samples is one more chance of a false verdict. To make up for that, the
/// intervals of a rerun that ends by this rule are this many times as wide as usual.
inline constexpr double wideningForLooks = 1.5;
/// The first look comes after this many rounds, and each further one after twice as many.
inline constexpr int firstLook = 20;
/// The number of rounds stays within these bounds, whatever the budget is.
inline constexpr int leastSamples = 10, mostSamples = firstLook << 9U;

class StoppingRule {
public:
    explicit StoppingRule(const Request &request);

    void add(const Sample &sample);
    /// Ask this after each round, with the time that the rounds have taken.
    bool isMet(double seconds) const;
    int rounds() const { return m_sides[0].count; }

private:
    struct Side {
        int count = 0;
        double mean = 0, squares = 0; ///< The squares are those of the distances from the mean.
    };

    bool isDecided() const;

    int m_trials, m_budget;
    double m_margin;
    bool m_isPartOfScore;
    std::array<Side, 2> m_sides; ///< The second is the baseline.
};

} // namespace ks::wire
