#pragma once

#include "models/import/loader/fingerprint.h"
#include <functional>
#include <memory>
#include <string>

namespace ks {

/// The path that `-` stands for.
inline constexpr const char *standardInput = "/dev/stdin";

/// Why a file cannot be read any further.
struct ReadError {
    QString cause;
};

/// Appends the next piece of a file's content, of about a megabyte at most, or gives false at the
/// end. Throws ReadError, and what was appended before still holds.
using ByteStream = std::function<bool(std::string &out)>;

/// Opens a file, undoing zstd, gzip, the encoding that a byte-order mark names, and lone CRs.
/// Throws ReadError. `stored` fingerprints the bytes as they are read, and must outlive the stream.
ByteStream openStream(const QString &path, Fingerprint &stored);
/// Reads a whole side file through openStream(). Returns an empty string if that fails.
std::string readSmallFile(const QString &path);

} // namespace ks
