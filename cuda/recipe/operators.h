#pragma once

#include "cuda/recipe/call.h"

namespace ks {

/// Checks the arguments of the operator `name`, works out its shape and adds it to the graph.
/// Names, arguments and defaults are PyTorch's.
Value applyOperator(Graph &graph, const std::string &name, std::vector<Call::Argument> arguments);

/// One elementwise step in double precision.
double applyArithmetic(Arithmetic code, double left, double right);

} // namespace ks
