#include "cuda/recipe/build.h"

#include "cuda/recipe/operators.h"
#include "cuda/recipe/text.h"

#include <cmath>

namespace ks {
namespace {

class Builder {
public:
    explicit Builder(const Sizes &sizes)
    {
        for (const auto &[name, value] : sizes)
            m_values[name] = static_cast<double>(value);
    }

    void run(const Statement &statement)
    {
        if (m_hasOutput)
            throw StatementError("nothing may follow the output");
        const Value value = evaluate(statement.value);
        switch (statement.kind) {
        case Statement::Kind::Input:
        case Statement::Kind::Parameter: define(statement.name, source(statement, value)); break;
        case Statement::Kind::Assign: define(statement.name, value); break;
        case Statement::Kind::Discard: break;
        case Statement::Kind::Output:
            if (!std::holds_alternative<TensorValue>(value))
                throw StatementError("the output must be a tensor");
            m_graph.output = std::get<TensorValue>(value).node;
            m_hasOutput = true;
            break;
        }
    }

    bool hasOutput() const { return m_hasOutput; }
    Graph take() { return std::move(m_graph); }

private:
    void define(const std::string &name, const Value &value)
    {
        if (!m_values.emplace(name, value).second)
            throw StatementError(concat("'", name, "' is already defined"));
    }

    Value evaluate(const Expression &expression)
    {
        if (expression.kind == Expression::Kind::Number)
            return expression.number;
        if (expression.kind == Expression::Kind::Name) {
            const auto found = m_values.find(expression.name);
            if (found == m_values.end())
                throw StatementError(concat("'", expression.name, "' is not defined"));
            return found->second;
        }
        if (expression.kind == Expression::Kind::List) {
            Shape list;
            for (const Expression &element : expression.arguments)
                list.push_back(toInteger(evaluate(element), "each entry of a list"));
            return list;
        }
        return applyOperator(m_graph, expression.name, argumentsOf(expression));
    }

    std::vector<Call::Argument> argumentsOf(const Expression &call)
    {
        std::vector<Call::Argument> arguments;
        arguments.reserve(call.arguments.size());
        for (const Expression &argument : call.arguments)
            arguments.push_back({argument.keyword, evaluate(argument)});
        return arguments;
    }

    Value source(const Statement &statement, const Value &shapeValue)
    {
        const auto *shape = std::get_if<Shape>(&shapeValue);
        if (!shape)
            throw StatementError("expected a shape, such as [rows, columns]");
        const TensorValue tensor = addNode(m_graph, {statement.name, op::Source{}, {}, *shape});

        op::Source source;
        source.parameter = statement.kind == Statement::Kind::Parameter;
        source.fill.stream = ++m_sources;
        if (statement.range) {
            readRange(*statement.range, source.fill);
        } else if (source.parameter) {
            // PyTorch's scale for weights, which keeps activations near 1.
            const auto fanIn = static_cast<double>(product(*shape, 1, shape->size()));
            source.fill.high = static_cast<float>(1 / std::sqrt(fanIn));
            source.fill.low = -source.fill.high;
        }
        m_graph.nodes[tensor.node].operation = source;
        return tensor;
    }

    void readRange(const Expression &range, RandomFill &fill)
    {
        if (range.kind != Expression::Kind::Call || range.name != "uniform")
            throw StatementError("expected 'uniform(low, high)' after the shape");
        Call call(m_graph, range.name, argumentsOf(range));
        fill.low = static_cast<float>(call.number("low", 0));
        fill.high = static_cast<float>(call.number("high", 1));
        call.require(fill.low < fill.high, "'low' must be below 'high'");
        call.expectNoMore();
    }

    Graph m_graph;
    std::map<std::string, Value> m_values;
    std::uint64_t m_sources = 0;
    bool m_hasOutput = false;
};

} // namespace

Graph buildGraph(const Recipe &recipe, const Sizes &sizes)
{
    Builder builder(recipe.resolve(sizes));
    int line = 1;
    for (const Statement &statement : recipe.statements) {
        line = statement.line;
        try {
            builder.run(statement);
        } catch (const StatementError &error) {
            throw RecipeError(recipe.file, line, error.what());
        }
    }
    if (!builder.hasOutput())
        throw RecipeError(recipe.file, line, concat(recipe.name, " has no output"));
    return builder.take();
}

} // namespace ks
