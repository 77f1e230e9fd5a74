#pragma once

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
    TextRef add(std::string_view text);
    /// Compresses the block that add() is filling. Call it before reading or adopting.
    void flush();
    /// Takes over another store's blocks. Add the result to the `block` of its references.
    std::uint32_t adopt(TextStore other);

    std::string read(TextRef ref) const;

private:
    /// The last few blocks, unpacked, the latest first. Neighbours are often read in turn.
    struct Recent {
        std::mutex mutex;
        std::list<std::pair<std::uint32_t, std::string>> blocks;
    };

    std::vector<std::string> m_blocks;
    std::string m_open;
    std::unique_ptr<Recent> m_recent = std::make_unique<Recent>();
};

} // namespace ks
