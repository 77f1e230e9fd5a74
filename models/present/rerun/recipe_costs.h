#pragma once

#include "models/present/table.h"
#include "models/rerun/engines/native/recipe_book.h"

namespace ks {

/// For each recipe at its default size: the least bytes, and the steps and bytes of each schedule.
/// They are counted from its plan, and none is a measurement.
Table recipeCostTable(const RecipeBook &book, OutputFormat format);

} // namespace ks
