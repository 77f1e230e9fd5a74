#include "models/catalog/text_store.h"

#include <algorithm>
#include <stdexcept>
#include <zstd.h>

namespace ks {
namespace {

// Large enough to compress well, and small enough to unpack in well under a millisecond.
constexpr std::size_t blockBytes = std::size_t{128} * 1024;
constexpr std::size_t recentBlocks = 4;

std::size_t checked(std::size_t result)
{
    if (ZSTD_isError(result))
        throw std::runtime_error(ZSTD_getErrorName(result));
    return result;
}

} // namespace

TextRef TextStore::add(std::string_view text)
{
    if (m_open.size() + text.size() > blockBytes)
        flush();
    const TextRef ref{static_cast<std::uint32_t>(m_blocks.size()),
                      static_cast<std::uint32_t>(m_open.size()),
                      static_cast<std::uint32_t>(text.size())};
    m_open += text;
    return ref;
}

void TextStore::flush()
{
    if (m_open.empty())
        return;
    std::string packed(ZSTD_compressBound(m_open.size()), '\0');
    const std::size_t size =
        checked(ZSTD_compress(packed.data(), packed.size(), m_open.data(), m_open.size(), 1));
    m_blocks.emplace_back(packed, 0, size);
    m_open.clear();
}

std::uint32_t TextStore::adopt(TextStore other)
{
    const auto first = static_cast<std::uint32_t>(m_blocks.size());
    std::ranges::move(other.m_blocks, std::back_inserter(m_blocks));
    return first;
}

std::string TextStore::read(TextRef ref) const
{
    if (!ref)
        return {};
    const std::scoped_lock lock(m_recent->mutex);
    auto &recent = m_recent->blocks;
    const auto found =
        std::ranges::find(recent, ref.block, [](const auto &entry) { return entry.first; });
    if (found != recent.end()) {
        recent.splice(recent.begin(), recent, found);
    } else {
        const std::string &packed = m_blocks[ref.block];
        std::string block(checked(ZSTD_getFrameContentSize(packed.data(), packed.size())), '\0');
        checked(ZSTD_decompress(block.data(), block.size(), packed.data(), packed.size()));
        recent.emplace_front(ref.block, std::move(block));
        recent.resize(std::min(recent.size(), recentBlocks));
    }
    return recent.front().second.substr(ref.offset, ref.size);
}

} // namespace ks
