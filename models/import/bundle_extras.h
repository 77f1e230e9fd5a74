#pragma once

#include "models/import/collector.h"

namespace ks {

/// The flags that no manifest shows, and that an export therefore states.
inline constexpr std::array statedFlags = {Flag::DigestMismatch, Flag::Retracted, Flag::Superseded,
                                           Flag::SizeUnconfirmed};

/// Reads `{run, protocol, environment}`, with what an export or the library put beside the
/// manifests under the key `kernelscope`.
void readBundle(Collector &collector, JsonValue bundle);

} // namespace ks
