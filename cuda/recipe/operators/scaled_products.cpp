// Products of 8-bit and 4-bit floats, with a scale for each block of values.

#include "cuda/recipe/operators/operators.h"
#include "cuda/recipe/text.h"

#include <algorithm>
#include <utility>

namespace ks {
namespace {

constexpr std::int64_t rowsInBlock = 128;

/// One side of a product: values of [..., rows, k], with their scales if there are any.
struct Factor {
    NodeId values = 0;
    std::optional<NodeId> scales;
};

/// Repeats each element `times` along a dimension, up to `extent`.
NodeId repeated(Composer &call, NodeId input, int dim, std::int64_t times, std::int64_t extent)
{
    if (times == 1)
        return input;
    Shape shape = call.shape(input);
    Shape split = shape;
    split.insert(split.begin() + dim + 1, 1);
    const NodeId single = call.reshape(input, split);
    split[dim + 1] = times;
    shape[dim] *= times;
    const NodeId all = call.reshape(call.add(op::Expand{}, {single}, split), shape);
    return shape[dim] == extent ? all : call.narrow(all, dim, 0, extent);
}

/// Returns the factor's true values, in fp32. They are stored only where the product is emulated.
NodeId widened(Composer &call, const Factor &factor)
{
    const Shape shape = call.shape(factor.values);
    const int rows = static_cast<int>(shape.size()) - 2;
    // Values are widened in memory order, so that a kernel reads and writes them in vectors.
    const op::Source *source = call.source(factor.values);
    const bool turned = source && !source->order.empty() && source->order.back() == rows;
    const auto oriented = [&](NodeId node) { return turned ? call.transposed(node) : node; };
    if (!factor.scales)
        return oriented(call.apply(Function::Identity, oriented(factor.values)));

    const Shape blocks = call.shape(*factor.scales);
    call.require(
        blocks.size() == shape.size() &&
            std::equal(shape.begin(), shape.begin() + rows, blocks.begin()) &&
            shape.back() % blocks.back() == 0 &&
            (blocks[rows] == shape[rows] || blocks[rows] == divideUp(shape[rows], rowsInBlock)),
        concat("scales of ", toString(blocks), " do not divide values of ", toString(shape),
               " into blocks of 1 or 128 rows"));
    NodeId scales = oriented(*factor.scales);
    scales = repeated(call, scales, turned ? rows + 1 : rows,
                      blocks[rows] == shape[rows] ? 1 : rowsInBlock, shape[rows]);
    scales = repeated(call, scales, turned ? rows : rows + 1, shape.back() / blocks.back(),
                      shape.back());
    return oriented(call.combine(Function::Multiply, oriented(factor.values), scales));
}

NodeId scaledProduct(Composer &call, const Factor &left, const Factor &right, DataType type,
                     double alpha)
{
    Shape shape = call.shape(left.values);
    const Shape other = call.shape(right.values);
    call.require((shape.size() == 2 || shape.size() == 3) && other.size() == shape.size() &&
                     other.back() == shape.back() && (shape.size() == 2 || other[0] == shape[0]),
                 concat("expected [m, k] and [n, k], or a batch of each, not ", toString(shape),
                        " and ", toString(other)));
    shape.back() = other[other.size() - 2];
    call.require(std::in_range<int>(std::max(std::ranges::max(shape), other.back())),
                 "cuBLAS takes no side of 2^31 elements or more");
    op::Matmul product{static_cast<float>(alpha), {left.values, right.values}};
    if (left.scales && right.scales)
        product.narrow.insert(product.narrow.end(), {*left.scales, *right.scales});
    const NodeId wideLeft = widened(call, left);
    const NodeId wideRight = call.transposed(widened(call, right));
    return call.store(call.add(product, {wideLeft, wideRight}, shape), type);
}

std::array<Factor, 2> readFactors(Composer &call, bool scaled)
{
    std::array<Factor, 2> factors = {{{call.tensor("a")}, {call.tensor("b")}}};
    call.require(isMinifloat(call.type(factors[0].values)) &&
                     isMinifloat(call.type(factors[1].values)),
                 "'a' and 'b' must be floats of 8 or 4 bits");
    if (scaled) {
        factors[0].scales = call.tensor("scale_a");
        factors[1].scales = call.tensor("scale_b");
    }
    return factors;
}

DataType readResultType(Composer &call)
{
    const DataType type = call.floatType("out_dtype");
    call.require(isFloating(type), "'out_dtype' must be fp32, fp16 or bf16");
    return type;
}

Operator narrowProduct(bool scaled)
{
    return [=](Composer &call) {
        const auto [left, right] = readFactors(call, scaled);
        const DataType type = readResultType(call);
        return scaledProduct(call, left, right, type, call.number("alpha", 1));
    };
}

/// The groups' rows follow each other in `a`, and each has its own matrix in `b`.
Value groupedProduct(Composer &call)
{
    const auto [left, right] = readFactors(call, true);
    Shape rows = call.list("rows");
    const DataType type = readResultType(call);
    std::erase(rows, 0);
    const NodeId leftScales = left.scales.value_or(0);
    const NodeId rightScales = right.scales.value_or(0);
    call.require(call.rank(left.values) == 2 && call.rank(leftScales) == 2 &&
                     call.rank(right.values) == 3 && call.rank(rightScales) == 3 &&
                     call.shape(right.values)[0] == std::ssize(rows),
                 concat("expected [rows, k] and [", rows.size(), ", n, k], each with its scales"));
    TensorList products;
    std::int64_t first = 0;
    for (const std::int64_t count : rows) {
        const auto ownRows = [&](NodeId all) { return call.narrow(all, 0, first, count); };
        const auto ownMatrix = [&](NodeId all) {
            return call.withoutDimensions(call.narrow(all, 0, std::ssize(products), 1), {0});
        };
        const Factor a{ownRows(left.values), ownRows(leftScales)};
        const Factor b{ownMatrix(right.values), ownMatrix(rightScales)};
        products.push_back({scaledProduct(call, a, b, type, 1)});
        first += count;
    }
    call.require(first == call.shape(left.values)[0], "'rows' must add up to the rows of 'a'");
    return products;
}

} // namespace

Operators scaledProductOperators()
{
    return {
        {"scaled_mm", unlikeEager(narrowProduct(true))},
        {"unscaled_mm", unlikeEager(narrowProduct(false))},
        {"grouped_scaled_mm", unlikeEager(groupedProduct)},
    };
}

} // namespace ks
