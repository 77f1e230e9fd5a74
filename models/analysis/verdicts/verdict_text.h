#pragma once

#include "models/analysis/verdicts/verdict.h"

#include <QString>

namespace ks {

QString describe(Verdict verdict);
/// Returns text such as "1.76× faster than the baseline (95% interval 1.75× to 1.77× faster)".
QString describeRatio(const Ratio &ratio, const QString &ofWhat);
/// Returns text such as "1.01 to 1.03", with enough digits to tell the ends apart.
QString describe(const Interval &interval);
/// Why a ratio has no interval, and how it was judged.
QString explainMissingSpread(double margin);

} // namespace ks
