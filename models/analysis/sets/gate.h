#pragma once

// Whether a comparison shows that nothing got slower; see docs/comparing.md.

#include "models/analysis/sets/set_comparison.h"

namespace ks {

/// One that was skipped has not failed. One that was correct and broke while it was timed has.
bool hasFailed(const Run &run);

/// The files of which a part, or all, could not be read.
QStringList damagedFilesOf(const Catalog &catalog);

/// A sentence for each reason why the gate fails. `allowMissing` excuses a run of the baseline that
/// has no partner or no verdict.
QStringList objectionsTo(const SetComparison &comparison, bool allowMissing);

} // namespace ks
