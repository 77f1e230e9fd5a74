#pragma once

// What a profiler has counted for a kernel, beside its time; see docs/inspecting.md.

#include "models/catalog/run.h"

#include <unordered_map>

namespace ks {

struct Counter {
    std::string name; ///< As the profiler spells it.
    std::string unit; ///< It has no prefix, and times are in `ns`.
    std::optional<double> value;
    std::string text;       ///< A value that is no number, such as a setting's name.
    bool isRounded = false; ///< The file has it in a larger unit, as in 4.10 Kbyte for 4,096.
};

/// What one of Nsight Compute's rules says.
struct Advice {
    std::string rule, text;
    bool isWarning = false;        ///< It names something to improve, and does not only inform.
    std::optional<double> percent; ///< NVIDIA's estimate of the time that could be saved.
    bool isLocal = false;          ///< The estimate is for one part of the GPU, and not the kernel.
};

struct Counters {
    std::string kernel, gpu, architecture; ///< The last two are empty where the file does not say.
    std::optional<int> block;
    std::vector<Counter> metrics; ///< Each is the mean over the launches.
    std::vector<Advice> advice;   ///< This is about the first launch.
    std::int64_t launches = 0;
    std::optional<int> firstLaunch; ///< Its number in a report of Nsight Compute.

    /// Returns the first of these that the profiler has given as a number, or null.
    const Counter *find(std::initializer_list<std::string_view> names) const;
    std::optional<double> valueOf(std::initializer_list<std::string_view> names) const;

    /// Returns nothing unless the run is a profiled kernel whose file has more than times.
    static std::optional<Counters> of(const Run &run);
    std::string toJson() const;
    static std::optional<Counters> fromJson(std::string_view text);
};

/// Takes the means of a kernel's counters, launch by launch.
class CounterTally {
public:
    /// Brings the value into the base unit first. A value that is unknown is passed over.
    void add(const QString &name, const QString &unit, std::optional<double> value,
             bool isRounded = false);
    void addText(const QString &name, const QString &text);
    bool isEmpty() const { return counters.metrics.empty() && counters.advice.empty(); }

    Counters counters;

private:
    struct Place {
        std::size_t index = 0;
        double count = 0;
    };

    std::unordered_map<QString, Place> m_places;
};

} // namespace ks
