#include "models/library/history.h"

#include "models/analysis/work.h"
#include "models/format.h"
#include "models/import/loader.h"
#include "models/library/library.h"
#include "models/manifest/json_value.h"
#include "models/rerun/report.h"
#include "models/text.h"

#include <QFileInfo>
#include <algorithm>

namespace ks {
namespace {

constexpr std::size_t mostListed = 3;

CatalogPtr copyKeptWith(const Run &local)
{
    if (!local.isInLibrary())
        return nullptr;
    const std::shared_ptr<Catalog> copy =
        loadCatalog({QFileInfo(local.libraryFile()).path() + '/' + Library::checkedFile});
    findWork(*copy);
    markBelowFloor(*copy);
    return copy;
}

void addVerdict(std::vector<Section> &sections, const Run &local, double margin)
{
    Section verdict{Text::tr("Verdict")};
    Section differences;
    if (const std::optional<StoredRerun> stored = StoredRerun::of(local)) {
        const Assessment assessment = assess(stored->checked, stored->finding, margin);
        const Dossier checked = dossierOf(stored->checked);
        verdict.add(assessment.verdict ? describe(*assessment.verdict) : local.status(),
                    assessment.reason);
        verdict.add(Text::tr("checked"), checked.subtitle + " · " + checked.measurement);
        for (const Section::Entry &entry : describeStanding(stored->finding, assessment).entries)
            verdict.add(entry.label, entry.text);
        differences = describeDifferences(assessment);
    } else {
        verdict.add({}, Text::tr("There is none, as the run that this one checked is not loaded."));
    }
    verdict.add(Text::tr("your note"), noteOn(local));
    sections.push_back(verdict);
    if (!differences.entries.empty())
        sections.push_back(differences);
}

Section listOfReruns(const Run &run, double margin)
{
    Section section{Text::tr("Your reruns")};
    const Rows rows = rerunsOf(run.catalog(), run.digest());
    for (const Row row : std::span(rows).first(std::min(rows.size(), mostListed))) {
        const Run local(run.catalog(), row);
        const std::optional<double> ns = local.nanoseconds();
        QStringList parts = {ns ? formatNanoseconds(*ns) : local.status()};
        if (const std::optional<Finding> finding = Finding::of(local)) {
            if (const std::optional<Verdict> verdict = assess(run, *finding, margin).verdict)
                parts << describe(*verdict);
            parts << finding->method.changedSizes;
        }
        parts << local.briefImplementationName() << local.briefGpu() << noteOn(local);
        parts.removeAll(QString());
        section.entries.push_back({formatMoment(local.observedMs()), parts.join(" · ")});
    }
    if (rows.size() > mostListed)
        section.add({}, Text::tr("Earlier ones: %1.").arg(rows.size() - mostListed));
    return section;
}

Section logOf(const Run &local)
{
    Section section{Text::tr("As it was logged")};
    for (const std::string &line : local.remarks(Remark::Topic::Log))
        section.add(toQString(line).section(": ", 0, 0), toQString(line).section(": ", 1));
    return section;
}

} // namespace

Rows rerunsOf(const Catalog &catalog, const Digest &checked)
{
    const auto found = catalog.reruns.find(checked);
    Rows rows = found == catalog.reruns.end() ? Rows() : found->second;
    // A candidate comes before the baseline that started with it.
    std::ranges::sort(rows, std::greater(), [&](Row row) {
        const Run run(catalog, row);
        return std::tuple(run.observedMs(), !run.implementation().isPyTorchModel, run.digest());
    });
    return rows;
}

Digest subjectOf(const Run &run)
{
    if (!run.isLocal())
        return run.digest();
    JsonParser parser;
    return Digest::parse(
               parser.parse(run.manifestText())["metadata"]["labels"][checkedRunLabel].text())
        .value_or(run.digest());
}

std::optional<StoredRerun> StoredRerun::of(const Run &local)
{
    std::optional<Finding> finding = Finding::of(local);
    const Digest checked = subjectOf(local);
    if (!finding || checked == local.digest())
        return std::nullopt;
    CatalogPtr catalog = local.catalog().shared_from_this();
    if (!rowWithDigest(*catalog, checked))
        catalog = copyKeptWith(local);
    const std::optional<Row> row = catalog ? rowWithDigest(*catalog, checked) : std::nullopt;
    if (!row)
        return std::nullopt;
    return StoredRerun{local, {*catalog, *row}, std::move(*finding), catalog};
}

std::optional<StoredRerun> StoredRerun::shownFor(const Run &run)
{
    if (run.isLocal())
        return of(run);
    const Rows rows = rerunsOf(run.catalog(), run.digest());
    return rows.empty() ? std::nullopt : of({run.catalog(), rows.front()});
}

QString noteOn(const Run &local)
{
    const std::vector<std::string> notes = local.remarks(Remark::Topic::Note);
    return notes.empty() ? QString() : toQString(notes.front());
}

Dossier dossierWithReruns(const Run &run, double margin)
{
    Dossier dossier = dossierOf(run);
    std::vector<Section> first;
    if (run.isLocal())
        addVerdict(first, run, margin);
    if (Section reruns = listOfReruns(run, margin); !reruns.entries.empty())
        first.push_back(std::move(reruns));
    dossier.sections.insert(dossier.sections.begin(), first.begin(), first.end());
    if (Section log = logOf(run); !log.entries.empty())
        dossier.sections.push_back(std::move(log));
    return dossier;
}

} // namespace ks
