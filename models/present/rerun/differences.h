#pragma once

#include "models/rerun/result/assessment.h"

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

/// Scripts read this code, so it is never translated.
const char *codeOf(Difference::Topic topic);
QString describe(Difference::Topic topic);

/// They come in the order of their topics.
std::vector<Difference> differencesOf(const Run &reported, const RerunSummary &summary);

} // namespace ks
