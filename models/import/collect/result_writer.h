#pragma once

// Turns what another tool has measured into manifests; see docs/opening.md.

#include "models/import/collect/collector.h"

#include <QDateTime>
#include <nlohmann/json.hpp>

namespace ks {

struct Tool {
    const char *slug; ///< The `source` of its runs.
    const char *name;
    const char *repository;
};

/// The operation and the workload that were timed.
struct Subject {
    Digest operation, workload;
    QString title;
};

/// A parameter that is a whole number becomes an axis. Any other becomes part of the operation.
struct Parameter {
    QString name, value;
    bool mayBeAxis = true;
    bool isDefault = false; ///< The operation has this axis, and the workload leaves it out.
};

struct Machine {
    QString gpu; ///< Empty where the file does not say.
    /// `origin` keeps an unknown GPU apart from those of other files.
    std::string origin;
    nlohmann::json libraries = nlohmann::json::object();
    std::int64_t smVersion = 0; ///< Such as 860.
};

struct Result {
    Subject subject;
    Digest implementation, protocol, environment;
    QString externalId;
    /// This tells the run from one that is otherwise alike but is not a repeat of it.
    QString variant;
    std::string status = "passed";
    QDateTime observedAt;
    /// Times are in nanoseconds. The mean is the primary value, or without one the median.
    Measurement timing;
    std::vector<double> samples;
    /// Further times in nanoseconds: the metric, the statistic and the value.
    std::vector<std::tuple<const char *, const char *, std::optional<double>>> times;
    /// The tool's other figures, under its own names.
    std::map<QString, std::optional<double>> metrics;
    nlohmann::json correctness;
    /// Why it failed or was skipped. It may quote anything, so it is shown and never exported.
    QString failure;
    std::map<std::string, std::string> labels;
    QString commit;
};

class ResultWriter {
public:
    ResultWriter(Collector &collector, const Tool &tool);

    /// Describes a benchmark of which only a name and parameters are known. `inputs` has the
    /// workload's `tensors` or `scalars`, if the file tells them apart.
    Subject subject(const QString &name, const std::vector<Parameter> &parameters,
                    const nlohmann::json &inputs = nlohmann::json::object());
    /// Describes a kernel in a profile. The full `name` identifies it, and `title` only labels it.
    /// `tensors` are the inputs of the operator that launched it, if the profile has them.
    Subject kernel(const QString &name, const QString &title, const std::vector<Parameter> &launch,
                   const std::string &tensors);
    /// `identity` identifies the implementation, and `title` only labels it.
    Digest implementation(const Subject &subject, const QString &identity, const QString &title,
                          const QString &version = {});
    /// Says whose code an implementation is. Call it right after implementation().
    void nameProject(const Digest &implementation, const QString &project);
    /// `family` names the state of the cache, where that is known. `settings` are the tool's own.
    Digest protocol(const char *timer, const char *statistic, const char *family,
                    const std::string &notes, const QString &settings = {});
    Digest environment(const Machine &machine);
    /// Returns null if the manifest was refused. The cause has then been reported.
    RunRecord *add(const Result &result, const QString &field);

private:
    struct Described {
        nlohmann::json operation;
        nlohmann::json workload; ///< Only the `spec` of the manifest.
    };
    Described describe(const QString &name, const std::vector<Parameter> &parameters) const;
    Subject addSubject(QStringList key, const std::vector<Parameter> &parameters,
                       const std::function<Described()> &make);
    Digest addOnce(const QStringList &key, const std::function<nlohmann::json()> &make);
    nlohmann::json timedSpec(const Result &result);

    Collector &m_collector;
    Tool m_tool;
};

/// Makes a valid name for an axis, a tensor or a metric: `elements` from `Elements{io}`.
std::string tokenFor(const QString &name);
/// Returns the first eight hex digits of the text's SHA-256.
QString shortHash(std::string_view text);

} // namespace ks
