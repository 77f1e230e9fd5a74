#include "models/rerun/starter/starter.h"

#include "cuda/recipe/text.h"
#include "cuda/wire/notice.h"
#include "models/base/text.h"
#include "models/rerun/starter/step_code.h"

#include <QRegularExpression>
#include <set>

namespace ks {
namespace starter {
namespace {

constexpr const char *entryHead = "void run(const void *const *inputs, void *const *outputs, const "
                                  "int64_t *sizes, cudaStream_t stream)";

std::string blockOf(const std::string &head, const std::string &statements)
{
    std::string text = head + "\n{\n";
    std::istringstream lines(statements);
    std::size_t depth = 1;
    for (std::string line; std::getline(lines, line);) {
        depth -= line == "}" ? 1 : 0;
        text += (line.empty() ? "" : std::string(4 * depth, ' ')) + line + '\n';
        depth += line.ends_with('{') ? 1 : 0;
    }
    return text + "}\n\n";
}

/// Leaves out the `p.` of members, for text that people read.
std::string inProse(const std::string &formula)
{
    return toQString(formula).remove(QRegularExpression(R"(\bp\.)")).toStdString();
}

/// This is the code for one structure of a recipe's graph.
struct Form {
    std::string comment, definitions;
    std::string setup, condition, launches; ///< The condition is empty if it holds at all sizes.

    bool operator==(const Form &) const = default;
};

/// Writes a function for the elements of each step. A step that would be worked out again and again
/// is kept in memory by a kernel of its own, and the others are worked out where they are read.
class FormWriter {
public:
    explicit FormWriter(SymbolicGraph graph)
        : m_graph(std::move(graph)), m_arrays(m_graph.steps.size())
    {
        constexpr int cheap = 12; // A cost counts the functions that are called for one element.
        const std::vector<int> reads = countReads();
        std::vector<int> costs;
        for (const SymbolicStep &step : m_graph.steps) {
            const std::size_t id = costs.size();
            int cost = sumsMany(step.node) ? cheap + 1 : 1;
            for (const Tensor &input : step.inputs) {
                cost += costs[input.step];
                m_arrays[id].insert(m_arrays[input.step].begin(), m_arrays[input.step].end());
            }
            const bool isKept = needsKernel(step.node) || (reads[id] > 1 && cost > cheap);
            costs.push_back(isKept ? 1 : cost);
            const std::string tensor =
                step.node.as<op::Source>() ? addPointer(true, step.node, step.shape) : "";
            if (reads[id] > 0)
                addStep(id, tensor, isKept);
        }
        for (const Tensor &output : m_graph.outputs)
            addOutput(output);
    }

    Form form() const
    {
        Form form{m_comment, "struct Problem {\n", "Problem p{};\n"};
        for (const auto &[type, name, value] : m_graph.members) {
            form.definitions += concat("    ", type, type.ends_with('*') ? "" : " ", name, ";\n");
            form.setup += value.empty() ? "" : concat("p.", name, " = ", value, ";\n");
            if (type == "int64_t")
                form.comment += inProse(concat("//   ", name, " = ", value, '\n'));
        }
        form.definitions += "};\n\n" + m_code;
        for (const std::string &condition : m_graph.conditions)
            form.condition += (form.condition.empty() ? "" : " && ") + condition;
        // An array takes the slot of one that nothing reads any more.
        std::vector<std::string> occupants;
        for (auto launch = m_launches.begin(); launch != m_launches.end(); ++launch) {
            if (!launch->made.empty()) {
                auto slot = std::ranges::find_if(occupants, [&](const std::string &array) {
                    return std::none_of(launch, m_launches.end(), [&](const Launch &later) {
                        return later.arrays.contains(array);
                    });
                });
                slot = slot == occupants.end() ? occupants.emplace(slot) : slot;
                *slot = launch->made;
                form.launches += concat(launch->made, " = scratch<", slot - occupants.begin(), ">(",
                                        launch->count, ");\n");
            }
            form.launches += launch->statements;
        }
        return form;
    }

private:
    struct Launch {
        std::string statements;
        std::set<std::string> arrays; ///< It reads or writes these.
        std::string made;             ///< It fills this array, if any, with `count` elements.
        Formula count;
    };

    static bool sumsMany(const Node &node)
    {
        return node.as<op::Matmul>() || node.as<op::Convolution>() || node.as<op::Pool>();
    }

    /// Tells whether each step's elements are read never, once, or more often.
    std::vector<int> countReads() const
    {
        std::vector<int> reads(m_graph.steps.size());
        for (const Tensor &output : m_graph.outputs)
            ++reads[output.step];
        for (std::size_t id = reads.size(); id-- > 0;) {
            const auto &[node, inputs, shape, figure, window, name] = m_graph.steps[id];
            for (const Tensor &input : reads[id] > 0 ? inputs : std::vector<Tensor>()) {
                const bool isSpread =
                    input.shape != shape && !node.as<op::Permute>() && !node.as<op::Narrow>();
                reads[input.step] += sumsMany(node) || isSpread ? 2 : 1;
            }
        }
        return reads;
    }

    std::string addPointer(bool isInput, const Node &node, const Formulas &shape)
    {
        const std::size_t index = isInput ? m_inputs++ : m_outputs++;
        const std::string type = (isInput ? "const " : "") + conversionOf(node.type).element + " *";
        const std::string value = concat(isInput ? "inputs[" : "outputs[", index, ']');
        const std::string name = isInput ? node.label : index == 0 ? "out" : concat("out", index);
        std::string member =
            m_graph.addMember(type, name, "static_cast<" + type + ">(" + value + ')');
        std::string extents;
        for (const Formula &extent : shape)
            extents += (extents.empty() ? "" : ", ") + extent.text;
        m_comment += inProse(
            concat("//   ", value, ": ", member, ", ", nameOf(node.type), " [", extents, ']'));
        if (isInput && !node.as<op::Source>()->order.empty())
            m_comment += ", with its dimensions in memory in the order " +
                         toString(node.as<op::Source>()->order);
        m_comment += '\n';
        return member;
    }

    void addStep(std::size_t id, const std::string &tensor, bool isKept)
    {
        const SymbolicStep &step = m_graph.steps[id];
        const Conversion conversion = conversionOf(step.node.type);
        const std::string array = isKept ? m_graph.addMember("float *", step.name) : "";
        auto [statements, value] = isKept ? ElementCode{{}, array + "[i]"} : elementCodeOf(step);
        if (isKept) {
            m_arrays[id].insert(array);
            addKernel("keep_" + step.name, kernelCodeOf(step, array),
                      {{}, m_arrays[id], array, productOf(step.shape)});
            m_arrays[id] = {array};
        }
        if (!tensor.empty())
            value = wire::fillIn(conversion.toFloat,
                                 {bitsOf(step.node.type) == 4
                                      ? concat(tensor, '[', value / 2, "] >> ", value % 2 * 4)
                                      : concat(tensor, '[', value, ']')});
        else if (isNarrowFloat(step.node.type) && !step.node.isView())
            value = wire::fillIn(conversion.toFloat,
                                 {wire::fillIn(conversion.fromFloat, {value.text})});
        m_code += blockOf("__device__ float " + step.name + "(const Problem &p, int64_t i)",
                          concat(statements, "return ", value, ';'));
    }

    void addOutput(const Tensor &output)
    {
        const Node &node = m_graph.steps[output.step].node;
        const std::string tensor = addPointer(false, node, output.shape);
        const Formula count = productOf(output.shape);
        const auto element = [&](const char *index) {
            return wire::fillIn(conversionOf(node.type).fromFloat, {output.read({index}).text});
        };
        // Two elements of 4 bits share a byte.
        const KernelCode kernel =
            bitsOf(node.type) == 4
                ? forEachElement((count + 1) / 2,
                                 concat(tensor, "[i] = ", element("2 * i"), " | (2 * i + 1 < ",
                                        count, " ? ", element("2 * i + 1"), " << 4 : 0);\n"))
                : forEachElement(count, concat(tensor, "[i] = ", element("i"), ";\n"));
        addKernel("write_" + tensor.substr(2), kernel, {{}, m_arrays[output.step]});
    }

    void addKernel(const std::string &name, const KernelCode &kernel, Launch launch)
    {
        m_code += blockOf("__global__ void " + name + "(const Problem p)", kernel.statements);
        launch.statements = concat(name, "<<<", kernel.launch, ", 0, stream>>>(p);\n");
        if (!kernel.then.empty())
            launch.statements +=
                concat(kernel.then, '(', launch.made, ", ", launch.count, ", stream);\n");
        m_launches.push_back(std::move(launch));
    }

    SymbolicGraph m_graph;
    std::vector<std::set<std::string>> m_arrays; ///< Each step's function reads these arrays.
    std::vector<Launch> m_launches;
    std::size_t m_inputs = 0, m_outputs = 0;
    std::string m_code, m_comment;
};

} // namespace
} // namespace starter

std::string startingKernel(const Recipe &recipe, const std::vector<Sizes> &cases)
{
    using namespace starter;
    // The cases of a suite may differ in structure, such as in the number of their outputs.
    std::vector<Form> forms;
    std::string comment, conditions, code;
    for (const Sizes &sizes : cases) {
        const Form form = FormWriter(symbolicGraphOf(recipe, sizes)).form();
        if (std::ranges::count(forms, form) > 0)
            continue;
        forms.push_back(form);
        conditions += (conditions.empty() ? "" : ", or where ") + inProse(form.condition);
        comment += form.condition.empty() ? "" : "// Where " + inProse(form.condition) + ":\n";
        comment += form.comment;
        if (form.condition.empty())
            break;
    }
    // Each form hands the sizes that are not its own to the next, and the last refuses them.
    std::string otherwise =
        "throw std::domain_error(\"this file is only for sizes where " + conditions + "\");\n";
    for (std::size_t i = forms.size(); i-- > 0;) {
        const Form &form = forms[i];
        const std::string guard =
            form.condition.empty() ? "" : "if (!(" + form.condition + "))\n    " + otherwise;
        const std::string entry = blockOf(entryHead, form.setup + guard + '\n' + form.launches);
        code += i == 0 ? concat("namespace {\n\n", form.definitions,
                                "} // namespace\n\nextern \"C\" ", entry)
                       : concat("namespace form", i, " {\n\n", form.definitions, entry,
                                "} // namespace form", i, "\n\n");
        otherwise = concat("return form", i, "::run(inputs, outputs, sizes, stream);\n");
    }
    code.pop_back();
    return concat("// ", identifierFor(recipe.name),
                  ": a start that is right and slow. Only run() has to stay.\n//\n",
                  "// Tensors are dense and in the GPU's memory, and row-major unless stated.\n",
                  comment,
                  "//\n// Put all work on the stream, write every output element, and leave the "
                  "inputs as they are.\n\n",
                  withHelpers(code));
}

} // namespace ks
