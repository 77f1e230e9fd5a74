#include "cuda/device/on_demand.h"

#include <cudnn.h>

using ks::cudnnLibrary;
using ks::device::passOn;

std::size_t cudnnGetVersion()
{
    return passOn<cudnnGetVersion>(cudnnLibrary, __func__);
}

const char *cudnnGetErrorString(cudnnStatus_t status)
{
    return passOn<cudnnGetErrorString>(cudnnLibrary, __func__, status);
}

cudnnStatus_t cudnnCreate(cudnnHandle_t *handle)
{
    return passOn<cudnnCreate>(cudnnLibrary, __func__, handle);
}

cudnnStatus_t cudnnDestroy(cudnnHandle_t handle)
{
    return passOn<cudnnDestroy>(cudnnLibrary, __func__, handle);
}

cudnnStatus_t cudnnSetStream(cudnnHandle_t handle, cudaStream_t stream)
{
    return passOn<cudnnSetStream>(cudnnLibrary, __func__, handle, stream);
}

cudnnStatus_t cudnnBackendCreateDescriptor(cudnnBackendDescriptorType_t type,
                                           cudnnBackendDescriptor_t *descriptor)
{
    return passOn<cudnnBackendCreateDescriptor>(cudnnLibrary, __func__, type, descriptor);
}

cudnnStatus_t cudnnBackendDestroyDescriptor(cudnnBackendDescriptor_t descriptor)
{
    return passOn<cudnnBackendDestroyDescriptor>(cudnnLibrary, __func__, descriptor);
}

cudnnStatus_t cudnnBackendSetAttribute(cudnnBackendDescriptor_t descriptor,
                                       cudnnBackendAttributeName_t name,
                                       cudnnBackendAttributeType_t type, std::int64_t count,
                                       const void *values)
{
    return passOn<cudnnBackendSetAttribute>(cudnnLibrary, __func__, descriptor, name, type, count,
                                            values);
}

cudnnStatus_t cudnnBackendFinalize(cudnnBackendDescriptor_t descriptor)
{
    return passOn<cudnnBackendFinalize>(cudnnLibrary, __func__, descriptor);
}

cudnnStatus_t cudnnBackendGetAttribute(cudnnBackendDescriptor_t descriptor,
                                       cudnnBackendAttributeName_t name,
                                       cudnnBackendAttributeType_t type, std::int64_t capacity,
                                       std::int64_t *count, void *values)
{
    return passOn<cudnnBackendGetAttribute>(cudnnLibrary, __func__, descriptor, name, type,
                                            capacity, count, values);
}

cudnnStatus_t cudnnBackendExecute(cudnnHandle_t handle, cudnnBackendDescriptor_t plan,
                                  cudnnBackendDescriptor_t pointers)
{
    return passOn<cudnnBackendExecute>(cudnnLibrary, __func__, handle, plan, pointers);
}
