#pragma once

// FlashInfer-Bench's definitions, which give a trace's tensors their shapes.

#include "models/import/collect/result_writer.h"

#include <QHash>

namespace ks::flashinfer {

/// Stands for the file that holds an input.
std::string generatorOfRecorded(JsonValue input);

bool isDefinition(JsonValue value);
void readDefinition(Collector &collector, JsonValue definition);

/// Those in the `definitions` folder beside the `traces` folder that a file lies in.
class Definitions {
public:
    explicit Definitions(Collector &collector) : m_collector(collector) {}

    /// The operation of that name at a trace's sizes. Nothing, with one note, where there is no
    /// such definition. Throws BadRecord where the two do not fit.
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

} // namespace ks::flashinfer
