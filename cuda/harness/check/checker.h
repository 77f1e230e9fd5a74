#pragma once

#include "cuda/backend/backend.h"
#include "cuda/harness/check/blind_spots.h"
#include "cuda/host/reference.h"

namespace ks {

/// Gives the error that rounding alone can cause in a graph's output.
double toleranceFor(const Graph &graph, bool usesTf32);

/// Whether slices of the outputs can be worked out from the inputs within a few times `work`.
/// Behind a batch norm or a global mean, even a slice can depend on the whole workload.
bool canCheckFromInputs(const Graph &graph, double work);

/// Compares runs of a workload with the CPU reference, and sums them up as one check.
class Checker {
public:
    /// `work` bounds each comparison, in multiply-adds. `progress` is called every so often.
    Checker(double work, std::function<void()> progress);

    /// Poisons the results, runs once, and compares: the whole output where that takes no more than
    /// the work, and else slices of it and of each step's result.
    void check(Executable &executable, const Graph &graph);
    bool passed() const { return m_check.passed; }
    bool referenceWasFinite() const { return m_referenceWasFinite; }
    wire::Check result() const;

private:
    void checkStep(Executable &executable, const Graph &graph, const Step &step);
    void compare(const Graph &part, const Tile &actual, const Tile &expected, double tolerance,
                 std::optional<std::size_t> output);

    double m_work;
    std::function<void()> m_progress;
    wire::Check m_check{.passed = true, .maxRelativeError = 0};
    bool m_referenceWasFinite = true;
    std::map<std::size_t, BlindSpots> m_blindSpots; ///< For each output.
};

} // namespace ks
