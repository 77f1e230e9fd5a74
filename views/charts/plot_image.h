#pragma once

// A plot as a picture for documents: in the light theme, between its title and its credit.

#include "models/present/plots/scale.h"

#include <QImage>

namespace ks {

/// Renders at twice the size, so that the image is sharp on any screen.
QImage plotAsImage(const Plot &plot, const Viewport &viewport);
QByteArray plotAsPdf(const Plot &plot, const Viewport &viewport);
QByteArray plotAsPng(const Plot &plot, const Viewport &viewport);
QByteArray plotAsSvg(const Plot &plot, const Viewport &viewport);
/// Renders the whole plot on its default scale. This is a PlotRenderer.
QByteArray wholePlotAsSvg(const Plot &plot);

} // namespace ks
