#pragma once

#include "models/analysis/verdicts/verdict.h"

#include <QString>

namespace ks {

QString describe(Verdict verdict);
/// Returns text such as "1.76× faster than the baseline (95% interval 1.75× to 1.77× faster)".
QString describeRatio(const Ratio &ratio, const QString &ofWhat);
/// Why a ratio has no interval, and how it was judged.
QString explainMissingSpread(double margin);

} // namespace ks
