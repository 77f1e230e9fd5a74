#pragma once

// For the charts in this folder only: no other header may bring in Qt Charts.

#include "models/manifest/measurement.h"

#include <QChartView>
#include <QValueAxis>

namespace ks::charts {

/// A view that fills `parent`, with an empty chart in the application's style.
QChartView *addChartView(QWidget *parent);
/// Deletes every series and axis.
void clear(QChart *chart);
void addAxis(QChart *chart, QAbstractAxis *axis, Qt::Alignment side);
/// Adds the series, and attaches it to the chart's axes.
void addSeries(QChart *chart, QAbstractSeries *series);
/// An axis over the range, with about `ticks` ticks on round numbers.
QValueAxis *roundAxis(Interval range, int ticks, double leastStep = 0);

} // namespace ks::charts
