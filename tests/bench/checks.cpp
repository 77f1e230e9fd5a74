// Prints how long the CPU works on the check of each bundled recipe at full size, before the first
// sample. Usage: bench_checks [RECIPE...]
//
// No GPU is needed: its tensors are read from a block of host memory, through the code that reads
// a real one. So the checks fail, after doing all their work, and the GPU's own time is left out.

#include "cuda/harness/measure.h"
#include "cuda/host/gather.h"
#include "tests/support/workloads.h"

#include <chrono>
#include <cstdio>
#include <cstring>
#include <ctime>

using namespace ks;

namespace {

class IdleExecutable : public Executable {
public:
    explicit IdleExecutable(Program program) : m_program(std::move(program)) {}

    Trial run(const std::function<void()> &) override { return {}; }
    bool runPoisoned(const std::function<void(const Step &)> &afterStep) override
    {
        std::ranges::for_each(m_program.steps, afterStep);
        return true;
    }
    std::size_t stepCount() const override { return m_program.steps.size(); }
    Tile read(const View &view, const Box &box) override
    {
        static const Tile memory =
            generate({.operation = op::Source{}, .shape = {1 << 23}}, Box::whole({1 << 23}));
        return gather(view, box, [](void *to, std::int64_t, std::int64_t bytes) {
            std::memcpy(to, memory.values.data(), bytes);
        });
    }
    Tile readOutput(std::size_t index, const Box &box) override
    {
        return read(m_program.outputs[index], box);
    }
    bool usesTf32() const override { return m_program.has<op::Convolution>(); }
    std::vector<wire::KernelTime> breakdown() override { return {}; }
    void describeIn(wire::Result &) const override {}

private:
    Program m_program;
};

class IdleBackend : public Backend {
public:
    int deviceCount() override { return 1; }
    wire::Device describe(int) override
    {
        return {.id = "cuda:0", .totalBytes = std::int64_t{1} << 40U};
    }
    wire::Memory plan(int, const Graph &, const wire::Request &) override { return {}; }
    std::unique_ptr<Executable> prepare(int, const Graph &graph,
                                        const wire::Request &request) override
    {
        return std::make_unique<IdleExecutable>(lower(graph, request.schedule));
    }
    std::unique_ptr<Timeable> prepareCopy(int, std::int64_t, const wire::Request &) override
    {
        return nullptr;
    }
};

struct Timing {
    std::string name;
    double seconds = 0;
    double cpuSeconds = 0;
};

Timing timeCheck(const Recipe &recipe, Schedule schedule)
{
    IdleBackend backend;
    const std::clock_t cpuStart = std::clock();
    const auto start = std::chrono::steady_clock::now();
    Reporter silent([](const wire::Message &) {});
    measureRecipe(backend, 0, {.recipe = recipe.text, .schedule = schedule, .trials = 1}, silent);
    return {recipe.name + ", " + wire::toWord(schedule),
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
            static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC};
}

} // namespace

int main(int argc, char **argv)
{
    const std::vector<std::string> chosen(argv + 1, argv + argc);
    std::vector<Timing> all;
    for (const Recipe &recipe : test::bundledRecipes()) {
        if (!chosen.empty() && std::ranges::count(chosen, recipe.name) == 0)
            continue;
        for (const Schedule schedule : {Schedule::Unfused, Schedule::Fused})
            all.push_back(timeCheck(recipe, schedule));
    }
    if (all.empty())
        return 2;
    std::ranges::sort(all, std::greater(), &Timing::seconds);
    std::printf("| Check | Time | CPU time |\n|---|--:|--:|\n");
    for (std::size_t i = 0; i < std::min<std::size_t>(all.size(), 5); ++i)
        std::printf("| %s | %.2f s | %.2f s |\n", all[i].name.c_str(), all[i].seconds,
                    all[i].cpuSeconds);
    const Timing &median = all[all.size() / 2];
    std::printf("| The median of %zu | %.2f s | %.2f s |\n", all.size(), median.seconds,
                median.cpuSeconds);
}
