#include "models/import/loader/file_tally.h"

#include "models/base/text.h"

#include <QRegularExpression>
#include <algorithm>

namespace ks {
namespace {

bool looksLikeJson(const QString &path)
{
    static const QRegularExpression ending(R"(\.(nd)?jsonl?(\.zst|\.gz)?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return path.contains(ending);
}

} // namespace

void FileTally::add(const ReadResult &result)
{
    const Batch &batch = result.batch;
    m_recognised += result.recognised;
    m_isJson |= result.isJson;
    m_advice += result.advice;
    m_faults += result.faults;
    m_cutOffAt = result.cutOffAt.value_or(m_cutOffAt);
    m_leftOut += result.unlisted;
    m_worstLeftOut = std::max(m_worstLeftOut, result.worstUnlisted);
    m_usable += std::ssize(batch.runs) + std::ssize(batch.workloads) +
                std::ssize(batch.operations) + std::ssize(batch.implementations);
    for (const Diagnostic &diagnostic : result.diagnostics)
        keep(diagnostic);
    for (const qint64 line : result.foreignLines) {
        if (std::ssize(m_foreignLines) <= limits::messagesListed)
            m_foreignLines.push_back(line);
    }
}

bool FileTally::hasErrors() const
{
    return std::ranges::count(m_diagnostics, Severity::Error, &Diagnostic::severity) > 0;
}

void FileTally::keep(Diagnostic diagnostic)
{
    if (std::ssize(m_diagnostics) < limits::messagesListed) {
        m_diagnostics.push_back(std::move(diagnostic));
        return;
    }
    ++m_leftOut;
    m_worstLeftOut = std::max(m_worstLeftOut, diagnostic.severity);
}

/// A file that is still being written, or whose copy broke off, is sound as far as it goes.
void FileTally::softenCutOff()
{
    const auto last = std::ranges::find(m_diagnostics.rbegin(), m_diagnostics.rend(), m_cutOffAt,
                                        &Diagnostic::line);
    if (m_usable > 0 && m_cutOffAt > 0 && last != m_diagnostics.rend())
        last->severity = Severity::Warning;
}

void FileTally::close(Catalog &catalog, Index file)
{
    InputFile &input = catalog.files[file];
    // An invalid file with a JSON extension may well have been a file of runs.
    const bool damaged = looksLikeJson(input.path) && (!m_isJson || hasErrors());
    if (m_recognised == 0 && !input.named && !input.inLibrary && !damaged) {
        input.unrelated = true;
        ++catalog.unrelatedFiles;
        // This is only a note, as an export of the file may lie beside it.
        if (!m_advice.isEmpty())
            catalog.diagnostics.push_back({Severity::Note, input.path, 0, {}, m_advice});
        return;
    }
    input.cutOff = m_cutOffAt > 0;
    softenCutOff();
    if (m_recognised > 0) {
        for (const qint64 line : m_foreignLines) {
            keep({Severity::Error,
                  input.path,
                  line,
                  {},
                  Text::tr("this is not a run, a manifest or a row of a catalog")});
        }
    } else if (!m_advice.isEmpty()) {
        m_diagnostics = {{.file = input.path, .cause = m_advice}};
    } else if (!hasErrors()) {
        m_diagnostics = {
            {.file = input.path,
             .cause = Text::tr(
                 "not a format that KernelScope reads; it opens KernelIndex's pages, "
                 "manifests and catalogs, the results of KernelBench, NVBench, "
                 "Google Benchmark, FlashInfer-Bench and Liger-Kernel, and the profiles of "
                 "Nsight Compute, Nsight Systems, PyTorch and rocprof")}};
    }
    std::ranges::stable_sort(m_diagnostics, {}, &Diagnostic::line);
    if (m_leftOut > 0) {
        m_diagnostics.push_back({m_worstLeftOut,
                                 input.path,
                                 0,
                                 {},
                                 Text::tr("further messages, left out: %1").arg(m_leftOut)});
    }
    if (hasTooManyFaults()) {
        m_diagnostics.push_back({.file = input.path,
                                 .cause = Text::tr("reading has stopped, as over 100,000 records "
                                                   "could not be used")});
    }
    input.failed = m_usable == 0 && hasErrors();
    std::ranges::move(m_diagnostics, std::back_inserter(catalog.diagnostics));
}

} // namespace ks
