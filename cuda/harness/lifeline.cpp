#include "cuda/harness/lifeline.h"

#include "cuda/backend/backend.h"
#include "cuda/harness/scratch_folder.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <deque>
#include <limits>
#include <poll.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace ks::lifeline {
namespace {

/// As in a shell, the status after a signal is this plus its number.
constexpr int signalled = 128;

std::atomic<pid_t> childGroup = 0;
std::atomic_flag isQuitting;

std::mutex linesMutex;
std::condition_variable lineCame;
std::deque<std::string> waitingLines; ///< listen() has read these.

/// All readers share the one buffer, so that a second request is not lost between two of them.
std::optional<char> readByte(std::chrono::milliseconds limit)
{
    static std::array<char, 1 << 16> buffer;
    static ssize_t filled = 0, used = 0;
    if (used < filled)
        return buffer[used++];
    const auto ms = std::min<std::int64_t>(limit.count(), std::numeric_limits<int>::max());
    pollfd input{STDIN_FILENO, POLLIN, 0};
    int ready = 0;
    do {
        ready = poll(&input, 1, ms > 0 ? static_cast<int>(ms) : -1);
    } while (ready < 0 && errno == EINTR);
    filled = ready > 0 ? read(STDIN_FILENO, buffer.data(), buffer.size()) : 0;
    used = 1;
    return filled > 0 ? std::optional(buffer[0]) : std::nullopt;
}

} // namespace

void quitOnSignals()
{
    for (const int number : {SIGTERM, SIGINT, SIGHUP, SIGPIPE})
        std::signal(number, [](int received) { quit(signalled + received); });
}

void quit(int status)
{
    // Cancel both closes the input and sends a signal. Only the first caller goes on, because a
    // second interrupt would stop the children while they clean up.
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    while (isQuitting.test_and_set())
        pause();
    if (const pid_t group = childGroup; group > 0) {
        // Interrupted, a build of PyTorch's stops its compilers, which are in other groups, and
        // gives back the lock on which the next build would wait for ever.
        kill(-group, SIGINT);
        for (int tick = 0; tick < 150 && waitpid(group, nullptr, WNOHANG) == 0; ++tick)
            poll(nullptr, 0, 10);
        kill(-group, SIGKILL);
    }
    ScratchFolder::removeBeforeExit();
    std::_Exit(status);
}

pid_t takeAlong(pid_t group)
{
    return childGroup.exchange(group);
}

std::optional<std::string> readLine(std::chrono::seconds limit)
{
    std::string line;
    while (const std::optional<char> byte = readByte(limit)) {
        if (*byte != '\n' && *byte != '\r')
            line += *byte;
        else if (!line.empty())
            break;
    }
    return line.empty() ? std::nullopt : std::optional(line);
}

void watch(std::chrono::seconds limit)
{
    std::thread([limit] {
        while (readByte(limit)) {
        }
        quit();
    }).detach();
}

void listen(std::chrono::seconds limit)
{
    std::thread([limit] {
        while (std::optional<std::string> line = readLine(limit)) {
            const std::scoped_lock lock(linesMutex);
            waitingLines.push_back(std::move(*line));
            lineCame.notify_one();
        }
        quit();
    }).detach();
}

std::string nextLine()
{
    std::unique_lock lock(linesMutex);
    lineCame.wait(lock, [] { return !waitingLines.empty(); });
    std::string line = std::move(waitingLines.front());
    waitingLines.pop_front();
    return line;
}

void stopIfCalledOff()
{
    if (const std::scoped_lock lock(linesMutex); !waitingLines.empty())
        throw RunnerError(wire::Status::Unavailable, "python-stopped", "cancel");
}

} // namespace ks::lifeline
