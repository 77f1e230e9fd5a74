#include "cuda/device/cudnn/dnn_descriptor.h"

#include "cuda/recipe/text.h"

#include <algorithm>

namespace ks::device {

void check(cudnnStatus_t status, const std::string &call)
{
    if (status == CUDNN_STATUS_SUCCESS)
        return;
    const bool outOfMemory = status == CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED ||
                             status == CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED;
    throw RunnerError(outOfMemory ? wire::Status::ResourceExceeded : wire::Status::RuntimeError,
                      "call-failed", call, concat(cudnnGetErrorString(status), "."));
}

DnnDescriptor::DnnDescriptor(cudnnBackendDescriptorType_t type)
    : m_shared(std::make_shared<Shared>())
{
    cudnnBackendDescriptor_t handle = nullptr;
    check(cudnnBackendCreateDescriptor(type, &handle), "cudnnBackendCreateDescriptor");
    m_shared->handle.reset(handle);
}

DnnDescriptor &DnnDescriptor::set(cudnnBackendAttributeName_t name, const Shape &values)
{
    return setArray(name, CUDNN_TYPE_INT64, std::ssize(values), values.data());
}

DnnDescriptor &DnnDescriptor::set(cudnnBackendAttributeName_t name, const DnnDescriptor &other)
{
    return set(name, std::vector{other});
}

DnnDescriptor &DnnDescriptor::set(cudnnBackendAttributeName_t name,
                                  const std::vector<DnnDescriptor> &others)
{
    std::vector<cudnnBackendDescriptor_t> handles;
    for (const DnnDescriptor &other : others) {
        m_shared->named.push_back(other.m_shared);
        handles.push_back(other.get());
    }
    return setArray(name, CUDNN_TYPE_BACKEND_DESCRIPTOR, std::ssize(handles),
                    static_cast<const void *>(handles.data()));
}

DnnDescriptor &DnnDescriptor::setArray(cudnnBackendAttributeName_t name,
                                       cudnnBackendAttributeType_t type, std::int64_t count,
                                       const void *values)
{
    if (const cudnnStatus_t status = cudnnBackendSetAttribute(get(), name, type, count, values))
        check(status, concat("Setting cuDNN attribute ", static_cast<int>(name)));
    return *this;
}

DnnDescriptor &DnnDescriptor::finalize(const std::string &what)
{
    check(cudnnBackendFinalize(get()), "Describing " + what + " to cuDNN");
    return *this;
}

bool DnnDescriptor::tryFinalize()
{
    return cudnnBackendFinalize(get()) == CUDNN_STATUS_SUCCESS;
}

std::int64_t DnnDescriptor::read(cudnnBackendAttributeName_t name, cudnnBackendAttributeType_t type,
                                 std::int64_t capacity, void *values) const
{
    std::int64_t count = 0;
    check(cudnnBackendGetAttribute(get(), name, type, capacity, &count, values),
          concat("Reading cuDNN attribute ", static_cast<int>(name)));
    return count;
}

std::int64_t DnnDescriptor::integer(cudnnBackendAttributeName_t name) const
{
    std::int64_t value = 0;
    read(name, CUDNN_TYPE_INT64, 1, &value);
    return value;
}

std::vector<DnnDescriptor> DnnDescriptor::children(cudnnBackendAttributeName_t name,
                                                   cudnnBackendDescriptorType_t type,
                                                   std::int64_t capacity) const
{
    // cuDNN fills descriptors that the caller has made.
    std::vector<DnnDescriptor> result;
    std::vector<cudnnBackendDescriptor_t> handles;
    for (std::int64_t i = 0; i < capacity; ++i) {
        handles.push_back(result.emplace_back(type).get());
        result.back().m_shared->named.push_back(m_shared);
    }
    const std::int64_t count =
        read(name, CUDNN_TYPE_BACKEND_DESCRIPTOR, capacity, static_cast<void *>(handles.data()));
    result.erase(result.begin() + std::min(count, capacity), result.end());
    return result;
}

} // namespace ks::device
