#pragma once

// A Plot says what a chart shows, and nothing about how it is drawn.

#include "models/catalog/run.h"

#include <cmath>
#include <limits>

namespace ks {

/// Names a colour by its meaning. Series and the values after it are for seriesInk().
enum class Ink : std::uint8_t { Accent, Soft, Medium, Muted, Text, Local, Worse, Series };
inline constexpr std::size_t seriesInks = 8;

inline Ink seriesInk(std::size_t index)
{
    return static_cast<Ink>(static_cast<std::size_t>(Ink::Series) + index % seriesInks);
}

struct PlotAxis {
    enum class Kind : std::uint8_t {
        Number,
        Whole,
        Value,    ///< A value of `metric`.
        Prefixed, ///< A value in `unit`, with a decimal prefix.
        Ratio,
        Share,
        Date, ///< In milliseconds since 1970.
        Rows  ///< Row i of `rows` lies at -i, so that the first is at the top.
    };

    Kind kind = Kind::Number;
    QString title;
    bool scalable = false; ///< The switch between linear and logarithmic applies to this axis.
    bool fromZero = false; ///< Applies only while the axis is linear.
    Metric metric;
    QString unit;
    QStringList rows;

    static PlotAxis ofMetric(const Metric &metric);
    QString format(double value) const;
    /// Adds a row below the others, and returns where it lies.
    double addRow(const QString &name);
};

/// The ends of a Guide use this coordinate.
inline constexpr double endless = std::numeric_limits<double>::infinity();

struct Mark {
    double x = 0, y = 0;
    double x2 = NAN, y2 = NAN; ///< The opposite corner of a box or column, or a stroke's end.
    std::optional<Row> run;
    QString note; ///< Replaces the coordinates in the tooltip.
};

struct Series {
    enum class Shape : std::uint8_t {
        Dots,
        Line,
        DottedLine, ///< A line with a dot at each mark.
        Guide,      ///< A dashed line, which is clipped to the data and never widens the axes.
        Strokes,
        Boxes,
        Columns ///< Many boxes side by side, in order, that stand on the same `y`.
    };

    Shape shape = Shape::Dots;
    QString name; ///< A series with no name is not in the legend.
    Ink ink = Ink::Accent;
    std::vector<Mark> marks;
};

struct Plot {
    QString title;
    /// The caption says exactly what is drawn, or why nothing is.
    QString caption;
    /// The key explains the chart's letters. Saved pictures show it; the window does so elsewhere.
    QString key;
    PlotAxis x, y;
    bool logarithmic = false; ///< This holds only until the user chooses a scale.
    std::vector<Series> series;
    CatalogPtr catalog; ///< The catalog that holds the marks' runs.
    std::optional<Row> selected;
    bool showsRerun = false; ///< It shows a rerun, which may have no run in the catalog.

    static Plot saying(const QString &caption) { return {.caption = caption}; }
    bool isEmpty() const;
    /// Says where the runs' figures come from, for a picture that leaves the program.
    QString credit() const;
    /// Returns a mark's tooltip, as several lines of plain text.
    QString describe(const Series &owner, const Mark &mark) const;
};

/// Returns whether a log scale suits the values better: the largest is over ten times the least.
bool spansDecades(const std::vector<Series> &series, double Mark::*coordinate);

} // namespace ks
