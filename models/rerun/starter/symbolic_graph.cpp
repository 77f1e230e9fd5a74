// This follows a recipe's expressions a second time, after the operators have checked them and
// added their primitives. An argument that no rule here takes is pinned: the graph gets the
// condition that it keeps its value.

#include "models/rerun/starter/symbolic_graph.h"

#include "cuda/recipe/graph/evaluation.h"
#include "cuda/recipe/text.h"
#include "models/base/text.h"

#include <QLocale>
#include <QRegularExpression>
#include <cmath>

namespace ks::starter {
namespace {

/// A term is the value of an expression, as formulas.
struct Term {
    Formulas wholes; ///< These are a list's entries, or a number where it is used as a whole one.
    Formula real;    ///< This is a number with its fraction, as a recipe's division keeps that.
    std::vector<Tensor> tensors;
    std::string keyword;
    Value value; ///< It is the value at the sizes of the graph.
};

Term constantTerm(const Value &value)
{
    if (const auto *list = std::get_if<Shape>(&value))
        return {Formulas(list->begin(), list->end())};
    const double number = std::holds_alternative<double>(value) ? std::get<double>(value) : 0;
    if (number == std::floor(number) && std::abs(number) <= maxElements)
        return {{std::llround(number)}, std::llround(number)};
    QString text = QString::number(number, 'g', QLocale::FloatingPointShortest);
    return {{0}, text.replace("inf", "INFINITY").toStdString()};
}

bool readsSizes(const Formula &formula)
{
    return formula.text.find("p.") != std::string::npos;
}

NodeId nodeIn(const Value &tensors, std::size_t index)
{
    const auto *one = std::get_if<TensorValue>(&tensors);
    return (one ? *one : std::get<TensorList>(tensors)[index]).node;
}

class Tracer {
public:
    Tracer(const Recipe &recipe, const Sizes &sizes) : m_built(evaluateRecipe(recipe, sizes))
    {
        for (const Size &size : recipe.sizes) {
            const Formula member = graph.addMember("int64_t", size.names.front(),
                                                   concat("sizes[", m_sizes.size(), ']'));
            m_sizes.push_back(concat(member, " == ", recipe.resolve(sizes).at(size.names.front())));
            for (const std::string &name : size.names)
                m_terms[name] = {{member}, member};
        }
        auto source = m_built.graph.nodes.begin();
        for (const Statement &statement : recipe.statements) {
            using enum Statement::Kind;
            if (statement.kind == Assume)
                continue;
            Term term = follow(statement.value, statement.name);
            if (statement.order)
                std::ranges::for_each(statement.order->arguments,
                                      [&](auto &dim) { pin(follow(dim)); });
            if (statement.kind == Input || statement.kind == Parameter) {
                source = std::find_if(source, m_built.graph.nodes.end(),
                                      [](const Node &node) { return node.as<op::Source>(); });

                m_name = statement.name;
                term = {.tensors = {add({*source++, {}, term.wholes})}};
            } else if (statement.kind == Output) {
                graph.outputs = term.tensors;
            }
            m_terms[statement.name] = term;
        }
    }

    SymbolicGraph graph;

private:
    Term follow(const Expression &expression, const std::string &name = {})
    {
        const Evaluation &done = m_built.expressions.at(&expression);
        std::vector<Term> arguments(expression.arguments.size());
        for (std::size_t i = 0; i < arguments.size(); ++i)
            arguments[i] = follow(expression.arguments[i]);
        Term term = constantTerm(done.value);
        if (expression.kind == Expression::Kind::Name && m_terms.contains(expression.name)) {
            term = m_terms.at(expression.name);
        } else if (expression.kind == Expression::Kind::List) {
            for (std::size_t i = 0; i < arguments.size(); ++i) {
                if (arguments[i].tensors.empty())
                    term.wholes[i] = arguments[i].wholes[0];
                else
                    term.tensors.push_back(arguments[i].tensors[0]);
            }
        } else if (expression.kind == Expression::Kind::Call) {
            m_operator = expression.name;
            m_name = name.empty() ? m_operator : name;
            m_arguments = std::move(arguments);
            term = call(done);
            for (const Term &untaken : m_arguments)
                pin(untaken);
        }
        term.keyword = expression.keyword;
        term.value = done.value;
        return term;
    }

    Term call(const Evaluation &done)
    {
        if (m_operator == "shape")
            return {takeTensor("input").shape};
        if (m_operator == "size") {
            const Formulas shape = takeTensor("input").shape;
            const Formula extent = shape[takeDims(shape.size())[0]];
            return {{extent}, extent};
        }
        if (std::holds_alternative<double>(done.value))
            return arithmetic().value_or(constantTerm(done.value));
        if (isOneOf({"reshape", "squeeze", "unsqueeze", "narrow", "select"}))
            return {.tensors = {view()}};
        return {.tensors = m_operator.ends_with("scaled_mm") ? scaled(done) : primitives(done)};
    }

    std::optional<Term> arithmetic()
    {
        const Term left = m_arguments.front(), right = m_arguments.back();
        const Formula &a = left.real, &b = right.real;
        if (!isOneOf({"add", "sub", "mul", "div", "ceil_div", "sqrt"}) || !left.keyword.empty() ||
            (!readsSizes(a) && !readsSizes(b)))
            return {};
        m_arguments.clear();
        const bool areWhole = a == left.wholes[0] && b == right.wholes[0];
        Formula real = m_operator == "add" ? a + b : m_operator == "sub" ? a - b : a * b;
        Formula whole = real;
        if (m_operator == "div") {
            real = Formula(concat("double(", a, ')')) / b;
            whole = a / b; // The recipe is refused at sizes that leave a remainder here.
        } else if (m_operator == "ceil_div") {
            whole = real = (left.wholes[0] + (right.wholes[0] - 1)) / right.wholes[0];
        } else if (m_operator == "sqrt") {
            real = concat("sqrt(", a, ')');
        }
        return Term{
            {areWhole && m_operator != "sqrt" ? whole : concat("int64_t(llround(", real, "))")},
            real};
    }

    Tensor view()
    {
        const Term input = take("input", true);
        Tensor x = input.tensors[0];
        Formulas &shape = x.shape;
        if (m_operator == "reshape") {
            Formulas to = take("shape").wholes;
            for (const Formula &extent : to) {
                if (extent.text.find('-') != std::string::npos)
                    require(concat(extent, " != -1"));
            }
            if (const auto open = std::ranges::find(to, -1); open != to.end()) {
                *open = 1;
                *open = productOf(shape) / productOf(to);
            }
            m_mayRenumber |= to.size() == shape.size();
            shape = named(to);
        } else if (m_operator == "unsqueeze") {
            shape.insert(shape.begin() + takeDims(shape.size() + 1)[0], 1);
        } else if (m_operator == "squeeze") {
            const Shape now = m_built.graph.nodes[nodeIn(input.value, 0)].shape;
            Shape dims = takeDims(shape.size());
            for (const std::int64_t dim : dims)
                require(concat(shape[dim], now[dim] == 1 ? " == 1" : " != 1"));
            std::erase_if(dims, [&](std::int64_t dim) { return now[dim] != 1; });
            shape = without(shape, dims);
        } else {
            const auto dim = static_cast<int>(takeDims(shape.size())[0]);
            Formula start = take(m_operator == "select" ? "index" : "start").wholes[0];
            if (start.number.value_or(-1) < 0) // A negative start counts from the end.
                start = start.number ? shape[dim] + start : (shape[dim] + start) % shape[dim];
            x = narrowed(x, dim, start, takeWholes("length", 1, {1})[0]);
            shape = m_operator == "select" ? without(shape, {dim}) : shape;
        }
        return x;
    }

    /// Scales are spread in one step, as the operator's own steps for that differ by size.
    std::vector<Tensor> scaled(const Evaluation &done)
    {
        m_mayRenumber = true;
        std::vector<Tensor> given = {takeTensor("a"), takeTensor("b")};
        if (m_operator != "unscaled_mm")
            given.insert(given.end(), {takeTensor("scale_a"), takeTensor("scale_b")});
        const auto multiply = [&](std::vector<Tensor> all) {
            for (std::size_t i = 0; i + 2 < all.size(); ++i) {
                const Tensor scale = add({{"scale", op::Expand{}}, {all[i + 2]}, all[i].shape});
                all[i] =
                    addPrimitive({{"mul", op::Pointwise{Function::Multiply}}, {all[i], scale}});
            }
            const Shape order = all[1].shape.size() == 2 ? Shape{1, 0} : Shape{0, 2, 1};
            const Tensor right = addPrimitive({{"transposed", op::Permute{order}}, {all[1]}});
            return addPrimitive({m_built.graph.nodes[done.last - 1], {all[0], right}});
        };
        if (m_operator != "grouped_scaled_mm")
            return {multiply(given)};
        std::vector<Tensor> products;
        const Term list = take("rows");
        const Formulas rows = list.wholes, now = constantTerm(list.value).wholes;
        Formula first;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            // A group with no rows has no output.
            require(concat(rows[i], now[i] == 0 ? " == 0" : " != 0"));
            if (now[i] == 0)
                continue;
            std::vector<Tensor> own = given;
            for (const int j : {0, 2}) {
                own[j] = narrowed(given[j], 0, first, rows[i]);
                own[j + 1] = narrowed(given[j + 1], 0, std::ssize(products), 1);
                own[j + 1].shape.erase(own[j + 1].shape.begin());
            }
            products.push_back(multiply(own));
            first = first + rows[i];
        }
        return products;
    }

    /// Gives each node that the operator added a step, or another shape if it is a reshape.
    std::vector<Tensor> primitives(const Evaluation &done)
    {
        std::map<NodeId, Tensor> known;
        for (const Term &argument : m_arguments) {
            for (std::size_t i = 0; i < argument.tensors.size(); ++i) {
                // The graph has one node for a tensor and for a reshape that left it as it was.
                const Tensor &own = argument.tensors[i];
                const auto earlier = known.emplace(nodeIn(argument.value, i), own).first;
                requireEqual(earlier->second.shape, own.shape);
            }
        }
        const Formulas first =
            takeTensor(m_operator.ends_with("attention") ? "query" : "input").shape;
        const bool hasGroups = m_operator == "group_norm";
        m_mayRenumber |= hasGroups && first.size() == 3;
        for (NodeId id = done.first; id < done.last; ++id) {
            SymbolicStep step{m_built.graph.nodes[id]};
            for (const NodeId input : step.node.inputs)
                step.inputs.push_back(known.at(input));
            // The graph leaves out the reshapes into groups and back where they change nothing.
            if (hasGroups && id == done.first) {
                const Formula groups = take("num_groups").wholes[0];
                step.inputs[0].shape = named({first[0], groups, productOf(first, 1) / groups});
                known[step.node.inputs[0]] = step.inputs[0];
            } else if (hasGroups && step.node.as<op::Pointwise>() && step.inputs.size() == 1) {
                step.inputs[0].shape = first;
            }
            if (step.node.as<op::Reshape>() || step.node.as<op::Contiguous>()) {
                known[id] = step.inputs[0];
                known[id].shape = reshaped(step, first, id + 1 == done.last);
                continue;
            }
            if (done.last - done.first == 1 && step.node.as<op::Pointwise>())
                takeConstant(step);
            known[id] = addPrimitive(step, first);
        }
        const auto *list = std::get_if<TensorList>(&done.value);
        std::vector<Tensor> results(list ? list->size() : 1);
        for (std::size_t i = 0; i < results.size(); ++i)
            results[i] = known.at(nodeIn(done.value, i));
        return results;
    }

    /// Follows a reshape within an operator. `first` is the shape of the call's first tensor.
    Formulas reshaped(const SymbolicStep &step, Formulas first, bool isResult)
    {
        Formulas shape = step.inputs[0].shape;
        const std::size_t rank = step.node.shape.size();
        if (isOneOf({"matmul", "bmm", "linear", "scaled_dot_product_attention"})) {
            first.back() = shape.back();
            if (isResult)
                return first;
            // The leading dimensions become the rows, or the batch.
            const auto kept = shape.end() - static_cast<int>(rank - 1);
            Formulas folded(kept, shape.end());
            folded.insert(folded.begin(), productOf(Formulas(shape.begin(), kept)));
            return folded;
        }
        if (m_operator == "causal_conv1d" && shape.size() == 2)
            return {shape[0], 1, shape[1]};
        if (m_operator == "group_norm" && shape.size() > 1)
            return shape;
        if (rank < shape.size())
            return without(shape, m_reduced);
        shape.resize(rank, 1); // A bias or a weight is laid along the channels.
        return shape;
    }

    /// Follows the number in arithmetic of a tensor with one, such as `x / n`.
    void takeConstant(SymbolicStep &step)
    {
        const auto number = std::ranges::find_if(m_arguments, readsSizes, &Term::real);
        const Function function = std::get<op::Pointwise>(step.node.operation).function;
        if (number == m_arguments.end() || !takesTwo(function))
            return;
        step.figure = number->real;
        m_mayRenumber |= function == Function::Power; // A cube takes two nodes.
        m_arguments.erase(number);
    }

    Tensor addPrimitive(SymbolicStep step, const Formulas &first = {})
    {
        const Node &node = step.node;
        Formulas &shape = step.shape;
        // Ramps and masks have no input, and cover the last dimensions of the first tensor.
        shape = step.inputs.empty() ? Formulas(first.end() - std::ssize(node.shape), first.end())
                                    : step.inputs[0].shape;
        const Formulas other = step.inputs.size() > 1 ? step.inputs[1].shape : Formulas();
        if (node.as<op::Pointwise>()) {
            shape = broadcast(shape, other);
            if (m_operator == "scaled_dot_product_attention" && step.inputs.size() == 1 &&
                node.as<op::Pointwise>()->function == Function::Multiply)
                step.figure = concat("1 / sqrt(", first.back(), ')');
            if (node.label == m_operator + ".div") // A loss's batchmean divides by the batch.
                step.figure = graph.steps.back().inputs[0].shape[0];
        } else if (const auto *reduce = node.as<op::Reduce>()) {
            for (const std::int64_t dim : m_reduced = reduce->dims)
                shape[dim] = 1;
        } else if (const auto *permute = node.as<op::Permute>()) {
            shape = reordered(shape, permute->order);
        } else if (const auto *gather = node.as<op::Gather>()) {
            shape[gather->dim] = other[0];
        } else if (const auto *joined = node.as<op::Concat>()) {
            for (std::size_t i = 1; i < step.inputs.size(); ++i)
                shape[joined->dim] = shape[joined->dim] + step.inputs[i].shape[joined->dim];
        } else if (node.as<op::Histogram>()) {
            shape = {node.shape[0]};
        } else if (node.as<op::Scan>() && shape.size() == 1) {
            require(concat(shape[0], " <= INT32_MAX")); // CUB counts in an int.
        } else if (node.as<op::Matmul>()) {
            shape.back() = other.back();
            // A side of 1 gives a bias a node of its own.
            if (m_operator == "linear" && m_arguments.size() == 2)
                m_numbering.push_back(concat(step.inputs.size() == 3 ? "" : "!", '(', other[0],
                                             " > 1 && ", other[1], " > 1)"));
        } else if (node.as<op::Mask>()) {
            // Dropout's seed is the number of its node, so no node before it may come or go.
            for (const std::string &condition : m_mayRenumber ? m_sizes : m_numbering)
                require(condition);
        } else if (const auto *attention = node.as<op::SequenceAttention>()) {
            const auto second = attention->inputFor(op::SequenceAttention::Role::SecondKey);
            const Formula width = shape[2] + (second ? step.inputs[*second].shape.back() : 0);
            const Term scale = take("scale");
            step.figure = scale.wholes.empty() ? concat("1 / sqrt(", width, ')') : scale.real;
            if (attention->isLogSum)
                step.figure = graph.steps.back().figure;
            shape[2] = step.inputs[2].shape.back();
            shape.resize(node.shape.size());
        } else if (node.as<op::Convolution>() || node.as<op::Pool>()) {
            slide(step, other);
        }
        return add(std::move(step));
    }

    /// Takes a window's arguments in the order of cuda/recipe/operators/windows.cpp.
    void slide(SymbolicStep &step, const Formulas &weight)
    {
        Formulas &shape = step.shape;
        const std::size_t rank = shape.size() - 2;
        const auto *convolution = step.node.as<op::Convolution>();
        if (convolution && convolution->causal) {
            step.window = {{weight[2], 1, weight[2] - 1}};
            step.figure = shape[1];
            return;
        }
        const bool transposed = convolution && convolution->transposed;
        Formulas size = convolution ? Formulas(weight.begin() + 2, weight.end())
                                    : takeWholes(m_operator.starts_with("adaptive") ? "output_size"
                                                                                    : "kernel_size",
                                                 rank);
        for (std::size_t dim = 0; dim < rank && m_operator.starts_with("adaptive"); ++dim)
            size[dim] = shape[2 + dim] / size[dim];
        const Formulas stride = takeWholes("stride", rank, convolution ? Formulas{1} : size);
        const Formulas padding = takeWholes("padding", rank, {0});
        const Formulas extra = transposed ? takeWholes("output_padding", rank, {0}) : Formulas();
        Formula groups = transposed ? takeWholes("groups", 1, {1})[0] : 1;
        const Formulas dilation = takeWholes("dilation", rank, {1});
        step.figure = groups = transposed ? groups : takeWholes("groups", 1, {1})[0];
        if (convolution)
            shape[1] = transposed ? weight[1] * groups : weight[0];
        for (std::size_t dim = 0; dim < rank; ++dim) {
            step.window.push_back({size[dim], stride[dim], padding[dim], dilation[dim]});
            const Formula span =
                dilation[dim] == 1 ? size[dim] : dilation[dim] * (size[dim] - 1) + 1;
            Formula &extent = shape[2 + dim];
            extent = transposed ? (extent - 1) * stride[dim] - 2 * padding[dim] + span + extra[dim]
                                : (extent + 2 * padding[dim] - span) / stride[dim] + 1;
        }
    }

    static Formulas broadcast(Formulas left, Formulas right)
    {
        if (left.size() < right.size())
            std::swap(left, right);
        for (auto a = left.rbegin(), b = right.rbegin(); b != right.rend(); ++a, ++b) {
            if (*a != *b && *b != 1)
                *a = *a == 1 ? *b : concat("std::max<int64_t>(", *a, ", ", *b, ')');
        }
        return left;
    }

    static Formulas without(Formulas shape, const Shape &risingDims)
    {
        for (std::size_t i = risingDims.size(); i-- > 0;)
            shape.erase(shape.begin() + risingDims[i]);
        return shape;
    }

    Tensor narrowed(const Tensor &x, int dim, const Formula &start, const Formula &length)
    {
        SymbolicStep step{{"narrow", op::Narrow{dim}, {}, {}, graph.steps[x.step].node.type},
                          {x},
                          x.shape,
                          start};
        step.shape[dim] = length;
        return add(step);
    }

    Tensor add(SymbolicStep step)
    {
        step.shape = named(step.shape);
        if (step.figure && (step.node.as<op::Pointwise>() || step.node.as<op::SequenceAttention>()))
            step.figure = named(*step.figure, m_name + "_constant", "float");
        step.name = concat(identifierFor(step.node.label), '_', graph.steps.size());
        graph.steps.push_back(step);
        return {graph.steps.size() - 1, step.name, step.shape};
    }

    /// Makes a member of anything that is more than one name or number.
    Formula named(const Formula &formula, const std::string &name, const char *type = "int64_t")
    {
        if (formula.text.find_first_of(" (") == std::string::npos)
            return formula;
        for (const SymbolicGraph::Member &member : graph.members) {
            if (member.type == type && member.value == formula.text)
                return "p." + member.name;
        }
        return graph.addMember(type, name, formula.text);
    }

    Formulas named(Formulas shape)
    {
        for (std::size_t dim = 0; dim < shape.size(); ++dim)
            shape[dim] = named(shape[dim], concat(m_name, "_dim", dim));
        return shape;
    }

    bool isOneOf(std::initializer_list<std::string_view> names) const
    {
        return std::ranges::count(names, m_operator) > 0;
    }

    /// Finds an argument as Call::optional() does, among either the tensors or the others.
    Term take(const std::string &keyword, bool isTensor = false)
    {
        const auto found = std::ranges::find_if(m_arguments, [&](const Term &term) {
            return term.tensors.empty() != isTensor &&
                   (term.keyword.empty() || term.keyword == keyword);
        });
        if (found == m_arguments.end())
            return {.tensors = {Tensor()}, .value = Shape()};
        Term term = *found;
        m_arguments.erase(found);
        return term;
    }

    Tensor takeTensor(const std::string &keyword) { return take(keyword, true).tensors[0]; }

    /// One number stands for `count` equal ones.
    Formulas takeWholes(const std::string &keyword, std::size_t count,
                        const Formulas &fallback = {})
    {
        const Formulas wholes = take(keyword).wholes, &given = wholes.empty() ? fallback : wholes;
        return given.size() == 1 ? Formulas(count, given[0]) : given;
    }

    /// Pins the argument `dim`, and gives its dimensions in rising order, or all if it is missing.
    Shape takeDims(std::size_t rank)
    {
        const Term term = take("dim");
        pin(term);
        Shape dims;
        for (const Formula &dim : constantTerm(term.value).wholes)
            dims.push_back(dim.number.value_or(0) + (dim.number < 0 ? static_cast<int>(rank) : 0));
        std::ranges::sort(dims);
        return dims.empty() ? dimensionsFrom(0, rank) : dims;
    }

    void pin(const Term &term)
    {
        if (std::holds_alternative<double>(term.value))
            requireEqual({term.real}, {constantTerm(term.value).real});
        else if (std::holds_alternative<Shape>(term.value))
            requireEqual(term.wholes, constantTerm(term.value).wholes);
    }

    void requireEqual(const Formulas &left, const Formulas &right)
    {
        for (std::size_t i = 0; i < left.size(); ++i) {
            if (left[i] != right[i])
                require(concat(left[i], " == ", right[i]));
        }
    }

    void require(const std::string &condition)
    {
        if (readsSizes(condition) && std::ranges::count(graph.conditions, condition) == 0)
            graph.conditions.push_back(condition);
    }

    EvaluatedRecipe m_built;
    std::map<std::string, Term> m_terms;
    /// The first conditions pin every size, and the second keep the numbers of the nodes so far.
    std::vector<std::string> m_sizes, m_numbering;
    bool m_mayRenumber = false; ///< Nodes may come or go in ways that m_numbering lacks.
    // These describe the call that is being followed.
    std::string m_operator, m_name;
    std::vector<Term> m_arguments; ///< No rule has taken these yet.

    Shape m_reduced; ///< The last reduction went over these dimensions.
};

} // namespace

std::string identifierFor(const std::string &label)
{
    static const QRegularExpression others("[^A-Za-z0-9]+");
    const QString name = toQString(label).split(others, Qt::SkipEmptyParts).join('_');
    return (name.isEmpty() || name.front().isDigit() ? "x" + name : name).toStdString();
}

std::string SymbolicGraph::addMember(const std::string &type, const std::string &wanted,
                                     const std::string &value)
{
    static const QRegularExpression reserved(
        "^(and|auto|bool|break|case|char|class|const|default|delete|do|double|else|enum|float|for|"
        "if|int|linux|long|new|not|or|short|signed|static|struct|switch|this|union|unix|void|while)"
        "$");
    std::string name = identifierFor(wanted);
    while (toQString(name).contains(reserved) || std::ranges::count(members, name, &Member::name))
        name += '_';
    members.push_back({type, name, value});
    return "p." + name;
}

SymbolicGraph symbolicGraphOf(const Recipe &recipe, const Sizes &sizes)
{
    return Tracer(recipe, sizes).graph;
}

} // namespace ks::starter
