#include "cuda/harness/worker.h"

#include "cuda/harness/companions.h"
#include "cuda/harness/lifeline.h"
#include "cuda/wire/lacks.h"
#include "cuda/wire/user_folders.h"

#include <csignal>
#include <cstring>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ks {
namespace {

constexpr int didNotStart = 127;
constexpr int tickMs = 10;

/// As in a shell, bubblewrap ends with this plus the number of the signal that ended its child.
constexpr int afterSignal = 128;

/// The one that was named, or else one with PyTorch. Refuses one that lacks a package or a
/// compiler.
std::string pythonFor(const wire::Replay &replay)
{
    if (!replay.python.empty() && replay.needs.packages.empty() && replay.needs.tools.empty())
        return wire::withHome(replay.python);
    const wire::Python python =
        wire::findPython(replay.python, wire::withTorch(replay.needs.packages));
    if (python.path.empty())
        throw RunnerError(
            {wire::Status::Unavailable, replay.python.empty()
                                            ? wire::missingPython()
                                            : wire::notice("python-did-not-start", replay.python)});
    if (const std::vector<wire::Notice> missing = missingSoftware(replay.needs, python);
        !missing.empty())
        throw RunnerError({wire::Status::Unavailable, missing.front()});
    return replay.python.empty() ? python.path : wire::withHome(replay.python);
}

/// Where the sandbox keeps what was compiled. Empty where it keeps nothing.
std::string compileCachesOf(const wire::Replay &replay)
{
    if (!replay.sandbox || replay.caches.empty() || wire::cacheFolder().empty())
        return {};
    const std::string folder = wire::cacheFolder() + "/compiled";
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    return failure ? std::string() : folder;
}

} // namespace

void addText(wire::Notice &notice)
{
    const char *wording = wire::wordingOf(notice.code);
    notice.text = wording ? wire::fillIn(wording, notice.arguments) : notice.code;
}

Worker::Worker(const wire::Replay &replay, const Send &send)
    : m_python(pythonFor(replay)), m_isConfined(replay.sandbox), m_send(send)
{
    std::string script =
        replay.worker.empty() ? (companionFolder() / "python/replay.py").string() : replay.worker;
    if (!std::filesystem::exists(script))
        throw RunnerError(wire::Status::Unavailable, "no-worker-script", script);
    std::string confine = (companionFolder() / "python/confine.py").string();
    const std::string caches = compileCachesOf(replay);
    const nlohmann::json toShow = {{"checkout", replay.checkout},
                                   {"problem", replay.problem},
                                   {"cacheFolder", caches},
                                   {"caches", replay.caches}};
    std::string shown = toShow.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    std::vector<char *> arguments = {m_python.data(), script.data(), nullptr};
    if (m_isConfined)
        arguments = {m_python.data(), confine.data(), script.data(), shown.data(), nullptr};
    std::array<int, 2> ends{};
    m_child = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? fork() : -1;
    if (m_child < 0)
        throw RunnerError(wire::Status::Unavailable, "call-failed", "fork", std::strerror(errno));
    if (m_child == 0) {
        // A group of its own, as torch.compile starts workers and compilers.
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        execvp(arguments[0], arguments.data());
        _exit(didNotStart);
    }
    setpgid(m_child, m_child);
    lifeline::takeAlong(m_child);
    close(ends[1]);
    m_socket = ends[0];
    m_watchdog.emplace(m_child, caches);
}

Worker::~Worker()
{
    close(m_socket);
    // On its way out, Python removes its temporary files.
    for (int waitedMs = 0; waitedMs < 10'000 && !hasEnded(); waitedMs += tickMs)
        poll(nullptr, 0, tickMs);
    kill(-m_child, SIGKILL);
    if (!m_status)
        waitpid(m_child, nullptr, 0);
    lifeline::takeAlong(0);
}

nlohmann::json Worker::ask(const nlohmann::json &question, const std::function<void()> &launched)
{
    // This fails for a worker that has died, and reading then tells why.
    const std::string line = question.dump() + '\n';
    ::send(m_socket, line.data(), line.size(), MSG_NOSIGNAL);
    while (true) {
        const std::string reply = readLine();
        nlohmann::json keys = nlohmann::json::parse(reply, nullptr, false);
        const nlohmann::json type = keys.is_object() ? keys["type"] : nlohmann::json();
        if (type == "done")
            return keys;
        if (type == "launched") {
            launched();
        } else if (std::optional<wire::Message> message = wire::decodeMessage(reply)) {
            if (auto *failure = std::get_if<wire::Failure>(&*message)) {
                addText(failure->notice);
                throw RunnerError(*failure);
            }
            if (auto *warning = std::get_if<wire::Warning>(&*message))
                addText(warning->notice);
            m_send(*message);
        }
    }
}

std::string Worker::readLine()
{
    double quietSinceNs = nowNs();
    while (m_unread.find('\n') == std::string::npos) {
        stopIfShort();
        // Compiling says nothing for minutes, and must not pass for a hang.
        if (nowNs() - quietSinceNs > 5e8) {
            quietSinceNs = nowNs();
            if (m_watchdog && m_watchdog->isCompiling())
                m_send(wire::Phase{"compiling"});
        }
        // Its children may keep the socket open, so this also asks whether the process has exited.
        const bool ended = hasEnded();
        pollfd waiting{m_socket, POLLIN, 0};
        std::array<char, 4096> piece{};
        const bool ready = poll(&waiting, 1, ended ? 0 : 2 * tickMs) > 0;
        if (const ssize_t got = ready ? read(m_socket, piece.data(), piece.size()) : 0; got > 0)
            m_unread.append(piece.data(), got);
        else if (ended)
            throw explainEnd();
        else if (ready)
            poll(nullptr, 0, tickMs);
    }
    std::string line = m_unread.substr(0, m_unread.find('\n'));
    m_unread.erase(0, line.size() + 1);
    return line;
}

void Worker::stopIfShort()
{
    if (const std::optional<wire::Failure> shortage =
            m_watchdog ? m_watchdog->shortage() : std::nullopt) {
        kill(-m_child, SIGKILL);
        throw RunnerError(*shortage);
    }
}

bool Worker::hasEnded()
{
    if (int status = 0; !m_status && waitpid(m_child, &status, WNOHANG) == m_child)
        m_status = status;
    return m_status.has_value();
}

RunnerError Worker::explainEnd() const
{
    const int status = m_status.value_or(0);
    const int passedOn = m_isConfined ? std::max(WEXITSTATUS(status) - afterSignal, 0) : 0;
    const int number = WIFSIGNALED(status) ? WTERMSIG(status) : passedOn;
    if (number == SIGKILL)
        return {wire::Status::ResourceExceeded, "python-killed"};
    if (number == SIGTERM || number == SIGINT || number == SIGHUP)
        return {wire::Status::Unavailable, "python-stopped", strsignal(number)};
    if (number != 0)
        return {wire::Status::RuntimeError, "python-crashed", strsignal(number)};
    if (WEXITSTATUS(status) == didNotStart)
        return {wire::Status::Unavailable, "python-did-not-start", m_python};
    return {wire::Status::RuntimeError, "python-ended", WEXITSTATUS(status)};
}

} // namespace ks
