#include "cuda/device/cudnn/dnn_graph.h"

#include <algorithm>

namespace ks::device {
namespace {

DnnDescriptor describeTensor(const DnnGraph::Argument &tensor)
{
    return DnnDescriptor(CUDNN_BACKEND_TENSOR_DESCRIPTOR)
        .set(CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_TYPE_DATA_TYPE, tensor.type)
        .set(CUDNN_ATTR_TENSOR_DIMENSIONS, tensor.shape)
        .set(CUDNN_ATTR_TENSOR_STRIDES,
             tensor.strides.empty() ? denseStrides(tensor.shape) : tensor.strides)
        .set(CUDNN_ATTR_TENSOR_UNIQUE_ID, CUDNN_TYPE_INT64, tensor.id)
        .set(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, CUDNN_TYPE_INT64, tensor.alignment);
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

std::optional<DnnPlan> tryPlan(const PlanTarget &target, const DnnDescriptor &config,
                               bool allowTensorCores)
{
    const DnnDescriptor engine =
        config.children(CUDNN_ATTR_ENGINECFG_ENGINE, CUDNN_BACKEND_ENGINE_DESCRIPTOR, 1).at(0);
    const bool tensorCores = hasNote(engine, CUDNN_NUMERICAL_NOTE_TENSOR_CORE);
    if (hasNote(engine, CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS) ||
        (tensorCores && !allowTensorCores))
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
    return DnnPlan{plan, engine.integer(CUDNN_ATTR_ENGINE_GLOBAL_INDEX),
                   plan.integer(CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE), tensorCores};
}

} // namespace

cudnnDataType_t dnnTypeOf(DataType type)
{
    return std::array{CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_BFLOAT16}.at(
        static_cast<std::size_t>(type));
}

DnnTensor DnnGraph::argument(const Argument &argument)
{
    DnnDescriptor descriptor = describeTensor(argument);
    if (argument.byValue)
        descriptor.set(CUDNN_ATTR_TENSOR_IS_BY_VALUE, CUDNN_TYPE_BOOLEAN, true);
    if (argument.raggedOffsets)
        descriptor.set(CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC, argument.raggedOffsets->descriptor);
    return {descriptor.finalize("the tensor " + toString(argument.shape)), argument.shape};
}

DnnTensor DnnGraph::inner(const Shape &shape, cudnnDataType_t type, const Shape &strides)
{
    return {describeTensor({m_nextInner++, shape, strides, type})
                .set(CUDNN_ATTR_TENSOR_IS_VIRTUAL, CUDNN_TYPE_BOOLEAN, true)
                .finalize("the inner tensor " + toString(shape)),
            shape};
}

DnnTensor DnnGraph::pointwise(cudnnPointwiseMode_t mode, const std::vector<DnnTensor> &inputs,
                              DnnTensor out, cudnnDataType_t arithmetic, std::int64_t axis)
{
    DnnDescriptor function(CUDNN_BACKEND_POINTWISE_DESCRIPTOR);
    function.set(CUDNN_ATTR_POINTWISE_MODE, CUDNN_TYPE_POINTWISE_MODE, mode)
        .set(CUDNN_ATTR_POINTWISE_MATH_PREC, CUDNN_TYPE_DATA_TYPE, arithmetic);
    if (mode == CUDNN_POINTWISE_GEN_INDEX)
        function.set(CUDNN_ATTR_POINTWISE_AXIS, CUDNN_TYPE_INT64, axis);
    DnnDescriptor operation(CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR);
    operation.set(CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR, function.finalize("a function"))
        .set(CUDNN_ATTR_OPERATION_POINTWISE_YDESC, out.descriptor);
    constexpr std::array names = {CUDNN_ATTR_OPERATION_POINTWISE_XDESC,
                                  CUDNN_ATTR_OPERATION_POINTWISE_BDESC,
                                  CUDNN_ATTR_OPERATION_POINTWISE_TDESC};
    for (std::size_t i = 0; i < inputs.size(); ++i)
        operation.set(names.at(i), inputs[i].descriptor);
    add(operation.finalize("an elementwise operation"));
    return out;
}

std::optional<DnnPlan> DnnGraph::plan(const PlanTarget &target, bool allowTensorCores,
                                      const AdoptPlan &adopt) const
{
    DnnDescriptor graph(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR);
    graph.set(CUDNN_ATTR_OPERATIONGRAPH_OPS, m_operations);
    if (const auto *handle = std::get_if<cudnnHandle_t>(&target))
        graph.set(CUDNN_ATTR_OPERATIONGRAPH_HANDLE, CUDNN_TYPE_HANDLE, *handle);
    graph.finalize("the operation graph");

    std::vector<std::exception_ptr> refusals;
    for (const cudnnBackendHeurMode_t mode : {CUDNN_HEUR_MODE_INSTANT, CUDNN_HEUR_MODE_FALLBACK}) {
        for (const DnnDescriptor &config : suggestedConfigs(target, graph, mode)) {
            std::optional<DnnPlan> candidate = tryPlan(target, config, allowTensorCores);
            if (!candidate)
                continue;
            try {
                adopt(*candidate);
                candidate->passedOver = static_cast<int>(refusals.size());
                return candidate;
            } catch (const RunnerError &) {
                refusals.push_back(std::current_exception());
            }
        }
    }
    if (!refusals.empty())
        std::rethrow_exception(refusals.front());
    return std::nullopt;
}

DnnCall::DnnCall(cudaStream_t stream)
{
    cudnnHandle_t created = nullptr;
    check(cudnnCreate(&created), "cudnnCreate");
    m_handle.reset(created);
    check(cudnnSetStream(created, stream), "cudnnSetStream");
}

void DnnCall::adopt(const DnnPlan &plan, const std::map<std::int64_t, void *> &tensors)
{
    m_workspace.reset();
    m_workspace = allocate(std::max<std::int64_t>(plan.workspaceBytes, 1));
    m_plan = plan.descriptor;
    Shape ids;
    std::vector<void *> pointers;
    for (const auto &[id, pointer] : tensors) {
        ids.push_back(id);
        pointers.push_back(pointer);
    }
    m_pointers = DnnDescriptor(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR)
                     .set(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, ids)
                     .setArray(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, CUDNN_TYPE_VOID_PTR,
                               std::ssize(pointers), static_cast<const void *>(pointers.data()))
                     .set(CUDNN_ATTR_VARIANT_PACK_WORKSPACE, CUDNN_TYPE_VOID_PTR, m_workspace.get())
                     .finalize("the buffers");
    enqueue();
}

void DnnCall::enqueue() const
{
    if (m_plan && m_pointers)
        check(cudnnBackendExecute(handle(), m_plan->get(), m_pointers->get()),
              "cudnnBackendExecute");
}

} // namespace ks::device
