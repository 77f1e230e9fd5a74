#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace ks::starter {

/// A formula is a number as a C++ expression. Its operators add brackets and fold constants.
struct Formula {
    Formula(std::int64_t value = 0) : text(std::to_string(value)), number(value) {}
    Formula(std::string expression) : text(std::move(expression)) {}
    bool operator==(const Formula &) const = default;

    std::string text;
    std::optional<std::int64_t> number; ///< It is set for a whole constant.
};
using Formulas = std::vector<Formula>;

Formula operator+(const Formula &left, const Formula &right);
Formula operator-(const Formula &left, const Formula &right);
Formula operator*(const Formula &left, const Formula &right);
Formula operator/(const Formula &left, const Formula &right);
Formula operator%(const Formula &left, const Formula &right);

inline std::ostream &operator<<(std::ostream &stream, const Formula &formula)
{
    return stream << formula.text;
}

Formula productOf(const Formulas &shape, std::ptrdiff_t firstDim = 0);
/// These two convert between an element's row-major index and its coordinates.
Formulas coordinatesOf(const char *index, const Formulas &shape);
Formula indexOf(const Formulas &place, const Formulas &shape);
Formulas reordered(const Formulas &formulas, const std::vector<std::int64_t> &order);

} // namespace ks::starter
