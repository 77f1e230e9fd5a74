#pragma once

// YAML 1.2 as JSON, so that one set of readers serves both.

#include "models/import/json_text.h"

#include <vector>

namespace ks {

/// Whether it has a top-level key that KernelIndex's files have.
bool looksLikeOurYaml(std::string_view start);

struct YamlDocuments {
    struct Document {
        std::string json;
        qint64 line = 1;
    };

    std::vector<Document> documents; ///< Those before the error, if there is one.
    std::optional<SyntaxError> error;
};

/// Refuses more than 100 levels, and aliases that add over 64 MiB.
YamlDocuments yamlAsJson(std::string_view text);

} // namespace ks
