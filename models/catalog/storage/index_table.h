#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace ks {

/// A hash index that finds an item's position in a separate list. As it holds no keys, an entry
/// takes 8 bytes, where a map from a digest takes over 60.
class IndexTable {
public:
    /// Returns the position for which `isSame` holds. If there is none, adds and returns `fresh`.
    template <typename IsSame>
    std::uint32_t findOrAdd(std::size_t hash, std::uint32_t fresh, IsSame isSame)
    {
        if (4 * (m_count + 1) > 3 * m_slots.size())
            grow();
        const auto tag = static_cast<std::uint32_t>((hash * 0x9e3779b97f4a7c15U) >> 32U);
        Slot &slot = slotFor(tag, isSame);
        if (slot.position == none) {
            slot = {tag, fresh};
            ++m_count;
        }
        return slot.position;
    }

    template <typename Archive> void transfer(Archive &archive) { archive(m_slots, m_count); }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Slot {
        std::uint32_t tag = 0;
        std::uint32_t position = none;
    };

    template <typename IsSame> Slot &slotFor(std::uint32_t tag, IsSame isSame)
    {
        const std::size_t mask = m_slots.size() - 1;
        for (std::size_t at = tag & mask;; at = (at + 1) & mask) {
            Slot &slot = m_slots[at];
            if (slot.position == none || (slot.tag == tag && isSame(slot.position)))
                return slot;
        }
    }

    void grow()
    {
        const std::size_t size = m_slots.empty() ? 64 : 2 * m_slots.size();
        for (const Slot &slot : std::exchange(m_slots, std::vector<Slot>(size))) {
            if (slot.position != none)
                slotFor(slot.tag, [](std::uint32_t) { return false; }) = slot;
        }
    }

    std::vector<Slot> m_slots;
    std::size_t m_count = 0;
};

} // namespace ks
