#include "cuda/harness/scratch_folder.h"

#include "cuda/backend/backend.h"

#include <array>
#include <atomic>
#include <poll.h>
#include <sys/socket.h>
#include <system_error>
#include <unistd.h>

namespace ks {
namespace {

/// It prints the folder's path, and removes the folder when its input ends, however that comes
/// about. On a cluster, TMPDIR often names a folder that only another node has.
constexpr const char *removerScript = R"(
trap '' HUP INT PIPE TERM
folder=$(mktemp -d -t kernelscope-XXXXXX || mktemp -d /tmp/kernelscope-XXXXXX) || exit
printf '%s\0' "$folder"
read -r nothing
rm -rf -- "$folder"
)";

/// These are the runner's ends of the removers' input and output.
std::array<std::atomic<int>, 2> removerSockets = {-1, -1};

} // namespace

ScratchFolder::ScratchFolder() : m_slot(removerSockets[0] < 0 ? 0 : 1)
{
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw std::system_error(errno, std::generic_category(), "socketpair");
    m_remover = std::make_unique<system::Process>(
        std::vector<std::string>{"/bin/sh", "-c", removerScript},
        system::Process::Options{.input = ends[1], .output = ends[1]});
    close(ends[1]);
    std::string path;
    for (char byte = 0; read(ends[0], &byte, 1) == 1 && byte != 0;)
        path += byte;
    if (path.empty()) {
        close(ends[0]);
        throw RunnerError(wire::Status::Unavailable, "no-temporary-folder");
    }
    removerSockets[m_slot] = ends[0];
    m_path = std::filesystem::absolute(path);
}

ScratchFolder::~ScratchFolder()
{
    close(removerSockets[m_slot].exchange(-1));
    m_remover->wait();
}

void ScratchFolder::removeBeforeExit()
{
    // Slurm kills whatever outlives the runner, so this waits for the remover's end.
    for (const std::atomic<int> &socket : removerSockets) {
        pollfd remover{socket, POLLIN, 0};
        if (shutdown(remover.fd, SHUT_WR) == 0)
            poll(&remover, 1, 400);
    }
}

} // namespace ks
