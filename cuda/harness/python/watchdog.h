#pragma once

// Watches the machine while a worker runs other people's code.

#include "cuda/backend/backend.h"

#include <sys/types.h>

namespace ks {

class Watchdog {
public:
    /// `folder` is where the worker may write, or empty.
    Watchdog(pid_t worker, std::string folder);

    /// Says why the worker must be stopped, where memory or the disk is about to run out.
    std::optional<wire::Failure> shortage();
    /// Says whether a compiler below the worker has used the processor since this was last asked.
    bool isCompiling();

private:
    pid_t m_worker;
    std::string m_folder;
    std::int64_t m_leastMemory, m_leastDisk;
    double m_checkedAtNs = 0;
    std::map<pid_t, std::int64_t> m_compilerTicks;
};

} // namespace ks
