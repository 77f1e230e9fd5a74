#pragma once

// These types hold what the program uses of each kind of manifest. Only types.cpp knows where those
// fields are in the JSON. A missing manifest gives empty values.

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

/// A source sets this metric on a result that it thinks too fast to be true.
inline constexpr const char *excessiveSpeedupMetric = "excessive_speedup";

/// A profiled kernel has this metric if its trace marks steps.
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
    std::string benchmark; ///< The source's own name for the benchmark.
    std::optional<Artifact> rawSamples;
    std::map<std::string, double> figures; ///< Its further measurements, by metric.
    std::optional<double> launchesPerStep;
    std::optional<double> largestError; ///< The check found this relative error.

    static RunManifest of(JsonValue manifest);
    /// Returns an empty string if the run has no such label.
    std::string label(const std::string &key) const
    {
        return labels.contains(key) ? labels.at(key) : std::string();
    }
};

struct Tensor {
    std::string name, dtype;
    std::string shapeOnPage; ///< Replaces `shape` if only a saved page describes the tensor.
    std::vector<std::int64_t> shape;
    bool isDense = true;     ///< The tensor is contiguous and row-major.
    bool isRecorded = false; ///< Its values come from a file, and are not drawn at random.

    /// Returns text such as `[8, 4096]`.
    std::string shapeText() const;
};

/// One set of sizes at which an operation is timed.
struct Case {
    std::string id; ///< Only the cases of a suite have an id.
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
    bool aggregationIsInDoubt = false; ///< The source's own figures contradict `aggregation`.
    std::string comparator;
    Digest correctnessKey; ///< The digest of the correctness rule, for the comparison key.
    Texts labels;

    static Workload of(JsonValue manifest);
};

/// The part of an operation's manifest that the catalog has columns for.
struct OperationSpec {
    std::string family;
    Axes constants; ///< Axes that the operation fixes, which its workloads need not repeat.
    std::vector<std::string> inputTypes; ///< The dtypes of the input tensors.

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

    QString name; ///< The manifest's name, followed by its title.
    QString title, sourceUrl;
    QString description, expression, mutation;
    std::vector<Operand> inputs, outputs;
    QStringList scalars; ///< The names of the operands that are not tensors.
    Artifact reference;

    static Operation of(JsonValue manifest);
};

/// Returns whether a file is Python. KernelIndex also labels Python by the library that it uses.
bool isPython(std::string_view language, std::string_view fileName);

struct Implementation {
    std::string revision, symbol, interface, sourceDigest;
    std::string fileName, language, author, licence;
    std::string architecture; ///< The one supported architecture. Empty if there are several.
    std::string treeDigest;   ///< The digest of the files that the source includes or imports.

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
    /// Holds the stated versions of `driver`, `cuda`, `torch` and each library.
    Texts versions;

    static Environment of(JsonValue manifest);
};

} // namespace ks
