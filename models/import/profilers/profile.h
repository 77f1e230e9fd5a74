#pragma once

// Gathers what a profiler saw, and makes a run of the launches that did the same work in the same
// way.

#include "models/import/collect/result_writer.h"
#include "models/import/profilers/counters.h"
#include "models/import/profilers/durations.h"

namespace ks::profilers {

struct Profiler {
    Tool tool;
    const char *timer, *family, *notes;
};

struct Device {
    QString name; ///< Empty where the file does not say.
    QString index;
    QString capability; ///< Such as 9.0.

    /// Parses `0` or `NVIDIA L4 (0)`.
    static Device in(const QString &text);
    auto key() const { return std::tie(name, index, capability); }
};

/// All three sizes are 0 if the extent is unknown.
using Extent = std::array<std::int64_t, 3>;
/// Parses `(64, 1, 1)` or `64 1 1`. Throws BadRecord for any other text that is not empty.
Extent extentIn(const QString &text, const QString &field);

struct Kernel {
    QString name;
    Extent grid{}, block{};
    Device device;
    bool countsWorkItems = false; ///< The grid counts threads, as AMD's do, and not blocks.
    QString setting;              ///< A setting of the profiler that changes the time.
    // These two tell apart the configurations that an autotuner gives one name.
    std::optional<double> registers, sharedBytes;
    std::string tensors; ///< The inputs of its operator, as the JSON of a workload has them.

    bool operator<(const Kernel &other) const;
};

/// What caused a launch, as far as the file says.
struct Origin {
    std::string_view tensors;
    std::optional<std::ptrdiff_t> step;
};

class Profile {
public:
    Profile(Collector &collector, const Profiler &profiler);

    // These throw ReadError past a limit.
    /// Returns the kernel's tally, for whatever else the file says of the launch.
    CounterTally &addLaunch(const Kernel &kernel, const Launch &launch);
    /// Splits each kernel's launches by their inputs, and counts the launches within steps.
    void attribute(const std::function<Origin(const Launch &)> &originOf);
    /// The summary must have a mean and a count.
    void addSummary(const Kernel &kernel, const Measurement &summary);
    /// Returns null for a kernel that has no times.
    CounterTally *tallyOf(const Kernel &kernel)
    {
        const auto found = m_kernels.find(kernel);
        return found == m_kernels.end() ? nullptr : &found->second.tally;
    }
    void addCopies(std::int64_t count) { m_copies += count; }
    bool isEmpty() const { return m_kernels.empty(); }
    /// Returns the first kernel name that starts with this text, or an empty string.
    QString nameStartingWith(const QString &start) const;

    /// Returns the counters of each kernel, with all that is known of its name and its device.
    std::vector<Counters> counters() const;
    /// Returns the counters of each kernel by the number of its first launch.
    std::map<int, Counters *> countersByLaunch();

    /// Makes the runs. `named` may say more about a device than its launches did.
    void write(const std::function<Device(const Device &)> &named = std::identity());

    QDateTime date;                   ///< Some files state when the first launch began.
    std::optional<std::int64_t> rank; ///< Some files state their rank in a distributed job.
    QString commit;

private:
    struct Times {
        std::vector<Launch> launches;
        std::vector<Measurement> summaries;
        CounterTally tally;
        qint64 line = 0;
        std::int64_t launchesInSteps = 0;
        // write() computes these two from the launches or the summaries.
        std::vector<double> samples;
        Measurement timing;
    };
    Times &timesOf(const Kernel &kernel);
    void countRecord();
    void measureKernels();
    /// Returns a hash of the results, which identifies the profile whatever it was saved as.
    std::string origin() const;
    void addTiming(Result &result, Times &times, const QString &name) const;

    Collector &m_collector;
    Profiler m_profiler;
    std::map<Kernel, Times> m_kernels;
    std::int64_t m_launches = 0, m_nameBytes = 0, m_copies = 0, m_steps = 0;
    double m_summarised = 0; ///< Counts the launches behind the summaries.
};

} // namespace ks::profilers
