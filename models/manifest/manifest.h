#pragma once

#include "models/base/diagnostic.h"
#include "models/manifest/digest.h"
#include "models/manifest/json_value.h"
#include "models/manifest/schema.h"

namespace ks {

/// A manifest that has been checked, normalised and hashed.
struct Manifest {
    Kind kind = Kind::Other;
    Digest digest;
    std::string text; ///< The whole manifest, metadata too, as canonical JSON (RFC 8785).
    std::size_t metadataHash = 0;
    /// These have no file or line. Unknown fields and words only warn, so that newer files load.
    std::vector<Diagnostic> diagnostics;

    /// Returns whether the required fields are there, with the right types.
    bool isUsable() const;
};

Manifest readManifest(JsonValue json);

/// Returns any value as canonical JSON (RFC 8785).
std::string canonicalJson(JsonValue json);

} // namespace ks
