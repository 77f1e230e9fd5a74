#pragma once

#include "models/catalog/storage/column.h"

#include <cstdint>
#include <list>
#include <memory>
#include <mutex>

#include <string>
#include <vector>

namespace ks {

struct TextRef {
    std::uint32_t block = 0;
    std::uint32_t offset = 0;
    std::uint32_t size = 0; ///< 0 where there is no text.

    explicit operator bool() const { return size > 0; }
};

/// Holds every manifest, compressed in blocks: they are many, alike, and read one at a time.
class TextStore {
public:
    /// A few megabytes are not worth the time that compressing them takes.
    void setPacking(bool packs) { m_packs = packs; }
    TextRef add(std::string_view text);
    /// Closes the block that add() is filling. Call it before reading that block or adopt().
    void flush();
    /// Takes over another store's blocks. Returns the offset to add to the `block` of its TextRefs.
    std::uint32_t adopt(TextStore other);

    /// Call this on a copy of the store before adding to it, as another copy may put other blocks
    /// at the same indices.
    void forgetRecent() { m_recent = std::make_shared<Recent>(); }

    std::string read(TextRef ref) const;

    template <typename Archive> void transfer(Archive &archive) { archive(m_blocks); }

private:
    struct Block {
        std::string bytes;
        bool isPacked = false;

        template <typename Archive> void transfer(Archive &archive) { archive(bytes, isPacked); }
    };
    using Unpacked = std::shared_ptr<const std::string>;

    Unpacked unpacked(std::uint32_t block) const;
    /// The last few blocks, unpacked, the latest first. Neighbours are often read in turn.
    struct Recent {
        std::mutex mutex;
        std::list<std::pair<std::uint32_t, Unpacked>> blocks;
    };

    Column<Block> m_blocks;
    bool m_packs = true;
    std::string m_open;
    std::uint32_t m_openBlock = 0; ///< This block's slot is reserved while others are adopted.
    std::shared_ptr<Recent> m_recent = std::make_shared<Recent>();
};

} // namespace ks
