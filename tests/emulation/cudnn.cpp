// The graph API. It offers three engines, in this order: one that narrows its inputs, one with TF32
// and a workspace, and one in fp32.

#include "cuda/recipe/types/data_type.h"
#include "tests/emulation/cudnn_graph.h"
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

Descriptor &descriptorOf(cudnnBackendDescriptor_t handle)
{
    return *static_cast<Descriptor *>(handle);
}

cudnnStatus_t cudnnFault(std::string_view function)
{
    return shouldFail(function) ? CUDNN_STATUS_INTERNAL_ERROR : CUDNN_STATUS_SUCCESS;
}

std::size_t sizeOf(cudnnBackendAttributeType_t type)
{
    const bool wide = type == CUDNN_TYPE_INT64 || type == CUDNN_TYPE_VOID_PTR ||
                      type == CUDNN_TYPE_HANDLE || type == CUDNN_TYPE_BACKEND_DESCRIPTOR;
    if (type == CUDNN_TYPE_BOOLEAN)
        return 1;
    return wide ? 8 : 4;
}

void fillChild(void *handles, std::int64_t index, const Descriptor &parent, std::int64_t engine)
{
    Descriptor &child = descriptorOf(static_cast<cudnnBackendDescriptor_t *>(handles)[index]);
    child.graph = parent.graph;
    child.engine = engine;
    child.finalized = true;
}

} // namespace

std::size_t cudnnGetVersion()
{
    return hasFault("old-cudnn") ? 91001 : hasFault("cudnn-9.10.2") ? 91002 : 91900;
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
    return cudnnFault(__func__);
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
    return cudnnFault(__func__);
}

cudnnStatus_t cudnnBackendFinalize(cudnnBackendDescriptor_t descriptor)
{
    Descriptor &self = descriptorOf(descriptor);
    if (self.type == CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR) {
        self.graph = &self.child(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH);
    } else if (self.type == CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR) {
        self.graph = self.child(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG).graph;
        self.engine = self.child(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG).engine;
    }
    const cudnnStatus_t status = cudnnFault(__func__);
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
        const bool isFusion = self.graph->all<void *>(CUDNN_ATTR_OPERATIONGRAPH_OPS).size() > 1;
        *elementCount = isFusion && hasFault("no-fusion") ? 0 : EngineCount;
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
    return cudnnFault(__func__);
}

cudnnStatus_t cudnnBackendExecute(cudnnHandle_t handle, cudnnBackendDescriptor_t executionPlan,
                                  cudnnBackendDescriptor_t variantPack)
{
    const Descriptor &plan = descriptorOf(executionPlan);
    const Descriptor &pack = descriptorOf(variantPack);
    if (!plan.finalized || !pack.finalized)
        return CUDNN_STATUS_BAD_PARAM;
    const bool tf32 = plan.engine == TensorCore;
    const std::function<void()> work = bindGraph(*plan.graph, pack, tf32);
    if (!work || plan.engine == Narrowing ||
        (tf32 && !isDeviceRange(pack.one<void *>(CUDNN_ATTR_VARIANT_PACK_WORKSPACE),
                                tensorCoreWorkspace))) {
        return CUDNN_STATUS_BAD_PARAM;
    }
    enqueue(handle->stream, work);
    return cudnnFault(__func__);
}
