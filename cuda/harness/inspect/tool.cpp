#include "cuda/harness/inspect/tool.h"

#include "cuda/harness/lifeline.h"
#include "cuda/system/toolkit.h"

#include <cstring>
#include <fstream>
#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

namespace ks {
namespace {

std::vector<std::string> runningIn(const std::filesystem::path &folder,
                                   std::vector<std::string> command)
{
    if (!folder.empty())
        command.insert(command.begin(),
                       {"/bin/sh", "-c", R"(cd "$0" && TMPDIR=$PWD exec "$@")", folder});
    return command;
}

/// While it lives, the runner's end is also that of a process group.
class TakenAlong {
public:
    explicit TakenAlong(pid_t group) : m_before(lifeline::takeAlong(group)) {}
    ~TakenAlong() { lifeline::takeAlong(m_before); }
    TakenAlong(const TakenAlong &) = delete;
    TakenAlong &operator=(const TakenAlong &) = delete;

private:
    pid_t m_before;
};

} // namespace

MemoryFile::MemoryFile(std::string_view content) : m_descriptor(memfd_create("kernelscope", 0))
{
    if (m_descriptor < 0)
        throw RunnerError(wire::Status::Unavailable, "call-failed", "memfd_create",
                          std::strerror(errno));
    if (!content.empty())
        writeFile(path(), content);
}

MemoryFile::~MemoryFile()
{
    close(m_descriptor);
}

std::string MemoryFile::path() const
{
    return concat("/proc/self/fd/", m_descriptor);
}

std::string MemoryFile::content() const
{
    return readFile(path());
}

Tool::Tool(const std::vector<std::string> &command, const std::string &input,
           const std::filesystem::path &folder)
    : m_name(std::filesystem::path(command.front()).filename()), m_input(input),
      m_process(runningIn(folder, command),
                {m_input.descriptor(), m_output.descriptor(), m_errors.descriptor(), true})
{
}

bool Tool::succeeds(const Patience &patience)
{
    const TakenAlong along(m_process.id());
    const double startedNs = nowNs();
    for (double aliveNs = startedNs; !m_process.status(); poll(nullptr, 0, 2)) {
        lifeline::stopIfCalledOff();
        if (nowNs() - startedNs > 1e9 * patience.seconds)
            throw RunnerError(wire::Status::Timeout, "tool-hung", m_name, patience.seconds);
        if (nowNs() - aliveNs > 5e8) {
            aliveNs = nowNs();
            patience.reporter.enter(patience.reporter.phase().stage);
        }
    }
    return m_process.wait() == 0;
}

std::string Tool::require(const Patience &patience)
{
    if (succeeds(patience))
        return m_output.content();
    const std::string said = errors() + m_output.content().substr(0, 500);
    throw RunnerError(wire::Status::Unavailable, "call-failed", m_name,
                      said.substr(0, std::min<std::size_t>(said.find('\n'), 500)));
}

std::string requireTool(const std::string &name, wire::NoticeCode ifMissing)
{
    std::string path = system::findNvidiaTool(name);
    if (path.empty())
        throw RunnerError(wire::Status::Unavailable, ifMissing, name);
    return path;
}

std::string readFile(const std::filesystem::path &path)
{
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw RunnerError(wire::Status::Unavailable, "cannot-read", path.string(),
                          std::strerror(errno));
    return concat(file.rdbuf());
}

void writeFile(const std::filesystem::path &path, std::string_view content)
{
    if (!(std::ofstream(path, std::ios::binary) << content << std::flush))
        throw RunnerError(wire::Status::Unavailable, "cannot-write", path.string(),
                          std::strerror(errno));
}

} // namespace ks
