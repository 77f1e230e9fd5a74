#pragma once

// These format a run for pasting elsewhere.

#include "models/catalog/run.h"

#include <QDate>
#include <nlohmann/json_fwd.hpp>

namespace ks {

/// Returns `{run, protocol, environment}` and the other manifests that are loaded, as indented JSON
/// that opens again as the same run.
QString manifestsOf(const Run &run);
QString citationOf(const Run &run, QDate accessed);

} // namespace ks
