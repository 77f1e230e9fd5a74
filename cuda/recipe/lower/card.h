#pragma once

namespace ks {

/// The facts about a GPU that lowering needs. For an unknown GPU, scaled products are emulated.
struct Card {
    int architecture = 0;           ///< Such as 90 for `sm_90`.
    bool hasScaledProducts = false; ///< Its cuBLASLt is new enough for block scales.
};

} // namespace ks
