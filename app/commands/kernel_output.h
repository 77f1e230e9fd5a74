#pragma once

// Prints what is known of the inside of kernels.

#include "app/command_line.h"
#include "models/present/kernels/insight.h"

namespace ks::app {

/// Prints each kernel, with what changed from its partner in `before`.
void writeKernels(const Inspected &after, const std::optional<Inspected> &before,
                  OutputFormat format);
/// Prints their listings, or the diffs. It fails if there are none.
ExitStatus writeListings(const Inspected &after, const std::optional<Inspected> &before,
                         Assembly assembly);

} // namespace ks::app
