#include "models/rerun/result/outcome.h"

#include "models/base/statistics.h"

namespace ks {

Measurement RerunOutcome::measurement() const
{
    if (cases.empty() || !plan || !plan->suite)
        return samplesNs.empty() ? Measurement() : summarise(samplesNs);
    std::vector<Measurement> each(cases.size());
    std::ranges::transform(cases, each.begin(),
                           [](const CaseOutcome &one) { return summarise(one.samplesNs); });
    return scoreOfCases(plan->suite->rule, each);
}

} // namespace ks
