#include "models/rerun/engines/native/case_planner.h"

namespace ks {
namespace {

Precision precisionOfProduct(const Graph &graph, const Node &node)
{
    if (const auto *product = node.as<op::Matmul>(); product && !product->narrow.empty()) {
        const int bits = std::max(bitsOf(graph.nodes[product->narrow[0]].type),
                                  bitsOf(graph.nodes[product->narrow[1]].type));
        return bits == 4 ? Precision::Fp4 : Precision::Fp8;
    }
    if (node.type == DataType::Fp32)
        return node.as<op::Convolution>() ? Precision::Tf32 : Precision::Fp32;
    return node.type == DataType::Fp16 ? Precision::Fp16 : Precision::Bf16;
}

/// Each last page may hold one key. Queries are cheapest in sequences of equal length, and each key
/// beyond their number is seen at least once.
void takeTheLeast(op::SequenceAttention &attention)
{
    if (attention.inputFor(op::SequenceAttention::Role::LastPageLengths))
        attention.tokens -= std::ssize(attention.sequences) * (attention.pageSize - 1);
    std::int64_t queries = 0;
    attention.pairs = 0;
    for (const op::SequenceAttention::Sequence &sequence : attention.sequences) {
        queries += sequence.queries;
        attention.pairs += static_cast<double>(sequence.queries * (sequence.queries + 1)) / 2;
    }
    attention.tokens = std::max(attention.tokens, attention.causal ? queries : 0);
    // In a single sequence, every query sees them.
    const std::int64_t seenBy = attention.sequences.size() == 1 ? queries : 1;
    attention.pairs +=
        static_cast<double>(seenBy) * static_cast<double>(attention.tokens - queries);
    attention.pairs = std::max(attention.pairs, static_cast<double>(attention.tokens));
}

} // namespace

Work workOf(const Graph &graph, Precision allowed)
{
    Precision precision = allowed;
    for (const Node &node : graph.nodes) {
        if (graph.flops(node) > 0)
            precision = std::max(precision, precisionOfProduct(graph, node));
    }
    return {static_cast<double>(graph.minimumBytes()), graph.flops(), precision,
            Work::Basis::Recipe};
}

wire::Survey surveyOf(const Graph &graph)
{
    const Work work = workOf(graph);
    wire::Survey survey{
        .bytes = work.bytes, .flops = work.flops, .precision = nameOf(work.precision)};
    for (const Node &node : graph.nodes) {
        if (node.as<op::Source>())
            survey.inputs.push_back({node.label, nameOf(node.type), node.shape});
        else if (std::ranges::count(survey.operators, node.label) == 0)
            survey.operators.push_back(node.label);
    }
    for (const NodeId id : graph.outputs()) {
        const Node &node = graph.nodes[id];
        survey.outputs.push_back(
            {concat("out", survey.outputs.size()), nameOf(node.type), node.shape});
    }
    return survey;
}

Work leastWorkOf(Graph graph, Precision allowed)
{
    bool dependsOnIndices = false;
    for (Node &node : graph.nodes) {
        auto *attention = std::get_if<op::SequenceAttention>(&node.operation);
        if (attention && (attention->sequences.size() > 1 || attention->pageSize > 1)) {
            takeTheLeast(*attention);
            dependsOnIndices = true;
        }
    }
    Work work = workOf(graph, allowed);
    work.basis = dependsOnIndices ? Work::Basis::LeastOfRecipe : work.basis;
    return work;
}

} // namespace ks
