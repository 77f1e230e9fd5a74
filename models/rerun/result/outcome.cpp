#include "models/rerun/result/outcome.h"

#include "models/base/statistics.h"

namespace ks {

std::optional<wire::Check> RerunOutcome::check() const
{
    std::optional<wire::Check> worst;
    for (const CaseOutcome &each : cases) {
        if (each.check && (!worst || !each.check->passed ||
                           each.check->maxRelativeError > worst->maxRelativeError))
            worst = each.check;
    }
    return worst;
}

std::string RerunOutcome::fault() const
{
    const bool isOthersCode = blame == wire::Blame::Candidate || blame == wire::Blame::Reported;
    if (status == wire::Status::Unavailable ||
        (!isOthersCode && status != wire::Status::IncorrectNumerical))
        return {};
    // A `.cu` file takes the runner down with it, and Python code the worker.
    const std::string &code = cause.code;
    if (!code.empty() && code != "python-crashed" && code != "python-killed" &&
        code != "python-ended")
        return code;
    return status == wire::Status::Timeout ? "timed-out" : "crashed";
}

QString RerunOutcome::compilerLog() const
{
    return cause.code == "candidate-did-not-compile" && cause.arguments.size() > 2
               ? toQString(cause.arguments[2])
               : QString();
}

std::vector<wire::KernelTime> RerunOutcome::kernels() const
{
    std::vector<wire::KernelTime> all;
    for (const CaseOutcome &each : cases) {
        for (const wire::KernelTime &kernel : each.kernels) {
            auto known = std::ranges::find(all, kernel.name, &wire::KernelTime::name);
            if (known == all.end())
                known = all.insert(known, {kernel.name});
            known->launches += kernel.launches;
            known->meanNs +=
                (kernel.meanNs - known->meanNs) * kernel.launches / std::max(known->launches, 1e-9);
        }
    }
    return all;
}

Measurement RerunOutcome::measurement() const
{
    std::vector<Measurement> each(cases.size());
    std::ranges::transform(cases, each.begin(),
                           [](const CaseOutcome &one) { return summarise(one.samplesNs); });
    return each.size() > 1 && plan ? scoreOfCases(plan->rule(), each) : each.front();
}

std::optional<RerunOutcome> RerunOutcome::baselineHalf() const
{
    if (!passed() || cases.front().baselineNs.empty())
        return std::nullopt;
    RerunOutcome half = *this;
    if (half.plan)
        half.plan->keepOnlyBaseline();
    for (CaseOutcome &each : half.cases)
        each = {each.baselineNs};
    // The runner counts the throttled samples of each side apart.
    half.conditions.erase("throttled_samples");
    if (const auto own = half.conditions.extract("baseline_throttled_samples"))
        half.conditions["throttled_samples"] = own.mapped();
    return half;
}

} // namespace ks
