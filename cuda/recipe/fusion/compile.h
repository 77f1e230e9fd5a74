#pragma once

#include "cuda/recipe/fusion/trace.h"
#include "cuda/recipe/lower/program.h"

#include <map>

namespace ks::fusion {

/// Compiles one kernel that computes `outputs` from what is in `memory`, fusing all between; see
/// trace(). If it cannot, it returns an Obstacle, which the caller stores before trying again.
std::variant<Step, Obstacle> compile(const Graph &graph, const std::map<NodeId, View> &memory,
                                     const std::vector<StepTensor> &outputs, bool acrossOperators);

} // namespace ks::fusion
