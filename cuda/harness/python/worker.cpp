#include "cuda/harness/python/worker.h"

#include "cuda/harness/backends.h"
#include "cuda/harness/check/check.h"
#include "cuda/harness/lifeline.h"
#include "cuda/system/user_folders.h"
#include "cuda/wire/requirements.h"

#include <csignal>
#include <cstring>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ks {
namespace {

constexpr int tickMs = 10;

/// As in a shell, bubblewrap ends with this plus the number of the signal that ended its child.
constexpr int afterSignal = 128;

/// Gives the Python that was named, or else one with PyTorch. It is refused if it lacks a package
/// or a compiler.
std::string pythonFor(const wire::Replay &replay, Reporter &reporter)
{
    reporter.enter(wire::Stage::Starting, wire::Blame::Machine);
    if (!replay.python.empty() && replay.needs.packages.empty() && replay.needs.tools.empty())
        return system::withHome(replay.python);
    const system::Python python =
        system::findPython(replay.python, wire::withTorch(replay.needs.packages));
    if (python.path.empty())
        throw RunnerError(
            {wire::Status::Unavailable, replay.python.empty()
                                            ? wire::missingPython()
                                            : wire::notice("python-did-not-start", replay.python)});
    if (const std::vector<wire::Notice> missing = missingSoftware(replay.needs, python);
        !missing.empty()) {
        // Other code may well run on this machine.
        reporter.blame(wire::Blame::Workload);
        throw RunnerError({wire::Status::Unavailable, missing.front()});
    }
    return replay.python.empty() ? python.path : system::withHome(replay.python);
}

/// Gives the folder in which the sandbox keeps what was compiled, or an empty text for none.
std::string compileCachesOf(const wire::Replay &replay)
{
    if (!replay.sandbox || replay.caches.empty() || system::cacheFolder().empty())
        return {};
    const std::string folder = system::cacheFolder() + "/compiled";
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    return failure ? std::string() : folder;
}

nlohmann::json setupOf(const wire::Replay &replay)
{
    return {{"python", replay.python},
            {"worker", replay.worker},
            {"sandbox", replay.sandbox},
            {"interprets", replay.interprets},
            {"checkout", replay.checkout},
            {"problem", replay.problem},
            {"cacheFolder", compileCachesOf(replay)},
            {"caches", replay.sandbox ? replay.caches : std::vector<std::string>()}};
}

std::array<int, 2> connectedSockets()
{
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw std::system_error(errno, std::generic_category(), "socketpair");
    return ends;
}

} // namespace

void addText(wire::Notice &notice)
{
    const char *wording = wire::wordingOf(notice.code);
    notice.text = wording ? wire::fillIn(wording, notice.arguments) : notice.code;
}

Worker::Worker(const wire::Replay &replay, bool standsBy, Reporter &reporter)
    : m_python(pythonFor(replay, reporter)), m_setup(setupOf(replay)), m_isConfined(replay.sandbox),
      m_standsBy(standsBy), m_reporter(reporter)
{
    const std::string script =
        replay.worker.empty() ? (companionFolder() / "python/replay.py").string() : replay.worker;
    if (!std::filesystem::exists(script))
        throw RunnerError(wire::Status::Unavailable, "no-worker-script", script);
    std::vector<std::string> command = {m_python, script};
    if (m_isConfined) {
        command = {m_python, companionFolder() / "python/confine.py", script,
                   m_setup.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
    } else {
        m_folder.emplace();
    }
    const std::array<int, 2> questions = connectedSockets(), answers = connectedSockets();
    m_questions = questions[0];
    m_answers = answers[0];
    m_process = std::make_unique<system::Process>(
        command, system::Process::Options{questions[1], answers[1], STDERR_FILENO, true});
    close(questions[1]);
    close(answers[1]);
    lifeline::takeAlong(m_process->id());
    m_watchdog.emplace(m_process->id(), m_setup["cacheFolder"]);
}

Worker::~Worker()
{
    close(m_questions);
    close(m_answers);
    // On its way out, Python runs the exit handlers of the code that it loaded.
    for (int waitedMs = 0; waitedMs < 10'000 && !m_process->status(); waitedMs += tickMs)
        poll(nullptr, 0, tickMs);
    m_process.reset();
    lifeline::takeAlong(0);
}

nlohmann::json Worker::start(const wire::Request &request)
{
    nlohmann::json question = nlohmann::json::parse(wire::encode(request));
    if (m_folder)
        question["replay"]["folder"] = m_folder->path().string();
    if (!m_standsBy)
        return ask(question);
    if (!m_hasImported) {
        ask({{"standBy", true},
             {"interprets", m_setup["interprets"]},
             {"folder", question["replay"]["folder"]}});
        m_hasImported = true;
    }
    m_hasFork = true;
    ::send(m_answers, "f", 1, MSG_NOSIGNAL);
    return ask(question);
}

bool Worker::rest()
{
    try {
        if (std::exchange(m_hasFork, false)) {
            ::send(m_answers, "k", 1, MSG_NOSIGNAL);
            while (!readLine().starts_with(R"({"type": "ended")")) {
            }
        }
    } catch (const RunnerError &) {
        return false;
    }
    return m_hasImported && !m_process->status();
}

bool Worker::suits(const wire::Replay &replay) const
{
    if (m_setup != setupOf(replay))
        return false;
    wire::Replay here = replay;
    here.python = m_python;
    pythonFor(here, m_reporter);
    return true;
}

nlohmann::json Worker::ask(const nlohmann::json &question, const std::function<void()> &launched)
{
    if (m_hasFork)
        lifeline::stopIfCalledOff();
    // This fails for a worker that has died, and reading then tells why.
    const std::string line = question.dump() + '\n';
    ::send(m_questions, line.data(), line.size(), MSG_NOSIGNAL);
    while (true) {
        const std::string reply = readLine();
        nlohmann::json keys = nlohmann::json::parse(reply, nullptr, false);
        const nlohmann::json type = keys.is_object() ? keys["type"] : nlohmann::json();
        if (type == "done")
            return keys;
        if (type == "ended") {
            m_hasFork = false;
            throw explainEnd(keys.value("status", 0));
        }
        if (type == "launched") {
            launched();
        } else if (std::optional<wire::Message> message = wire::decodeMessage(reply)) {
            if (auto *failure = std::get_if<wire::Failure>(&*message)) {
                addText(failure->notice);
                throw checking::VerbError(*failure);
            }
            if (auto *warning = std::get_if<wire::Warning>(&*message))
                addText(warning->notice);
            if (const auto *phase = std::get_if<wire::Phase>(&*message))
                m_reporter.enter(keys.contains("name") ? phase->stage : m_reporter.phase().stage,
                                 keys.contains("blame") ? phase->blame : m_reporter.phase().blame);
            else
                m_reporter.send(*message);
        }
    }
}

std::string Worker::readLine()
{
    double quietSinceNs = nowNs();
    while (m_unread.find('\n') == std::string::npos) {
        stopIfShort();
        if (m_hasFork)
            lifeline::stopIfCalledOff();
        // Compiling says nothing for minutes, and must not pass for a hang.
        if (nowNs() - quietSinceNs > 5e8) {
            quietSinceNs = nowNs();
            if (m_watchdog && m_watchdog->isCompiling())
                m_reporter.noteCompiling();
        }
        // Its children may keep the socket open, so this also asks whether the process has exited.
        const std::optional<int> ended = m_process->status();
        pollfd waiting{m_answers, POLLIN, 0};
        std::array<char, 1 << 16> piece{};
        const bool ready = poll(&waiting, 1, ended ? 0 : 2 * tickMs) > 0;
        if (const ssize_t got = ready ? read(m_answers, piece.data(), piece.size()) : 0; got > 0)
            m_unread.append(piece.data(), got);
        else if (ended)
            throw explainEnd(*ended);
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
        m_process->killGroup();
        throw RunnerError(*shortage);
    }
}

RunnerError Worker::explainEnd(int status) const
{
    const int passedOn = m_isConfined ? std::max(WEXITSTATUS(status) - afterSignal, 0) : 0;
    const int number = WIFSIGNALED(status) ? WTERMSIG(status) : passedOn;
    if (number == SIGKILL)
        return {wire::Status::ResourceExceeded, "python-killed"};
    if (number == SIGTERM || number == SIGINT || number == SIGHUP)
        return {wire::Status::Unavailable, "python-stopped", strsignal(number)};
    if (number != 0)
        return {wire::Status::RuntimeError, "python-crashed", strsignal(number)};
    if (WEXITSTATUS(status) == system::Process::didNotStart)
        return {wire::Status::Unavailable, "python-did-not-start", m_python};
    return {wire::Status::RuntimeError, "python-ended", WEXITSTATUS(status)};
}

} // namespace ks
