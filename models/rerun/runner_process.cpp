#include "models/rerun/runner_process.h"

#include <QCoreApplication>
#include <csignal>
#include <cstring>
#include <sys/prctl.h>

namespace ks {
namespace {

constexpr qint64 longestLine = 1 << 20;

QString runnerPath()
{
    return qEnvironmentVariable("KERNELSCOPE_RUNNER",
                                QCoreApplication::applicationDirPath() + "/kernelscope-runner");
}

} // namespace

RunnerProcess::RunnerProcess(QObject *parent) : QObject(parent)
{
    m_watchdog.setSingleShot(true);
    connect(&m_watchdog, &QTimer::timeout, this, [this] {
        if (const std::optional<wire::Message> answer = std::exchange(m_answer, {})) {
            finish(*answer);
            return;
        }
        fail(wire::Status::Timeout, tr("The runner said nothing for %1 s, so it was stopped.")
                                        .arg(m_watchdog.interval() / 1000));
    });
}

RunnerProcess::~RunnerProcess()
{
    cancel();
    for (QProcess *dying : findChildren<QProcess *>())
        dying->waitForFinished(1000);
}

void RunnerProcess::start(const wire::Request &request, std::chrono::seconds silenceLimit)
{
    cancel();
    m_errorTail.clear();
    m_answer.reset();
    m_process = new QProcess(this);
    // A runner must not keep the GPU after this program has been killed.
    m_process->setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    connect(m_process, &QProcess::readyReadStandardOutput, this, &RunnerProcess::readOutput);
    connect(m_process, &QProcess::readyReadStandardError, this,
            [this] { m_errorTail = (m_errorTail + m_process->readAllStandardError()).right(400); });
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
    m_watchdog.start(silenceLimit);
    m_process->start(runnerPath(), QStringList());
    if (m_process->state() != QProcess::NotRunning) {
        m_process->write(QByteArray::fromStdString(wire::encode(request) + '\n'));
        m_process->closeWriteChannel();
    }
}

void RunnerProcess::startListingDevices()
{
    start({.command = wire::Command::Devices}, std::chrono::seconds(60));
}

void RunnerProcess::cancel()
{
    m_watchdog.stop();
    QProcess *process = std::exchange(m_process, nullptr);
    if (!process)
        return;
    // A process that is stuck in the driver can take long to die, so nothing waits for it here.
    process->disconnect(this);
    connect(process, &QProcess::finished, process, &QObject::deleteLater);
    if (process->state() == QProcess::NotRunning)
        process->deleteLater();
    else
        process->kill();
}

void RunnerProcess::readOutput()
{
    // Whoever hears a message may cancel, or start anew.
    const QProcess *const reading = m_process;
    while (m_process == reading && m_process->canReadLine()) {
        try {
            if (const auto message = wire::decodeMessage(m_process->readLine().toStdString()))
                handle(*message);
        } catch (const wire::Error &error) {
            fail(wire::Status::RuntimeError,
                 tr("The runner sent a damaged message: %1.").arg(error.what()));
        }
    }
    if (m_process == reading && m_process->bytesAvailable() > longestLine)
        fail(wire::Status::RuntimeError, tr("The runner sent a line that does not end."));
}

void RunnerProcess::handle(const wire::Message &message)
{
    m_watchdog.start();
    std::visit(Overloaded{
                   [&](const wire::Hello &hello) {
                       if (hello.protocol != wire::protocolVersion) {
                           fail(
                               wire::Status::Unavailable,
                               tr("The runner is of version %1, which this program cannot talk to.")
                                   .arg(QString::fromStdString(hello.version)));
                       }
                   },
                   // The answer waits for the exit: only then is the GPU free for the next run.
                   [&](const wire::Devices &) { m_answer = message; },
                   [&](const wire::Result &) { m_answer = message; },
                   [&](const wire::Failure &) { m_answer = message; },
                   [&](const auto &) { Q_EMIT progressed(message); },
               },
               message);
}

void RunnerProcess::handleExit(int code, QProcess::ExitStatus status)
{
    if (const std::optional<wire::Message> answer = std::exchange(m_answer, {})) {
        finish(*answer);
        return;
    }
    // After a crash, the code is the signal's number.
    if (status == QProcess::CrashExit && code == SIGKILL) {
        fail(wire::Status::ResourceExceeded,
             tr("The runner was killed, as the system does when it runs out of memory."));
        return;
    }
    QString text = status == QProcess::CrashExit
                       ? tr("The runner crashed (%1).").arg(QString::fromLocal8Bit(strsignal(code)))
                       : tr("The runner ended with status %1 and no result.").arg(code);
    if (const QString last = QString::fromLocal8Bit(m_errorTail).simplified(); !last.isEmpty())
        text += ' ' + tr("Its last words: %1").arg(last);
    fail(wire::Status::RuntimeError, text);
}

void RunnerProcess::finish(const wire::Message &last)
{
    cancel();
    Q_EMIT finished(last);
}

void RunnerProcess::fail(wire::Status status, const QString &text)
{
    finish(wire::Failure{status, text.toStdString()});
}

} // namespace ks
