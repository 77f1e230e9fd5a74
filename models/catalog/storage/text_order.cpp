#include "models/catalog/storage/text_order.h"

#include <algorithm>
#include <numeric>

namespace ks {
namespace {

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

std::string_view takeDigits(std::string_view &text)
{
    std::size_t count = 0;
    while (count < text.size() && isDigit(text[count]))
        ++count;
    const std::string_view digits = text.substr(0, count);
    text.remove_prefix(count);
    return digits;
}

} // namespace

int compareNaturally(std::string_view left, std::string_view right)
{
    if (left.empty() || right.empty())
        return static_cast<int>(left.empty()) - static_cast<int>(right.empty());
    // The common prefix is skipped, except for digits at its end, which belong to a number.
    auto alike = static_cast<std::size_t>(std::ranges::mismatch(left, right).in1 - left.begin());
    while (alike > 0 && isDigit(left[alike - 1]))
        --alike;
    left.remove_prefix(alike);
    right.remove_prefix(alike);
    while (!left.empty() && !right.empty()) {
        if (isDigit(left[0]) && isDigit(right[0])) {
            const std::string_view a = takeDigits(left);
            const std::string_view b = takeDigits(right);
            if (a.size() != b.size())
                return a.size() < b.size() ? -1 : 1;
            if (const int order = a.compare(b))
                return order;
        } else if (const int order = foldedByte(left[0]) - foldedByte(right[0])) {
            return order;
        } else {
            left.remove_prefix(1);
            right.remove_prefix(1);
        }
    }
    return static_cast<int>(right.empty()) - static_cast<int>(left.empty());
}

static bool sortsBefore(const StringPool &pool, StringId a, StringId b)
{
    const int order = compareNaturally(pool[a], pool[b]);
    return order != 0 ? order < 0 : pool[a] < pool[b];
}

void addPositionsOfNewTexts(const StringPool &pool, std::vector<std::uint32_t> &positions)
{
    const auto less = [&](StringId a, StringId b) { return sortsBefore(pool, a, b); };
    // The empty text keeps the position 0.
    std::vector<StringId> sorted(std::max<std::size_t>(positions.size(), 1));
    for (StringId id = 0; id < positions.size(); ++id)
        sorted[positions[id]] = id;
    std::vector<StringId> added(pool.size() - sorted.size());
    std::iota(added.begin(), added.end(), sorted.size());
    std::ranges::sort(added, less);
    positions.resize(pool.size());
    std::uint32_t next = 1;
    auto earlier = sorted.begin() + 1;
    for (const StringId id : added) {
        for (const auto end = std::lower_bound(earlier, sorted.end(), id, less); earlier != end;
             ++earlier)
            positions[*earlier] = next++;
        positions[id] = next++;
    }
    for (; earlier != sorted.end(); ++earlier)
        positions[*earlier] = next++;
}

std::vector<std::uint32_t> positionsOfTexts(const StringPool &pool, std::vector<StringId> wanted)
{
    std::vector<std::uint32_t> positions(pool.size());
    std::erase_if(wanted,
                  [&](StringId id) { return id == 0 || std::exchange(positions[id], 1) != 0; });
    std::ranges::sort(wanted, [&](StringId a, StringId b) { return sortsBefore(pool, a, b); });
    std::uint32_t position = 0;
    StringId before = 0;
    for (const StringId id : wanted) {
        position += pool[std::exchange(before, id)] == pool[id] ? 0 : 1;
        positions[id] = position;
    }
    return positions;
}

} // namespace ks
