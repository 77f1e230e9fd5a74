#include "models/rerun/run/standby.h"

#include "cuda/wire/wire.h"

namespace ks {

constexpr std::chrono::milliseconds timeToLeave{3000};

void dismissRunner(QProcess *process)
{
    // A process that is stuck in the driver can take long to die, so nothing waits for it here.
    QObject::connect(process, &QProcess::finished, process, &QObject::deleteLater);
    if (process->state() == QProcess::NotRunning) {
        process->deleteLater();
        return;
    }
    // ssh passes no signal on. The runner behind it ends when its input does.
    process->closeWriteChannel();
    process->terminate();
    QTimer::singleShot(timeToLeave, process, &QProcess::kill);
}

void awaitRunnersOf(const QObject &owner)
{
    for (QProcess *dying : owner.findChildren<QProcess *>())
        dying->waitForFinished(timeToLeave.count());
}

RunnerStandby::RunnerStandby()
{
    connect(&m_heartbeat, &QTimer::timeout, this, [this] {
        if (m_process && m_process->state() == QProcess::Running)
            m_process->write("\n");
    });
}

RunnerStandby::~RunnerStandby()
{
    dismiss();
    awaitRunnersOf(*this);
}

void RunnerStandby::keep(QProcess *process, const Target &target)
{
    dismiss();
    m_process = process;
    m_target = target;
    process->setParent(this);
    process->write(QByteArray(wire::cancelLine) + '\n');
    m_heartbeat.start(heartbeatInterval);
}

QProcess *RunnerStandby::take(const Target &target, QObject *parent)
{
    if (!m_process || m_target != target || m_process->state() != QProcess::Running)
        return nullptr;
    m_heartbeat.stop();
    m_process->setParent(parent);
    return std::exchange(m_process, nullptr);
}

void RunnerStandby::dismiss()
{
    m_heartbeat.stop();
    if (QProcess *process = std::exchange(m_process, nullptr))
        dismissRunner(process);
}

} // namespace ks
