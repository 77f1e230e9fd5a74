#include "cuda/device/cublas/products.h"

#include "cuda/kernels/kernels.h"

#include <utility>

namespace ks::device {
namespace {

using kernels::ScaleLayout;

/// Where one matrix of a batch starts.
char *matrixOf(const View &view, void *data, int batch)
{
    return static_cast<char *>(data) +
           (view.shape.size() == 3 ? bytesOf(view.type, batch * view.strides[0]) : 0);
}

kernels::Scales scalesOf(const View &view, void *data, int batch)
{
    const std::size_t rows = view.shape.size() - 2;
    return {matrixOf(view, data, batch), view.shape[rows],    view.shape.back(),
            view.strides[rows],          view.strides.back(), view.type == DataType::Fp32};
}

bool liesRowsFirst(const kernels::Scales &scales)
{
    return scales.rowStride == 1 && scales.blockStride == scales.rows &&
           reinterpret_cast<std::uintptr_t>(scales.data) % 16 == 0;
}

} // namespace

Products::Products(cudaStream_t stream, const Program &program, const ProductWorkspaces &sizes,
                   bool allowTf32)
    : m_stream(stream), m_sizes(sizes), m_allowTf32(allowTf32),
      m_workspace(allocate(sizes.bytesFor(program)))
{
}

Prepared Products::prepare(const Step &step, const StepData &data)
{
    if (step.as<op::ScaledMatmul>())
        return prepareScaled(step, data);
    const Gemm gemm(step, data);
    Prepared prepared{.usesTf32 = m_allowTf32 && gemm.a.type == CUDA_R_32F};
    if (!step.as<op::Matmul>()->narrow.empty())
        prepared.notes.push_back(wire::notice("emulated-product"));
    if (step.callsBlasLt()) {
        prepared.enqueue = prepareLt(
            gemm, {data.inputs.size() > 2 ? data.inputs[2] : nullptr, step.relu, m_allowTf32});
        return prepared;
    }
    if (!m_blas)
        m_blas = std::make_unique<Blas>(
            m_stream, Workspace{m_workspace.get(), static_cast<std::uint64_t>(m_sizes.blas)},
            m_allowTf32);
    prepared.enqueue = [this, gemm] { m_blas->multiply(gemm); };
    return prepared;
}

std::function<void()> Products::prepareLt(const Gemm &gemm, const LtProduct::Extras &extras)
{
    if (!m_lt) {
        cublasLtHandle_t handle = nullptr;
        check(cublasLtCreate(&handle), "cublasLtCreate");
        m_lt.reset(handle);
    }
    const auto product = std::make_shared<LtProduct>(
        m_lt.get(), gemm, extras,
        Workspace{m_workspace.get(), static_cast<std::uint64_t>(m_sizes.blasLt)});
    return [this, product] { product->enqueue(m_stream); };
}

/// Each matrix of a batch is a call of its own, as in PyTorch.
Prepared Products::prepareScaled(const Step &step, const StepData &data)
{
    const auto &product = std::get<op::ScaledMatmul>(step.task);
    const bool tiled = product.mode != op::ScaledMatmul::Mode::Fp8By128;
    const std::shared_ptr<void> scratch = allocate(step.scratchBytes());
    char *free = static_cast<char *>(scratch.get());
    std::vector<std::function<void()>> launches;

    const auto laidOut = [&](std::size_t side, int batch) -> const void * {
        const View &view = step.inputs[2 + side].view;
        const kernels::Scales scales = scalesOf(view, data.inputs[2 + side], batch);
        const ScaleLayout wideLayout = side == 0 ? ScaleLayout::RowsFirst : ScaleLayout::PaddedRows;
        if (!tiled && side == 0 && liesRowsFirst(scales))
            return scales.data;
        void *out =
            std::exchange(free, free + bytesOf(view.type, divideUp(scales.rows, 128) *
                                                              divideUp(scales.blocks, 4) * 512));
        const auto layOut = [stream = m_stream, scales,
                             layout = tiled ? ScaleLayout::Tiles : wideLayout, out] {
            kernels::layOutScales(stream, scales, layout, out);
            check(cudaGetLastError(), "Laying out the scales");
        };
        // Those who publish such workloads hand over their scales in tiles already.
        if (tiled && product.isGiven[side])
            layOut();
        else
            launches.emplace_back(layOut);
        return out;
    };
    Gemm gemm(step, data);
    for (int batch = 0, batches = std::exchange(gemm.batches, 1); batch < batches; ++batch) {
        gemm.a.data = matrixOf(step.inputs[1].view, data.inputs[1], batch);
        gemm.b.data = matrixOf(step.inputs[0].view, data.inputs[0], batch);
        gemm.c = matrixOf(step.outputs[0].view, data.outputs[0], batch);
        const LtProduct::Extras extras{
            .scaling = product.mode, .aScales = laidOut(1, batch), .bScales = laidOut(0, batch)};
        launches.push_back(prepareLt(gemm, extras));
    }

    Prepared prepared{[launches, scratch] {
        for (const std::function<void()> &launch : launches)
            launch();
    }};
    if (tiled && (product.isGiven[0] || product.isGiven[1]))
        prepared.notes.push_back(wire::notice("scales-laid-out-before"));
    if (step.inputs[0].view.type == DataType::E4m3Fnuz ||
        step.inputs[1].view.type == DataType::E4m3Fnuz)
        prepared.notes.push_back(wire::notice("fnuz-as-e4m3"));
    return prepared;
}

} // namespace ks::device
