#pragma once

#include "models/rerun/result/outcome.h"

#include <QProcess>
#include <QTimer>

namespace ks {

using RunnerAnswer = std::variant<RerunFailure, wire::Devices, wire::Result>;

/// A runner has this long to describe a device, or to list them all.
inline constexpr std::chrono::seconds timeToDescribe{60};

/// One conversation with kernelscope-runner, here or through a target's prefix. However it ends,
/// by a crash, a hang or a lost connection too, finished() is emitted once, unless it is cancelled.
class RunnerProcess : public QObject {
    Q_OBJECT

public:
    explicit RunnerProcess(QObject *parent = nullptr);
    ~RunnerProcess() override;

    /// A replay uses the runner that waits in `standby`, if there is one, and leaves it there.
    void start(wire::Request request, std::chrono::seconds silenceLimit, const Target &target = {},
               std::shared_ptr<RunnerStandby> standby = {});
    void startListingDevices(const Target &target = {});
    /// Sends the request that follows `describe` or `plan`.
    void send(wire::Request request, std::chrono::seconds silenceLimit);
    /// Ends the runner or lets it stand by, which frees its GPU either way.
    void cancel();

    /// Whether a runner of our version has answered, and the connection has held.
    bool wasReached() const { return m_reached; }
    /// Returns the last line on standard error, where a scheduler says that the job is waiting.
    QString lastRemark() const;

Q_SIGNALS:
    /// This carries every message before the last.
    void progressed(const ks::wire::Message &message);
    void remarked();
    void finished(const ks::RunnerAnswer &answer);

private:
    void readOutput();
    void greet(const wire::Hello &hello);
    void handle(const wire::Message &message);
    void handleSilence();
    void handleExit(int code, QProcess::ExitStatus status);
    RerunFailure explainExit(int code, QProcess::ExitStatus status);
    void finish(const RunnerAnswer &answer);
    void fail(wire::Status status, const Fact &fact);

    Target m_target;
    std::shared_ptr<RunnerStandby> m_standby;
    QProcess *m_process = nullptr;
    QTimer m_watchdog;
    QTimer m_heartbeat;
    std::chrono::seconds m_silenceLimit{};
    bool m_reached = false;
    bool m_wasCancelled = false; ///< The scheduler has ended the job.
    QByteArray m_errorTail;
    std::optional<RunnerAnswer> m_answer;
};

} // namespace ks
