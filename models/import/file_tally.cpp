#include "models/import/file_tally.h"

#include "models/text.h"

#include <QRegularExpression>
#include <algorithm>

namespace ks {
namespace {

constexpr std::size_t mostMessagesForFile = 1000;

bool looksLikeJson(const QString &path)
{
    static const QRegularExpression ending(R"(\.(nd)?jsonl?(\.zst|\.gz)?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return path.contains(ending);
}

} // namespace

void FileTally::add(const Findings &findings)
{
    const Batch &batch = findings.batch;
    m_recognised += findings.recognised;
    m_isJson |= findings.isJson;
    m_usable += std::ssize(batch.runs) + std::ssize(batch.workloads) +
                std::ssize(batch.operations) + std::ssize(batch.implementations);
    for (const Problem &problem : findings.problems)
        keep(problem);
    for (const qint64 line : findings.foreignLines) {
        if (m_foreignLines.size() <= mostMessagesForFile)
            m_foreignLines.push_back(line);
    }
}

void FileTally::keep(Problem problem)
{
    if (m_problems.size() < mostMessagesForFile) {
        m_problems.push_back(std::move(problem));
        return;
    }
    ++m_leftOut;
    m_worstLeftOut = std::max(m_worstLeftOut, problem.severity);
}

void FileTally::close(Catalog &catalog, Index file)
{
    InputFile &input = catalog.files[file];
    // What is named as JSON and is not valid may well have been a file of runs.
    const bool damaged = looksLikeJson(input.path) && (!m_isJson || !m_problems.empty());
    if (m_recognised == 0 && !input.named && !input.inLibrary && !damaged) {
        input.unrelated = true;
        ++catalog.unrelatedFiles;
        return;
    }
    if (m_recognised > 0) {
        for (const qint64 line : m_foreignLines) {
            keep({Severity::Error,
                  input.path,
                  line,
                  {},
                  Text::tr("this is not a run, a manifest or a row of a catalog")});
        }
    } else if (m_problems.empty()) {
        keep(
            {.file = input.path,
             .cause = Text::tr(
                 "not a format that KernelScope reads; it opens saved run pages, "
                 "KernelIndex manifests, bundles and catalogs, and KernelBench baseline timings")});
    }
    std::ranges::stable_sort(m_problems, {}, &Problem::line);
    if (m_leftOut > 0) {
        m_problems.push_back({m_worstLeftOut,
                              input.path,
                              0,
                              {},
                              Text::tr("further messages, left out: %1").arg(m_leftOut)});
    }
    input.failed =
        m_usable == 0 && std::ranges::count(m_problems, Severity::Error, &Problem::severity) > 0;
    std::ranges::move(m_problems, std::back_inserter(catalog.problems));
}

} // namespace ks
