#include "cuda/recipe/operators/operators.h"

namespace ks {
namespace {

using enum Function;

NodeId withConstant(Composer &call, Function function, NodeId tensor, double constant,
                    bool reversed)
{
    call.require(isFloating(call.type(tensor)), "the tensor must be of a floating-point type");
    // Eager multiplies for these powers, too.
    if (function == Power && !reversed && (constant == 2 || constant == 3)) {
        const NodeId square = call.apply(Square, tensor);
        return constant == 2 ? square : call.combine(Multiply, square, tensor);
    }
    return call.add(op::Pointwise{function, static_cast<float>(constant), 0, reversed}, {tensor},
                    call.shape(tensor));
}

Value arithmetic(Composer &call, Function function, const Value &left, const Value &right)
{
    const auto *leftTensor = std::get_if<TensorValue>(&left);
    const auto *rightTensor = std::get_if<TensorValue>(&right);
    call.require((leftTensor || std::holds_alternative<double>(left)) &&
                     (rightTensor || std::holds_alternative<double>(right)),
                 "a list is not a number");
    if (leftTensor && rightTensor) {
        return TensorValue{call.store(call.combine(function, leftTensor->node, rightTensor->node),
                                      call.promoted(leftTensor->node, rightTensor->node))};
    }
    if (!leftTensor && !rightTensor)
        return evaluate(function, std::get<double>(left), std::get<double>(right));
    const NodeId tensor = (leftTensor ? leftTensor : rightTensor)->node;
    const double constant = std::get<double>(leftTensor ? right : left);
    return TensorValue{
        call.store(withConstant(call, function, tensor, constant, !leftTensor), call.type(tensor))};
}

Operator ofTwo(Function function, bool swapped = false)
{
    return [=](Composer &call) {
        const Value input = call.required("input");
        const Value other = call.required(function == Power ? "exponent" : "other");
        return arithmetic(call, function, swapped ? other : input, swapped ? input : other);
    };
}

struct Constant {
    const char *keyword = nullptr; ///< Null if a recipe cannot set this constant.
    double fallback = 0;

    double in(Composer &call) const { return keyword ? call.number(keyword, fallback) : fallback; }
};

Operator ofOne(Function function, Constant first = {}, Constant second = {})
{
    return [=](Composer &call) -> Value {
        const Value input = call.required("input");
        const double a = first.in(call);
        const double b = second.in(call);
        if (const auto *number = std::get_if<double>(&input))
            return evaluate(function, *number, a, b);
        const auto *tensor = std::get_if<TensorValue>(&input);
        call.require(tensor && isFloating(call.type(tensor->node)),
                     "'input' must be a number or a floating-point tensor");
        const NodeId x = std::get<TensorValue>(input).node;
        return TensorValue{call.store(call.apply(function, x, a, b), call.type(x))};
    };
}

/// Makes an operator that is one kernel in eager, and several primitives here.
Operator composed(NodeId (*compose)(Composer &, NodeId))
{
    return [=](Composer &call) {
        const NodeId input = call.floating("input");
        return call.store(compose(call, input), call.type(input));
    };
}

NodeId silu(Composer &call, NodeId x)
{
    return call.combine(Multiply, x, call.apply(Sigmoid, x));
}

NodeId selu(Composer &call, NodeId x)
{
    return call.apply(Multiply, call.apply(Elu, x, 1.6732632423543772), 1.0507009873554805);
}

NodeId hardsigmoid(Composer &call, NodeId x)
{
    return call.apply(Divide, call.apply(Clamp, call.apply(Add, x, 3), 0, 6), 6);
}

NodeId dropout(Composer &call, NodeId x)
{
    const double share = call.number("p", 0.5);
    call.require(share >= 0 && share < 1, "'p' must be from 0 to below 1");
    // Masks use random streams above those of the inputs and parameters.
    const op::Mask mask{static_cast<std::uint32_t>(0x8000 + call.nextNode()),
                        static_cast<std::uint32_t>(share * 0x1p24)};
    const NodeId kept = call.combine(Multiply, x, call.add(mask, {}, call.shape(x)));
    return call.apply(Multiply, kept, 1 / (1 - share));
}

NodeId zerosLike(Composer &call, NodeId x)
{
    return call.add(op::Ramp{Shape(call.rank(x), 0)}, {}, call.shape(x));
}

template <int Sign> NodeId triangle(Composer &call, NodeId x)
{
    const Shape shape = call.shape(x);
    call.require(shape.size() >= 2, "'input' must be a matrix, or a batch of them");
    const Shape matrix(shape.end() - 2, shape.end());
    call.require(std::ranges::max(matrix) <= largestExactInteger, "a side is above 2^24");
    const NodeId diagonals = call.add(op::Ramp{{-Sign, Sign}}, {}, matrix);
    const auto least = static_cast<double>(Sign * call.integer("diagonal", 0));
    return call.combine(Keep, x, call.apply(AtLeast, diagonals, least));
}

NodeId converted(Composer &call, NodeId input, DataType type)
{
    return call.type(input) == type ? input : call.store(call.apply(Identity, input), type);
}

Operator conversion(DataType type)
{
    return [=](Composer &call) { return converted(call, call.tensor("input"), type); };
}

NodeId convertedTo(Composer &call)
{
    const NodeId input = call.tensor("input");
    return converted(call, input, call.floatType("dtype"));
}

NodeId typeAs(Composer &call)
{
    const NodeId input = call.tensor("input");
    return converted(call, input, call.type(call.floating("other")));
}

} // namespace

Operators pointwiseOperators()
{
    return {
        {"add", ofTwo(Add)},
        {"sub", ofTwo(Subtract)},
        {"rsub", ofTwo(Subtract, true)},
        {"mul", ofTwo(Multiply)},
        {"div", ofTwo(Divide)},
        {"pow", ofTwo(Power)},
        {"minimum", ofTwo(Minimum)},
        {"maximum", ofTwo(Maximum)},
        {"abs", ofOne(Absolute)},
        {"sqrt", ofOne(SquareRoot)},
        {"rsqrt", ofOne(InverseRoot)},
        {"exp", ofOne(Exp)},
        {"log", ofOne(Log)},
        {"clamp", ofOne(Clamp, {"min", -infinity}, {"max", infinity})},
        {"relu", ofOne(Clamp, {}, {nullptr, infinity})},
        {"hardtanh", ofOne(Clamp, {"min_val", -1}, {"max_val", 1})},
        {"leaky_relu", ofOne(LeakyRelu, {"negative_slope", 0.01})},
        {"elu", ofOne(Elu, {"alpha", 1})},
        {"sigmoid", ofOne(Sigmoid)},
        {"tanh", ofOne(Tanh)},
        {"gelu", ofOne(Gelu)},
        {"mish", ofOne(Mish)},
        {"softplus", ofOne(Softplus)},
        {"hardswish", ofOne(Hardswish)},
        {"clone", ofOne(Identity)},
        {"silu", composed(silu)},
        {"selu", composed(selu)},
        {"hardsigmoid", composed(hardsigmoid)},
        {"dropout", composed(dropout)},
        {"zeros_like", composed(zerosLike)},
        {"triu", composed(triangle<1>)},
        {"tril", composed(triangle<-1>)},
        {"float", conversion(DataType::Fp32)},
        {"half", conversion(DataType::Fp16)},
        {"bfloat16", conversion(DataType::Bf16)},
        {"type_as", typeAs},
        {"to", convertedTo},
        {"power_of_two", ofOne(PowerOfTwo, {"up_from", 2})},
    };
}

} // namespace ks
