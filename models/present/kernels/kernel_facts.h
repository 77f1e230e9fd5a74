#pragma once

// What there is to say about one kernel's inside, for people and for scripts.

#include "models/present/kernels/gauge_text.h"

#include <nlohmann/json_fwd.hpp>

namespace ks {

/// Lists its resources, its occupancy and its instructions.
Section resourcesOf(const InspectedKernel &kernel);
/// Returns the figures that an engineer looks at first. `leastBytes` is the floor's, or 0, and
/// `kernels` are all those of one call.
std::vector<Figure> headlineOf(const InspectedKernel &kernel, double leastBytes = 0,
                               const InspectedKernels &kernels = {});
Sheet stallsOf(const Counters &counters);
/// Lists Nsight Compute's warnings, the largest estimate first.
Section adviceOf(const Counters &counters);
/// Says where the counters come from.
QString describeOrigin(const Counters &counters);
/// Returns the headline, the stalls and the advice as text.
std::vector<Section> counterSections(const InspectedKernel &kernel);
/// Returns the findings and the table of what changed as text.
Section changeSection(const InspectedKernel &before, const InspectedKernel &after,
                      const QString &title);

/// Returns the keys of the command `inspect`.
nlohmann::ordered_json machineCodeJson(const InspectedKernel &kernel);
/// Adds `metrics`, `advice`, `occupancy` and `occupancyLimit`. They are null without a kernel.
void addCountersJson(nlohmann::ordered_json &object, const InspectedKernel *kernel);
nlohmann::ordered_json metricChangesJson(const KernelChanges &changes);

} // namespace ks
