// The graph API, as far as a forward or backward-data convolution. It offers three engines, in
// this order: one that narrows its inputs, one with TF32 and a workspace, and one in fp32.

#include "cuda/recipe/data_type.h"
#include "tests/emulation/stand_ins.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <cudnn.h>
#include <map>
#include <numeric>
#include <vector>

using namespace ks::emulation;

struct cudnnContext { // NOLINT(readability-identifier-naming): the type behind cuDNN's handle.
    cudaStream_t stream = nullptr;
};

namespace {

enum Engine : std::uint8_t { Narrowing, TensorCore, Plain, EngineCount };
constexpr std::int64_t tensorCoreWorkspace = std::int64_t{2} << 20U;

using Name = cudnnBackendAttributeName_t;
using Integers = std::vector<std::int64_t>;

struct Descriptor {
    cudnnBackendDescriptorType_t type;
    std::map<Name, std::vector<char>> attributes;
    bool finalized = false;
    // Passed on from heuristics to configuration to plan.
    const Descriptor *operation = nullptr;
    std::int64_t engine = 0;

    template <typename T> std::vector<T> all(Name name) const
    {
        const std::vector<char> &bytes = attributes.at(name);
        std::vector<T> values(bytes.size() / sizeof(T));
        std::memcpy(static_cast<void *>(values.data()), bytes.data(), bytes.size());
        return values;
    }
    template <typename T> T one(Name name) const { return all<T>(name).at(0); }
    Integers integers(Name name) const { return all<std::int64_t>(name); }
    const Descriptor &child(Name name) const
    {
        return *static_cast<Descriptor *>(one<void *>(name));
    }
};

/// Gives a two-dimensional convolution a depth of one.
Integers withDepth(Integers values, std::size_t wanted, std::int64_t filler)
{
    if (values.size() < wanted)
        values.insert(values.end() - 2, filler);
    return values;
}

struct Tensor {
    using Index = std::array<std::int64_t, 5>;

    Tensor(const Descriptor &descriptor, const Descriptor &pack)
        : shape(withDepth(descriptor.integers(CUDNN_ATTR_TENSOR_DIMENSIONS), 5, 1)),
          strides(withDepth(descriptor.integers(CUDNN_ATTR_TENSOR_STRIDES), 5, 0))
    {
        const Integers ids = pack.integers(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS);
        const auto id = descriptor.one<std::int64_t>(CUDNN_ATTR_TENSOR_UNIQUE_ID);
        data = pack.all<void *>(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS)
                   .at(std::ranges::find(ids, id) - ids.begin());
        type = std::map<int, ks::DataType>{{CUDNN_DATA_FLOAT, ks::DataType::Fp32},
                                           {CUDNN_DATA_HALF, ks::DataType::Fp16},
                                           {CUDNN_DATA_BFLOAT16, ks::DataType::Bf16}}
                   .at(descriptor.one<int>(CUDNN_ATTR_TENSOR_DATA_TYPE));
        const auto alignment = descriptor.one<std::int64_t>(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT);
        reach = 1 + offset({shape[0] - 1, shape[1] - 1, shape[2] - 1, shape[3] - 1, shape[4] - 1});
        valid = reinterpret_cast<std::intptr_t>(data) % alignment == 0 &&
                isDeviceRange(data, reach * bytesOf(type));
    }

    std::int64_t offset(const Index &index) const
    {
        return std::inner_product(index.begin(), index.end(), strides.begin(), std::int64_t{0});
    }

    std::vector<float> values(bool tf32) const
    {
        std::vector<float> result(reach);
        for (std::int64_t at = 0; at < reach; ++at)
            result[at] = tf32 ? toTf32(readElement(type, data, at)) : readElement(type, data, at);
        return result;
    }

    /// Over the dimensions from `first` on, with 0 for the others.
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
    void *data;
    ks::DataType type;
    std::int64_t reach;
    bool valid;
};

/// y[n, k, p, …] = Σ x[n, c, p·stride − pad + r·dilation, …] · w[k, c, r, …], over the channels c
/// of k's group. The data gradient spreads y over x by the same weights.
struct Convolution {
    Convolution(const Descriptor &operation, const Descriptor &pack)
        : forward(operation.type == CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR),
          x(operation.child(forward ? CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X
                                    : CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX),
            pack),
          w(operation.child(forward ? CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W
                                    : CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W),
            pack),
          y(operation.child(forward ? CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y
                                    : CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY),
            pack),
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
        return y.valid && w.valid && x.valid && y.shape[0] == x.shape[0] &&
               y.shape[1] == w.shape[0] && x.shape[1] % w.shape[1] == 0;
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

Descriptor &descriptorOf(cudnnBackendDescriptor_t handle)
{
    return *static_cast<Descriptor *>(handle);
}

cudnnStatus_t injected(std::string_view function)
{
    return shouldFail(function) ? CUDNN_STATUS_INTERNAL_ERROR : CUDNN_STATUS_SUCCESS;
}

std::size_t sizeOf(cudnnBackendAttributeType_t type)
{
    const bool wide = type == CUDNN_TYPE_INT64 || type == CUDNN_TYPE_VOID_PTR ||
                      type == CUDNN_TYPE_HANDLE || type == CUDNN_TYPE_BACKEND_DESCRIPTOR;
    return wide ? 8 : 4;
}

void fillChild(void *handles, std::int64_t index, const Descriptor &parent, std::int64_t engine)
{
    Descriptor &child = descriptorOf(static_cast<cudnnBackendDescriptor_t *>(handles)[index]);
    child.operation = parent.operation;
    child.engine = engine;
    child.finalized = true;
}

} // namespace

std::size_t cudnnGetVersion()
{
    return 0;
}

const char *cudnnGetErrorString(cudnnStatus_t)
{
    return "an error of the stand-in";
}

cudnnStatus_t cudnnCreate(cudnnHandle_t *handle)
{
    if (shouldFail(__func__))
        return CUDNN_STATUS_NOT_INITIALIZED;
    *handle = new cudnnContext;
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnDestroy(cudnnHandle_t handle)
{
    delete handle;
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnSetStream(cudnnHandle_t handle, cudaStream_t streamId)
{
    handle->stream = streamId;
    return injected(__func__);
}

cudnnStatus_t cudnnBackendCreateDescriptor(cudnnBackendDescriptorType_t descriptorType,
                                           cudnnBackendDescriptor_t *descriptor)
{
    if (shouldFail(__func__))
        return CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED;
    *descriptor = new Descriptor{descriptorType};
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnBackendDestroyDescriptor(cudnnBackendDescriptor_t descriptor)
{
    delete &descriptorOf(descriptor);
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnBackendSetAttribute(cudnnBackendDescriptor_t descriptor, Name attributeName,
                                       cudnnBackendAttributeType_t attributeType,
                                       std::int64_t elementCount, const void *arrayOfElements)
{
    if (descriptorOf(descriptor).finalized)
        return CUDNN_STATUS_NOT_INITIALIZED;
    const auto *bytes = static_cast<const char *>(arrayOfElements);
    descriptorOf(descriptor)
        .attributes[attributeName]
        .assign(bytes, bytes + elementCount * sizeOf(attributeType));
    return injected(__func__);
}

cudnnStatus_t cudnnBackendFinalize(cudnnBackendDescriptor_t descriptor)
{
    Descriptor &self = descriptorOf(descriptor);
    if (self.type == CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR) {
        self.operation =
            &self.child(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH).child(CUDNN_ATTR_OPERATIONGRAPH_OPS);
    } else if (self.type == CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR) {
        self.operation = self.child(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG).operation;
        self.engine = self.child(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG).engine;
    }
    const cudnnStatus_t status = injected(__func__);
    self.finalized = status == CUDNN_STATUS_SUCCESS;
    return status;
}

cudnnStatus_t cudnnBackendGetAttribute(cudnnBackendDescriptor_t descriptor, Name attributeName,
                                       cudnnBackendAttributeType_t,
                                       std::int64_t requestedElementCount,
                                       std::int64_t *elementCount, void *arrayOfElements)
{
    const Descriptor &self = descriptorOf(descriptor);
    if (!self.finalized)
        return CUDNN_STATUS_NOT_INITIALIZED;
    *elementCount = 1;
    if (attributeName == CUDNN_ATTR_ENGINEHEUR_RESULTS) {
        *elementCount = EngineCount;
        for (std::int64_t i = 0; i < std::min(requestedElementCount, *elementCount); ++i)
            fillChild(arrayOfElements, i, self, i);
    } else if (attributeName == CUDNN_ATTR_ENGINECFG_ENGINE) {
        fillChild(arrayOfElements, 0, self, self.engine);
    } else if (attributeName == CUDNN_ATTR_ENGINE_NUMERICAL_NOTE) {
        *elementCount = self.engine == Plain ? 0 : 1;
        *static_cast<cudnnBackendNumericalNote_t *>(arrayOfElements) =
            self.engine == Narrowing ? CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS
                                     : CUDNN_NUMERICAL_NOTE_TENSOR_CORE;
    } else if (attributeName == CUDNN_ATTR_ENGINE_GLOBAL_INDEX) {
        *static_cast<std::int64_t *>(arrayOfElements) = self.engine;
    } else if (attributeName == CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE) {
        *static_cast<std::int64_t *>(arrayOfElements) =
            self.engine == TensorCore ? tensorCoreWorkspace : 0;
    } else {
        return CUDNN_STATUS_NOT_SUPPORTED;
    }
    return injected(__func__);
}

cudnnStatus_t cudnnBackendExecute(cudnnHandle_t handle, cudnnBackendDescriptor_t executionPlan,
                                  cudnnBackendDescriptor_t variantPack)
{
    const Descriptor &plan = descriptorOf(executionPlan);
    const Descriptor &pack = descriptorOf(variantPack);
    if (!plan.finalized || !pack.finalized)
        return CUDNN_STATUS_BAD_PARAM;
    const Convolution convolution(*plan.operation, pack);
    const bool tf32 = plan.engine == TensorCore;
    if (!convolution.isValid() || plan.engine == Narrowing ||
        (tf32 && !isDeviceRange(pack.one<void *>(CUDNN_ATTR_VARIANT_PACK_WORKSPACE),
                                tensorCoreWorkspace))) {
        return CUDNN_STATUS_BAD_PARAM;
    }
    enqueue(handle->stream, [convolution, tf32] { convolution.run(tf32); });
    return injected(__func__);
}
