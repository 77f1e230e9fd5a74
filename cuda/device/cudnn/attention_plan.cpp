#include "cuda/device/cudnn/attention_plan.h"

#include <algorithm>
#include <utility>

namespace ks::device {
namespace {

using Role = op::SequenceAttention::Role;
using Sequence = op::SequenceAttention::Sequence;

const op::SequenceAttention &attentionOf(const Step &step)
{
    return std::get<op::SequenceAttention>(step.task);
}

std::int64_t mostPages(const op::SequenceAttention &attention)
{
    return divideUp(std::ranges::max(attention.sequences, {}, &Sequence::keys).keys,
                    attention.pageSize);
}

/// The tensors whose sequences follow each other with no padding, by identifier.
std::map<std::int64_t, const View *> raggedTensorsOf(const Step &step)
{
    std::map<std::int64_t, const View *> ragged;
    // With one query each there is no padding anyway, and cuDNN has been reported to leave ragged
    // logarithms of grouped heads unwritten then.
    if (step.inputs[0].view.shape[0] > std::ssize(attentionOf(step).sequences))
        ragged = {{QueryId, &step.inputs[0].view},
                  {AttendedId, &step.outputs[0].view},
                  {LogSumId, &step.outputs[1].view}};
    if (!attentionOf(step).inputFor(Role::Pages))
        ragged.insert({{KeyId, &step.inputs[1].view}, {ValueId, &step.inputs[2].view}});
    return ragged;
}

/// cuDNN knows its fused attention by this very pattern of operations, in which every tensor is
/// [sequences, heads, tokens, width]. No inner tensor is ever stored.
class AttentionGraph {
public:
    explicit AttentionGraph(const Step &step)
        : m_step(step), m_attention(attentionOf(step)), m_batch(std::ssize(m_attention.sequences)),
          m_type(dnnTypeOf(step.inputs[0].view.type)),
          m_queries(std::ranges::max(m_attention.sequences, {}, &Sequence::queries).queries),
          m_keys(mostPages(m_attention) * m_attention.pageSize),
          m_queryLengths(table(QueryLengthsId, {m_batch, 1, 1, 1})),
          m_keyLengths(table(KeyLengthsId, {m_batch, 1, 1, 1}))
    {
        const std::int64_t heads = step.inputs[0].view.shape[1];
        const DnnTensor keys = keysOrValues(KeyId, KeyPagesId, m_attention.keyWidth);
        DnnTensor scores = m_graph.inner({m_batch, heads, m_queries, m_keys});
        multiply(byToken(QueryId, {m_batch, heads, m_queries, m_attention.keyWidth}, m_type), keys,
                 scores, CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC);
        scores = withinLengths(apply(CUDNN_POINTWISE_MUL, {scores, scalar(ScaleId)}));
        if (m_attention.causal)
            scores = causallyMasked(scores);
        const DnnTensor weights =
            softmax(scores, byToken(LogSumId, {m_batch, heads, m_queries, 1}, CUDNN_DATA_FLOAT));
        multiply(weights, keysOrValues(ValueId, ValuePagesId, m_attention.valueWidth),
                 byToken(AttendedId, {m_batch, heads, m_queries, m_attention.valueWidth}, m_type),
                 CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC);
    }

    const DnnGraph &graph() const { return m_graph; }

private:
    static DnnTensor table(std::int64_t id, const Shape &shape)
    {
        return DnnGraph::argument({id, shape, {}, CUDNN_DATA_INT32});
    }

    static DnnTensor scalar(std::int64_t id)
    {
        return DnnGraph::argument(
            {.id = id, .shape = {1, 1, 1, 1}, .alignment = 4, .byValue = true});
    }

    /// A tensor in which the heads of one token lie together.
    DnnTensor byToken(std::int64_t id, Shape shape, cudnnDataType_t type,
                      bool transposed = false) const
    {
        Shape strides = {product(shape, 1, 4), shape[3], shape[1] * shape[3], 1};
        if (transposed) {
            std::swap(shape[2], shape[3]);
            std::swap(strides[2], strides[3]);
        }
        const DnnTensor offsets = table(OffsetsId + id, {m_batch + 1, 1, 1, 1});
        return DnnGraph::argument(
            {.id = id,
             .shape = shape,
             .strides = strides,
             .type = type,
             .raggedOffsets = raggedTensorsOf(m_step).contains(id) ? &offsets : nullptr});
    }

    /// Keys come transposed, ready for their product.
    DnnTensor keysOrValues(std::int64_t id, std::int64_t pagesId, std::int64_t width)
    {
        Shape shape = {m_batch, m_attention.keyHeads, m_keys, width};
        if (!m_attention.inputFor(Role::Pages))
            return byToken(id, shape, m_type, id == KeyId);
        const DnnTensor cache = byToken(
            id, {m_step.inputs[1].view.shape[0], m_attention.keyHeads, m_attention.pageSize, width},
            m_type);
        Shape strides = denseStrides(shape);
        if (id == KeyId) {
            std::swap(shape[2], shape[3]);
            std::swap(strides[2], strides[3]);
        }
        DnnTensor loaded = m_graph.inner(shape, m_type, strides);
#if CUDNN_VERSION >= 90500
        m_graph.add(
            DnnDescriptor(CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR)
                .set(CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC, cache.descriptor)
                .set(CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC,
                     table(pagesId, {m_batch, 1, mostPages(m_attention), 1}).descriptor)
                .set(CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC, m_keyLengths.descriptor)
                .set(CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC, loaded.descriptor)
                .finalize("reading the pages"));
#endif
        return loaded;
    }

    /// `keySide` is the side of the product along which the keys lie.
    void multiply(const DnnTensor &left, const DnnTensor &right, const DnnTensor &out,
                  cudnnBackendAttributeName_t keySide)
    {
        m_graph.add(
            DnnDescriptor(CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR)
                .set(CUDNN_ATTR_OPERATION_MATMUL_DESC,
                     DnnDescriptor(CUDNN_BACKEND_MATMUL_DESCRIPTOR)
                         .set(CUDNN_ATTR_MATMUL_COMP_TYPE, CUDNN_TYPE_DATA_TYPE, CUDNN_DATA_FLOAT)
                         .finalize("a product's arithmetic"))
                .set(CUDNN_ATTR_OPERATION_MATMUL_ADESC, left.descriptor)
                .set(CUDNN_ATTR_OPERATION_MATMUL_BDESC, right.descriptor)
                .set(CUDNN_ATTR_OPERATION_MATMUL_CDESC, out.descriptor)
                .set(CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC, m_queryLengths.descriptor)
                .set(keySide, m_keyLengths.descriptor)
                .finalize("a product"));
    }

    DnnTensor apply(cudnnPointwiseMode_t mode, const std::vector<DnnTensor> &inputs,
                    cudnnDataType_t type = CUDNN_DATA_FLOAT)
    {
        return m_graph.pointwise(mode, inputs, m_graph.inner(inputs[0].shape, type), type);
    }

    DnnTensor indexAlong(const DnnTensor &scores, std::int64_t axis, cudnnDataType_t arithmetic)
    {
        return m_graph.pointwise(CUDNN_POINTWISE_GEN_INDEX, {scores},
                                 m_graph.inner(scores.shape, CUDNN_DATA_INT32), arithmetic, axis);
    }

    DnnTensor withinLengths(const DnnTensor &scores)
    {
        const DnnTensor row = indexAlong(scores, 2, CUDNN_DATA_INT32);
        const DnnTensor column = indexAlong(scores, 3, CUDNN_DATA_INT32);
        const DnnTensor isQuery =
            apply(CUDNN_POINTWISE_CMP_LT, {row, m_queryLengths}, CUDNN_DATA_BOOLEAN);
        const DnnTensor isKey =
            apply(CUDNN_POINTWISE_CMP_LT, {column, m_keyLengths}, CUDNN_DATA_BOOLEAN);
        return apply(CUDNN_POINTWISE_BINARY_SELECT,
                     {scores, scalar(MaskedId),
                      apply(CUDNN_POINTWISE_LOGICAL_AND, {isQuery, isKey}, CUDNN_DATA_BOOLEAN)});
    }

    /// The causal mask is aligned at the bottom right.
    DnnTensor causallyMasked(const DnnTensor &scores)
    {
        DnnTensor lastSeen = indexAlong(scores, 2, CUDNN_DATA_FLOAT);
        const DnnTensor column = indexAlong(scores, 3, CUDNN_DATA_FLOAT);
        lastSeen = apply(CUDNN_POINTWISE_ADD, {lastSeen, m_keyLengths}, CUDNN_DATA_INT32);
        lastSeen = apply(CUDNN_POINTWISE_SUB, {lastSeen, m_queryLengths}, CUDNN_DATA_INT32);
        return apply(CUDNN_POINTWISE_BINARY_SELECT,
                     {scores, scalar(HiddenId),
                      apply(CUDNN_POINTWISE_CMP_GE, {lastSeen, column}, CUDNN_DATA_BOOLEAN)});
    }

    DnnTensor overKeys(cudnnReduceTensorOp_t kind, const DnnTensor &scores)
    {
        DnnTensor out = m_graph.inner({m_batch, scores.shape[1], m_queries, 1});
        m_graph.add(DnnDescriptor(CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR)
                        .set(CUDNN_ATTR_OPERATION_REDUCTION_DESC,
                             DnnDescriptor(CUDNN_BACKEND_REDUCTION_DESCRIPTOR)
                                 .set(CUDNN_ATTR_REDUCTION_OPERATOR,
                                      CUDNN_TYPE_REDUCTION_OPERATOR_TYPE, kind)
                                 .set(CUDNN_ATTR_REDUCTION_COMP_TYPE, CUDNN_TYPE_DATA_TYPE,
                                      CUDNN_DATA_FLOAT)
                                 .finalize("a reduction's arithmetic"))
                        .set(CUDNN_ATTR_OPERATION_REDUCTION_XDESC, scores.descriptor)
                        .set(CUDNN_ATTR_OPERATION_REDUCTION_YDESC, out.descriptor)
                        .finalize("a reduction"));
        return out;
    }

    DnnTensor softmax(const DnnTensor &scores, const DnnTensor &logSums)
    {
        const DnnTensor largest = overKeys(CUDNN_REDUCE_TENSOR_MAX, scores);
        const DnnTensor powers =
            apply(CUDNN_POINTWISE_EXP, {apply(CUDNN_POINTWISE_SUB, {scores, largest})});
        const DnnTensor sum = overKeys(CUDNN_REDUCE_TENSOR_ADD, powers);
        m_graph.pointwise(CUDNN_POINTWISE_ADD, {largest, apply(CUDNN_POINTWISE_LOG, {sum})},
                          logSums);
        return m_graph.pointwise(CUDNN_POINTWISE_DIV, {powers, sum},
                                 m_graph.inner(scores.shape, m_type));
    }

    const Step &m_step;
    const op::SequenceAttention &m_attention;
    std::int64_t m_batch;
    cudnnDataType_t m_type;
    std::int64_t m_queries, m_keys; ///< These are the lengths of the longest sequence.
    DnnTensor m_queryLengths, m_keyLengths;
    DnnGraph m_graph;
};

} // namespace

bool suitsCudnn(const Step &step, const Card &card)
{
    const bool offsetsFit = std::ranges::all_of(raggedTensorsOf(step), [](const auto &tensor) {
        return std::in_range<std::int32_t>(elementCount(tensor.second->shape));
    });
    // NVIDIA's own front end keeps such graphs from earlier versions, some of which plan them and
    // then compute them wrongly.
    const bool isHopperOrBlackwell = card.architecture == 90 || card.architecture / 10 == 10;
    return CUDNN_VERSION >= 90500 && cudnnGetVersion() >= (isHopperOrBlackwell ? 91002U : 91801U) &&
           step.isAttentionForCudnn() && offsetsFit;
}

std::map<std::int64_t, std::vector<std::int32_t>>
attentionTables(const Step &step, const std::vector<std::int32_t> &pages)
{
    const op::SequenceAttention &attention = attentionOf(step);
    std::map<std::int64_t, std::vector<std::int32_t>> tables;
    const auto append = [&](std::int64_t id, std::int64_t value) {
        tables[id].push_back(static_cast<std::int32_t>(value));
    };
    const std::int64_t width = mostPages(attention);
    for (const Sequence &sequence : attention.sequences) {
        append(QueryLengthsId, sequence.queries);
        append(KeyLengthsId, sequence.keys);
        // A shorter sequence's row is filled up with its last page.
        for (std::int64_t i = 0; i < width && !pages.empty(); ++i) {
            const std::int32_t page =
                pages[sequence.firstEntry + std::min(i, (sequence.keys - 1) / attention.pageSize)];
            append(KeyPagesId, page);
            append(ValuePagesId, page);
        }
    }
    for (const auto &[id, view] : raggedTensorsOf(step)) {
        for (const Sequence &sequence : attention.sequences)
            append(OffsetsId + id,
                   (id == KeyId || id == ValueId ? sequence.firstEntry : sequence.firstQuery) *
                       view->strides[0]);
        append(OffsetsId + id, elementCount(view->shape));
    }
    return tables;
}

std::optional<DnnPlan> planAttention(const PlanTarget &target, const Step &step,
                                     const AdoptPlan &adopt)
{
    return AttentionGraph(step).graph().plan(target, true, adopt);
}

} // namespace ks::device
