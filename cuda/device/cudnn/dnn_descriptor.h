#pragma once

#include "cuda/device/runtime.h"

#include <cudnn.h>

namespace ks::device {

void check(cudnnStatus_t status, const std::string &call);

/// A descriptor of cuDNN's graph (backend) API. It keeps alive the descriptors that it names.
class DnnDescriptor {
public:
    explicit DnnDescriptor(cudnnBackendDescriptorType_t type);

    cudnnBackendDescriptor_t get() const { return m_shared->handle.get(); }

    template <typename Value>
    DnnDescriptor &set(cudnnBackendAttributeName_t name, cudnnBackendAttributeType_t type,
                       const Value &value)
    {
        return setArray(name, type, 1, static_cast<const void *>(&value));
    }
    DnnDescriptor &set(cudnnBackendAttributeName_t name, const Shape &values);
    DnnDescriptor &set(cudnnBackendAttributeName_t name, const DnnDescriptor &other);
    DnnDescriptor &set(cudnnBackendAttributeName_t name, const std::vector<DnnDescriptor> &others);
    DnnDescriptor &setArray(cudnnBackendAttributeName_t name, cudnnBackendAttributeType_t type,
                            std::int64_t count, const void *values);

    /// Throws, naming the descriptor as `what`.
    DnnDescriptor &finalize(const std::string &what);
    /// This does not throw, as cuDNN may rightly refuse a descriptor such as a plan for an
    /// unsuitable engine.
    bool tryFinalize();

    /// Reads up to `capacity` values, and gives how many there are.
    std::int64_t read(cudnnBackendAttributeName_t name, cudnnBackendAttributeType_t type,
                      std::int64_t capacity, void *values) const;
    std::int64_t integer(cudnnBackendAttributeName_t name) const;
    /// Gives up to `capacity` descriptors of `type` that an attribute lists.
    std::vector<DnnDescriptor> children(cudnnBackendAttributeName_t name,
                                        cudnnBackendDescriptorType_t type,
                                        std::int64_t capacity) const;

private:
    struct Shared {
        // These are declared first, so that they are destroyed after the descriptor that names
        // them.
        std::vector<std::shared_ptr<Shared>> named;
        Owned<cudnnBackendDescriptor_t, cudnnBackendDestroyDescriptor> handle;
    };
    std::shared_ptr<Shared> m_shared;
};

} // namespace ks::device
