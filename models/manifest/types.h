#pragma once

// What the program uses of each kind of manifest. Only types.cpp knows where those fields stand in
// the JSON. A manifest that is missing gives empty values.

#include "models/base/measurement.h"
#include "models/manifest/digest.h"
#include "models/manifest/json_value.h"

#include <QStringList>
#include <map>
#include <variant>
#include <vector>

namespace ks {

using Axes = std::vector<std::pair<std::string, std::int64_t>>; ///< Sorted by name.
using Texts = std::map<std::string, std::string>;

/// The metric with which a source doubts a result, as it is too fast to be true.
inline constexpr const char *excessiveSpeedupMetric = "excessive_speedup";

/// The metric of a profiled kernel whose trace marks steps.
inline constexpr const char *launchesPerStepMetric = "launches_per_step";

/// A file that a manifest names.
struct Artifact {
    std::string uri, digest;
};

/// The part of a run's manifest that the catalog has columns for.
struct RunSpec {
    Digest implementation, workload, protocol, environment;
    Measurement measurement;
    std::string status, source, externalId;
    std::int64_t observedMs = 0;
    bool sourceNative = false;
    bool hasExcessiveSpeedup = false;

    static RunSpec of(JsonValue manifest);
};

struct RunManifest : RunSpec {
    Texts labels;
    std::string benchmark; ///< As its source calls it.
    std::optional<Artifact> rawSamples;
    std::map<std::string, double> figures; ///< Its further measurements, by metric.
    std::optional<double> launchesPerStep;

    static RunManifest of(JsonValue manifest);
    /// Empty for one that it lacks.
    std::string label(const std::string &key) const
    {
        return labels.contains(key) ? labels.at(key) : std::string();
    }
};

struct Tensor {
    std::string name, dtype;
    std::string shapeOnPage; ///< In place of `shape`, where only a page describes it.
    std::vector<std::int64_t> shape;
    bool isDense = true;     ///< And row-major.
    bool isRecorded = false; ///< Its values come from a file, and are not drawn at random.

    /// Such as `[8, 4096]`.
    std::string shapeText() const;
};

/// One set of sizes at which an operation is timed.
struct Case {
    std::string id; ///< Only in a suite.
    Axes axes;
    std::vector<Tensor> tensors; ///< Sorted by name. A suite does not state them.
    std::map<std::string, double> scalars;
};

/// Cases, and the rule that turns their times into a score. A single case is a list of one.
struct Workload {
    Digest operation;
    std::vector<Case> cases;
    bool isSuite = false;
    std::string aggregation;           ///< Such as `geomean`. Empty unless it is a suite.
    bool aggregationIsInDoubt = false; ///< Its source's figures contradict it.
    std::string comparator;
    Digest correctnessKey; ///< Its part of a comparison key.

    static Workload of(JsonValue manifest);
};

/// The part of an operation's manifest that the catalog has columns for.
struct OperationSpec {
    std::string family;
    Axes constants; ///< The axes that it fixes, which its workloads need not repeat.
    std::vector<std::string> inputTypes; ///< Of its tensors.

    static OperationSpec of(JsonValue manifest);
};

struct Operation : OperationSpec {
    struct Operand {
        QString name;
        QString dtype;
        /// An extent is a number, or else the name of an axis.
        std::vector<std::variant<double, std::string>> shape;
        QString layout;
    };

    QString name; ///< With its title.
    QString title, sourceUrl;
    QString description, expression, mutation;
    std::vector<Operand> inputs, outputs;
    QStringList scalars; ///< The inputs that are no tensors.
    Artifact reference;

    static Operation of(JsonValue manifest);
};

/// Whether a file is Python. KernelIndex also labels Python by the library that it uses.
bool isPython(std::string_view language, std::string_view fileName);

struct Implementation {
    std::string revision, symbol, interface, sourceDigest;
    std::string fileName, language, author, licence;
    std::string architecture; ///< The one that it supports. Empty for several.

    static Implementation of(JsonValue manifest);
};

struct Protocol {
    std::string harness, timer;
    std::optional<std::int64_t> warmups;

    static Protocol of(JsonValue manifest);
};

struct Environment {
    std::string name;
    std::string product, formFactor, architecture;
    /// Of `driver`, `cuda`, `torch` and each library, as far as they are stated.
    Texts versions;

    static Environment of(JsonValue manifest);
};

} // namespace ks
