#pragma once

#include "cuda/harness/sampler.h"

namespace ks {

/// How an engine makes the work on which a GPU's own rates are measured.
struct CalibrationWork {
    std::function<std::int64_t()> freeBytes;
    std::function<std::unique_ptr<Timeable>(std::int64_t bytes)> copy;
    /// This multiplies two square matrices, in the request's arithmetic.
    std::function<std::unique_ptr<Timeable>(std::int64_t side)> product;

    static CalibrationWork of(Backend &backend, int device, const std::string &arithmetic);
};

/// Where the request asks for it, adds to a GPU's result the best rates of a copy and of a product.
/// They stand in for a datasheet. Call it after the trials, so that it does not heat the GPU for
/// them. A failure becomes a warning.
void calibrate(wire::Result &result, const wire::Request &request, const CalibrationWork &work,
               Reporter &reporter);

} // namespace ks
