#pragma once

// How the native engine plans a recipe, with its estimates of work and duration.

#include "cuda/recipe/graph/graph.h"
#include "models/catalog/limits.h"
#include "models/rerun/engines/engine.h"
#include "models/rerun/engines/native/binding.h"
#include "models/rerun/plan/plan.h"

namespace ks {

/// Fills in each of the plan's cases, and what they share. Throws RecipeError.
void planCases(RerunPlan &plan, const Binding &binding, const PlanInput &input);

/// Estimates how long the warm-up and the trials take, and returns nothing where there is no ground
/// for that. `reportedNs` is the time of `reportedGraph`. It is never a measurement.
std::optional<Duration> estimateDuration(const wire::Request &request, const Graph &graph,
                                         const Program &program, const Graph &reportedGraph,
                                         std::optional<double> reportedNs, const QString &gpu);

/// Estimates it for attention in our plain kernel, about which no report says anything.
Duration durationWithOwnAttention(const wire::Request &request, const Program &program,
                                  const QString &gpu);

/// The work has the narrowest arithmetic that any of the graph's products or convolutions uses by
/// default, or `allowed` if that is narrower.
Work workOf(const Graph &graph, Precision allowed = Precision::Fp32);

/// Describes a recipe as the worker describes a problem in Python.
wire::Survey surveyOf(const Graph &graph);

/// Returns a lower bound for a published run, whose index tensors may have held anything.
Work leastWorkOf(Graph graph, Precision allowed);

} // namespace ks
