// Builds attention as LLM servers call it: over many sequences, with keys that are contiguous or
// lie in the pages of a cache.

#include "cuda/recipe/operators/operators.h"
#include "cuda/recipe/text.h"

#include <cmath>

namespace ks {
namespace {

class AttentionCall {
public:
    explicit AttentionCall(Composer &call) : m_call(call)
    {
        constexpr std::array keywords = {"query",         "key",       "value",
                                         "kv_indptr",     "qo_indptr", "kv_indices",
                                         "last_page_len", "query_pe",  "key_pe"};
        for (std::size_t i = 0; i < keywords.size(); ++i) {
            const auto role = static_cast<Role>(i);
            const std::optional<Value> given =
                role <= Role::KeyOffsets ? call.required(keywords[i]) : call.optional(keywords[i]);
            if (!given)
                continue;
            const auto *tensor = std::get_if<TensorValue>(&*given);
            call.require(tensor && call.source(tensor->node) &&
                             call.source(tensor->node)->order.empty(),
                         concat("'", keywords[i], "' must be a row-major input"));
            m_attention.roles.push_back(role);
            m_inputs.push_back(std::get<TensorValue>(*given).node);
            const bool isIndex = role >= Role::KeyOffsets && role <= Role::LastPageLengths;
            const DataType type = call.type(m_inputs.back());
            call.require(isIndex ? type == DataType::Int32 && call.rank(m_inputs.back()) == 1
                                 : isFloating(type) && type == call.type(m_inputs[0]),
                         concat("'", keywords[i], "' must be ",
                                isIndex ? "int32, with one dimension"
                                        : "of the query's floating-point type"));
        }
    }

    Value compose()
    {
        readShapes();
        m_attention.scale = static_cast<float>(
            m_call.number("scale", 1 / std::sqrt(static_cast<double>(m_attention.keyWidth))));
        m_attention.causal = m_call.integer("causal", 0) != 0;
        readSequences();
        const Shape query = shapeOf(Role::Query);
        const NodeId output = m_call.store(
            m_call.add(m_attention, m_inputs, {query[0], query[1], m_attention.valueWidth}),
            m_call.type(m_inputs[0]));
        m_attention.isLogSum = true;
        return TensorList{{output},
                          {m_call.store(m_call.add(m_attention, m_inputs, {query[0], query[1]}),
                                        DataType::Fp32)}};
    }

private:
    using Role = op::SequenceAttention::Role;

    bool has(Role role) const { return m_attention.inputFor(role).has_value(); }
    NodeId nodeOf(Role role) const { return m_inputs[m_attention.inputFor(role).value_or(0)]; }
    Shape shapeOf(Role role) const { return m_call.shape(nodeOf(role)); }
    const RandomFill &fillOf(Role role) const { return m_call.source(nodeOf(role))->fill; }

    void requireAlike(Role first, Role second) const
    {
        const Shape one = shapeOf(first);
        const Shape other = shapeOf(second);
        m_call.require(
            one.size() == other.size() && std::equal(one.begin(), one.end() - 1, other.begin()),
            concat(toString(one), " and ", toString(other), " may differ only in their width"));
    }

    void readShapes()
    {
        const Shape query = shapeOf(Role::Query);
        const Shape key = shapeOf(Role::Key);
        const bool paged = has(Role::Pages);
        m_call.require(query.size() == 3 && (key.size() == 3 || (paged && key.size() == 4)) &&
                           key.back() == query.back(),
                       "expected queries of [tokens, heads, width], and keys of that form or of "
                       "[pages, page size, heads, width]");
        requireAlike(Role::Key, Role::Value);
        m_attention.pageSize = paged ? key[1] : 1;
        // A cache with no dimension for heads has one head.
        m_attention.keyHeads = paged && key.size() == 3 ? 1 : key[key.size() - 2];
        m_attention.keyWidth = query.back();
        m_attention.valueWidth = shapeOf(Role::Value).back();
        m_call.require(query[1] % m_attention.keyHeads == 0,
                       concat(query[1], " query heads do not divide among ", m_attention.keyHeads,
                              " key heads"));
        if (has(Role::SecondQuery) || has(Role::SecondKey)) {
            m_call.require(has(Role::SecondQuery) && has(Role::SecondKey) &&
                               shapeOf(Role::SecondQuery).back() == shapeOf(Role::SecondKey).back(),
                           "'query_pe' and 'key_pe' go together, with one width");
            requireAlike(Role::Query, Role::SecondQuery);
            requireAlike(Role::Key, Role::SecondKey);
            m_attention.keyWidth += shapeOf(Role::SecondKey).back();
        }
        m_call.require(m_attention.keyWidth <= op::SequenceAttention::maxKeyWidth &&
                           m_attention.valueWidth <= op::SequenceAttention::maxValueWidth,
                       "keys may be 1024 wide, and values 512");
    }

    void requireOffsets(Role role, std::int64_t total, std::int64_t sequences) const
    {
        m_call.require(
            fillOf(role).pattern == RandomFill::Pattern::Offsets && fillOf(role).total == total &&
                shapeOf(role)[0] == sequences + 1,
            concat("expected an index of [", sequences + 1, "] with offsets(", total, ")"));
    }

    void requireRange(Role role, std::int64_t low, std::int64_t end, const char *what) const
    {
        m_call.require(!has(role) || (fillOf(role).low >= static_cast<float>(low) &&
                                      fillOf(role).high <= static_cast<float>(end)),
                       concat(what, " must lie from ", low, " to below ", end));
    }

    void readSequences()
    {
        const std::int64_t count = shapeOf(Role::KeyOffsets)[0] - 1;
        const std::int64_t queries = shapeOf(Role::Query)[0];
        requireOffsets(Role::KeyOffsets, shapeOf(has(Role::Pages) ? Role::Pages : Role::Key)[0],
                       count);
        if (has(Role::QueryOffsets))
            requireOffsets(Role::QueryOffsets, queries, count);
        else
            m_call.require(queries == count, "without 'qo_indptr', each sequence has one query");
        requireRange(Role::Pages, 0, shapeOf(Role::Key)[0], "the pages' numbers");
        requireRange(Role::LastPageLengths, 1, m_attention.pageSize + 1, "the last pages' lengths");
        m_call.require(!has(Role::LastPageLengths) || shapeOf(Role::LastPageLengths)[0] >= count,
                       "each sequence needs the length of its last page");

        const auto at = [&](Role role, std::int64_t index, std::int64_t otherwise) {
            return has(role) ? static_cast<std::int64_t>(fillOf(role).at(index)) : otherwise;
        };
        for (std::int64_t i = 0; i < count; ++i) {
            op::SequenceAttention::Sequence sequence{.firstQuery = at(Role::QueryOffsets, i, i),
                                                     .firstEntry = at(Role::KeyOffsets, i, 0)};
            sequence.queries = at(Role::QueryOffsets, i + 1, i + 1) - sequence.firstQuery;
            sequence.keys =
                (at(Role::KeyOffsets, i + 1, 0) - sequence.firstEntry - 1) * m_attention.pageSize +
                at(Role::LastPageLengths, i, m_attention.pageSize);
            m_call.require(!m_attention.causal || sequence.queries <= sequence.keys,
                           "a sequence has more queries than keys, so the causal mask leaves some "
                           "with nothing to attend to");
            m_attention.tokens += sequence.keys;
            m_attention.pairs +=
                static_cast<double>(sequence.queries) *
                static_cast<double>(m_attention.keysSeenBy(sequence, sequence.firstQuery) +
                                    sequence.keys) /
                2;
            m_attention.sequences.push_back(sequence);
        }
    }

    Composer &m_call;
    op::SequenceAttention m_attention;
    std::vector<NodeId> m_inputs;
};

} // namespace

Operators attentionOperators()
{
    return {{"sequence_attention",
             unlikeEager([](Composer &call) { return AttentionCall(call).compose(); })}};
}

} // namespace ks
