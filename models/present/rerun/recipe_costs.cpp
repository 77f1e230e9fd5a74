#include "models/present/rerun/recipe_costs.h"

#include "cuda/recipe/graph/build.h"
#include "cuda/recipe/lower/program.h"
#include "models/base/format.h"
#include "models/base/text.h"

namespace ks {

Table recipeCostTable(const RecipeBook &book, OutputFormat format)
{
    const bool forScripts = isForScripts(format);
    std::vector<Table::Column> columns;
    for (const auto &[key, title] : {std::pair("recipe", Text::tr("Recipe")),
                                     {"for", Text::tr("Written for")},
                                     {"minimumBytes", Text::tr("Least bytes")},
                                     {"unfusedSteps", Text::tr("Steps unfused")},
                                     {"unfusedBytes", Text::tr("Bytes unfused")},
                                     {"fusedSteps", Text::tr("Steps fused")},
                                     {"fusedBytes", Text::tr("Bytes fused")}})
        columns.push_back({forScripts ? key : title, columns.size() >= 2});
    const auto bytes = [&](std::int64_t count) {
        return forScripts ? FieldValue(count) : formatBytes(count);
    };
    std::vector<std::vector<FieldValue>> rows;
    for (const std::vector<Recipe> *recipes : {&book.users(), &RecipeBook::bundled()}) {
        for (const Recipe &recipe : *recipes) {
            const Graph graph = buildGraph(recipe);
            rows.push_back({toQString(recipe.name), toQString(recipe.targets.front().name),
                            bytes(graph.minimumBytes())});
            try {
                for (const Schedule schedule : {Schedule::Unfused, Schedule::Fused}) {
                    const Program program = lower(graph, schedule);
                    rows.back().insert(rows.back().end(),
                                       {std::ssize(program.steps), bytes(program.bytesMoved())});
                }
            } catch (const RecipeError &) {
                // No GPU can run it, so its figures stay unknown. A rerun says why.
                rows.back().resize(columns.size());
            }
        }
    }
    return Table::of(columns, rows);
}

} // namespace ks
