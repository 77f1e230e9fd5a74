#include "cuda/harness/backends.h"

#include "cuda/host/reference.h"
#include "cuda/recipe/graph/slices.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <fstream>
#include <sys/utsname.h>
#include <unistd.h>

namespace ks {
namespace {

/// The value of the first `key: value` line of a file under /proc.
std::optional<std::string> procValue(const char *path, std::string_view key)
{
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        const std::size_t start = line.find_first_not_of(" \t:", key.size());
        if (line.starts_with(key) && start != std::string::npos)
            return line.substr(start);
    }
    return std::nullopt;
}

class CpuExecutable : public Executable {
public:
    explicit CpuExecutable(const Graph &graph)
    {
        for (const NodeId output : graph.outputs()) {
            const Graph &part = m_parts.emplace_back(graph.between({}, output));
            m_references.emplace_back(part, Box::whole(part.outputShape()));
        }
    }

    Trial run(const std::function<void()> &) override
    {
        const double start = nowNs();
        m_outputs.clear();
        for (const Reference &reference : m_references)
            m_outputs.push_back(reference.evaluate());
        const double elapsed = nowNs() - start;
        return {elapsed, elapsed};
    }

    bool runPoisoned(const std::function<void(const Step &)> &) override
    {
        run({});
        return std::ranges::all_of(m_outputs, [](const Tile &output) {
            return std::ranges::none_of(output.values,
                                        [](float value) { return std::isnan(value); });
        });
    }

    std::size_t stepCount() const override { return 0; }
    Tile read(const View &, const Box &) override
    {
        throw std::logic_error("the CPU has no steps");
    }
    Tile readOutput(std::size_t index, const Box &box) override
    {
        return m_outputs[index].cropped(box);
    }
    bool usesTf32() const override { return false; }

    void describeIn(wire::Result &result) const override
    {
        result.notes = {wire::notice("timed-the-reference")};
        result.timer = wire::Timer::Wall;
    }

    std::vector<wire::KernelTime> breakdown() override
    {
        throw RunnerError(wire::Status::Unavailable, "no-kernels-on-cpu");
    }

private:
    std::deque<Graph> m_parts; ///< One for each output.
    std::vector<Reference> m_references;
    std::vector<Tile> m_outputs;
};

class CpuBackend : public Backend {
public:
    int deviceCount() override { return 1; }

    wire::Device describe(int) override
    {
        wire::Device device;
        device.id = "cpu";
        device.name = procValue("/proc/cpuinfo", "model name").value_or("CPU");
        utsname system{};
        device.architecture = uname(&system) == 0 ? system.machine : "unknown";
        device.totalBytes = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
        if (const std::optional<std::string> kib = procValue("/proc/meminfo", "MemAvailable"))
            device.freeBytes = std::stoll(*kib) * 1024;
        return device;
    }

    wire::Memory plan(int, const Graph &graph, const wire::Request &) override
    {
        return {.tensorBytes = referenceCost(graph).bytes};
    }

    std::unique_ptr<Executable> prepare(int device, const Graph &graph,
                                        const wire::Request &) override
    {
        requireMemory(referenceCost(graph).bytes, describe(device));
        return std::make_unique<CpuExecutable>(graph);
    }

    std::unique_ptr<Timeable> prepareCopy(int, std::int64_t, const wire::Request &) override
    {
        throw RunnerError(wire::Status::Unavailable, "copy-needs-gpu");
    }
};

} // namespace

std::unique_ptr<Backend> makeCpuBackend()
{
    return std::make_unique<CpuBackend>();
}

} // namespace ks
