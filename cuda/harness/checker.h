#pragma once

#include "cuda/harness/backend.h"

#include <functional>

namespace ks {

/// The measure of wire::Check::maxRelativeError; nothing where either side is not finite.
std::optional<double> maxRelativeError(const std::vector<float> &actual,
                                       const std::vector<float> &expected);

/// Poisons the output, runs once, and compares `boxes` with the CPU reference. `progress` is
/// called before each box.
wire::Check checkOutput(Executable &executable, const Graph &graph, const std::vector<Box> &boxes,
                        const std::function<void()> &progress);

/// Two checks as one: the worse result of the two, and both scopes.
wire::Check combine(const wire::Check &first, const wire::Check &second);

} // namespace ks
