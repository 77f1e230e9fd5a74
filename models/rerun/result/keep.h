#pragma once

#include "models/rerun/result/outcome.h"

namespace ks {

/// Puts a rerun that is evidence into the library, and a candidate's baseline beside it. Gives the
/// cause of a failure.
QString keepRerun(const Run &reported, const RerunOutcome &outcome, const QString &note = {});

} // namespace ks
