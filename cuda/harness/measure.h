#pragma once

#include "cuda/backend/backend.h"
#include "cuda/harness/sampler.h"

#include <filesystem>

namespace ks {

/// How much CPU work, in multiply-adds, a whole small check or one slice may take.
inline constexpr double defaultCheckWork = 4e8;

/// Throws RecipeError.
Recipe recipeOf(const wire::Request &request);

/// Checks and times the request's recipe. Where the check fails, nothing is timed.
/// Throws RunnerError and RecipeError.
wire::Result measureRecipe(Backend &backend, int device, const wire::Request &request,
                           Reporter &reporter, double checkWork = defaultCheckWork);

/// Measures each of the request's cases, until one fails, and gives the last one's result. A
/// request with no cases is measured itself.
wire::Result measureCases(wire::Request request,
                          const std::function<wire::Result(const wire::Request &)> &measure,
                          Reporter &reporter);

/// Adds the kernels that the work launches. Where they cannot be seen, a warning says why.
void addBreakdown(wire::Result &result, Executable &executable, Reporter &reporter);

/// Times a device-to-device copy that is far larger than any cache.
wire::Result measureCopy(Backend &backend, int device, const wire::Request &request,
                         Reporter &reporter);

/// Writes input_<i>.npy, param_<i>.npy output.npy and further output_<i>.npy, so that another
/// program can repeat the work.
void dumpTensors(const std::filesystem::path &folder, const Graph &graph, Executable &executable);

} // namespace ks
