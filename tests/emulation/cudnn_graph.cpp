#include "tests/emulation/cudnn_graph.h"

#include "cuda/recipe/types/data_type.h"
#include "tests/emulation/stand_ins.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>
#include <optional>
#include <set>
#include <utility>

namespace ks::emulation {
namespace {

using Work = std::function<void()>;

/// Gives a tensor or a window of two dimensions a depth of one.
Integers withDepth(Integers values, std::size_t wanted, std::int64_t filler)
{
    if (values.size() < wanted)
        values.insert(values.end() - 2, filler);
    return values;
}

/// A tensor has five dimensions, so attention's are [sequences, heads, 1, rows, columns].
struct Tensor {
    using Index = std::array<std::int64_t, 5>;

    std::int64_t offset(const Index &index) const
    {
        return std::inner_product(index.begin(), index.end(), strides.begin(), std::int64_t{0});
    }

    /// This broadcasts, and gives nothing beyond the end of a ragged tensor's sequence.
    std::optional<std::int64_t> place(Index index) const
    {
        for (std::size_t dim = 0; dim < index.size(); ++dim)
            index[dim] = shape[dim] == 1 ? 0 : index[dim];
        if (!starts)
            return offset(index);
        const std::int64_t sequence = std::exchange(index[0], 0);
        const std::int64_t at = starts[sequence] + offset(index);
        return at < starts[sequence + 1] ? std::optional(at) : std::nullopt;
    }

    float at(const Index &index) const
    {
        const std::optional<std::int64_t> where = place(index);
        return where ? readElement(type, data, *where) : NAN;
    }

    void set(const Index &index, float value) const
    {
        if (const std::optional<std::int64_t> where = place(index))
            writeElement(type, data, *where, value);
    }

    std::int64_t lengthOf(std::int64_t sequence) const { return std::lround(at({sequence})); }

    std::vector<float> values(bool tf32) const
    {
        std::vector<float> result(reach);
        for (std::int64_t i = 0; i < reach; ++i)
            result[i] = tf32 ? toTf32(readElement(type, data, i)) : readElement(type, data, i);
        return result;
    }

    /// Goes over the dimensions from `first` on, with 0 for the others.
    template <typename Visit> void forEach(std::size_t first, Visit visit) const
    {
        for (Index index{}; index[first] < shape[first];) {
            visit(index);
            std::size_t dim = index.size() - 1;
            while (++index[dim] == shape[dim] && dim > first)
                index[dim--] = 0;
        }
    }

    Integers shape;
    Integers strides;
    void *data = nullptr;
    DataType type = DataType::Fp32;
    std::int64_t reach = 0;
    const std::int32_t *starts = nullptr;
    std::shared_ptr<std::vector<float>> inner; ///< The memory of a virtual one.
};

/// Finds each tensor in a variant pack, or makes room for it.
class Tensors {
public:
    explicit Tensors(const Descriptor &pack)
    {
        const Integers ids = pack.integers(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS);
        for (std::size_t i = 0; i < ids.size(); ++i)
            m_given[ids[i]] = pack.all<void *>(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS).at(i);
    }

    Tensor of(const Descriptor &parent, Name name)
    {
        const Descriptor &own = parent.child(name);
        const auto id = own.one<std::int64_t>(CUDNN_ATTR_TENSOR_UNIQUE_ID);
        if (!m_known.contains(id))
            m_known[id] = describe(own, id);
        return m_known.at(id);
    }

    bool areValid() const
    {
        return m_valid && std::ranges::all_of(m_given, [&](const auto &given) {
                   return m_known.contains(given.first);
               });
    }

private:
    Tensor describe(const Descriptor &own, std::int64_t id)
    {
        static const std::map<int, DataType> types = {{CUDNN_DATA_FLOAT, DataType::Fp32},
                                                      {CUDNN_DATA_HALF, DataType::Fp16},
                                                      {CUDNN_DATA_BFLOAT16, DataType::Bf16},
                                                      {CUDNN_DATA_INT32, DataType::Int32},
                                                      {CUDNN_DATA_BOOLEAN, DataType::Bool}};
        Tensor tensor{.shape = withDepth(own.integers(CUDNN_ATTR_TENSOR_DIMENSIONS), 5, 1),
                      .strides = withDepth(own.integers(CUDNN_ATTR_TENSOR_STRIDES), 5, 0),
                      .type = types.at(own.one<int>(CUDNN_ATTR_TENSOR_DATA_TYPE))};
        const Integers &shape = tensor.shape;
        tensor.reach = 1 + tensor.offset({shape[0] - 1, shape[1] - 1, shape[2] - 1, shape[3] - 1,
                                          shape[4] - 1});
        if (own.attributes.contains(CUDNN_ATTR_TENSOR_IS_VIRTUAL)) {
            tensor.inner = std::make_shared<std::vector<float>>(tensor.reach);
            tensor.data = tensor.inner->data();
            return tensor;
        }
        if (own.attributes.contains(CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC)) {
            tensor.starts = static_cast<const std::int32_t *>(
                of(own, CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC).data);
            tensor.reach = tensor.starts ? tensor.starts[shape[0]] : 0;
        }
        tensor.data = m_given.contains(id) ? m_given.at(id) : nullptr;
        m_valid = m_valid && tensor.data &&
                  reinterpret_cast<std::intptr_t>(tensor.data) %
                          own.one<std::int64_t>(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT) ==
                      0 &&
                  isDeviceRange(tensor.data, bytesOf(tensor.type, tensor.reach)) !=
                      own.attributes.contains(CUDNN_ATTR_TENSOR_IS_BY_VALUE);
        return tensor;
    }

    std::map<std::int64_t, void *> m_given;
    std::map<std::int64_t, Tensor> m_known;
    bool m_valid = true;
};

/// y[n, k, p, …] = Σ x[n, c, p·stride − pad + r·dilation, …] · w[k, c, r, …], over the channels c
/// of k's group. The data gradient spreads y over x by the same weights.
struct Convolution {
    Convolution(const Descriptor &operation, Tensors &tensors)
        : forward(operation.type == CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR),
          x(tensors.of(operation, forward ? CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X
                                          : CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX)),
          w(tensors.of(operation, forward ? CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W
                                          : CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W)),
          y(tensors.of(operation, forward ? CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y
                                          : CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY)),
          alpha(operation.one<float>(forward ? CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA
                                             : CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA)),
          beta(operation.one<float>(forward ? CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA
                                            : CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA))
    {
        const Descriptor &window =
            operation.child(forward ? CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC
                                    : CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC);
        stride = withDepth(window.integers(CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES), 3, 1);
        pad = withDepth(window.integers(CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS), 3, 0);
        dilation = withDepth(window.integers(CUDNN_ATTR_CONVOLUTION_DILATIONS), 3, 1);
        flipped = window.one<int>(CUDNN_ATTR_CONVOLUTION_CONV_MODE) == CUDNN_CONVOLUTION;
    }

    bool isValid() const
    {
        return y.shape[0] == x.shape[0] && y.shape[1] == w.shape[0] && x.shape[1] % w.shape[1] == 0;
    }

    void run(bool tensorCores) const
    {
        const bool tf32 = tensorCores && x.type == ks::DataType::Fp32;
        const Tensor &out = forward ? y : x;
        const std::vector<float> in = (forward ? x : y).values(tf32);
        const std::vector<float> weights = w.values(tf32);
        std::vector<float> sums(out.reach, 0);
        const std::int64_t outsInGroup = y.shape[1] / (x.shape[1] / w.shape[1]);
        y.forEach(0, [&](const Tensor::Index &at) {
            const std::int64_t inY = y.offset(at);
            w.forEach(2, [&](const Tensor::Index &tap) {
                Tensor::Index under = {at[0], at[1] / outsInGroup * w.shape[1]};
                for (std::size_t dim = 2; dim < under.size(); ++dim) {
                    const std::int64_t step = flipped ? w.shape[dim] - 1 - tap[dim] : tap[dim];
                    under[dim] =
                        at[dim] * stride[dim - 2] - pad[dim - 2] + step * dilation[dim - 2];
                    if (under[dim] < 0 || under[dim] >= x.shape[dim])
                        return;
                }
                std::int64_t inX = x.offset(under);
                std::int64_t inW = w.offset(tap) + at[1] * w.strides[0];
                for (std::int64_t c = 0; c < w.shape[1];
                     ++c, inX += x.strides[1], inW += w.strides[1])
                    sums[forward ? inY : inX] += in[forward ? inX : inY] * weights[inW];
            });
        });
        out.forEach(0, [&](const Tensor::Index &index) {
            const std::int64_t at = out.offset(index);
            const float before = beta == 0 ? 0 : beta * readElement(out.type, out.data, at);
            writeElement(out.type, out.data, at, alpha * sums[at] + before);
        });
    }

    bool forward;
    Tensor x, w, y;
    float alpha, beta;
    Integers stride, pad, dilation;
    bool flipped;
};

float applied(cudnnPointwiseMode_t mode, float x, float b, float t)
{
    switch (mode) {
    case CUDNN_POINTWISE_ADD: return x + b;
    case CUDNN_POINTWISE_SUB: return x - b;
    case CUDNN_POINTWISE_MUL: return x * b;
    case CUDNN_POINTWISE_DIV: return x / b;
    case CUDNN_POINTWISE_EXP: return std::exp(x);
    case CUDNN_POINTWISE_LOG: return std::log(x);
    case CUDNN_POINTWISE_RELU_FWD: return std::max(x, 0.0F);
    case CUDNN_POINTWISE_CMP_LT: return x < b ? 1 : 0;
    case CUDNN_POINTWISE_CMP_GE: return x >= b ? 1 : 0;
    case CUDNN_POINTWISE_LOGICAL_AND: return x != 0 && b != 0 ? 1 : 0;
    case CUDNN_POINTWISE_BINARY_SELECT: return t != 0 ? x : b;
    default: return NAN;
    }
}

Work pointwise(const Descriptor &operation, Tensors &tensors)
{
    const Descriptor &function = operation.child(CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR);
    const auto mode = function.one<cudnnPointwiseMode_t>(CUDNN_ATTR_POINTWISE_MODE);
    const Tensor x = tensors.of(operation, CUDNN_ATTR_OPERATION_POINTWISE_XDESC);
    const auto further = [&](Name name) {
        return operation.attributes.contains(name) ? tensors.of(operation, name) : x;
    };
    // The 1 is for the depth that was put in.
    const std::int64_t axis = mode == CUDNN_POINTWISE_GEN_INDEX
                                  ? function.one<std::int64_t>(CUDNN_ATTR_POINTWISE_AXIS) + 1
                                  : 0;
    return [=, b = further(CUDNN_ATTR_OPERATION_POINTWISE_BDESC),
            t = further(CUDNN_ATTR_OPERATION_POINTWISE_TDESC),
            y = tensors.of(operation, CUDNN_ATTR_OPERATION_POINTWISE_YDESC)] {
        y.forEach(0, [&](const Tensor::Index &at) {
            y.set(at, axis > 0 ? static_cast<float>(at[axis])
                               : applied(mode, x.at(at), b.at(at), t.at(at)));
        });
    };
}

/// This reduces over the last dimension.
Work reduction(const Descriptor &operation, Tensors &tensors)
{
    const bool sums = operation.child(CUDNN_ATTR_OPERATION_REDUCTION_DESC)
                          .one<int>(CUDNN_ATTR_REDUCTION_OPERATOR) == CUDNN_REDUCE_TENSOR_ADD;
    return [sums, x = tensors.of(operation, CUDNN_ATTR_OPERATION_REDUCTION_XDESC),
            y = tensors.of(operation, CUDNN_ATTR_OPERATION_REDUCTION_YDESC)] {
        y.forEach(0, [&](const Tensor::Index &at) {
            float result = sums ? 0 : -INFINITY;
            for (Tensor::Index from = at; from[4] < x.shape[4]; ++from[4])
                result = sums ? result + x.at(from) : std::max(result, x.at(from));
            y.set(at, result);
        });
    };
}

/// Groups of the left side's heads share one of the right's. Each sequence has its own rows, and
/// its own columns or terms.
Work matmul(const Descriptor &operation, Tensors &tensors)
{
    const bool ownColumns =
        operation.attributes.contains(CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC);
    return [ownColumns, a = tensors.of(operation, CUDNN_ATTR_OPERATION_MATMUL_ADESC),
            b = tensors.of(operation, CUDNN_ATTR_OPERATION_MATMUL_BDESC),
            c = tensors.of(operation, CUDNN_ATTR_OPERATION_MATMUL_CDESC),
            rows = tensors.of(operation, CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC),
            lengths = tensors.of(operation,
                                 ownColumns ? CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC
                                            : CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC)] {
        c.forEach(0, [&](const Tensor::Index &at) {
            const auto [sequence, head, depth, row, column] = at;
            const std::int64_t length = lengths.lengthOf(sequence);
            const bool exists = row < rows.lengthOf(sequence) && (!ownColumns || column < length);
            float sum = 0;
            for (std::int64_t i = 0; exists && i < (ownColumns ? a.shape[4] : length); ++i)
                sum += a.at({sequence, head, 0, row, i}) *
                       b.at({sequence, head / (a.shape[1] / b.shape[1]), 0, i, column});
            c.set(at, sum);
        });
    };
}

/// Keys come out transposed, which their strides tell.
Work pagedLoad(const Descriptor &operation, Tensors &tensors)
{
    return [cache = tensors.of(operation, CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC),
            pages = tensors.of(operation, CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC),
            lengths = tensors.of(operation, CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC),
            y = tensors.of(operation, CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC)] {
        const bool transposed = y.strides[4] != 1;
        y.forEach(0, [&](const Tensor::Index &at) {
            const std::int64_t token = at[transposed ? 4 : 3];
            const std::int64_t page =
                std::lround(pages.at({at[0], 0, 0, token / cache.shape[3], 0}));
            y.set(at,
                  token < lengths.lengthOf(at[0])
                      ? cache.at({page, at[1], 0, token % cache.shape[3], at[transposed ? 3 : 4]})
                      : NAN);
        });
    };
}

Work bindOperation(const Descriptor &operation, Tensors &tensors, bool tensorCores)
{
    switch (operation.type) {
    case CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR: return pointwise(operation, tensors);
    case CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR: return reduction(operation, tensors);
    case CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR: return matmul(operation, tensors);
    case CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR: return pagedLoad(operation, tensors);
    default: break;
    }
    const Convolution convolution(operation, tensors);
    return convolution.isValid() ? [=] { convolution.run(tensorCores); } : Work();
}

} // namespace

Work bindGraph(const Descriptor &graph, const Descriptor &pack, bool tensorCores)
{
    Tensors tensors(pack);
    std::vector<Work> operations;
    for (const void *operation : graph.all<void *>(CUDNN_ATTR_OPERATIONGRAPH_OPS))
        operations.push_back(
            bindOperation(*static_cast<const Descriptor *>(operation), tensors, tensorCores));
    if (!tensors.areValid() || std::ranges::any_of(operations, std::logical_not()))
        return {};
    return [operations] {
        for (const Work &operation : operations)
            operation();
    };
}

} // namespace ks::emulation
