#pragma once

#include <cstdint>
#include <memory_resource>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace ks {

/// 0 is the empty text, which stands for unknown.
using StringId = std::uint32_t;

/// Stores each distinct text once, in UTF-8.
class StringPool {
public:
    StringPool();

    StringId intern(std::string_view text);
    std::string_view operator[](StringId id) const { return m_texts[id]; }
    std::size_t size() const { return m_texts.size(); }
    /// Frees what only intern() needs. Nothing may be added afterwards.
    void seal() { m_ids = decltype(m_ids)(); }

private:
    std::pmr::monotonic_buffer_resource m_storage;
    std::vector<std::string_view> m_texts;
    std::unordered_map<std::string_view, StringId> m_ids;
};

} // namespace ks
