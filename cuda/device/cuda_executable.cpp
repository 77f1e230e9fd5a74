#include "cuda/device/cuda_executable.h"

#include "cuda/device/cudnn/dnn_steps.h"
#include "cuda/device/kernel_steps.h"

#include <cstdlib>

namespace ks::device {
namespace {

bool isAmpereOrLater(int device)
{
    return attribute(cudaDevAttrComputeCapabilityMajor, device) >= 8;
}

bool writes(const Step &step, int buffer)
{
    return std::ranges::any_of(step.outputs,
                               [=](const StepTensor &out) { return out.view.buffer == buffer; });
}

} // namespace

void requireConvolution(int device, const Step &step)
{
    if (step.outputs[0].view.type == DataType::Bf16 && !isAmpereOrLater(device))
        throw RunnerError(wire::Status::Unavailable, "old-gpu-for-bf16");
}

CudaExecutable::CudaExecutable(int device, Program program, const Setup &setup)
    : m_setup(setup), m_program(std::move(program)), m_timer(device, setup.flushBytes, setup.timer),
      m_products(m_timer.stream(), m_program, setup.workspaces, setup.tf32 == wire::Tf32::On)
{
    for (int call = 0; call < setup.calls; ++call)
        addCall(device);
    m_usesTf32 = m_usesTf32 && isAmpereOrLater(device);
    if (m_program.schedule == Schedule::Fused && !m_program.steps.empty() && !setup.isBaseline &&
        setup.timer != wire::Timer::Graph) {
        // Libraries load their kernels at the first call, which a capture should not see.
        enqueue();
        m_replay = capture(m_timer.stream(), [this] { enqueue(); });
    }
    if (const char *forced = std::getenv("NVIDIA_TF32_OVERRIDE"))
        m_notes.push_back(wire::notice("tf32-overridden", concat("NVIDIA_TF32_OVERRIDE=", forced)));
}

void CudaExecutable::addCall(int device)
{
    const std::vector<Step> &steps = m_program.steps;
    Call &call = m_calls.emplace_back(
        Call{{m_program, m_timer.stream(), m_calls.empty() ? nullptr : &buffers()}});
    call.launches.resize(steps.size());
    // Convolutions come last, as only they can make do with the memory that is left.
    for (const bool convolutions : {false, true}) {
        for (std::size_t i = 0; i < steps.size(); ++i) {
            if (static_cast<bool>(steps[i].as<op::Convolution>()) != convolutions)
                continue;
            if (convolutions)
                requireConvolution(device, steps[i]);
            const Prepared prepared = prepareStep(steps[i], call.buffers.dataFor(steps[i]));
            call.launches[i] = prepared.enqueue;
            // A later step may read what is to be converted, and then that is part of the work.
            if (prepared.convert && i + 1 < steps.size())
                call.launches[i] = [prepared] {
                    prepared.enqueue();
                    prepared.convert();
                };
            else if (prepared.convert)
                call.convert = prepared.convert;
            m_usesTf32 |= prepared.usesTf32;
            m_fellBack |= prepared.fellBack;
            std::ranges::copy_if(
                prepared.notes, std::back_inserter(m_notes),
                [&](const wire::Notice &note) { return std::ranges::count(m_notes, note) == 0; });
        }
    }
}

Prepared CudaExecutable::prepareStep(const Step &step, const StepData &data)
{
    if (step.isProduct())
        return m_products.prepare(step, data);
    if (step.as<op::Convolution>())
        return prepareConvolution(m_timer.stream(), step, data, m_setup.tf32 != wire::Tf32::Off);
    if (!step.as<op::SequenceAttention>())
        return {prepareKernel(m_timer.stream(), step, data)};
    if (std::optional<Prepared> fused = prepareAttention(m_timer.stream(), step, data))
        return std::move(*fused);
    return {.enqueue = prepareKernel(m_timer.stream(), step, data),
            .notes = {wire::notice("own-attention")}};
}

void CudaExecutable::describeIn(wire::Result &result) const
{
    result.notes = m_notes;
    std::ranges::copy(m_timer.notes(), std::back_inserter(result.notes));
    result.fellBack = m_fellBack;
    result.timer = m_timer.kind();
    result.emulated = m_program.emulates();
}

void CudaExecutable::launch(const Call &call)
{
    for (const std::function<void()> &step : call.launches)
        step();
}

void CudaExecutable::enqueue() const
{
    if (m_replay)
        check(cudaGraphLaunch(m_replay.get(), m_timer.stream()), "cudaGraphLaunch");
    else
        std::ranges::for_each(m_calls, launch);
}

Trial CudaExecutable::run(const std::function<void()> &whileBusy)
{
    for (const Call &call : m_calls)
        m_renew(call.buffers);
    const Trial trial = m_timer.time([this] { enqueue(); }, whileBusy, m_setup.calls);
    m_calls.front().convert();
    m_timer.wait();
    return trial;
}

bool CudaExecutable::runPoisoned(const std::function<void(const Step &)> &afterStep)
{
    const Call &call = m_calls.front();
    // Each result is poisoned just before its step, as a reused allocation holds earlier numbers.
    // The parts of a concatenation each have a step, and share a buffer.
    const std::vector<Step> &steps = m_program.steps;
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        const auto writtenBy = [](auto first, auto last, const StepTensor &out) {
            return std::any_of(first, last,
                               [&](const Step &other) { return writes(other, out.view.buffer); });
        };
        for (const StepTensor &out : step->outputs) {
            if (!writtenBy(steps.begin(), step, out))
                call.buffers.poison(out.view.buffer);
        }
        call.launches[step - steps.begin()]();
        if (step + 1 == steps.end())
            call.convert();
        for (const StepTensor &out : step->outputs) {
            if (!writtenBy(step + 1, steps.end(), out))
                call.buffers.searchForPoison(out.view.buffer);
        }
        afterStep(*step);
    }
    if (m_replay) {
        // The output that is checked must come from what is timed.
        for (const Step &step : steps) {
            for (const StepTensor &out : step.outputs)
                call.buffers.poison(out.view.buffer);
        }
        enqueue();
        call.convert();
        for (const View &output : m_program.outputs)
            call.buffers.searchForPoison(output.buffer);
    }
    return !call.buffers.foundAny();
}

} // namespace ks::device
