#pragma once

#include "cuda/device/cuda_backend.h"
#include "cuda/device/cuda_executable.h"
#include "cuda/harness/measure.h"
#include "cuda/host/reference.h"
#include "tests/emulation/grid.h"
#include "tests/emulation/stand_ins.h"
#include "version.h"

#include <QString>

namespace ks::test {

struct Emulated {
    std::vector<float> values; ///< All outputs in turn. Empty if a step left a gap.
    emulation::Counters counters;
};

/// Runs a graph on the kernels' own source and the stand-ins, in true fp32. The counters are those
/// of one more trial, if that is asked for.
inline Emulated runEmulated(const Graph &graph, Schedule schedule, bool withTrial = false)
{
    device::CudaExecutable executable(0, lower(graph, schedule, {emulation::architecture(), true}),
                                      {wire::Tf32::Off, ProductWorkspaces::of("", "sm_80")});
    if (!executable.runPoisoned([](const Step &) {}))
        return {};
    emulation::counters() = {};
    if (withTrial)
        executable.run([] {});
    Emulated outcome{.counters = emulation::counters()};
    outcome.counters.launches -= withTrial ? 1 : 0; // The timer's gate does not count.
    for (std::size_t i = 0; i < graph.outputs().size(); ++i)
        std::ranges::copy(
            executable.readOutput(i, Box::whole(graph.nodes[graph.outputs()[i]].shape)).values,
            std::back_inserter(outcome.values));
    return outcome;
}

inline std::vector<float> referenceFor(const Graph &graph)
{
    std::vector<float> values;
    for (const NodeId output : graph.outputs()) {
        const Graph part = graph.between({}, output);
        std::ranges::copy(Reference(part, Box::whole(part.outputShape())).evaluate().values,
                          std::back_inserter(values));
    }
    return values;
}

/// What the runner's whole path gives for a request: its check, its samples and its words.
struct Measured {
    wire::Result result;
    std::optional<wire::Status> failure;
    QString text; ///< The failure, warnings and notes.
    std::vector<wire::Sample> samples;
    int callsBeforeChecking = 0; ///< The calls that prepared the small check.

    bool passed() const { return result.check && result.check->passed; }
    wire::Check check() const { return result.check.value_or(wire::Check()); }
};

inline Measured measureEmulated(const wire::Request &request, double checkWork = defaultCheckWork)
{
    Measured outcome;
    Reporter reporter([&](const wire::Message &message) {
        if (const auto *sample = std::get_if<wire::Sample>(&message))
            outcome.samples.push_back(*sample);
        if (const auto *phase = std::get_if<wire::Phase>(&message);
            phase && phase->stage == wire::Stage::Checking && outcome.callsBeforeChecking == 0)
            outcome.callsBeforeChecking = emulation::callCount();
        if (const auto *warning = std::get_if<wire::Warning>(&message))
            outcome.text += QString::fromStdString(warning->notice.text);
    });
    try {
        const std::unique_ptr<Backend> backend(kernelscopeBackend(version));
        outcome.result = measureRecipe(*backend, 0, request, reporter, checkWork);
    } catch (const RunnerError &error) {
        outcome.failure = error.status();
        outcome.text += error.what();
    }
    for (const wire::Notice &note : outcome.result.notes)
        outcome.text += QString::fromStdString(note.text);
    return outcome;
}

} // namespace ks::test
