#include "cuda/device/cudnn/convolution_plan.h"

#include <algorithm>

namespace ks::device {
namespace {

/// cuDNN has no one-dimensional convolution, so [n, c, length] becomes [n, c, 1, length].
Shape withTwoDimensions(Shape shape)
{
    if (shape.size() == 3)
        shape.insert(shape.begin() + 2, 1);
    return shape;
}

DnnTensor describeTensor(const View &view, const Shape &shape, std::int64_t id)
{
    // Allocations start on 256 bytes. Like PyTorch, promise no more than 32.
    std::int64_t alignment = 32;
    while (bytesOf(view.type, view.offset) % alignment != 0)
        alignment /= 2;
    return DnnGraph::argument({id, withTwoDimensions(shape), {}, dnnTypeOf(view.type), alignment});
}

DnnTensor describeTensor(const StepTensor &tensor, std::int64_t id)
{
    return describeTensor(tensor.view, tensor.view.shape, id);
}

DnnDescriptor describeWindow(const op::Convolution &convolution)
{
    const Window &given = convolution.window;
    const Window window = given.widened(std::max<std::size_t>(given.size.size(), 2));
    return DnnDescriptor(CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR)
        .set(CUDNN_ATTR_CONVOLUTION_COMP_TYPE, CUDNN_TYPE_DATA_TYPE, CUDNN_DATA_FLOAT)
        .set(CUDNN_ATTR_CONVOLUTION_CONV_MODE, CUDNN_TYPE_CONVOLUTION_MODE, CUDNN_CROSS_CORRELATION)
        .set(CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, CUDNN_TYPE_INT64,
             std::int64_t{std::ssize(window.size)})
        .set(CUDNN_ATTR_CONVOLUTION_DILATIONS, window.dilation)
        .set(CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, window.stride)
        .set(CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, window.padding)
        .set(CUDNN_ATTR_CONVOLUTION_POST_PADDINGS,
             convolution.causal ? Shape(window.size.size(), 0) : window.padding)
        .finalize("the convolution's window");
}

/// What cuDNN calls the parts of an operation.
struct Names {
    cudnnBackendDescriptorType_t descriptor;
    cudnnBackendAttributeName_t input, weight, output, window, alpha, beta;
};
constexpr Names forward = {CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR,
                           CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X,
                           CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W,
                           CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y,
                           CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC,
                           CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA,
                           CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA};
/// A transposed convolution is the data gradient of a convolution: its input plays dy.
constexpr Names backward = {CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR,
                            CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY,
                            CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W,
                            CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX,
                            CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC,
                            CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA,
                            CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA};

/// cuDNN finds the number of groups from the shapes.
DnnDescriptor describeOperation(const Step &step, const DnnTensor &output)
{
    const auto &convolution = std::get<op::Convolution>(step.task);
    const Names &names = convolution.transposed ? backward : forward;
    return DnnDescriptor(names.descriptor)
        .set(names.input, describeTensor(step.inputs[0], InputId).descriptor)
        .set(names.weight, describeTensor(step.inputs[1], WeightId).descriptor)
        .set(names.output, output.descriptor)
        .set(names.window, describeWindow(convolution))
        .set(names.alpha, CUDNN_TYPE_FLOAT, 1.0F)
        .set(names.beta, CUDNN_TYPE_FLOAT, 0.0F)
        .finalize("the convolution");
}

bool mayUseTensorCores(const Step &step, bool allowTf32)
{
    return allowTf32 || isNarrowFloat(step.outputs[0].view.type);
}

} // namespace

std::optional<DnnPlan> planWithEpilogue(const PlanTarget &target, const Step &step, bool allowTf32,
                                        const AdoptPlan &adopt)
{
    if (step.inputs.size() < 3)
        return std::nullopt;
    DnnGraph graph;
    const DnnTensor output = describeTensor(step.outputs[0], OutputId);
    const View &bias = step.inputs[2].view;
    const DnnTensor convolved = graph.inner(output.shape);
    graph.add(describeOperation(step, convolved));
    const DnnTensor sum = graph.pointwise(
        CUDNN_POINTWISE_ADD,
        {convolved, describeTensor(bias, padded(bias.shape, bias.shape.size() + 1, 1), BiasId)},
        step.relu ? graph.inner(output.shape) : output);
    if (step.relu)
        graph.pointwise(CUDNN_POINTWISE_RELU_FWD, {sum}, output);
    return graph.plan(target, mayUseTensorCores(step, allowTf32), adopt);
}

DnnPlan planConvolution(const PlanTarget &target, const Step &step, bool allowTf32,
                        const AdoptPlan &adopt)
{
    DnnGraph graph;
    graph.add(describeOperation(step, describeTensor(step.outputs[0], OutputId)));
    if (const std::optional<DnnPlan> plan =
            graph.plan(target, mayUseTensorCores(step, allowTf32), adopt))
        return *plan;
    const std::string shape = toString(step.inputs[0].view.shape);
    if (cudnnGetVersion() < 90300)
        throw RunnerError(wire::Status::RuntimeError, "old-cudnn-for-size", shape);
    throw RunnerError(wire::Status::RuntimeError, "no-convolution-engine", shape);
}

} // namespace ks::device
