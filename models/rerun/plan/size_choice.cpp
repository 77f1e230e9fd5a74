#include "models/rerun/plan/size_choice.h"

#include "models/base/text.h"

#include <QRegularExpression>

namespace ks {

SizeChoice SizeChoice::parse(const QStringList &terms)
{
    static const QRegularExpression pattern(R"(\A(\w+)=(\d{1,18})(?:\.\.(\d{1,18}))?\z)");
    SizeChoice choice;
    for (const QString &term : terms) {
        const QRegularExpressionMatch match = pattern.match(term);
        if (!match.hasMatch())
            throw PlanError{Text::tr("A size is NAME=N, such as batch_size=8, or a range such as "
                                     "dim=256..4096, not \"%1\".")
                                .arg(term)};
        const std::string name = match.captured(1).toStdString();
        const std::int64_t first = choice.m_sizes[name] = match.captured(2).toLongLong();
        if (!choice.m_rangeAxis.empty() && (match.hasCaptured(3) || name == choice.m_rangeAxis))
            throw PlanError{
                Text::tr("Only one size can be a range, and it can be named only once.")};
        if (!match.hasCaptured(3))
            continue;
        choice.m_rangeAxis = name;
        choice.m_rangeEnd = match.captured(3).toLongLong();
        if (first < 1 || choice.m_rangeEnd <= first)
            throw PlanError{
                Text::tr("A range goes from 1 or more up to a larger size, and \"%1\" does not.")
                    .arg(term)};
    }
    return choice;
}

std::vector<RerunOptions> SizeChoice::stepsOf(const RerunOptions &options) const
{
    std::vector<RerunOptions> steps = {options};
    steps[0].sizes = m_sizes;
    steps[0].rangeAxis = m_rangeAxis;
    while (!m_rangeAxis.empty() && steps.back().sizes[m_rangeAxis] < m_rangeEnd) {
        RerunOptions next = steps.back();
        next.sizes[m_rangeAxis] = std::min(2 * next.sizes[m_rangeAxis], m_rangeEnd);
        steps.push_back(std::move(next));
    }
    return steps;
}

} // namespace ks
