#pragma once

#include "models/import/text/json_text.h"

#include <memory>

namespace ks {

class Collector;

/// Reads a file that is too long to hold, and whose records make sense only together.
class PieceReader {
public:
    virtual ~PieceReader() = default;

    /// Removes from `text` what it has read. The rest is offered again, with more behind it, until
    /// `isEnd`. Throws ReadError where the file is past a limit, and none of it then counts.
    virtual void read(TextPiece &text, bool isEnd) = 0;
    /// Gives the collector its runs.
    virtual void finish() = 0;
};

using StartReading = std::unique_ptr<PieceReader> (*)(Collector &);

} // namespace ks
