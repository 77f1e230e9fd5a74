#pragma once

#include "models/present/plots/plot.h"

namespace ks {

/// Maps an axis's values to positions in the visible part of a chart, from 0 to 1.
class Scale {
public:
    struct Tick {
        double position = 0;
        QString label;
    };

    Scale() = default;
    /// Shows all of the plot along one of its axes. Values of 0 and below have no place on a
    /// log scale, and are left out of its range.
    static Scale fitting(const Plot &plot, Qt::Orientation orientation, bool logarithmic);

    /// Returns a position far below 0 for NaN, and for a value that a log scale cannot show.
    double positionOf(double value) const;
    double valueAt(double position) const;
    /// Shows what lay between the two positions.
    Scale zoomedTo(double from, double to) const;
    /// Returns about `count` round values, labelled with their unit.
    std::vector<Tick> ticks(const PlotAxis &axis, int count) const;

    bool isLogarithmic() const { return m_logarithmic; }
    bool operator==(const Scale &) const = default;

private:
    bool m_logarithmic = false;
    double m_low = 0, m_high = 1; ///< On a log scale, these are logarithms.
};

struct Viewport {
    Scale x, y;

    static Viewport fitting(const Plot &plot, bool logarithmic)
    {
        return {Scale::fitting(plot, Qt::Horizontal, logarithmic),
                Scale::fitting(plot, Qt::Vertical, logarithmic)};
    }
    bool operator==(const Viewport &) const = default;
};

} // namespace ks
