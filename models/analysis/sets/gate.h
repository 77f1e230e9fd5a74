#pragma once

// The gate passes if a comparison shows that nothing got slower; see docs/comparing.md.

#include "models/analysis/sets/set_comparison.h"

namespace ks {

/// A skipped run has not failed. A run that was correct but broke while it was timed has.
bool hasFailed(const Run &run);

/// Returns the files of which a part, or all, could not be read.
QStringList damagedFilesOf(const Catalog &catalog);

/// Returns a sentence for each reason why the gate fails. `allowMissing` excuses a run of the
/// baseline that has no partner or no verdict.
QStringList objectionsTo(const SetComparison &comparison, bool allowMissing);

} // namespace ks
