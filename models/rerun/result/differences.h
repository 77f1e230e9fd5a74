#pragma once

#include "models/rerun/result/summary.h"

namespace ks {

/// A way in which a rerun is known to differ from the run that it checked, or may differ as the
/// report does not say.
struct Difference {
    enum class Topic : std::uint8_t {
        Gpu,
        Implementation,
        Software,
        Precision,
        Timer,
        Cache,
        Size,
        Trials,
        Throttling
    };

    Topic topic = Topic::Gpu;
    QString text;
};

/// For scripts; never translated.
const char *codeOf(Difference::Topic topic);
QString describe(Difference::Topic topic);

/// In the order of their topics.
std::vector<Difference> differencesOf(const Run &reported, const RerunSummary &summary);

/// How the checked run's calls were launched: `callsPerSample` and `queued`, with its timer.
Method launchingOf(const Run &reported, const ReportedMethod &theirs);
bool isLaunchedAlike(const Method &one, const Method &other);

/// As a driver names it. Empty where neither the report nor its source's configuration tells.
QString exactGpuOf(const Run &reported);

} // namespace ks
