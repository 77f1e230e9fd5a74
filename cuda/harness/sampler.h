#pragma once

#include "cuda/backend/backend.h"
#include "cuda/harness/reporter.h"

namespace ks {

/// What is timed in one round.
struct Round {
    Timeable &work;
    Timeable *baseline = nullptr; ///< Takes turns with the work.
    /// This is called after each round, outside the timed spans. False ends the loop.
    std::function<bool()> end = [] { return true; };
};

/// The one sampling loop, for every engine. It warms up, sends every trial as a sample, and warns
/// of anything that casts doubt on them. Gives the conditions that the trials ran under.
std::map<std::string, double> sample(const Round &round, const wire::Request &request,
                                     Reporter &reporter);

} // namespace ks
