#include "models/analysis/sets/hidden_folders.h"

#include "models/base/anonymous.h"
#include "models/base/text.h"
#include "models/manifest/writing.h"

#include <algorithm>

namespace ks {

void HiddenFolders::add(const Run &run, std::int64_t when)
{
    if (run.catalog().strings[run.workload().operationName].find("…") == std::string_view::npos ||
        withoutPseudonyms(run.operationName()) == run.operationName())
        return;
    Span &span = m_spans.try_emplace(run.workload().digest, Span{run, when, when}).first->second;
    span = {when < span.first ? run : span.run, std::min(span.first, when),
            std::max(span.last, when)};
}

void HiddenFolders::link()
{
    std::map<QStringList, std::vector<Span>> alike;
    for (const auto &[digest, span] : m_spans)
        alike[{span.run.text(span.run.source().slug), withoutPseudonyms(span.run.operationName()),
               span.run.workloadLabel()}]
            .push_back(span);
    for (auto &[name, spans] : alike)
        linkAlike(spans);
}

/// Workloads that differ only in their folders are linked in their order within their files.
void HiddenFolders::linkAlike(std::vector<Span> &spans)
{
    std::ranges::sort(spans, {}, [](const Span &span) {
        return std::tuple(span.first, toQString(span.run.manifest().label(placeLabel)).toLongLong(),
                          span.run.value());
    });
    std::vector<Span> chains;
    for (auto first = spans.begin(); first != spans.end();) {
        const auto end = std::ranges::upper_bound(spans, first->first, {}, &Span::first);
        std::vector<Span *> ended;
        for (Span &chain : chains) {
            if (chain.last < first->first)
                ended.push_back(&chain);
        }
        if (std::ssize(ended) == end - first) {
            for (Span *chain : ended) {
                m_firsts[first->run.workload().digest] = chain->run.workload().digest;
                chain->last = (first++)->last;
            }
            continue;
        }
        if (!ended.empty())
            std::ranges::transform(first, end, std::back_inserter(unclear), &Span::run);
        chains.insert(chains.end(), first, end);
        first = end;
    }
}

const Digest &HiddenFolders::workloadOf(const Run &run) const
{
    const auto found = m_firsts.find(run.workload().digest);
    return found == m_firsts.end() ? run.workload().digest : found->second;
}

} // namespace ks
