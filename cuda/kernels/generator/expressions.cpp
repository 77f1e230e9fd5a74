#include "cuda/kernels/generator/expressions.h"

#include "cuda/recipe/text.h"
#include "cuda/wire/notice.h"

#include <cmath>

namespace ks::generator {
namespace {

/// Adds a term for each dimension that does not simply continue the one before it in memory.
void addTerms(std::string &sum, const char *variable, const Shape &extents, const Shape &strides)
{
    std::int64_t divisor = 1;
    std::int64_t covered = 0; // A dimension with this stride would continue the one before.
    for (std::size_t dim = 0; dim < extents.size(); ++dim) {
        if (extents[dim] == 1)
            continue;
        if (const std::int64_t factor = strides[dim] - covered) {
            sum += concat(factor < 0 ? " - " : " + ", variable);
            sum += divisor > 1 ? concat(" / ", divisor, "U") : "";
            sum += std::abs(factor) > 1 ? concat(" * Index(", std::abs(factor), ")") : "";
        }
        divisor *= extents[dim];
        covered = strides[dim] * extents[dim];
    }
}

} // namespace

std::string expressionFor(const op::Pointwise &pointwise, const std::vector<std::string> &inputs)
{
    if (inputs.size() == 2)
        return wire::fillIn(patternFor(pointwise.function), inputs);
    if (pointwise.reversed)
        return wire::fillIn(patternFor(pointwise.function), {literal(pointwise.first), inputs[0]});
    // PyTorch eager also multiplies by the reciprocal of a constant.
    if (pointwise.function == Function::Divide)
        return concat(inputs[0], " * ", literal(1 / pointwise.first));
    return wire::fillIn(patternFor(pointwise.function),
                        {inputs[0], literal(pointwise.first), literal(pointwise.second)});
}

bool hasSmallIndices(const fusion::Kernel &kernel)
{
    const fusion::Tiling &tiling = kernel.tiling;
    std::int64_t largest = std::max(tiling.rowBlocks() * tiling.rowsPerBlock(),
                                    tiling.splits * tiling.iterations * tiling.members);
    for (const fusion::Operand &operand : kernel.operands) {
        std::int64_t reach =
            std::abs(operand.offset) + std::abs(operand.elementStride) * tiling.width;
        for (std::size_t dim = 0; dim < tiling.rowExtents.size(); ++dim)
            reach += std::abs(operand.rowStrides[dim]) * (tiling.rowExtents[dim] - 1);
        for (std::size_t dim = 0; dim < tiling.stepExtents.size(); ++dim)
            reach += std::abs(operand.stepStrides[dim]) * (tiling.stepExtents[dim] - 1);
        largest = std::max(largest, reach);
    }
    return largest < std::int64_t{1} << 31U;
}

std::string offsetOf(const fusion::Operand &operand, const fusion::Tiling &tiling, bool withStep)
{
    std::string sum = concat("Index(", operand.offset - operand.phase, ")");
    addTerms(sum, "row", tiling.rowExtents, operand.rowStrides);
    if (withStep)
        addTerms(sum, "step", tiling.stepExtents, operand.stepStrides);
    constexpr std::string_view nothing = "Index(0) + ";
    return sum.starts_with(nothing) ? sum.substr(nothing.size()) : sum;
}

} // namespace ks::generator
