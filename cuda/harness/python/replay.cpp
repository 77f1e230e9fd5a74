#include "cuda/harness/python/worker.h"

#include "cuda/backend/nvml.h"
#include "cuda/harness/backends.h"
#include "cuda/harness/calibration.h"
#include "cuda/harness/check/check.h"
#include "cuda/harness/check/kernel_file.h"
#include "cuda/wire/memory_plan.h"
#include "cuda/wire/requirements.h"

#include <charconv>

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

bool setPythonsInputs(Worker &worker, checking::Values values, int seed)
{
    constexpr std::array words = {
        "own", "fresh", "both-signs", "other-weights", "large", "large-both-signs", "round"};
    return worker
        .ask({{"verb", "set_inputs"},
              {"values", words.at(static_cast<std::size_t>(values))},
              {"seed", seed}})
        .at("applies");
}

/// Hands a compiled `.cu` file to Python, which calls it as any candidate.
void sendKernel(Worker &worker, const KernelFile &file, Reporter &reporter)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hexadecimal;
    for (const unsigned char byte : file.library())
        hexadecimal += {digits[byte / 16], digits[byte % 16]};
    worker.ask({{"verb", "take_library"}, {"hexadecimal", hexadecimal}});
    reporter.blame(wire::Blame::Workload);
}

std::string bytesIn(const std::string &hexadecimal)
{
    std::string bytes(hexadecimal.size() / 2, '\0');
    for (std::size_t i = 0; i < bytes.size(); ++i)
        std::from_chars(&hexadecimal[2 * i], &hexadecimal[2 * i + 2],
                        reinterpret_cast<unsigned char &>(bytes[i]), 16);
    return bytes;
}

/// `told` is Python's answer to `device_code`, or empty if it was not asked.
std::vector<Binary> binariesOfReplay(const json &told, const std::optional<KernelFile> &file,
                                     const wire::Request &request, Reporter &reporter)
{
    const std::vector<wire::KernelTime> launches = readAs<wire::Result>("result", told).kernels;
    std::vector<Binary> binaries = file ? file->binaries(launches) : std::vector<Binary>();
    for (const json &object : told.value("objects", json::array())) {
        const MemoryFile held(bytesIn(object));
        for (Binary &binary : binariesIn(held.path(), request, reporter)) {
            binary.launches = launches;
            binary.onlyLaunched = true;
            binaries.push_back(std::move(binary));
        }
    }
    for (Binary &binary : binaries)
        binary.launchesCountStatic = true;
    for (const json &kernel : told.value("triton", json::array()))
        binaries.push_back({{bytesIn(kernel.at("cubin")), kernel.at("ptx")},
                            readAs<wire::Result>("result", kernel).kernels});
    return binaries;
}

class PythonContestant : public checking::Contestant {
public:
    PythonContestant(Worker &worker, const Traits &given, PythonWork work, Reporter &reporter)
        : Contestant(given), m_worker(worker), m_work(std::move(work)), m_reporter(reporter)
    {
        reporter.enter(wire::Stage::Loading, traits.blame);
        m_worker.ask({{"verb", "load"}, {"role", toWord(traits.blame)}});
    }

    Trial run(const std::function<void()> &whileBusy) override
    {
        m_reporter.blame(traits.blame);
        return m_work.run(whileBusy);
    }
    std::string gpuAddress() const override { return m_work.gpuAddress(); }

    bool setInputs(checking::Values values, int seed) override
    {
        return setPythonsInputs(m_worker, values, seed);
    }

    void call(checking::Call how) override
    {
        constexpr std::array words = {"plain", "held-back", "in-new-memory"};
        m_worker.ask({{"verb", "call"},
                      {"role", toWord(traits.blame)},
                      {"how", words.at(static_cast<std::size_t>(how))}});
    }

    checking::Comparison compare() override
    {
        const json told = m_worker.ask({{"verb", "compare"}, {"role", toWord(traits.blame)}});
        const json &error = told.at("error");
        checking::Comparison found{told.at("agrees"),
                                   told.at("passesProblemsCheck"),
                                   error.is_null() ? std::nullopt
                                                   : std::optional(error.get<double>()),
                                   told.at("tolerance"),
                                   readAs<wire::Result>("result", told).notes,
                                   told.at("changedInput"),
                                   told.at("leftThread"),
                                   told.at("blindTo")};
        std::ranges::for_each(found.notes, addText);
        return found;
    }

private:
    Worker &m_worker;
    PythonWork m_work;
    Reporter &m_reporter;
};

/// Fills in the rest of a result that has its device, and in the last case `deviceCode` too. The
/// worker has prepared the case.
void replayCase(wire::Result &result, Worker &worker, const wire::Request &request,
                const wire::Replay &replay, const std::string &gpu, bool isLast, json &deviceCode,
                Reporter &reporter)
{
    const bool isModel = replay.form == wire::Form::Model;
    const std::int64_t flush = result.device.isCpu() ? 0 : flushBytesFor(request, result.device);
    PythonWork work(worker, gpu, flush), baseline(worker, gpu, flush, true);
    // KernelBench's own check makes five draws.
    const int draws = isModel && request.isTimed() ? 5 : 2;
    const auto traitsOf = [&](wire::Blame blame) -> checking::Contestant::Traits {
        return {blame, draws,
                isModel || replay.isOwn ? wire::notice("checked-whole-output", draws)
                                        : wire::notice("checked-by-problem", draws),
                !result.device.isCpu()};
    };
    std::optional<PythonContestant> reported, candidate;
    std::vector<checking::Contestant *> contestants;
    if (!isModel && !replay.reportedSource.empty())
        contestants.push_back(&reported.emplace(worker, traitsOf(wire::Blame::Reported),
                                                replay.hasCandidate() ? baseline : work, reporter));
    if (replay.hasCandidate())
        contestants.push_back(
            &candidate.emplace(worker, traitsOf(wire::Blame::Candidate), work, reporter));

    // On its own, a model is timed on the same inputs throughout, as KernelBench does it.
    const auto renewInputs = [&] {
        return (isModel && !candidate) || setPythonsInputs(worker, checking::Values::Round, 0);
    };
    if (request.profiling == wire::Profiling::Inside) {
        renewInputs();
        worker.ask({{"verb", "call_for_profiler"}});
        return;
    }
    if (contestants.empty()) {
        renewInputs();
        result.conditions = sample({work, nullptr, renewInputs}, request, reporter);
    } else {
        Timeable *other = reported ? static_cast<Timeable *>(&*reported) : &baseline;
        checking::checkAndTime(contestants, candidate ? other : nullptr, request, isLast, result,
                               reporter);
    }
    if (result.check && !result.check->passed)
        return;
    if (!request.isTimed())
        result.notes.push_back(wire::notice("interpreted"));
    if (isLast && !result.device.isCpu()) {
        renewInputs();
        deviceCode =
            worker.ask({{"verb", "device_code"}, {"has_library", request.kernel.has_value()}});
    }
    if (!request.breakdown || !request.isTimed())
        return;
    reporter.enter(wire::Stage::Profiling);
    renewInputs();
    result.kernels = readAs<wire::Result>("result", worker.ask({{"verb", "breakdown"}})).kernels;
    if (result.device.isCpu())
        result.notes.push_back(wire::notice("breakdown-of-operators"));
}

} // namespace

wire::Result replayInPython(Worker &worker, const wire::Request &request,
                            const wire::Replay &replay, Reporter &reporter)
{
    const json described = worker.start(request);
    const std::string gpu = described.value("uuid", "");
    // This is kept until the end, as NVML starts slowly unless it is in use already.
    const Nvml nvml(gpu);
    const wire::Device device = completed(readAs<wire::Device>("device", described), nvml);
    reporter.enter(wire::Stage::Preparing, wire::Blame::Workload);
    reporter.send(device);
    const wire::Requirements &needs = replay.needs;
    if (const std::optional<wire::Notice> missing = missingArchitecture(needs, device))
        throw RunnerError({wire::Status::Unavailable, *missing});
    if (const std::optional<wire::Notice> doubt = otherArchitecture(needs, device))
        reporter.warn(*doubt);
    for (const wire::Notice &doubt : doubtsHere(needs, replay.sandbox))
        reporter.warn(doubt);
    std::optional<KernelFile> file;
    if (request.kernel && device.isCpu())
        throw RunnerError(wire::Status::Unavailable, "kernel-needs-gpu");
    if (request.kernel)
        sendKernel(worker, file.emplace(request, device.architecture, reporter), reporter);

    json deviceCode = json::object();
    const auto measure = [&] {
        wire::Result result;
        const std::vector<Sizes> cases =
            request.cases.empty() ? std::vector{request.sizes} : request.cases;
        for (std::size_t i = 0; i < cases.size(); ++i) {
            reporter.enter(wire::Stage::Preparing);
            const json prepared =
                worker.ask({{"verb", "prepare"}, {"case", i}, {"sizes", cases[i]}});
            result = {.device = device, .timer = readAs<wire::Result>("result", prepared).timer};
            replayCase(result, worker, request, replay, gpu, i + 1 == cases.size(), deviceCode,
                       reporter);
            if (!request.cases.empty())
                reporter.send(wire::CaseResult{result});
            if (result.check && !result.check->passed)
                break;
        }
        return result;
    };
    wire::Request forDevice = request;
    forDevice.architecture = device.architecture;
    wire::Result result = measureWithMachineCode(
        measure, [&] { return binariesOfReplay(deviceCode, file, forDevice, reporter); }, request,
        reporter);
    if (result.check && !result.check->passed)
        return result;

    const auto workOf = [&](const char *verb) {
        return [&, verb](std::int64_t size) {
            worker.ask({{"verb", verb}, {"size", size}});
            return std::make_unique<PythonWork>(worker, gpu);
        };
    };
    const auto freeBytes = [&]() -> std::int64_t {
        return worker.ask({{"verb", "release"}}).at("free_bytes");
    };
    calibrate(result, request, {freeBytes, workOf("copy"), workOf("product")}, reporter);
    return result;
}

} // namespace ks
