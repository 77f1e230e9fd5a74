#include "cuda/host/operators.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace ks {
namespace {

using Role = op::SequenceAttention::Role;
using Sequence = op::SequenceAttention::Sequence;

class HostAttention {
public:
    HostAttention(const Graph &graph, const Node &node)
        : m_graph(graph), m_node(node), m_attention(std::get<op::SequenceAttention>(node.operation))
    {
    }

    void compute(Tile &out)
    {
        const Box &box = out.box;
        const std::int64_t group = m_node.shape[1] / m_attention.keyHeads;
        for (const Sequence &sequence : m_attention.sequences) {
            const std::int64_t first = std::max(box.origin[0], sequence.firstQuery);
            const std::int64_t end =
                std::min(box.origin[0] + box.shape[0], sequence.firstQuery + sequence.queries);
            for (std::int64_t head = box.origin[1];
                 first < end && head < box.origin[1] + box.shape[1]; ++head) {
                if (head == box.origin[1] || head % group == 0)
                    makeKeys(sequence, head / group, m_attention.keysSeenBy(sequence, end - 1));
                for (std::int64_t query = first; query < end; ++query) {
                    const std::vector<double> results = attend(
                        query * m_node.shape[1] + head, m_attention.keysSeenBy(sequence, query));
                    const auto wanted =
                        results.begin() + (m_attention.isLogSum ? 0 : box.origin[2]);
                    out.store({wanted, wanted + product(box.shape, 2, box.shape.size())},
                              (query - box.origin[0]) * box.shape[1] + head - box.origin[1]);
                }
            }
        }
    }

private:
    const Node *sourceFor(Role role) const
    {
        const std::optional<std::size_t> input = m_attention.inputFor(role);
        return input ? &m_graph.input(m_node, *input) : nullptr;
    }

    /// Adds one row along the last dimension of an input, if there is that input.
    void append(std::vector<float> &values, Role role, std::int64_t row) const
    {
        const Node *source = sourceFor(role);
        if (!source)
            return;
        const RandomFill fill = source->as<op::Source>()->fill;
        const std::int64_t width = source->shape.back();
        for (std::int64_t i = 0; i < width; ++i)
            values.push_back(fill.at(row * width + i));
        roundTo(source->type, std::span(values).last(width));
    }

    void makeKeys(const Sequence &sequence, std::int64_t head, std::int64_t count)
    {
        m_keys.clear();
        m_values.clear();
        const Node *pages = sourceFor(Role::Pages);
        for (std::int64_t key = 0; key < count; ++key) {
            const std::int64_t entry = sequence.firstEntry + key / m_attention.pageSize;
            const std::int64_t page =
                pages ? static_cast<std::int64_t>(pages->as<op::Source>()->fill.at(entry)) : entry;
            const std::int64_t row =
                (page * m_attention.pageSize + key % m_attention.pageSize) * m_attention.keyHeads +
                head;
            append(m_keys, Role::Key, row);
            append(m_keys, Role::SecondKey, row);
            if (!m_attention.isLogSum)
                append(m_values, Role::Value, row);
        }
    }

    /// Returns the output for one query in one head, or the log-sum-exp if the node is that.
    std::vector<double> attend(std::int64_t row, std::int64_t keys) const
    {
        std::vector<float> query;
        append(query, Role::Query, row);
        append(query, Role::SecondQuery, row);
        std::vector<double> weights(keys);
        for (std::int64_t key = 0; key < keys; ++key) {
            weights[key] =
                m_attention.scale *
                std::transform_reduce(query.begin(), query.end(),
                                      m_keys.begin() + key * m_attention.keyWidth, 0.0, std::plus(),
                                      [](double a, double b) { return a * b; });
        }
        const double largest = std::ranges::max(weights);
        double sum = 0;
        for (double &weight : weights)
            sum += weight = std::exp(weight - largest);
        if (m_attention.isLogSum)
            return {(largest + std::log(sum)) / std::numbers::ln2};
        std::vector<double> output(m_attention.valueWidth);
        const float *next = m_values.data();
        for (const double weight : weights) {
            for (double &element : output)
                element += weight / sum * *next++;
        }
        return output;
    }

    const Graph &m_graph;
    const Node &m_node;
    const op::SequenceAttention &m_attention;
    std::vector<float> m_keys, m_values; ///< They belong to one sequence and key head.
};

} // namespace

void attendOnHost(const Graph &graph, const Node &node, Tile &out)
{
    HostAttention(graph, node).compute(out);
}

} // namespace ks
