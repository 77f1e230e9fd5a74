#include "cuda/recipe/call.h"

#include "cuda/recipe/text.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

// Far beyond any memory, and low enough that sums of byte counts cannot overflow.
constexpr double maxElements = 0x1p46;

} // namespace

std::int64_t toInteger(const Value &value, const std::string &what)
{
    const auto *number = std::get_if<double>(&value);
    if (!number)
        throw StatementError(concat(what, " must be a whole number"));
    if (*number != std::floor(*number))
        throw StatementError(concat(what, " must be a whole number, and is ", *number));
    if (std::abs(*number) > maxElements)
        throw StatementError(concat(what, " is too large: ", *number));
    return static_cast<std::int64_t>(*number);
}

TensorValue addNode(Graph &graph, Node node)
{
    const auto fail = [&](const char *cause) {
        throw StatementError(
            concat(node.label, " would have the shape ", toString(node.shape), ", ", cause));
    };
    double elements = 1;
    for (const std::int64_t extent : node.shape) {
        if (extent < 1)
            fail("which is empty");
        elements *= static_cast<double>(extent);
    }
    if (elements > maxElements)
        fail("which no machine can hold");
    if (node.shape.size() > maxRank)
        fail("which has more than six dimensions");
    graph.nodes.push_back(std::move(node));
    return {static_cast<NodeId>(graph.nodes.size() - 1)};
}

Call::Call(Graph &graph, std::string name, std::vector<Argument> arguments)
    : m_graph(graph), m_name(std::move(name)), m_arguments(std::move(arguments))
{
}

std::optional<Value> Call::optional(const std::string &keyword)
{
    const auto found = std::ranges::find_if(m_arguments, [&](const Argument &argument) {
        return argument.keyword.empty() || argument.keyword == keyword;
    });
    if (found == m_arguments.end())
        return std::nullopt;
    Value value = std::move(found->value);
    m_arguments.erase(found);
    return value;
}

Value Call::required(const std::string &keyword)
{
    if (std::optional<Value> value = optional(keyword))
        return *value;
    throw StatementError(concat(m_name, ": '", keyword, "' is missing"));
}

NodeId Call::tensor(const std::string &keyword)
{
    const Value value = required(keyword);
    require(std::holds_alternative<TensorValue>(value), concat("'", keyword, "' must be a tensor"));
    return std::get<TensorValue>(value).node;
}

Shape Call::list(const std::string &keyword)
{
    const Value value = required(keyword);
    require(std::holds_alternative<Shape>(value), concat("'", keyword, "' must be a list"));
    return std::get<Shape>(value);
}

double Call::number(const std::string &keyword, double fallback)
{
    const Value value = optional(keyword).value_or(fallback);
    require(std::holds_alternative<double>(value), concat("'", keyword, "' must be a number"));
    return std::get<double>(value);
}

std::int64_t Call::integer(const std::string &keyword, std::optional<std::int64_t> fallback)
{
    const Value value =
        fallback ? optional(keyword).value_or(static_cast<double>(*fallback)) : required(keyword);
    return toInteger(value, concat(m_name, ": '", keyword, "'"));
}

int Call::dimension(const std::string &keyword, NodeId node)
{
    const auto rank = std::ssize(shape(node));
    const std::int64_t dim = integer(keyword);
    require(dim >= -rank && dim < rank,
            concat("there is no dimension ", dim, " in ", toString(shape(node))));
    return static_cast<int>(dim < 0 ? dim + rank : dim);
}

void Call::expectNoMore() const
{
    if (m_arguments.empty())
        return;
    const std::string &keyword = m_arguments.front().keyword;
    require(false, keyword.empty() ? "too many arguments"
                                   : concat("there is no argument '", keyword, "'"));
}

NodeId Call::add(Operation operation, std::vector<NodeId> inputs, Shape shape)
{
    return addNode(m_graph, {m_name, std::move(operation), std::move(inputs), std::move(shape)})
        .node;
}

void Call::require(bool condition, const std::string &cause) const
{
    if (!condition)
        throw StatementError(concat(m_name, ": ", cause));
}

} // namespace ks
