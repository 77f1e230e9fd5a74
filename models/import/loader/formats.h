#pragma once

// Tells formats apart by their content, and hands each to its reader.

#include "models/import/collect/collector.h"
#include "models/import/piece_reader.h"

namespace ks {

struct TextFormat {
    bool (*matches)(std::string_view start);
    void (*read)(Collector &, TextPiece);
    bool hasRecordPerLine = false; ///< A long file can then be read in pieces.
    StartReading start = nullptr;  ///< Replaces `read` for a file that is read piece by piece.
};

/// Returns null for an unknown format. `start` must hold at least the file's whole first line.
const TextFormat *detectFormat(std::string_view start);

/// Reads all of a file, or whole lines where each is a record. `line` is where the text starts.
ReadResult readText(const TextFormat *format, std::string text, qint64 line,
                    const ReadContext &context);

/// Returns the format if it can be read before the first line has ended, and otherwise null.
const TextFormat *detectEndlessFormat(std::string_view start);

/// Reads one file whose format has a PieceReader.
class PiecewiseFile {
public:
    PiecewiseFile(const TextFormat &format, const ReadContext &context);

    /// Removes from `text` what has been read. Returns false once reading should stop.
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
