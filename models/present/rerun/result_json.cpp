#include "models/present/rerun/result_json.h"

#include "models/base/statistics.h"
#include "models/manifest/writing.h"
#include "models/present/kernels/kernel_facts.h"
#include "models/present/rerun/result_text.h"
#include "models/rerun/result/local_manifests.h"

namespace ks {
namespace {

using Json = nlohmann::ordered_json;

Json textOrNull(const QString &text)
{
    return text.isEmpty() ? Json() : Json(text.toStdString());
}

template <typename T> Json orNull(const std::optional<T> &value)
{
    return value ? Json(*value) : Json();
}

void addRatio(Json &object, const std::optional<Ratio> &ratio, std::optional<Verdict> verdict)
{
    const Interval *interval = ratio && ratio->interval ? &*ratio->interval : nullptr;
    object["ratio"] = ratio ? Json(ratio->value) : Json();
    object["interval"] = interval ? Json({interval->low, interval->high}) : Json();
    object["verdict"] = verdict ? Json(codeOf(*verdict)) : Json();
}

/// Adds the keys that a plan and each of its cases have alike. Those of a single case, such as its
/// sizes, stay null for several.
void addPlan(Json &object, const RerunPlan *plan, std::span<const CasePlan> cases)
{
    for (const char *key :
         {"engine",    "recipe",           "problem",        "dtype",        "schedule",
          "sizes",     "outputShape",      "flops",          "minimumBytes", "movedBytes",
          "peakBytes", "workspaceBytes",   "flushBytes",     "freeBytes",    "fits",
          "steps",     "estimatedSeconds", "assumptions",    "timer",        "emulated",
          "code",      "sandbox",          "callsPerSample", "queuedBytes",  "attention"})
        object[key] = nullptr;
    if (!plan)
        return;
    object["engine"] = plan->engine->name();
    object["timer"] = wire::toWord(plan->onCpu() ? wire::Timer::Wall : plan->request.timer);
    // The graph timer chooses its number of calls on the GPU.
    if (plan->request.timer != wire::Timer::Graph)
        object["callsPerSample"] = plan->request.callsPerSample;
    object["queuedBytes"] = plan->request.queuedBytes;
    object["flushBytes"] = plan->flushBytes;
    object["freeBytes"] = orNull(plan->freeBytes());
    object["emulated"] = plan->traits.emulated;
    if (const std::optional<Duration> duration = totalDurationOf(cases))
        object["estimatedSeconds"] = duration->ns / 1e9;
    if (const std::optional<wire::Memory> memory = peakMemoryOf(cases)) {
        object["peakBytes"] = memory->peakBytes();
        object["workspaceBytes"] = memory->isKnown() ? Json(memory->workspaceBytes()) : Json();
        object["fits"] = orNull(plan->fits(memory));
    }
    object.update(plan->details);
    for (const QString &assumption : assumptionsOf(cases))
        object["assumptions"].push_back(assumption.toStdString());
    if (cases.size() > 1)
        return;
    const CasePlan &only = cases.front();
    object["sizes"] = only.sizes;
    if (only.work.isKnown())
        object.update({{"flops", only.work.flops}, {"minimumBytes", only.work.bytes}});
    object.update(only.details);
    // Counts are written without a decimal point.
    for (const char *key : {"flops", "minimumBytes"}) {
        if (object[key].is_number_float())
            object[key] = Json::parse(toJson(object[key].get<double>()));
    }
}

void addTimes(Json &object, const CaseOutcome &times, bool hasMean)
{
    object["meanNs"] = hasMean ? orNull(summarise(times.samplesNs).mean) : Json();
    object["samplesNs"] = times.samplesNs;
    object["check"] = nullptr;
    if (const std::optional<wire::Check> &check = times.check) {
        object["check"] = {{"passed", check->passed},
                           {"maxRelativeError", orNull(check->maxRelativeError)},
                           {"tolerance", check->tolerance},
                           {"scope", wire::textOf(check->scope)},
                           {"blindTo", check->blindTo}};
    }
}

void addKernels(Json &object, const std::vector<wire::KernelTime> &kernels)
{
    object["kernels"] = Json::array();
    for (const wire::KernelTime &kernel : kernels)
        object["kernels"].push_back({{"name", kernel.name},
                                     {"launches", Json::parse(toJson(kernel.launches))},
                                     {"meanNs", kernel.meanNs}});
}

Json versionJson(const std::optional<OtherVersion> &other)
{
    if (!other)
        return {};
    Json object = {{"digest", other->digest.toString()}, {"ns", other->ns}};
    addRatio(object, other->ratio, other->verdict);
    return object;
}

Json baselineJson(const RerunEntry &entry, const Assessment &assessment)
{
    const std::optional<RerunOutcome> baseline = entry.outcome.baselineHalf();
    if (!baseline)
        return {};
    const bool isScore = baseline->cases.size() > 1;
    const Json figure = orNull(baseline->measurement().value);
    Json object = {{"digest", digestOf(manifestsOfRerun(entry.task, *baseline)["run"]).toString()},
                   {"meanNs", isScore ? Json() : figure},
                   {"scoreNs", isScore ? figure : Json()},
                   {"samplesNs", isScore ? Json::array() : Json(baseline->cases[0].samplesNs)}};
    addRatio(object, assessment.againstBaseline, assessment.baselineVerdict);
    return object;
}

} // namespace

Json planJson(const RerunEntry &entry)
{
    const std::optional<RerunPlan> &plan = entry.outcome.plan;
    const std::optional<Run> &report = entry.task.report();
    Json object = {{"externalId", report ? textOrNull(report->externalId()) : Json()},
                   {"checkedDigest", report ? Json(report->digest().toString()) : Json()}};
    addPlan(object, plan ? &*plan : nullptr, plan ? plan->cases : std::span<const CasePlan>());
    const std::optional<Candidate> &candidate = entry.candidate;
    object["candidate"] = candidate ? Json(candidate->name) : Json();
    object["candidateFiles"] = candidate ? Json::array() : Json();
    for (const auto &[name, text] : candidate.value_or(Candidate()).neighbours)
        object["candidateFiles"].push_back(name);
    object["reason"] = textOrNull(inWords(entry.outcome.failure));
    object["compilerLog"] = textOrNull(entry.outcome.compilerLog());
    object["lacks"] = Json::parse(toJson(entry.lacks));
    object["downloads"] = plan && plan->prerequisites.needDownloads();
    if (!plan || !plan->suite)
        return object;
    object["scoreRule"] = codeOf(plan->suite->rule);
    for (const CasePlan &each : plan->cases) {
        Json own = {{"case", each.number}, {"axes", each.sizes}};
        addPlan(own, &*plan, {&each, 1});
        object["cases"].push_back(own);
    }
    return object;
}

Json resultJson(const RerunEntry &entry)
{
    const RerunOutcome &outcome = entry.outcome;
    const std::optional<RerunPlan> &plan = outcome.plan;
    const Explanation assessment = explain(entry.task, outcome);
    const nlohmann::json manifests = manifestsOfRerun(entry.task, outcome);
    Json object = planJson(entry);
    object["digest"] = manifests.is_null() ? Json() : Json(digestOf(manifests["run"]).toString());
    object["device"] = outcome.device ? Json(outcome.device->id) : Json();
    object["deviceName"] = outcome.device ? Json(outcome.device->name) : Json();
    object["status"] = wire::toWord(outcome.status);
    object["fault"] = textOrNull(toQString(outcome.fault()));
    object["reportedNs"] = orNull(entry.task.reportedNs());
    const auto addTimesOf = [&](Json &to, const CaseOutcome &times) {
        addTimes(to, times,
                 plan && !times.samplesNs.empty() && plan->hasAllSamples(times.samplesNs.size()) &&
                     (outcome.passed() || outcome.cases.size() > 1));
        if (plan && plan->request.breakdown)
            addKernels(to, times.kernels);
    };
    addTimesOf(object,
               {outcome.cases.size() == 1 ? outcome.cases[0].samplesNs : std::vector<double>(),
                {},
                outcome.check(),
                outcome.kernels()});
    if (plan && plan->suite) {
        for (std::size_t i = 0; i < outcome.cases.size(); ++i)
            addTimesOf(object["cases"][i], outcome.cases[i]);
        object["scoreNs"] = outcome.hasTime() && plan->suite->isWhole
                                ? orNull(outcome.measurement().value)
                                : Json();
    }
    addRatio(object, assessment.ratio, assessment.verdict);
    object["reason"] = textOrNull(assessment.reason);
    object["differences"] = Json::array();
    for (const Difference &difference : assessment.differences)
        object["differences"].push_back(
            {{"topic", codeOf(difference.topic)}, {"text", difference.text.toStdString()}});
    object["shareOfLimit"] = {{"reported", orNull(assessment.reportedShare)},
                              {"rerun", orNull(assessment.localShare)},
                              {"rerunLimitIsMeasured", assessment.measuredRates.has_value()}};
    object["floorNs"] = assessment.localFloor ? Json(assessment.localFloor->ns()) : Json();
    object["nearest"] = nullptr;
    if (const std::optional<NearRun> &near = entry.nearest)
        object["nearest"] = {{"digest", near->run.digest().toString()},
                             {"distance", near->distance}};
    object["rank"] = entry.rank > 0 ? Json(entry.rank) : Json();
    object["againstBaseline"] = baselineJson(entry, assessment);
    object["againstPrevious"] = versionJson(entry.versions.previous);
    object["againstBest"] = versionJson(entry.versions.best);
    object["standing"] = nullptr;
    if (const std::optional<Placement> &place = assessment.placement)
        object["standing"] = {{"rank", place->rank > 0 ? Json(place->rank) : Json()},
                              {"of", place->rank > 0 ? Json(place->of) : Json()},
                              {"reason", assessment.standing.toStdString()}};
    object["timedCode"] =
        outcome.plan && outcome.isEvidence() ? Json(codeThatRan(outcome.plan->method())) : Json();
    object["failsOurCheck"] = outcome.plan && outcome.plan->traits.failsOurCheck;
    object["warnings"] = Json::parse(toJson(eachInWords(outcome.warnings)));
    object["notes"] = Json::parse(toJson(assessment.caveats + eachInWords(outcome.notes)));
    object["machineCode"] = Json::array();
    for (const wire::MachineCode &code : outcome.machineCode)
        object["machineCode"].push_back(machineCodeJson({code}));
    object["manifest"] = manifests;
    return object;
}

} // namespace ks
