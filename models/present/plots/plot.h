#pragma once

// A Plot says what a chart shows, and nothing about how it is drawn.

#include "models/catalog/run.h"

#include <cmath>
#include <limits>

namespace ks {

/// Names a colour by its meaning. Series and the values after it are for seriesInk().
enum class Ink : std::uint8_t { Accent, Medium, Muted, Text, Local, Worse, Better, Series };
inline constexpr std::size_t seriesInks = 8;

inline Ink seriesInk(std::size_t index)
{
    return static_cast<Ink>(static_cast<std::size_t>(Ink::Series) + index % seriesInks);
}

enum class Measure : std::uint8_t { Time, SpeedOfLight };

struct PlotAxis {
    enum class Kind : std::uint8_t {
        Number,
        Whole,
        Value,    ///< A value of `metric`.
        Prefixed, ///< A value in `unit`, with a decimal prefix.
        Speedup,  ///< A baseline's time over a candidate's.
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
    /// A row's name may have a second, quieter line.
    QStringList rows;
    std::vector<Ink> rowInks;
    /// Values above this do not set the range. An arrow at the edge counts them instead.
    double reach = std::numeric_limits<double>::infinity();

    /// The axis reaches at least this share past the values, so that a tiny gap looks tiny.
    double leastMargin = 0;

    static PlotAxis ofMetric(const Metric &metric);
    static PlotAxis of(Measure measure, const Metric &metric);
    QString format(double value) const;
    /// Adds a row below the others, and returns where it lies.
    double addRow(const QString &name, Ink ink = Ink::Text);
    /// Returns whether its ticks alone would leave open what it measures.
    bool needsTitle() const;
};

/// The ends of a Guide or a Band use this coordinate.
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
        Swarm, ///< Dots on a row, which move up or down until none hides another.
        Line,
        DottedLine, ///< A line with a dot at each mark.
        Guide,      ///< A dashed line right across the chart, with its name written at it.
        Band,       ///< A tinted box behind the data, with its name written in it.
        Strokes,
        Bars,     ///< Slim boxes along a row, from `x` to `x2`.
        Whiskers, ///< Lines along a row, with a tick at each end.
        Columns   ///< Many boxes side by side, in order, that stand on the same `y`.
    };

    Shape shape = Shape::Dots;
    QString name; ///< A series with no name is not in the legend.
    Ink ink = Ink::Accent;
    std::vector<Mark> marks;
};

/// Text beside a point. It moves to the side where it hides the least, and is left out where
/// it would cover another label.
struct PlotLabel {
    double x = 0, y = 0;
    QString text; ///< Lines after the first are quieter.
    Qt::Edge side = Qt::TopEdge;
    Ink ink = Ink::Text; ///< Muted text is plain, and any other is bold.
};

struct Plot {
    QString title;
    /// The window shows these few words after the chart's name, or without them the caption.
    QString brief;
    /// The caption says exactly what is drawn, or why nothing is.
    QString caption;
    PlotAxis x, y;
    bool logarithmic = false; ///< This holds only until the user chooses a scale.
    std::vector<Series> series;
    std::vector<PlotLabel> labels; ///< The earlier ones get their place first.
    /// These values of `x` have no dot, and count for the arrow if they lie past the edge.
    std::vector<double> outliers;
    CatalogPtr catalog; ///< The catalog that holds the marks' runs.
    std::optional<Row> selected;
    bool showsRerun = false; ///< It shows a rerun, which may have no run in the catalog.

    static Plot saying(const QString &caption) { return {.caption = caption}; }
    bool isEmpty() const;
    /// Adds a guide at a value of one axis.
    void addGuide(Qt::Orientation along, double value, const QString &name, Ink ink);
    /// Marks an estimated floor on the `x` axis, and tints what lies under it.
    void addFloor(double value);
    /// Says where the runs' figures come from, for a picture that leaves the program.
    QString credit() const;
    /// Returns a mark's tooltip, as several lines of plain text.
    QString describe(const Series &owner, const Mark &mark) const;
};

/// Returns whether a log scale suits the values better: the largest is over ten times the least.
bool spansDecades(const std::vector<Series> &series, double Mark::*coordinate);

} // namespace ks
