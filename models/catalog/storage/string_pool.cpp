#include "models/catalog/storage/string_pool.h"

#include "models/base/parallel.h"
#include "models/catalog/storage/text_order.h"

#include <algorithm>
#include <stdexcept>

namespace ks {

namespace {

/// Finds the word in the text from `from` on, ignoring ASCII case. Returns the text's size if it is
/// absent. Each keystroke waits for this. With memmem() on a lower-case copy, searching a million
/// runs took a seventh longer.
std::size_t findFolded(std::string_view text, std::size_t from, std::string_view word)
{
    constexpr std::size_t block = 32;
    // This bit makes a letter lower case. It also confuses some signs, which the full check undoes.
    const auto rough = [](char c) { return static_cast<std::uint8_t>(c) | 0x20U; };
    const std::uint8_t head = rough(word.front());
    const std::uint8_t tail = rough(word.back());
    const std::size_t last = word.size() - 1;
    for (; from + last < text.size(); from += block) {
        const char *at = text.data() + from;
        const std::size_t places = std::min(block, text.size() - from - last);
        if (places == block) {
            // With a fixed length and no branch, the compiler uses vector instructions.
            std::uint8_t least = 1;
            for (std::size_t i = 0; i < block; ++i)
                least = std::min<std::uint8_t>(least, (rough(at[i]) ^ head) |
                                                          (rough(at[i + last]) ^ tail));
            if (least != 0)
                continue;
        }
        for (std::size_t i = 0; i < places; ++i) {
            if (rough(at[i]) == head && rough(at[i + last]) == tail &&
                std::ranges::equal(std::string_view(at + i, word.size()), word, {}, foldedByte,
                                   foldedByte))
                return from + i;
        }
    }
    return text.size();
}

} // namespace

StringId StringPool::intern(std::string_view text)
{
    if (text.empty())
        return 0;
    const auto fresh = static_cast<StringId>(size());
    const StringId id = m_ids.findOrAdd(std::hash<std::string_view>()(text), fresh,
                                        [&](StringId other) { return (*this)[other] == text; });
    return id == fresh ? add(text) : id;
}

StringId StringPool::add(std::string_view text)
{
    if (text.empty())
        return 0;
    if (m_bytes.size() + text.size() > UINT32_MAX)
        throw std::length_error("the names in these files add up to over 4 GiB");
    m_bytes.addAll(text);
    m_starts.add(static_cast<std::uint32_t>(m_bytes.size()));
    return static_cast<StringId>(size() - 1);
}

std::vector<std::uint8_t> StringPool::holding(std::string_view word) const
{
    std::vector<std::uint8_t> holds(size(), word.empty() ? 1 : 0);
    inParallel(word.empty() ? 0 : size(), 50'000, [&](std::size_t id, std::size_t end) {
        const std::string_view part(m_bytes.data(), m_starts[end]);
        for (; id < end; ++id) {
            const std::size_t at = findFolded(part, m_starts[id], word);
            if (at == part.size())
                return;
            while (m_starts[id + 1] <= at)
                ++id;
            // A match that spills into the next text does not count, and no later one fits in this.
            holds[id] = at + word.size() <= m_starts[id + 1] ? 1 : 0;
        }
    });
    return holds;
}

} // namespace ks
