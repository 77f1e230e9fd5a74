#include "app/rerun/parts.h"

#include "models/base/format.h"
#include "models/present/rerun/result_text.h"

namespace ks::app {
namespace {

using Json = nlohmann::ordered_json;

void writeInWords(const RerunEntry &entry, bool dryRun)
{
    const std::optional<Run> &report = entry.task.report();
    const RunDetails details = report ? detailsOf(*report) : RunDetails();
    const RerunOutcome &outcome = entry.outcome;
    out() << printable(report ? details.title + " · " + details.subtitle : entry.task.name())
          << '\n';
    if (dryRun && outcome.plan) {
        Section plan = describePlan(entry.task, *outcome.plan);
        for (const QString &lack : entry.lacks)
            plan.add(Text::tr("lacks"), lack);
        writeSection(plan);
        std::ranges::for_each(describeExtras(outcome), writeSection);
        return;
    }
    const RerunSummary summary = RerunSummary::of(outcome);
    const Explanation assessment = explain(entry.task, summary);
    Section result{Text::tr("Result")};
    result.add(assessment.followsRerun ? Text::tr("earlier rerun") : Text::tr("reported"),
               details.measurement);
    // Some of a suite's cases have no score.
    if (!outcome.passed())
        result.add(Text::tr("status"), toQString(wire::toWord(outcome.status)));
    else if (!summary.isScore() || !summary.method.someCases)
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
    for (const Section &section :
         {describeDifferences(assessment), describeOutcome(entry.task, outcome)}) {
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

QString idOf(const RerunTask &task)
{
    const std::optional<Run> &report = task.report();
    const QString id = report ? report->externalId() : task.name();
    return id.isEmpty() ? toQString(task.digest().toString()).left(19) : id;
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
