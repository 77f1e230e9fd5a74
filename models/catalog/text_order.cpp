#include "models/catalog/text_order.h"

namespace ks {
namespace {

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

int folded(unsigned char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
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
    while (!left.empty() && !right.empty()) {
        if (isDigit(left[0]) && isDigit(right[0])) {
            const std::string_view a = takeDigits(left);
            const std::string_view b = takeDigits(right);
            if (a.size() != b.size())
                return a.size() < b.size() ? -1 : 1;
            if (const int order = a.compare(b))
                return order;
        } else if (const int order = folded(left[0]) - folded(right[0])) {
            return order;
        } else {
            left.remove_prefix(1);
            right.remove_prefix(1);
        }
    }
    return static_cast<int>(right.empty()) - static_cast<int>(left.empty());
}

} // namespace ks
