#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <cstring>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace ks {

struct Digest {
    std::array<std::uint8_t, 32> bytes{};

    /// Returns the SHA-256 of the concatenated parts.
    static Digest of(std::initializer_list<std::string_view> parts);
    /// Reads `sha256:` and 64 lower-case hex digits.
    static std::optional<Digest> parse(std::string_view text);

    std::string toString() const;
    /// `hex` is lower case, without `sha256:`.
    bool startsWith(std::string_view hex) const;

    /// The first byte tells most digests apart without a call, which speeds up a search.
    bool operator==(const Digest &other) const
    {
        return bytes[0] == other.bytes[0] && bytes == other.bytes;
    }
    auto operator<=>(const Digest &) const = default;
};

inline constexpr std::string_view digestPrefix = "sha256:";

} // namespace ks

template <> struct std::hash<ks::Digest> {
    std::size_t operator()(const ks::Digest &digest) const noexcept
    {
        // All 32 bytes are mixed in, as a file may state digests that are not real hashes.
        std::array<std::uint64_t, 4> words{};
        std::memcpy(words.data(), digest.bytes.data(), sizeof words);
        std::uint64_t mixed = 0;
        for (const std::uint64_t word : words)
            mixed = (mixed ^ (mixed >> 29U) ^ word) * 0x9e3779b97f4a7c15U;
        return mixed ^ (mixed >> 32U);
    }
};
