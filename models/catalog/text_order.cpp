#include "models/catalog/text_order.h"

#include <algorithm>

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
    // Names often start alike. A number that the likeness ends in is still to be compared.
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

std::vector<std::uint32_t> placesOfTexts(const StringPool &pool, std::vector<StringId> wanted)
{
    std::vector<std::uint32_t> places(pool.size());
    std::erase_if(wanted,
                  [&](StringId id) { return id == 0 || std::exchange(places[id], 1) != 0; });
    std::ranges::sort(wanted, [&](StringId a, StringId b) {
        const int order = compareNaturally(pool[a], pool[b]);
        return order != 0 ? order < 0 : pool[a] < pool[b];
    });
    std::uint32_t place = 0;
    StringId before = 0;
    for (const StringId id : wanted) {
        place += pool[std::exchange(before, id)] == pool[id] ? 0 : 1;
        places[id] = place;
    }
    return places;
}

} // namespace ks
