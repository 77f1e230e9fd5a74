#pragma once

// KernelIndex's submission bundle: lists of projects, operations, workloads, implementations and
// runs.

#include "models/import/collect/collector.h"

namespace ks {

/// This label marks a project named after its implementation, as a submission must have a project.
inline constexpr const char *standInProjectLabel = "kernelscope_stand_in";

bool isSubmission(JsonValue value);
void readSubmission(Collector &collector, JsonValue submission);

/// The flags that no manifest shows, and that an export therefore states.
inline constexpr std::array statedFlags = {Flag::DigestMismatch, Flag::Retracted, Flag::Superseded,
                                           Flag::SizeUnconfirmed};

/// `reason` is a text, or `{reason, actor}`, which the site also gives as JSON within a text.
QString describeRetraction(JsonValue date, JsonValue reason);

/// Reads `{run, protocol, environment}`, with what an export or the library put beside the
/// manifests under the key `kernelscope`.
void readBundle(Collector &collector, JsonValue bundle);

} // namespace ks
