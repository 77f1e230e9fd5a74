// The graph API, as far as a two-dimensional backward-data convolution. It offers three engines,
// in this order: one that narrows its inputs, one with TF32 and a workspace, and one in fp32.

#include "tests/emulation/stand_ins.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <cudnn.h>
#include <map>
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

struct Tensor {
    Tensor(const Descriptor &descriptor, const Descriptor &pack)
        : shape(descriptor.integers(CUDNN_ATTR_TENSOR_DIMENSIONS)),
          strides(descriptor.integers(CUDNN_ATTR_TENSOR_STRIDES))
    {
        const Integers ids = pack.integers(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS);
        const auto id = descriptor.one<std::int64_t>(CUDNN_ATTR_TENSOR_UNIQUE_ID);
        data = static_cast<float *>(pack.all<void *>(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS)
                                        .at(std::ranges::find(ids, id) - ids.begin()));
        const auto alignment = descriptor.one<std::int64_t>(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT);
        const std::int64_t last = offset({shape[0] - 1, shape[1] - 1, shape[2] - 1, shape[3] - 1});
        valid = reinterpret_cast<std::intptr_t>(data) % alignment == 0 &&
                isDeviceRange(data, (last + 1) * std::int64_t{sizeof(float)});
    }

    using Index = std::array<std::int64_t, 4>;
    std::int64_t offset(const Index &i) const
    {
        return i[0] * strides[0] + i[1] * strides[1] + i[2] * strides[2] + i[3] * strides[3];
    }
    float &operator[](const Index &index) const { return data[offset(index)]; }

    template <typename Visit> void forEach(Visit visit) const
    {
        for (std::int64_t i = 0; i < shape[0] * shape[1] * shape[2] * shape[3]; ++i) {
            const std::int64_t row = i / shape[3];
            visit(Index{row / shape[2] / shape[1], row / shape[2] % shape[1], row % shape[2],
                        i % shape[3]});
        }
    }

    Integers shape;
    Integers strides;
    float *data;
    bool valid;
};

/// dx[n, c, p·stride − pad + r·dilation, …] += dy[n, k, p, q] · w[k, c, r, s]
struct BackwardData {
    BackwardData(const Descriptor &operation, const Descriptor &pack)
        : dy(operation.child(CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY), pack),
          w(operation.child(CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W), pack),
          dx(operation.child(CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX), pack),
          alpha(operation.one<float>(CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA)),
          beta(operation.one<float>(CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA))
    {
        const Descriptor &window =
            operation.child(CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC);
        stride = window.integers(CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES);
        pad = window.integers(CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS);
        dilation = window.integers(CUDNN_ATTR_CONVOLUTION_DILATIONS);
        flipped = window.one<int>(CUDNN_ATTR_CONVOLUTION_CONV_MODE) == CUDNN_CONVOLUTION;
    }

    bool isValid() const
    {
        return dy.valid && w.valid && dx.valid && dy.shape[0] == dx.shape[0] &&
               dy.shape[1] == w.shape[0] && dx.shape[1] == w.shape[1];
    }

    void run(bool tf32) const
    {
        const auto read = [tf32](float value) { return tf32 ? toTf32(value) : value; };
        dx.forEach([&](const Tensor::Index &at) { dx[at] = beta == 0 ? 0 : beta * dx[at]; });
        dy.forEach([&](const Tensor::Index &at) {
            for (std::int64_t tap = 0; tap < w.shape[2] * w.shape[3]; ++tap) {
                const std::int64_t r = tap / w.shape[3];
                const std::int64_t s = tap % w.shape[3];
                const std::int64_t y = position(0, at[2], r);
                const std::int64_t x = position(1, at[3], s);
                if (y < 0 || y >= dx.shape[2] || x < 0 || x >= dx.shape[3])
                    continue;
                for (std::int64_t c = 0; c < w.shape[1]; ++c)
                    dx[{at[0], c, y, x}] += alpha * read(dy[at]) * read(w[{at[1], c, r, s}]);
            }
        });
    }

    std::int64_t position(int axis, std::int64_t out, std::int64_t tap) const
    {
        const std::int64_t step = flipped ? w.shape[2 + axis] - 1 - tap : tap;
        return out * stride[axis] - pad[axis] + step * dilation[axis];
    }

    Tensor dy, w, dx;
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
    const BackwardData convolution(*plan.operation, pack);
    const bool tf32 = plan.engine == TensorCore;
    if (!convolution.isValid() || plan.engine == Narrowing ||
        (tf32 && !isDeviceRange(pack.one<void *>(CUDNN_ATTR_VARIANT_PACK_WORKSPACE),
                                tensorCoreWorkspace))) {
        return CUDNN_STATUS_BAD_PARAM;
    }
    enqueue(handle->stream, [convolution, tf32] { convolution.run(tf32); });
    return injected(__func__);
}
