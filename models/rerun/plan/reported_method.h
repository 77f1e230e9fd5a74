#pragma once

#include "cuda/wire/wire.h"
#include "models/catalog/run.h"
#include "models/import/problem_set.h"

namespace ks {

/// How the reported run was made, as far as that is known.
struct ReportedMethod : HarnessFacts {
    std::optional<Schedule> schedule; ///< Eager is unfused, and compiled is fused.
    std::string timerName;            ///< As a protocol names it. Empty where it is unknown.
    bool isLocal = false;             ///< The run is itself a rerun.
    std::optional<int> trials, warmup;

    static ReportedMethod of(const Run &run);
};

/// For a local run that of the run which it checked, and else its own.
Digest subjectOf(const Run &run);

} // namespace ks
