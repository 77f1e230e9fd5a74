#pragma once

// FlashInfer-Bench's definitions, which give a trace's tensors their shapes.

#include "models/import/collect/result_writer.h"

#include <QHash>

namespace ks::flashinfer {

/// Returns the generator name that stands for a recorded input's file.
std::string generatorOfRecorded(JsonValue input);

bool isDefinition(JsonValue value);
void readDefinition(Collector &collector, JsonValue definition);

/// Finds definitions in the `definitions` folder beside the `traces` folder that holds a file.
class Definitions {
public:
    explicit Definitions(Collector &collector) : m_collector(collector) {}

    /// Returns the named operation at a trace's sizes. Returns nullopt, and reports one note, if
    /// there is no such definition. Throws BadRecord if the sizes do not fit the definition.
    std::optional<Subject> subject(const QString &name, JsonValue workload);

private:
    struct Operation {
        nlohmann::json spec;
        Digest digest;
    };

    std::optional<Operation> find(const QString &name);

    Collector &m_collector;
    std::optional<QStringList> m_files;
    std::map<QString, std::optional<Operation>> m_known;
};

bool isTrace(JsonValue value);
/// A trace without an evaluation gives a workload and no run.
void readTrace(Collector &collector, JsonValue trace, Definitions &definitions);

} // namespace ks::flashinfer
