#include "models/collection.h"

#include "models/analysis/work.h"
#include "models/library/library.h"
#include "models/rerun/binding.h"
#include "models/rerun/recipe_book.h"
#include "models/rerun/replay.h"

namespace ks {

CatalogPtr openCollection(const QStringList &paths, LoadOptions options, WithLibrary library)
{
    std::vector<Problem> libraryProblems;
    if (paths.isEmpty() || library == WithLibrary::Always)
        options.libraryFiles = Library().list(libraryProblems);
    std::shared_ptr<Catalog> catalog =
        loadCatalog(paths.isEmpty() ? QStringList(samplePath) : paths, options);
    if (!catalog)
        return nullptr;
    catalog->recipes = std::make_shared<RecipeBook>();
    std::ranges::copy(catalog->recipes->problems(), std::back_inserter(catalog->problems));
    std::ranges::copy(libraryProblems, std::back_inserter(catalog->problems));
    markRerunnable(*catalog);
    markReplayable(*catalog);
    addFloors(*catalog);
    return catalog;
}

} // namespace ks
