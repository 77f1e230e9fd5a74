#include "app/rerun/parts.h"

#include "models/base/text.h"

namespace ks::app {
namespace {

using Json = nlohmann::ordered_json;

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
        columns.insert(columns.end(),
                       {{"scoreNs", true}, {"timedCode"}, {"candidate"}, {"rank", true}});
    return tableOfObjects(columns, objects);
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
        writeRerunsInWords(entries, dryRun);
        if (!dryRun)
            writeRanking(entries);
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
