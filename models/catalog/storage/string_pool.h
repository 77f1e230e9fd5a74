#pragma once

#include "models/catalog/storage/column.h"
#include "models/catalog/storage/index_table.h"

#include <string>
#include <string_view>

namespace ks {

/// 0 is the empty text, which stands for unknown.
using StringId = std::uint32_t;

/// Texts in UTF-8, one after another. A view of one is valid until the next is added.
class StringPool {
public:
    StringPool() { m_starts.reset(2); }

    /// Stores each distinct text once.
    StringId intern(std::string_view text);
    /// Appends a text that hardly ever repeats, without a lookup. intern() will not find it.
    StringId add(std::string_view text);
    std::string_view operator[](StringId id) const
    {
        return {m_bytes.data() + m_starts[id], m_starts[id + 1] - m_starts[id]};
    }
    std::size_t size() const { return m_starts.size() - 1; }

    /// Returns a flag for each text: whether it contains the word, ignoring ASCII case.
    std::vector<std::uint8_t> holding(std::string_view word) const;

    template <typename Archive> void transfer(Archive &archive)
    {
        archive(m_bytes, m_starts, m_ids);
    }

private:
    Column<char> m_bytes;
    Column<std::uint32_t> m_starts; ///< A last entry marks the end of the last text.
    IndexTable m_ids;
};

} // namespace ks
