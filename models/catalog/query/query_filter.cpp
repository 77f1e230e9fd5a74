#include "models/catalog/query/query.h"

#include "models/catalog/query/shape_search.h"
#include "models/catalog/query/text_matcher.h"
#include "models/catalog/run.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>

namespace ks {
namespace {

using Subject = QueryTerm::Subject;

/// 1 or 0 for each row.
using Marks = std::vector<std::uint8_t>;

/// Marks the runs that match one term, a column at a time. What runs share, such as a workload, is
/// tested once.
class TermMarker {
public:
    TermMarker(const Catalog &catalog, const QueryTerm &term, Marks &marks)
        : m_catalog(catalog), m_runs(catalog.runs), m_term(term), m_texts(catalog.strings, term),
          m_marks(marks)
    {
    }

    void mark()
    {
        switch (m_term.subject) {
        case Subject::Anywhere: markAnywhere(); break;
        case Subject::Operation: byWorkload(having(&WorkloadEntry::operationName)); break;
        case Subject::Family: byWorkload(having(&WorkloadEntry::family)); break;
        case Subject::Implementation: markImplementations(); break;
        case Subject::Gpu: byEnvironment(having(&EnvironmentEntry::gpu)); break;
        case Subject::Architecture: byEnvironment(having(&EnvironmentEntry::architecture)); break;
        case Subject::Dtype:
            byWorkload(having(&WorkloadEntry::dtypes));
            markParameter("dtype=" + m_term.text);
            break;
        case Subject::Source:
            byEntry(m_runs.source, m_catalog.sources, having(&SourceEntry::slug));
            break;
        case Subject::Status:
            byValue(m_runs.status, [&](StringId id) { return m_texts.has(id); });
            break;
        case Subject::Evidence:
            byValue(m_runs.evidence,
                    [wanted = evidenceNamed(m_term.text)](Evidence own) { return own == wanted; });
            break;
        case Subject::Flag: markFlags(); break;
        case Subject::Engine:
            for (std::size_t bit = 0; bit < m_catalog.engineNames.size(); ++bit) {
                if (m_texts.matches(m_catalog.engineNames[bit].toStdString())) {
                    const auto isMarked = [bit](const auto &entry) {
                        return (entry.engines >> bit & 1U) != 0;
                    };
                    byWorkload(isMarked);
                    byImplementation(isMarked);
                }
            }
            break;
        case Subject::Rank:
            byValue(m_runs.rank, [holds = NumberRange::of(m_term)](std::uint32_t rank) {
                return rank != 0 && holds(rank);
            });
            break;
        case Subject::Latency: markLatencies(); break;
        case Subject::Shape:
            byWorkload([&](const WorkloadEntry &workload) {
                return std::ranges::any_of(workload.tensors.of(m_catalog.tensors),
                                           having(&TensorEntry::shape));
            });
            break;
        case Subject::Axis: markShapes({m_term}); break;
        case Subject::Author:
            byImplementation(
                [&](const ImplementationEntry &entry) { return m_texts.has(entry.maker()); });
            break;
        case Subject::Licence: byImplementation(having(&ImplementationEntry::licence)); break;
        case Subject::Language: byImplementation(having(&ImplementationEntry::language)); break;
        case Subject::Model:
            byOperation(having(&OperationEntry::models));
            markParameter("model=" + m_term.text);
            break;
        case Subject::Has: byImplementation(std::mem_fn(&ImplementationEntry::hasSource)); break;
        case Subject::File: markFiles(); break;
        case Subject::Parameter: markParameter(m_term.text); break;
        }
    }

    void markShapes(const std::vector<QueryTerm> &terms)
    {
        ShapeMatcher matcher(m_catalog, terms);
        byWorkload([&](const WorkloadEntry &workload) { return matcher.matches(workload); });
    }

private:
    template <typename Entry> struct Having {
        TextMatcher &texts;
        StringId Entry::*text;

        bool operator()(const Entry &entry) const { return texts.has(entry.*text); }
    };
    template <typename Entry> Having<Entry> having(StringId Entry::*text)
    {
        return {m_texts, text};
    }

    template <typename Values, typename Test> void byValue(const Values &column, Test test)
    {
        std::uint8_t *mark = m_marks.data();
        for (const auto &value : column)
            *mark++ |= test(value) ? 1U : 0U;
    }

    template <typename Entry, typename Test>
    void byEntry(const Column<Index> &column, const std::vector<Entry> &table, Test test)
    {
        Marks answers(table.size());
        std::ranges::transform(table, answers.begin(), test);
        if (std::ranges::count(answers, 1) > 0)
            byValue(column, [all = answers.data()](Index index) { return all[index] != 0; });
    }

    template <typename Test> void byWorkload(Test test)
    {
        byEntry(m_runs.workload, m_catalog.workloads, test);
    }
    template <typename Test> void byOperation(Test test)
    {
        byWorkload([&](const WorkloadEntry &workload) {
            return workload.operation && test(m_catalog.operations[*workload.operation]);
        });
    }
    template <typename Test> void byImplementation(Test test)
    {
        byEntry(m_runs.implementation, m_catalog.implementations, test);
    }
    template <typename Test> void byEnvironment(Test test)
    {
        byEntry(m_runs.environment, m_catalog.environments, test);
    }

    void markAnywhere()
    {
        // The names of operations and models match however their parts are joined.
        // For a plain word that changes nothing, and one matcher is quicker than two.
        std::optional<TextMatcher> loose;
        if (!std::ranges::all_of(m_term.text, [](QChar c) { return c.isLetter(); }))
            loose.emplace(m_catalog.strings,
                          QueryTerm{.subject = Subject::Operation, .text = m_term.text});
        TextMatcher &names = loose ? *loose : m_texts;
        byWorkload([&](const WorkloadEntry &workload) {
            const OperationEntry *operation =
                workload.operation ? &m_catalog.operations[*workload.operation] : nullptr;
            return names.has(workload.operationName) || names.has(workload.family) ||
                   (operation && (names.has(operation->tags) || names.has(operation->models)));
        });
        byImplementation([&](const ImplementationEntry &entry) {
            return m_texts.has(entry.title) || m_texts.has(entry.maker());
        });
        byEnvironment(having(&EnvironmentEntry::gpu));
        byEntry(m_runs.source, m_catalog.sources, having(&SourceEntry::slug));
        TextMatcher ids(m_catalog.externalIds, m_term);
        byValue(m_runs.externalId, [&](StringId id) { return ids.has(id); });
    }

    void markImplementations()
    {
        if (!m_term.exact) {
            byImplementation([&](const ImplementationEntry &entry) {
                return m_texts.has(entry.title) || m_texts.has(entry.project);
            });
            return;
        }
        // Whether a title's end is its operation's name depends on the run.
        std::map<std::pair<StringId, StringId>, bool> known;
        for (Row row = 0; row < m_catalog.size(); ++row) {
            const Run run(m_catalog, row);
            if (!m_texts.has(run.implementation().title))
                continue;
            const auto [named, added] =
                known.try_emplace({run.implementation().title, run.workload().operationName});
            if (added)
                named->second = QStringList{run.implementationName().simplified(),
                                            run.briefImplementationName().simplified()}
                                    .contains(m_term.text.simplified(), Qt::CaseInsensitive);
            m_marks[row] |= named->second ? 1U : 0U;
        }
    }

    void markFlags()
    {
        Flags wanted;
        for (const Flag flag : allFlags)
            wanted.setFlag(flag, m_texts.matches(codeOf(flag)));
        byValue(m_runs.flags, [wanted](Flags own) { return own.testAnyFlags(wanted); });
    }

    void markLatencies()
    {
        std::vector<double> scales(m_catalog.metrics.size());
        std::ranges::transform(m_catalog.metrics, scales.begin(), [](const Metric &metric) {
            return metric.nanosecondsPerUnit().value_or(NAN);
        });
        byValue(m_runs.value, [holds = NumberRange::of(m_term), scale = scales.data(),
                               metric = m_runs.metric.data()](double value) mutable {
            return holds(value * scale[*metric++]);
        });
    }

    void markFiles()
    {
        const auto isNamedSo = [&](const InputFile &file) {
            return m_texts.matches(file.path.section('/', -1).toStdString());
        };
        byEntry(m_runs.file, m_catalog.files, isNamedSo);
        for (const auto &[row, files] : m_catalog.furtherFiles)
            m_marks[row] |= std::ranges::any_of(
                                files, [&](Index file) { return isNamedSo(m_catalog.files[file]); })
                                ? 1U
                                : 0U;
    }

    /// Results of other tools have such words in their operation's title, as in `copy T=U8`.
    void markParameter(const QString &text)
    {
        TextMatcher titles(m_catalog.strings, {.subject = Subject::Parameter, .text = text});
        byWorkload(
            [&](const WorkloadEntry &workload) { return titles.has(workload.operationName); });
    }

    const Catalog &m_catalog;
    const RunColumns &m_runs;
    const QueryTerm &m_term;
    TextMatcher m_texts;
    Marks &m_marks;
};

} // namespace

Rows filterRows(const Catalog &catalog, const Query &query)
{
    if (query.terms.empty() && !query.within)
        return catalog.order;
    Marks kept = query.within ? *query.within : Marks();
    for (std::vector<QueryTerm> terms = query.terms; !terms.empty();) {
        const QueryTerm first = terms.front();
        // Sizes are tested together, as they must hold for the same case of a suite.
        const bool isSize = isWantedAxis(first);
        const auto rest =
            std::stable_partition(terms.begin() + 1, terms.end(), [&](const QueryTerm &term) {
                return term.isAlternativeTo(first) || (isSize && isWantedAxis(term));
            });
        Marks marks(catalog.size());
        if (isSize)
            TermMarker(catalog, first, marks).markShapes({terms.begin(), rest});
        for (auto term = terms.begin(); term != rest && !isSize; ++term)
            TermMarker(catalog, *term, marks).mark();
        if (first.negated)
            std::ranges::transform(marks, marks.begin(),
                                   [](std::uint8_t mark) { return mark ^ 1U; });
        if (!kept.empty())
            std::ranges::transform(marks, kept, marks.begin(), std::bit_and());
        kept = std::move(marks);
        terms.erase(terms.begin(), rest);
    }
    return markedAmong(catalog.order, kept);
}

Rows markedAmong(const Rows &rows, const Marks &marks)
{
    // The loop has no branch, which a search that finds half the runs would mispredict.
    Rows marked(std::accumulate(marks.begin(), marks.end(), Row{1}));
    Row *next = marked.data();
    for (const std::uint8_t *mark = marks.data(); const Row row : rows) {
        *next = row;
        next += mark[row];
    }
    marked.pop_back();
    return marked;
}

} // namespace ks
