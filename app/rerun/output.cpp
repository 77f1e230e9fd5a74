#include "app/rerun/output.h"

#include "models/base/format.h"
#include "models/base/statistics.h"
#include "models/manifest/writing.h"

#include "models/base/text.h"
#include "models/present/rerun/rerun_text.h"
#include "models/rerun/engines/engine.h"
#include "models/rerun/result/local_manifests.h"

namespace ks::app {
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

/// The keys that a workload and each case of a suite have alike.
void addPlan(Json &object, const RerunPlan *plan)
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
    object["sizes"] = plan->cases.size() > 1 ? Json() : Json(plan->request.sizes);
    object["timer"] = wire::toWord(plan->onCpu() ? wire::Timer::Wall : plan->request.timer);
    // The graph timer chooses its number of calls on the GPU.
    if (plan->request.timer != wire::Timer::Graph)
        object["callsPerSample"] = plan->request.callsPerSample;
    object["queuedBytes"] = plan->request.queuedBytes;
    object["flushBytes"] = plan->memory.flushBytes;
    object["freeBytes"] = orNull(plan->freeBytes);
    if (const std::optional<Duration> &duration = plan->duration)
        object["estimatedSeconds"] = duration->ns / 1e9;
    if (plan->plansMemory()) {
        object["peakBytes"] = plan->memory.peakBytes();
        if (plan->memory.isKnown())
            object["workspaceBytes"] = plan->memory.workspaceBytes();
    }
    object["fits"] = orNull(plan->fits());
    if (plan->work.isKnown())
        object.update({{"flops", plan->work.flops}, {"minimumBytes", plan->work.bytes}});
    object.update(plan->details);
    object["emulated"] = plan->traits.emulated;
    // Counts are written without a decimal point.
    for (const char *key : {"flops", "minimumBytes"}) {
        if (object[key].is_number_float())
            object[key] = Json::parse(toJson(object[key].get<double>()));
    }
}

Json planJson(const RerunEntry &entry)
{
    const std::optional<RerunPlan> &plan = entry.outcome.plan;
    Json object = {{"externalId", textOrNull(entry.run.externalId())},
                   {"checkedDigest", entry.run.digest().toString()}};
    addPlan(object, plan ? &*plan : nullptr);
    object["reason"] = textOrNull(entry.outcome.failure);
    object["compilerLog"] = textOrNull(entry.outcome.compilerLog);
    object["lacks"] = Json::parse(toJson(entry.lacks));
    object["downloads"] = plan && plan->wants.downloads();
    if (!plan || !plan->suite)
        return object;
    object["scoreRule"] = codeOf(plan->suite->rule);
    for (const RerunPlan &each : plan->cases) {
        Json own = {{"case", each.caseNumber}, {"axes", each.request.sizes}};
        addPlan(own, &each);
        object["cases"].push_back(own);
    }
    return object;
}

void addTimes(Json &object, const CaseOutcome &times, bool passed)
{
    object["meanNs"] =
        passed && !times.samplesNs.empty() ? orNull(summarise(times.samplesNs).mean) : Json();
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

void addCases(Json &object, const RerunOutcome &outcome, bool isWhole)
{
    Json &cases = object["cases"];
    for (std::size_t i = 0; i < cases.size(); ++i) {
        cases[i]["timer"] = object["timer"];
        if (object.contains("kernels") && i < outcome.cases.size())
            addKernels(cases[i], outcome.cases[i].kernels);
        if (cases.size() == 1)
            addTimes(cases[i], {outcome.samplesNs, outcome.check}, outcome.passed());
        else
            addTimes(cases[i], i < outcome.cases.size() ? outcome.cases[i] : CaseOutcome(), true);
    }
    object["scoreNs"] = outcome.passed() && isWhole ? orNull(outcome.measurement().value) : Json();
}

Json baselineJson(const RerunEntry &entry, const Assessment &assessment)
{
    const std::optional<RerunOutcome> baseline = baselineOf(entry.outcome);
    if (!baseline)
        return {};
    Json object = {
        {"digest", digestOf(manifestsOfRerun(entry.run, *baseline)["run"]).toString()},
        {"meanNs", baseline->cases.empty() ? orNull(baseline->measurement().mean) : Json()},
        {"scoreNs", baseline->cases.empty() ? Json() : orNull(baseline->measurement().value)},
        {"samplesNs", baseline->samplesNs}};
    addRatio(object, assessment.againstBaseline, assessment.baselineVerdict);
    return object;
}

Json resultJson(const RerunEntry &entry)
{
    const RerunOutcome &outcome = entry.outcome;
    const Assessment assessment = assess(entry.run, outcome);
    const nlohmann::json manifests = manifestsOfRerun(entry.run, outcome);
    Json object = planJson(entry);
    object["digest"] = manifests.is_null() ? Json() : Json(digestOf(manifests["run"]).toString());
    object["device"] = outcome.device ? Json(outcome.device->id) : Json();
    object["deviceName"] = outcome.device ? Json(outcome.device->name) : Json();
    object["status"] = wire::toWord(outcome.status);
    object["reportedNs"] = orNull(entry.run.nanoseconds());
    addTimes(object, {outcome.samplesNs, outcome.check}, outcome.passed());
    if (outcome.plan && outcome.plan->request.breakdown)
        addKernels(object, outcome.kernels);
    if (outcome.plan && outcome.plan->suite)
        addCases(object, outcome, outcome.plan->suite->isWhole);
    addRatio(object, assessment.ratio, assessment.verdict);
    object["reason"] = textOrNull(assessment.reason);
    object["differences"] = Json::array();
    for (const Difference &difference : assessment.differences)
        object["differences"].push_back(
            {{"topic", codeOf(difference.topic)}, {"text", difference.text.toStdString()}});
    object["shareOfLimit"] = {{"reported", orNull(assessment.reportedShare)},
                              {"rerun", orNull(assessment.localShare)},
                              {"rerunLimitIsMeasured", assessment.measuredRates.has_value()}};
    object["againstBaseline"] = baselineJson(entry, assessment);
    object["againstPrevious"] = versionJson(entry.versions.previous);
    object["againstBest"] = versionJson(entry.versions.best);
    object["standing"] = nullptr;
    if (const std::optional<Placement> &place = assessment.placement)
        object["standing"] = {{"rank", place->rank > 0 ? Json(place->rank) : Json()},
                              {"of", place->rank > 0 ? Json(place->of) : Json()},
                              {"reason", place->sentence.toStdString()}};
    object["timedCode"] = outcome.plan && outcome.isEvidence()
                              ? Json(codeThatRan(outcome.plan->method(false)))
                              : Json();
    object["failsOurCheck"] = outcome.plan && outcome.plan->traits.failsOurCheck;
    object["warnings"] = Json::parse(toJson(outcome.warnings));
    object["notes"] = Json::parse(toJson(assessment.caveats + outcome.notes));
    object["manifest"] = manifests;
    return object;
}

void writeInWords(const RerunEntry &entry, bool dryRun)
{
    const RunDetails details = detailsOf(entry.run);
    const RerunOutcome &outcome = entry.outcome;
    out() << printable(details.title + " · " + details.subtitle) << '\n';
    if (dryRun && outcome.plan) {
        Section plan = describePlan(*outcome.plan);
        for (const QString &lack : entry.lacks)
            plan.add(Text::tr("lacks"), lack);
        writeSection(plan);
        std::ranges::for_each(describeExtras(outcome), writeSection);
        return;
    }
    const RerunSummary summary = RerunSummary::of(outcome);
    const Assessment assessment = assess(entry.run, summary);
    Section result{Text::tr("Result")};
    result.add(entry.run.isLocal() ? Text::tr("earlier rerun") : Text::tr("reported"),
               details.measurement);
    // Some of a suite's cases have no score.
    if (!outcome.passed())
        result.add(Text::tr("status"), toQString(wire::toWord(outcome.status)));
    else if (summary.cases.empty() || !summary.method.someCases)
        result.add(outcome.onCpu() ? Text::tr("CPU run") : Text::tr("rerun"),
                   formatMeasurement(summary.measurement));
    if (assessment.ratio)
        result.add(Text::tr("ratio"), formatRatio(assessment.ratio->value));
    if (assessment.verdict)
        result.add(Text::tr("verdict"), codeOf(*assessment.verdict));
    result.add(Text::tr("reason"), assessment.reason);
    for (const Section &part :
         {describeVersions(entry.versions), describeStanding(summary, assessment)})
        std::ranges::copy(part.entries, std::back_inserter(result.entries));
    writeSection(result);
    std::ranges::for_each(describeExtras(outcome), writeSection);
    for (const Section &section : {describeDifferences(assessment), describeOutcome(outcome)}) {
        if (!section.entries.empty())
            writeSection(section);
    }
}

FieldValue cellOf(const Json &value)
{
    if (value.is_null())
        return {};
    if (value.is_number())
        return value.get<double>();
    return toQString(value.is_string() ? value.get<std::string>() : value.dump());
}

Table flatTable(const Json &objects, bool dryRun)
{
    std::vector<Table::Column> columns = {{"externalId"},         {"schedule"},
                                          {"outputShape"},        {"flops", true},
                                          {"minimumBytes", true}, {"peakBytes", true}};
    if (!dryRun) {
        columns.insert(columns.end(), {{"digest"},
                                       {"device"},
                                       {"deviceName"},
                                       {"status"},
                                       {"reportedNs", true},
                                       {"meanNs", true},
                                       {"ratio", true},
                                       {"verdict"}});
    }
    columns.push_back({"reason"});
    if (!dryRun)
        columns.insert(columns.end(), {{"scoreNs", true}, {"timedCode"}});
    return {columns, objects.size(), [&objects, columns](std::size_t row) {
                std::vector<FieldValue> cells(columns.size());
                std::ranges::transform(columns, cells.begin(), [&](const Table::Column &column) {
                    return cellOf(objects[row].value(column.name.toStdString(), Json()));
                });
                return cells;
            }};
}

} // namespace

QString idOf(const Run &run)
{
    const QString id = run.externalId();
    return id.isEmpty() ? toQString(run.digest().toString()).left(19) : id;
}

void writeReruns(const std::vector<RerunEntry> &entries, bool dryRun, OutputFormat format)
{
    if (format == OutputFormat::Table) {
        for (const RerunEntry &entry : entries) {
            out() << (&entry == entries.data() ? "" : "\n");
            writeInWords(entry, dryRun);
        }
        return;
    }
    Json objects = Json::array();
    for (const RerunEntry &entry : entries)
        objects.push_back(dryRun ? planJson(entry) : resultJson(entry));
    if (format == OutputFormat::Json)
        out() << printableJson(toQString(objects.dump(2))) << '\n';
    else
        writeTable(out(), flatTable(objects, dryRun), format);
}

} // namespace ks::app
