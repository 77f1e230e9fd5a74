#pragma once

#include "models/analysis/sets/fast_p.h"
#include "models/present/run_details.h"
#include "models/present/table.h"

namespace ks {

/// Says what was scored against which baseline, over how many problems, and what is assumed.
QString describeScore(const FastP &score);
/// Returns `fast_1` and the others, with their values.
std::vector<Section::Entry> figuresOf(const FastP &score);
/// Returns a line for each score, and for each evaluation that has none.
QStringList describeScores(const FastPScores &scores);
/// Returns the scores as a table for scripts, with untranslated headings.
Table scoreTable(const std::vector<FastP> &scores);

} // namespace ks
