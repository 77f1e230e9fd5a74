// Gives tests/gpu/run the verdicts that users get, on a machine with no Qt. It reads one JSON
// object from standard input, and writes one. The keys are:
//   request, result, samplesNs   what the runner was asked, and what it answered
//   published                    an entry of KernelBench's Modal timings, with `problem` and `mode`
//   otherSize                    whether the request changed the problem's size
//   baselineNs                   in place of all that but samplesNs: a candidate's baseline
// With --method it prints the keys of a request that follow from how those timings were made.

#include "cuda/recipe/graph/build.h"
#include "cuda/wire/wire.h"
#include "models/analysis/verdicts/judgement.h"
#include "models/import/kernelbench/hosts.h"

#include <iostream>
#include <nlohmann/json.hpp>

using namespace ks;
using nlohmann::json;

namespace {

constexpr const kernelbench::Host &modal = *kernelbench::hostOf("H100_Modal");
constexpr std::array obstacleWords = {"cpu",
                                      "reported-on-cpu",
                                      "other-size",
                                      "some-cases",
                                      "no-reported-time",
                                      "too-short",
                                      "unnamed-gpu",
                                      "other-gpu",
                                      "other-precision",
                                      "emulated",
                                      "rule-in-doubt",
                                      "problem-changed",
                                      "unreliable-report",
                                      "other-cudnn-engine",
                                      "other-timer"};
static_assert(obstacleWords.size() == static_cast<std::size_t>(Obstacle::OtherTimer) + 1);

Likeness likenessOf(const wire::Request &request, const std::string &mode)
{
    if (request.command == wire::Command::Replay)
        return Likeness::SameCode;
    if (request.schedule != Schedule::Unfused || mode != "eager")
        return Likeness::OtherCode;
    const Graph graph =
        buildGraph(parseRecipes(request.recipe, "the recipe").front(), request.sizes);
    return lower(graph, request.schedule).hasOwnKernels() ? Likeness::SameOperators
                                                          : Likeness::SameLibraryCalls;
}

Judgement againstPublished(const json &given, const Estimate &rerun)
{
    const wire::Request request = wire::decodeRequest(given.at("request").dump());
    const json &published = given.at("published");
    const json &result = given.at("result");
    // The script that times a recipe in PyTorch runs the same operators, but not the problem's
    // file.
    const bool isScript = request.command == wire::Command::Run &&
                          result.at("device").at("versions").contains("torch");
    const auto problem = published.at("problem").get<std::string>();
    const Estimate milliseconds =
        Estimate::fromSummary({.samples = published.at("num_trials").get<int>(),
                               .mean = published.at("mean").get<double>(),
                               .deviation = published.at("std").get<double>()});
    return judge(
        {.reported = milliseconds.times(1e6),
         .rerun = rerun,
         .reportedGpu = published.at("hardware"),
         .gpu = result.at("device").at("name"),
         .reportedTimer = eventTimer,
         .likeness = isScript ? Likeness::OtherCode : likenessOf(request, published.at("mode")),
         .onCpu = request.device == "cpu",
         .otherSize = given.at("otherSize"),
         .otherCacheState = (request.cache == wire::Cache::Cold) != modal.flushedCache,
         .problemChanged = modal.hasChanged(problem),
         .otherEngine = result.value("fellBack", false)});
}

} // namespace

int main(int argc, char **argv)
{
    if (argc > 1 && std::string_view(argv[1]) == "--method") {
        std::cout << json{{"cache", modal.flushedCache ? "cold" : "warm"},
                          {"flushBytes", kernelbench::flushBytes},
                          {"pytorch", modal.pytorch}}
                  << '\n';
        return 0;
    }
    const json given = json::parse(std::cin);
    const auto estimate = [&](const char *key) {
        return Estimate::fromSamples(given.at(key).get<std::vector<double>>());
    };
    Judgement judgement;
    if (given.contains("baselineNs")) {
        const Ratio ratio = ratioOf(estimate("samplesNs"), estimate("baselineNs"));
        judgement = {verdictFor(ratio), ratio};
    } else {
        judgement = againstPublished(given, estimate("samplesNs"));
    }

    json answer = {{"verdict", codeOf(judgement.verdict)},
                   {"testsReport", judgement.testsReport},
                   {"ratio", nullptr},
                   {"interval", nullptr},
                   {"obstacles", json::array()}};
    if (const std::optional<Ratio> &ratio = judgement.ratio) {
        answer["ratio"] = ratio->value;
        if (const std::optional<Interval> &interval = ratio->interval)
            answer["interval"] = {interval->low, interval->high};
    }
    for (const Obstacle obstacle : judgement.obstacles)
        answer["obstacles"].push_back(obstacleWords[static_cast<std::size_t>(obstacle)]);
    std::cout << answer << '\n';
}
