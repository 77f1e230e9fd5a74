#include "models/store/cache/archive.h"

#include <xxhash.h>

namespace ks {

Archive::Archive(QFile &file)
    : m_file(file), m_reads(!file.isWritable()), m_left(file.size()),
      m_checksum(XXH3_createState(), XXH3_freeState)
{
    if (XXH3_64bits_reset(m_checksum.get()) != XXH_OK)
        throw BadArchive();
}

void Archive::bytes(void *data, std::size_t size)
{
    // The data goes in pieces, which are hashed while they are still in the processor's cache.
    constexpr std::size_t most = std::size_t{256} * 1024;
    for (std::size_t done = 0; done < size; done += most) {
        char *piece = static_cast<char *>(data) + done;
        const auto wanted = static_cast<qint64>(std::min(most, size - done));
        if ((m_reads ? m_file.read(piece, wanted) : m_file.write(piece, wanted)) != wanted)
            throw BadArchive();
        XXH3_64bits_update(m_checksum.get(), piece, wanted);
        m_left -= wanted;
    }
}

std::size_t Archive::count(std::size_t own, std::size_t leastBytesEach)
{
    bytes(&own, sizeof own);
    if (m_reads && own > static_cast<std::size_t>(m_left) / leastBytesEach)
        throw BadArchive();
    return own;
}

void Archive::one(QString &text)
{
    // A null text is unknown, and an empty one is not.
    char isNull = text.isNull() ? 1 : 0;
    std::u16string units = text.toStdU16String();
    (*this)(isNull, units);
    if (m_reads)
        text = isNull != 0 ? QString() : QString::fromStdU16String(units);
}

void Archive::seal()
{
    const std::uint64_t expected = XXH3_64bits_digest(m_checksum.get());
    std::uint64_t stored = expected;
    one(stored);
    if (stored != expected)
        throw BadArchive();
}

} // namespace ks
