#include "models/catalog/query/shape_search.h"

#include "models/base/format.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

std::vector<QueryTerm> wantedAxesOf(Query query)
{
    std::erase_if(query.terms, std::not_fn(isWantedAxis));
    return query.terms;
}

double distanceBetween(double size, double requested)
{
    if (size == requested)
        return 0;
    return size > 0 && requested > 0 ? std::abs(std::log(size / requested)) : HUGE_VAL;
}

/// Returns the size requested for an axis that is closest to `size`, and the first in a tie.
double closestRequestedSize(const Query &query, const QString &axis, double size)
{
    double best = NAN;
    for (const QueryTerm &term : query.terms) {
        if (isExactSize(term) && term.text.compare(axis, Qt::CaseInsensitive) == 0 &&
            (std::isnan(best) || distanceBetween(size, term.number) < distanceBetween(size, best)))
            best = term.number;
    }
    return best;
}

} // namespace

NumberRange NumberRange::of(const QueryTerm &term)
{
    using enum QueryTerm::Relation;
    switch (term.relation) {
    case Less: return {-HUGE_VAL, std::nextafter(term.number, -HUGE_VAL)};
    case LessOrEqual: return {-HUGE_VAL, term.number};
    case Greater: return {std::nextafter(term.number, HUGE_VAL), HUGE_VAL};
    case GreaterOrEqual: return {term.number, HUGE_VAL};
    case Equal: break;
    }
    return {term.number, term.number};
}

ShapeMatcher::ShapeMatcher(const Catalog &catalog, const std::vector<QueryTerm> &terms)
    : m_catalog(catalog)
{
    for (const QueryTerm &term : terms) {
        const auto same = std::ranges::find_if(
            m_conditions, [&](const Condition &other) { return term.isAlternativeTo(other.term); });
        if (same == m_conditions.end())
            m_conditions.push_back({term, {catalog.strings, term}, {NumberRange::of(term)}});
        else
            same->alternatives.push_back(NumberRange::of(term));
    }
}

std::span<const Slice> ShapeMatcher::casesOf(const WorkloadEntry &workload) const
{
    return workload.suiteCases > 0
               ? Slice{workload.firstCase, workload.suiteCases}.of(m_catalog.caseAxes)
               : std::span(&workload.axes, 1);
}

std::optional<std::int64_t> ShapeMatcher::sizeFor(Condition &condition,
                                                  const WorkloadEntry &workload, Slice axes) const
{
    for (const Slice list :
         {axes,
          workload.operation ? m_catalog.operations[*workload.operation].constants : Slice()}) {
        for (const Axis &axis : list.of(m_catalog.axes)) {
            if (condition.name.has(axis.name))
                return axis.value;
        }
    }
    return std::nullopt;
}

bool ShapeMatcher::matches(const WorkloadEntry &workload)
{
    return std::ranges::any_of(casesOf(workload), [&](Slice axes) {
        return std::ranges::all_of(m_conditions, [&](Condition &condition) {
            const std::optional<std::int64_t> size = sizeFor(condition, workload, axes);
            return size && std::ranges::any_of(condition.alternatives, [&](NumberRange range) {
                       return range(static_cast<double>(*size));
                   });
        });
    });
}

std::optional<ShapeMatcher::Closest> ShapeMatcher::closest(const WorkloadEntry &workload)
{
    std::optional<Closest> best;
    for (const Slice axes : casesOf(workload)) {
        double sum = 0;
        for (Condition &condition : m_conditions) {
            const std::optional<std::int64_t> size = sizeFor(condition, workload, axes);
            double least = HUGE_VAL;
            for (const NumberRange range : condition.alternatives) {
                if (size && condition.term.exact)
                    least = std::min(least, distanceBetween(static_cast<double>(*size), range.low));
                else if (size && range(static_cast<double>(*size)))
                    least = 0;
            }
            sum += least;
        }
        if (sum < (best ? best->distance : HUGE_VAL))
            best = {sum, axes};
    }
    return best;
}

std::vector<std::pair<QString, std::int64_t>> ShapeMatcher::sizesIn(const WorkloadEntry &workload,
                                                                    Slice axes)
{
    std::vector<std::pair<QString, std::int64_t>> sizes;
    for (Condition &condition : m_conditions) {
        if (condition.term.exact)
            sizes.emplace_back(condition.term.text, sizeFor(condition, workload, axes).value_or(0));
    }
    return sizes;
}

bool isWantedAxis(const QueryTerm &term)
{
    return term.subject == QueryTerm::Subject::Axis && !term.negated;
}

bool isExactSize(const QueryTerm &term)
{
    return isWantedAxis(term) && term.exact;
}

NearRuns nearestRuns(const Catalog &catalog, const Query &query)
{
    Query others = query;
    std::erase_if(others.terms, isWantedAxis);
    NearRuns near{filterRows(catalog, others)};
    ShapeMatcher matcher(catalog, wantedAxesOf(query));
    for (const WorkloadEntry &workload : catalog.workloads)
        near.distances.push_back(
            matcher.closest(workload).value_or(ShapeMatcher::Closest{NAN}).distance);
    std::erase_if(near.rows, [&](Row row) { return std::isnan(near.distanceOf(catalog, row)); });
    std::ranges::stable_sort(near.rows, {}, [&](Row row) { return near.distanceOf(catalog, row); });
    return near;
}

std::vector<NearShape> nearestShapes(const Catalog &catalog, const Query &query, std::size_t most)
{
    std::vector<NearShape> shapes;
    if (std::ranges::none_of(query.terms, isExactSize))
        return shapes;
    ShapeMatcher matcher(catalog, wantedAxesOf(query));
    Index last = UINT32_MAX;
    const NearRuns near = nearestRuns(catalog, query);
    for (const Row row : near.rows) {
        if (!shapes.empty() && shapes.size() >= most &&
            near.distanceOf(catalog, row) > near.distanceOf(catalog, shapes.back().run))
            break;
        if (std::exchange(last, catalog.runs.workload[row]) == catalog.runs.workload[row])
            continue;
        const WorkloadEntry &workload = catalog.workloads[last];
        QStringList terms, offBy;
        for (const auto &[name, size] : matcher.sizesIn(
                 workload, matcher.closest(workload).value_or(ShapeMatcher::Closest()).axes)) {
            terms << name + '=' + QString::number(size);
            if (const double requested =
                    closestRequestedSize(query, name, static_cast<double>(size));
                requested != static_cast<double>(size)) {
                const double ratio = static_cast<double>(size) / requested;
                offBy << name + (ratio > 1 ? " ×" : " ÷") +
                             formatMargin(std::max(ratio, 1 / ratio)).chopped(1);
            }
        }
        // A time of this very shape says more than the score of a suite that includes it.
        const auto known = std::ranges::find(shapes, terms.join(' '), &NearShape::terms);
        if (known == shapes.end() && shapes.size() < most)
            shapes.push_back({terms.join(' '), offBy.join(", "), row});
        else if (known != shapes.end() && workload.suiteCases == 0 &&
                 catalog.workloads[catalog.runs.workload[known->run]].suiteCases > 0)
            known->run = row;
    }
    return shapes;
}

} // namespace ks
