#include "cuda/device/convolution_plan.h"

#include <algorithm>

namespace ks::device {
namespace {

/// cuDNN has no one-dimensional convolution, so [n, c, length] becomes [n, c, 1, length].
DnnDescriptor describeTensor(const View &view, std::int64_t id)
{
    const Shape shape = {view.shape[0], view.shape[1], 1, view.shape[2]};
    // Allocations start on 256 bytes. Like PyTorch, promise no more than 32.
    std::int64_t alignment = 32;
    while (view.offset * bytesPerElement % alignment != 0)
        alignment /= 2;
    return DnnDescriptor(CUDNN_BACKEND_TENSOR_DESCRIPTOR)
        .set(CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_TYPE_DATA_TYPE, CUDNN_DATA_FLOAT)
        .set(CUDNN_ATTR_TENSOR_DIMENSIONS, shape)
        .set(CUDNN_ATTR_TENSOR_STRIDES, denseStrides(shape))
        .set(CUDNN_ATTR_TENSOR_UNIQUE_ID, CUDNN_TYPE_INT64, id)
        .set(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, CUDNN_TYPE_INT64, alignment)
        .finalize("the tensor " + toString(view.shape));
}

DnnDescriptor describeWindow(const Window &window)
{
    return DnnDescriptor(CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR)
        .set(CUDNN_ATTR_CONVOLUTION_COMP_TYPE, CUDNN_TYPE_DATA_TYPE, CUDNN_DATA_FLOAT)
        .set(CUDNN_ATTR_CONVOLUTION_CONV_MODE, CUDNN_TYPE_CONVOLUTION_MODE, CUDNN_CROSS_CORRELATION)
        .set(CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, CUDNN_TYPE_INT64, std::int64_t{2})
        .set(CUDNN_ATTR_CONVOLUTION_DILATIONS, Shape{1, 1})
        .set(CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, Shape{1, window.stride})
        .set(CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, Shape{0, window.padding})
        .set(CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, Shape{0, window.padding})
        .finalize("the convolution's window");
}

/// A transposed convolution is the data gradient of a convolution: its input plays dy.
DnnDescriptor describeOperation(const Step &step)
{
    return DnnDescriptor(CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR)
        .set(CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY,
             describeTensor(step.inputs[0], ConvolutionPlan::Input))
        .set(CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W,
             describeTensor(step.inputs[1], ConvolutionPlan::Weight))
        .set(CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX,
             describeTensor(step.output, ConvolutionPlan::Output))
        .set(CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC,
             describeWindow(std::get<op::ConvTranspose1d>(step.operation).window))
        .set(CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA, CUDNN_TYPE_FLOAT, 1.0F)
        .set(CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA, CUDNN_TYPE_FLOAT, 0.0F)
        .finalize("the transposed convolution");
}

DnnDescriptor describeGraph(const PlanTarget &target, const Step &step)
{
    DnnDescriptor graph(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR);
    graph.set(CUDNN_ATTR_OPERATIONGRAPH_OPS, describeOperation(step));
    if (const auto *handle = std::get_if<cudnnHandle_t>(&target))
        graph.set(CUDNN_ATTR_OPERATIONGRAPH_HANDLE, CUDNN_TYPE_HANDLE, *handle);
    return graph.finalize("the operation graph");
}

std::vector<DnnDescriptor> suggestedConfigs([[maybe_unused]] const PlanTarget &target,
                                            const DnnDescriptor &graph, cudnnBackendHeurMode_t mode)
{
    DnnDescriptor heuristics(CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR);
    heuristics.set(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, graph)
        .set(CUDNN_ATTR_ENGINEHEUR_MODE, CUDNN_TYPE_HEUR_MODE, mode);
#if CUDNN_VERSION >= 90800
    if (const auto *properties = std::get_if<DnnDescriptor>(&target))
        heuristics.set(CUDNN_ATTR_ENGINEHEUR_DEVICEPROP, *properties);
#endif
    if (!heuristics.tryFinalize())
        return {};
    const std::int64_t count =
        heuristics.read(CUDNN_ATTR_ENGINEHEUR_RESULTS, CUDNN_TYPE_BACKEND_DESCRIPTOR, 0, nullptr);
    if (count == 0)
        return {};
    return heuristics.children(CUDNN_ATTR_ENGINEHEUR_RESULTS, CUDNN_BACKEND_ENGINECFG_DESCRIPTOR,
                               count);
}

bool hasNote(const DnnDescriptor &engine, cudnnBackendNumericalNote_t note)
{
    std::vector<cudnnBackendNumericalNote_t> notes(CUDNN_NUMERICAL_NOTE_TYPE_COUNT);
    notes.resize(std::min(std::ssize(notes),
                          engine.read(CUDNN_ATTR_ENGINE_NUMERICAL_NOTE, CUDNN_TYPE_NUMERICAL_NOTE,
                                      std::ssize(notes), notes.data())));
    return std::ranges::find(notes, note) != notes.end();
}

std::optional<ConvolutionPlan> tryPlan(const PlanTarget &target, const DnnDescriptor &config,
                                       bool allowTf32)
{
    const DnnDescriptor engine =
        config.children(CUDNN_ATTR_ENGINECFG_ENGINE, CUDNN_BACKEND_ENGINE_DESCRIPTOR, 1).at(0);
    const bool tensorCores = hasNote(engine, CUDNN_NUMERICAL_NOTE_TENSOR_CORE);
    if (hasNote(engine, CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS) || (tensorCores && !allowTf32))
        return std::nullopt;

    DnnDescriptor plan(CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR);
    plan.set(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, config);
    if (const auto *handle = std::get_if<cudnnHandle_t>(&target))
        plan.set(CUDNN_ATTR_EXECUTION_PLAN_HANDLE, CUDNN_TYPE_HANDLE, *handle);
#if CUDNN_VERSION >= 90800
    if (const auto *properties = std::get_if<DnnDescriptor>(&target))
        plan.set(CUDNN_ATTR_EXECUTION_PLAN_DEVICEPROP, *properties);
#endif
    if (!plan.tryFinalize())
        return std::nullopt;
    return ConvolutionPlan{plan, engine.integer(CUDNN_ATTR_ENGINE_GLOBAL_INDEX),
                           plan.integer(CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE), tensorCores};
}

} // namespace

ConvolutionPlan planConvolution(const PlanTarget &target, const Step &step, bool allowTf32,
                                const std::function<void(const ConvolutionPlan &)> &adopt)
{
    const DnnDescriptor graph = describeGraph(target, step);
    std::vector<std::exception_ptr> refusals;
    for (const cudnnBackendHeurMode_t mode : {CUDNN_HEUR_MODE_INSTANT, CUDNN_HEUR_MODE_FALLBACK}) {
        for (const DnnDescriptor &config : suggestedConfigs(target, graph, mode)) {
            std::optional<ConvolutionPlan> plan = tryPlan(target, config, allowTf32);
            if (!plan)
                continue;
            try {
                adopt(*plan);
                plan->passedOver = static_cast<int>(refusals.size());
                return *plan;
            } catch (const RunError &) {
                refusals.push_back(std::current_exception());
            }
        }
    }
    if (!refusals.empty())
        std::rethrow_exception(refusals.front());
    throw RunError(wire::Status::RuntimeError,
                   "cuDNN has no engine for a transposed convolution of " +
                       toString(step.inputs[0].shape) + ".");
}

} // namespace ks::device
