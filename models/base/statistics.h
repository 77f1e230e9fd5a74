#pragma once

#include "models/base/measurement.h"

#include <span>
#include <vector>

namespace ks {

/// Returns the statistics of one or more raw samples in nanoseconds, with the mean as the primary
/// value. The deviation is the sample standard deviation, which is unknown for a single sample.
Measurement summarise(std::span<const double> ns);

/// Returns the half-width of a mean's 95% interval, in standard errors.
double studentT(double degreesOfFreedom);

/// Interpolates between the two nearest of the sorted values.
double quantile(std::span<const double> sorted, double fraction);

} // namespace ks
