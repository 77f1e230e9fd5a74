#include "models/catalog/storage/text_store.h"

#include <algorithm>
#include <stdexcept>
#include <zstd.h>

namespace ks {
namespace {

// A block is large enough to compress well, and small enough to unpack in under a millisecond.
constexpr std::size_t blockBytes = std::size_t{128} * 1024;
constexpr std::size_t recentBlocks = 32;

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
    if (m_open.empty()) {
        m_openBlock = static_cast<std::uint32_t>(m_blocks.size());
        m_blocks.add({});
    }
    const TextRef ref{m_openBlock, static_cast<std::uint32_t>(m_open.size()),
                      static_cast<std::uint32_t>(text.size())};
    m_open += text;
    return ref;
}

void TextStore::flush()
{
    if (m_open.empty())
        return;
    Block &block = m_blocks[m_openBlock];
    block.isPacked = m_packs;
    if (!m_packs) {
        block.bytes = m_open;
        m_open.clear();
        return;
    }
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(
        ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!context)
        throw std::bad_alloc();
    const std::size_t room = ZSTD_compressBound(m_open.size());
    const auto packed = std::make_unique_for_overwrite<char[]>(room);
    block.bytes.assign(packed.get(), checked(ZSTD_compressCCtx(context.get(), packed.get(), room,
                                                               m_open.data(), m_open.size(), 1)));
    m_open.clear();
}

std::uint32_t TextStore::adopt(TextStore other)
{
    const auto first = static_cast<std::uint32_t>(m_blocks.size());
    for (Block &block : std::span(other.m_blocks.data(), other.m_blocks.size()))
        m_blocks.add(std::move(block));
    return first;
}

TextStore::Unpacked TextStore::unpacked(std::uint32_t block) const
{
    auto &recent = m_recent->blocks;
    std::unique_lock lock(m_recent->mutex);
    const auto found =
        std::ranges::find(recent, block, [](const auto &entry) { return entry.first; });
    if (found != recent.end()) {
        recent.splice(recent.begin(), recent, found);
        return found->second;
    }
    lock.unlock();
    const std::string &packed = m_blocks[block].bytes;
    auto text = std::make_shared<std::string>(
        checked(ZSTD_getFrameContentSize(packed.data(), packed.size())), '\0');
    checked(ZSTD_decompress(text->data(), text->size(), packed.data(), packed.size()));
    lock.lock();
    recent.emplace_front(block, text);
    recent.resize(std::min(recent.size(), recentBlocks));
    return text;
}

std::string TextStore::read(TextRef ref) const
{
    if (!ref)
        return {};
    const Block &block = m_blocks[ref.block];
    return block.isPacked ? unpacked(ref.block)->substr(ref.offset, ref.size)
                          : block.bytes.substr(ref.offset, ref.size);
}

} // namespace ks
