#include "models/rerun/starter/starter.h"

#include "cuda/recipe/graph/build.h"
#include "models/base/text.h"
#include "models/rerun/plan/plan.h"
#include "models/rerun/starter/helpers.h"
#include "models/rerun/starter/node_code.h"

#include <QRegularExpression>

namespace ks {
namespace starter {
namespace {

constexpr const char *entryParameters =
    "(const void *const *inputs, void *const *outputs, const int64_t *sizes, cudaStream_t stream)";

/// Recipes are files too, so nothing of theirs gets into the code as it is.
std::string identifierFor(const std::string &label)
{
    static const QRegularExpression others("[^A-Za-z0-9]+");
    const QString name = toQString(label).split(others, Qt::SkipEmptyParts).join('_');
    return (name.isEmpty() || name.front().isDigit() ? "x" + name : name).toStdString();
}

std::string blockOf(const std::string &head, const std::vector<std::string> &lines)
{
    std::string text = head + "\n{\n";
    std::size_t depth = 1;
    for (const std::string &line : lines) {
        depth -= line == "}" ? 1 : 0;
        text += (line.empty() ? "" : std::string(4 * depth, ' ')) + line + '\n';
        depth += line.ends_with('{') ? 1 : 0;
    }
    return text + "}\n\n";
}

/// Writes a function for the elements of each node. A node that would be worked out again and again
/// is kept in memory by a kernel of its own, and the others are worked out where they are read.
class Writer {
public:
    Writer(const Recipe &recipe, const std::vector<Sizes> &cases)
        : m_formulas(recipe, cases), m_graph(m_formulas.graph()), m_reads(m_graph.nodes.size())
    {
        chooseKept();
        for (NodeId id = 0; id < std::ssize(m_graph.nodes); ++id)
            addNode(id);
        const std::vector<NodeId> outputs = m_graph.outputs();
        for (std::size_t i = 0; i < outputs.size(); ++i)
            addOutput(i, outputs[i]);
    }

    bool isInexact() const { return m_formulas.isInexact(); }
    /// Lines of a comment.
    const std::string &tensors() const { return m_tensors; }

    std::string definitions() const
    {
        std::string text = "struct Problem {\n";
        for (const Formulas::Member &member : members())
            text += concat("    ", member.type, member.type.ends_with('*') ? "" : " ", member.name,
                           ";\n");
        return text + "};\n\n" + m_code;
    }

    std::string entry(const std::string &head) const
    {
        std::vector<std::string> lines = {"Problem p{};"};
        for (const Formulas::Member &member : members()) {
            if (!member.value.empty())
                lines.push_back(concat("p.", member.name, " = ", member.value, ';'));
        }
        lines.emplace_back();
        // An array takes the slot of one that nothing reads any more.
        std::vector<std::string> slots;
        for (auto launch = m_launches.begin(); launch != m_launches.end(); ++launch) {
            if (!launch->made.empty()) {
                auto slot = std::ranges::find_if(slots, [&](const std::string &array) {
                    return std::none_of(launch, m_launches.end(), [&](const Launch &later) {
                        return later.arrays.contains(array);
                    });
                });
                slot = slot == slots.end() ? slots.emplace(slot) : slot;
                *slot = launch->made;
                lines.push_back(concat(launch->made, " = scratch<", slot - slots.begin(), ">(",
                                       launch->count, ");"));
            }
            lines.insert(lines.end(), launch->lines.begin(), launch->lines.end());
        }
        return blockOf(head + entryParameters, lines);
    }

private:
    using Arrays = std::set<std::string>;
    struct Launch {
        std::vector<std::string> lines;
        Arrays arrays;           ///< Those that it reads or writes.
        std::string made, count; ///< The array that it fills, if any, and that one's length.
    };

    std::vector<Formulas::Member> members() const
    {
        std::vector<Formulas::Member> all = m_formulas.members();
        all.insert(all.end(), m_pointers.begin(), m_pointers.end());
        return all;
    }

    void chooseKept()
    {
        constexpr int cheap = 12; // In functions called for one element.
        std::vector<int> reads(m_graph.nodes.size());
        for (const NodeId output : m_graph.outputs())
            ++reads[output];
        const auto sums = [](const Node &node) {
            return node.as<op::Matmul>() || node.as<op::Convolution>() || node.as<op::Pool>();
        };
        for (NodeId id = static_cast<NodeId>(reads.size()) - 1; id >= 0; --id) {
            const Node &node = m_graph.nodes[id];
            for (const NodeId input : reads[id] > 0 ? node.inputs : std::vector<NodeId>()) {
                const bool repeats =
                    sums(node) || node.as<op::Reduce>() ||
                    elementCount(m_graph.nodes[input].shape) < elementCount(node.shape);
                reads[input] += repeats ? 2 : 1;
            }
        }
        std::vector<int> costs;
        for (const Node &node : m_graph.nodes) {
            int cost = sums(node) ? cheap + 1 : 1;
            for (const NodeId input : node.inputs)
                cost += costs[input];
            const int own = reads[costs.size()];
            m_isNeeded.push_back(own > 0);
            m_isKept.push_back(NodeCode::needsKernel(node) || (own > 1 && cost > cheap));
            costs.push_back(m_isKept.back() ? 1 : cost);
        }
    }

    std::string addPointer(const std::string &list, std::size_t number, const std::string &name,
                           NodeId id)
    {
        const Node &node = m_graph.nodes[id];
        const std::string type =
            concat(list == "inputs" ? "const " : "", elementTypeOf(node.type), " *");
        const std::string value = concat(list, '[', number, ']');
        m_pointers.push_back(
            {type, m_formulas.newName(name), concat("static_cast<", type, ">(", value, ')')});
        std::string shape;
        for (const Formula &extent : m_formulas.shapeOf(id))
            shape += (shape.empty() ? "" : ", ") +
                     extent.text.substr(extent.text.starts_with("p.") ? 2 : 0);
        m_tensors += concat("//   ", value, ": ", m_pointers.back().name, ", ", nameOf(node.type),
                            " [", shape, ']');
        if (const auto *source = node.as<op::Source>();
            source && list == "inputs" && !source->order.empty())
            m_tensors += ", with its dimensions in memory in the order " + toString(source->order);
        m_tensors += '\n';
        return "p." + m_pointers.back().name;
    }

    void addNode(NodeId id)
    {
        const Node &node = m_graph.nodes[id];
        const std::string name = concat(identifierFor(node.label), '_', id);
        m_functions.push_back(name);
        const std::string tensor =
            node.as<op::Source>() ? addPointer("inputs", m_sources++, identifierFor(node.label), id)
                                  : "";
        if (!m_isNeeded[id])
            return;
        for (const NodeId input : node.inputs)
            m_reads[id].insert(m_reads[input].begin(), m_reads[input].end());
        const NodeCode code(m_formulas, m_functions, id);
        ElementCode element = NodeCode::needsKernel(node) ? ElementCode() : code.element();
        if (!tensor.empty())
            element.value = loaded(node.type, tensor, enclosed(element.value));
        if (m_isKept[id]) {
            m_pointers.push_back({"float *", m_formulas.newName(name)});
            const std::string array = "p." + m_pointers.back().name;
            if (!NodeCode::needsKernel(node))
                addFunction("one_" + name, element);
            m_reads[id].insert(array);
            addKernel("keep_" + name,
                      NodeCode::needsKernel(node)
                          ? code.kernel(array)
                          : NodeCode::forEach(code.count(),
                                              {concat(array, "[i] = one_", name, "(p, i);")}),
                      id, array, code.count());
            m_reads[id] = {array};
            element = {{}, array + "[i]"};
        }
        if (tensor.empty() && !node.isView())
            element.value = rounded(node.type, element.value);
        addFunction(name, element);
    }

    void addOutput(std::size_t number, NodeId id)
    {
        const DataType type = m_graph.nodes[id].type;
        const std::string tensor =
            addPointer("outputs", number, number == 0 ? "out" : concat("out", number), id);
        const std::string count = NodeCode(m_formulas, m_functions, id).count();
        const auto element = [&](const char *index) {
            return encoded(type, concat(m_functions[id], "(p, ", index, ')'));
        };
        // Two elements of 4 bits share a byte.
        const NodeCode::Kernel kernel =
            bitsOf(type) == 4
                ? NodeCode::forEach(concat('(', count, " + 1) / 2"),
                                    {concat(tensor, "[i] = ", element("2 * i"), " | (2 * i + 1 < ",
                                            count, " ? ", element("2 * i + 1"), " << 4 : 0);")})
                : NodeCode::forEach(count, {concat(tensor, "[i] = ", element("i"), ';')});
        addKernel("write_" + tensor.substr(2), kernel, id);
    }

    void addFunction(const std::string &name, ElementCode element)
    {
        element.lines.push_back("return " + element.value + ';');
        m_code +=
            blockOf("__device__ float " + name + "(const Problem &p, int64_t i)", element.lines);
    }

    void addKernel(const std::string &name, const NodeCode::Kernel &kernel, NodeId id,
                   const std::string &array = {}, const std::string &count = {})
    {
        m_code += blockOf("__global__ void " + name + "(const Problem p)", kernel.lines);
        Launch &launch = m_launches.emplace_back(Launch{{}, m_reads[id], array, count});
        launch.lines.push_back(
            concat(name, "<<<", kernel.blocks, ", ", kernel.threads, ", 0, stream>>>(p);"));
        if (!kernel.then.empty())
            launch.lines.push_back(concat(kernel.then, '(', array, ", ", count, ", stream);"));
    }

    Formulas m_formulas;
    const Graph &m_graph;
    std::vector<bool> m_isNeeded, m_isKept;
    std::vector<std::string> m_functions;
    std::vector<Arrays> m_reads; ///< For each node, the arrays that its function reads.
    std::vector<Formulas::Member> m_pointers;
    std::vector<Launch> m_launches;
    std::size_t m_sources = 0;
    std::string m_code, m_tensors;
};

/// A size of 0 or 1 can take nodes out of a graph, so the cases of a suite may need different code.
std::vector<std::vector<Sizes>> casesByStructure(const Recipe &recipe,
                                                 const std::vector<Sizes> &cases)
{
    std::map<std::string, std::size_t> places;
    std::vector<std::vector<Sizes>> parts;
    for (const Sizes &sizes : cases) {
        const std::size_t place =
            places.try_emplace(structureOf(buildGraph(recipe, sizes)), parts.size()).first->second;
        parts.resize(places.size());
        parts[place].push_back(recipe.resolve(sizes));
    }
    return parts;
}

std::string introduction(const Recipe &recipe, const std::string &tensors, bool followsSizes)
{
    std::string sizes;
    for (std::size_t i = 0; i < recipe.sizes.size(); ++i)
        sizes += concat("//   sizes[", i, "]: ", recipe.sizes[i].names.front(), '\n');
    return concat(
        "// ", identifierFor(recipe.name),
        ": a start that is right and slow. Only run() has to stay.\n//\n",
        "// Tensors are dense and in the GPU's memory, and row-major unless stated.\n", tensors,
        sizes,
        "//\n// Put all work on the stream, write every output element, and leave the inputs as "
        "they are.\n",
        followsSizes ? "" : "// It is certain to be right only for the sizes of this workload.\n",
        '\n');
}

} // namespace
} // namespace starter

std::string startingKernel(const Recipe &recipe, const std::vector<Sizes> &cases)
{
    using namespace starter;
    const std::vector<std::vector<Sizes>> parts = casesByStructure(recipe, cases);
    std::string code, tensors, entry;
    std::vector<std::string> choices;
    bool followsSizes = parts.size() == 1;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Writer writer(recipe, parts[i]);
        followsSizes &= !writer.isInexact();
        tensors += (parts.size() > 1 ? concat("// In form", i, ":\n") : "") + writer.tensors();
        if (parts.size() == 1) {
            code = writer.definitions();
            entry = writer.entry("extern \"C\" void run");
            break;
        }
        code += concat("namespace form", i, " {\n\n", writer.definitions(),
                       writer.entry("void launch"), "} // namespace form", i, "\n\n");
        for (const Sizes &sizes : i == 0 ? std::vector<Sizes>() : parts[i])
            choices.insert(choices.end(), {"if (" + Formulas::conditionFor(recipe, sizes) + ')',
                                           concat("    return form", i,
                                                  "::launch(inputs, outputs, sizes, stream);")});
    }
    choices.emplace_back("form0::launch(inputs, outputs, sizes, stream);");
    if (entry.empty())
        entry = blockOf(concat("extern \"C\" void run", entryParameters), choices);
    entry.pop_back();
    const std::string body =
        concat("namespace {\n\n", helpersFor(code + entry), code, "} // namespace\n\n", entry);
    return concat(introduction(recipe, tensors, followsSizes), includesFor(body), '\n', body);
}

Expected<std::string> startingKernelFor(const Run &run)
{
    const Expected<Binding> binding = bindRecipe(run.catalog(), run.workload());
    if (!binding)
        return binding.error();
    try {
        return startingKernel(binding->recipe, binding->cases);
    } catch (const RecipeError &error) {
        return Fact(Fact::ImpossibleSizes, error.what());
    }
}

QString kernelFileNameFor(const Run &run)
{
    return toQString(starter::identifierFor(run.operationName().toLower().toStdString())).left(60) +
           ".cu";
}

} // namespace ks
