#include "models/catalog/string_pool.h"

namespace ks {

StringPool::StringPool() : m_texts(1) {}

StringId StringPool::intern(std::string_view text)
{
    if (text.empty())
        return 0;
    if (const auto found = m_ids.find(text); found != m_ids.end())
        return found->second;
    auto *stored = static_cast<char *>(m_storage.allocate(text.size(), 1));
    const auto id = static_cast<StringId>(m_texts.size());
    m_ids.emplace(m_texts.emplace_back(stored, text.copy(stored, text.size())), id);
    return id;
}

} // namespace ks
