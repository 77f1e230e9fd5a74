#pragma once

// The words for what models/rerun and the runner say in codes.

#include "models/rerun/plan/fact.h"
#include "models/rerun/plan/method.h"

namespace ks {

/// Words a fact or a notice in the user's language. A notice with an unknown code keeps its text.
QString inWords(const Fact &fact);
QStringList eachInWords(const std::vector<Fact> &facts);

/// Gives "NVIDIA H100 PCIe", or "CPU (AMD EPYC)".
QString describeDevice(const wire::Device &device);
QString describe(wire::Timer timer);
/// Names the timer, with the calls in a sample and the work queued before them.
QString describeTiming(const Method &method);

} // namespace ks
