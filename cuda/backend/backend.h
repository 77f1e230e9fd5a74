#pragma once

#include "cuda/host/tile.h"
#include "cuda/wire/wire.h"

#include <chrono>
#include <functional>
#include <memory>

namespace ks {

/// A reason why a run cannot go on.
class RunnerError : public std::runtime_error {
public:
    template <typename... Arguments>
    RunnerError(wire::Status status, wire::NoticeCode code, const Arguments &...arguments)
        : RunnerError({status, wire::notice(code, arguments...)})
    {
    }
    explicit RunnerError(const wire::Failure &failure)
        : std::runtime_error(failure.notice.text),
          m_failure(std::make_shared<const wire::Failure>(failure))
    {
    }
    const wire::Failure &failure() const { return *m_failure; }
    wire::Status status() const { return m_failure->status; }

private:
    std::shared_ptr<const wire::Failure> m_failure; ///< It is shared, as copying must not throw.
};

struct Trial {
    double ns = 0;
    double hostNs = 0; ///< The host's clock around the same work, for a cross-check.
    double asideNs =
        0; ///< The part of hostNs that went into the driver's answers, or into the output.
    std::int64_t flushedBytes = 0;
};

inline double nowNs()
{
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double, std::nano>(now).count();
}

/// Work that is allocated and planned, so that running it does nothing else.
class Timeable {
public:
    virtual ~Timeable() = default;
    /// Times the work once. `whileBusy` is called when the GPU has all the work, and before
    /// waiting.
    virtual Trial run(const std::function<void()> &whileBusy) = 0;
    /// Gives the GPU's PCI address or UUID for questions to the driver, or an empty text on a CPU.
    virtual std::string gpuAddress() const { return {}; }
};

class Executable : public Timeable {
public:
    /// Runs once, with each step's result overwritten with NaN just before the step. Gives whether
    /// all results are free of NaN, as they are only if every step wrote all that it should.
    virtual bool runPoisoned(const std::function<void(const Step &)> &afterStep) = 0;
    /// Gives 0 where the work is not done in steps.
    virtual std::size_t stepCount() const = 0;
    /// Reads one of a step's tensors, from within `afterStep`.
    virtual Tile read(const View &view, const Box &box) = 0;
    virtual Tile readOutput(std::size_t index, const Box &box) = 0;
    /// Whether any operator may round its inputs to TF32.
    virtual bool usesTf32() const = 0;
    /// Adds how it works to a result: its notes, its timer, and where it fell back or emulates.
    virtual void describeIn(wire::Result &result) const = 0;
    /// Runs a few more times, to see which kernels it launches. Throws RunnerError where that
    /// cannot be seen.
    virtual std::vector<wire::KernelTime> breakdown() = 0;
    /// Runs twice, and marks the second time for Nsight Compute. Only a candidate can.
    virtual void callForProfiler() {}
};

/// The entry points of a compiled `.cu` file, and the sizes to call it with; see docs/kernels.md.
struct UsersKernel {
    void (*run)(const void *const *inputs, void *const *outputs, const std::int64_t *sizes,
                void *stream) = nullptr;
    /// Gives the last cudaError_t of the file's own copy of the CUDA runtime.
    int (*takeLastError)() = nullptr;
    std::vector<std::int64_t> sizes;
};

/// A kernel of the user's beside our own implementation of the same graph. Each has its own
/// tensors. Before each of the candidate's runs, its outputs are poisoned.
class Contest {
public:
    virtual ~Contest() = default;
    virtual Executable &candidate() = 0;
    virtual Executable &baseline() = 0;
    /// From their next runs on, both get the values of this graph, which has the same nodes.
    virtual void useValuesOf(const Graph &graph) = 0;
    /// Calls the candidate while its stream is held back, and before its inputs have their values.
    /// Work that does not wait for the stream then goes wrong.
    virtual void runCandidateHeldBack() = 0;
    /// Gives the candidate's tensors other addresses.
    virtual void moveCandidatesTensors() = 0;

    // These are about the last run of each.
    /// Says whether the candidate had written all its outputs when its time was taken.
    virtual bool hadFinished() const = 0;
    /// Says whether every element agrees, as wire::Check::maxRelativeError measures it.
    virtual bool agrees(std::size_t output, double tolerance, double scale) = 0;
    /// Names an input that the candidate has written to, or gives an empty text.
    virtual std::string changedInput() = 0;
};

/// What a compiler has left of one file.
struct Compiled {
    std::string cubin; ///< It is empty where the GPU is newer than NVRTC.
    std::string ptx;
    std::string log; ///< It has what `ptxas -v` says, if that is known.
};

struct GeneratedKernel {
    std::string name, source;
    int threads = 0;
    Compiled code;
};

/// A kind of device. Methods throw RunnerError.
class Backend {
public:
    virtual ~Backend() = default;
    virtual int deviceCount() = 0;
    virtual wire::Device describe(int device) = 0;
    /// Finds the memory that prepare() would take, without allocating it.
    virtual wire::Memory plan(int device, const Graph &graph, const wire::Request &request) = 0;
    /// Prepares the graph as the request asks. `graph` must outlive the result.
    virtual std::unique_ptr<Executable> prepare(int device, const Graph &graph,
                                                const wire::Request &request) = 0;
    /// Prepares a copy of `bytes` within the device's memory, in the request's cache state.
    virtual std::unique_ptr<Timeable> prepareCopy(int device, std::int64_t bytes,
                                                  const wire::Request &request) = 0;
    /// Prepares the graph with a kernel of the user's beside it.
    virtual std::unique_ptr<Contest> prepareContest(int /*device*/, const Graph &,
                                                    const wire::Request &, const UsersKernel &)
    {
        throw RunnerError(wire::Status::Unavailable, "kernel-needs-gpu");
    }
    /// Generates and compiles the kernel of a fused step, for a GPU that need not be there.
    virtual GeneratedKernel generate(const Step &, const std::string & /*architecture*/)
    {
        throw RunnerError(wire::Status::Unavailable, "kernel-needs-gpu");
    }
};

/// The CUDA module exports a function of this name and type. It gives nothing to a runner of
/// another version, whose idea of these classes may differ.
inline constexpr const char *backendEntryPoint = "kernelscopeBackend";
using BackendEntryPoint = Backend *(*)(const char *runnerVersion);

/// Refuses work that needs more memory than the device has free.
void requireMemory(std::int64_t bytes, const wire::Device &device);

} // namespace ks
