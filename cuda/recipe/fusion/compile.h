#pragma once

#include "cuda/recipe/fusion/trace.h"
#include "cuda/recipe/lower/program.h"

#include <map>

namespace ks::fusion {

/// One kernel that writes `outputs` from what is in `memory`, fusing all that lies between; see
/// trace(). Where that cannot be, it gives an Obstacle: the caller stores that and tries again.
std::variant<Step, Obstacle> compile(const Graph &graph, const std::map<NodeId, View> &memory,
                                     const std::vector<StepTensor> &outputs, bool acrossOperators);

} // namespace ks::fusion
