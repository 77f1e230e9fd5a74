#include "cuda/recipe/fusion/tiling.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace ks::fusion {
namespace {

constexpr int warpLanes = 32;
constexpr int usualThreads = 256;
constexpr int mostThreads = 512; // Each thread may then still take 128 registers.
constexpr int vectorBits = 128;
constexpr int widestVector = 16;
/// This many threads fill the largest GPUs.
constexpr std::int64_t enoughThreads = 1 << 18;

struct Dimension {
    std::int64_t extent = 1;
    Shape strides; ///< One for each operand.
};

/// The innermost dimension comes first.
using Dimensions = std::vector<Dimension>;

/// Joins dimensions that every operand steps through as one. Gives at least one.
Dimensions merged(const Space &space, const std::vector<Placement> &placements, bool reduced)
{
    Dimensions result;
    for (std::size_t dim = space.rank(); dim-- > 0;) {
        if (space.isReduced(dim) != reduced)
            continue;
        Dimension next{space.extent(dim)};
        bool continues = !result.empty();
        for (std::size_t i = 0; i < placements.size(); ++i) {
            next.strides.push_back(placements[i].access.strides[dim]);
            continues =
                continues && next.strides[i] == result.back().strides[i] * result.back().extent;
        }
        if (continues)
            result.back().extent *= next.extent;
        else
            result.push_back(next);
    }
    if (result.empty())
        result.push_back({1, Shape(placements.size(), 0)});
    return result;
}

int powerOfTwo(std::int64_t atLeast, int atMost)
{
    return static_cast<int>(std::bit_ceil<std::uint64_t>(std::min<std::int64_t>(atLeast, atMost)));
}

class Tiler {
public:
    Tiler(Kernel &kernel, const Space &space, const std::vector<Placement> &placements, int passes)
        : m_tiling(kernel.tiling), m_operands(kernel.operands), m_space(space),
          m_placements(placements), m_kept(merged(space, placements, false)),
          m_reduced(merged(space, placements, true)), m_holdsRows(passes > 1)
    {
    }

    bool run()
    {
        m_tiling.reduces = m_space.reduces();
        if (m_tiling.reduces)
            chooseDirection();
        chooseWidth();
        placeOperands();
        if (m_tiling.reduces)
            shareRows();
        else
            m_tiling.iterations = m_tiling.inFlight =
                powerOfTwo(m_tiling.rows() / enoughThreads, std::min(mostInFlight(), 4));
        return m_tiling.threads <= mostThreads;
    }

private:
    bool inMemory(std::size_t operand) const
    {
        return m_operands[operand].tensor != Operand::noTensor;
    }
    const Dimension &across() const { return m_tiling.alongRows ? m_reduced[0] : m_kept[0]; }

    /// Lays vectors along the dimension in which the largest tensor is contiguous.
    void chooseDirection()
    {
        std::size_t largest = m_operands.size() - 1;
        for (std::size_t i = largest; i-- > 0;) {
            if (inMemory(i) && m_space.footprint(m_placements[i].access) >=
                                   m_space.footprint(m_placements[largest].access))
                largest = i;
        }
        const auto distance = [&](const Dimension &dim) {
            const std::int64_t stride = std::abs(dim.strides[largest]);
            return stride > 0 ? stride : std::numeric_limits<std::int64_t>::max();
        };
        for (Dimensions *dims : {&m_kept, &m_reduced}) {
            const auto nearest = std::ranges::min_element(*dims, {}, distance);
            std::rotate(dims->begin(), nearest, nearest + 1);
        }
        // On a very short row, threads would spend their time combining their results.
        const bool isShort = m_reduced[0].extent < widestVector && m_kept[0].extent > 1;
        m_tiling.alongRows = distance(m_reduced[0]) <= distance(m_kept[0]) && !isShort;
    }

    /// Returns whether each of an operand's vectors starts `phase` after a multiple of `span`.
    bool isAligned(std::size_t operand, std::int64_t span, std::int64_t phase = 0) const
    {
        const auto onGrid = [&](const Dimension &dim) {
            return &dim == &across() || dim.strides[operand] % span == 0;
        };
        return m_placements[operand].access.offset % span == phase &&
               std::ranges::all_of(m_kept, onGrid) && std::ranges::all_of(m_reduced, onGrid);
    }

    /// Where vectors are impossible, adjacent threads take adjacent elements, which coalesces too.
    void chooseWidth()
    {
        std::vector<std::size_t> contiguous;
        int &width = m_tiling.width;
        for (std::size_t i = 0; i < m_operands.size(); ++i) {
            if (inMemory(i) && across().strides[i] == 1) {
                contiguous.push_back(i);
                width = std::max(width, vectorBits / bitsOf(m_operands[i].type));
            }
        }
        // Each element of a vector across rows takes registers for a reduction of its own.
        const int widestAcross = m_holdsRows ? 4 : 8;
        width =
            std::min(width, m_tiling.reduces && !m_tiling.alongRows ? widestAcross : widestVector);
        while (across().extent % width != 0 ||
               !std::ranges::all_of(contiguous, [&](std::size_t i) { return isAligned(i, width); }))
            width /= 2;
    }

    void placeOperands()
    {
        const int width = m_tiling.width;
        const auto describe = [&](const Dimensions &dims, Shape &extents, Shape Operand::*strides) {
            for (const Dimension &dim : dims) {
                const int taken = &dim == &across() ? width : 1;
                extents.push_back(dim.extent / taken);
                for (std::size_t i = 0; i < m_operands.size(); ++i)
                    (m_operands[i].*strides).push_back(dim.strides[i] * taken);
            }
        };
        describe(m_kept, m_tiling.rowExtents, &Operand::rowStrides);
        describe(m_reduced, m_tiling.stepExtents, &Operand::stepStrides);
        for (std::size_t i = 0; i < m_operands.size(); ++i) {
            Operand &operand = m_operands[i];
            operand.offset = m_placements[i].access.offset;
            const std::int64_t stride = operand.elementStride = across().strides[i];
            if (!inMemory(i) || stride < 1 || stride > 4)
                continue;
            // Interleaved values, such as a pixel's colours, are read along with their neighbours.
            const std::int64_t span = stride * width;
            const std::int64_t whole = m_placements[i].bufferElements;
            if (stride == 1 ||
                (whole > 0 && whole % span == 0 && bitsOf(operand.type) * width % vectorBits == 0 &&
                 isAligned(i, span, operand.offset % stride))) {
                operand.span = static_cast<int>(span);
                operand.phase = static_cast<int>(operand.offset % stride);
            }
        }
    }

    /// Returns how many iterations' loads fit in 32 registers.
    int mostInFlight() const
    {
        int registers = 0;
        for (std::size_t i = 0; i < m_operands.size(); ++i) {
            const Operand &operand = m_operands[i];
            if (operand.span > 0)
                registers += std::max(operand.span * bitsOf(operand.type) / 32, 1);
            else if (inMemory(i))
                registers += operand.elementStride == 0 ? 1 : m_tiling.width;
        }
        return static_cast<int>(std::bit_floor<unsigned>(std::clamp(
            32 / std::max(registers, 1), 1, std::min(8, mostHeldElements / m_tiling.width))));
    }

    void shareRows()
    {
        Tiling &t = m_tiling;
        const std::int64_t steps = t.steps();
        // Adjacent threads read at least one whole line of the cache.
        const int line = warpLanes / std::min(t.width, 4);
        t.lanes = t.alongRows ? 1 : powerOfTwo(t.rows(), warpLanes);
        t.members = t.alongRows ? powerOfTwo(steps, m_space.scans() ? warpLanes : line) : 1;
        if (m_holdsRows) {
            t.members = std::max(t.members, powerOfTwo(divideUp(steps, mostHeldElements / t.width),
                                                       2 * mostThreads));
            t.lanes = std::min(t.lanes, std::max(usualThreads / t.members, 8));
        } else if (!m_space.scans()) {
            t.members =
                std::max(t.members, powerOfTwo(divideUp(steps, 16), usualThreads / t.lanes));
        }
        while (t.rows() * t.members < enoughThreads && t.members < steps &&
               t.lanes * t.members < usualThreads)
            t.members *= 2;
        t.threads = std::max(usualThreads, t.lanes * t.members);
        t.iterations = divideUp(steps, t.members);

        const std::int64_t threads = t.rowBlocks() * t.threads;
        // The last block of a row adds up all the others, so there must not be too many.
        if (!m_holdsRows && !m_space.scans() && threads < enoughThreads && t.iterations >= 16)
            t.iterations =
                divideUp(t.iterations, std::min({divideUp(2 * enoughThreads, threads),
                                                 t.iterations / 8, std::int64_t{64} * t.members}));
        t.inFlight = powerOfTwo(t.iterations, mostInFlight());
        t.iterations = divideUp(t.iterations, t.inFlight) * t.inFlight;
        t.splits = divideUp(steps, t.iterations * t.members);
    }

    Tiling &m_tiling;
    std::vector<Operand> &m_operands;
    const Space &m_space;
    const std::vector<Placement> &m_placements;
    Dimensions m_kept, m_reduced;
    bool m_holdsRows;
};

} // namespace

bool tile(Kernel &kernel, const Space &space, const std::vector<Placement> &placements, int passes)
{
    return Tiler(kernel, space, placements, passes).run();
}

} // namespace ks::fusion
