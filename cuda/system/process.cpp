#include "cuda/system/process.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>

namespace ks::system {

Process::Process(std::vector<std::string> command, const Options &options)
{
    std::vector<char *> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(),
                           [](std::string &word) { return word.data(); });
    m_id = fork();
    if (m_id < 0)
        throw std::system_error(errno, std::generic_category(), "fork");
    // Both processes make the group, as either may run first.
    setpgid(m_id, m_id);
    if (m_id > 0)
        return;
    if (options.diesWithParent)
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    const int null = open("/dev/null", O_RDWR | O_CLOEXEC);
    int stream = STDIN_FILENO;
    for (const int descriptor : {options.input, options.output, options.errors})
        dup2(descriptor == nullDevice ? null : descriptor, stream++);
    execvp(arguments[0], arguments.data());
    _exit(didNotStart);
}

Process::~Process()
{
    killGroup();
    wait();
}

std::optional<int> Process::status()
{
    if (int status = 0; !m_status && waitpid(m_id, &status, WNOHANG) == m_id)
        m_status = status;
    return m_status;
}

int Process::wait()
{
    int status = m_status.value_or(W_EXITCODE(1, 0));
    while (!m_status && waitpid(m_id, &status, 0) < 0 && errno == EINTR) {
    }
    m_status = status;
    return status;
}

void Process::killGroup() const
{
    kill(-m_id, SIGKILL);
}

std::string outputOf(const std::vector<std::string> &command)
{
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return {};
    std::optional<Process> child;
    try {
        child.emplace(command, Process::Options{.output = ends[1]});
    } catch (const std::system_error &) {
        child.reset();
    }
    close(ends[1]);
    std::string output;
    std::array<char, 4096> piece{};
    for (pollfd waiting{ends[0], POLLIN, 0};
         output.size() < 1 << 16 && poll(&waiting, 1, 10'000) > 0;) {
        const ssize_t got = read(ends[0], piece.data(), piece.size());
        if (got <= 0)
            break;
        output.append(piece.data(), got);
    }
    close(ends[0]);
    return output;
}

} // namespace ks::system
