#pragma once

#include <optional>
#include <string>
#include <sys/types.h>
#include <vector>

namespace ks::system {

/// A child process in a process group of its own, so that whatever it starts ends with it.
class Process {
public:
    /// As in a shell, a program that cannot be started ends with this status.
    static constexpr int didNotStart = 127;
    static constexpr int nullDevice = -1;

    struct Options {
        // The child gets these descriptors as its standard streams.
        int input = nullDevice, output = nullDevice, errors = nullDevice;
        /// The kernel kills the child when the thread that started it ends.
        bool diesWithParent = false;
    };

    /// Looks for the program on PATH. Throws std::system_error where no process can be made.
    Process(std::vector<std::string> command, const Options &options);
    /// Kills the group, and waits for the child.
    ~Process();
    Process(const Process &) = delete;
    Process &operator=(const Process &) = delete;

    /// This is also the number of its group.
    pid_t id() const { return m_id; }
    /// Gives the status as waitpid() does, or nothing while the child runs.
    std::optional<int> status();
    int wait();
    void killGroup() const;

private:
    pid_t m_id = 0;
    std::optional<int> m_status;
};

/// Gives the first 64 KiB that a program prints. It is ended after ten seconds of silence.
std::string outputOf(const std::vector<std::string> &command);

} // namespace ks::system
