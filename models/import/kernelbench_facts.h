#pragma once

#include "models/catalog/builder.h"

namespace ks::kernelbench {

/// Adds what the program itself knows about KernelBench's runs, whichever file they came from:
/// the source's credit, the changed problems, and the manifests that a page or a bare run only
/// names. Those are matched by digest, so nothing is guessed.
void addKnownFacts(CatalogBuilder &builder);

} // namespace ks::kernelbench
