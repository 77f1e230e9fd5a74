#pragma once

#include "models/analysis/statistics.h"

#include <QString>

namespace ks {

/// What a distribution chart draws: only figures that a source gave, and samples that exist.
struct Distribution {
    struct Span {
        QString name;
        Interval interval;
        // For a row that stands for a whole run.
        std::optional<Interval> inner;
        std::optional<double> mark;
    };
    struct Samples {
        QString name;
        Histogram histogram;
        bool local = false;
    };

    Metric metric{.unit = "ns"};
    std::optional<double> centre;
    QString centreName;
    std::vector<Span> spans;
    std::vector<Samples> samples;

    static Distribution ofSummary(const Measurement &measurement);
    /// A whole run in one row: its range, its mean ± std and its value.
    void addRow(const QString &name, const Measurement &measurement);
    void addSamples(const QString &name, std::span<const double> ns, bool local);
    /// All that is drawn; nothing where there is nothing.
    std::optional<Interval> extent() const;
};

} // namespace ks
