#include "cuda/device/cuda_backend.h"

#include "cuda/backend/nvml.h"
#include "cuda/device/cuda_executable.h"
#include "cuda/device/cudnn/dnn_steps.h"
#include "cuda/device/nvrtc/compiler.h"
#include "cuda/kernels/generator/generator.h"
#include "cuda/kernels/kernels.h"
#include "cuda/recipe/text.h"
#include "version.h"

namespace ks::device {
namespace {

std::string cudaVersionText(int version)
{
    return concat(version / 1000, ".", version % 1000 / 10);
}

wire::Notice explainMissingGpu(cudaError_t status)
{
    int driver = 0;
    if (cudaDriverGetVersion(&driver) != cudaSuccess || driver == 0)
        return wire::notice("no-driver");
    if (status == cudaErrorInsufficientDriver)
        return wire::notice("old-driver", cudaVersionText(driver), cudaVersionText(CUDART_VERSION));
    if (status == cudaSuccess || status == cudaErrorNoDevice)
        return wire::notice("no-gpu");
    return wire::notice("cuda-failed", cudaGetErrorString(status));
}

class Copy : public Timeable {
public:
    Copy(int device, std::int64_t bytes, std::int64_t flushBytes)
        : m_timer(device, flushBytes), m_bytes(bytes), m_from(allocate(bytes)),
          m_to(allocate(bytes))
    {
        // The data is random, as in a workload, because zeros draw less power.
        kernels::fill(m_timer.stream(), {}, DataType::Fp32, bytes / bytesOf(DataType::Fp32),
                      m_from.get());
        check(cudaGetLastError(), "Filling the source");
    }

    Trial run(const std::function<void()> &whileBusy) override
    {
        const auto copy = [this] {
            check(cudaMemcpyAsync(m_to.get(), m_from.get(), m_bytes, cudaMemcpyDeviceToDevice,
                                  m_timer.stream()),
                  "cudaMemcpyAsync");
        };
        return m_timer.time(copy, whileBusy);
    }

    std::string gpuAddress() const override { return m_timer.gpuAddress(); }

private:
    Timer m_timer;
    std::int64_t m_bytes;
    Memory m_from;
    Memory m_to;
};

class CudaBackend : public Backend {
public:
    int deviceCount() override
    {
        int count = 0;
        const cudaError_t status = cudaGetDeviceCount(&count);
        if (status != cudaSuccess || count == 0)
            throw RunnerError({wire::Status::Unavailable, explainMissingGpu(status)});
        return count;
    }

    wire::Device describe(int index) override
    {
        cudaDeviceProp properties{};
        check(cudaGetDeviceProperties(&properties, index), "cudaGetDeviceProperties");
        wire::Device device;
        device.id = concat("cuda:", index);
        device.name = properties.name;
        device.architecture = concat("sm_", properties.major, properties.minor);
        device.totalBytes = static_cast<std::int64_t>(properties.totalGlobalMem);
        device.l2Bytes = properties.l2CacheSize;
        device.hasScaledProducts = LtProduct::hasScaledModes();

        // This fails on a GPU that is full or in another's exclusive use. It is still listed.
        std::size_t free = 0;
        std::size_t total = 0;
        if (cudaSetDevice(index) == cudaSuccess && cudaMemGetInfo(&free, &total) == cudaSuccess)
            device.freeBytes = static_cast<std::int64_t>(free);
        else
            cudaGetLastError();

        int runtime = 0;
        check(cudaRuntimeGetVersion(&runtime), "cudaRuntimeGetVersion");
        device.versions = {{"cuda", cudaVersionText(runtime)}, {"cublas", Blas::version()}};
        if (const std::optional<std::string> cudnn = cudnnVersionText())
            device.versions["cudnn"] = *cudnn;
        if (!m_nvml)
            m_nvml.emplace(pciAddressOf(index));
        if (const std::optional<std::string> driver = m_nvml->driverVersion())
            device.versions["driver"] = *driver;
        return device;
    }

    wire::Memory plan(int device, const Graph &graph, const wire::Request &request) override
    {
        check(cudaSetDevice(device), "cudaSetDevice");
        const wire::Device gpu = describe(device);
        const Program program = lower(graph, request.schedule, gpu.card());
        wire::Memory memory = planMemory(program, request, gpu);
        std::int64_t workspaces = 0;
        for (const Step &step : program.steps) {
            if (step.as<op::Convolution>()) {
                requireConvolution(device, step);
                workspaces += convolutionWorkspace(step, request.tf32 != wire::Tf32::Off);
            } else if (step.as<op::SequenceAttention>()) {
                const std::optional<std::int64_t> bytes = attentionWorkspace(step);
                workspaces += bytes.value_or(0);
                memory.ownAttention |= !bytes;
            }
        }
        memory.convolutionBytes = workspaces * request.callsPerSample;
        return memory;
    }

    std::unique_ptr<Executable> prepare(int device, const Graph &graph,
                                        const wire::Request &request) override
    {
        return prepareOwn(device, graph, request, false);
    }

    std::unique_ptr<Contest> prepareContest(int device, const Graph &graph,
                                            const wire::Request &request,
                                            const UsersKernel &kernel) override
    {
        return makeContest(device, graph, kernel, prepareOwn(device, graph, request, true),
                           setupFor(request, describe(device)));
    }

    GeneratedKernel generate(const Step &step, const std::string &architecture) override
    {
        const generator::Source source = generator::generate(step);
        return {source.name, source.text, source.threads, compile(source.text, architecture)};
    }

    std::unique_ptr<Timeable> prepareCopy(int device, std::int64_t bytes,
                                          const wire::Request &request) override
    {
        check(cudaSetDevice(device), "cudaSetDevice");
        return std::make_unique<Copy>(device, bytes, flushBytesFor(request, describe(device)));
    }

private:
    static CudaExecutable::Setup setupFor(const wire::Request &request, const wire::Device &gpu)
    {
        return {request.tf32, ProductWorkspaces::of(request.pytorch, gpu.architecture),
                flushBytesFor(request, gpu), request.timer, request.callsPerSample};
    }

    std::unique_ptr<CudaExecutable> prepareOwn(int device, const Graph &graph,
                                               const wire::Request &request, bool isBaseline)
    {
        check(cudaSetDevice(device), "cudaSetDevice");
        const wire::Device gpu = describe(device);
        CudaExecutable::Setup setup = setupFor(request, gpu);
        setup.isBaseline = isBaseline;
        const auto prepareFor = [&](const Card &card) {
            Program program = lower(graph, request.schedule, card);
            requireMemory(planMemory(program, request, gpu).peakBytes(), gpu);
            return std::make_unique<CudaExecutable>(device, std::move(program), setup);
        };
        try {
            return prepareFor(gpu.card());
        } catch (const RunnerError &error) {
            // Only cuBLASLt itself can tell whether it has an algorithm for a size.
            if (error.failure().notice.code != "no-scaled-product")
                throw;
        }
        return prepareFor({gpu.card().architecture});
    }

    /// This is kept, as NVML starts slowly unless it is in use already.
    std::optional<Nvml> m_nvml;
};

} // namespace
} // namespace ks::device

ks::Backend *kernelscopeBackend(const char *runnerVersion)
{
    return std::string_view(runnerVersion) == ks::version ? new ks::device::CudaBackend : nullptr;
}
