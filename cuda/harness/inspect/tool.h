#pragma once

// Runs NVIDIA's programs, none of which may hold the runner for ever.

#include "cuda/backend/backend.h"
#include "cuda/harness/reporter.h"
#include "cuda/system/process.h"

#include <filesystem>

namespace ks {

/// A file in memory, so that nothing is left behind when the runner is killed.
class MemoryFile {
public:
    explicit MemoryFile(std::string_view content = {});
    ~MemoryFile();
    MemoryFile(const MemoryFile &) = delete;
    MemoryFile &operator=(const MemoryFile &) = delete;

    int descriptor() const { return m_descriptor; }
    /// The path is valid in this process and in its children.
    std::string path() const;
    std::string content() const;

private:
    int m_descriptor;
};

/// How long a tool may take, and who is told meanwhile that the runner is alive.
struct Patience {
    Reporter &reporter;
    int seconds = 0;
};

/// A program that has been started. Several may run at once.
class Tool {
public:
    /// The program runs in the folder, if one is given, and keeps its temporary files there.
    explicit Tool(const std::vector<std::string> &command, const std::string &input = {},
                  const std::filesystem::path &folder = {});

    /// Waits for its end, and says whether it succeeded. Throws RunnerError if it has to be
    /// stopped.
    bool succeeds(const Patience &patience);
    /// Gives its output, or throws a RunnerError with its last words.
    std::string require(const Patience &patience);

    const MemoryFile &output() const { return m_output; }
    std::string errors() const { return m_errors.content(); }

private:
    std::string m_name;
    MemoryFile m_input, m_output, m_errors;
    system::Process m_process;
};

/// Gives the path of one of NVIDIA's programs. Throws RunnerError with that notice if it is
/// missing.
std::string requireTool(const std::string &name, wire::NoticeCode ifMissing);

// These throw RunnerError.
std::string readFile(const std::filesystem::path &path);
void writeFile(const std::filesystem::path &path, std::string_view content);

} // namespace ks
