#include "models/rerun/open_collection.h"

#include "models/rerun/engines/engine.h"
#include "models/rerun/engines/native/recipe_book.h"

#include <future>

namespace ks {
namespace {

/// Catalogs this large are always marked, so that the cache holds the marks.
constexpr Row alwaysMarkedFrom = 20'000;

void markEngines(Catalog &catalog, Additions added, bool onlyForWork)
{
    for (std::size_t i = 0; i < allEngines().size(); ++i)
        allEngines()[i]->mark(catalog, added, 1U << i, onlyForWork);
    if (const QStringList names = engineNames(); !onlyForWork)
        catalog.engineNames.assign(names.begin(), names.end());
}

} // namespace

CatalogPtr openCollection(const QStringList &paths, const LoadOptions &options, WithLibrary library)
{
    const auto recipes = std::async(std::launch::async | std::launch::deferred, [] {
                             return std::make_shared<const RecipeBook>();
                         }).share();
    bool extended = false;
    const auto annotate = [&](Catalog &catalog, Additions added) {
        extended = added.firstRow > 0;
        if (!extended)
            catalog.recipes = recipes.get();
        markEngines(catalog, added, !options.needsEngines && catalog.size() < alwaysMarkedFrom);
    };
    const std::shared_ptr<Catalog> catalog =
        readCollection(paths, options, library, {RecipeBook::userPaths(), annotate});
    if (!catalog || extended)
        return catalog;
    catalog->recipes = recipes.get();
    if (options.needsEngines && catalog->engineNames.empty())
        markEngines(*catalog, {}, false);
    std::ranges::copy(catalog->recipes->diagnostics(), std::back_inserter(catalog->diagnostics));
    return catalog;
}

} // namespace ks
