#pragma once

#include "models/rerun/plan/target.h"

#include <QPointer>
#include <QProcess>
#include <QTimer>

namespace ks {

/// A runner must hear from this program so often, or one on another machine ends itself.
inline constexpr std::chrono::seconds heartbeatInterval{5};

/// Ends a runner without waiting for it, and deletes the object once it is gone.
void dismissRunner(QProcess *process);
/// Waits a moment for each of the owner's runners that has not ended yet.
void awaitRunnersOf(const QObject &owner);

/// Keeps a runner between two replays, so that the second need not import PyTorch. That runner has
/// no process on the GPU meanwhile.
class RunnerStandby : public QObject {
public:
    RunnerStandby();
    ~RunnerStandby() override;

    /// Takes the process over, and calls off whatever it is doing.
    void keep(QProcess *process, const Target &target);
    /// Returns null unless a runner of that target is waiting. The caller becomes its parent.
    QProcess *take(const Target &target, QObject *parent);
    void dismiss();

private:
    QPointer<QProcess> m_process;
    Target m_target;
    QTimer m_heartbeat;
};

} // namespace ks
