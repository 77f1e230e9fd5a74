#pragma once

#include "cuda/harness/python/watchdog.h"
#include "cuda/harness/sampler.h"
#include "cuda/harness/scratch_folder.h"
#include "cuda/system/process.h"

#include <nlohmann/json.hpp>

namespace ks {

/// A Python process that does what it is told, one line of JSON at a time; see docs/runner.md.
class Worker {
public:
    /// Its phases, inputs and warnings go to the reporter.
    Worker(const wire::Replay &replay, Reporter &reporter);
    /// Lets Python end, and then kills whatever it has left behind.
    ~Worker();
    Worker(const Worker &) = delete;
    Worker &operator=(const Worker &) = delete;

    /// Sends the request, which must come first, and gives the description of Python's device.
    nlohmann::json start(const wire::Request &request);
    /// Gives the keys of Python's answer. Throws VerbError if that fails, and RunnerError if it
    /// dies.
    nlohmann::json
    ask(const nlohmann::json &question, const std::function<void()> &launched = [] {});

private:
    std::string readLine();
    void stopIfShort();
    RunnerError explainEnd(int status) const;

    std::string m_python;
    bool m_isConfined;
    Reporter &m_reporter;
    std::optional<ScratchFolder> m_folder; ///< The sandbox has a /tmp of its own instead.
    int m_socket = -1;
    std::unique_ptr<system::Process> m_process;
    std::string m_unread;
    std::optional<Watchdog> m_watchdog;
};

/// Gives the worker's notice its English, as Python sends only the code and the arguments.
void addText(wire::Notice &notice);

/// Times a problem in PyTorch, and perhaps a candidate beside it. Python only carries out the
/// steps of the check and of the sampling loop. Throws RunnerError.
wire::Result replayInPython(Worker &worker, const wire::Request &request,
                            const wire::Replay &replay, Reporter &reporter);

} // namespace ks
