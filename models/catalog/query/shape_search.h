#pragma once

// Matches a query's axis terms, such as `m=1024`, against workloads and the cases of suites.

#include "models/catalog/query/query.h"
#include "models/catalog/query/text_matcher.h"

namespace ks {

/// A range that includes both `low` and `high`. No range includes NaN.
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
        double distance = 0; ///< The sum of |ln(size / requested size)|.
        Slice axes;
    };

    ShapeMatcher(const Catalog &catalog, const std::vector<QueryTerm> &terms);

    bool matches(const WorkloadEntry &workload);
    /// Finds the case nearest to the exact sizes. Returns nullopt if no case has all their axes.
    std::optional<Closest> closest(const WorkloadEntry &workload);
    /// Returns the name of each axis with an exact size, and its size in the case with `axes`.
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
    std::vector<double> distances; ///< Indexed by workload.

    double distanceOf(const Catalog &catalog, Row row) const
    {
        return distances[catalog.runs.workload[row]];
    }
};

bool isWantedAxis(const QueryTerm &term);
bool isExactSize(const QueryTerm &term);
/// Returns the runs that match every term but the exact sizes, and have the axes of those.
NearRuns nearestRuns(const Catalog &catalog, const Query &query);

struct NearShape {
    QString terms; ///< Such as `m=1024 n=4096`.
    QString offBy; ///< Such as `m ×1.02`.
    Row run = 0;   ///< It leads a group that has this shape, and if possible no other.
};
/// Returns the closest shapes first, or none if the query has no exact sizes.
std::vector<NearShape> nearestShapes(const Catalog &catalog, const Query &query, std::size_t most);

} // namespace ks
