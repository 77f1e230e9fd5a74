#include "app/commands/commands.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/rerun/engines/native/recipe_book.h"

namespace ks::app {

ExitStatus verifyCommand(const QStringList &arguments)
{
    const InputCommandLine line(
        arguments, Text::tr("Checks each manifest against its schema, and recomputes each digest."),
        "PATH...", {CommandLine::formatOption()});
    if (line.paths().isEmpty())
        throw Exit{WrongUsage, Text::tr("verify needs a file or a folder.")};
    const Inputs inputs(line, line.paths(), {.needsEngines = false, .readsCache = false});
    const Catalog &catalog = *inputs.catalog();

    std::vector<std::vector<FieldValue>> faults;
    for (const Diagnostic &diagnostic : catalog.diagnostics) {
        // A mistake in a recipe is no fault of the files that were named.
        if (diagnostic.severity == Severity::Note ||
            diagnostic.file.startsWith(RecipeBook::userFolder())) {
            say(diagnostic.toString());
            continue;
        }
        faults.push_back(
            {diagnostic.file, diagnostic.line > 0 ? std::int64_t{diagnostic.line} : FieldValue(),
             QString(nameOf(diagnostic.severity)), textOrNone(diagnostic.field), diagnostic.cause});
        if (line.format() == OutputFormat::Table)
            out() << printable(diagnostic.toString()) << '\n';
    }
    const QString summary =
        Text::tr("Faults: %1. Runs: %2. Manifests checked: %3. Files: %4, and %5 unrelated.")
            .arg(formatCount(std::ssize(faults)), formatCount(catalog.size()),
                 formatCount(catalog.manifestsChecked),
                 formatCount(std::ssize(catalog.files) - catalog.unrelatedFiles),
                 formatCount(catalog.unrelatedFiles));
    if (line.format() == OutputFormat::Table) {
        out() << summary << '\n';
    } else {
        say(summary);
        writeTable(
            out(),
            Table::of({{"file"}, {"line", true}, {"severity"}, {"field"}, {"cause"}}, faults),
            line.format());
    }
    if (catalog.servingRuns > 0)
        say(Text::tr("Serving runs, which were not checked: %1.").arg(catalog.servingRuns));
    return faults.empty() ? inputs.status() : Failed;
}

} // namespace ks::app
