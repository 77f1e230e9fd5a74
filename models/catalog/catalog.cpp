#include "models/catalog/catalog.h"

#include <system_error>
#include <thread>

namespace ks {

std::shared_ptr<Catalog> Catalog::make(const Catalog *original)
{
    const auto release = [](Catalog *catalog) {
        std::unique_ptr<Catalog> owned(catalog);
        try {
            if (owned->size() > 5000)
                std::thread([gone = std::move(owned)] {}).detach();
        } catch (const std::system_error &) {
            return; // No thread could be started, so the catalog has been freed on this one.
        }
    };
    std::shared_ptr<Catalog> made(new Catalog, release);
    if (original) {
        // Spare capacity keeps the first addition from copying a long list again.
        const auto reserve = [](auto &list, const auto &like) { list.reserve(like.size() + 1024); };
        reserve(made->workloads, original->workloads);
        reserve(made->implementations, original->implementations);
        reserve(made->groups, original->groups);
        reserve(made->order, original->order);
        reserve(made->runs.group, original->runs.group);
        reserve(made->runs.rank, original->runs.rank);
        reserve(made->runs.flags, original->runs.flags);
        reserve(made->textPositions, original->textPositions);
        *made = *original;
        made->manifests.forgetRecent();
    }
    return made;
}

} // namespace ks
