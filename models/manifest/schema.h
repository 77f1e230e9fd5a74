#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace ks {

inline constexpr std::string_view apiVersion = "kernelindex.dev/v1alpha1";

enum class Kind : std::uint8_t {
    Run,
    Protocol,
    Environment,
    Implementation,
    WorkloadCase,
    WorkloadSuite,
    Operation,
    Project,
    ServingRun,
    Other ///< The other kinds about serving, and kinds newer than this program.
};
Kind kindNamed(std::string_view name);
std::string_view nameOf(Kind kind);

/// What a part of a manifest must look like.
struct Schema {
    enum class Type : std::uint8_t {
        Any,
        Object,
        Map,
        List,
        SortedSet, ///< A list of texts that is sorted and freed of repeats before hashing.
        Pair,
        Text,
        Token, ///< A lower-case letter, then lower-case letters, digits and underscores.
        Slug,  ///< Lower-case letters and digits, and after the first also `.`, `_` and `-`.
        Commit,
        Choice,
        Digest,
        Time,
        Duration,
        Dimension, ///< A count, or an axis by name.
        Integer,
        Count,
        Number,
        Bool
    };

    Type type = Type::Any;
    /// An object's members, or the one schema of a container's elements.
    std::vector<Schema> children;
    std::vector<std::string_view> choices;
    // These two apply where the schema describes a member of an object.
    std::string_view key;
    bool required = false;
};

/// Returns the schema of a whole manifest. For serving and unknown kinds, `spec` may hold anything.
const Schema &schemaOf(Kind kind);

} // namespace ks
