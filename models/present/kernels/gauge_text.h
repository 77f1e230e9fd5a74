#pragma once

// Words for the figures of a kernel's inside.

#include "models/analysis/kernels/changes.h"
#include "models/base/section.h"
#include "models/present/figures.h"

namespace ks {

QString labelOf(Gauge gauge);
QString formatGauge(Gauge gauge, double value);
/// Returns the value as a cell, with a bar if it is a percentage.
Cell cellOf(Gauge gauge, const Reading &reading);
/// Marks a value whose last digits the profile does not have.
QString formatReading(Gauge gauge, const Reading &reading);
/// Formats a profiler's metric with all its digits and its unit.
QString formatMetric(double value, const std::string &unit);
/// Says what a warp waits for, as in "global memory". The reason is a word of Nsight Compute's.
QString describeStall(std::string_view reason);
/// Returns text such as "50%, limited by registers".
QString describeOccupancy(const Occupancy &occupancy);

/// Returns at most three sentences, the most telling first.
QStringList findingsOf(const KernelChanges &changes, const InspectedKernel &after);
/// Lists at most `mostRows` changes, and then the resources, whether they have changed or not.
Sheet sheetOf(const KernelChanges &changes, const QString &nameBefore, const QString &nameAfter,
              std::size_t mostRows);

} // namespace ks
