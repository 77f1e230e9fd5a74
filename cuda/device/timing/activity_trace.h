#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ks::device {

/// A kernel, a copy or a memset that has run.
struct Activity {
    std::string kernel; ///< Its name as the compiler wrote it. Empty for a copy or a memset.
    std::uint64_t startNs = 0, endNs = 0;
    int block = 0, dynamicSharedBytes = 0;
};

/// While it lives, CUPTI records when each kernel, copy and memset ran. Only one may live at a
/// time.
class ActivityTrace {
public:
    /// Throws RunnerError where CUPTI is missing, or another tool holds it.
    ActivityTrace();
    ~ActivityTrace(); // NOLINT(performance-trivially-destructible): only without CUPTI.
    ActivityTrace(const ActivityTrace &) = delete;
    ActivityTrace &operator=(const ActivityTrace &) = delete;

    /// The work that has finished since the last call, in the order of its starts.
    std::vector<Activity> take();
};

} // namespace ks::device
