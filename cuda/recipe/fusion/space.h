#pragma once

#include "cuda/recipe/graph/shape.h"

namespace ks::fusion {

/// Where each point of a Space lies in a tensor: `offset` plus its coordinates times `strides`.
struct Access {
    Shape strides;
    std::int64_t offset = 0;

    auto operator<=>(const Access &) const = default;
};

/// Elements at equal distances in memory.
struct Stretch {
    std::int64_t extent = 1;
    std::int64_t stride = 0;
};

/// The points that one kernel visits. The space starts as one dimension over the kernel's result,
/// and changes as the operators before it require. A change invalidates every Access, so the method
/// that makes it fails, and the caller starts again when it sees another revision().
class Space {
public:
    explicit Space(std::int64_t count);

    int revision() const { return m_revision; }
    std::size_t rank() const { return m_dims.size(); }
    std::int64_t extent(std::size_t dim) const { return m_dims[dim].extent; }
    bool isReduced(std::size_t dim) const { return m_dims[dim].reduced; }
    bool reduces() const { return m_role != Role::None; }
    bool scans() const { return m_role == Role::Scans; }
    /// Returns whether the result has one element for each row, and not for each point.
    bool collapses() const { return m_role == Role::Collapses; }
    /// Counts the distinct elements that an access reaches.
    std::int64_t footprint(const Access &access) const;
    std::int64_t count() const;

    /// Returns the access into the kernel's result, in row-major order.
    Access result() const;
    /// Turns an access into a row-major `shape` into one where its dimensions have `strides`.
    /// Returns nullopt if strides cannot express that.
    std::optional<Access> through(const Access &access, const Shape &shape, const Shape &strides);

    /// Makes the space reduce `length` points to each element that `access` reaches.
    /// Fails where that would do a reduction twice, or clashes with another.
    bool reduceFor(const Access &access, std::int64_t length);
    /// Lays the reduced dimensions over `stretches`, outermost first, which hold as many points.
    bool spreadOver(Access &access, std::vector<Stretch> stretches);
    /// Makes the space scan in the order of `position`, which must count from 0 to `length`.
    bool scanFor(const Access &position, std::int64_t length);

private:
    enum class Role : std::uint8_t { None, Collapses, Spreads, Scans };
    struct Dimension {
        std::int64_t extent = 1;
        std::int64_t resultStride = 0;
        bool reduced = false;
    };

    /// Splits a dimension into an outer one and one of extent `inner`, if that is possible.
    void split(std::size_t dim, std::int64_t inner);

    std::vector<Dimension> m_dims;
    std::int64_t m_resultOffset = 0;
    Role m_role = Role::None;
    int m_revision = 0;
};

} // namespace ks::fusion
