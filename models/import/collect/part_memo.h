#pragma once

#include "models/manifest/manifest.h"

#include <memory>
#include <shared_mutex>
#include <unordered_map>

namespace ks {

/// Caches the manifests that come with many runs, such as protocols, so that each is checked and
/// hashed once. It looks them up by their whole content, never by a digest that a file states. All
/// threads of a load share one.
class PartMemo {
public:
    struct Part {
        Digest digest;
        std::shared_ptr<const std::string> text;
        Kind kind = Kind::Other;
    };

    /// Returns null if the memo is full, or the manifest has diagnostics to report each time.
    const Part *partFor(JsonValue manifest);

    /// Returns the parts that remember() stored under the key, or an empty list.
    std::vector<const Part *> madeOf(const QString &key);
    void remember(const QString &key, const std::vector<const Part *> &parts);

private:
    std::shared_mutex m_mutex;
    std::unordered_map<std::string, Part> m_parts;
    std::unordered_map<QString, std::vector<const Part *>> m_made;
    std::size_t m_bytes = 0;
};

} // namespace ks
