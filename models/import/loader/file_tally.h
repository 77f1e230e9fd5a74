#pragma once

#include "models/catalog/catalog.h"
#include "models/import/collect/collector.h"

namespace ks {

/// Gathers the messages about one file until its end, when it is clear whether the file is ours
/// and damaged, or just something else that lay in the folder.
class FileTally {
public:
    void add(const ReadResult &result);
    /// Gives the catalog the file's messages, or counts the file as unrelated.
    void close(Catalog &catalog, Index file);

    bool hasTooManyFaults() const { return m_faults > limits::faults; }

private:
    bool hasErrors() const;
    void keep(Diagnostic diagnostic);
    void softenCutOff();

    std::vector<Diagnostic> m_diagnostics;
    std::vector<qint64> m_foreignLines;
    std::int64_t m_recognised = 0;
    std::int64_t m_usable = 0;
    bool m_isJson = false;
    QString m_advice;
    std::int64_t m_faults = 0;
    qint64 m_cutOffAt = 0;
    std::int64_t m_leftOut = 0;
    Severity m_worstLeftOut = Severity::Note;
};

} // namespace ks
