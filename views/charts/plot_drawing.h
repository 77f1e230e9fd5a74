#pragma once

// Only this folder may include this header, as no other may bring in Qt Charts.

#include "models/present/plots/scale.h"
#include "views/style/theme.h"

#include <QChart>

namespace ks {

/// Replaces what the chart shows. The chart must have its size already. Everything is drawn at
/// positions from 0 to 1, so Qt Charts never meets a logarithm, a date or a unit.
/// The dots of a swarm are moved to where they are drawn.
void drawPlot(QChart *chart, Plot &plot, const Viewport &viewport, const Colours &colours,
              const QFont &font);

} // namespace ks
