#pragma once

#include "cuda/harness/backend.h"

#include <functional>

namespace ks {

using Send = std::function<void(const wire::Message &)>;

/// Warms up, then sends every trial as a sample, and a warning for anything that casts doubt on
/// them. Gives the conditions that the trials ran under.
std::map<std::string, double> sample(Timeable &work, const wire::Request &request,
                                     const Send &send);

} // namespace ks
