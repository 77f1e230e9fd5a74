#include "models/catalog/query/key_sort.h"

#include "models/base/parallel.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace ks {
namespace {

constexpr std::size_t sortGrain = 65'536;

/// A row with its key in 32 bits. Keys that differ only a little may be equal here.
struct RoughKey {
    std::uint32_t bits;
    Row row;
};

struct RoughKeys {
    std::unique_ptr<std::uint32_t[]> byRow;
    bool areExact = false;
};

/// Whole numbers in a narrow range become offsets, which may be exact. Other keys become floats.
RoughKeys roughKeysOf(std::span<const double> keys, double sign)
{
    double least = HUGE_VAL;
    double most = -HUGE_VAL;
    bool whole = true;
    for (const double key : keys) {
        // A NaN key changes none of these three.
        least = std::min(least, sign * key);
        most = std::max(most, sign * key);
        whole &= !(std::abs(std::abs(key) + 0x1p52 - 0x1p52 - std::abs(key)) > 0);
    }
    const double range = most - least + 1;
    const bool linear = whole && range > 0 && range < 0x1p40;
    const double scale = std::min(1.0, 0x1p31 / range);
    // Unknown keys come just after the others, so that small keys need fewer passes.
    const std::uint32_t last = linear ? static_cast<std::uint32_t>(range * scale) + 1 : UINT32_MAX;
    const auto bitsOf = [=](double key) {
        if (linear)
            return static_cast<std::uint32_t>((key - least) * scale);
        // Adding 0 turns -0 into 0.
        const auto bits =
            std::bit_cast<std::uint32_t>(static_cast<float>(std::clamp(key, -1e38, 1e38)) + 0.0F);
        return bits >= 0x8000'0000 ? ~bits : bits | 0x8000'0000;
    };
    RoughKeys rough{std::make_unique_for_overwrite<std::uint32_t[]>(keys.size()),
                    linear && scale == 1};
    inParallel(keys.size(), sortGrain, [&](std::size_t first, std::size_t end) {
        for (std::size_t row = first; row < end; ++row)
            rough.byRow[row] = std::isnan(keys[row]) ? last : bitsOf(sign * keys[row]);
    });
    return rough;
}

/// Does one stable pass of a radix sort. Returns false and moves nothing if all digits are equal.
bool sortByDigit(std::span<const RoughKey> from, std::span<RoughKey> to, unsigned shift)
{
    using Counts = std::array<std::uint32_t, 2048>;
    const auto digitOf = [shift](RoughKey key) { return (key.bits >> shift) % Counts().size(); };
    const std::size_t grain = std::max(sortGrain, from.size() / coreCount() + 1);
    std::vector<Counts> parts(from.size() / grain + 1);
    inParallel(from.size(), grain, [&](std::size_t first, std::size_t end) {
        Counts &counts = parts[first / grain];
        for (const RoughKey key : from.subspan(first, end - first))
            ++counts[digitOf(key)];
    });
    std::uint32_t before = 0;
    for (std::size_t digit = 0; digit < Counts().size(); ++digit) {
        const std::uint32_t start = before;
        for (Counts &counts : parts)
            before += std::exchange(counts[digit], before);
        if (before - start == from.size())
            return false;
    }
    inParallel(from.size(), grain, [&](std::size_t first, std::size_t end) {
        Counts &next = parts[first / grain];
        for (const RoughKey key : from.subspan(first, end - first))
            to[next[digitOf(key)]++] = key;
    });
    return true;
}

} // namespace

void sortByKeys(Rows &rows, std::span<const double> keys, Qt::SortOrder order)
{
    const std::size_t count = rows.size();
    const double sign = order == Qt::AscendingOrder ? 1 : -1;
    const auto storage = std::make_unique_for_overwrite<RoughKey[]>(2 * count);
    std::span<RoughKey> sorted(storage.get(), count);
    std::span<RoughKey> spare(storage.get() + count, count);
    const RoughKeys rough = roughKeysOf(keys, sign);
    inParallel(count, sortGrain, [&](std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i)
            sorted[i] = {rough.byRow[rows[i]], rows[i]};
    });
    for (const unsigned shift : {0U, 11U, 22U}) {
        if (sortByDigit(sorted, spare, shift))
            std::swap(sorted, spare);
    }

    std::ranges::transform(sorted, rows.begin(), &RoughKey::row);

    // Each chunk sorts, by exact key, the stretches of equal rough keys that start in it.
    const auto isBefore = [&](Row a, Row b) { return sign * keys[a] < sign * keys[b]; };
    inParallel(rough.areExact ? 0 : count, sortGrain, [&](std::size_t first, std::size_t end) {
        while (first > 0 && first < end && sorted[first].bits == sorted[first - 1].bits)
            ++first;
        for (std::size_t next = first; first < end; first = next) {
            while (next < count && sorted[next].bits == sorted[first].bits)
                ++next;
            if (const auto stretch = std::span(rows).subspan(first, next - first);
                !std::ranges::is_sorted(stretch, isBefore))
                std::ranges::stable_sort(stretch, isBefore);
        }
    });
}

} // namespace ks
