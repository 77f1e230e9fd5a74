#pragma once

// A query's axis terms, which look into the cases of suites.

#include "models/catalog/query/query.h"
#include "models/catalog/query/text_matcher.h"

namespace ks {

/// From `low` to `high`, with both ends. NaN is in none.
struct NumberRange {
    double low = 0, high = 0;

    static NumberRange of(const QueryTerm &term);
    bool operator()(double value) const
    {
        return (static_cast<int>(value >= low) + static_cast<int>(value <= high)) == 2;
    }
};

/// Tests workloads against axis terms, all of which must hold for one and the same case.
class ShapeMatcher {
public:
    /// How close a workload's best case comes.
    struct Closest {
        double distance = 0; ///< The sum of |ln(size / wish)|.
        Slice axes;
    };

    ShapeMatcher(const Catalog &catalog, const std::vector<QueryTerm> &terms);

    bool matches(const WorkloadEntry &workload);
    /// With the terms that have `=` as wishes. Nothing where no case has all their axes.
    std::optional<Closest> closest(const WorkloadEntry &workload);
    /// For each of those, its name and the size of that case.
    std::vector<std::pair<QString, std::int64_t>> sizesIn(const WorkloadEntry &workload,
                                                          Slice axes);

private:
    struct Condition {
        QueryTerm term;
        TextMatcher name;
        std::vector<NumberRange> alternatives;
    };

    std::span<const Slice> casesOf(const WorkloadEntry &workload) const;
    std::optional<std::int64_t> sizeFor(Condition &condition, const WorkloadEntry &workload,
                                        Slice axes) const;

    const Catalog &m_catalog;
    std::vector<Condition> m_conditions;
};

struct NearRuns {
    Rows rows;                     ///< The closest first.
    std::vector<double> distances; ///< At the place of each workload.

    double distanceOf(const Catalog &catalog, Row row) const
    {
        return distances[catalog.runs.workload[row]];
    }
};

bool isWish(const QueryTerm &term);
/// The runs that match every term but the wishes, and have those axes.
NearRuns nearestRuns(const Catalog &catalog, const Query &query);

struct NearShape {
    QString terms; ///< Such as `m=1024 n=4096`.
    QString offBy; ///< Such as `m ×1.02`.
};
/// The closest first. None for a query without wishes.
std::vector<NearShape> nearestShapes(const Catalog &catalog, const Query &query, std::size_t most);

} // namespace ks
