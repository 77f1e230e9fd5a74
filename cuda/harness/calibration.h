#pragma once

#include "cuda/harness/backend.h"

namespace ks {

/// What a GPU that has no datasheet here can do: the best rates of a copy and of a square product
/// in the given arithmetic, under wire::copyRateKey and wire::productRateKey(). Throws RunError.
std::map<std::string, double> calibrate(Backend &backend, int device,
                                        const std::string &arithmetic);

} // namespace ks
