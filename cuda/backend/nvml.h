#pragma once

#include <optional>
#include <string>

namespace ks {

/// What the driver told about the GPU during a trial.
struct Telemetry {
    std::optional<double> smClockMhz;
    std::optional<double> memoryClockMhz;
    std::optional<double> powerLimitWatts;
    std::optional<double> otherProcesses;
    std::optional<bool> throttled;
};

/// Asks the driver's management library about one GPU. The library comes with the driver, so it
/// is loaded at run time; whatever it cannot tell stays unknown.
class Nvml {
public:
    /// Takes a PCI address, or a UUID that starts with `GPU-`. With neither, nothing is asked.
    explicit Nvml(const std::string &address);
    ~Nvml();
    Nvml(const Nvml &) = delete;
    Nvml &operator=(const Nvml &) = delete;

    std::optional<std::string> driverVersion() const;
    /// Reads the clocks, and whether the GPU is throttled.
    Telemetry readClocks() const;
    void addLimitAndUsers(Telemetry &telemetry) const;

private:
    /// Gives the NVML status, or a failure where the function is missing.
    template <typename... Arguments> int call(const char *function, Arguments... arguments) const;

    void *m_library = nullptr;
    void *m_device = nullptr;
    bool m_initialised = false;
};

} // namespace ks
