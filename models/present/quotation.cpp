#include "models/present/quotation.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/store/export/manifest_export.h"

#include <nlohmann/json.hpp>

namespace ks {

QString manifestsOf(const Run &run)
{
    return toQString(manifestTreeOf(run).dump(2));
}

QString citationOf(const Run &run, QDate accessed)
{
    const SourceEntry &source = run.source();
    QStringList parts = {
        joinPresent({run.implementationName(), run.operationName(), run.workloadLabel(), run.gpu()},
                    ", "),
        formatMeasurement(run.measurement()).replace(" · ", ", ")};
    if (run.isLocal())
        parts << Text::tr("A local rerun with KernelScope");
    else if (source.slug != 0)
        parts << Text::tr("Reported by %1")
                     .arg(run.text(source.name != 0 ? source.name : source.slug));
    parts << Text::tr("Run %1").arg(toQString(run.digest().toString()));
    if (!run.siteId().empty())
        parts << "https://kernelindex.com/runs/" + toQString(run.siteId());
    if (run.flags().testAnyFlags(Flag::DigestMismatch | Flag::Retracted | Flag::Superseded))
        parts << Text::tr("Not ranked: %1").arg(run.exclusions().join(", "));
    parts << Text::tr("Accessed %1").arg(accessed.toString(Qt::ISODate));
    return joinPresent(parts, ". ") + '.';
}

} // namespace ks
