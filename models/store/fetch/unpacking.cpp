#include "models/store/fetch/unpacking.h"

#include "models/base/text.h"
#include "models/import/limits.h"

#include <QDir>
#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

namespace ks {
namespace {

constexpr qint64 mostEntries = 50'000;
constexpr qint64 mostBytesOfFile = 64 * limits::mebibyte;
constexpr qint64 mostBytesOfAll = 512 * limits::mebibyte;

/// zlib decompresses gzip here, as libarchive 3.6 does not verify its checksum.
struct GzipSource {
    std::unique_ptr<gzFile_s, int (*)(gzFile)> file;
    std::vector<char> piece = std::vector<char>(1 << 16);
    qint64 total = 0;

    int read()
    {
        const int got =
            total > mostBytesOfAll ? -1 : gzread(file.get(), piece.data(), piece.size());
        total += std::max(got, 0);
        return got;
    }
    bool endsWhole()
    {
        while (read() > 0) {
        }
        int error = Z_OK;
        gzerror(file.get(), &error);
        return error == Z_OK;
    }
};

QString tooLarge()
{
    return Text::tr(
        "the archive has over 50,000 entries, a file of over 64 MiB, or over 512 MiB in all");
}

QString damaged(archive *reader)
{
    return Text::tr("the archive is damaged or cut off (%1)")
        .arg(QString(archive_error_string(reader)));
}

QString escapeIn(archive_entry *entry)
{
    const QString path = archive_entry_pathname(entry);
    const QString link = archive_entry_symlink(entry);
    const QString twin = archive_entry_hardlink(entry);
    if (staysInside(path) && staysInside(twin) && !link.startsWith('/') &&
        staysInside(QFileInfo(path).path() + '/' + link))
        return {};
    return Text::tr("the archive's entry %1 leads outside its folder").arg(path.left(200));
}

QString writeEntry(archive *reader, const QString &path, qint64 &written)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    std::array<char, 1 << 16> piece{};
    bool isWriting = file.open(QIODevice::WriteOnly);
    for (la_ssize_t got = 0;
         isWriting && (got = archive_read_data(reader, piece.data(), piece.size())) != 0;) {
        if (got < 0)
            return damaged(reader);
        written += got;
        if (file.pos() + got > mostBytesOfFile || written > mostBytesOfAll)
            return tooLarge();
        isWriting = file.write(piece.data(), got) == got;
    }
    return isWriting && file.flush()
               ? QString()
               : Text::tr("Cannot write %1: %2").arg(path, file.errorString());
}

} // namespace

bool staysInside(const QString &path)
{
    const QString clean = QDir::cleanPath(path);
    return !clean.startsWith('/') && clean.section('/', 0, 0) != "..";
}

QString unpackArchive(const QString &archive, const QString &folder)
{
    GzipSource source{{gzopen(QFile::encodeName(archive), "rb"), gzclose}};
    const std::unique_ptr<struct archive, int (*)(struct archive *)> reader(archive_read_new(),
                                                                            archive_read_free);
    archive_read_support_format_tar(reader.get());
    archive_read_support_format_zip(reader.get());
    const auto pull = [](struct archive *, void *data, const void **piece) -> la_ssize_t {
        auto *own = static_cast<GzipSource *>(data);
        *piece = own->piece.data();
        return own->read();
    };
    if (archive_read_open(reader.get(), &source, nullptr, pull, nullptr) != ARCHIVE_OK)
        return damaged(reader.get());
    qint64 entries = 0, written = 0;
    archive_entry *entry = nullptr;
    for (int status = 0;
         (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN || status == ARCHIVE_RETRY)
            return source.total > mostBytesOfAll ? tooLarge() : damaged(reader.get());
        if (++entries > mostEntries || archive_entry_size(entry) > mostBytesOfFile)
            return tooLarge();
        QString failure = escapeIn(entry);
        if (failure.isEmpty() && archive_entry_filetype(entry) == AE_IFREG)
            failure =
                writeEntry(reader.get(),
                           folder + '/' + QDir::cleanPath(archive_entry_pathname(entry)), written);
        if (!failure.isEmpty())
            return source.total > mostBytesOfAll ? tooLarge() : failure;
    }
    return source.endsWhole() ? QString()
                              : Text::tr("the archive is damaged or cut off (%1)").arg("gzip");
}

} // namespace ks
