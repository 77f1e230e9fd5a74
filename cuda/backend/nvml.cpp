#include "cuda/backend/nvml.h"

#include <array>
#include <dlfcn.h>

namespace ks {
namespace {

// These values are from NVML's documentation, as its header is not part of every CUDA installation.
constexpr int success = 0;
constexpr int insufficientSize = 7;
constexpr int functionNotFound = 13;
constexpr unsigned migEnabled = 1;
constexpr int smClock = 1;
constexpr int memoryClock = 2;
// These bits are the power cap, a hardware slowdown, both thermal limits and the power brake.
// The other reasons, such as idling or clocks that the user set, are not throttling.
constexpr unsigned long long throttleReasons = 0x4U | 0x8U | 0x20U | 0x40U | 0x80U;

} // namespace

template <typename... Arguments> int Nvml::call(const char *function, Arguments... arguments) const
{
    void *address = m_library ? dlsym(m_library, function) : nullptr;
    return address ? reinterpret_cast<int (*)(Arguments...)>(address)(arguments...)
                   : functionNotFound;
}

Nvml::Nvml(const std::string &address)
    : m_library(address.empty() ? nullptr : dlopen("libnvidia-ml.so.1", RTLD_NOW | RTLD_NODELETE))
{
    m_initialised = call("nvmlInit_v2") == success;
    const char *lookUp = address.starts_with("GPU-") ? "nvmlDeviceGetHandleByUUID"
                                                     : "nvmlDeviceGetHandleByPciBusId_v2";
    if (!m_initialised || call(lookUp, address.c_str(), &m_device) != success)
        m_device = nullptr;
}

Nvml::~Nvml()
{
    if (m_initialised)
        call("nvmlShutdown");
    if (m_library)
        dlclose(m_library);
}

std::optional<std::string> Nvml::driverVersion() const
{
    std::array<char, 96> text{};
    if (!m_initialised ||
        call("nvmlSystemGetDriverVersion", text.data(), unsigned{text.size()}) != success) {
        return std::nullopt;
    }
    return text.data();
}

Telemetry Nvml::readClocks() const
{
    Telemetry telemetry;
    if (!m_device)
        return telemetry;
    unsigned long long reasons = 0;
    if (call("nvmlDeviceGetCurrentClocksEventReasons", m_device, &reasons) == success ||
        call("nvmlDeviceGetCurrentClocksThrottleReasons", m_device, &reasons) == success) {
        telemetry.throttled = (reasons & throttleReasons) != 0;
    }
    unsigned value = 0;
    if (call("nvmlDeviceGetClockInfo", m_device, smClock, &value) == success)
        telemetry.smClockMhz = value;
    if (call("nvmlDeviceGetClockInfo", m_device, memoryClock, &value) == success)
        telemetry.memoryClockMhz = value;
    return telemetry;
}

void Nvml::addLimitAndUsers(Telemetry &telemetry) const
{
    if (!m_device)
        return;
    unsigned value = 0;
    if (call("nvmlDeviceGetEnforcedPowerLimit", m_device, &value) == success)
        telemetry.powerLimitWatts = value / 1000.0;

    // The count would be of all instances, which do not disturb each other.
    unsigned pending = 0;
    if (call("nvmlDeviceGetMigMode", m_device, &value, &pending) == success && value == migEnabled)
        return;

    // With no room for the list it gives the count, which includes this process. A count of 0
    // means that a container hides them all.
    value = 0;
    const int status = call("nvmlDeviceGetComputeRunningProcesses_v3", m_device, &value,
                            static_cast<void *>(nullptr));
    if (status == insufficientSize && value > 0)
        telemetry.otherProcesses = value - 1;
}

} // namespace ks
