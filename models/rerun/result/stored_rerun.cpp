#include "models/rerun/result/stored_rerun.h"

#include "models/analysis/floors/work.h"
#include "models/base/text.h"
#include "models/import/loader/loader.h"
#include "models/store/library/library.h"

#include <QFileInfo>
#include <algorithm>

namespace ks {
namespace {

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

} // namespace

Rows rerunsOf(const Catalog &catalog, const Digest &checked)
{
    const auto found = catalog.reruns.find(checked);
    Rows rows = found == catalog.reruns.end() ? Rows() : found->second;
    // A candidate comes before the baseline that started with it.
    std::ranges::sort(rows, std::greater(), [&](Row row) {
        const Run run(catalog, row);
        return std::tuple(run.observedMs(), run.implementationName().startsWith(candidateTitle),
                          run.digest());
    });
    return rows;
}

std::optional<StoredRerun> StoredRerun::of(const Run &local)
{
    std::optional<RerunSummary> summary = RerunSummary::of(local);
    const Digest checked = subjectOf(local);
    if (!summary || checked == local.digest())
        return std::nullopt;
    CatalogPtr catalog = local.catalog().shared_from_this();
    if (!rowWithDigest(*catalog, checked))
        catalog = copyKeptWith(local);
    const std::optional<Row> row = catalog ? rowWithDigest(*catalog, checked) : std::nullopt;
    if (!row)
        return std::nullopt;
    return StoredRerun{local, {*catalog, *row}, std::move(*summary), catalog};
}

std::optional<StoredRerun> StoredRerun::shownFor(const Run &run)
{
    if (run.isLocal())
        return of(run);
    const Rows rows = rerunsOf(run.catalog(), run.digest());
    return rows.empty() ? std::nullopt : of({run.catalog(), rows.front()});
}

Run followedFor(const Run &run)
{
    for (const Row row : run.isLocal() ? Rows() : rerunsOf(run.catalog(), run.digest())) {
        if (const Run local(run.catalog(), row);
            local.implementationName().startsWith(candidateTitle))
            return local;
    }
    return run;
}

Run runToRepeat(const Run &run)
{
    const Method method = Method::of(run).value_or(Method());
    if (method.isAtAnotherSize() && method.rangeStep.isEmpty() && !method.onCpu)
        return run;
    return {run.catalog(), rowWithDigest(run.catalog(), subjectOf(run)).value_or(run.row())};
}

QString noteOn(const Run &local)
{
    const std::vector<std::string> notes = local.remarks(Remark::Topic::Note);
    return notes.empty() ? QString() : toQString(notes.front());
}

} // namespace ks
