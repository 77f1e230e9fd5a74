#include "cuda/recipe/operators/composer.h"

#include "cuda/recipe/text.h"

namespace ks {
namespace {

// This bounds the stack and the time that planning takes.
constexpr std::size_t maxNodes = 1000;

} // namespace

NodeId addNode(Graph &graph, Node node)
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
    if (graph.nodes.size() == maxNodes)
        throw StatementError(concat("the recipe needs more than ", maxNodes, " primitives"));
    graph.nodes.push_back(std::move(node));
    return static_cast<NodeId>(graph.nodes.size() - 1);
}

Composer::Composer(Graph &graph, std::string name, std::vector<Argument> arguments)
    : Call(graph, std::move(name), std::move(arguments)), m_graph(graph)
{
}

DataType Composer::promoted(NodeId left, NodeId right) const
{
    require(isFloating(type(left)) || isFloating(type(right)),
            "one side must be a floating-point tensor");
    if (isFloating(type(left)) != isFloating(type(right)))
        return type(isFloating(type(left)) ? left : right);
    if ((rank(left) == 0) != (rank(right) == 0))
        return type(rank(left) == 0 ? right : left);
    return type(left) == type(right) ? type(left) : DataType::Fp32;
}

NodeId Composer::add(Primitive operation, std::vector<NodeId> inputs, Shape shape)
{
    Node node{name(), std::move(operation), std::move(inputs), std::move(shape)};
    if (node.isView())
        node.type = type(node.inputs[0]);
    return addNode(m_graph, std::move(node));
}

NodeId Composer::apply(Function function, NodeId input, double first, double second)
{
    return add(op::Pointwise{function, static_cast<float>(first), static_cast<float>(second)},
               {input}, shape(input));
}

NodeId Composer::combine(Function function, NodeId left, NodeId right)
{
    const std::optional<Shape> common = broadcast(shape(left), shape(right));
    require(common.has_value(),
            concat(toString(shape(left)), " and ", toString(shape(right)), " do not broadcast"));
    return add(op::Pointwise{function}, {left, right}, common.value_or(Shape()));
}

NodeId Composer::reduce(Reduction kind, NodeId input, const Shape &dims, double epsilon)
{
    Shape result = shape(input);
    for (const std::int64_t dim : dims)
        result[dim] = 1;
    return add(op::Reduce{kind, dims, static_cast<float>(epsilon)}, {input}, result);
}

NodeId Composer::reshape(NodeId input, const Shape &shape)
{
    return shape == this->shape(input) ? input : add(op::Reshape{}, {input}, shape);
}

NodeId Composer::permute(NodeId input, const Shape &order)
{
    return add(op::Permute{order}, {input}, permuted(shape(input), order));
}

NodeId Composer::transposed(NodeId input)
{
    Shape order = dimensionsFrom(0, rank(input));
    std::swap(order[order.size() - 2], order.back());
    return permute(input, order);
}

NodeId Composer::narrow(NodeId input, int dim, std::int64_t start, std::int64_t length)
{
    Shape result = shape(input);
    start += start < 0 ? result[dim] : 0;
    require(start >= 0 && start + length <= result[dim], "the range leaves the tensor");
    result[dim] = length;
    return add(op::Narrow{dim, start}, {input}, result);
}

NodeId Composer::withoutDimensions(NodeId input, const Shape &dims)
{
    Shape result = shape(input);
    for (std::size_t i = dims.size(); i-- > 0;)
        result.erase(result.begin() + dims[i]);
    return reshape(input, result);
}

NodeId Composer::softmax(NodeId input, int dim, bool logarithm)
{
    const NodeId largest = reduce(Reduction::Maximum, input, {dim});
    const NodeId sum = reduce(Reduction::ExpSum, input, {dim});
    const NodeId shifted = combine(Function::Subtract, input, largest);
    return logarithm ? combine(Function::Subtract, shifted, apply(Function::Log, sum))
                     : combine(Function::Divide, apply(Function::Exp, shifted), sum);
}

NodeId Composer::store(NodeId node, DataType type, const std::string &part)
{
    m_graph.nodes[node].type = type;
    m_graph.nodes[node].stored = true;
    if (part == "bias")
        m_graph.nodes[node].label = part;
    else if (!part.empty())
        m_graph.nodes[node].label += '.' + part;
    return node;
}

} // namespace ks
