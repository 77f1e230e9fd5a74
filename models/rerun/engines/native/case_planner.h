#pragma once

#include "models/rerun/engines/engine.h"
#include "models/rerun/engines/native/binding.h"

namespace ks {

/// Fills in each of the plan's cases, and what they share. Throws RecipeError.
void planCases(RerunPlan &plan, const Binding &binding, const PlanInput &input);

} // namespace ks
