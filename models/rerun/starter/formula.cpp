#include "models/rerun/starter/formula.h"

#include <algorithm>
#include <numeric>

namespace ks::starter {
namespace {

/// Puts a formula in brackets if one of `operators` stands outside those that it has.
std::string enclosed(const Formula &formula, std::string_view operators)
{
    int depth = 0;
    for (const char c : formula.text) {
        depth += (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0);
        if (depth == 0 && operators.find(c) != std::string_view::npos)
            return '(' + formula.text + ')';
    }
    return formula.text;
}

Formula termOf(const Formula &left, const char *sign, const Formula &right)
{
    return enclosed(left, "+-") + sign + enclosed(right, "+-*/%");
}

} // namespace

Formula operator+(const Formula &left, const Formula &right)
{
    if (left.number && right.number)
        return *left.number + *right.number;
    return left == 0 ? right : right == 0 ? left : left.text + " + " + right.text;
}

Formula operator-(const Formula &left, const Formula &right)
{
    if (left.number && right.number)
        return *left.number - *right.number;
    return right == 0 ? left : left.text + " - " + enclosed(right, "+-");
}

Formula operator*(const Formula &left, const Formula &right)
{
    if (left.number && right.number)
        return *left.number * *right.number;
    return left == 0 || right == 1   ? left
           : right == 0 || left == 1 ? right
                                     : termOf(left, " * ", right);
}

Formula operator/(const Formula &left, const Formula &right)
{
    if (left.number && right.number)
        return *left.number / *right.number;
    return right == 1 ? left : termOf(left, " / ", right);
}

Formula operator%(const Formula &left, const Formula &right)
{
    return right == 1 ? 0 : termOf(left, " % ", right);
}

Formula productOf(const Formulas &shape, std::ptrdiff_t firstDim)
{
    return std::accumulate(shape.begin() + firstDim, shape.end(), Formula(1), std::multiplies());
}

Formulas coordinatesOf(const char *index, const Formulas &shape)
{
    Formulas place;
    for (const Formula &extent : shape) {
        const Formula rows = Formula(index) / productOf(shape, std::ssize(place) + 1);
        const bool isOutermost = extent != 1 && std::ranges::count(place, 0) == std::ssize(place);
        place.push_back(isOutermost ? rows : rows % extent);
    }
    return place;
}

Formula indexOf(const Formulas &place, const Formulas &shape)
{
    Formula index;
    for (std::size_t dim = 0; dim < shape.size(); ++dim)
        index = index * shape[dim] + place[dim];
    return index;
}

Formulas reordered(const Formulas &formulas, const std::vector<std::int64_t> &order)
{
    Formulas result;
    for (const std::int64_t dim : order)
        result.push_back(formulas[dim]);
    return result;
}

} // namespace ks::starter
