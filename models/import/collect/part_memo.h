#pragma once

#include "models/manifest/manifest.h"

#include <memory>
#include <shared_mutex>
#include <unordered_map>

namespace ks {

/// The manifests that stand beside many runs, such as their protocols, so that each is checked and
/// hashed once. It knows them by their whole content, never by a digest that a file states. All
/// threads of a load share one.
class PartMemo {
public:
    struct Part {
        Digest digest;
        std::shared_ptr<const std::string> text;
        Kind kind = Kind::Other;
    };

    /// Null for a manifest with a fault, whose messages are due each time, and once it is full.
    const Part *partFor(JsonValue manifest);

    /// The parts that a reader has made of what the key says. Empty where none has yet.
    std::vector<const Part *> madeOf(const QString &key);
    void remember(const QString &key, const std::vector<const Part *> &parts);

private:
    std::shared_mutex m_mutex;
    std::unordered_map<std::string, Part> m_parts;
    std::unordered_map<QString, std::vector<const Part *>> m_made;
    std::size_t m_bytes = 0;
};

} // namespace ks
