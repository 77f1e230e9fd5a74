#include "cuda/device/cuda_executable.h"

#include <limits>
#include <set>
#include <thread>

// Every CUDA runtime has these two, but their header comes in a package of its own.
extern "C" cudaError_t cudaProfilerStart();
extern "C" cudaError_t cudaProfilerStop();

namespace ks::device {
namespace {

View denseView(int buffer, const Shape &shape, DataType type)
{
    return {buffer, 0, shape, denseStrides(shape), type, elementCount(shape)};
}

/// Gives a program with no steps, and a buffer for each source and then for each output.
Program tensorsOf(const Graph &graph)
{
    Program program;
    const auto add = [&](const Node &node, std::optional<RandomFill> fill) {
        const int buffer = static_cast<int>(program.buffers.size());
        program.buffers.push_back({elementCount(node.shape), node.type, fill, buffer});
        program.allocations.push_back(node.bytes());
        return buffer;
    };
    for (const Node &node : graph.nodes) {
        if (const auto *source = node.as<op::Source>())
            add(node, source->fill);
    }
    for (const NodeId id : graph.outputs()) {
        const Node &node = graph.nodes[id];
        program.outputs.push_back(denseView(add(node, {}), node.shape, node.type));
    }
    return program;
}

/// A source whose values may change between runs, in the memory of both sides.
struct SharedSource {
    NodeId node = 0;
    int own = 0;               ///< The candidate's buffer.
    std::optional<int> theirs; ///< The baseline's buffer, unless it never reads the source.
    bool isFixed = false;      ///< A weight, or scales that the baseline has laid out beforehand.
    RandomFill values;
};

std::vector<SharedSource> sharedSourcesOf(const Graph &graph, const Program &baseline)
{
    std::set<int> scales;
    for (const Step &step : baseline.steps) {
        for (std::size_t i = 2; step.as<op::ScaledMatmul>() && i < step.inputs.size(); ++i)
            scales.insert(step.inputs[i].view.buffer);
    }
    std::vector<SharedSource> all;
    for (NodeId id = 0; id < std::ssize(graph.nodes); ++id) {
        const auto *source = graph.nodes[id].as<op::Source>();
        if (!source)
            continue;
        SharedSource &shared = all.emplace_back(
            SharedSource{.node = id, .own = static_cast<int>(all.size()), .values = source->fill});
        for (int buffer = 0; buffer < std::ssize(baseline.buffers); ++buffer) {
            const Program::Buffer &other = baseline.buffers[buffer];
            if (other.fill == source->fill && other.type == graph.nodes[id].type &&
                other.elements == elementCount(graph.nodes[id].shape))
                shared.theirs = buffer;
        }
        // Only a weight that starts as a constant ever gets other values.
        shared.isFixed = (source->parameter && source->fill.levels != 1) ||
                         scales.contains(shared.theirs.value_or(-1));
    }
    return all;
}

class CandidateExecutable : public Executable {
public:
    CandidateExecutable(int device, const Graph &graph, UsersKernel kernel,
                        const CudaExecutable::Setup &setup,
                        const std::vector<SharedSource> &sources, bool mayUseTf32)
        : m_kernel(std::move(kernel)), m_sources(sources), m_tensors(tensorsOf(graph)),
          // A launch that names no stream is then timed too.
          m_timer(device, setup.flushBytes, setup.timer, createStream(true)),
          m_mayUseTf32(mayUseTf32)
    {
        allocate(setup.calls);
    }

    void allocate(std::size_t calls)
    {
        // Any earlier tensors still live here, so the new ones get other addresses.
        std::deque<Buffers> all;
        std::vector<std::vector<void *>> pointers(calls);
        for (std::vector<void *> &ofCall : pointers) {
            const Buffers &own = all.emplace_back(m_tensors, m_timer.stream());
            for (int buffer = 0; buffer < std::ssize(m_tensors.buffers); ++buffer)
                ofCall.push_back(own.dataOf(buffer));
        }
        m_calls.swap(all);
        m_pointers.swap(pointers);
    }

    Trial run(const std::function<void()> &whileBusy) override
    {
        renewTensors();
        // Between events the search can follow the work at once. The other timers would time it
        // too.
        const bool searchesAtOnce = m_timer.kind() == wire::Timer::Events;
        const Trial trial = m_timer.time([this] { call(); },
                                         [&] {
                                             if (searchesAtOnce)
                                                 searchOutputs();
                                             whileBusy();
                                         },
                                         static_cast<int>(m_calls.size()));
        if (!searchesAtOnce)
            searchOutputs();
        hadFinished = !foundAny();
        return trial;
    }

    void runHeldBack()
    {
        m_timer.holdBack([this] {
            renewTensors();
            call();
            searchOutputs();
            // Work that does not wait for the stream gets time to run ahead.
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        });
        hadFinished = !foundAny();
    }

    bool runPoisoned(const std::function<void(const Step &)> &) override
    {
        renewTensors();
        // This waits, so that work on another stream is told apart only by runHeldBack().
        m_timer.wait();
        call();
        searchOutputs();
        return hadFinished = !foundAny();
    }

    std::string gpuAddress() const override { return m_timer.gpuAddress(); }
    std::size_t stepCount() const override { return 0; }
    Tile read(const View &view, const Box &box) override { return m_calls.front().read(view, box); }
    Tile readOutput(std::size_t index, const Box &box) override
    {
        return read(m_tensors.outputs[index], box);
    }
    bool usesTf32() const override { return m_mayUseTf32; }
    void callForProfiler() override
    {
        callWith(m_pointers.front());
        m_timer.wait();
        check(cudaProfilerStart(), "cudaProfilerStart");
        callWith(m_pointers.front());
        m_timer.wait();
        check(cudaProfilerStop(), "cudaProfilerStop");
    }

    std::vector<wire::KernelTime> breakdown() override
    {
        return m_timer.breakdown([this] { callWith(m_pointers.front()); });
    }

    void describeIn(wire::Result &result) const override
    {
        for (const wire::Notice &note : m_timer.notes()) {
            if (std::ranges::count(result.notes, note) == 0)
                result.notes.push_back(note);
        }
        result.timer = m_timer.kind();
    }

    const Program &tensors() const { return m_tensors; }
    /// The tensors of each call of a trial.
    const std::deque<Buffers> &calls() const { return m_calls; }
    /// Says whether a search has found anything in the tensors of any call.
    bool foundAny() const { return std::ranges::count_if(m_calls, &Buffers::foundAny) > 0; }

    bool hadFinished = false;

private:
    void renewTensors() const
    {
        for (const Buffers &buffers : m_calls) {
            for (const SharedSource &source : m_sources) {
                if (!source.isFixed)
                    buffers.fill(source.own, source.values);
            }
            for (const View &output : m_tensors.outputs)
                buffers.poison(output.buffer);
        }
    }

    void call() const
    {
        for (const std::vector<void *> &pointers : m_pointers)
            callWith(pointers);
    }

    void callWith(const std::vector<void *> &pointers) const
    {
        m_kernel.run(pointers.data(), pointers.data() + m_sources.size(), m_kernel.sizes.data(),
                     m_timer.stream());
        // check() would take some errors for those of our own kernels.
        if (const auto status = static_cast<cudaError_t>(m_kernel.takeLastError());
            status != cudaSuccess)
            throw RunnerError(wire::Status::RuntimeError, "call-failed", "run()",
                              cudaGetErrorString(status));
    }

    void searchOutputs() const
    {
        for (const Buffers &buffers : m_calls) {
            for (const View &output : m_tensors.outputs)
                buffers.searchForPoison(output.buffer);
        }
    }

    UsersKernel m_kernel;
    const std::vector<SharedSource> &m_sources;
    Program m_tensors;
    Timer m_timer;
    std::deque<Buffers> m_calls;
    /// Each call has a list with the addresses of its inputs, and then those of its outputs.
    std::vector<std::vector<void *>> m_pointers;
    bool m_mayUseTf32;
};

class CudaContest : public Contest {
public:
    CudaContest(int device, const Graph &graph, const UsersKernel &kernel,
                std::unique_ptr<CudaExecutable> baseline, const CudaExecutable::Setup &setup)
        : m_graph(graph), m_baseline(std::move(baseline)),
          m_sources(sharedSourcesOf(graph, m_baseline->program())),
          m_candidate(device, graph, kernel, setup, m_sources, m_baseline->usesTf32())
    {
        // Writing a tensor leaves part of it in the cache, so both sides get that before a trial.
        m_baseline->setRenewal([this](const Buffers &buffers) {
            fillBaseline(buffers);
            const Program &program = m_baseline->program();
            for (const View &output : program.outputs) {
                if (!program.buffers[output.buffer].fill)
                    buffers.poison(output.buffer);
            }
        });
    }

    Executable &candidate() override { return m_candidate; }
    Executable &baseline() override { return *m_baseline; }
    void runCandidateHeldBack() override { m_candidate.runHeldBack(); }
    void moveCandidatesTensors() override { m_candidate.allocate(m_candidate.calls().size()); }
    bool hadFinished() const override { return m_candidate.hadFinished; }

    void useValuesOf(const Graph &graph) override
    {
        for (SharedSource &source : m_sources) {
            if (!source.isFixed)
                source.values = std::get<op::Source>(graph.nodes[source.node].operation).fill;
        }
        fillBaseline(m_baseline->buffers());
        // This waits, so that the filling does not run beside the candidate while that is timed.
        m_baseline->buffers().foundAny();
    }

    bool agrees(std::size_t output, double tolerance, double scale) override
    {
        const View &expected = m_baseline->program().outputs[output];
        return isLike(m_candidate.tensors().outputs[output].buffer, expected, tolerance, scale);
    }

    std::string changedInput() override
    {
        for (const SharedSource &source : m_sources) {
            const Node &node = m_graph.nodes[source.node];
            if (source.theirs &&
                !isLike(source.own, denseView(*source.theirs, node.shape, node.type), 0, 0))
                return node.label;
        }
        return {};
    }

private:
    void fillBaseline(const Buffers &buffers) const
    {
        for (const SharedSource &source : m_sources) {
            if (!source.isFixed && source.theirs)
                buffers.fill(*source.theirs, source.values);
        }
    }

    bool isLike(int own, const View &theirs, double tolerance, double scale) const
    {
        for (const Buffers &buffers : m_candidate.calls())
            buffers.searchForDifference(own, theirs, m_baseline->buffers().dataOf(theirs.buffer),
                                        static_cast<float>(tolerance), static_cast<float>(scale));
        return !m_candidate.foundAny();
    }

    const Graph &m_graph;
    std::unique_ptr<CudaExecutable> m_baseline;
    std::vector<SharedSource> m_sources;
    CandidateExecutable m_candidate;
};

} // namespace

std::unique_ptr<Contest> makeContest(int device, const Graph &graph, const UsersKernel &kernel,
                                     std::unique_ptr<CudaExecutable> baseline,
                                     const CudaExecutable::Setup &setup)
{
    // By default the pool behind cudaMallocAsync gives its memory back at each wait, and a
    // candidate that uses it would pay for new memory in every timed call.
    cudaMemPool_t pool = nullptr;
    std::uint64_t threshold = std::numeric_limits<std::uint64_t>::max();
    if (cudaDeviceGetDefaultMemPool(&pool, device) == cudaSuccess)
        check(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &threshold),
              "cudaMemPoolSetAttribute");
    else
        cudaGetLastError(); // This device has no pools.
    return std::make_unique<CudaContest>(device, graph, kernel, std::move(baseline), setup);
}

} // namespace ks::device
