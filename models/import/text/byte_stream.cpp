#include "models/import/text/byte_stream.h"

#include "models/base/text.h"
#include "models/import/limits.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>
#include <QStringDecoder>
#include <algorithm>
#include <span>
#include <zlib.h>
#include <zstd.h>

namespace ks {
namespace {

class FileStream {
public:
    FileStream(const QString &path, Fingerprint &read) : m_file(path), m_read(read)
    {
        constexpr auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
        // Standard input may be a socket, which cannot be opened by name.
        const bool isInput = path == standardInput;
        if (!(isInput ? m_file.open(fileno(stdin), mode) : m_file.open(mode)))
            throw ReadError{m_file.errorString()};
        m_read.extent = isInput || m_file.isSequential() ? Extent::Unrepeatable : Extent::Start;
        m_size = m_file.size();
    }

    bool readInto(std::string &out)
    {
        if (m_read.extent == Extent::Whole)
            return false;
        // Clearing a whole piece would take longer than reading a small file.
        const qint64 left = m_size - m_read.bytes;
        const qint64 wanted = m_size > 0 && left >= 0
                                  ? std::min<qint64>(left + 1, Fingerprint::pieceBytes)
                                  : Fingerprint::pieceBytes;
        const std::size_t known = out.size();
        out.resize(known + wanted);
        const qint64 got = m_file.read(out.data() + known, wanted);
        out.resize(known + std::max<qint64>(got, 0));
        if (m_file.error() != QFile::NoError) {
            m_read.extent = Extent::Unrepeatable;
            throw ReadError{m_file.errorString()};
        }
        if (got > 0)
            m_read.add(std::string_view(out).substr(known), m_read.bytes);
        if (got < wanted && m_read.extent == Extent::Start)
            m_read.extent = Extent::Whole;
        return got > 0;
    }

private:
    using Extent = Fingerprint::Extent;

    QFile m_file;
    Fingerprint &m_read;
    qint64 m_size = 0;
};

/// Reads the first few bytes, and puts them back.
std::string peek(ByteStream &read)
{
    std::string start;
    while (start.size() < 4 && read(start)) {
    }
    read = [rest = std::move(read), first = start](std::string &out) mutable {
        if (first.empty())
            return rest(out);
        out += std::exchange(first, {});
        return true;
    };
    return start;
}

/// Passes each piece through `change`.
ByteStream changed(const ByteStream &read, const std::function<std::string(std::string)> &change)
{
    return [=](std::string &out) {
        std::string piece;
        const bool more = read(piece);
        out += change(std::move(piece));
        return more;
    };
}

/// The result of one call to a library's decompressor.
struct Unpacked {
    std::size_t taken = 0, given = 0;
    bool frameEnded = false;
    const char *damage = nullptr;
};
using Unpack = std::function<Unpacked(std::string_view packed, std::span<char> room)>;

// These call the formats' own libraries. libarchive 3.6 does not check gzip's CRC, so a flipped bit
// would become a wrong figure, and it gives nothing of a small file that is cut off.

Unpack zstd()
{
    const std::shared_ptr<ZSTD_DCtx> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    return [context](std::string_view packed, std::span<char> room) {
        ZSTD_inBuffer in{packed.data(), packed.size(), 0};
        ZSTD_outBuffer out{room.data(), room.size(), 0};
        const std::size_t result = ZSTD_decompressStream(context.get(), &out, &in);
        return Unpacked{in.pos, out.pos, result == 0,
                        ZSTD_isError(result) ? ZSTD_getErrorName(result) : nullptr};
    };
}

Unpack gzip()
{
    const std::shared_ptr<z_stream> state(new z_stream{}, [](z_stream *own) {
        inflateEnd(own);
        delete own;
    });
    inflateInit2(state.get(), MAX_WBITS + 16); // The 16 asks for gzip's header.
    return [state](std::string_view packed, std::span<char> room) {
        state->next_in = reinterpret_cast<const Bytef *>(packed.data());
        state->avail_in = packed.size();
        state->next_out = reinterpret_cast<Bytef *>(room.data());
        state->avail_out = room.size();
        const int result = inflate(state.get(), Z_NO_FLUSH);
        const bool failed = result != Z_OK && result != Z_STREAM_END && result != Z_BUF_ERROR;
        const char *cause = state->msg ? state->msg : zError(result);
        const Unpacked done{packed.size() - state->avail_in, room.size() - state->avail_out,
                            result == Z_STREAM_END, failed ? cause : nullptr};
        if (done.frameEnded)
            inflateReset(state.get()); // Another member may follow.
        return done;
    };
}

ByteStream unpacked(const ByteStream &read, const Unpack &unpack, const Fingerprint &stored)
{
    return [=, &stored, packed = std::string(), used = std::size_t(), total = std::int64_t(),
            frameEnded = false](std::string &out) mutable {
        if (used == packed.size()) {
            used = 0;
            if (!read(packed.erase()) && frameEnded)
                return false;
        }
        const std::size_t known = out.size();
        out.resize(known + Fingerprint::pieceBytes);
        const Unpacked done =
            unpack(std::string_view(packed).substr(used), std::span(out).subspan(known));
        out.resize(known + (done.damage ? 0 : done.given));
        used += done.taken;
        total += static_cast<std::int64_t>(done.given);
        frameEnded = done.frameEnded;
        if (done.damage)
            throw ReadError{Text::tr("the compressed data is damaged (%1)").arg(done.damage)};
        if (packed.empty() && done.given == 0 && !frameEnded)
            throw ReadError{Text::tr("the compressed data ends early; the file is cut off")};
        if (total > limits::freelyUnpackedBytes + limits::unpackingFactor * stored.bytes)
            throw ReadError{Text::tr("the file unpacks to over 256 MiB plus 250 times its size, "
                                     "which no real collection does")};
        return true;
    };
}

} // namespace

ByteStream openStream(const QString &path, Fingerprint &stored)
{
    ByteStream read = [file = std::make_shared<FileStream>(path, stored)](std::string &out) {
        return file->readInto(out);
    };
    std::string start = peek(read);
    // The second signature is that of a skippable frame, with which pzstd starts.
    const bool isZstd =
        start.starts_with("\x28\xb5\x2f\xfd") || start.starts_with("\x50\x2a\x4d\x18");
    if (isZstd || start.starts_with("\x1f\x8b")) {
        read = unpacked(read, isZstd ? zstd() : gzip(), stored);
        start = peek(read);
    }
    // Readers take UTF-8, so only a file with a byte-order mark needs converting.
    if (const auto marked = QStringConverter::encodingForData(QByteArrayView(start))) {
        const auto decoder = std::make_shared<QStringDecoder>(*marked);
        const auto encoder = std::make_shared<QStringEncoder>(QStringConverter::Utf8);
        read = changed(read, [=](const std::string &piece) {
            QByteArray text = (*encoder)(QString((*decoder)(QByteArrayView(piece))));
            // An invalid byte in place of the decoder's U+FFFD makes the reader warn, with the
            // line.
            if (decoder->hasError() || encoder->hasError())
                text.replace("\xef\xbf\xbd", "\xff");
            return text.toStdString();
        });
        start = peek(read);
    }
    // Spreadsheets on a Mac end their lines with a lone carriage return.
    if (start.find('\n') == std::string::npos && start.find('\r') < start.size() - 1) {
        return changed(read, [](std::string piece) {
            std::ranges::replace(piece, '\r', '\n');
            return piece;
        });
    }
    return read;
}

std::string readSmallFile(const QString &path)
{
    // A pipe or a device could block for ever.
    if (!QFileInfo(path).isFile())
        return {};
    try {
        Fingerprint read;
        const ByteStream stream = openStream(path, read);
        for (std::string text; std::ssize(text) <= 4 * limits::mebibyte;) {
            if (!stream(text))
                return text;
        }
        return {};
    } catch (const ReadError &) {
        return {};
    }
}

} // namespace ks
