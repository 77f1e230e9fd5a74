#include "cuda/kernels/generator/generator.h"

#include "cuda/kernels/generator/expressions.h"
#include "cuda/recipe/parse/recipe.h"
#include "cuda/recipe/text.h"
#include "generator_texts.h"

#include <algorithm>
#include <limits>
#include <map>

namespace ks::generator {
namespace {

using fusion::Fold;
using fusion::Operand;
using fusion::Stage;
using Kind = fusion::Value::Kind;

constexpr std::array foldNames = {"", "Sum", "Extreme", "ExtremePlace", "Moments", "Exponentials"};

/// Labels come from a user's recipe, so only letters and digits of them reach the code.
std::string nameFor(const std::string &label)
{
    std::string name = "fused_" + label.substr(0, 80);
    std::ranges::replace_if(
        name, [](unsigned char c) { return c >= 128 || std::isalnum(c) == 0; }, '_');
    return name;
}

/// Writes one kernel. In its code, `i` counts a thread's iterations, `u` those that are in flight
/// together, and `e` the elements of a vector. Each value is a float `vN`.
class Writer {
public:
    explicit Writer(const fusion::Kernel &kernel) : m_kernel(kernel), m_tiling(kernel.tiling) {}

    std::string write(const std::string &name)
    {
        line("using Index = unsigned", hasSmallIndices(m_kernel) ? "" : " long long", ";\n");
        open("extern \"C\" __global__ void __launch_bounds__(", m_tiling.threads, ") ", name,
             "(const Tensors tensors)");
        if (m_tiling.reduces)
            writeTeam();
        for (std::size_t index = 0; index < m_kernel.stages.size(); ++index)
            writeStage(static_cast<int>(index));
        close();
        return m_text;
    }

private:
    template <typename... Parts> void line(const Parts &...parts)
    {
        m_text += concat(std::string(4 * m_depth, ' '), parts..., '\n');
    }

    template <typename... Parts> void open(const Parts &...parts)
    {
        line(parts..., sizeof...(parts) > 0 ? " {" : "{");
        ++m_depth;
    }

    void close()
    {
        --m_depth;
        line("}");
    }

    void openUnrolled(const char *variable, std::int64_t count)
    {
        line("#pragma unroll");
        open("for (int ", variable, " = 0; ", variable, " < ", count, "; ++", variable, ")");
    }

    const fusion::Value &value(int id) const { return m_kernel.values[id]; }
    bool holds() const { return std::ranges::any_of(m_kernel.values, &fusion::Value::held); }
    int width() const { return m_stage->once ? m_tiling.results() : m_tiling.width; }
    const char *result() const { return m_tiling.alongRows ? "[0]" : "[e]"; }
    std::string offset(const Operand &operand) const
    {
        return offsetOf(operand, m_tiling, !m_stage->once);
    }

    void writeTeam()
    {
        const fusion::Tiling &t = m_tiling;
        line("using Block = Team<", t.threads, ", ", t.lanes, ", ", t.members, ", ", t.splits,
             ">;");
        if (t.lanes * t.members > 32)
            line("__shared__ float shared[",
                 std::max(t.threads, t.threads / 32 * t.lanes * t.results() * fusion::foldSize),
                 "];");
        else
            line("float *const shared = nullptr;");
        line("const Index row = Index(Block::rowBlock()) * ", t.rowsPerBlock(),
             " + Block::rowInBlock();");
        for (std::size_t id = 0; id < m_kernel.values.size(); ++id) {
            if (m_kernel.values[id].held)
                line("float held", id, "[", t.iterations, "][", t.width, "];");
        }
    }

    void writeStage(int index)
    {
        m_stage = &m_kernel.stages[index];
        m_folds = concat("folds", index);
        const bool folds = m_stage->fold != Fold::None;
        if (folds)
            line(foldNames[static_cast<std::size_t>(m_stage->fold)], " ", m_folds, "[",
                 m_tiling.results(), "];");
        const auto scan = std::ranges::find(m_stage->computed, Kind::Scan,
                                            [&](int id) { return value(id).kind; });
        m_scan = scan == m_stage->computed.end() ? noScan : *scan;
        if (m_scan != noScan) {
            line("float totals[", m_tiling.results(), "];");
            line("for (float &total : totals)");
            line("    total = ", isProduct() ? 1 : 0, ";");
        }
        const std::int64_t inFlight = m_stage->once ? 1 : m_tiling.inFlight;
        if (m_stage->once) {
            open("if (Block::member() == 0)");
        } else {
            // What is held is in registers only if its index is known.
            line(holds() ? "#pragma unroll" : "#pragma unroll 1");
            open("for (Index i = 0; i < ", m_tiling.iterations, "; i += ", inFlight, ")");
        }
        writeLoads(inFlight);
        openUnrolled("u", inFlight);
        writePosition();
        if (m_scan != noScan)
            writeScan();
        writeElements();
        close();
        close();
        if (folds)
            writeMeeting();
    }

    /// Defines `row` or `step`, and `live`, which tells whether they lie within the tensors.
    void writePosition()
    {
        const fusion::Tiling &t = m_tiling;
        std::string live = t.rows() % t.rowsPerBlock() == 0 ? "" : concat("row < ", t.rows(), "U");
        if (!t.reduces) {
            line("const Index row = (Index(blockIdx.x) * ", t.iterations, " + u) * ", t.threads,
                 " + threadIdx.x;");
        } else if (!m_stage->once) {
            line("const Index step = (Index(Block::split()) * ", t.iterations, " + i + u) * ",
                 t.members, " + Block::member();");
            if (t.splits * t.iterations * t.members != t.steps())
                live += concat(live.empty() ? "" : " && ", "step < ", t.steps(), "U");
        }
        line("const bool live = ", live.empty() ? "true" : live, ";");
    }

    std::string vectorType(const Operand &operand) const
    {
        const char *type = factsOf(operand.type).generatedName;
        if (operand.span > 0 || operand.elementStride == 0)
            return concat("Packed<", type, ", ", std::max(operand.span, 1), ">");
        return concat("Strided<", type, ", ", width(), ", ", operand.elementStride, ">");
    }

    /// Values that lie interleaved in the same vectors share one load.
    void writeLoads(std::int64_t inFlight)
    {
        std::map<std::string, std::string> loads; // This maps each call to its variable.
        m_loaded.clear();
        for (const int id : m_stage->computed) {
            if (value(id).kind != Kind::Load || value(id).onDemand)
                continue;
            const Operand &operand = m_kernel.operands[value(id).operand];
            const std::string call = concat(".load(tensors.at[", operand.tensor, "], ",
                                            offset(operand), "); // ", vectorType(operand));
            const auto [load, isNew] = loads.emplace(call, concat("in", id));
            if (isNew)
                line(vectorType(operand), " ", load->second, "[", inFlight, "];");
            std::string element = operand.elementStride == 0 ? "0" : "e";
            if (operand.span > width())
                element = concat(operand.elementStride, " * e + ", operand.phase);
            m_loaded[id] = concat(load->second, "[u][", element, "]");
        }
        if (loads.empty())
            return;
        openUnrolled("u", inFlight);
        writePosition();
        open("if (live)");
        for (const auto &[call, variable] : loads)
            line(variable, "[u]", call.substr(0, call.find(" //")));
        close();
        close();
    }

    bool isProduct() const { return std::get<op::Scan>(value(m_scan).operation).product; }

    /// The whole block takes part in a scan, so it stands outside the test of `live`.
    void writeScan()
    {
        line("float scanned[", width(), "];");
        openUnrolled("e", width());
        line("scanned[e] = ", isProduct() ? 1 : 0, ";");
        open("if (live)");
        writeValues(m_scan);
        line("scanned[e] = ", nameOf(value(m_scan).inputs[0]), ";");
        close();
        close();
        line("Block::scan<", isProduct() ? "true" : "false", ">(scanned, totals, shared);");
    }

    void writeElements()
    {
        const std::vector<int> &targets = m_stage->targets;
        const std::vector<int> &destinations = m_stage->destinations;
        open("if (live)");
        for (const int operand : destinations)
            line(vectorType(m_kernel.operands[operand]), " out", operand, ";");
        openUnrolled("e", width());
        writeValues(std::numeric_limits<int>::max());
        for (std::size_t i = 0; i < destinations.size(); ++i)
            line("out", destinations[i], ".set(e, ", nameOf(targets[i]), ");");
        if (destinations.empty()) {
            line(m_folds, result(), ".add(", m_stage->scale < 0 ? "-" : "", nameOf(targets[0]),
                 targets.size() > 1 ? ", " + nameOf(targets[1]) : "", ");");
        }
        close();
        for (const int index : destinations) {
            const Operand &operand = m_kernel.operands[index];
            line("out", index, ".store(tensors.at[", operand.tensor, "], ", offset(operand), ");");
        }
        close();
    }

    void writeValues(int end)
    {
        for (const int id : m_stage->computed) {
            if (id >= end || value(id).onDemand)
                continue;
            line("const float v", id, " = ", expression(id), ";");
            if (value(id).held)
                line("held", id, "[i + u][e] = v", id, ";");
        }
    }

    std::string nameOf(int id) const
    {
        if (value(id).onDemand)
            return read(value(id), "");
        if (std::ranges::count(m_stage->computed, id) > 0)
            return concat("v", id);
        // Only a row of one element has results that depend on its elements.
        return concat("held", id, m_stage->once ? "[0][e]" : "[i + u][e]");
    }

    /// Gives the offset of the element `e`.
    std::string place(const fusion::Value &of) const
    {
        const Operand &operand = m_kernel.operands[of.operand];
        return concat(offset(operand), " + Index(", operand.phase, ") + Index(e) * Index(",
                      operand.elementStride, ")");
    }

    std::string read(const fusion::Value &of, const std::string &further) const
    {
        const Operand &operand = m_kernel.operands[of.operand];
        return concat("elementAt<", factsOf(operand.type).generatedName, ">(tensors.at[",
                      operand.tensor, "], 0ULL + (", place(of), ")", further, ")");
    }

    std::string statistic(const fusion::Value &of) const
    {
        const Stage &stage = m_kernel.stages[of.stage];
        const auto state = [&](int which) {
            return concat("folds", of.stage, result(), ".state[", which, "]");
        };
        if (stage.fold == Fold::Moments && of.which == 1)
            return concat("rsqrtf(", state(1), " / ", state(2), " + ", literal(stage.epsilon), ")");
        const bool isScaled = of.which == 0 && stage.fold != Fold::Moments && stage.scale != 1;
        return isScaled ? concat(state(0), " * ", literal(stage.scale)) : state(of.which);
    }

    std::string expression(int id) const
    {
        const fusion::Value &own = value(id);
        std::vector<std::string> inputs(own.inputs.size());
        std::ranges::transform(own.inputs, inputs.begin(),
                               [&](int input) { return nameOf(input); });
        switch (own.kind) {
        case Kind::Load: return m_loaded.at(id);
        case Kind::Ramp: return concat("float(int(", place(own), "))");
        case Kind::Mask: {
            const auto &mask = std::get<op::Mask>(own.operation);
            return concat("dropoutMask(", mask.stream, ", ", mask.threshold, ", ", place(own), ")");
        }
        case Kind::Gather:
            return read(own, concat(" + int(", inputs[0], ") * ", own.indexStride, "LL"));
        case Kind::Apply: return expressionFor(std::get<op::Pointwise>(own.operation), inputs);
        case Kind::Round:
            return concat("rounded<", factsOf(own.type).generatedName, ">(", inputs[0], ")");
        case Kind::Statistic: return statistic(own);
        case Kind::Scan: return "scanned[e]";
        }
        return {};
    }

    void writeMeeting()
    {
        line("#pragma unroll");
        line("for (auto &fold : ", m_folds, ")");
        line("    fold.seal();");
        line("Block::share(", m_folds, ", shared);");
        if (m_tiling.splits > 1) {
            line("if (!Block::meetOtherSplits(", m_folds, ", shared, tensors.at[",
                 fusion::maxOperands, "], ", m_tiling.rowBlocks(), "))");
            line("    return;");
        }
    }

    static constexpr int noScan = -1;

    const fusion::Kernel &m_kernel;
    const fusion::Tiling &m_tiling;
    std::string m_text;
    std::size_t m_depth = 0;
    // These describe the stage that is being written.
    const Stage *m_stage = nullptr;
    std::string m_folds;
    int m_scan = noScan;
    std::map<int, std::string> m_loaded;
};

} // namespace

Source generate(const Step &step)
{
    const auto &kernel = std::get<fusion::Kernel>(step.task);
    const fusion::Tiling &tiling = kernel.tiling;
    Source source{nameFor(step.label), preludeText, tiling.rowBlocks() * tiling.splits,
                  tiling.threads};
    if (source.blocks > std::numeric_limits<int>::max())
        throw RecipeError("a tensor has more rows than a CUDA grid takes");
    source.text += concat(tiling.reduces ? concat('\n', reductionsText) : "", "\n// Launched as ",
                          source.blocks, " blocks.\n", Writer(kernel).write(source.name));
    return source;
}

} // namespace ks::generator
