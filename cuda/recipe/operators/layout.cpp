#include "cuda/recipe/operators/operators.h"
#include "cuda/recipe/text.h"

namespace ks {
namespace {

NodeId reshape(Composer &call)
{
    const NodeId input = call.tensor("input");
    Shape shape = call.list("shape");
    const std::int64_t count = elementCount(call.shape(input));
    if (const auto open = std::ranges::find(shape, -1); open != shape.end()) {
        std::int64_t rest = count;
        for (const std::int64_t extent : shape)
            rest /= std::max<std::int64_t>(extent, 1);
        *open = std::max<std::int64_t>(rest, 1);
    }
    const NodeId result = call.reshape(input, shape);
    call.require(elementCount(shape) == count,
                 concat(toString(call.shape(input)), " does not fill ", toString(shape)));
    return result;
}

NodeId squeeze(Composer &call)
{
    const NodeId input = call.tensor("input");
    Shape dims = call.dimensions("dim", call.rank(input));
    std::erase_if(dims, [&](std::int64_t dim) { return call.shape(input)[dim] != 1; });
    return call.withoutDimensions(input, dims);
}

NodeId unsqueeze(Composer &call)
{
    const NodeId input = call.tensor("input");
    Shape shape = call.shape(input);
    shape.insert(shape.begin() + call.dimension("dim", shape.size() + 1), 1);
    return call.reshape(input, shape);
}

NodeId permute(Composer &call)
{
    const NodeId input = call.tensor("input");
    Shape order = call.list("dims");
    for (std::int64_t &dim : order)
        dim += dim < 0 ? std::ssize(order) : 0;
    call.require(std::ranges::is_permutation(order, dimensionsFrom(0, call.rank(input))),
                 concat(toString(order), " must name each dimension once"));
    return call.permute(input, order);
}

NodeId transpose(Composer &call)
{
    const NodeId input = call.tensor("input");
    Shape order = dimensionsFrom(0, call.rank(input));
    const int first = call.dimension("dim0", order.size());
    std::swap(order[first], order[call.dimension("dim1", order.size())]);
    return call.permute(input, order);
}

NodeId narrow(Composer &call)
{
    const NodeId input = call.tensor("input");
    const int dim = call.dimension("dim", call.rank(input));
    const std::int64_t start = call.integer("start");
    return call.narrow(input, dim, start, call.integer("length"));
}

NodeId select(Composer &call)
{
    const NodeId input = call.tensor("input");
    const int dim = call.dimension("dim", call.rank(input));
    return call.withoutDimensions(call.narrow(input, dim, call.integer("index"), 1), {dim});
}

NodeId contiguous(Composer &call)
{
    const NodeId input = call.tensor("input");
    return call.add(op::Contiguous{}, {input}, call.shape(input));
}

/// Eager has no negative strides, so it copies.
NodeId flip(Composer &call)
{
    const NodeId input = call.floating("input");
    const op::Flip operation{call.dimensions("dims", call.rank(input))};
    return call.store(
        call.apply(Function::Identity, call.add(operation, {input}, call.shape(input))),
        call.type(input));
}

NodeId concatenate(Composer &call)
{
    const Value list = call.required("tensors");
    call.require(std::holds_alternative<TensorList>(list), "'tensors' must be a list of tensors");
    const NodeId first = std::get<TensorList>(list).front().node;
    Shape shape = call.shape(first);
    const int dim = call.dimension("dim", shape.size(), 0);
    shape[dim] = 0;
    std::vector<NodeId> inputs;
    for (const TensorValue &tensor : std::get<TensorList>(list)) {
        Shape other = call.shape(tensor.node);
        call.require(other.size() == shape.size() && call.type(tensor.node) == call.type(first),
                     "the tensors must have one type and as many dimensions");
        other[dim] = shape[dim] += other[dim];
        call.require(other == shape, "the tensors must agree in every other dimension");
        inputs.push_back(tensor.node);
    }
    return call.store(call.add(op::Concat{dim}, inputs, shape), call.type(first));
}

NodeId indexSelect(Composer &call)
{
    const NodeId input = call.floating("input");
    const int dim = call.dimension("dim", call.rank(input));
    const NodeId index = call.tensor("index");
    Shape shape = call.shape(input);
    const op::Source *source = call.source(index);
    // Only an input's range is known beforehand, and a kernel must never read beyond its table.
    call.require(
        source && call.rank(index) == 1 && isWhole(call.type(index)) && source->fill.low >= 0 &&
            source->fill.high <= static_cast<float>(shape[dim]),
        concat("'index' must be an input of one dimension, with whole numbers from 0 to below ",
               shape[dim]));
    shape[dim] = call.shape(index)[0];
    return call.store(call.add(op::Gather{dim}, {input, index}, shape), call.type(input));
}

/// Recipes use this for the number of blocks that cover a size.
Value ceilDiv(Composer &call)
{
    const std::int64_t value = call.integer("input");
    const std::int64_t divisor = call.integer("other");
    call.require(value >= 0 && divisor > 0, "expected a size and a divisor above 0");
    return static_cast<double>(divideUp(value, divisor));
}

Value size(Composer &call)
{
    const Shape shape = call.shape(call.tensor("input"));
    return static_cast<double>(shape[call.dimension("dim", shape.size())]);
}

} // namespace

Operators layoutOperators()
{
    return {
        {"reshape", reshape},
        {"squeeze", squeeze},
        {"unsqueeze", unsqueeze},
        {"permute", permute},
        {"transpose", transpose},
        {"narrow", narrow},
        {"select", select},
        {"index_select", indexSelect},
        {"contiguous", contiguous},
        {"flip", flip},
        {"cat", concatenate},
        {"size", size},
        {"ceil_div", ceilDiv},
        {"shape", [](Composer &call) { return Value(call.shape(call.tensor("input"))); }},
    };
}

} // namespace ks
