#pragma once

// What comes before reruns can start: downloads, and the user's consent.

#include "models/rerun/queue/queue_state.h"

#include <stop_token>

namespace ks {

struct Preparation {
    std::vector<std::string> absentSources; ///< The digests of code that could not be downloaded.
    std::vector<Fact> messages;             ///< They say what failed, and what takes its place.
    std::vector<const ProblemSet *> missingProblems;
    std::vector<ForeignCode> consent;

    bool hasNews() const
    {
        return !messages.empty() || !missingProblems.empty() || !consent.empty();
    }
};

/// Whether prepareReruns() could have anything to do.
bool mayNeedPreparing(const QueueState &request);

/// Downloads the source and the recorded inputs that the reruns lack, and blocks meanwhile. A
/// failure costs only its own task, unless the site is out of reach or has had too many requests.
Preparation prepareReruns(const QueueState &request, const std::stop_token &stop = {});

} // namespace ks
