#include "cuda/harness/sampler.h"

#include "cuda/backend/nvml.h"
#include "cuda/recipe/text.h"
#include "cuda/wire/stopping.h"

#include <algorithm>
#include <iomanip>

namespace ks {
namespace {

// No GPU that CUDA still supports writes its memory more slowly.
constexpr double slowestBytesPerNs = 40;

/// Runs trials, and keeps track of the conditions that they run under.
class Observer {
public:
    explicit Observer(const std::string &gpuAddress) : m_nvml(gpuAddress) {}

    void warmUp(Timeable &work)
    {
        work.run([this] { survey(); });
    }

    wire::Sample time(Timeable &work, bool isBaseline)
    {
        Telemetry telemetry;
        // Throttling ends with the work, so the driver must be asked while the GPU is busy.
        const Trial trial = work.run([&] {
            telemetry = m_nvml.readClocks();
            survey();
        });
        keepLeast("sm_clock_min_mhz", telemetry.smClockMhz);
        keepMost("sm_clock_max_mhz", telemetry.smClockMhz);
        keepLeast("memory_clock_min_mhz", telemetry.memoryClockMhz);
        if (telemetry.throttled)
            m_values[isBaseline ? "baseline_throttled_samples" : "throttled_samples"] +=
                *telemetry.throttled ? 1 : 0;
        if (trial.flushedBytes > 0)
            m_values[wire::flushKey] = static_cast<double>(trial.flushedBytes);
        if (!isBaseline) {
            m_timedNs += trial.ns;
            m_hostNs += trial.hostNs;
            m_asideNs +=
                trial.asideNs + static_cast<double>(trial.flushedBytes) / slowestBytesPerNs;
        }
        return {trial.ns, telemetry.throttled.value_or(false), isBaseline};
    }

    void warn(int trials, Reporter &reporter) const
    {
        if (const double throttled = value("throttled_samples"); throttled > 0)
            reporter.warn(wire::notice("throttled", throttled, trials));
        if (const double others = value("other_processes"); others > 0)
            reporter.warn(wire::notice("other-processes", others));

        // The host also waits for launches, but not for long.
        const double allowanceNs = 1e6 * trials + m_asideNs;
        const auto inMs = [](double ns) { return concat(std::setprecision(4), ns / 1e6); };
        if (m_timedNs > 1.05 * m_hostNs || m_hostNs > 1.25 * m_timedNs + allowanceNs)
            reporter.warn(wire::notice("clocks-disagree", inMs(m_timedNs), inMs(m_hostNs)));
    }

    const std::map<std::string, double> &values() const { return m_values; }

private:
    /// Asks at most once a second, as these questions are slow, and a GPU that rests between trials
    /// runs faster than it should.
    void survey()
    {
        if (nowNs() - m_surveyedAtNs < 1e9)
            return;
        m_surveyedAtNs = nowNs();
        Telemetry telemetry;
        m_nvml.addLimitAndUsers(telemetry);
        keepLeast("power_limit_watts", telemetry.powerLimitWatts);
        keepMost("other_processes", telemetry.otherProcesses);
    }

    void keepLeast(const char *key, std::optional<double> reading)
    {
        if (reading)
            m_values[key] = std::min(m_values.emplace(key, *reading).first->second, *reading);
    }

    void keepMost(const char *key, std::optional<double> reading)
    {
        if (reading)
            m_values[key] = std::max(value(key), *reading);
    }

    double value(const char *key) const { return m_values.contains(key) ? m_values.at(key) : 0; }

    Nvml m_nvml;
    double m_surveyedAtNs = -1e18;
    std::map<std::string, double> m_values;
    double m_timedNs = 0;
    double m_hostNs = 0;
    /// The most that the host can have spent on the driver, on flushes and on the output.
    double m_asideNs = 0;
};

} // namespace

std::map<std::string, double> sample(const Round &round, const wire::Request &request,
                                     Reporter &reporter)
{
    Observer observer(round.work.gpuAddress());
    std::vector turns = {&round.work};
    if (round.baseline)
        turns.push_back(round.baseline);
    for (int i = 0; i < request.warmup; ++i) {
        reporter.enter(wire::Stage::Warmup);
        for (Timeable *each : turns)
            observer.warmUp(*each);
        if (!round.end())
            return {};
    }
    reporter.enter(wire::Stage::Timing);
    wire::StoppingRule rule(request);
    const double startedNs = nowNs();
    do {
        // Each goes first in every other round, so that heat and clocks favour neither.
        std::ranges::reverse(turns);
        for (Timeable *each : turns) {
            const wire::Sample taken = observer.time(*each, each == round.baseline);
            rule.add(taken);
            reporter.send(taken);
        }
        if (!round.end())
            return {};
    } while (!rule.isMet((nowNs() - startedNs) / 1e9));
    observer.warn(rule.rounds(), reporter);
    return observer.values();
}

} // namespace ks
