#pragma once

#include "models/catalog/query/query.h"

#include <QRegularExpression>

namespace ks {

/// Matches a pool's texts against one term. Each text is tested once, however many runs have it.
class TextMatcher {
public:
    TextMatcher(const StringPool &pool, const QueryTerm &term);

    bool matches(std::string_view text) const;
    bool has(StringId id) { return (m_answers[id] == Unknown ? answer(id) : m_answers[id]) == Yes; }

private:
    enum Answer : std::uint8_t { No, Yes, Unknown };

    Answer answer(StringId id);

    const StringPool &m_pool;
    QRegularExpression m_pattern;
    std::string m_word;   ///< Every text that matches contains this word.
    bool m_isAll = false; ///< Every text that contains m_word matches.
    std::size_t m_tried = 0;
    std::vector<Answer> m_answers;
};

} // namespace ks
