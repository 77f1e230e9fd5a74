#pragma once

#include "models/analysis/sets/fast_p.h"
#include "models/present/run_details.h"
#include "models/present/table.h"

namespace ks {

/// Who was scored against what, over how many problems, and what is assumed.
QString describeScore(const FastP &score);
/// `fast_1` and the others, with their values.
std::vector<Section::Entry> figuresOf(const FastP &score);
/// A line for each score, and for each evaluation that has none.
QStringList describeScores(const FastPScores &scores);
/// For scripts.
Table scoreTable(const std::vector<FastP> &scores);

} // namespace ks
