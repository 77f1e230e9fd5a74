#pragma once

// Which runs the PyTorch engine can replay, and how; see docs/pytorch.md.

#include "cuda/harness/wire.h"
#include "models/catalog/run.h"

namespace ks {

namespace kernelbench {
struct KnownProblem;
}

struct Replayable {
    wire::Replay replay; ///< With its problem, digest and mode.
    Sizes sizes;         ///< The workload's.
    Sizes departures;    ///< Those that the problem's file may not have by itself.
    /// Set where the workload's own size is unknown, and this problem's stands in.
    const kernelbench::KnownProblem *atTodaysSize = nullptr;
};

/// Or else a sentence that says what is missing.
std::variant<Replayable, QString> findReplay(const Run &run);

/// Marks the implementations that the engine can replay.
void markReplayable(Catalog &catalog);

} // namespace ks
