#include "cuda/harness/contest.h"

#include "cuda/harness/checker.h"
#include "cuda/harness/dump.h"
#include "cuda/recipe/graph/build.h"
#include "cuda/recipe/graph/seeding.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <random>

namespace ks {
namespace {

/// The start and the end of a tensor, each small enough to read after every call.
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

/// Holds the candidate's last outputs against the baseline's. All of them are compared on the GPU,
/// and their ends on the host too, which gives a figure for the error.
class Referee {
public:
    Referee(Contest &contest, const Graph &graph) : m_contest(contest)
    {
        for (const NodeId id : graph.outputs()) {
            const Graph part = graph.between({}, id);
            m_hasWholeNumbers |= isWhole(part.nodes[id].type);
            // Each side may be off by the tolerance. One step of a narrow float is as far as either
            // goes.
            const double sides = isMinifloat(part.nodes[id].type) ? 1 : 2;
            m_outputs.push_back({endsOf(part.outputShape()),
                                 sides * toleranceFor(part, contest.baseline().usesTf32()),
                                 mayTie(part)});
        }
    }

    /// Throws RunnerError for a candidate that has changed an input.
    bool agrees()
    {
        if (const std::string name = m_contest.changedInput(); !name.empty())
            throw RunnerError(wire::Status::IncorrectNumerical, "changed-input", name);
        if (!m_contest.hadFinished()) {
            check = {.scope = {wire::notice("unwritten-output")}};
            if (!m_hasWholeNumbers)
                notes = {wire::notice("output-not-finite")};
            return false;
        }
        for (std::size_t i = 0; i < m_outputs.size() && check.passed; ++i)
            compare(i);
        return check.passed;
    }

    /// An output of a few values can cancel to almost nothing, beside which any rounding is large.
    /// So its errors count against no less than its median size over several draws of the inputs.
    /// `draw` runs the baseline on new values, and says whether its outputs are finite.
    void learnUsualSizes(const std::function<bool()> &draw)
    {
        constexpr int draws = 9;
        constexpr std::int64_t fewValues = 16;
        for (std::size_t i = 0; i < m_outputs.size(); ++i) {
            const Box &all = m_outputs[i].ends.front();
            if (elementCount(all.shape) > fewValues || m_outputs[i].tolerance == 0)
                continue;
            std::array<double, draws> sizes{};
            for (double &size : sizes)
                size = draw() ? scaleOf(m_contest.baseline().readOutput(i, all).values) : 0;
            std::ranges::sort(sizes);
            m_outputs[i].usualSize = sizes[draws / 2];
        }
    }

    /// Whether the ends of the baseline's outputs have no infinity, which poison does not show.
    bool baselineEndsAreFinite()
    {
        for (std::size_t i = 0; i < m_outputs.size(); ++i) {
            for (const Box &box : m_outputs[i].ends) {
                if (!std::isfinite(scaleOf(m_contest.baseline().readOutput(i, box).values)))
                    return false;
            }
        }
        return true;
    }

    /// Any finite value lies within this tolerance of the baseline's, and no other does.
    bool candidateIsFinite()
    {
        for (std::size_t i = 0; i < m_outputs.size() && check.passed; ++i)
            check.passed = m_outputs[i].tolerance == 0 ||
                           m_contest.agrees(i, 1, std::numeric_limits<float>::max());
        return check.passed;
    }

    wire::Check check{.passed = true, .maxRelativeError = 0};
    std::vector<wire::Notice> notes;

private:
    struct Output {
        std::vector<Box> ends;
        double tolerance;
        bool mayTie;
        double usualSize = 0;
    };

    void compare(std::size_t index)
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
                check = {.maxRelativeError = error, .tolerance = output.tolerance};
                return;
            }
            check.maxRelativeError = std::max(check.maxRelativeError, error);
            check.tolerance = std::max(check.tolerance, output.tolerance);
        }
        check.passed = output.mayTie || m_contest.agrees(index, output.tolerance, scale);
        if (!check.passed)
            notes.push_back(wire::notice("wrong-somewhere"));
    }

    Contest &m_contest;
    std::vector<Output> m_outputs;
    bool m_hasWholeNumbers = false; ///< Their poison is -1, which is finite.
};

/// The checks that take no longer than the work itself come first, so that a slip shows at once and
/// the first sample is soon there. The CPU's follow the timing.
class KernelTrial {
public:
    KernelTrial(Contest &contest, const Graph &graph, Reporter &reporter, double checkWork)
        : m_contest(contest), m_graph(graph), m_reporter(reporter), m_checkWork(checkWork),
          m_referee(contest, graph)
    {
    }

    void run(wire::Result &result, const wire::Request &request)
    {
        if (!passesQuickChecks()) {
            // It is the candidate's fault only if the baseline has none.
            checkBaseline();
            result.check = m_referee.check;
            result.check->scope.push_back(wire::notice("checked-against-baseline"));
            result.notes = m_referee.notes;
            result.check->fault = takeFault(result.notes);
            return;
        }
        int call = 0;
        const auto endRound = [&] {
            ++call;
            if (!m_referee.agrees())
                throw RunnerError(wire::Status::IncorrectNumerical, "wrong-in-timed-call", call);
            useNewValues();
        };
        useNewValues();
        result.conditions =
            sample({m_contest.candidate(), &m_contest.baseline(), endRound}, request, m_reporter);
        m_contest.baseline().describeIn(result);
        m_contest.candidate().describeIn(result);
        result.check = checkOnCpu();
    }

private:
    void useNewValues() { m_contest.useValuesOf(withValuesOfRound(m_graph, m_round++)); }
    bool baselineIsFinite()
    {
        return m_contest.baseline().runPoisoned([](const Step &) {});
    }

    bool candidateAgrees()
    {
        m_reporter.enter(wire::Stage::Checking);
        m_contest.candidate().runPoisoned([](const Step &) {});
        return m_referee.agrees();
    }

    /// Large inputs round coarsely too, so the outputs need only be finite.
    bool staysFinite(bool withBothSigns)
    {
        m_contest.useValuesOf(withLargeValues(m_graph, withBothSigns));
        if (!baselineIsFinite() || !m_referee.baselineEndsAreFinite())
            return true;
        m_reporter.enter(wire::Stage::Checking);
        m_contest.candidate().runPoisoned([](const Step &) {});
        m_checkedLarge = true;
        return m_referee.candidateIsFinite();
    }

    bool passesQuickChecks()
    {
        baselineIsFinite();
        if (!candidateAgrees())
            return false;
        if (const std::optional<Graph> values = withSignedValues(m_graph)) {
            m_contest.useValuesOf(*values);
            m_checkedSigned = baselineIsFinite();
            if (m_checkedSigned && !candidateAgrees()) {
                m_referee.notes = {wire::notice("wrong-for-both-signs")};
                return false;
            }
        }
        m_referee.learnUsualSizes([this] {
            useNewValues();
            return baselineIsFinite();
        });
        useNewValues();
        baselineIsFinite();
        m_contest.runCandidateHeldBack();
        if (m_referee.agrees()) {
            if (!staysFinite(false) || !staysFinite(true))
                m_referee.notes = {wire::notice("overflows")};
            return m_referee.check.passed;
        }
        // Wrong even in a plain call, it has remembered an earlier answer.
        Referee plain(m_contest, m_graph);
        m_contest.candidate().runPoisoned([](const Step &) {});
        if (plain.agrees())
            m_referee.notes = {wire::notice("wrong-off-stream")};
        return false;
    }

    wire::Check checked(Executable &executable)
    {
        Checker checker(m_checkWork, [this] { m_reporter.enter(wire::Stage::Checking); });
        checker.check(executable, m_graph);
        return checker.result();
    }

    wire::Check checkBaseline()
    {
        m_contest.useValuesOf(m_graph);
        wire::Check check = checked(m_contest.baseline());
        if (!check.passed)
            throw RunnerError(wire::Status::Unavailable, "baseline-is-wrong");
        return check;
    }

    wire::Check checkOnCpu()
    {
        const std::vector<std::string> blindTo = checkBaseline().blindTo;
        wire::Check check;
        if (canCheckFromInputs(m_graph, m_checkWork)) {
            check = checked(m_contest.candidate());
        } else {
            candidateAgrees();
            check = m_referee.check;
            check.blindTo = blindTo;
            noteBlindSpots(check);
        }
        if (!check.passed)
            throw RunnerError(wire::Status::IncorrectNumerical, "wrong-after-timing");
        check.scope.push_back(wire::notice("checked-against-baseline"));
        if (m_checkedSigned)
            check.scope.push_back(wire::notice("checked-signed"));
        if (m_checkedLarge)
            check.scope.push_back(wire::notice("checked-large"));
        check.scope.push_back(wire::notice("checked-each-timed-call"));
        return check;
    }

    Contest &m_contest;
    const Graph &m_graph;
    Reporter &m_reporter;
    double m_checkWork;
    Referee m_referee;
    std::uint32_t m_round = std::random_device()();
    bool m_checkedSigned = false, m_checkedLarge = false;
};

} // namespace

wire::Result measureKernel(Backend &backend, int device, const wire::Request &request,
                           UsersKernel kernel, Reporter &reporter, double checkWork)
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
    KernelTrial(*contest, graph, reporter, checkWork).run(result, request);
    if (!request.dumpFolder.empty()) {
        contest->candidate().runPoisoned([](const Step &) {});
        dumpTensors(request.dumpFolder, graph, contest->candidate());
    }
    if (request.breakdown && result.check && result.check->passed)
        addBreakdown(result, contest->candidate(), reporter);
    return result;
}

} // namespace ks
