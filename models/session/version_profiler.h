#pragma once

#include "models/rerun/queue/queue_state.h"
#include "models/rerun/run/job.h"

namespace ks {

/// Runs a version of a candidate once under Nsight Compute, and keeps the counters with it.
/// Destroying it cancels it.
class VersionProfiler : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// The options say where it runs, and the version itself what and at which sizes. Returns why
    /// it cannot start. Otherwise finished() follows.
    std::optional<Fact> start(const Run &version, RerunOptions options);
    void cancel();
    bool isRunning() const { return m_job != nullptr; }

Q_SIGNALS:
    /// `failure` is empty if the counters were kept.
    void finished(const ks::Fact &failure);

private:
    RerunJob *m_job = nullptr;
};

} // namespace ks
