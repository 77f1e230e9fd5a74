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
    /// Its phases, inputs and warnings go to the reporter. One that stands by imports PyTorch once,
    /// and forks a process for each request.
    Worker(const wire::Replay &replay, bool standsBy, Reporter &reporter);
    /// Lets Python end, and then kills whatever it has left behind.
    ~Worker();
    Worker(const Worker &) = delete;
    Worker &operator=(const Worker &) = delete;

    /// Sends the request, which must come first, and gives the description of Python's device.
    nlohmann::json start(const wire::Request &request);
    /// Ends the fork that start() has made, and says whether this worker can make another.
    bool rest();
    /// Says whether this worker is the one that the replay would start. Throws RunnerError if its
    /// Python lacks something for it.
    bool suits(const wire::Replay &replay) const;
    /// Gives the keys of Python's answer. Throws VerbError if that fails, and RunnerError if it
    /// dies.
    nlohmann::json
    ask(const nlohmann::json &question, const std::function<void()> &launched = [] {});

private:
    std::string readLine();
    void stopIfShort();
    RunnerError explainEnd(int status) const;

    std::string m_python;
    nlohmann::json m_setup; ///< All that has gone into starting the process.
    bool m_isConfined, m_standsBy;
    bool m_hasImported = false, m_hasFork = false;
    Reporter &m_reporter;
    std::optional<ScratchFolder> m_folder; ///< The sandbox has a /tmp of its own instead.
    /// A fork reads the questions. Orders to the process that stands by go the other way along the
    /// socket of the answers, so that they reach it while its fork is busy.
    int m_questions = -1, m_answers = -1;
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
