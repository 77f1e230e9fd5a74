#include "cuda/recipe/operators.h"

#include "cuda/recipe/text.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace ks {
namespace {

NodeId addElementwise(Call &call, const Instruction &instruction, std::vector<NodeId> inputs)
{
    const Shape left = call.shape(inputs.front());
    const Shape right = call.shape(inputs.back());
    const std::optional<Shape> shape = broadcast(left, right);
    call.require(shape.has_value(),
                 concat(toString(left), " and ", toString(right), " do not broadcast"));
    op::Elementwise elementwise;
    elementwise.chain.append(instruction);
    return call.add(elementwise, std::move(inputs), shape.value_or(Shape()));
}

Value addArithmetic(Call &call, Arithmetic code)
{
    const Value left = call.required("input");
    const Value right = code == Arithmetic::SquareRoot
                            ? Value(0.0)
                            : call.required(code == Arithmetic::Power ? "exponent" : "other");
    call.require(!std::holds_alternative<Shape>(left) && !std::holds_alternative<Shape>(right),
                 "a list is not a number");
    const auto *leftTensor = std::get_if<TensorValue>(&left);
    const auto *rightTensor = std::get_if<TensorValue>(&right);
    if (!leftTensor && !rightTensor)
        return applyArithmetic(code, std::get<double>(left), std::get<double>(right));

    Instruction instruction{.code = code};
    if (leftTensor && rightTensor) {
        instruction.input = 1;
        return TensorValue{
            addElementwise(call, instruction, {leftTensor->node, rightTensor->node})};
    }
    instruction.reversed = !leftTensor;
    instruction.constant = static_cast<float>(std::get<double>(leftTensor ? right : left));
    const NodeId tensor = (leftTensor ? leftTensor : rightTensor)->node;
    return TensorValue{addElementwise(call, instruction, {tensor})};
}

template <Arithmetic Code> Value arithmetic(Call &call)
{
    return addArithmetic(call, Code);
}

template <bool Mean> NodeId reduce(Call &call)
{
    const NodeId input = call.tensor("input");
    const int dim = call.dimension("dim", input);
    Shape shape = call.shape(input);
    shape[dim] = 1;
    const NodeId reduced = call.add(op::Reduce{dim, Mean}, {input}, shape);
    if (call.integer("keepdim", 0) != 0)
        return reduced;
    shape.erase(shape.begin() + dim);
    return call.add(op::Reshape{}, {reduced}, shape);
}

NodeId softmax(Call &call)
{
    const NodeId input = call.tensor("input");
    call.require(call.dimension("dim", input) + 1 == std::ssize(call.shape(input)),
                 "only the last dimension is supported");
    return call.add(op::Softmax{}, {input}, call.shape(input));
}

NodeId layerNorm(Call &call)
{
    const NodeId input = call.tensor("input");
    const NodeId weight = call.tensor("weight");
    const NodeId bias = call.tensor("bias");
    const Shape shape = call.shape(input);
    call.require(!shape.empty() && call.shape(weight) == Shape{shape.back()} &&
                     call.shape(bias) == Shape{shape.back()},
                 concat("the weight and bias must span the last dimension of ", toString(shape)));
    const auto epsilon = static_cast<float>(call.number("eps", 1e-5));
    return call.add(op::LayerNorm{epsilon}, {input, weight, bias}, shape);
}

NodeId addMatmul(Call &call, NodeId left, NodeId right)
{
    Shape shape = call.shape(left);
    const Shape other = call.shape(right);
    const std::size_t rank = shape.size();
    call.require((rank == 2 || rank == 3) && other.size() == rank &&
                     shape.back() == other[rank - 2] && (rank == 2 || shape[0] == other[0]),
                 concat("cannot multiply ", toString(shape), " by ", toString(other)));
    shape.back() = other.back();
    return call.add(op::Matmul{}, {left, right}, shape);
}

NodeId matmul(Call &call)
{
    const NodeId left = call.tensor("input");
    return addMatmul(call, left, call.tensor("other"));
}

NodeId addPermute(Call &call, NodeId input, const Shape &order)
{
    return call.add(op::Permute{order}, {input}, permuted(call.shape(input), order));
}

NodeId linear(Call &call)
{
    const NodeId input = call.tensor("input");
    const NodeId weight = call.tensor("weight");
    const NodeId bias = call.tensor("bias");
    Shape shape = call.shape(input);
    const Shape weightShape = call.shape(weight);
    call.require(!shape.empty() && weightShape.size() == 2 &&
                     call.shape(bias) == Shape{weightShape[0]},
                 "the weight must be [out, in] and the bias [out]");
    const NodeId rows =
        call.add(op::Reshape{}, {input}, {elementCount(shape) / shape.back(), shape.back()});
    const NodeId result = addMatmul(call, rows, addPermute(call, weight, {1, 0}));
    shape.back() = weightShape[0];
    return addElementwise(call, {.code = Arithmetic::Add, .input = 1},
                          {call.add(op::Reshape{}, {result}, shape), bias});
}

Window readWindow(Call &call, std::int64_t size, std::int64_t defaultStride)
{
    constexpr std::int64_t limit = 1 << 16;
    Window window{.size = size};
    window.stride = call.integer("stride", defaultStride);
    window.padding = call.integer("padding", 0);
    call.require(window.size >= 1 && window.stride >= 1 && window.padding >= 0,
                 "the window and stride must be positive, and the padding not negative");
    call.require(std::max({window.size, window.stride, window.padding}) < limit,
                 concat("the window, stride and padding must be below ", limit));
    return window;
}

NodeId convTranspose1d(Call &call)
{
    const NodeId input = call.tensor("input");
    const NodeId weight = call.tensor("weight");
    const Shape x = call.shape(input);
    const Shape w = call.shape(weight);
    call.require(x.size() == 3 && w.size() == 3 && x[1] == w[0],
                 concat("expected [batch, in, length] and [in, out, window], not ", toString(x),
                        " and ", toString(w)));
    const Window window = readWindow(call, w[2], 1);
    const std::int64_t length = (x[2] - 1) * window.stride - 2 * window.padding + window.size;
    return call.add(op::ConvTranspose1d{window}, {input, weight}, {x[0], w[1], length});
}

NodeId avgPool3d(Call &call)
{
    const NodeId input = call.tensor("input");
    Shape shape = call.shape(input);
    call.require(shape.size() == 5, "expected [batch, channels, depth, height, width]");
    const std::int64_t size = call.integer("kernel_size");
    const Window window = readWindow(call, size, size);
    call.require(2 * window.padding <= window.size, "the padding exceeds half the window");
    for (std::size_t dim = 2; dim < shape.size(); ++dim) {
        call.require(shape[dim] >= window.size, "the input is smaller than the window");
        shape[dim] = (shape[dim] + 2 * window.padding - window.size) / window.stride + 1;
    }
    return call.add(op::AvgPool3d{window}, {input}, shape);
}

NodeId reshape(Call &call)
{
    const NodeId input = call.tensor("input");
    const Shape shape = call.list("shape");
    const NodeId result = call.add(op::Reshape{}, {input}, shape);
    call.require(elementCount(shape) == elementCount(call.shape(input)),
                 concat(toString(call.shape(input)), " does not fill ", toString(shape)));
    return result;
}

Shape identityOrder(const Shape &shape)
{
    Shape order(shape.size());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

NodeId permute(Call &call)
{
    const NodeId input = call.tensor("input");
    const Shape order = call.list("dims");
    call.require(std::ranges::is_permutation(order, identityOrder(call.shape(input))),
                 concat(toString(order), " must name each dimension once"));
    return addPermute(call, input, order);
}

NodeId transpose(Call &call)
{
    const NodeId input = call.tensor("input");
    Shape order = identityOrder(call.shape(input));
    const int first = call.dimension("dim0", input);
    std::swap(order[first], order[call.dimension("dim1", input)]);
    return addPermute(call, input, order);
}

NodeId narrow(Call &call)
{
    const NodeId input = call.tensor("input");
    const int dim = call.dimension("dim", input);
    const std::int64_t start = call.integer("start");
    const std::int64_t length = call.integer("length");
    Shape shape = call.shape(input);
    call.require(start >= 0 && start + length <= shape[dim], "the range leaves the tensor");
    shape[dim] = length;
    return call.add(op::Narrow{dim, start}, {input}, shape);
}

NodeId contiguous(Call &call)
{
    const NodeId input = call.tensor("input");
    return call.add(op::Contiguous{}, {input}, call.shape(input));
}

template <NodeId (*Build)(Call &)> Value tensorOperator(Call &call)
{
    return TensorValue{Build(call)};
}

} // namespace

double applyArithmetic(Arithmetic code, double left, double right)
{
    switch (code) {
    case Arithmetic::Add: return left + right;
    case Arithmetic::Subtract: return left - right;
    case Arithmetic::Multiply: return left * right;
    case Arithmetic::Divide: return left / right;
    case Arithmetic::Power: return right == 2 ? left * left : std::pow(left, right);
    case Arithmetic::SquareRoot: return std::sqrt(left);
    }
    throw std::logic_error("unknown arithmetic");
}

Value applyOperator(Graph &graph, const std::string &name, std::vector<Call::Argument> arguments)
{
    static const std::map<std::string, Value (*)(Call &)> operators = {
        {"add", arithmetic<Arithmetic::Add>},
        {"sub", arithmetic<Arithmetic::Subtract>},
        {"mul", arithmetic<Arithmetic::Multiply>},
        {"div", arithmetic<Arithmetic::Divide>},
        {"pow", arithmetic<Arithmetic::Power>},
        {"sqrt", arithmetic<Arithmetic::SquareRoot>},
        {"sum", tensorOperator<reduce<false>>},
        {"mean", tensorOperator<reduce<true>>},
        {"softmax", tensorOperator<softmax>},
        {"layer_norm", tensorOperator<layerNorm>},
        {"matmul", tensorOperator<matmul>},
        {"linear", tensorOperator<linear>},
        {"conv_transpose1d", tensorOperator<convTranspose1d>},
        {"avg_pool3d", tensorOperator<avgPool3d>},
        {"reshape", tensorOperator<reshape>},
        {"permute", tensorOperator<permute>},
        {"transpose", tensorOperator<transpose>},
        {"narrow", tensorOperator<narrow>},
        {"contiguous", tensorOperator<contiguous>},
    };
    const auto found = operators.find(name);
    if (found == operators.end())
        throw StatementError(concat("there is no operator '", name, "'"));
    Call call(graph, name, std::move(arguments));
    Value result = found->second(call);
    call.expectNoMore();
    return result;
}

} // namespace ks
