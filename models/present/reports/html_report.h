#pragma once

#include "models/present/overview.h"
#include "models/present/plots/plot.h"
#include "models/present/run_details.h"

namespace ks {

/// Draws a plot, with its title and caption, as SVG. Drawing is the views' job.
using PlotRenderer = QByteArray (*)(const Plot &);

struct Report {
    QString title;
    QStringList paragraphs;
    std::vector<Section::Entry> figures;
    std::vector<Plot> plots;
    std::vector<Topic> topics;
};

/// Writes one HTML page that has no script and refers to no other file.
void writeReport(QTextStream &out, const Report &report, PlotRenderer render);

} // namespace ks
