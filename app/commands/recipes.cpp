#include "app/commands/commands.h"
#include "models/base/text.h"
#include "models/present/rerun/recipe_costs.h"

namespace ks::app {

ExitStatus recipesCommand(const QStringList &arguments)
{
    const CommandLine line(
        arguments,
        Text::tr("Lists your recipes and the bundled ones, with the steps and the bytes that "
                 "each schedule takes. These are counted, not measured."),
        {}, {CommandLine::formatOption()});
    const RecipeBook book;
    for (const Diagnostic &mistake : book.diagnostics())
        say(mistake.toString());
    writeTable(out(), recipeCostTable(book, line.format()), line.format());
    return Done;
}

} // namespace ks::app
