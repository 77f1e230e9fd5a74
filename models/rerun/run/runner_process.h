#pragma once

#include "cuda/wire/wire.h"
#include "models/rerun/plan/target.h"

#include <QProcess>
#include <QTimer>

namespace ks {

/// One conversation with kernelscope-runner, here or through a target's prefix. However it ends,
/// by a crash, a hang or a lost connection too, finished() is emitted once, with Devices, Result or
/// Failure. Only cancel() ends it without.
class RunnerProcess : public QObject {
    Q_OBJECT

public:
    explicit RunnerProcess(QObject *parent = nullptr);
    ~RunnerProcess() override;

    void start(const wire::Request &request, std::chrono::seconds silenceLimit,
               const Target &target = {});
    void startListingDevices(const Target &target = {});
    /// The request that follows `describe` or `plan`.
    void send(wire::Request request, std::chrono::seconds silenceLimit);
    /// Ends the runner, which frees its GPU.
    void cancel();

    /// Whether a runner of our version has answered, and the connection has held.
    bool wasReached() const { return m_reached; }
    /// The last line on standard error, where a scheduler says that the job is waiting.
    QString lastRemark() const;

Q_SIGNALS:
    /// Hello, Device, Memory, Inputs, Phase, Sample, Warning or CaseResult.
    void progressed(const ks::wire::Message &message);
    void remarked();
    void finished(const ks::wire::Message &last);

private:
    void readOutput();
    void greet(const wire::Hello &hello);
    void handle(const wire::Message &message);
    void handleSilence();
    void handleExit(int code, QProcess::ExitStatus status);
    wire::Failure explainExit(int code, QProcess::ExitStatus status);
    void finish(const wire::Message &last);
    void fail(wire::Status status, const QString &text);

    Target m_target;
    QProcess *m_process = nullptr;
    QTimer m_watchdog;
    QTimer m_heartbeat;
    std::chrono::seconds m_silenceLimit{};
    bool m_reached = false;
    bool m_wasCancelled = false; ///< By the scheduler.
    QByteArray m_errorTail;
    std::optional<wire::Message> m_answer;
};

} // namespace ks
