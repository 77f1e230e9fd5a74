#pragma once

#include "models/present/run_details.h"

namespace ks {

/// How far a run is from its floor, or why it has none, in a sentence.
QString describeFloor(const Run &run);
/// Returns the figures behind the run's floor, or the reason why it has none.
Section floorSection(const Run &run);

} // namespace ks
