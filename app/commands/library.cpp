#include "app/commands/commands.h"

#include "models/base/text.h"
#include "models/catalog/query/query.h"
#include "models/present/reports/attestation.h"
#include "models/present/rerun/result_text.h"
#include "models/present/run_tables.h"
#include "models/store/library/library.h"

#include <QFile>

namespace ks::app {
namespace {

void check(const QString &failure)
{
    if (!failure.isEmpty())
        throw Exit{Failed, failure};
}

/// Any answer but yes, including the end of the input, keeps the reruns.
bool userAgrees(const std::vector<Run> &runs)
{
    for (const Run &run : runs) {
        const RunDetails details = detailsOf(run);
        say(details.title + " · " + details.subtitle + " · " + details.measurement);
    }
    say(Text::tr("Delete these reruns for good, with their samples and notes? Type y or n."));
    const QString answer = QTextStream(stdin).readLine(100).trimmed().toLower();
    return answer == "y" || answer == "yes";
}

void attest(const Run &run)
{
    const std::optional<StoredRerun> stored = StoredRerun::of(run);
    if (!stored)
        throw Exit{Failed, Text::tr("The run that this one checked is not loaded.")};
    check(whyNoAttestation(*stored));
    for (const QString &line : attestationOf(*stored, defaultMargin).chopped(1).split('\n'))
        out() << printable(line) << '\n';
}

void restore(const Run &run, const QString &path)
{
    const Expected<Restored> restored = restoreVersion(run, path);
    if (!restored)
        throw Exit{Failed, inWords(restored.error())};
    say(describeRestoring(restored));
}

void listEntries(const Catalog &catalog, OutputFormat format)
{
    Rows rows = catalog.order;
    std::erase_if(rows, [&](Row row) { return !Run(catalog, row).isInLibrary(); });
    std::ranges::stable_sort(rows, {}, [&](Row row) { return catalog.runs.observedMs[row]; });
    say(Text::tr("The library is in %1.").arg(Library().folder()));
    writeTable(out(), runTable(catalog, rows, format), format);
}

} // namespace

ExitStatus libraryCommand(const QStringList &arguments)
{
    const CommandLine line(
        arguments, Text::tr("Lists your saved reruns, or acts on those named."),
        "[--run ID... (--note TEXT | --attest | --restore FILE | --delete)]",
        {CommandLine::runOption(),
         {"note", Text::tr("Keep this text with the rerun."), "TEXT"},
         {"attest", Text::tr("Print the text to paste on the checked run's page.")},
         {"restore", Text::tr("Write that version of your kernel to the file."), "FILE"},
         {"delete", Text::tr("Delete the reruns, after asking.")},
         {"yes", Text::tr("Do not ask.")},
         CommandLine::formatOption()});
    const int actions =
        line.has("note") + line.has("attest") + line.has("restore") + line.has("delete");
    if (actions != (line.has("run") ? 1 : 0))
        throw Exit{WrongUsage,
                   Text::tr("--run goes with one of --note, --attest, --restore and --delete.")};
    if (line.has("restore") && line.values("run").size() > 1)
        throw Exit{WrongUsage, Text::tr("--restore takes one run.")};
    const Inputs inputs(line, WithLibrary::Always);
    inputs.sayDiagnostics();
    if (actions == 0)
        listEntries(*inputs.catalog(), line.format());

    std::vector<Run> runs;
    for (const QString &id : line.values("run")) {
        if (!runs.emplace_back(*inputs.catalog(), inputs.runNamed(id)).isInLibrary())
            throw Exit{Failed, Text::tr("The run \"%1\" is not in the library.").arg(id)};
    }
    if (line.has("delete") && !line.has("yes") && !userAgrees(runs))
        throw Exit{Failed, Text::tr("Nothing was deleted.")};
    for (const Run &run : runs) {
        if (line.has("attest"))
            attest(run);
        else if (line.has("restore"))
            restore(run, line.value("restore"));
        else if (line.has("note"))
            check(Library().setNote(run.libraryFile(), line.value("note")));
        else if (QFile::exists(run.libraryFile()))
            check(Library().remove(run.libraryFile()));
    }
    return inputs.status();
}

} // namespace ks::app
