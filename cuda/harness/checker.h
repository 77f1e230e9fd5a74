#pragma once

#include "cuda/harness/backend.h"

namespace ks {

/// The measure of wire::Check::maxRelativeError; nothing where either side is not finite.
std::optional<double> maxRelativeError(const std::vector<float> &actual,
                                       const std::vector<float> &expected);

/// The error that rounding alone can cause in a graph.
double toleranceFor(const Graph &graph, bool usesTf32);

/// Poisons the output, runs once, and compares with the CPU reference: the whole output where that
/// takes no more than `work`, and else slices of it and of each step's result. `progress` is called
/// every so often.
wire::Check checkRun(Executable &executable, const Graph &graph, double work,
                     const std::function<void()> &progress);

/// Two checks as one: the worse result of the two, and both scopes.
wire::Check combine(const wire::Check &first, const wire::Check &second);

} // namespace ks
