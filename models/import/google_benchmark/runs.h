#pragma once

#include "models/import/collect/collector.h"

namespace ks::google {

/// As readResultFile(), for the JSON that was made of a table. A table may lack its context.
void readRewrittenTable(Collector &collector, JsonValue document);

} // namespace ks::google
