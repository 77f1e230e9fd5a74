#include "cuda/recipe/graph/build.h"

#include "cuda/recipe/graph/call.h"
#include "cuda/recipe/graph/evaluation.h"
#include "cuda/recipe/operators/operators.h"
#include "cuda/recipe/text.h"

#include <cmath>

namespace ks {
namespace {

/// Returns what a name means where the recipe does not define it.
std::optional<double> builtIn(const std::string &name)
{
    static const std::map<std::string, int> values = {
        {"false", 0},
        {"true", 1},
        {"none", static_cast<int>(LossReduction::None)},
        {"mean", static_cast<int>(LossReduction::Mean)},
        {"sum", static_cast<int>(LossReduction::Sum)},
        {"batchmean", static_cast<int>(LossReduction::BatchMean)}};
    if (const std::optional<DataType> type = dataTypeNamed(name))
        return static_cast<int>(*type);
    return values.contains(name) ? std::optional<double>(values.at(name)) : std::nullopt;
}

class Builder {
public:
    Builder(const Recipe &recipe, const Sizes &sizes)
        : m_values(recipe.scalars.begin(), recipe.scalars.end()), m_type(recipe.type)
    {
        for (const auto &[name, value] : recipe.resolve(sizes))
            m_values[name] = static_cast<double>(value);
    }

    void run(const Statement &statement)
    {
        if (m_hasOutput)
            throw StatementError("nothing may follow the output");
        const Value value = evaluate(statement.value);
        switch (statement.kind) {
        case Statement::Kind::Input:
            // Manifests keep axes and tensors apart, so an input may take the name of a size.
            if (const auto size = m_values.find(statement.name);
                size != m_values.end() && std::holds_alternative<double>(size->second))
                m_values.erase(size);
            [[fallthrough]];
        case Statement::Kind::Parameter: define(statement.name, source(statement, value)); break;
        case Statement::Kind::Assign: define(statement.name, value); break;
        case Statement::Kind::Discard: break;
        case Statement::Kind::Output: takeOutputs(value); break;
        case Statement::Kind::Assume:
            if (toInteger(value, "the condition") != 0)
                m_graph.assumptions.push_back(statement.name);
            break;
        }
    }

    bool hasOutput() const { return m_hasOutput; }
    EvaluatedRecipe take() { return {std::move(m_graph), std::move(m_evaluations)}; }

private:
    void takeOutputs(const Value &value)
    {
        const auto *one = std::get_if<TensorValue>(&value);
        if (!one && !std::holds_alternative<TensorList>(value))
            throw StatementError("the output must be a tensor, or a list of tensors");
        const TensorList all = one ? TensorList{*one} : std::get<TensorList>(value);
        m_graph.output = all.front().node;
        for (std::size_t i = 1; i < all.size(); ++i)
            m_graph.furtherOutputs.push_back(all[i].node);
        m_hasOutput = true;
    }

    void define(const std::string &name, const Value &value)
    {
        if (!m_values.emplace(name, value).second)
            throw StatementError(concat("'", name, "' is already defined"));
    }

    Value evaluate(const Expression &expression)
    {
        Evaluation &evaluation = m_evaluations[&expression];
        evaluation.value = valueOf(expression, evaluation);
        return evaluation.value;
    }

    Value valueOf(const Expression &expression, Evaluation &evaluation)
    {
        if (expression.kind == Expression::Kind::Number)
            return expression.number;
        if (expression.kind == Expression::Kind::Name) {
            if (const auto found = m_values.find(expression.name); found != m_values.end())
                return found->second;
            if (const std::optional<double> value = builtIn(expression.name))
                return *value;
            throw StatementError(concat("'", expression.name, "' is not defined"));
        }
        if (expression.kind == Expression::Kind::List)
            return listOf(expression);
        const auto found = allOperators().find(expression.name);
        if (found == allOperators().end())
            throw StatementError(concat("there is no operator '", expression.name, "'"));
        Composer call(m_graph, expression.name, argumentsOf(expression));
        evaluation.first = call.nextNode();
        Value result = found->second(call);
        evaluation.last = call.nextNode();
        for (NodeId id = evaluation.first; id < evaluation.last && found->second.isUnlikeEager;
             ++id)
            m_graph.nodes[id].unlikeEager = expression.name;
        call.expectNoMore();
        return result;
    }

    /// Returns the names in an expression, to tell which sizes made it wrong.
    static std::string namesIn(const Expression &expression)
    {
        std::string names = expression.kind == Expression::Kind::Name ? expression.name : "";
        for (const Expression &argument : expression.arguments) {
            if (const std::string more = namesIn(argument); !more.empty())
                names += names.empty() ? more : ", " + more;
        }
        return names;
    }

    Value listOf(const Expression &list)
    {
        const std::vector<Call::Argument> entries = argumentsOf(list);
        TensorList tensors;
        for (const Call::Argument &entry : entries) {
            if (const auto *tensor = std::get_if<TensorValue>(&entry.value))
                tensors.push_back(*tensor);
        }
        if (!tensors.empty() && tensors.size() == entries.size())
            return tensors;
        Shape numbers;
        for (std::size_t i = 0; i < entries.size(); ++i) {
            const std::string names = namesIn(list.arguments[i]);
            numbers.push_back(toInteger(entries[i].value, names.empty()
                                                              ? "each entry of a list"
                                                              : "the entry from " + names));
        }
        return numbers;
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
        const DataType type = statement.type.value_or(m_type);
        const NodeId id = addNode(m_graph, {statement.name, op::Source{}, {}, *shape, type});

        op::Source source;
        source.parameter = statement.kind == Statement::Kind::Parameter;
        source.fill.stream = ++m_sources;
        if (statement.range) {
            const Expression &range = *statement.range;
            Call call(m_graph, range.kind == Expression::Kind::Call ? range.name : "",
                      argumentsOf(range));
            source.fill = readFill(call, m_graph.nodes[id], source.fill.stream);
        } else if (source.parameter) {
            // This is PyTorch's scale for weights, which keeps activations near 1.
            const auto fanIn = static_cast<double>(product(*shape, 1, shape->size()));
            source.fill.high = static_cast<float>(1 / std::sqrt(fanIn));
            source.fill.low = -source.fill.high;
        }
        requireFitting(source.fill, type);
        if (statement.order)
            source.order = orderOf(*statement.order, shape->size());
        m_graph.nodes[id].operation = source;
        return TensorValue{id};
    }

    Shape orderOf(const Expression &layout, std::size_t rank)
    {
        Shape order = dimensionsFrom(0, rank);
        if (layout.name == "column_major") {
            std::ranges::reverse(order);
            return order;
        }
        Shape given;
        for (const Call::Argument &argument : argumentsOf(layout))
            given.push_back(toInteger(argument.value, "each entry of 'order'"));
        if (layout.name != "order" || !std::ranges::is_permutation(given, order))
            throw StatementError("'order' must name each dimension once, as in order(2, 0, 1)");
        return given;
    }

    Graph m_graph;
    std::map<const Expression *, Evaluation> m_evaluations;
    std::map<std::string, Value> m_values;
    DataType m_type;
    std::uint64_t m_sources = 0;
    bool m_hasOutput = false;
};

} // namespace

EvaluatedRecipe evaluateRecipe(const Recipe &recipe, const Sizes &sizes)
{
    Builder builder(recipe, sizes);
    int line = recipe.line;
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

Graph buildGraph(const Recipe &recipe, const Sizes &sizes)
{
    return evaluateRecipe(recipe, sizes).graph;
}

} // namespace ks
