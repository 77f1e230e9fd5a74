#include "cuda/harness/check/kernel_file.h"

#include "cuda/harness/check/check.h"
#include "cuda/harness/check/checker.h"
#include "cuda/harness/measure.h"
#include "cuda/recipe/graph/build.h"
#include "cuda/recipe/graph/seeding.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <random>
#include <utility>

namespace ks {
namespace {

using checking::Values;

/// Gives the start and the end of a tensor, each small enough to read after every call.
std::vector<Box> endsOf(const Shape &shape)
{
    constexpr std::int64_t mostElements = 1 << 14;
    std::vector<Box> ends = {Box::whole(shape)};
    for (std::size_t dim = 0; elementCount(ends[0].shape) > mostElements;) {
        if (ends[0].shape[dim] > 1)
            ends = {ends.front().halves(dim)[0], ends.back().halves(dim)[1]};
        else
            ++dim;
    }
    return ends;
}

bool isWideFloat(DataType type)
{
    return isFloating(type) && !isMinifloat(type);
}

/// Where whole numbers come of rounded arithmetic, one in millions lies on a tie, and either answer
/// is right.
bool mayTie(const Graph &part)
{
    if (!isWhole(part.nodes[part.output].type))
        return false;
    const std::vector<std::optional<Box>> needed =
        neededBoxes(part, Box::whole(part.outputShape()));
    for (NodeId id = 0; id < part.output; ++id) {
        const Node &node = part.nodes[id];
        if (needed[id] && !node.as<op::Source>() && !node.isView() && !isWhole(node.type))
            return true;
    }
    return false;
}

/// Vectors of floats that are all ones or all zeros get values that differ, if there are any.
std::optional<Graph> withOtherWeights(Graph graph)
{
    bool changed = false;
    for (Node &node : graph.nodes) {
        auto *source = std::get_if<op::Source>(&node.operation);
        if (!source || !isWideFloat(node.type) || node.shape.size() != 1 ||
            source->fill.levels != 1 || (source->fill.low != 0 && source->fill.low != 1))
            continue;
        source->fill = {source->fill.stream, source->fill.low - 0.5F, source->fill.low + 0.5F};
        changed = true;
    }
    return changed ? std::optional(std::move(graph)) : std::nullopt;
}

/// Rounds the random inputs to about the precision of TF32, or of bf16 if they have 16 bits.
Graph withRoundedValues(Graph graph)
{
    for (Node &node : graph.nodes) {
        auto *source = std::get_if<op::Source>(&node.operation);
        if (source && !source->parameter && isWideFloat(node.type) && source->fill.levels == 0)
            source->fill.levels = node.type == DataType::Fp32 ? 1 << 11 : 1 << 7;
    }
    return graph;
}

/// Gives the root mean square of the differences, over the standard deviation of what is expected.
/// Values that are nearly alike count as spread by a twentieth of their size.
double errorOverSpread(const std::vector<float> &actual, const std::vector<float> &expected)
{
    double missed = 0, total = 0, squares = 0;
    for (std::size_t i = 0; i < expected.size(); ++i) {
        const double wanted = expected[i];
        missed += std::pow(actual[i] - wanted, 2);
        total += wanted;
        squares += wanted * wanted;
    }
    const double spread = squares - total * total / static_cast<double>(expected.size());
    return std::sqrt(missed / std::max({spread, squares / 400, 1e-60}));
}

/// A `.cu` file, whose reference is our own implementation. All of its outputs are compared on the
/// GPU, and their ends on the host too, which gives a figure for the error.
class KernelContestant : public checking::Contestant {
public:
    KernelContestant(Contest &contest, const Graph &graph)
        : Contestant({.scope = wire::notice("checked-against-baseline")}), m_contest(contest),
          m_graph(graph)
    {
        for (const NodeId id : graph.outputs()) {
            const Graph part = graph.between({}, id);
            const DataType type = part.nodes[id].type;
            m_hasWholeNumbers |= isWhole(type);
            // Each side may be off by the tolerance. One step of a narrow float is as far as either
            // goes.
            const double sides = isMinifloat(type) ? 1 : 2;
            m_outputs.push_back({endsOf(part.outputShape()),
                                 sides * toleranceFor(part, contest.baseline().usesTf32()),
                                 mayTie(part), isWideFloat(type)});
        }
    }

    Trial run(const std::function<void()> &whileBusy) override
    {
        return m_contest.candidate().run(whileBusy);
    }
    std::string gpuAddress() const override { return m_contest.candidate().gpuAddress(); }

    bool setInputs(Values values, int seed) override
    {
        if (values == Values::Fresh && !std::exchange(m_knowsUsualSizes, true))
            learnUsualSizes();
        const std::optional<Graph> graph = graphWith(values, seed);
        const bool isLarge = values == Values::Large || values == Values::LargeBothSigns;
        m_large = isLarge ? graph : std::nullopt;
        if (!graph)
            return false;
        if (values == Values::Round) {
            // The baseline's timed call gives the answer.
            m_contest.useValuesOf(*graph);
            return true;
        }
        const bool isFinite = runBaselineOn(*graph);
        if (isFinite && (values == Values::Own || values == Values::BothSigns))
            findBlindSpots(*graph);
        return isFinite || values == Values::Own || values == Values::Fresh;
    }

    void call(checking::Call how) override
    {
        if (how == checking::Call::InNewMemory)
            m_contest.moveCandidatesTensors();
        if (how == checking::Call::HeldBack)
            m_contest.runCandidateHeldBack();
        else
            m_contest.candidate().runPoisoned([](const Step &) {});
    }

    checking::Comparison compare() override
    {
        checking::Comparison found{.changedInput = m_contest.changedInput(),
                                   .blindTo = m_blindSpots.found()};
        if (!m_contest.hadFinished()) {
            // The poison of whole numbers is -1, which is finite.
            return {.agrees = false,
                    .error = {},
                    .notes = m_hasWholeNumbers ? std::vector<wire::Notice>()
                                               : std::vector{wire::notice("output-not-finite")}};
        }
        if (m_large)
            found.agrees = holdsWhenLarge(*m_large);
        for (std::size_t i = 0; i < m_outputs.size() && found.agrees && !m_large; ++i)
            compare(i, found);
        return found;
    }

private:
    struct Output {
        std::vector<Box> ends;
        double tolerance;
        bool mayTie, isWideFloat;
        double usualSize = 0;
    };

    std::optional<Graph> graphWith(Values values, int seed) const
    {
        switch (values) {
        case Values::Own: return m_graph;
        case Values::BothSigns: return withSignedValues(m_graph);
        case Values::OtherWeights: return withOtherWeights(m_graph);
        case Values::Large: return withLargeValues(m_graph, false);
        case Values::LargeBothSigns: return withLargeValues(m_graph, true);
        default: return withValuesOfRound(m_graph, m_firstRound + seed);
        }
    }

    /// Gives the values at both ends of an output.
    std::vector<float> endsIn(Executable &side, std::size_t output) const
    {
        std::vector<float> values;
        for (const Box &box : m_outputs[output].ends)
            std::ranges::copy(side.readOutput(output, box).values, std::back_inserter(values));
        return values;
    }

    /// Says whether its outputs are finite. Poison shows any NaN, and their ends an infinity.
    bool runBaselineOn(const Graph &graph)
    {
        m_contest.useValuesOf(graph);
        bool isFinite = m_contest.baseline().runPoisoned([](const Step &) {});
        for (std::size_t i = 0; i < m_outputs.size() && isFinite; ++i)
            isFinite = std::isfinite(scaleOf(endsIn(m_contest.baseline(), i)));
        return isFinite;
    }

    void findBlindSpots(const Graph &graph)
    {
        for (const Box &box : m_outputs[0].ends)
            m_blindSpots.add(graph.between({}, graph.output),
                             m_contest.baseline().readOutput(0, box), m_outputs[0].tolerance);
    }

    /// An output of a few values can cancel to almost nothing, beside which any rounding is large.
    /// So its errors count against no less than its median size over several draws of the inputs.
    void learnUsualSizes()
    {
        constexpr int draws = 9;
        constexpr std::int64_t fewValues = 16;
        for (std::size_t i = 0; i < m_outputs.size(); ++i) {
            if (elementCount(m_outputs[i].ends.front().shape) > fewValues ||
                m_outputs[i].tolerance == 0)
                continue;
            std::array<double, draws> sizes{};
            for (double &size : sizes)
                size = runBaselineOn(withValuesOfRound(m_graph, m_firstRound--))
                           ? scaleOf(endsIn(m_contest.baseline(), i))
                           : 0;
            std::ranges::sort(sizes);
            m_outputs[i].usualSize = sizes[draws / 2];
        }
    }

    /// Large inputs round coarsely, so an output need only be finite and not grossly wrong. Where a
    /// rounding of the inputs moves the baseline's much too, it need only be finite.
    bool holdsWhenLarge(const Graph &large)
    {
        std::map<std::size_t, std::vector<float>> grosslyMissed;
        for (std::size_t i = 0; i < m_outputs.size(); ++i) {
            // Any finite value lies within this tolerance of the baseline's, and no other does.
            if (m_outputs[i].tolerance > 0 &&
                !m_contest.agrees(i, 1, std::numeric_limits<float>::max()))
                return false;
            const std::vector<float> actual = endsIn(m_contest.candidate(), i),
                                     expected = endsIn(m_contest.baseline(), i);
            const auto isNear = [](float one, float other) {
                return std::abs(one - other) <= 1e-3;
            };
            if (m_outputs[i].isWideFloat && errorOverSpread(actual, expected) > 0.5 &&
                !std::ranges::equal(actual, expected, isNear))
                grosslyMissed[i] = expected;
        }
        return grosslyMissed.empty() || !runBaselineOn(withRoundedValues(large)) ||
               std::ranges::all_of(grosslyMissed, [&](const auto &output) {
                   return errorOverSpread(endsIn(m_contest.baseline(), output.first),
                                          output.second) > 0.1;
               });
    }

    void compare(std::size_t index, checking::Comparison &found)
    {
        const Output &output = m_outputs[index];
        double scale = output.usualSize;
        for (const Box &box : output.ends) {
            const Tile expected = m_contest.baseline().readOutput(index, box);
            scale = std::max(scale, scaleOf(expected.values));
            const std::optional<double> error =
                maxRelativeError(m_contest.candidate().readOutput(index, box).values,
                                 expected.values, output.usualSize);
            if (!error || *error > output.tolerance) {
                found = {.agrees = false, .error = error, .tolerance = output.tolerance};
                return;
            }
            found.error = std::max(found.error, error);
            found.tolerance = std::max(found.tolerance, output.tolerance);
        }
        found.agrees = output.mayTie || m_contest.agrees(index, output.tolerance, scale);
        if (!found.agrees)
            found.notes = {wire::notice("wrong-somewhere")};
    }

    Contest &m_contest;
    const Graph &m_graph;
    std::vector<Output> m_outputs;
    BlindSpots m_blindSpots;
    std::optional<Graph> m_large; ///< This has the current values, if they are large.
    std::uint32_t m_firstRound = std::random_device()();
    bool m_hasWholeNumbers = false, m_knowsUsualSizes = false;
};

/// Finds a fault that both sides share. This takes the CPU seconds, so it follows the timing.
void confirmOnCpu(wire::Check &check, Contest &contest, const Graph &graph, double work,
                  Reporter &reporter)
{
    const auto checked = [&](Executable &side) {
        Checker checker(work, [&] { reporter.enter(wire::Stage::Checking); });
        checker.check(side, graph);
        return checker.result();
    };
    contest.useValuesOf(graph);
    wire::Check onCpu = checked(contest.baseline());
    // A difference is the candidate's fault only if the baseline has none.
    if (!onCpu.passed)
        throw RunnerError(wire::Status::Unavailable, "baseline-is-wrong");
    if (!check.passed)
        return;
    // The comparisons on the GPU saw more kinds of inputs, and those here see more of the output.
    std::erase_if(onCpu.blindTo, [&](const std::string &word) {
        return graph.furtherOutputs.empty() && std::ranges::count(check.blindTo, word) == 0;
    });
    const std::vector<std::string> blindTo = onCpu.blindTo;
    if (canCheckFromInputs(graph, work)) {
        onCpu = checked(contest.candidate());
        std::ranges::copy(check.scope, std::back_inserter(onCpu.scope));
        check = onCpu;
    }
    if (check.passed)
        check.blindTo = blindTo;
    else
        check.fault = wire::notice("wrong-output");
    noteBlindSpots(check);
}

} // namespace

wire::Result measureKernel(Backend &backend, int device, const wire::Request &request,
                           UsersKernel kernel, Reporter &reporter, double checkWork,
                           std::vector<wire::KernelTime> *launches)
{
    const Recipe recipe = recipeOf(request);
    const Graph graph = withRepeatingRows(buildGraph(recipe, request.sizes), checkWork);
    const Sizes sizes = recipe.resolve(request.sizes);
    for (const Size &size : recipe.sizes)
        kernel.sizes.push_back(sizes.at(size.names.front()));

    reporter.enter(wire::Stage::Preparing);
    wire::Result result{.device = backend.describe(device),
                        .bytesMoved = graph.minimumBytes(),
                        .timer = request.timer};
    const std::unique_ptr<Contest> contest = backend.prepareContest(device, graph, request, kernel);
    if (request.profiling == wire::Profiling::Inside) {
        contest->candidate().callForProfiler();
        return result;
    }
    KernelContestant candidate(*contest, graph);
    checking::checkAndTime({&candidate}, &contest->baseline(), request, true, result, reporter);
    wire::Check check = result.check.value_or(wire::Check());
    confirmOnCpu(check, *contest, graph, checkWork, reporter);
    result.check = check;
    if (check.passed) {
        contest->baseline().describeIn(result);
        contest->candidate().describeIn(result);
    }
    if (!request.dumpFolder.empty()) {
        contest->candidate().runPoisoned([](const Step &) {});
        dumpTensors(request.dumpFolder, graph, contest->candidate());
    }
    if (request.breakdown && check.passed)
        addBreakdown(result, contest->candidate(), reporter);
    try {
        if (launches && check.passed)
            *launches = request.breakdown ? result.kernels : contest->candidate().breakdown();
    } catch (const RunnerError &) {
        // Without CUPTI, the blocks' sizes stay unknown.
        launches->clear();
    }
    return result;
}

} // namespace ks
