#include "models/rerun/run/runner_process.h"

#include "models/rerun/run/standby.h"
#include "version.h"

#include <QCoreApplication>
#include <csignal>
#include <cstring>
#include <sys/prctl.h>

namespace ks {
namespace {

using namespace std::chrono_literals;

constexpr qint64 longestLine = 128 << 20;
constexpr auto timeToLogIn = 60s;
// A program that was suspended must not lose a run on its own machine.
constexpr int remoteLifeline = 60;
constexpr int localLifeline = 1'000'000;
constexpr int sshFailed = 255;
constexpr int commandNotFound = 127;
constexpr int slurmOutOfMemory = 253;
/// srun, a shell and the runner itself end with this plus the number of a signal.
constexpr int signalled = 128;

/// Removes the task's number, which `srun --label` puts before each line.
QByteArray unlabelled(const QByteArray &line)
{
    const qsizetype colon = line.left(12).indexOf(": ");
    bool isNumber = false;
    line.left(std::max<qsizetype>(colon, 0)).toUInt(&isNumber);
    return isNumber ? line.mid(colon + 2) : line;
}

/// A login banner may end without a newline, and so share the hello's line.
std::optional<wire::Hello> helloIn(const QByteArray &line)
{
    const qsizetype start = line.lastIndexOf('{');
    try {
        const auto message =
            wire::decodeMessage(line.mid(std::max<qsizetype>(start, 0)).toStdString());
        if (message && std::holds_alternative<wire::Hello>(*message))
            return std::get<wire::Hello>(*message);
    } catch (const wire::Error &) {
        return std::nullopt;
    }
    return std::nullopt;
}

} // namespace

RunnerProcess::RunnerProcess(QObject *parent) : QObject(parent)
{
    m_watchdog.setSingleShot(true);
    connect(&m_watchdog, &QTimer::timeout, this, &RunnerProcess::handleSilence);
    connect(&m_heartbeat, &QTimer::timeout, this, [this] { m_process->write("\n"); });
}

RunnerProcess::~RunnerProcess()
{
    cancel();
    awaitRunnersOf(*this);
}

void RunnerProcess::start(wire::Request request, std::chrono::seconds silenceLimit,
                          const Target &target, std::shared_ptr<RunnerStandby> standby)
{
    cancel();
    m_target = target;
    m_reached = false;
    m_wasCancelled = false;
    m_errorTail.clear();
    m_answer.reset();
    // A scheduler's job would hold its GPU while it waits.
    request.more = standby && request.command == wire::Command::Replay && !target.isScheduler();
    m_standby = request.more ? std::move(standby) : nullptr;
    QProcess *waiting = m_standby ? m_standby->take(target, this) : nullptr;
    m_process = waiting ? waiting : new QProcess(this);
    if (const std::optional<Fact> mistake = target.mistake()) {
        QTimer::singleShot(0, m_process, [this, mistake = *mistake, process = m_process] {
            if (process == m_process)
                fail(wire::Status::Unavailable, mistake);
        });
        return;
    }
    // A runner must not keep the GPU after this program has been killed. srun needs a signal that
    // it can catch, to give its job back.
    m_process->setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    connect(m_process, &QProcess::readyReadStandardOutput, this, &RunnerProcess::readOutput);
    connect(m_process, &QProcess::readyReadStandardError, this, [this] {
        m_errorTail += m_process->readAllStandardError();
        // Slurm says this for scancel, the time limit, preemption and a failed node.
        m_wasCancelled |= m_errorTail.contains(" CANCELLED AT ");
        m_errorTail = m_errorTail.right(400);
        Q_EMIT remarked();
    });
    connect(m_process, &QProcess::finished, this, &RunnerProcess::handleExit);
    // This is queued, because start() can report this before it returns.
    connect(
        m_process, &QProcess::errorOccurred, this,
        [this, process = m_process](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart && process == m_process) {
                fail(wire::Status::Unavailable,
                     Fact(Fact::DidNotStart, process->program(), process->errorString()));
            }
        },
        Qt::QueuedConnection);
    const QStringList command = target.command();
    // One that has waited says hello again, and all that it said before that is passed over.
    if (!waiting)
        m_process->start(command.first(), command.mid(1));
    if (m_process->state() != QProcess::NotRunning)
        send(request, silenceLimit);
    // A cluster may take hours to find a free GPU.
    if (!target.isScheduler())
        m_watchdog.start(target.isLocal() ? silenceLimit : timeToLogIn);
}

void RunnerProcess::startListingDevices(const Target &target)
{
    start({.command = wire::Command::Devices}, timeToDescribe, target);
}

void RunnerProcess::send(wire::Request request, std::chrono::seconds silenceLimit)
{
    request.lifeline = m_target.isLocal() ? localLifeline : remoteLifeline;
    request.toolSeconds = static_cast<int>(silenceLimit.count());
    m_silenceLimit = silenceLimit;
    if (m_reached)
        m_watchdog.start(silenceLimit);
    m_process->write(QByteArray::fromStdString(wire::encode(request) + '\n'));
}

void RunnerProcess::cancel()
{
    m_watchdog.stop();
    m_heartbeat.stop();
    QProcess *process = std::exchange(m_process, nullptr);
    if (!process)
        return;
    process->disconnect(this);
    if (m_standby && m_reached && process->state() == QProcess::Running)
        m_standby->keep(process, m_target);
    else
        dismissRunner(process);
}

QString RunnerProcess::lastRemark() const
{
    return QString::fromLocal8Bit(m_errorTail).trimmed().section('\n', -1).simplified();
}

void RunnerProcess::readOutput()
{
    // Whoever hears a message may cancel, or start anew.
    const QProcess *const reading = m_process;
    while (m_process == reading && m_process->canReadLine()) {
        const QByteArray line = unlabelled(m_process->readLine());
        try {
            if (m_reached) {
                const auto message = wire::decodeMessage(line.toStdString());
                if (message && std::holds_alternative<wire::Hello>(*message)) {
                    m_reached = false;
                    fail(wire::Status::Unavailable, Fact::SeveralRunners);
                } else if (message) {
                    handle(*message);
                }
            } else if (const std::optional<wire::Hello> hello = helloIn(line)) {
                greet(*hello);
            }
        } catch (const wire::Error &error) {
            fail(wire::Status::RuntimeError, Fact(Fact::DamagedMessage, error.what()));
        }
    }
    if (m_process == reading && m_process->bytesAvailable() > longestLine)
        fail(wire::Status::RuntimeError, Fact::EndlessLine);
}

void RunnerProcess::greet(const wire::Hello &hello)
{
    // A rerun's manifests name this version, and its kernels are the runner's.
    if (hello.protocol != wire::protocolVersion || hello.version != version) {
        fail(wire::Status::Unavailable,
             Fact(Fact::OtherVersion, QString::fromStdString(hello.version).left(40), version));
        return;
    }
    m_reached = true;
    m_errorTail.clear();
    m_heartbeat.start(heartbeatInterval);
    handle(hello);
}

void RunnerProcess::handle(const wire::Message &message)
{
    m_watchdog.start(m_silenceLimit);
    // The answer waits for the exit: only then is the GPU free for the next run.
    if (const auto *devices = std::get_if<wire::Devices>(&message))
        m_answer = *devices;
    else if (const auto *result = std::get_if<wire::Result>(&message))
        m_answer = *result;
    else if (const auto *failure = std::get_if<wire::Failure>(&message))
        m_answer = RerunFailure{failure->status, failure->notice, failure->blame};
    else
        return Q_EMIT progressed(message);
    // One that stands by has freed the GPU before it answers.
    if (const std::optional<RunnerAnswer> answer =
            m_standby ? std::exchange(m_answer, {}) : std::nullopt)
        finish(*answer);
}

void RunnerProcess::handleSilence()
{
    const int seconds = m_watchdog.interval() / 1000;
    if (const std::optional<RunnerAnswer> answer = std::exchange(m_answer, {})) {
        finish(*answer);
    } else if (!m_reached && !m_target.isLocal()) {
        fail(wire::Status::Unavailable, Fact(Fact::NoLogin, m_target.via, seconds));
    } else {
        fail(wire::Status::Timeout, Fact(Fact::Silent, seconds));
    }
}

void RunnerProcess::handleExit(int code, QProcess::ExitStatus status)
{
    // The end of a job can reach Python first, and the runner then reports its death.
    if (const std::optional<RunnerAnswer> answer = std::exchange(m_answer, {});
        answer && !(m_wasCancelled && std::holds_alternative<RerunFailure>(*answer))) {
        finish(*answer);
        return;
    }
    RerunFailure failure = explainExit(code, status);
    if (const QString last = QString::fromLocal8Bit(m_errorTail).simplified(); !last.isEmpty())
        failure.fact = {Fact::Sentences, failure.fact, Fact(Fact::LastWords, last)};
    finish(failure);
}

RerunFailure RunnerProcess::explainExit(int code, QProcess::ExitStatus status)
{
    // After a crash, the code is the signal's number.
    const bool crashed = status == QProcess::CrashExit;
    if (!m_target.isLocal() && !m_reached) {
        return {wire::Status::Unavailable,
                code == commandNotFound ? Fact(Fact::NoRunnerThere, m_target.command().last())
                                        : Fact(Fact::NotReached, m_target.via)};
    }
    if (!m_target.isLocal() && code == sshFailed) {
        // That is no finding about the workload. ssh ends alike when a signal killed the runner.
        m_reached = false;
        return {wire::Status::Unavailable, Fact::ConnectionLost};
    }
    if (!m_target.isLocal() && code == slurmOutOfMemory) {
        return {wire::Status::ResourceExceeded, Fact::SlurmOutOfMemory};
    }
    int number = crashed ? code : 0;
    if (!crashed && code > signalled && code < signalled + NSIG)
        number = code - signalled;
    // Behind a prefix, a kill may as well be scancel's, or have hit only the prefix.
    const bool isFromOutside = number == SIGTERM || number == SIGINT || number == SIGHUP ||
                               number == SIGPIPE ||
                               (!m_target.isLocal() && (number == SIGKILL || crashed));
    if (m_wasCancelled || isFromOutside) {
        return {wire::Status::Unavailable, Fact::StoppedFromOutside};
    }
    if (number == SIGKILL) {
        return {wire::Status::ResourceExceeded, Fact::Killed};
    }
    return {wire::Status::RuntimeError,
            number != 0 ? Fact(Fact::Crashed, QString::fromLocal8Bit(strsignal(number)))
                        : Fact(Fact::EndedEarly, code)};
}

void RunnerProcess::fail(wire::Status status, const Fact &fact)
{
    m_standby.reset();
    finish(RerunFailure{status, fact});
}

void RunnerProcess::finish(const RunnerAnswer &answer)
{
    cancel();
    Q_EMIT finished(answer);
}

} // namespace ks
