#pragma once

#include "cuda/harness/wire.h"

#include <QProcess>
#include <QTimer>

namespace ks {

/// One request to kernelscope-runner. However that ends, by a crash or a hang too, finished() is
/// emitted once, with Devices, Result or Failure. Only cancel() ends it without.
class RunnerProcess : public QObject {
    Q_OBJECT

public:
    explicit RunnerProcess(QObject *parent = nullptr);
    ~RunnerProcess() override;

    void start(const wire::Request &request, std::chrono::seconds silenceLimit);
    void startListingDevices();
    /// Kills the runner, which frees its GPU.
    void cancel();

Q_SIGNALS:
    /// Phase, Sample or Warning.
    void progressed(const ks::wire::Message &message);
    void finished(const ks::wire::Message &last);

private:
    void readOutput();
    void handle(const wire::Message &message);
    void handleExit(int code, QProcess::ExitStatus status);
    void finish(const wire::Message &last);
    void fail(wire::Status status, const QString &text);

    QProcess *m_process = nullptr;
    QTimer m_watchdog;
    QByteArray m_errorTail;
    std::optional<wire::Message> m_answer;
};

} // namespace ks
