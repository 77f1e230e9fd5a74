#pragma once

#include "cuda/recipe/graph/graph.h"

#include <stdexcept>

namespace ks {

struct TensorValue {
    NodeId node = 0;
};
using TensorList = std::vector<TensorValue>;
/// What an expression of a recipe gives.
using Value = std::variant<double, Shape, TensorValue, TensorList>;

/// A mistake within one statement. Whoever evaluates the statement adds its place.
class StatementError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

std::int64_t toInteger(const Value &value, const std::string &what);

/// The arguments of one use of an operator, by position or by keyword as in Python.
class Call {
public:
    struct Argument {
        std::string keyword;
        Value value;
    };

    Call(const Graph &graph, std::string name, std::vector<Argument> arguments);

    /// Takes the next positional argument, or the one with this keyword.
    std::optional<Value> optional(const std::string &keyword);
    Value required(const std::string &keyword);
    NodeId tensor(const std::string &keyword);
    /// Takes a tensor, which must be of a floating-point type.
    NodeId floating(const std::string &keyword);
    /// Leaves a positional argument that is not a tensor, so that a bias can be omitted.
    std::optional<NodeId> optionalTensor(const std::string &keyword);
    /// Takes a list of integers. A single number stands for a list of one.
    Shape list(const std::string &keyword, std::optional<Shape> fallback = {});
    double number(const std::string &keyword, double fallback);
    /// Takes the name of a floating-point type.
    DataType floatType(const std::string &keyword);
    std::int64_t integer(const std::string &keyword, std::optional<std::int64_t> fallback = {});
    /// Takes one of `rank` dimensions. A negative one counts from the end.
    int dimension(const std::string &keyword, std::size_t rank,
                  std::optional<std::int64_t> fallback = {});
    /// Takes a list of dimensions and sorts it. A missing argument means all of them.
    Shape dimensions(const std::string &keyword, std::size_t rank);
    void expectNoMore() const;

    const std::string &name() const { return m_name; }
    void require(bool condition, const std::string &cause) const;

private:
    std::vector<Argument>::iterator find(const std::string &keyword);
    int checkedDimension(std::int64_t dim, std::size_t rank) const;

    const Graph &m_graph;
    std::string m_name;
    std::vector<Argument> m_arguments;
    std::vector<std::string> m_asked;
};

// Reads the part of an `input` or parameter statement that follows the shape.

/// The values that a call such as `uniform(-1, 1)` gives to a source. Throws StatementError.
RandomFill readFill(Call &call, const Node &source, std::uint64_t stream);

/// Throws StatementError where the source's type cannot hold the values.
void requireFitting(const RandomFill &fill, DataType type);

} // namespace ks
