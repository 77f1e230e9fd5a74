#pragma once

#include "models/rerun/result/stored_rerun.h"

namespace ks {

/// Empty where the rerun can be attested.
QString whyNoAttestation(const StoredRerun &rerun);
/// The fields of the form on the checked run's page, each within that form's limit.
QString attestationOf(const StoredRerun &rerun, double margin);

} // namespace ks
