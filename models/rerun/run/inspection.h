#pragma once

// Has a runner read the machine code of a file, or of the kernels behind a run.

#include "models/rerun/run/runner_process.h"
#include "models/store/library/kernel_records.h"

namespace ks {

/// The name and the text of each file. The first is the one that includes or imports the others.
using NamedSources = std::vector<std::pair<std::string, std::string>>;

NamedSources namedSources(const std::string &name, const std::string &source,
                          const wire::SourceFiles &neighbours);
/// Returns the files of a candidate's run, or none if the library lacks them.
NamedSources sourcesOfVersion(const Run &local);

/// Kernels, and the files that they were compiled from.
struct Inspected {
    InspectedKernels kernels;
    NamedSources sources;
    std::vector<Fact> notes;
    QStringList log; ///< This is what the compiler said of a file that did not compile.

    /// Returns what the library or a profile has for the run, and compiles nothing.
    static Inspected keptFor(const Run &run);
    static Inspected of(const RerunOutcome &outcome);
};

struct InspectOptions {
    /// Without one, source is compiled for this machine's GPU, and a library gives all that it has.
    std::string architecture;
    wire::Inspection details;
    std::optional<Schedule> schedule;
    std::chrono::seconds toolLimit{600};
};

/// Says whether a job can get anything for the run.
bool canInspect(const Run &run);

/// Destroying it cancels it.
class InspectionJob : public QObject {
    Q_OBJECT

public:
    explicit InspectionJob(QObject *parent = nullptr);

    // After either of these, finished() comes once, from the event loop.
    void start(const QString &path, const InspectOptions &options);
    /// Gives what is kept for the run. Otherwise it compiles a version's `.cu` file, or the kernels
    /// that we would generate for the workload.
    void start(const Run &run, const InspectOptions &options);
    void cancel();

Q_SIGNALS:
    /// `failure` is empty if all went well.
    void finished(const ks::Inspected &inspected, const ks::Fact &failure);

private:
    void ask(wire::Request request, const InspectOptions &options);
    void conclude(const RunnerAnswer &answer);
    void finishSoon(const Fact &failure);

    RunnerProcess m_runner;
    QTimer m_soon;
    Inspected m_inspected;
    Fact m_failure;
    Fact m_ifEmpty; ///< This is the failure if no kernel comes.
};

} // namespace ks
