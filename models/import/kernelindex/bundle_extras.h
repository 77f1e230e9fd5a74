#pragma once

#include "models/import/collect/collector.h"

namespace ks {

/// The flags that no manifest shows, and that an export therefore states.
inline constexpr std::array statedFlags = {Flag::DigestMismatch, Flag::Retracted, Flag::Superseded,
                                           Flag::SizeUnconfirmed};

/// `reason` is a text, or `{reason, actor}`, which the site also gives as JSON within a text.
QString describeRetraction(JsonValue date, JsonValue reason);

/// Reads `{run, protocol, environment}`, with what an export or the library put beside the
/// manifests under the key `kernelscope`.
void readBundle(Collector &collector, JsonValue bundle);

} // namespace ks
