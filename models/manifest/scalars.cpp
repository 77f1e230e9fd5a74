#include "models/manifest/scalars.h"

#include "models/base/text.h"

#include <QDateTime>
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

namespace ks {
namespace {

constexpr auto needsEscape = [](unsigned char c) { return c < 0x20 || c == '"' || c == '\\'; };

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

std::optional<std::int64_t> parseDuration(std::string_view text)
{
    constexpr std::array<std::pair<std::string_view, std::size_t>, 5> units = {
        {{"ns", 0}, {"us", 3}, {"µs", 3}, {"ms", 6}, {"s", 9}}};
    const auto *unit =
        std::ranges::find_if(units, [&](const auto &each) { return text.ends_with(each.first); });
    if (unit == units.end())
        return std::nullopt;
    text.remove_suffix(unit->first.size());
    if (text.ends_with(' '))
        text.remove_suffix(1);

    // Moving the decimal point in the text is exact, which multiplying a double is not.
    const std::size_t point = std::min(text.find('.'), text.size());
    std::string fraction(text.substr(std::min(point + 1, text.size())));
    if (point == 0 || point + 1 == text.size() ||
        fraction.find_first_not_of('0', unit->second) != std::string::npos) {
        return std::nullopt;
    }
    fraction.resize(unit->second, '0');
    const std::string digits = std::string(text.substr(0, point)) + fraction;
    std::int64_t ns = 0;
    if (!std::ranges::all_of(digits, isDigit) ||
        std::from_chars(digits.data(), digits.data() + digits.size(), ns).ec != std::errc() ||
        ns >= std::int64_t{1} << 53U) {
        return std::nullopt;
    }
    return ns;
}

} // namespace

void appendCanonicalNumber(std::string &out, double value)
{
    std::array<char, 32> buffer{};
    if (std::abs(value) < 0x1p53 &&
        value == static_cast<double>(static_cast<std::int64_t>(value))) {
        out.append(
            buffer.data(),
            std::to_chars(buffer.begin(), buffer.end(), static_cast<std::int64_t>(value)).ptr);
        return;
    }
    if (std::abs(value) >= 1e-6 && std::abs(value) < 0x1p53) {
        out.append(
            buffer.data(),
            std::to_chars(buffer.begin(), buffer.end(), value, std::chars_format::fixed).ptr);
        return;
    }
    if (value < 0)
        out += '-';
    // to_chars gives the shortest digits that read back as the same double, as d.ddde±x.
    const std::string_view scientific(
        buffer.data(),
        std::to_chars(buffer.begin(), buffer.end(), std::abs(value), std::chars_format::scientific)
            .ptr);
    const std::size_t e = scientific.find('e');
    std::string digits(scientific.substr(0, e));
    std::erase(digits, '.');
    const int exponent = std::stoi(std::string(scientific.substr(e + 1)));

    if (exponent < -6 || exponent > 20) {
        out.append(scientific.substr(0, e));
        out.append(exponent < 0 ? "e-" : "e+").append(std::to_string(std::abs(exponent)));
    } else {
        out.append(digits).append(exponent + 1 - digits.size(), '0');
    }
}

bool needsNoEscape(std::string_view text)
{
    // This tests eight bytes at a time. A byte's top bit gets set if the byte is below 0x20, a
    // quote or a backslash.
    constexpr std::uint64_t ones = 0x0101010101010101;
    const auto special = [&](std::size_t at) {
        std::uint64_t word = 0;
        std::memcpy(&word, text.data() + at, sizeof word);
        return ((word - 0x20 * ones) | ((word ^ ('"' * ones)) - ones) |
                ((word ^ ('\\' * ones)) - ones)) &
               ~word;
    };
    if (text.size() < 8)
        return std::ranges::none_of(text, needsEscape);
    std::uint64_t found = special(text.size() - 8);
    for (std::size_t at = 0; at + 8 < text.size(); at += 8)
        found |= special(at);
    return (found & (0x80 * ones)) == 0;
}

void appendCanonicalText(std::string &out, std::string_view text)
{
    constexpr std::string_view withShortEscape = "\"\\\b\t\n\f\r";

    out += '"';
    while (true) {
        const std::size_t plain = std::ranges::find_if(text, needsEscape) - text.begin();
        out.append(text.substr(0, plain));
        if (plain == text.size())
            break;
        const char c = text[plain];
        out += '\\';
        if (const std::size_t known = withShortEscape.find(c); known != std::string_view::npos)
            out += "\"\\btnfr"[known];
        else
            out.append("u00").append(1, "01"[c / 16]).append(1, "0123456789abcdef"[c % 16]);
        text.remove_prefix(plain + 1);
    }
    out += '"';
}

bool sortsBeforeInUtf16(std::string_view left, std::string_view right)
{
    const auto [l, r] = std::ranges::mismatch(left, right);
    if (l == left.end() || r == right.end())
        return r != right.end();
    // Bytes sort as code points do. UTF-16 differs only in putting U+E000 to U+FFFF, which start
    // with 0xEE or 0xEF, after the surrogate pairs, which start with 0xF0 or more.
    const auto weight = [](unsigned char byte) {
        return byte == 0xee || byte == 0xef ? byte + 0x100 : byte;
    };
    return weight(*l) < weight(*r);
}

std::optional<std::int64_t> durationNs(JsonValue value)
{
    const std::optional<std::int64_t> ns =
        value.isText() ? parseDuration(value.text()) : value.integer();
    return ns && *ns >= 0 ? ns : std::nullopt;
}

std::optional<std::int64_t> timestampMs(std::string_view text)
{
    // The last two results are cached, as a run's time is parsed twice, and its date of publication
    // is usually the same as the previous run's.
    thread_local std::array<std::pair<std::string, std::optional<std::int64_t>>, 2> latest;
    if (latest[0].first != text)
        std::swap(latest[0], latest[1]);
    if (auto &[known, ms] = latest[0]; known != text) {
        const QDateTime time = QDateTime::fromString(toQString(text), Qt::ISODateWithMs);
        known = text;
        ms = time.timeSpec() == Qt::LocalTime || !time.isValid()
                 ? std::nullopt
                 : std::optional<std::int64_t>(time.toMSecsSinceEpoch());
    }
    return latest[0].second;
}

} // namespace ks
