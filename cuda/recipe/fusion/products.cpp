#include "cuda/recipe/fusion/products.h"

#include <algorithm>

namespace ks::fusion {
namespace {

using Mode = op::ScaledMatmul::Mode;

NodeId behindViews(const Graph &graph, NodeId id)
{
    while (graph.nodes[id].isView())
        id = graph.nodes[id].inputs[0];
    return id;
}

/// NVIDIA lacks e4m3fnuz. Read as e4m3, its bits mean twice the value, except for ±240.
bool readsAsE4m3(const Graph &graph, NodeId id)
{
    const Node &node = graph.nodes[behindViews(graph, id)];
    const auto *source = node.as<op::Source>();
    return node.type == DataType::E4m3 || (node.type == DataType::E4m3Fnuz && source &&
                                           std::max(-source->fill.low, source->fill.high) <= 224);
}

/// cuBLASLt ignores the sign of an e4m3 scale.
bool isNeverNegative(const Graph &graph, NodeId id)
{
    const auto *source = graph.nodes[behindViews(graph, id)].as<op::Source>();
    return source && source->fill.low >= 0;
}

/// Picks a mode by the rules in cuBLAS's documentation of narrow types.
std::optional<Mode> modeFor(const Graph &graph, const Node &node, const std::vector<NodeId> &narrow,
                            const Card &card)
{
    // Each row of each matrix must start on a 16-byte boundary.
    const auto isAligned = [](const Node &matrix) {
        return matrix.shape.back() * bitsOf(matrix.type) % 128 == 0;
    };
    if (!card.hasScaledProducts || narrow.size() != 4 || !isAligned(node) ||
        !isAligned(graph.nodes[narrow[0]]))
        return std::nullopt;
    const auto rowsOf = [&](int i) { return graph.nodes[narrow[i]].shape.end()[-2]; };
    const auto isScaled = [&](int side, DataType type, std::int64_t rows, std::int64_t length) {
        const Node &scales = graph.nodes[narrow[2 + side]];
        return scales.type == type && rowsOf(2 + side) == divideUp(rowsOf(side), rows) &&
               scales.shape.back() * length == graph.nodes[narrow[side]].shape.back();
    };
    const bool fp4 = graph.nodes[narrow[0]].type == DataType::E2m1 &&
                     graph.nodes[narrow[1]].type == DataType::E2m1;
    const bool fp8 = readsAsE4m3(graph, narrow[0]) && readsAsE4m3(graph, narrow[1]);
    if (card.architecture >= 100 && fp4 && isScaled(0, DataType::E4m3, 1, 16) &&
        isScaled(1, DataType::E4m3, 1, 16) && isNeverNegative(graph, narrow[2]) &&
        isNeverNegative(graph, narrow[3]))
        return Mode::Fp4By16;
    if (card.architecture >= 100 && fp8 && isScaled(0, DataType::E8m0, 1, 32) &&
        isScaled(1, DataType::E8m0, 1, 32))
        return Mode::Fp8By32;
    if (card.architecture == 90 && fp8 && isScaled(0, DataType::Fp32, 1, 128) &&
        isScaled(1, DataType::Fp32, 128, 128) && rowsOf(0) % 4 == 0)
        return Mode::Fp8By128;
    return std::nullopt;
}

void widenFactors(Graph &graph, const Node &product, const Card &card)
{
    // cuBLAS cannot give an fp16 result from bf16 inputs, and bf16 is no gain before Ampere.
    const bool half = product.type == DataType::Fp16 ||
                      (product.type == DataType::Fp32 && card.architecture == 75);
    for (NodeId id : product.inputs) {
        for (;; id = graph.nodes[id].inputs[0]) {
            graph.nodes[id].type = half ? DataType::Fp16 : DataType::Bf16;
            if (!graph.nodes[id].isView())
                break;
        }
        graph.nodes[id].label = "dequantise";
    }
}

bool hasOneReader(const Graph &graph, NodeId id)
{
    std::int64_t readers = std::ranges::count(graph.outputs(), id);
    for (const Node &node : graph.nodes)
        readers += std::ranges::count(node.inputs, id);
    return readers == 1;
}

} // namespace

Graph chooseProducts(Graph graph, const Card &card)
{
    for (Node &node : graph.nodes) {
        const auto *product = node.as<op::Matmul>();
        if (!product || product->narrow.empty())
            continue;
        const std::optional<Mode> mode = modeFor(graph, node, product->narrow, card);
        if (!mode) {
            widenFactors(graph, node, card);
            continue;
        }
        op::ScaledMatmul scaled{*mode, product->alpha};
        node.inputs = product->narrow;
        for (const std::size_t side : {0, 1}) {
            scaled.alpha /= graph.input(node, side).type == DataType::E4m3Fnuz ? 2 : 1;
            scaled.isGiven[side] =
                graph.nodes[behindViews(graph, node.inputs[2 + side])].as<op::Source>() != nullptr;
        }
        node.operation = scaled;
    }
    return graph;
}

std::optional<Epilogue> epilogueEndingAt(const Graph &graph, NodeId last)
{
    Epilogue epilogue{last};
    const auto stepsBack = [&](auto matches) {
        const Node &node = graph.nodes[epilogue.call];
        const auto *pointwise = node.as<op::Pointwise>();
        if (!pointwise || !matches(node, *pointwise) || !hasOneReader(graph, node.inputs[0]) ||
            graph.input(node, 0).type != node.type)
            return false;
        epilogue.call = node.inputs[0];
        return true;
    };
    epilogue.relu = stepsBack([](const Node &, const op::Pointwise &clamp) {
        return clamp.function == Function::Clamp && clamp.first == 0 && clamp.second == infinity;
    });
    const Node &sum = graph.nodes[epilogue.call];
    const auto addsToChannels = [&](const Node &node, const op::Pointwise &add) {
        if (add.function != Function::Add || node.inputs.size() != 2 ||
            !graph.input(node, 0).as<op::Convolution>() || graph.input(node, 0).shape != node.shape)
            return false;
        Shape channels(node.shape.size() - 1, 1);
        channels[0] = node.shape[1];
        return graph.input(node, 1).shape == channels && graph.input(node, 1).type == node.type;
    };
    if (stepsBack(addsToChannels))
        epilogue.bias = sum.inputs[1];

    const Node &call = graph.nodes[epilogue.call];
    if (const auto *convolution = call.as<op::Convolution>())
        return epilogue.bias && !convolution->transposed ? std::optional(epilogue) : std::nullopt;
    // cuBLASLt's other epilogue, GELU, is the tanh form, and so is not the operator of that name.
    const auto *product = call.as<op::Matmul>();
    const bool isPlain = product && product->narrow.empty() && call.shape.size() == 2 &&
                         call.shape[1] > 1 && graph.input(call, 0).shape[1] > 1;
    return isPlain && epilogue.relu ? std::optional(epilogue) : std::nullopt;
}

} // namespace ks::fusion
