#include "cuda/recipe/operators/operators.h"
#include "cuda/recipe/text.h"

namespace ks {
namespace {

using enum Function;

Operator softmax(bool logarithm)
{
    return [=](Composer &call) {
        const NodeId x = call.floating("input");
        return call.store(call.softmax(x, call.dimension("dim", call.rank(x)), logarithm),
                          call.type(x));
    };
}

NodeId standardised(Composer &call, NodeId x, const Shape &dims)
{
    const NodeId mean = call.reduce(Reduction::Mean, x, dims);
    const NodeId scale =
        call.reduce(Reduction::InverseDeviation, x, dims, call.number("eps", 1e-5));
    return call.combine(Multiply, call.combine(Subtract, x, mean), scale);
}

/// Returns the last dimensions of `x`, as many as `weight` has.
Shape spannedBy(Composer &call, NodeId x, NodeId weight)
{
    const Shape shape = call.shape(x);
    const Shape last = call.shape(weight);
    call.require(!last.empty() && last.size() <= shape.size() &&
                     std::equal(last.rbegin(), last.rend(), shape.rbegin()),
                 concat("the weight must span the last dimensions of ", toString(shape)));
    return dimensionsFrom(shape.size() - last.size(), shape.size());
}

NodeId layerNorm(Composer &call)
{
    const NodeId x = call.floating("input");
    const NodeId weight = call.floating("weight");
    const NodeId bias = call.floating("bias");
    call.require(call.shape(bias) == call.shape(weight), "the bias must have the weight's shape");
    const NodeId normed = standardised(call, x, spannedBy(call, x, weight));
    return call.store(call.combine(Add, call.combine(Multiply, normed, weight), bias),
                      call.type(x));
}

NodeId rmsNorm(Composer &call)
{
    const NodeId x = call.floating("input");
    const NodeId weight = call.floating("weight");
    const NodeId mean =
        call.reduce(Reduction::Mean, call.apply(Square, x), spannedBy(call, x, weight));
    const double epsilon = call.number("eps", -1);
    call.require(epsilon >= 0, "'eps' must be given, and not negative");
    const NodeId scale = call.apply(InverseRoot, call.apply(Add, mean, epsilon));
    return call.store(call.combine(Multiply, call.combine(Multiply, x, scale), weight),
                      call.type(x));
}

/// The optional weight and bias of a norm over [batch, channels, ...].
class ChannelAffine {
public:
    ChannelAffine(Composer &call, NodeId x)
        : m_call(call), m_x(x), m_weight(call.optionalTensor("weight")),
          m_bias(call.optionalTensor("bias"))
    {
        call.require(call.rank(x) >= 2, "expected [batch, channels, ...]");
    }

    NodeId finish(NodeId normed) const
    {
        if (m_weight)
            normed = m_call.combine(Multiply, normed, alongChannels(*m_weight));
        if (m_bias)
            normed = m_call.combine(Add, normed, alongChannels(*m_bias));
        return m_call.store(normed, m_call.type(m_x));
    }

private:
    NodeId alongChannels(NodeId values) const
    {
        Shape shape(m_call.rank(m_x) - 1, 1);
        shape[0] = m_call.shape(m_x)[1];
        m_call.require(m_call.shape(values) == Shape{shape[0]},
                       concat("the weight and bias must be [", shape[0], "]"));
        return m_call.reshape(values, shape);
    }

    Composer &m_call;
    NodeId m_x;
    std::optional<NodeId> m_weight, m_bias;
};

/// The norm is in training mode, so it uses the statistics of the input itself.
Operator channelNorm(bool overBatch)
{
    return [=](Composer &call) {
        const NodeId x = call.floating("input");
        const ChannelAffine affine(call, x);
        Shape dims = dimensionsFrom(2, call.rank(x));
        if (overBatch)
            dims.insert(dims.begin(), 0);
        call.require(elementCount(permuted(call.shape(x), dims)) > 1,
                     "each channel needs more than one value");
        return affine.finish(standardised(call, x, dims));
    };
}

NodeId groupNorm(Composer &call)
{
    const NodeId x = call.floating("input");
    const std::int64_t groups = call.integer("num_groups");
    const ChannelAffine affine(call, x);
    const Shape shape = call.shape(x);
    call.require(groups > 0 && shape[1] % groups == 0,
                 concat(shape[1], " channels do not divide into ", groups, " groups"));
    const NodeId grouped =
        call.reshape(x, {shape[0], groups, product(shape, 1, shape.size()) / groups});
    // Identity is needed as a view cannot be stored, and a weight or bias may not follow.
    return affine.finish(
        call.apply(Identity, call.reshape(standardised(call, grouped, {2}), shape)));
}

} // namespace

Operators normOperators()
{
    return {
        {"softmax", unlikeEager(softmax(false))},
        {"log_softmax", unlikeEager(softmax(true))},
        {"layer_norm", unlikeEager(layerNorm)},
        {"rms_norm", unlikeEager(rmsNorm)},
        {"batch_norm", unlikeEager(channelNorm(true))},
        {"instance_norm", unlikeEager(channelNorm(false))},
        {"group_norm", unlikeEager(groupNorm)},
    };
}

} // namespace ks
