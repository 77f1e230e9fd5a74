#include "models/analysis/model_operations.h"

#include "models/catalog/query/text_matcher.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <set>

namespace ks {

bool namesModel(const Catalog &catalog, const Query &query,
                const std::vector<OperationSummary> &operations)
{
    using Subject = QueryTerm::Subject;
    return !operations.empty() && std::ranges::any_of(query.terms, [&](const QueryTerm &term) {
        // The first letters of any word would match some model's name.
        constexpr qsizetype shortestName = 3;
        if (term.negated || (term.subject != Subject::Model && term.subject != Subject::Anywhere) ||
            term.text.size() < shortestName)
            return false;
        TextMatcher models(catalog.strings, {.subject = Subject::Model, .text = term.text});
        return std::ranges::all_of(operations, [&](const OperationSummary &summary) {
            const std::optional<Index> operation =
                Run(catalog, summary.leader).workload().operation;
            return operation && models.has(catalog.operations[*operation].models);
        });
    });
}

std::optional<Axis> batchAxisOf(const Run &run)
{
    const Catalog &catalog = run.catalog();
    for (const char *name :
         {"m", "total_q", "num_tokens", "total_seq_len", "batch_size", "seq_len"}) {
        for (const Axis &axis : run.workload().axes.of(catalog.axes)) {
            if (catalog.strings[axis.name] == name && axis.value > 0)
                return axis;
        }
    }
    return std::nullopt;
}

std::vector<std::int64_t> batchSizesAmong(const Catalog &catalog, const Rows &rows)
{
    std::set<std::int64_t> sizes;
    for (const Row row : rows) {
        if (const std::optional<Axis> axis = batchAxisOf({catalog, row}))
            sizes.insert(axis->value);
    }
    constexpr std::size_t few = 12;
    if (sizes.size() <= few)
        return {sizes.begin(), sizes.end()};
    std::set<std::int64_t> round;
    for (const std::int64_t size : sizes)
        round.insert(static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(size))));
    return {round.begin(), round.end()};
}

std::vector<OperationSummary> operationsAtSize(const Catalog &catalog, const Rows &rows,
                                               std::int64_t size)
{
    const auto distanceOf = [&](Row row) {
        const std::optional<Axis> axis = batchAxisOf({catalog, row});
        // A tie goes to the larger size, which does not flatter the operation.
        return axis ? std::pair(std::abs(std::log2(axis->value) - std::log2(size)), -axis->value)
                    : std::pair(HUGE_VAL, std::int64_t{0});
    };
    const auto nameOf = [&](Row row) { return Run(catalog, row).workload().operationName; };
    std::map<StringId, std::pair<double, std::int64_t>> least;
    for (const Row row : rows) {
        auto &known = least.try_emplace(nameOf(row), distanceOf(row)).first->second;
        known = std::min(known, distanceOf(row));
    }
    Rows nearest;
    std::ranges::copy_if(rows, std::back_inserter(nearest),
                         [&](Row row) { return distanceOf(row) == least[nameOf(row)]; });
    std::vector<OperationSummary> operations = operationsAmong(catalog, nearest);
    for (OperationSummary &operation : operations)
        operation.isFarFromSize = distanceOf(operation.leader).first > 1;
    std::ranges::stable_sort(operations, std::greater(), [&](const OperationSummary &operation) {
        const Run leader(catalog, operation.leader);
        // An operation that was timed only at far other sizes says little about this one.
        return std::tuple(!operation.isFarFromSize, batchAxisOf(leader).has_value(),
                          operation.best.value_or(Interval()).high *
                              leader.metric().nanosecondsPerUnit().value_or(0));
    });
    return operations;
}

} // namespace ks
