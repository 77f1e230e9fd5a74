#pragma once

// A step of SequenceAttention as cuDNN's fused attention.

#include "cuda/device/cudnn/dnn_graph.h"

namespace ks::device {

/// The identifiers of its tensors in a variant pack.
enum AttentionTensor : std::uint8_t {
    QueryId = 1,
    KeyId,
    ValueId,
    AttendedId,
    LogSumId,
    // Scalars in host memory: the scores' scale, and what a score becomes beyond a sequence's end
    // and behind the causal mask.
    ScaleId,
    MaskedId,
    HiddenId,
    // The rest are tables.
    QueryLengthsId,
    KeyLengthsId,
    KeyPagesId,
    ValuePagesId,
    /// This plus a ragged tensor's identifier names the table of its sequences' starts.
    OffsetsId = 20
};

/// Whether cuDNN's graph can express the step, and the loaded cuDNN is new enough for it on the
/// card.
bool suitsCudnn(const Step &step, const Card &card);

/// The tables that its graph reads, by identifier. `pages` are the values of the step's own list.
std::map<std::int64_t, std::vector<std::int32_t>>
attentionTables(const Step &step, const std::vector<std::int32_t> &pages);

/// Gives nothing where cuDNN has no engine. The plan's logarithms are natural ones.
std::optional<DnnPlan> planAttention(const PlanTarget &target, const Step &step,
                                     const AdoptPlan &adopt);

} // namespace ks::device
