#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace ks {

struct Interval {
    double low = 0;
    double high = 0;
};

/// What is measured. All three are empty for a run with no measurement.
struct Metric {
    std::string name;
    std::string statistic;
    std::string unit;

    /// Returns the metric as a comparison key spells it: `latency:mean:ns`, or `none`.
    std::string key() const;
    /// Returns nullopt if the unit is not a unit of time.
    std::optional<double> nanosecondsPerUnit() const;

    bool operator==(const Metric &) const = default;
};

/// A run's primary measurement, and what the run says about its spread, in the same unit.
struct Measurement {
    Metric metric;
    std::optional<double> value;
    std::optional<std::int64_t> samples;
    std::optional<double> mean, median, minimum, maximum, p05, p95, deviation, p20, p80;
    std::optional<Interval> confidence95;

    /// Returns half the 95% interval if it is just 1.96 standard errors. Such an interval was
    /// computed, and takes no account of how the mean was rounded.
    std::optional<double> derivedHalfInterval() const;
    /// Returns the statistic that `value` really is: a run may name one and give only another.
    std::string valueStatistic() const;
};

} // namespace ks
