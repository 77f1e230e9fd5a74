#pragma once

#include <QString>
#include <memory>
#include <string>

namespace ks {

/// Why a file cannot be read any further.
struct ReadError {
    QString cause;
};

/// A file's content as UTF-8, a piece at a time.
class ByteStream {
public:
    virtual ~ByteStream() = default;
    /// Appends the next piece, of about a megabyte at most, and gives false at the end instead.
    /// Throws ReadError, and what was appended before still holds.
    virtual bool readInto(std::string &out) = 0;
    /// How far into the file, as it is stored, reading has come.
    virtual qint64 position() const = 0;
};

/// Undoes zstd, gzip, UTF-16 and a byte-order mark, going by the content. Throws ReadError.
std::unique_ptr<ByteStream> openStream(const QString &path);

} // namespace ks
