#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace ks {

/// Writes block YAML from which readers of YAML 1.1 and 1.2 get the same values.
std::string toYaml(const nlohmann::ordered_json &value);

} // namespace ks
