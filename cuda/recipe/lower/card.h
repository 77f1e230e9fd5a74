#pragma once

namespace ks {

/// What a program depends on of the GPU. For one that is unknown, scaled products are emulated.
struct Card {
    int architecture = 0;           ///< Such as 90 for `sm_90`.
    bool hasScaledProducts = false; ///< Its cuBLASLt is new enough for block scales.
};

} // namespace ks
