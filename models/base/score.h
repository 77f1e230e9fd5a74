#pragma once

// How the times of a suite's cases become one figure.

#include "models/base/measurement.h"

#include <span>
#include <vector>

namespace ks {

enum class ScoreRule : std::uint8_t { Geomean, Mean, Last };

/// Returns the rule's untranslated name, as manifests and scripts use it.
const char *codeOf(ScoreRule rule);
std::optional<ScoreRule> scoreRuleNamed(std::string_view code);

/// `values` must not be empty.
double scoreOf(ScoreRule rule, std::span<const double> values);

/// Combines the cases' means into a score in nanoseconds. Their deviations are propagated to first
/// order, as the cases are timed independently. All must have the same sample count.
Measurement scoreOfCases(ScoreRule rule, std::span<const Measurement> cases);

} // namespace ks
