#include "models/rerun/engines/native/matcher.h"

#include "cuda/recipe/graph/build.h"

#include "models/base/text.h"
#include "models/import/problem_set.h"

#include <QRegularExpression>
#include <cmath>

namespace ks {
namespace {

using Stage = Mismatch::Stage;
using Operand = Operation::Operand;

QString shapeText(const Operand &operand)
{
    QStringList parts;
    for (const auto &extent : operand.shape) {
        const auto *axis = std::get_if<std::string>(&extent);
        parts << (axis ? toQString(*axis) : QString::number(std::get<double>(extent), 'f', 0));
    }
    return '[' + parts.join(", ") + ']';
}

/// Where both name a dimension, the names must be those of one size. Equal numbers are not enough:
/// a square weight would fit its own transpose.
bool haveSameAxes(const Recipe &recipe, const Expression &shape, const Operand &operand)
{
    if (shape.kind != Expression::Kind::List)
        return true;
    return std::ranges::equal(
        shape.arguments, operand.shape, [&](const Expression &own, const auto &extent) {
            const auto *axis = std::get_if<std::string>(&extent);
            const Size *size = own.kind == Expression::Kind::Name ? recipe.size(own.name) : nullptr;
            return !axis || !size || size->hasName(*axis);
        });
}

std::optional<double> statedAfter(const std::string &words, const QString &description)
{
    const QRegularExpression pattern(QRegularExpression::escape(toQString(words)) +
                                     R"(\s*(-?\d+(\.\d+)?([eE][-+]?\d+)?))");
    const QRegularExpressionMatch match = pattern.match(description);
    return match.hasMatch() ? std::optional(match.captured(1).toDouble()) : std::nullopt;
}

/// Whether a manifest's type is the recipe's. It may name 4-bit values after their scales, and call
/// narrow floats bytes, where the recipe asks for other signs of what they are.
bool isSameType(const std::string &stated, DataType own, const Recipe &recipe)
{
    if (stated == "int8" || stated == "uint8")
        return stated == nameOf(own) || (isMinifloat(own) && !recipe.neededWords.empty());
    return stated == nameOf(own) ||
           (own == DataType::E2m1 && (stated == "nvfp4" || stated == "mxfp4"));
}

/// Returns nothing for an axis that the manifests derive and do not state.
std::optional<std::int64_t> extentOf(const std::variant<double, std::string> &extent,
                                     const Sizes &axes)
{
    const auto *axis = std::get_if<std::string>(&extent);
    if (!axis)
        return static_cast<std::int64_t>(std::clamp(std::get<double>(extent), 0.0, maxElements));
    return axes.contains(*axis) ? std::optional(axes.at(*axis)) : std::nullopt;
}

/// Whether the manifest has left out the last block, which a size fills only in part.
bool roundsBlocksDown(const Statement &input, Shape stated, const Shape &own)
{
    const std::vector<Expression> &extents = input.value.arguments;
    for (std::size_t dim = 0; dim < std::min({extents.size(), stated.size(), own.size()}); ++dim)
        stated[dim] += extents[dim].name == "ceil_div" && stated[dim] == own[dim] - 1 ? 1 : 0;
    return stated == own;
}

} // namespace

Matcher::Matcher(const Catalog &catalog, const WorkloadEntry &workload, const Problem *problem)
    : m_problem(problem)
{
    const OperationEntry &operation = catalog.operations[workload.operation.value_or(0)];
    if (!problem)
        m_operation = manifestOf(catalog, operation);
    Workload manifest = manifestOf(catalog, workload);
    if (manifest.isSuite) {
        for (const ProblemSet *set : problemSets())
            set->completeSuite(m_operation, manifest);
        m_aggregation = manifest.aggregation;
        m_ruleIsInDoubt = manifest.aggregationIsInDoubt && manifest.cases.size() > 1;
    }
    for (const Case &each : manifest.cases) {
        Stated &stated = m_cases.emplace_back(
            Stated{.axes = {each.axes.begin(), each.axes.end()}, .scalars = each.scalars});
        for (const Slice &axes : {workload.axes, operation.constants}) {
            for (const Axis &axis : axes.of(catalog.axes))
                stated.axes.emplace(catalog.strings[axis.name], axis.value);
        }
        for (const Tensor &tensor : each.tensors)
            stated.tensors[toQString(tensor.name)] = tensor;
        // A suite leaves its tensors to the operation's signature.
        for (const Operand &input :
             manifest.isSuite ? m_operation.inputs : std::vector<Operand>()) {
            Tensor tensor{input.name.toStdString(), input.dtype.toStdString()};
            for (const auto &extent : input.shape)
                tensor.shape.push_back(extentOf(extent, stated.axes).value_or(0));
            stated.tensors.emplace(input.name, tensor);
        }
    }
}

Binding Matcher::bind(const RecipeBook::Entry &entry) const
{
    const bool byFamily = entry.target->kind == "family";
    const bool isPinned = entry.target->kind == "operation" && Digest::parse(entry.target->name);
    const Recipe named = byFamily && !takesMinifloats(*entry.recipe)
                             ? inNamesOf(m_operation, *entry.recipe)
                             : *entry.recipe;
    matchInputs(named, isPinned);
    const Recipe recipe = named.specialised(typeFor(named));
    if (byFamily)
        matchMeaning(m_operation, *entry.recipe);
    matchLayouts(m_operation, m_cases.front().tensors, recipe, isPinned);

    Binding binding = bindCase(m_cases.front(), recipe, isPinned);
    for (const Stated &stated : std::span(m_cases).subspan(1)) {
        const Binding other = bindCase(stated, recipe, isPinned);
        if (other.recipe.scalars != binding.recipe.scalars)
            throw Mismatch{Stage::Figures, Fact::CasesDiffer};
        binding.cases.push_back(other.cases.front());
    }
    binding.isUsers = entry.isUsers;
    binding.ruleIsInDoubt = m_ruleIsInDoubt;
    if (byFamily && !m_operation.expression.isEmpty())
        binding.assumptions.insert(binding.assumptions.begin(),
                                   Fact(Fact::AssumesExpression, m_operation.expression));
    if (m_aggregation) {
        binding.rule = m_cases.size() == 1 ? ScoreRule::Last : scoreRuleNamed(*m_aggregation);
        if (!binding.rule)
            throw Mismatch{Stage::Figures, Fact(Fact::UnknownAggregation, *m_aggregation)};
    }
    for (const ProblemSet *set : problemSets())
        binding.allowedArithmetic =
            set->narrowestArithmetic(m_operation).value_or(binding.allowedArithmetic);
    return binding;
}

Binding Matcher::bindCase(const Stated &stated, const Recipe &recipe, bool isPinned) const
{
    Binding binding{recipe, {Sizes()}};
    takeFigures(stated, binding);
    Sizes &sizes = binding.cases.front();
    // With no tensors to hold it against, a default would pass for the suite's size.
    for (const Size &size : m_aggregation ? recipe.sizes : std::vector<Size>()) {
        if (std::ranges::none_of(size.names,
                                 [&](const std::string &name) { return sizes.contains(name); })) {
            throw Mismatch{Stage::Figures,
                           Fact(Fact::SizeNotStated, size.names.front(), recipe.name)};
        }
    }
    try {
        sizes = recipe.resolve(sizes);
        const Graph graph = buildGraph(binding.recipe, sizes);
        matchTensors(stated, binding, graph, isPinned);
        if (!m_problem && !(m_aggregation && isPinned))
            matchOutputs(stated, binding, graph);
    } catch (const RecipeError &error) {
        throw Mismatch{Stage::Figures, Fact(Fact::ImpossibleSizes, error.what())};
    }
    return binding;
}

void Matcher::matchInputs(const Recipe &recipe, bool isPinned) const
{
    QStringList taken;
    for (const Statement *input : recipe.inputs())
        taken << toQString(input->name);
    QStringList given;
    for (const Operand &input : m_operation.inputs)
        given << input.name;
    for (const auto &[name, tensor] : m_cases.front().tensors)
        given << name;
    given.removeDuplicates();
    given.removeIf([&](const QString &name) {
        return std::ranges::count(recipe.ignored, name.toStdString()) > 0;
    });
    // A workload may also list its output.
    given.removeIf([&](const QString &name) {
        return std::ranges::count(m_operation.outputs, name, &Operand::name) > 0 &&
               std::ranges::count(m_operation.inputs, name, &Operand::name) == 0;
    });
    if (!std::ranges::is_permutation(taken, given)) {
        throw Mismatch{Stage::Inputs,
                       Fact(Fact::OtherTensors, given.join(", "), recipe.name, taken.join(", "))};
    }
    for (const Operand &input : m_operation.inputs) {
        const qsizetype place = taken.indexOf(input.name);
        // A manifest may count 4-bit values by the byte.
        if (place < 0 || (isPinned && m_aggregation) ||
            recipe.inputs()[place]->type == DataType::E2m1)
            continue;
        if (!haveSameAxes(recipe, recipe.inputs()[place]->value, input)) {
            throw Mismatch{Stage::Axes,
                           Fact(Fact::OtherAxes, input.name, shapeText(input), recipe.name)};
        }
    }
}

DataType Matcher::typeFor(const Recipe &recipe) const
{
    const std::map<QString, Tensor> &tensors = m_cases.front().tensors;
    for (const Statement *input : recipe.inputs()) {
        const QString name = toQString(input->name);
        if (input->type)
            continue;
        if (!tensors.contains(name))
            throw Mismatch{Stage::Types, Fact(Fact::TensorNotStated, name)};
        QStringList offered;
        for (const DataType type : recipe.types) {
            if (tensors.at(name).dtype == nameOf(type))
                return type;
            offered << nameOf(type);
        }
        throw Mismatch{Stage::Types, Fact(Fact::OtherTensor, name, tensors.at(name).dtype,
                                          recipe.name, offered.join(", "))};
    }
    return recipe.type;
}

void Matcher::takeFigures(const Stated &stated, Binding &binding) const
{
    Recipe &recipe = binding.recipe;
    Scalars figures(stated.axes.begin(), stated.axes.end());
    for (const auto &[name, value] : stated.scalars)
        figures[name] = value;
    for (const QString &scalar : m_operation.scalars) {
        if (!recipe.scalars.contains(scalar.toStdString()))
            figures.emplace(scalar.toStdString(), NAN);
    }
    for (auto &[name, value] : recipe.scalars) {
        const auto words = recipe.statedAfter.find(name);
        const std::optional<double> inWords =
            words == recipe.statedAfter.end() ? std::nullopt
                                              : statedAfter(words->second, m_operation.description);
        value = inWords.value_or(value);
        if (!inWords && !figures.contains(name))
            binding.assumptions.emplace_back(QString("%1=%2").arg(toQString(name)).arg(value));
    }

    // What a problem's recipe has no name for is written into it, at the problem's own value.
    const Scalars written =
        m_problem ? Scalars(m_problem->figures.begin(), m_problem->figures.end()) : Scalars();
    for (const auto &[name, value] : figures) {
        if (recipe.scalars.contains(name) && std::isfinite(value)) {
            recipe.scalars[name] = value;
        } else if (recipe.size(name) && value == std::floor(value) &&
                   std::abs(value) < maxElements) {
            binding.cases.front()[name] = static_cast<std::int64_t>(value);
        } else if (!written.contains(name) || written.at(name) != value) {
            // An axis that the recipe works out for itself shows in the tensors.
            if (!m_problem && !stated.scalars.contains(name) && stated.axes.contains(name))
                continue;
            throw Mismatch{Stage::Figures, Fact(Fact::UnknownFigure, name, recipe.name)};
        }
    }
}

void Matcher::matchTensors(const Stated &stated, Binding &binding, const Graph &graph,
                           bool isPinned) const
{
    const Recipe &recipe = binding.recipe;
    for (const Statement *input : recipe.inputs()) {
        const Node &node = *std::ranges::find_if(graph.nodes, [&](const Node &each) {
            return each.as<op::Source>() && each.label == input->name;
        });
        const QString name = toQString(input->name);
        if (!stated.tensors.contains(name))
            throw Mismatch{Stage::Types, Fact(Fact::TensorNotStated, name)};
        const Tensor &tensor = stated.tensors.at(name);
        Shape own = node.shape;
        if (node.type == DataType::E2m1 && tensor.dtype.ends_with("int8"))
            own.back() = divideUp(own.back(), 2);
        // A recipe for this very suite knows its shapes better than a signature can tell them.
        bool hasShape = (m_aggregation && isPinned) || tensor.shapeText() == toString(own);
        if (!hasShape && isPinned && roundsBlocksDown(*input, tensor.shape, own)) {
            binding.assumptions.emplace_back(Fact::AssumesWholeBlocks, name, toString(own),
                                             tensor.shapeText());
            hasShape = true;
        }
        if (!hasShape || !isSameType(tensor.dtype, node.type, recipe)) {
            throw Mismatch{Stage::Figures,
                           Fact(Fact::OtherTensor, name,
                                toQString(tensor.dtype + ' ' + tensor.shapeText()), recipe.name,
                                toQString(nameOf(node.type) + (' ' + toString(node.shape))))};
        }
    }
}

void Matcher::matchOutputs(const Stated &stated, const Binding &binding, const Graph &graph) const
{
    Sizes known = binding.cases.front();
    known.insert(stated.axes.begin(), stated.axes.end());
    const auto isOutput = [&](const Operand &output, NodeId id) {
        const Node &own = graph.nodes[id];
        return output.dtype == nameOf(own.type) &&
               std::ranges::equal(output.shape, own.shape,
                                  [&](const auto &extent, std::int64_t size) {
                                      return extentOf(extent, known) == size;
                                  });
    };
    if (std::ranges::equal(m_operation.outputs, graph.outputs(), isOutput))
        return;
    QStringList given;
    for (const Operand &output : m_operation.outputs)
        given << output.dtype + ' ' + shapeText(output);
    QStringList own;
    for (const NodeId id : graph.outputs())
        own << nameOf(graph.nodes[id].type) + (' ' + toQString(toString(graph.nodes[id].shape)));
    throw Mismatch{Stage::Figures,
                   Fact(Fact::OtherOutputs, given.join("; "), binding.recipe.name, own.join("; "))};
}

} // namespace ks
