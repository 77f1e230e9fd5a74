#pragma once

#include "cuda/device/buffers.h"
#include "cuda/device/cublas/products.h"
#include "cuda/device/timing/timer.h"

#include <deque>

namespace ks::device {

/// A program with its memory allocated, its inputs filled and its library calls planned. A fused
/// one is replayed as a CUDA graph, unless it is a baseline or the timer makes a graph of its own.
class CudaExecutable : public Executable {
public:
    struct Setup {
        wire::Tf32 tf32 = wire::Tf32::Default;
        ProductWorkspaces workspaces;
        std::int64_t flushBytes = 0;
        wire::Timer timer = wire::Timer::Events;
        int calls = 1; ///< A trial makes so many calls, each with its own inputs and outputs.
        /// A baseline is launched kernel by kernel, as the candidate beside it is.
        bool isBaseline = false;
    };

    CudaExecutable(int device, Program program, const Setup &setup);

    Trial run(const std::function<void()> &whileBusy) override;
    std::string gpuAddress() const override { return m_timer.gpuAddress(); }
    bool runPoisoned(const std::function<void(const Step &)> &afterStep) override;
    std::size_t stepCount() const override { return m_program.steps.size(); }
    Tile read(const View &view, const Box &box) override { return buffers().read(view, box); }
    Tile readOutput(std::size_t index, const Box &box) override
    {
        return read(m_program.outputs[index], box);
    }
    bool usesTf32() const override { return m_usesTf32; }
    void describeIn(wire::Result &result) const override;
    std::vector<wire::KernelTime> breakdown() override
    {
        return m_timer.breakdown([this] { launch(m_calls.front()); });
    }

    const Program &program() const { return m_program; }
    /// These buffers belong to a trial's first call, which is the one that is checked.
    const Buffers &buffers() const { return m_calls.front().buffers; }
    /// Sets what is done to the tensors of each call just before a trial.
    void setRenewal(std::function<void(const Buffers &)> renew) { m_renew = std::move(renew); }

private:
    struct Call {
        Buffers buffers;
        std::vector<std::function<void()>> launches;
        std::function<void()> convert = [] {}; ///< This runs after the timing.
    };

    void addCall(int device);
    Prepared prepareStep(const Step &step, const StepData &data);
    static void launch(const Call &call);
    void enqueue() const;

    Setup m_setup;
    Program m_program;
    Timer m_timer;
    Products m_products;
    std::deque<Call> m_calls;
    std::function<void(const Buffers &)> m_renew = [](const Buffers &) {};
    Replay m_replay;
    std::vector<wire::Notice> m_notes;
    bool m_usesTf32 = false;
    bool m_fellBack = false;
};

/// Throws where the current device is too old for a convolution step.
void requireConvolution(int device, const Step &step);

/// `baseline` must have been made of `graph`, with the same setup.
std::unique_ptr<Contest> makeContest(int device, const Graph &graph, const UsersKernel &kernel,
                                     std::unique_ptr<CudaExecutable> baseline,
                                     const CudaExecutable::Setup &setup);

} // namespace ks::device
