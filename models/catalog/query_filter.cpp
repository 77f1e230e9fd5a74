#include "models/catalog/query.h"

#include "models/catalog/run.h"
#include "models/text.h"

#include <QRegularExpression>
#include <algorithm>

namespace ks {
namespace {

using Subject = QueryTerm::Subject;
using Relation = QueryTerm::Relation;

/// Tests runs against one term. Each distinct text is looked at once, however many runs have it.
class Matcher {
public:
    Matcher(const Catalog &catalog, const QueryTerm &term)
        : m_catalog(catalog), m_term(term), m_known(catalog.strings.size(), Unknown),
          m_pattern(patternFor(term), QRegularExpression::CaseInsensitiveOption)
    {
        for (const Flag flag : allFlags)
            m_flags.setFlag(flag, matchesText(codeOf(flag)));
        m_evidence = evidenceNamed(term.text);
        m_native = matchesText("native");
        m_torch = matchesText("torch");
    }

    bool matches(const Run &run)
    {
        const RunColumns &runs = m_catalog.runs;
        const WorkloadEntry &workload = run.workload();
        switch (m_term.subject) {
        case Subject::Anywhere:
            return has(workload.operationName) || has(run.implementation().title) ||
                   has(run.environment().gpu) || has(run.source().slug) ||
                   has(runs.externalId[run.row()]);
        case Subject::Operation: return has(workload.operationName);
        case Subject::Family: return has(workload.family);
        case Subject::Implementation:
            return m_term.exact
                       ? has(run.implementation().title) && isNamed(run)
                       : has(run.implementation().title) || has(run.implementation().project);
        case Subject::Gpu: return has(run.environment().gpu);
        case Subject::Architecture: return has(run.environment().architecture);
        case Subject::Dtype: return has(workload.dtypes);
        case Subject::Source: return has(run.source().slug);
        case Subject::Status: return has(runs.status[run.row()]);
        case Subject::Evidence: return run.evidence() == m_evidence;
        case Subject::Flag: return run.flags().testAnyFlags(m_flags);
        case Subject::Engine:
            return (m_native && workload.hasRecipe) ||
                   (m_torch && run.implementation().isReplayable);
        case Subject::Rank: return run.rank() != 0 && holds(run.rank());
        case Subject::Latency: return holds(run.nanoseconds());
        case Subject::Shape:
            return std::ranges::any_of(
                workload.tensors.of(m_catalog.tensors),
                [&](const TensorEntry &tensor) { return has(tensor.shape); });
        case Subject::Axis:
            return std::ranges::any_of(run.axes(), [&](const Axis &axis) {
                return has(axis.name) && holds(static_cast<double>(axis.value));
            });
        }
        return false;
    }

private:
    enum Answer : std::uint8_t { Unknown, No, Yes };

    static QString patternFor(const QueryTerm &term)
    {
        static const QRegularExpression notDigits("\\D+");
        QStringList words = term.text.simplified().split(' ');
        for (QString &word : words)
            word = QRegularExpression::escape(word);
        QString literal = words.join("\\s+");
        if (term.subject == Subject::Shape) {
            const QString extents = term.text.split(notDigits, Qt::SkipEmptyParts).join(", ");
            return term.exact ? "\\[" + extents + "\\]" : "\\b" + extents + "\\b";
        }
        if (term.exact && term.subject != Subject::Dtype) {
            // Some sources append the operation's name to an implementation's.
            const QString suffix = term.subject == Subject::Implementation ? "( · .*)?" : "";
            return QRegularExpression::anchoredPattern("\\s*" + literal + "\\s*?" + suffix);
        }
        switch (term.subject) {
        case Subject::Gpu:
        case Subject::Architecture:
        case Subject::Dtype: return "(?<![[:alnum:]])" + literal + "(?![[:alnum:]])";
        case Subject::Axis:
        case Subject::Flag:
        case Subject::Engine: return QRegularExpression::anchoredPattern(literal);
        default: return literal;
        }
    }

    bool matchesText(std::string_view text) const
    {
        return m_pattern.match(toQString(text)).hasMatch();
    }

    bool isNamed(const Run &run) const
    {
        return QStringList{run.implementationName().simplified(),
                           run.briefImplementationName().simplified()}
            .contains(m_term.text.simplified(), Qt::CaseInsensitive);
    }

    bool has(StringId id)
    {
        if (m_known[id] == Unknown)
            m_known[id] = matchesText(m_catalog.strings[id]) ? Yes : No;
        return m_known[id] == Yes;
    }

    bool holds(std::optional<double> value) const
    {
        if (!value)
            return false;
        switch (m_term.relation) {
        case Relation::Equal: return *value == m_term.number;
        case Relation::Less: return *value < m_term.number;
        case Relation::LessOrEqual: return *value <= m_term.number;
        case Relation::Greater: return *value > m_term.number;
        case Relation::GreaterOrEqual: return *value >= m_term.number;
        }
        return false;
    }

    const Catalog &m_catalog;
    const QueryTerm &m_term;
    std::vector<Answer> m_known;
    QRegularExpression m_pattern;
    Flags m_flags;
    std::optional<Evidence> m_evidence;
    bool m_torch = false;
    bool m_native = false;
};

} // namespace

Rows filterRows(const Catalog &catalog, const Query &query)
{
    Rows rows = catalog.order;
    std::vector<QueryTerm> terms = query.terms;
    while (!terms.empty()) {
        const QueryTerm first = terms.front();
        const auto rest =
            std::stable_partition(terms.begin() + 1, terms.end(), [&](const QueryTerm &term) {
                return term.isAlternativeTo(first);
            });
        std::vector<Matcher> alternatives;
        for (auto term = terms.begin(); term != rest; ++term)
            alternatives.emplace_back(catalog, *term);
        std::erase_if(rows, [&](Row row) {
            return std::ranges::any_of(alternatives, [&](Matcher &matcher) {
                       return matcher.matches({catalog, row});
                   }) == first.negated;
        });
        terms.erase(terms.begin(), rest);
    }
    return rows;
}

} // namespace ks
