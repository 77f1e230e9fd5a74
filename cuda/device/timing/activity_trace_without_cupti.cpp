// Takes the place of activity_trace.cpp where CUDA was found and CUPTI's headers were not.

#include "cuda/backend/backend.h"
#include "cuda/device/timing/activity_trace.h"

namespace ks::device {

ActivityTrace::ActivityTrace()
{
    throw RunnerError(wire::Status::Unavailable, "built-without-cupti");
}

ActivityTrace::~ActivityTrace() = default;

std::vector<Activity> ActivityTrace::take()
{
    return {};
}

} // namespace ks::device
