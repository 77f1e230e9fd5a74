#include "models/rerun/run/runner_process.h"

#include "version.h"

#include <QCoreApplication>
#include <csignal>
#include <cstring>
#include <sys/prctl.h>

namespace ks {
namespace {

using namespace std::chrono_literals;

constexpr qint64 longestLine = 1 << 20;
constexpr auto timeToLogIn = 60s;
constexpr auto heartbeatInterval = 5s;
constexpr auto timeToLeave = 3000ms;
// A program that was suspended must not lose a run on its own machine.
constexpr int remoteLifeline = 60;
constexpr int localLifeline = 1'000'000;
constexpr int sshFailed = 255;
constexpr int commandNotFound = 127;
constexpr int slurmOutOfMemory = 253;
/// srun, a shell and the runner itself end with this plus the number of a signal.
constexpr int signalled = 128;

/// Without the task's number, which `srun --label` puts before each line.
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
    for (QProcess *dying : findChildren<QProcess *>())
        dying->waitForFinished(timeToLeave.count());
}

void RunnerProcess::start(const wire::Request &request, std::chrono::seconds silenceLimit,
                          const Target &target)
{
    cancel();
    m_target = target;
    m_reached = false;
    m_wasCancelled = false;
    m_errorTail.clear();
    m_answer.reset();
    m_process = new QProcess(this);
    if (const QString mistake = target.mistake(); !mistake.isEmpty()) {
        QTimer::singleShot(0, m_process, [this, mistake, process = m_process] {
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
        // Slurm's words for scancel, the time limit, preemption and a failed node.
        m_wasCancelled |= m_errorTail.contains(" CANCELLED AT ");
        m_errorTail = m_errorTail.right(400);
        Q_EMIT remarked();
    });
    connect(m_process, &QProcess::finished, this, &RunnerProcess::handleExit);
    // Queued, because start() can report this before it returns.
    connect(
        m_process, &QProcess::errorOccurred, m_process,
        [this, process = m_process](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart && process == m_process) {
                fail(wire::Status::Unavailable,
                     tr("%1 did not start: %2.").arg(process->program(), process->errorString()));
            }
        },
        Qt::QueuedConnection);
    const QStringList command = target.command();
    m_process->start(command.first(), command.mid(1));
    if (m_process->state() != QProcess::NotRunning)
        send(request, silenceLimit);
    // A cluster may take hours to find a free GPU.
    if (!target.isScheduler())
        m_watchdog.start(target.isLocal() ? silenceLimit : timeToLogIn);
}

void RunnerProcess::startListingDevices(const Target &target)
{
    start({.command = wire::Command::Devices}, 60s, target);
}

void RunnerProcess::send(wire::Request request, std::chrono::seconds silenceLimit)
{
    request.lifeline = m_target.isLocal() ? localLifeline : remoteLifeline;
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
    // A process that is stuck in the driver can take long to die, so nothing waits for it here.
    process->disconnect(this);
    connect(process, &QProcess::finished, process, &QObject::deleteLater);
    if (process->state() == QProcess::NotRunning) {
        process->deleteLater();
        return;
    }
    // ssh passes no signal on. The runner behind it ends when its input does.
    process->closeWriteChannel();
    process->terminate();
    QTimer::singleShot(timeToLeave, process, &QProcess::kill);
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
                    fail(wire::Status::Unavailable,
                         tr("Several runners answered, and would disturb each other. Give srun "
                            "--ntasks=1."));
                } else if (message) {
                    handle(*message);
                }
            } else if (const std::optional<wire::Hello> hello = helloIn(line)) {
                greet(*hello);
            }
        } catch (const wire::Error &error) {
            fail(wire::Status::RuntimeError,
                 tr("The runner sent a damaged message: %1.").arg(error.what()));
        }
    }
    if (m_process == reading && m_process->bytesAvailable() > longestLine)
        fail(wire::Status::RuntimeError, tr("The runner sent a line that does not end."));
}

void RunnerProcess::greet(const wire::Hello &hello)
{
    // A rerun's manifests name this version, and its kernels are the runner's.
    if (hello.protocol != wire::protocolVersion || hello.version != version) {
        fail(wire::Status::Unavailable,
             tr("The runner is of version %1, and this program of %2. Install the same version "
                "on both machines.")
                 .arg(QString::fromStdString(hello.version).left(40), version));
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
    if (std::holds_alternative<wire::Devices>(message) ||
        std::holds_alternative<wire::Result>(message) ||
        std::holds_alternative<wire::Failure>(message))
        m_answer = message;
    else
        Q_EMIT progressed(message);
}

void RunnerProcess::handleSilence()
{
    const int seconds = m_watchdog.interval() / 1000;
    if (const std::optional<wire::Message> answer = std::exchange(m_answer, {})) {
        finish(*answer);
    } else if (!m_reached && !m_target.isLocal()) {
        fail(wire::Status::Unavailable,
             tr("No runner answered through \"%1\" within %2 s. The prefix must work without "
                "asking for a password.")
                 .arg(m_target.via, QString::number(seconds)));
    } else {
        fail(wire::Status::Timeout,
             tr("The runner said nothing for %1 s, so it was stopped.").arg(seconds));
    }
}

void RunnerProcess::handleExit(int code, QProcess::ExitStatus status)
{
    // The end of a job can reach Python first, and the runner then reports its death.
    if (const std::optional<wire::Message> answer = std::exchange(m_answer, {});
        answer && !(m_wasCancelled && std::holds_alternative<wire::Failure>(*answer))) {
        finish(*answer);
        return;
    }
    wire::Failure failure = explainExit(code, status);
    if (const QString last = QString::fromLocal8Bit(m_errorTail).simplified(); !last.isEmpty())
        failure.notice.text += '\n' + tr("Its last words: %1").arg(last).toStdString();
    finish(failure);
}

wire::Failure RunnerProcess::explainExit(int code, QProcess::ExitStatus status)
{
    const auto failure = [](wire::Status kind, const QString &text) {
        return wire::Failure{kind, {.text = text.toStdString()}};
    };
    // After a crash, the code is the signal's number.
    const bool crashed = status == QProcess::CrashExit;
    if (!m_target.isLocal() && !m_reached) {
        return failure(wire::Status::Unavailable,
                       code == commandNotFound
                           ? tr("There is no runner at %1 on the other machine. Install it there, "
                                "and name its path.")
                                 .arg(m_target.command().last())
                           : tr("No runner was reached through \"%1\".").arg(m_target.via));
    }
    if (!m_target.isLocal() && code == sshFailed) {
        // That is no finding about the workload. ssh ends alike when a signal killed the runner.
        m_reached = false;
        return failure(wire::Status::Unavailable,
                       tr("The connection was lost, or the runner behind it was killed."));
    }
    if (!m_target.isLocal() && code == slurmOutOfMemory) {
        return failure(
            wire::Status::ResourceExceeded,
            tr("The job ran out of the host memory that Slurm gave it. Ask for more with --mem."));
    }
    int number = crashed ? code : 0;
    if (!crashed && code > signalled && code < signalled + NSIG)
        number = code - signalled;
    // Behind a prefix, a kill may as well be scancel's, or have hit only the prefix.
    const bool isFromOutside = number == SIGTERM || number == SIGINT || number == SIGHUP ||
                               number == SIGPIPE ||
                               (!m_target.isLocal() && (number == SIGKILL || crashed));
    if (m_wasCancelled || isFromOutside) {
        return failure(wire::Status::Unavailable,
                       tr("The runner was stopped from outside, as by scancel or a job's time "
                          "limit. That says nothing about the kernel."));
    }
    if (number == SIGKILL) {
        return failure(wire::Status::ResourceExceeded,
                       tr("The runner was killed, as the system does when it runs out of memory."));
    }
    return failure(
        wire::Status::RuntimeError,
        number != 0 ? tr("The runner crashed (%1).").arg(QString::fromLocal8Bit(strsignal(number)))
                    : tr("The runner ended with status %1 and no result.").arg(code));
}

void RunnerProcess::finish(const wire::Message &last)
{
    cancel();
    Q_EMIT finished(last);
}

void RunnerProcess::fail(wire::Status status, const QString &text)
{
    finish(wire::Failure{status, {.text = text.toStdString()}});
}

} // namespace ks
