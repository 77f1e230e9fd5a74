#include "models/rerun/starter/formulas.h"

#include "cuda/recipe/graph/build.h"
#include "cuda/recipe/graph/function_text.h"
#include "cuda/recipe/text.h"

#include <cmath>
#include <iomanip>

namespace ks::starter {
namespace {

/// No size is as large, so a product that reaches it matches nothing.
constexpr std::int64_t beyondAnySize = std::int64_t{1} << 60U;

template <typename Apply>
Formula combined(const Formula &left, const Formula &right, std::string text, Apply apply)
{
    Formula result{std::move(text), left.values};
    for (std::size_t i = 0; i < result.values.size(); ++i)
        result.values[i] =
            std::clamp(apply(left.values[i], right.values[i]), -beyondAnySize, beyondAnySize);
    if (std::ranges::count(result.values, result.values[0]) == std::ssize(result.values))
        result.text = std::to_string(result.values[0]);
    return result;
}

const Window *windowIn(const Node &node)
{
    if (const auto *pool = node.as<op::Pool>())
        return &pool->window;
    return node.as<op::Convolution>() ? &node.as<op::Convolution>()->window : nullptr;
}

} // namespace

std::string enclosed(const std::string &expression)
{
    int depth = 0;
    for (const char c : expression) {
        depth += (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0);
        if (depth == 0 && (c == ' ' || c == '-'))
            return '(' + expression + ')';
    }
    return expression;
}

Formula operator+(const Formula &left, const Formula &right)
{
    const bool subtracts = right.text.starts_with('-') && right.text.find(' ') == std::string::npos;
    const std::string sum =
        left.text + (subtracts ? " - " + right.text.substr(1) : " + " + right.text);
    return right.text == "0"
               ? left
               : combined(left, right, left.text == "0" ? right.text : sum, std::plus());
}

Formula operator-(const Formula &left, const Formula &right)
{
    return right.text == "0"
               ? left
               : combined(left, right, left.text + " - " + enclosed(right.text), std::minus());
}

Formula operator*(const Formula &left, const Formula &right)
{
    if (left.text == "1" || right.text == "1")
        return left.text == "1" ? right : left;
    const bool isPlain = left.text.find_first_of("+-") == std::string::npos;
    return combined(left, right,
                    (isPlain ? left.text : enclosed(left.text)) + " * " + enclosed(right.text),
                    [](std::int64_t a, std::int64_t b) {
                        return std::abs(static_cast<double>(a) * static_cast<double>(b)) < 0x1p60
                                   ? a * b
                                   : beyondAnySize;
                    });
}

Formula operator/(const Formula &left, const Formula &right)
{
    return right.text == "1"
               ? left
               : combined(
                     left, right, enclosed(left.text) + " / " + enclosed(right.text),
                     [](std::int64_t a, std::int64_t b) { return b == 0 ? beyondAnySize : a / b; });
}

std::string structureOf(const Graph &graph)
{
    std::ostringstream text;
    for (const Node &node : graph.nodes) {
        text << node.operation.index() << ' ' << node.shape.size() << nameOf(node.type)
             << toString(Shape(node.inputs.begin(), node.inputs.end()));
        std::visit(Overloaded{[&](const op::Source &own) { text << toString(own.order); },
                              [&](const op::Pointwise &own) {
                                  text << static_cast<int>(own.function) << own.reversed;
                              },
                              [&](const op::Reduce &own) {
                                  text << static_cast<int>(own.kind) << toString(own.dims);
                              },
                              [&](const op::Permute &own) { text << toString(own.order); },
                              [&](const op::Flip &own) { text << toString(own.dims); },
                              [&](const op::SequenceAttention &own) { text << own.causal; },
                              [&](const auto &own) {
                                  if constexpr (requires { own.dim; })
                                      text << own.dim;
                              }},
                   node.operation);
        text << ';';
    }
    return text.str();
}

Formulas::Formulas(const Recipe &recipe, const std::vector<Sizes> &cases)
    : m_recipe(recipe), m_caseCount(cases.size()), m_sizes(cases)
{
    for (const Sizes &sizes : cases)
        m_graphs.push_back(buildGraph(recipe, sizes));
    addProbes();
    for (std::size_t i = 0; i < recipe.sizes.size(); ++i) {
        const std::string &name = recipe.sizes[i].names.front();
        m_members.push_back({"int64_t", newName(name), concat("sizes[", i, "]")});
        Formula &size = m_known.emplace_back(Formula{"p." + m_members.back().name});
        for (const Sizes &sizes : m_sizes)
            size.values.push_back(sizes.at(name));
    }
    for (NodeId id = 0; id < std::ssize(graph().nodes); ++id)
        addShape(id);
}

void Formulas::addProbes()
{
    const std::string structure = structureOf(graph());
    const Sizes first = m_sizes.front();
    const auto tryWith = [&](const std::vector<std::string> &names, const auto &change) {
        Sizes sizes = first;
        for (const std::string &name : names) {
            for (const std::string &alias : m_recipe.size(name)->names)
                sizes[alias] = change(first.at(name));
        }
        try {
            Graph probe = buildGraph(m_recipe, sizes);
            if (structureOf(probe) != structure) {
                m_isInexact = true;
                return;
            }
            m_graphs.push_back(std::move(probe));
            m_sizes.push_back(sizes);
        } catch (const RecipeError &) {
            return; // Not every size goes with the others.
        }
    };
    std::vector<std::vector<std::string>> groups = m_recipe.shrinkable;
    std::erase_if(groups, [](const auto &names) { return names.size() < 2; });
    for (const Size &size : m_recipe.sizes)
        groups.push_back({size.names.front()});
    groups.emplace_back();
    for (const Size &size : m_recipe.sizes)
        groups.back().push_back(size.names.front());
    for (const std::vector<std::string> &names : groups) {
        for (const std::int64_t step : {1, 2, 3})
            tryWith(names, [&](std::int64_t size) { return size + step; });
        for (const std::int64_t factor : {2, 3})
            tryWith(names, [&](std::int64_t size) { return size * factor; });
        for (const std::int64_t divisor : {2, 16})
            tryWith(names, [&](std::int64_t size) { return divideUp(size, divisor); });
    }
}

void Formulas::addShape(NodeId id)
{
    const std::size_t rank = graph().nodes[id].shape.size();
    std::vector<Formula> shape;
    shape.reserve(rank);
    for (std::size_t dim = 0; dim < rank; ++dim)
        shape.push_back(
            whole(id, [dim](const Node &node) { return node.shape[dim]; }, hintsFor(id, dim)));
    m_shapes.push_back(std::move(shape));
}

std::vector<Formula> Formulas::hintsFor(NodeId id, std::size_t dim)
{
    const Node &node = graph().nodes[id];
    std::vector<Formula> hints;
    if (node.as<op::Reshape>()) {
        const std::vector<Formula> &from = m_shapes[node.inputs[0]];
        for (std::size_t first = 0; first < from.size(); ++first) {
            for (std::size_t last = first; last < from.size(); ++last)
                hints.push_back(last == first ? from[last] : hints.back() * from[last]);
        }
    } else if (node.as<op::Concat>()) {
        hints = {constant(0)};
        for (const NodeId input : node.inputs)
            hints[0] = hints[0] + m_shapes[input][dim];
    } else if (const Window *window = windowIn(node);
               window && dim + window->size.size() >= node.shape.size()) {
        const auto [size, stride, padding, dilation] =
            windowOf(id)[dim + window->size.size() - node.shape.size()];
        const Formula &in = m_shapes[node.inputs[0]][dim];
        const Formula one = constant(1), span = dilation * (size - one) + one;
        hints = {(in + (constant(2) * padding - span)) / stride + one,
                 (in - one) * stride + (span - constant(2) * padding)};
    }
    return hints;
}

std::vector<Formulas::WindowFormulas> Formulas::windowOf(NodeId id)
{
    std::vector<WindowFormulas> all;
    for (std::size_t dim = 0; dim < windowIn(graph().nodes[id])->size.size(); ++dim) {
        const auto figure = [&](Shape Window::*member) {
            return whole(id, [&](const Node &node) { return (windowIn(node)->*member)[dim]; });
        };
        all.push_back({figure(&Window::size), figure(&Window::stride), figure(&Window::padding),
                       figure(&Window::dilation)});
    }
    return all;
}

Formula Formulas::constant(std::int64_t value) const
{
    return {std::to_string(value), std::vector(m_graphs.size(), value)};
}

std::vector<Formula> Formulas::withProducts(std::vector<Formula> hints) const
{
    hints.insert(hints.end(), m_known.begin(), m_known.end());
    for (std::size_t a = 0; a < m_known.size(); ++a) {
        for (std::size_t b = a; b < m_known.size(); ++b)
            hints.push_back(m_known[a] * m_known[b]);
    }
    const std::size_t sizes = m_recipe.sizes.size();
    for (std::size_t a = 0; a < sizes; ++a) {
        for (std::size_t b = a; b < sizes; ++b) {
            for (std::size_t c = b; c < sizes; ++c)
                hints.push_back(m_known[a] * m_known[b] * m_known[c]);
        }
    }
    return hints;
}

std::optional<Formula> Formulas::derivedFrom(const Formula &base,
                                             const std::vector<std::int64_t> &values) const
{
    const std::int64_t own = std::max<std::int64_t>(base.values[0], 1),
                       wanted = std::max<std::int64_t>(values[0], 1);
    std::vector<Formula> tried = {base * constant(wanted / own), base / constant(own / wanted)};
    for (const std::int64_t factor : {1, 2, -1}) {
        const Formula times = base * constant(factor);
        tried.push_back(times + constant(values[0] - times.values[0]));
    }
    // Blocks, of which the last may be a part of one.
    for (std::int64_t block = 2; block <= 256; block *= 2) {
        tried.push_back(base / constant(block));
        tried.push_back((base + constant(block - 1)) / constant(block));
    }
    for (const Formula &other : m_known) {
        if (base.values[0] + other.values[0] == values[0])
            tried.push_back(base + other);
        if (base.values[0] - other.values[0] == values[0])
            tried.push_back(base - other);
        if (other.values[0] != 0 && base.values[0] / other.values[0] == values[0])
            tried.push_back(base / other);
    }
    const auto found = std::ranges::find(tried, values, &Formula::values);
    return found == tried.end() ? std::nullopt : std::optional(*found);
}

Formula Formulas::whole(NodeId id, const std::function<std::int64_t(const Node &)> &read,
                        std::vector<Formula> hints)
{
    std::vector<std::int64_t> values(m_graphs.size());
    std::ranges::transform(m_graphs, values.begin(),
                           [&](const Graph &each) { return read(each.nodes[id]); });
    if (constant(values[0]).values == values)
        return constant(values[0]);
    if (const auto known = std::ranges::find(m_known, values, &Formula::values);
        known != m_known.end())
        return *known;
    const std::vector<Formula> bases = withProducts(std::move(hints));
    const auto same = std::ranges::find(bases, values, &Formula::values);
    std::optional<Formula> found = same == bases.end() ? std::nullopt : std::optional(*same);
    for (auto base = bases.begin(); !found && base != bases.end(); ++base)
        found = derivedFrom(*base, values);
    const std::string text =
        found ? found->text : byCase([&](std::size_t i) { return std::to_string(values[i]); });
    return m_known.emplace_back(Formula{addMember("int64_t", "extent", text), values});
}

std::string Formulas::real(NodeId id, const std::function<float(const Node &)> &read)
{
    std::vector<float> values(m_graphs.size());
    std::ranges::transform(m_graphs, values.begin(),
                           [&](const Graph &each) { return read(each.nodes[id]); });
    if (std::ranges::count(values, values[0]) == std::ssize(values))
        return literal(values[0]);
    std::vector<Formula> hints;
    for (const std::vector<Formula> &shape : m_shapes) {
        for (std::size_t last = 0; last < shape.size(); ++last)
            hints.push_back(last == 0 ? shape[0] : hints.back() * shape[last]);
    }
    for (const Formula &base : withProducts(std::move(hints))) {
        for (const auto &[power, text] : {std::pair(1.0, " * double("),
                                          {-1.0, " / double("},
                                          {0.5, " * sqrt(1.0 * "},
                                          {-0.5, " / sqrt(1.0 * "}}) {
            const auto factorIn = [&, power = power](std::size_t i) {
                return values[i] / std::pow(base.values[i], power);
            };
            bool fits = true;
            for (std::size_t i = 0; i < values.size() && fits; ++i)
                fits = std::abs(factorIn(i) / factorIn(0) - 1) < 1e-6;
            if (fits)
                return addMember(
                    "float", "factor",
                    concat(std::setprecision(7), factorIn(0), text, enclosed(base.text), ')'));
        }
    }
    return addMember("float", "factor", byCase([&](std::size_t i) { return literal(values[i]); }));
}

std::string Formulas::byCase(const std::function<std::string(std::size_t)> &textOf)
{
    m_isInexact = true;
    std::string text;
    for (std::size_t i = 1; i < m_caseCount; ++i) {
        if (textOf(i) != textOf(0))
            text += concat(conditionFor(m_recipe, m_sizes[i]), " ? ", textOf(i), "\n        : ");
    }
    return text + textOf(0);
}

std::string Formulas::conditionFor(const Recipe &recipe, const Sizes &sizes)
{
    std::string text;
    for (std::size_t i = 0; i < recipe.sizes.size(); ++i)
        text += concat(i > 0 ? " && " : "", "sizes[", i,
                       "] == ", sizes.at(recipe.sizes[i].names.front()));
    return text;
}

std::string Formulas::addMember(const char *type, const char *stem, const std::string &value)
{
    auto known = std::ranges::find_if(m_members, [&](const Member &member) {
        return member.type == type && member.value == value;
    });
    if (known == m_members.end())
        known = m_members.insert(
            known,
            {type, newName(concat(stem, m_members.size() + 1 - m_recipe.sizes.size())), value});
    return "p." + known->name;
}

std::string Formulas::newName(std::string wanted)
{
    static const std::set<std::string> reserved = {
        "auto",   "bool",   "break", "case", "char",  "class", "const",  "default", "delete",
        "do",     "double", "else",  "enum", "float", "for",   "if",     "int",     "linux",
        "long",   "new",    "not",   "or",   "and",   "short", "signed", "static",  "struct",
        "switch", "this",   "union", "unix", "void",  "while"};
    while (reserved.contains(wanted) || !m_names.insert(wanted).second)
        wanted += '_';
    return wanted;
}

} // namespace ks::starter
