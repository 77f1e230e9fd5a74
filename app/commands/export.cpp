#include "app/commands/commands.h"

#include "models/analysis/sets/gate.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/reports/export.h"
#include "views/charts/plot_image.h"

#include <QFileInfo>

namespace ks::app {

ExitStatus exportCommand(const QStringList &arguments)
{
    const InputCommandLine line(
        arguments, Text::tr("Writes runs to a file."), "[PATH...] --to FILE",
        {CommandLine::queryOption(),
         {"to",
          Text::tr("Ends in .jsonl or .jsonl.zst for manifests, .yaml for a KernelIndex "
                   "submission, .html for a report with charts, .csv, .md or .json."),
          "FILE"},
         {"with-source", Text::tr("With .jsonl: include the source of your own kernels.")}});
    checkQuery(line);
    const QString path = line.value("to");
    if (!whyNotExportable(path).isEmpty())
        throw Exit{WrongUsage, whyNotExportable(line.has("to") ? path : "--to FILE")};

    if (line.has("with-source") && !isManifestLines(path))
        throw Exit{WrongUsage, Text::tr("--with-source goes with .jsonl or .jsonl.zst.")};

    const Inputs inputs(line);
    inputs.sayDiagnostics();
    // An existing file must not be replaced by the runs of only some of the inputs.
    if (inputs.status() != Done ||
        (QFileInfo::exists(path) && !damagedFilesOf(*inputs.catalog()).isEmpty()))
        throw Exit{Failed, Text::tr("Nothing was written, as an input could not be read whole.")};
    const Rows rows = queryRows(line, *inputs.catalog());
    QStringList remarks;
    const QString failure =
        exportRuns(path, *inputs.catalog(), rows, line.values("query").join(' '), wholePlotAsSvg,
                   remarks, line.has("with-source") ? WithSource::Yes : WithSource::No);
    if (!failure.isEmpty())
        throw Exit{Failed, failure};
    say(remarks.isEmpty()
            ? Text::tr("Runs written to %1: %2.").arg(path, formatCount(std::ssize(rows)))
            : Text::tr("Saved %1.").arg(path) + ' ' + remarks.join(' '));
    return Done;
}

} // namespace ks::app
