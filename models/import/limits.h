#pragma once

// These limit what a file may demand. Each is far above real files; see docs/opening.md.

#include <cstdint>

namespace ks::limits {

inline constexpr std::int64_t mebibyte = std::int64_t{1} << 20U;

/// This limits a line of a JSON Lines file, or all of any other file.
inline constexpr std::int64_t pieceBytes = 128 * mebibyte;
/// This limits one line or document. A parsed value takes 16 bytes, however short its text.
inline constexpr std::int64_t jsonValues = 16'000'000;
inline constexpr std::int64_t htmlBytes = 16 * mebibyte;
inline constexpr std::int64_t sideFileBytes = 64 * mebibyte;

// A profile may be of any length, as it is never held whole.
inline constexpr std::int64_t profileRecordBytes = 16 * mebibyte; ///< A row or an event.
inline constexpr std::int64_t launches = 10'000'000;
inline constexpr std::int64_t hostEvents = 30'000'000; ///< Operators and calls in a PyTorch trace.
inline constexpr std::int64_t kernels = 100'000;       ///< Each launch configuration counts as one.
inline constexpr std::int64_t kernelNameBytes = 64 * mebibyte; ///< All names together.
inline constexpr std::int64_t samplesOfARun = 4'000'000;

/// A compressed file may unpack to this size, plus `unpackingFactor` times its own.
inline constexpr std::int64_t freelyUnpackedBytes = 256 * mebibyte;
inline constexpr std::int64_t unpackingFactor = 250;

inline constexpr std::int64_t yamlDepth = 100;
inline constexpr std::int64_t yamlAliasBytes = 64 * mebibyte;
/// The parser holds a scalar, or a collection in brackets, as tokens of some 200 bytes each.
inline constexpr std::int64_t yamlLookAheadBytes = mebibyte;

inline constexpr std::int64_t messagesListed = 1000;
/// Reading a file ends after this many records that cannot be used.
inline constexpr std::int64_t faults = 100'000;

} // namespace ks::limits
