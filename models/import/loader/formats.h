#pragma once

// Tells formats apart by their content, and hands each to its reader.

#include "models/import/collect/collector.h"
#include "models/import/piece_reader.h"

namespace ks {

struct TextFormat {
    bool (*matches)(std::string_view start);
    void (*read)(Collector &, TextPiece);
    bool hasRecordPerLine = false; ///< So a long file can be read in pieces.
    StartReading start = nullptr;  ///< In the place of `read`.
};

/// `start` is the beginning of a file, and holds its first line whole. Null for none of ours.
const TextFormat *detectFormat(std::string_view start);

/// Reads all of a file, or whole lines where each is a record. `line` is where the text starts.
ReadResult readText(const TextFormat *format, std::string text, qint64 line,
                    const ReadContext &context);

/// The format of a file that is read in pieces even though its first line has not ended, or null.
const TextFormat *detectEndlessFormat(std::string_view start);

/// One file of a format that has a PieceReader.
class PiecewiseFile {
public:
    PiecewiseFile(const TextFormat &format, const ReadContext &context);

    /// Removes from `text` what has been read. Gives false once there is no point in more.
    bool read(std::string &text, bool isEnd);
    ReadResult finish();

    qint64 line = 1; ///< Where the text starts.

private:
    void refuse(const QString &cause);

    const TextFormat &m_format;
    Collector m_collector;
    std::unique_ptr<PieceReader> m_reader;
};

} // namespace ks
