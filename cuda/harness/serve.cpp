#include "cuda/harness/serve.h"

#include "cuda/harness/cpu_backend.h"
#include "cuda/harness/cuda_module.h"
#include "cuda/harness/measure.h"
#include "cuda/recipe/text.h"

namespace ks {
namespace {

wire::Devices listDevices()
{
    wire::Devices result;
    try {
        const std::unique_ptr<Backend> cuda = loadCudaBackend();
        for (int index = 0; index < cuda->deviceCount(); ++index)
            result.devices.push_back(cuda->describe(index));
    } catch (const RunError &error) {
        result.cudaProblem = error.what();
    }
    result.devices.push_back(makeCpuBackend()->describe(0));
    return result;
}

int findGpu(Backend &cuda, const std::string &id)
{
    const int count = cuda.deviceCount();
    for (int index = 0; index < count; ++index) {
        if (id == concat("cuda:", index))
            return index;
    }
    throw RunError(wire::Status::Unavailable,
                   concat("There is no device ", id, ". The last GPU is cuda:", count - 1, "."));
}

wire::Message answer(const wire::Request &request, const Send &send)
{
    if (request.command == wire::Command::Devices)
        return listDevices();
    const bool onCpu = request.device == "cpu";
    const std::unique_ptr<Backend> backend = onCpu ? makeCpuBackend() : loadCudaBackend();
    const int device = onCpu ? 0 : findGpu(*backend, request.device);
    if (request.command == wire::Command::Copy)
        return measureCopy(*backend, device, request, send);
    return measureRecipe(*backend, device, request, send);
}

} // namespace

bool serve(std::string_view requestLine, const Send &send)
{
    try {
        send(answer(wire::decodeRequest(requestLine), send));
        return true;
    } catch (const RunError &error) {
        send(wire::Failure{error.status(), error.what()});
    } catch (const std::bad_alloc &) {
        send(wire::Failure{wire::Status::ResourceExceeded, "The runner ran out of host memory."});
    } catch (const std::exception &error) {
        send(wire::Failure{wire::Status::RuntimeError, error.what()});
    }
    return false;
}

} // namespace ks
