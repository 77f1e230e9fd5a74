#include "cuda/device/cuda_executable.h"

#include "cuda/device/convolution.h"
#include "cuda/device/kernel_steps.h"
#include "cuda/kernels/kernels.h"

#include <cstdlib>

namespace ks::device {

CudaExecutable::CudaExecutable(int device, Program program, wire::Tf32 tf32)
    : m_program(std::move(program)), m_timer(device), m_poisonFlag(allocate(sizeof(int))),
      m_hasTf32(attribute(cudaDevAttrComputeCapabilityMajor, device) >= 8)
{
    for (const std::int64_t bytes : m_program.allocations)
        m_allocations.push_back(allocate(bytes));
    for (int id = 0; id < std::ssize(m_program.buffers); ++id) {
        const Program::Buffer &buffer = m_program.buffers[id];
        if (buffer.fill) {
            kernels::fill(m_timer.stream(), *buffer.fill, buffer.elements, bufferData(id));
            check(cudaGetLastError(), "Filling the inputs");
        }
    }
    for (const Step &step : m_program.steps)
        m_launches.push_back(prepareStep(step, tf32));
    if (const char *forced = std::getenv("NVIDIA_TF32_OVERRIDE")) {
        m_notes.push_back(std::string("NVIDIA_TF32_OVERRIDE=") + forced +
                          " is set, and overrules the math mode in cuBLAS and cuDNN.");
    }
}

std::function<void()> CudaExecutable::prepareStep(const Step &step, wire::Tf32 tf32)
{
    cudaStream_t stream = m_timer.stream();
    std::vector<float *> inputs;
    inputs.reserve(step.inputs.size());
    for (const View &view : step.inputs)
        inputs.push_back(viewData(view));
    float *out = viewData(step.output);

    if (std::holds_alternative<op::Matmul>(step.operation)) {
        if (!m_blas)
            m_blas = std::make_unique<Blas>(stream, tf32 == wire::Tf32::On);
        m_usesTf32 |= m_hasTf32 && tf32 == wire::Tf32::On;
        return [this, &step, inputs, out] {
            m_blas->multiply(step.inputs[0], inputs[0], step.inputs[1], inputs[1], out);
        };
    }
    if (std::holds_alternative<op::ConvTranspose1d>(step.operation)) {
        const Convolution convolution =
            prepareConvolution(stream, step, tf32 != wire::Tf32::Off, inputs[0], inputs[1], out);
        m_usesTf32 |= convolution.usesTf32;
        m_fellBack |= convolution.fellBack;
        m_notes.push_back(convolution.note);
        return convolution.enqueue;
    }
    return [stream, &step, inputs, out] { enqueueKernel(stream, step, inputs, out); };
}

Trial CudaExecutable::run(wire::Cache cache)
{
    return m_timer.time(cache, [this] {
        for (const std::function<void()> &launch : m_launches)
            launch();
    });
}

bool CudaExecutable::runPoisoned()
{
    // Not all at the start: an allocation that is reused would hold an earlier step's numbers.
    for (std::size_t index = 0; index < m_launches.size(); ++index) {
        const View &out = m_program.steps[index].output;
        check(cudaMemsetAsync(viewData(out), kernels::poisonByte,
                              elementCount(out.shape) * bytesPerElement, m_timer.stream()),
              "Poisoning the output");
        m_launches[index]();
    }

    const int buffer = m_program.output.buffer;
    auto *flag = static_cast<int *>(m_poisonFlag.get());
    check(cudaMemsetAsync(flag, 0, sizeof(int), m_timer.stream()), "cudaMemsetAsync");
    kernels::findPoison(m_timer.stream(), bufferData(buffer), m_program.buffers[buffer].elements,
                        flag);
    check(cudaGetLastError(), "Searching the output");
    int found = 0;
    download(&found, flag, sizeof(found));
    return found == 0;
}

Tile CudaExecutable::readOutput(const Box &box)
{
    Tile tile(box);
    gather(box, tile);
    return tile;
}

// Plain copies, so that a check does not rest on the kernels that it checks.
void CudaExecutable::gather(const Box &part, Tile &tile) const
{
    constexpr std::int64_t mostInOneCopy = 1 << 22;
    const Shape &strides = m_program.output.strides;
    const auto reach = [&](std::size_t dim) { return (part.shape[dim] - 1) * strides[dim]; };
    std::int64_t span = 1;
    std::size_t widest = 0;
    for (std::size_t dim = 0; dim < strides.size(); ++dim) {
        span += reach(dim);
        widest = reach(dim) > reach(widest) ? dim : widest;
    }
    if (span > mostInOneCopy) {
        Box first = part;
        Box second = part;
        first.shape[widest] /= 2;
        second.origin[widest] += first.shape[widest];
        second.shape[widest] -= first.shape[widest];
        gather(first, tile);
        gather(second, tile);
        return;
    }

    std::vector<float> copied(span);
    download(copied.data(), viewData(m_program.output) + part.offset(strides),
             span * bytesPerElement);
    std::vector<float> values;
    forEachOffset(part.shape, strides, 0, [&](std::int64_t at) { values.push_back(copied[at]); });
    const Shape tileStrides = denseStrides(tile.box.shape);
    const float *next = values.data();
    forEachOffset(part.shape, tileStrides, part.offset(tileStrides) - tile.box.offset(tileStrides),
                  [&](std::int64_t at) { tile.values[at] = *next++; });
}

void CudaExecutable::download(void *to, const void *from, std::int64_t bytes) const
{
    check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDeviceToHost, m_timer.stream()),
          "cudaMemcpyAsync");
    check(cudaStreamSynchronize(m_timer.stream()), "Reading from the GPU");
}

float *CudaExecutable::bufferData(int buffer) const
{
    return static_cast<float *>(m_allocations[m_program.buffers[buffer].allocation].get());
}

float *CudaExecutable::viewData(const View &view) const
{
    return bufferData(view.buffer) + view.offset;
}

} // namespace ks::device
