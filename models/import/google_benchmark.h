#pragma once

#include "models/import/collector.h"

namespace ks::google {

bool isResultFile(JsonValue document);
/// The rows of one name, repetitions and aggregates, are one run.
void readResultFile(Collector &collector, JsonValue document);

} // namespace ks::google
