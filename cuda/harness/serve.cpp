#include "cuda/harness/serve.h"

#include "cuda/harness/backends.h"
#include "cuda/harness/calibration.h"
#include "cuda/harness/check/kernel_file.h"
#include "cuda/harness/inspect/profile.h"
#include "cuda/harness/lifeline.h"
#include "cuda/harness/measure.h"
#include "cuda/harness/python/worker.h"
#include "cuda/recipe/graph/build.h"
#include "cuda/recipe/text.h"
#include "version.h"

namespace ks {
namespace {

wire::Devices listDevices()
{
    wire::Devices result;
    try {
        const std::unique_ptr<Backend> cuda = loadCudaBackend();
        for (int index = 0; index < cuda->deviceCount(); ++index)
            result.devices.push_back(cuda->describe(index));
    } catch (const RunnerError &error) {
        result.whyNoGpu = error.failure().notice;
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
    throw RunnerError(wire::Status::Unavailable, "no-such-device", id, concat("cuda:", count - 1));
}

/// Answers requests, and keeps the CUDA back end loaded between them.
class Server {
public:
    explicit Server(Reporter &reporter) : m_reporter(reporter) {}

    wire::Message answer(const wire::Request &request)
    {
        if (request.command == wire::Command::Devices)
            return listDevices();
        if (request.profiling == wire::Profiling::Start)
            return profileUnderNcu(request, m_reporter);
        if (request.command == wire::Command::Replay) {
            if (!request.replay)
                throw wire::Error("the request names no problem to replay");
            if (!m_python || !m_python->suits(*request.replay))
                m_python.emplace(*request.replay, request.more, m_reporter);
            return replayInPython(*m_python, request, *request.replay, m_reporter);
        }
        if (request.command == wire::Command::Emit || request.command == wire::Command::Inspect)
            return compileOnly(request);
        m_reporter.enter(wire::Stage::Starting, wire::Blame::Machine);
        const bool onCpu = request.device == "cpu";
        if (!onCpu && !m_cuda)
            m_cuda = loadCudaBackend();
        Backend &backend = onCpu ? *m_cpu : *m_cuda;
        const int device = onCpu ? 0 : findGpu(backend, request.device);
        wire::Device described = backend.describe(device);
        m_reporter.enter(wire::Stage::Preparing, wire::Blame::Workload);
        if (request.command == wire::Command::Describe)
            return described;
        if (request.command == wire::Command::Plan)
            return backend.plan(device, buildGraph(recipeOf(request), request.sizes), request);
        if (request.command == wire::Command::Copy)
            return measureCopy(backend, device, request, m_reporter);
        const auto measure = [&](const wire::Request &one) {
            return measureRecipe(backend, device, one, m_reporter);
        };
        wire::Result result = request.kernel ? measureKernelFile(backend, device, request)
                                             : measureCases(request, measure, m_reporter);
        calibrate(result, request, CalibrationWork::of(backend, device, request.calibrate),
                  m_reporter);
        return result;
    }

    /// Frees the GPU after a replay, and keeps a Python that can stand by.
    void rest()
    {
        if (m_python && !m_python->rest())
            m_python.reset();
    }

private:
    wire::Result compileOnly(const wire::Request &request) const
    {
        if (request.kernel) {
            const KernelFile file(request, request.architecture, m_reporter);
            if (request.command == wire::Command::Inspect)
                sendMachineCode(file.binaries(), request, m_reporter);
            else
                sendMachineCodeBeside([&] { return file.binaries(); }, request, m_reporter);
            return {};
        }
        if (!request.inspection.file.empty())
            return inspectFile(request, m_reporter);
        m_reporter.enter(wire::Stage::Starting, wire::Blame::Machine);
        const std::unique_ptr<Backend> cuda = loadCudaBackend();
        m_reporter.enter(wire::Stage::Compiling, wire::Blame::Workload);
        return generateKernels(*cuda, request, m_reporter);
    }

    wire::Result measureKernelFile(Backend &backend, int device, const wire::Request &request) const
    {
        const wire::Device gpu = backend.describe(device);
        if (gpu.isCpu())
            throw RunnerError(wire::Status::Unavailable, "kernel-needs-gpu");
        const KernelFile file(request, gpu.architecture, m_reporter);
        std::vector<wire::KernelTime> launches;
        const auto measure = [&] {
            m_reporter.enter(wire::Stage::Loading);
            const UsersKernel kernel = file.load();
            // CUPTI slows the launches that follow it, and a suite's cases differ in theirs anyway.
            const bool seesLaunches = request.cases.size() <= 1 && !file.binaries().empty();
            return measureCases(
                request,
                [&](const wire::Request &one) {
                    return measureKernel(backend, device, one, kernel, m_reporter, defaultCheckWork,
                                         seesLaunches ? &launches : nullptr);
                },
                m_reporter);
        };
        return measureWithMachineCode(
            measure, [&] { return file.binaries(launches); }, request, m_reporter);
    }

    Reporter &m_reporter;
    std::unique_ptr<Backend> m_cpu = makeCpuBackend();
    std::unique_ptr<Backend> m_cuda;
    std::optional<Worker> m_python;
};

bool standsBy(const wire::Request &request)
{
    return request.more && request.command == wire::Command::Replay;
}

bool expectsAnother(const wire::Request &request)
{
    return request.more || request.command == wire::Command::Describe ||
           request.command == wire::Command::Plan;
}

/// Call this while an exception is being handled.
wire::Failure currentFailure()
{
    try {
        throw;
    } catch (const RunnerError &error) {
        return error.failure();
    } catch (const std::bad_alloc &) {
        return {wire::Status::ResourceExceeded, wire::notice("out-of-host-memory")};
    } catch (const std::system_error &error) {
        // The runner could not make a process, a thread or a folder.
        return {wire::Status::Unavailable, wire::notice("other", error.what())};
    } catch (const std::exception &error) {
        return {wire::Status::RuntimeError, wire::notice("other", error.what())};
    }
}

/// Answers one replay after another, until the lifeline ends the runner.
[[noreturn]] void serveReplays(Server &server, wire::Request request, Reporter &reporter)
{
    lifeline::listen(std::chrono::seconds(request.lifeline));
    while (true) {
        try {
            const wire::Message answer = server.answer(request);
            server.rest();
            reporter.send(answer);
        } catch (const std::exception &) {
            server.rest();
            reporter.fail(currentFailure());
        }
        std::string line;
        do {
            line = lifeline::nextLine();
        } while (line == wire::cancelLine);
        // This parts the messages of two requests, where the first was called off.
        reporter.send(wire::Hello{.version = version});
        request = wire::decodeRequest(line);
        if (!standsBy(request))
            throw wire::Error("after a replay with 'more', only such replays can follow");
    }
}

} // namespace

bool serve(Reporter &reporter)
{
    // The server outlives the last message, so that nobody waits for Python to end before hearing
    // it.
    Server server(reporter);
    try {
        wire::Request request = wire::decodeRequest(lifeline::readLine({}).value_or(""));
        while (expectsAnother(request)) {
            if (standsBy(request))
                serveReplays(server, request, reporter);
            reporter.send(server.answer(request));
            const std::optional<std::string> next =
                lifeline::readLine(std::chrono::seconds(request.lifeline));
            if (!next)
                return true;
            request = wire::decodeRequest(*next);
        }
        if (request.lifeline > 0)
            lifeline::watch(std::chrono::seconds(request.lifeline));
        reporter.send(server.answer(request));
        return true;
    } catch (const std::exception &) {
        reporter.fail(currentFailure());
    }
    return false;
}

} // namespace ks
