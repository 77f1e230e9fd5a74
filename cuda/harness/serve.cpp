#include "cuda/harness/serve.h"

#include "cuda/harness/calibration.h"
#include "cuda/harness/cpu_backend.h"
#include "cuda/harness/cuda_module.h"
#include "cuda/harness/lifeline.h"
#include "cuda/harness/measure.h"
#include "cuda/harness/python.h"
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

wire::Result run(Backend &backend, int device, const wire::Request &request, const Send &send)
{
    wire::Result result = measureRecipe(backend, device, request, send);
    if (request.calibrate.empty() || result.device.isCpu() || !result.check ||
        !result.check->passed)
        return result;
    // Afterwards, so that it does not heat the GPU for the trials.
    send(wire::Phase{"calibrating"});
    try {
        result.conditions.merge(calibrate(backend, device, request.calibrate));
    } catch (const RunError &error) {
        send(wire::Warning{concat("The GPU's own rates could not be measured: ", error.what())});
    }
    return result;
}

wire::Message answer(const wire::Request &request, const Send &send)
{
    if (request.command == wire::Command::Devices)
        return listDevices();
    const bool onCpu = request.device == "cpu";
    const std::unique_ptr<Backend> backend = onCpu ? makeCpuBackend() : loadCudaBackend();
    const int device = onCpu ? 0 : findGpu(*backend, request.device);
    if (request.command == wire::Command::Describe)
        return backend->describe(device);
    if (request.command == wire::Command::Copy)
        return measureCopy(*backend, device, request, send);
    return run(*backend, device, request, send);
}

wire::Request readRequest(int patience)
{
    return wire::decodeRequest(lifeline::readLine(std::chrono::seconds(patience)).value_or(""));
}

} // namespace

bool serve(const Send &send)
{
    try {
        wire::Request request = readRequest(0);
        while (request.command == wire::Command::Describe) {
            send(answer(request, send));
            request = readRequest(request.lifeline);
        }
        if (request.lifeline > 0)
            lifeline::watch(std::chrono::seconds(request.lifeline));
        if (request.command == wire::Command::Replay)
            return replayInPython(request);
        send(answer(request, send));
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
