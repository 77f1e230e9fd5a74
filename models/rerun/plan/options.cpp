#include "models/rerun/plan/options.h"

#include <QRegularExpression>

namespace ks {

std::optional<Fact> RerunOptions::readSizes(const QStringList &terms)
{
    static const QRegularExpression pattern(R"(\A(\w+)=(\d{1,18})(?:\.\.(\d{1,18}))?\z)");
    for (const QString &term : terms) {
        const QRegularExpressionMatch match = pattern.match(term);
        if (!match.hasMatch())
            return Fact(Fact::BadSize, term);
        const std::string name = match.captured(1).toStdString();
        const std::int64_t first = sizes[name] = match.captured(2).toLongLong();
        if (!rangeAxis.empty() && (match.hasCaptured(3) || name == rangeAxis))
            return Fact::SecondRange;
        if (!match.hasCaptured(3))
            continue;
        rangeAxis = name;
        rangeEnd = match.captured(3).toLongLong();
        if (first < 1 || rangeEnd <= first)
            return Fact(Fact::BadRange, term);
    }
    return {};
}

bool RerunOptions::nextStep()
{
    if (rangeAxis.empty() || sizes[rangeAxis] >= rangeEnd)
        return false;
    sizes[rangeAxis] = std::min(2 * sizes[rangeAxis], rangeEnd);
    return true;
}

} // namespace ks
