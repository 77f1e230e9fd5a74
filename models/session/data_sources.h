#pragma once

// Where a window's runs come from: the public collections, the open paths and the library.

#include "models/catalog/catalog.h"

namespace ks {

struct DataSource {
    enum class Owner : std::uint8_t { Published, Files, Mine };
    enum class Kind : std::uint8_t { Results, Profile, History };

    Owner owner = Owner::Files;
    QString name;
    QStringList paths; ///< The library has none.
    Kind kind = Kind::Results;
    std::vector<Index> files; ///< It is empty for a public collection that is not loaded.
    std::int64_t runs = 0;

    /// Identifies the source from one load to the next.
    QString key() const { return paths.value(0); }
};

/// Lists the sources of a catalog that was read from `paths`, and the public collections that have
/// been downloaded. The library comes last, even while it is empty.
std::vector<DataSource> sourcesOf(const Catalog &catalog, const QStringList &paths);

/// Marks the runs of those files with 1. Returns null if that is every run.
std::shared_ptr<const std::vector<std::uint8_t>> marksOfFiles(const Catalog &catalog,
                                                              const std::vector<Index> &files);

} // namespace ks
