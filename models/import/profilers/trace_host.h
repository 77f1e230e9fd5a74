#pragma once

// What the host's events in a PyTorch trace say about a launch: the inputs of its operator, and its
// step.

#include "models/import/profilers/profile.h"

namespace ks::profilers {

class TraceHost {
public:
    /// Most events are of no use here, and a look at their text is quicker than parsing them.
    static bool mayNeed(std::string_view event);
    /// Takes a complete event, and ignores one that it cannot use. Throws ReadError past a limit.
    void add(JsonValue event, const QString &category);
    /// Call this once, after the last event.
    void finish();
    Origin originOf(const Launch &launch) const;
    bool hasShapes() const { return !m_threads.empty(); }

private:
    std::optional<std::ptrdiff_t> stepOf(const Launch &launch) const;

    struct Call {
        std::size_t thread = 0;
        double ns = 0;
    };
    struct Operator {
        Interval span;
        const std::string *tensors = nullptr;
        std::ptrdiff_t parent = -1;
    };

    std::map<std::int64_t, Call> m_calls; ///< The key is the correlation.
    std::unordered_map<std::size_t, std::vector<Operator>> m_threads;
    std::vector<Interval> m_steps;
    /// This maps the trace's spelling of an operator's inputs to a manifest's.
    std::unordered_map<std::string, std::string> m_tensors;
    std::int64_t m_events = 0, m_tensorBytes = 0;
};

} // namespace ks::profilers
