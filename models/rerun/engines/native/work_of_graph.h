#pragma once

#include "cuda/recipe/graph/graph.h"
#include "models/catalog/limits.h"

namespace ks {

/// The work has the narrowest arithmetic that any of the graph's products or convolutions uses by
/// default, or `allowed` if that is narrower.
Work workOf(const Graph &graph, Precision allowed = Precision::Fp32);

/// Returns a lower bound for a published run, whose index tensors may have held anything.
Work leastWorkOf(Graph graph, Precision allowed);

} // namespace ks
