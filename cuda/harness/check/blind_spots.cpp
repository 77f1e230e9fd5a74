#include "cuda/harness/check/blind_spots.h"

#include <cmath>

namespace ks {

double scaleOf(const std::vector<float> &expected)
{
    double squares = 0;
    for (const double value : expected)
        squares += value * value;
    return std::max(std::sqrt(squares / static_cast<double>(expected.size())), 1e-30);
}

std::optional<double> maxRelativeError(const std::vector<float> &actual,
                                       const std::vector<float> &expected, double leastScale)
{
    const double scale = std::max(scaleOf(expected), leastScale);
    double largest = 0;
    for (std::size_t i = 0; i < expected.size(); ++i) {
        const double want = expected[i];
        const double error = std::abs(actual[i] - want) / std::max(std::abs(want), scale);
        if (!std::isfinite(error))
            return std::nullopt;
        largest = std::max(largest, error);
    }
    return largest;
}

void noteBlindSpots(wire::Check &check)
{
    std::erase(check.scope, wire::notice("constant-output"));
    std::erase(check.scope, wire::notice("output-equals-input"));
    if (std::ranges::count(check.blindTo, "constant") > 0)
        check.scope.push_back(wire::notice("constant-output"));
    else if (!check.blindTo.empty())
        check.scope.push_back(wire::notice("output-equals-input"));
}

void BlindSpots::add(const Graph &graph, const Tile &expected, double tolerance)
{
    const double scale = scaleOf(expected.values);
    for (const double want : expected.values) {
        const double room = tolerance * std::max(std::abs(want), scale);
        m_lowest = std::max(m_lowest, want - room);
        m_highest = std::min(m_highest, want + room);
    }
    for (const Node &input : graph.nodes) {
        if (!input.as<op::Source>() || input.as<op::Source>()->parameter)
            continue;
        bool &passes = m_copyPasses.try_emplace(input.label, true).first->second;
        passes = passes && input.shape == graph.outputShape() &&
                 maxRelativeError(generate(input, expected.box).values, expected.values)
                         .value_or(infinity) <= tolerance;
    }
}

std::vector<std::string> BlindSpots::found() const
{
    std::vector<std::string> words;
    if (m_lowest <= 0 && m_highest >= 0)
        words.emplace_back("zeros");
    if (m_lowest <= m_highest)
        words.emplace_back("constant");
    if (std::ranges::any_of(m_copyPasses, [](const auto &entry) { return entry.second; }))
        words.emplace_back("input");
    return words;
}

} // namespace ks
