#pragma once

#include "models/rerun/engines/engine.h"
#include "models/rerun/engines/native/binding.h"

namespace ks {

/// Fills in a plan for one of a binding's cases. `reportedNs` is that case's own time, if known,
/// and `caseCount` how many the rerun has in all. Throws RecipeError.
void planCase(RerunPlan &plan, const Binding &binding, std::optional<double> reportedNs,
              std::size_t caseCount, const RerunOptions &options, const Hardware &hardware);

} // namespace ks
