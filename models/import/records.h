#pragma once

// What the catalog keeps of each kind of manifest. Each takes a `spec` that has passed its schema.

#include "models/catalog/batch.h"
#include "models/manifest/json_value.h"

namespace ks {

RunRecord runRecord(JsonValue spec);
EnvironmentRecord environmentRecord(JsonValue spec);
ImplementationRecord implementationRecord(JsonValue spec);
WorkloadRecord workloadRecord(JsonValue spec);
OperationRecord operationRecord(JsonValue spec);

} // namespace ks
