#pragma once

#include "cuda/recipe/program.h"

#include <map>

namespace ks::fusion {

/// One kernel that writes `outputs` from what is in `memory`, fusing all that lies between; see
/// trace(). Where that cannot be, it throws an Obstacle: the caller stores that and tries again.
Step compile(const Graph &graph, const std::map<NodeId, View> &memory,
             const std::vector<Placed> &outputs, bool acrossOperators);

} // namespace ks::fusion
