#pragma once

#include "cuda/recipe/graph.h"

#include <stdexcept>

namespace ks {

struct TensorValue {
    NodeId node = 0;
};
/// What an expression of a recipe gives.
using Value = std::variant<double, Shape, TensorValue>;

/// A mistake within one statement. Whoever evaluates the statement adds its place.
class StatementError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

std::int64_t toInteger(const Value &value, const std::string &what);
/// Adds a node after checking that its shape is one that can exist.
TensorValue addNode(Graph &graph, Node node);

/// One use of an operator: hands out its arguments, by position or by keyword as Python does.
class Call {
public:
    struct Argument {
        std::string keyword;
        Value value;
    };

    Call(Graph &graph, std::string name, std::vector<Argument> arguments);

    /// The next positional argument, or the one with this keyword.
    std::optional<Value> optional(const std::string &keyword);
    Value required(const std::string &keyword);
    NodeId tensor(const std::string &keyword);
    Shape list(const std::string &keyword);
    double number(const std::string &keyword, double fallback);
    std::int64_t integer(const std::string &keyword, std::optional<std::int64_t> fallback = {});
    /// A dimension of `node`; a negative one counts from the end.
    int dimension(const std::string &keyword, NodeId node);
    void expectNoMore() const;

    Shape shape(NodeId node) const { return m_graph.nodes[node].shape; }
    NodeId add(Operation operation, std::vector<NodeId> inputs, Shape shape);
    void require(bool condition, const std::string &cause) const;

private:
    Graph &m_graph;
    std::string m_name;
    std::vector<Argument> m_arguments;
};

} // namespace ks
