#include "cuda/recipe/graph/call.h"

#include "cuda/recipe/text.h"

#include <cmath>
#include <utility>

namespace ks {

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

Call::Call(const Graph &graph, std::string name, std::vector<Argument> arguments)
    : m_graph(graph), m_name(std::move(name)), m_arguments(std::move(arguments))
{
}

std::vector<Call::Argument>::iterator Call::find(const std::string &keyword)
{
    return std::ranges::find_if(m_arguments, [&](const Argument &argument) {
        return argument.keyword.empty() || argument.keyword == keyword;
    });
}

std::optional<Value> Call::optional(const std::string &keyword)
{
    m_asked.push_back(keyword);
    const auto found = find(keyword);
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

NodeId Call::floating(const std::string &keyword)
{
    const NodeId node = tensor(keyword);
    const DataType type = m_graph.nodes[node].type;
    require(isFloating(type), concat("'", keyword, "' cannot be of the type ", nameOf(type)));
    return node;
}

std::optional<NodeId> Call::optionalTensor(const std::string &keyword)
{
    const auto found = find(keyword);
    if (found == m_arguments.end() ||
        (found->keyword.empty() && !std::holds_alternative<TensorValue>(found->value)))
        return std::nullopt;
    return floating(keyword);
}

Shape Call::list(const std::string &keyword, std::optional<Shape> fallback)
{
    const Value value = fallback ? optional(keyword).value_or(*fallback) : required(keyword);
    if (const auto *numbers = std::get_if<Shape>(&value))
        return *numbers;
    return {toInteger(value, concat(m_name, ": '", keyword, "', unless it is a list,"))};
}

double Call::number(const std::string &keyword, double fallback)
{
    const Value value = optional(keyword).value_or(fallback);
    require(std::holds_alternative<double>(value), concat("'", keyword, "' must be a number"));
    return std::get<double>(value);
}

DataType Call::floatType(const std::string &keyword)
{
    const std::int64_t number = integer(keyword);
    require(number >= 0 && std::cmp_less(number, dataTypeCount) &&
                !isWhole(static_cast<DataType>(number)),
            concat("'", keyword, "' must name a floating-point type, such as bf16"));
    return static_cast<DataType>(number);
}

std::int64_t Call::integer(const std::string &keyword, std::optional<std::int64_t> fallback)
{
    const Value value =
        fallback ? optional(keyword).value_or(static_cast<double>(*fallback)) : required(keyword);
    return toInteger(value, concat(m_name, ": '", keyword, "'"));
}

int Call::checkedDimension(std::int64_t dim, std::size_t rank) const
{
    const auto count = static_cast<std::int64_t>(rank);
    require(dim >= -count && dim < count, concat("there is no dimension ", dim, " among ", rank));
    return static_cast<int>(dim < 0 ? dim + count : dim);
}

int Call::dimension(const std::string &keyword, std::size_t rank,
                    std::optional<std::int64_t> fallback)
{
    return checkedDimension(integer(keyword, fallback), rank);
}

Shape Call::dimensions(const std::string &keyword, std::size_t rank)
{
    Shape dims = list(keyword, dimensionsFrom(0, rank));
    for (std::int64_t &dim : dims)
        dim = checkedDimension(dim, rank);
    std::ranges::sort(dims);
    require(std::ranges::adjacent_find(dims) == dims.end(), "a dimension is named twice");
    require(!dims.empty() || rank == 0, "the list of dimensions is empty");
    return dims;
}

void Call::expectNoMore() const
{
    if (m_arguments.empty())
        return;
    const std::string &keyword = m_arguments.front().keyword;
    if (std::ranges::count(m_asked, keyword) > 0)
        require(false, concat("'", keyword, "' is given twice"));
    require(false, keyword.empty() ? "too many arguments"
                                   : concat("there is no argument '", keyword, "'"));
}

void Call::require(bool condition, const std::string &cause) const
{
    if (!condition)
        throw StatementError(concat(m_name, ": ", cause));
}

} // namespace ks
