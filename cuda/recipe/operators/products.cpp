#include "cuda/recipe/operators/operators.h"
#include "cuda/recipe/text.h"

#include <cmath>
#include <utility>

namespace ks {
namespace {

/// As in eager, leading dimensions join the rows where the right side is one matrix, and otherwise
/// become one batch.
NodeId multiply(Composer &call, NodeId left, NodeId right, std::optional<NodeId> bias = {})
{
    Shape a = call.shape(left);
    const Shape b = call.shape(right);
    const bool batched = b.size() > 2;
    call.require(
        !a.empty() && b.size() >= 2 && a.back() == b[b.size() - 2] &&
            (!batched || (a.size() == b.size() && std::equal(b.begin(), b.end() - 2, a.begin()))),
        concat("cannot multiply ", toString(a), " by ", toString(b)));
    call.require(call.type(left) == call.type(right) &&
                     call.type(left) == call.type(bias.value_or(left)),
                 "the tensors must have one type");

    const std::int64_t batch = product(b, 0, b.size() - 2);
    const std::int64_t k = a.back();
    const std::int64_t m = elementCount(a) / k / batch;
    const std::int64_t n = b.back();
    call.require(std::in_range<int>(std::max({batch, m, k, n})),
                 "cuBLAS takes no side of 2^31 elements or more");
    const auto matrices = [&](std::int64_t rows, std::int64_t columns) {
        return batched ? Shape{batch, rows, columns} : Shape{rows, columns};
    };
    std::vector inputs = {call.reshape(left, matrices(m, k)), call.reshape(right, matrices(k, n))};
    // Eager does not give cuBLASLt a weight with a side of 1, as it may refuse that.
    if (bias && n > 1 && k > 1)
        inputs.push_back(*bias);
    NodeId result = call.store(call.add(op::Matmul{}, inputs, matrices(m, n)), call.type(left));
    if (bias && inputs.size() == 2)
        result = call.store(call.combine(Function::Add, result, *bias), call.type(left), "bias");
    a.back() = n;
    return call.reshape(result, a);
}

NodeId matmul(Composer &call)
{
    const NodeId left = call.floating("input");
    return multiply(call, left, call.floating(call.name() == "bmm" ? "mat2" : "other"));
}

NodeId linear(Composer &call)
{
    const NodeId input = call.floating("input");
    const NodeId weight = call.floating("weight");
    const std::optional<NodeId> bias = call.optionalTensor("bias");
    call.require(call.rank(weight) == 2 &&
                     (!bias || call.shape(*bias) == Shape{call.shape(weight)[0]}),
                 "the weight must be [out, in] and the bias [out]");
    return multiply(call, input, call.permute(weight, {1, 0}), bias);
}

NodeId attention(Composer &call)
{
    const std::array given = {call.floating("query"), call.floating("key"), call.floating("value")};
    Shape result = call.shape(given[0]);
    const auto asBatch = [&](NodeId node) {
        const Shape shape = call.shape(node);
        call.require(shape.size() >= 2 && shape.size() == result.size() &&
                         std::equal(shape.begin(), shape.end() - 2, result.begin()),
                     "the query, key and value must be [..., tokens, width], alike in front");
        const std::size_t tokens = shape.size() - 2;
        return call.reshape(node, {product(shape, 0, tokens), shape[tokens], shape.back()});
    };
    const NodeId queries = asBatch(given[0]);
    const NodeId scores = multiply(call, queries, call.permute(asBatch(given[1]), {0, 2, 1}));
    const NodeId scaled =
        call.apply(Function::Multiply, scores, 1 / std::sqrt(static_cast<double>(result.back())));
    const NodeId weights = call.store(call.softmax(scaled, 2), call.type(queries), "softmax");
    const NodeId output = multiply(call, weights, asBatch(given[2]));
    result.back() = call.shape(output).back();
    return call.reshape(output, result);
}

} // namespace

Operators productOperators()
{
    return {
        {"matmul", matmul},
        {"bmm", matmul},
        {"linear", linear},
        {"scaled_dot_product_attention", unlikeEager(attention)},
    };
}

} // namespace ks
