#include "models/collection.h"

#include "models/rerun/recipe_book.h"

namespace ks {

CatalogPtr openCollection(const QStringList &paths, const LoadOptions &options)
{
    std::shared_ptr<Catalog> catalog =
        loadCatalog(paths.isEmpty() ? QStringList(samplePath) : paths, options);
    if (catalog) {
        for (WorkloadEntry &workload : catalog->workloads)
            workload.hasRecipe = bindRecipe(*catalog, workload).recipe != nullptr;
    }
    return catalog;
}

} // namespace ks
