#include "models/analysis/verdicts/verdict_text.h"

#include "models/base/format.h"
#include "models/base/text.h"

#include <array>

namespace ks {

QString describe(Verdict verdict)
{
    return std::array{Text::tr("Matches"), Text::tr("Faster"), Text::tr("Slower"),
                      Text::tr("Inconclusive"),
                      Text::tr("Not comparable")}[static_cast<std::size_t>(verdict)];
}

QString describeRatio(const Ratio &ratio, const QString &ofWhat)
{
    const QString text = ratio.value == 1
                             ? Text::tr("as fast as %1").arg(ofWhat)
                             : Text::tr("%1 than %2").arg(formatSpeedup(ratio.value), ofWhat);
    return ratio.interval
               ? Text::tr("%1 (95% interval %2)").arg(text, formatSpeedup(*ratio.interval))
               : text;
}

QString explainMissingSpread(double margin)
{
    return Text::tr("No spread is known for one side or both, so there is no interval, and only a "
                    "difference beyond %1% counts.")
        .arg(100 * std::max(margin, marginWithoutSpread));
}

} // namespace ks
