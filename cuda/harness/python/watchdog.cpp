#include "cuda/harness/python/watchdog.h"

#include "cuda/system/user_folders.h"

#include <filesystem>
#include <fstream>
#include <iterator>
#include <limits>
#include <sstream>
#include <utility>

namespace ks {
namespace {

constexpr std::int64_t oneMebibyte = 1 << 20;
constexpr std::int64_t usualReserve = 1024 * oneMebibyte;
constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

std::int64_t memoryFigure(std::string_view name)
{
    std::ifstream file("/proc/meminfo");
    for (std::string word; file >> word;) {
        if (std::int64_t kibibytes = 0; word == name && file >> kibibytes)
            return kibibytes * 1024;
    }
    return unlimited;
}

std::int64_t availableMemory()
{
    return memoryFigure("MemAvailable:");
}

std::int64_t availableDisk(const std::string &folder)
{
    std::error_code failure;
    const std::filesystem::space_info space = std::filesystem::space(folder, failure);
    return failure ? unlimited : static_cast<std::int64_t>(space.available);
}

/// A machine that is nearly full already still lets a small worker run.
std::int64_t memoryReserve()
{
    if (std::int64_t chosen = 0;
        std::istringstream(system::variable("KERNELSCOPE_MEMORY_RESERVE_MIB")) >> chosen)
        return std::clamp<std::int64_t>(chosen, 0, unlimited / oneMebibyte) * oneMebibyte;
    return std::min(std::max(usualReserve, memoryFigure("MemTotal:") / 20), availableMemory() / 2);
}

struct Process {
    std::string name;
    pid_t parent = 0;
    std::int64_t ticks = 0;
};

std::map<pid_t, Process> allProcesses()
{
    std::map<pid_t, Process> all;
    std::error_code ignored;
    for (const auto &entry : std::filesystem::directory_iterator("/proc", ignored)) {
        pid_t id = 0;
        std::string line;
        if (!(std::istringstream(entry.path().filename()) >> id) ||
            !std::getline(std::ifstream(entry.path() / "stat"), line))
            continue;
        // The name stands in parentheses, and may hold some itself. proc(5) numbers the fields.
        const std::size_t open = line.find('('), close = line.rfind(')');
        std::istringstream rest(line.substr(close + 1));
        const std::vector<std::string> fields{std::istream_iterator<std::string>(rest), {}};
        if (fields.size() > 12)
            all[id] = {line.substr(open + 1, close - open - 1), std::stoi(fields[1]),
                       std::stoll(fields[11]) + std::stoll(fields[12])};
    }
    return all;
}

bool isCompiler(const std::string &name)
{
    return std::ranges::any_of(
        std::array{"cc1", "cicc", "clang", "cudafe", "lld", "lto1", "nvlink", "ptxas", "tileiras"},
        [&](const char *start) { return name.starts_with(start); });
}

} // namespace

Watchdog::Watchdog(pid_t worker, std::string folder)
    : m_worker(worker), m_folder(std::move(folder)), m_leastMemory(memoryReserve()),
      m_leastDisk(std::min(usualReserve, availableDisk(m_folder) / 2))
{
    // Where a limit is reached all the same, the kernel then ends the worker and nothing else.
    std::ofstream(concat("/proc/", worker, "/oom_score_adj")) << 1000;
}

std::optional<wire::Failure> Watchdog::shortage()
{
    if (nowNs() - m_checkedAtNs < 2e7)
        return std::nullopt;
    m_checkedAtNs = nowNs();
    if (const std::int64_t left = availableMemory(); left < m_leastMemory)
        return wire::Failure{wire::Status::ResourceExceeded,
                             wire::notice("memory-nearly-exhausted", left / oneMebibyte)};
    if (const std::int64_t left = availableDisk(m_folder); left < m_leastDisk)
        return wire::Failure{wire::Status::Unavailable,
                             wire::notice("disk-nearly-full", left / oneMebibyte)};
    return std::nullopt;
}

bool Watchdog::isCompiling()
{
    const std::map<pid_t, Process> all = allProcesses();
    const auto isBelowWorker = [&](pid_t id) {
        // The list was not read at one moment, so its parents could form a circle.
        for (std::size_t depth = 0; depth < all.size() && id != m_worker && all.contains(id);
             ++depth)
            id = all.at(id).parent;
        return id == m_worker;
    };
    std::map<pid_t, std::int64_t> ticks;
    for (const auto &[id, process] : all) {
        if (isCompiler(process.name) && isBelowWorker(id))
            ticks[id] = process.ticks;
    }
    return ticks != std::exchange(m_compilerTicks, ticks) && !ticks.empty();
}

} // namespace ks
