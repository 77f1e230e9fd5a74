#pragma once

#include "models/import/collect/collector.h"
#include "models/import/flashinfer/definitions.h"

namespace ks {

/// Hands each JSON value of a text to the reader of its format.
class JsonReader {
public:
    explicit JsonReader(Collector &collector) : m_collector(collector), m_definitions(collector) {}

    static bool knows(JsonValue value);
    /// Reads any number of values: one a line, one after another, or in lists.
    void readValues(TextPiece piece);
    /// Reads a single value.
    void readDocument(TextPiece piece);

private:
    void read(JsonValue value, TextPiece piece);
    bool readWholeRecords(TextPiece cutOff);

    Collector &m_collector;
    flashinfer::Definitions m_definitions;
};

} // namespace ks
