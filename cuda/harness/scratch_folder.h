#pragma once

#include "cuda/system/process.h"

#include <filesystem>
#include <memory>

namespace ks {

/// A temporary folder for a compiler or for Python, of which the runner has one each at a time.
/// The compiler, Python or the runner may be killed, so a separate process removes the folder.
class ScratchFolder {
public:
    /// Throws RunnerError where no folder can be made.
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder &) = delete;
    ScratchFolder &operator=(const ScratchFolder &) = delete;

    const std::filesystem::path &path() const { return m_path; }
    /// Removes any folders, and waits a moment for that. A signal handler may call it.
    static void removeBeforeExit();

private:
    std::unique_ptr<system::Process> m_remover;
    std::filesystem::path m_path;
    std::size_t m_slot = 0; ///< The index of this folder among those that exist.
};

} // namespace ks
