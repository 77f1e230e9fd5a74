#include "cuda/harness/backend.h"

#include "cuda/recipe/text.h"

#include <iomanip>

namespace ks {

void requireMemory(std::int64_t bytes, const wire::Device &device)
{
    const std::int64_t available = device.freeBytes.value_or(device.totalBytes);
    if (bytes <= available)
        return;
    const auto gib = [](std::int64_t count) { return static_cast<double>(count) * 0x1p-30; };
    throw RunError(wire::Status::ResourceExceeded,
                   concat(std::setprecision(3), "Out of memory: the workload needs ", gib(bytes),
                          " GiB, and ", device.name, " has ", gib(available), " GiB free."));
}

} // namespace ks
