#include "models/collection.h"

#include "models/analysis/work.h"
#include "models/cache/collection_cache.h"
#include "models/fetch/public_data.h"
#include "models/library/library.h"
#include "models/rerun/binding.h"
#include "models/rerun/recipe_book.h"
#include "models/rerun/replay.h"

#include <future>

namespace ks {

CatalogPtr openCollection(const QStringList &paths, LoadOptions options, WithLibrary library)
{
    std::vector<Problem> libraryProblems;
    if (paths.isEmpty() || library == WithLibrary::Always)
        options.libraryFiles = Library().list(libraryProblems);
    const QStringList all = paths.isEmpty() ? QStringList(samplePath) + fetchedFiles() : paths;
    const CollectionCache cache(all, options);
    ReadTrace trace;
    for (const QString &path : RecipeBook::userPaths())
        trace.add(path);
    std::future recipes = std::async(std::launch::async | std::launch::deferred,
                                     [] { return std::make_shared<const RecipeBook>(); });

    std::shared_ptr<Catalog> catalog = options.readsCache ? cache.read() : nullptr;
    const bool cached = catalog != nullptr;
    if (!cached)
        catalog = loadCatalog(all, options, &trace);
    if (!catalog)
        return nullptr;
    catalog->recipes = recipes.get();
    if (!cached) {
        const bool caches = catalog->size() >= options.cachedFrom;
        findWork(*catalog);
        markRerunnable(*catalog, !options.needsEngines && !caches);
        markReplayable(*catalog);
        markBelowFloor(*catalog);
        if (caches)
            cache.write(*catalog, std::move(trace));
    }
    std::ranges::copy(catalog->recipes->problems(), std::back_inserter(catalog->problems));
    std::ranges::copy(libraryProblems, std::back_inserter(catalog->problems));
    return catalog;
}

} // namespace ks
