#include "app/commands/commands.h"

#include "models/base/text.h"
#include "models/present/kernels/kernel_facts.h"
#include "models/present/quotation.h"
#include "models/present/rerun/result_text.h"
#include "models/rerun/result/stored_rerun.h"
#include "models/store/export/manifest_export.h"

#include <QDate>
#include <nlohmann/json.hpp>

namespace ks::app {
namespace {

std::vector<Section> sectionsOf(const Run &run)
{
    RunDetails details = detailsWithReruns(run, defaultMargin);
    Section summary{Text::tr("Primary measurement")};
    for (const QString &line : QStringList{details.measurement, details.standing, details.maker,
                                           details.licence, details.limit} +
                                   details.warnings)
        summary.add({}, line);
    std::ranges::copy(details.rates, std::back_inserter(summary.entries));
    if (const Section cases = casesSectionOf(run); !cases.entries.empty())
        details.sections.insert(details.sections.begin(), cases);
    if (const std::optional<InspectedKernel> kernel = InspectedKernel::ofProfiled(run)) {
        std::vector<Section> inside = counterSections(*kernel);
        inside.push_back(resourcesOf(*kernel));
        details.sections.insert(details.sections.begin(), inside.begin(), inside.end());
    }
    details.sections.insert(details.sections.begin(), summary);
    details.sections.push_back(
        {Text::tr("Citation"), {{{}, citationOf(run, QDate::currentDate())}}});
    return details.sections;
}

void writeJson(const Run &run)
{
    using Json = nlohmann::ordered_json;
    Json object;
    for (const Field &field : runFields())
        object[field.key] = Json::parse(toJson(field.valueOf(run)));
    object["exclusions"] = Json::parse(toJson(run.exclusions()));
    object["files"] = Json::parse(toJson(run.files()));
    object["attestations"] = run.remarks(Remark::Topic::Attestation);
    object["reruns"] = Json::array();
    for (const Row row : rerunsOf(run.catalog(), run.digest()))
        object["reruns"].push_back(run.catalog().runs.digest[row].toString());
    object["checkedDigest"] = run.isLocal() ? Json(subjectOf(run).toString()) : Json();
    object["note"] = noteOn(run).isEmpty() ? Json() : Json(noteOn(run).toStdString());
    object["citation"] = citationOf(run, QDate::currentDate()).toStdString();
    const std::optional<InspectedKernel> kernel = InspectedKernel::ofProfiled(run);
    addCountersJson(object, kernel ? &*kernel : nullptr);
    object["manifest"] = manifestTreeOf(run);
    out() << printableJson(toQString(object.dump(2))) << '\n';
}

} // namespace

ExitStatus showCommand(const QStringList &arguments)
{
    const InputCommandLine line(arguments, Text::tr("Shows all that is known about one run."),
                                "[PATH...] --run ID",
                                {CommandLine::runOption(), CommandLine::formatOption()});
    if (line.values("run").size() != 1)
        throw Exit{WrongUsage, Text::tr("show needs exactly one --run ID.")};
    const Inputs inputs(line);
    inputs.sayDiagnostics();
    const Run run(*inputs.catalog(), inputs.runNamed(line.value("run")));

    if (line.format() == OutputFormat::Json) {
        writeJson(run);
    } else if (line.format() == OutputFormat::Table) {
        const RunDetails details = detailsOf(run);
        out() << printable(details.title + " · " + details.subtitle) << '\n';
        for (const Section &section : sectionsOf(run))
            writeSection(section);
    } else {
        std::vector<std::vector<FieldValue>> rows;
        for (const Section &section : sectionsOf(run)) {
            for (const Section::Entry &entry : section.entries)
                rows.push_back({section.title, entry.label, entry.text});
        }
        writeTable(out(), Table::of({{"section"}, {"field"}, {"value"}}, rows), line.format());
    }
    return inputs.status();
}

} // namespace ks::app
