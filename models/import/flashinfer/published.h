#pragma once

// A definition and its list of workloads, as FlashInfer-Bench and SOL-ExecBench publish them.

#include "models/import/problem_set.h"

namespace ks::flashinfer {

/// Returns the operation's title if it is safe as a file name, and otherwise an empty string.
std::string definitionNameOf(const Operation &operation);
/// Finds `path` in the folder, or up to `depth` levels below it. Returns an empty string if absent.
QString findUnder(const QString &folder, const QString &path, int depth);

// These throw ProblemError.

/// The file of workloads need not exist.
ProblemFiles readPublished(const QString &definition, const QString &workloads,
                           const QString &root);
/// Returns the list's entry for a case, with the paths of recorded inputs as `blob/...`. With
/// `manifestSuffices`, a case that has no recorded inputs is described from its manifest alone.
std::string workloadOf(const ProblemFiles &problem, const WantedCase &wanted,
                       bool manifestSuffices);

} // namespace ks::flashinfer
