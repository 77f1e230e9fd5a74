#include "cuda/harness/python.h"

#include "cuda/backend/nvml.h"
#include "cuda/harness/blind_spots.h"
#include "cuda/harness/calibration.h"
#include "cuda/harness/cpu_backend.h"
#include "cuda/wire/memory_plan.h"
#include "cuda/wire/requirements.h"

namespace ks {
namespace {

using nlohmann::json;

/// One of the functions that the worker has prepared.
class PythonWork : public Timeable {
public:
    PythonWork(Worker &worker, std::string gpuAddress, std::int64_t flushBytes = 0,
               bool isBaseline = false)
        : m_worker(worker), m_gpuAddress(std::move(gpuAddress)), m_flushBytes(flushBytes),
          m_isBaseline(isBaseline)
    {
    }

    Trial run(const std::function<void()> &whileBusy) override
    {
        const json trial = m_worker.ask(
            {{"verb", "time"}, {"baseline", m_isBaseline}, {"flush_bytes", m_flushBytes}},
            whileBusy);
        return {trial.at("ns"), trial.at("host_ns"), trial.at("aside_ns"), m_flushBytes};
    }

    std::string gpuAddress() const override { return m_gpuAddress; }

private:
    Worker &m_worker;
    std::string m_gpuAddress;
    std::int64_t m_flushBytes;
    bool m_isBaseline;
};

/// Reads an answer that has the keys of one of the runner's own messages.
template <typename Kind> Kind readAs(const char *type, json keys)
{
    keys["type"] = type;
    return std::get<Kind>(wire::decodeMessage(keys.dump()).value_or(Kind()));
}

/// Adds what PyTorch does not report: the CPU's description, or the driver's version.
wire::Device completed(wire::Device device, const Nvml &nvml)
{
    if (device.isCpu()) {
        const auto versions = device.versions;
        device = makeCpuBackend()->describe(0);
        device.versions = versions;
    } else if (const std::optional<std::string> driver = nvml.driverVersion()) {
        device.versions["driver"] = *driver;
    }
    return device;
}

void takeCheck(wire::Result &result, const json &answer)
{
    const auto told = readAs<wire::Result>("result", answer);
    result.notes = told.notes;
    result.check = told.check;
    result.failsOurCheck = told.failsOurCheck;
    std::ranges::for_each(result.notes, addText);
    if (result.check) {
        std::ranges::for_each(result.check->scope, addText);
        noteBlindSpots(*result.check);
        if (!result.check->passed)
            result.check->fault = takeFault(result.notes);
    }
}

/// Fills in the rest of a result that has its device.
void replayCase(wire::Result &result, Worker &worker, const json &preparing,
                const wire::Request &request, const std::string &gpu, Reporter &reporter)
{
    const json prepared = worker.ask(preparing);
    takeCheck(result, prepared);
    result.timer = readAs<wire::Result>("result", prepared).timer;
    if (result.check && !result.check->passed)
        return;
    const std::int64_t flush = result.device.isCpu() ? 0 : flushBytesFor(request, result.device);
    PythonWork work(worker, gpu, flush);
    PythonWork baseline(worker, gpu, flush, true);
    const bool hasCandidate = request.replay && request.replay->hasCandidate();
    const auto endRound = [&] {
        if (hasCandidate || (request.replay && request.replay->form != wire::Form::Model))
            worker.ask({{"verb", "end_round"}});
    };
    result.conditions =
        sample({work, hasCandidate ? &baseline : nullptr, endRound}, request, reporter);
    if (result.check)
        takeCheck(result, worker.ask({{"verb", "finish"}}));
    if (!request.breakdown)
        return;
    reporter.enter(wire::Stage::Profiling);
    result.kernels = readAs<wire::Result>("result", worker.ask({{"verb", "breakdown"}})).kernels;
    if (result.device.isCpu())
        result.notes.push_back(wire::notice("breakdown-of-operators"));
}

} // namespace

wire::Result replayInPython(Worker &worker, const wire::Request &request, Reporter &reporter)
{
    const json described = worker.ask(json::parse(wire::encode(request)));
    const std::string gpu = described.value("uuid", "");
    // Kept until the end, as NVML starts slowly unless it is in use already.
    const Nvml nvml(gpu);
    const wire::Device device = completed(readAs<wire::Device>("device", described), nvml);
    reporter.enter(wire::Stage::Preparing, wire::Blame::Workload);
    reporter.send(device);
    const wire::Requirements needs = request.replay ? request.replay->needs : wire::Requirements();
    if (const std::optional<wire::Notice> missing = missingArchitecture(needs, device))
        throw RunnerError({wire::Status::Unavailable, *missing});
    if (const std::optional<wire::Notice> doubt = otherArchitecture(needs, device))
        reporter.warn(*doubt);
    for (const wire::Notice &doubt : doubtsHere(needs, request.replay && request.replay->sandbox))
        reporter.warn(doubt);

    wire::Result result;
    const std::vector<Sizes> cases =
        request.cases.empty() ? std::vector{request.sizes} : request.cases;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        result = {.device = device};
        replayCase(result, worker, {{"verb", "prepare"}, {"case", i}, {"sizes", cases[i]}}, request,
                   gpu, reporter);
        if (!request.cases.empty())
            reporter.send(wire::CaseResult{result});
        if (result.check && !result.check->passed)
            return result;
    }

    const auto prepared = [&](const char *verb) {
        return [&, verb](std::int64_t size) {
            worker.ask({{"verb", verb}, {"size", size}});
            return std::make_unique<PythonWork>(worker, gpu);
        };
    };
    const auto freeBytes = [&]() -> std::int64_t {
        return worker.ask({{"verb", "release"}}).at("free_bytes");
    };
    calibrate(result, request, {freeBytes, prepared("copy"), prepared("product")}, reporter);
    return result;
}

} // namespace ks
