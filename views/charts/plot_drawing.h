#pragma once

// Only this folder may include this header, as no other may bring in Qt Charts.

#include "models/present/plots/scale.h"
#include "views/style/theme.h"

#include <QChart>

namespace ks {

/// Replaces what the chart shows. The chart must have its size already. Everything is drawn at
/// positions from 0 to 1, so Qt Charts never meets a logarithm, a date or a unit.
void drawPlot(QChart *chart, const Plot &plot, const Viewport &viewport, const Colours &colours,
              const QFont &font);

} // namespace ks
