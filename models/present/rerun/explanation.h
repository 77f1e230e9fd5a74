#pragma once

#include "models/analysis/verdicts/verdict_text.h"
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

/// A report's "12.8" also stands for 12.8.1.
bool isSameVersion(const std::string &one, const std::string &other);

/// They come in the order of their topics.
std::vector<Difference> differencesOf(const Run &reported, const RerunSummary &summary);

/// An assessment with the sentences that explain it.
struct Explanation : Assessment {
    QString reason;
    /// This is the reason for where the shape is shown beside it, so it does not repeat that.
    QString briefReason;
    QString standing; ///< It words the placement.
    std::vector<Difference> differences;
    QStringList caveats; ///< They are about the report's figures.
    bool hasReport = false;
    bool followsRerun = false; ///< What stands in for the report is an earlier rerun.
};

Explanation explain(const RerunTask &task, const RerunSummary &summary,
                    double margin = defaultMargin);
inline Explanation explain(const RerunTask &task, const RerunOutcome &outcome,
                           double margin = defaultMargin)
{
    return explain(task, RerunSummary::of(outcome), margin);
}

} // namespace ks
