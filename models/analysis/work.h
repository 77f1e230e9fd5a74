#pragma once

#include "models/catalog/catalog.h"

namespace ks {

/// Fills in each workload's work, where its tensors or KernelBench's figures tell.
void findWork(Catalog &catalog);
/// Gives each environment its GPU's datasheet.
void findDatasheets(Catalog &catalog);
/// Does that too, and then flags the runs that are below their floor.
void markBelowFloor(Catalog &catalog);

} // namespace ks
