#include "models/collection.h"

#include "models/analysis/work.h"
#include "models/rerun/binding.h"
#include "models/rerun/recipe_book.h"

namespace ks {

CatalogPtr openCollection(const QStringList &paths, const LoadOptions &options)
{
    std::shared_ptr<Catalog> catalog =
        loadCatalog(paths.isEmpty() ? QStringList(samplePath) : paths, options);
    if (!catalog)
        return nullptr;
    catalog->recipes = std::make_shared<RecipeBook>();
    std::ranges::copy(catalog->recipes->problems(), std::back_inserter(catalog->problems));
    markRerunnable(*catalog);
    addFloors(*catalog);
    return catalog;
}

} // namespace ks
