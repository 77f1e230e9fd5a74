#pragma once

// Which of a suite's cases a plan runs, for every engine.

#include "models/rerun/plan/plan.h"

namespace ks {

/// Of `total` cases, those that a rule counts.
std::vector<int> scoredCases(ScoreRule rule, std::size_t total);
/// In the manifest's order, each once. Throws PlanError.
std::vector<int> chosenCases(ScoreRule rule, std::size_t total, const RerunOptions &options);
/// Makes a plan that of a suite, given those of its chosen cases.
void planAsSuite(RerunPlan &plan, ScoreRule rule, std::size_t total, std::vector<RerunPlan> cases);

} // namespace ks
