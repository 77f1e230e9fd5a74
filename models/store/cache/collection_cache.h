#pragma once

#include "models/import/loader/loader.h"

namespace ks {

/// Caches the catalog that some paths gave, for as long as reading them again would give the same;
/// see docs/performance.md. It never reports a failure: without it, opening only takes longer.
class CollectionCache {
public:
    static constexpr qint64 mostBytes = qint64{2} << 30U;
    static QString folder();
    /// Removes the entries that were used longest ago, until the rest have `bytes` at most.
    static void trimTo(qint64 bytes);

    /// Construct the cache before loading. The paths and the options must outlive it.
    CollectionCache(const QStringList &paths, const LoadOptions &options,
                    const QStringList &otherInputs = {});

    /// Returns null if the entry is missing, out of date, damaged or from another build. The
    /// catalog has no recipes yet.
    std::shared_ptr<Catalog> read() const;
    /// The catalog is not changed.
    void write(Catalog &catalog, ReadTrace trace) const;

private:
    const QStringList &m_paths;
    const LoadOptions &m_options;
    QDateTime m_started = QDateTime::currentDateTimeUtc();
    QString m_file;
    std::uint64_t m_circumstances = 0;
};

} // namespace ks
