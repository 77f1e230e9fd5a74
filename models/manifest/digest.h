#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace ks {

struct Digest {
    std::array<std::uint8_t, 32> bytes{};

    /// The SHA-256 of the parts, one after another.
    static Digest of(std::initializer_list<std::string_view> parts);
    /// Reads `sha256:` and 64 lower-case hex digits.
    static std::optional<Digest> parse(std::string_view text);

    std::string toString() const;
    /// `hex` is lower case, without `sha256:`.
    bool startsWith(std::string_view hex) const;

    auto operator<=>(const Digest &) const = default;
};

inline constexpr std::string_view digestPrefix = "sha256:";

} // namespace ks

template <> struct std::hash<ks::Digest> {
    std::size_t operator()(const ks::Digest &digest) const noexcept
    {
        return std::hash<std::string_view>()(
            {reinterpret_cast<const char *>(digest.bytes.data()), digest.bytes.size()});
    }
};
