#pragma once

#include "models/import/collect/collector.h"
#include "models/import/kernelbench/problems.h"

namespace ks::kernelbench {

/// The KernelBench checkout that the user named, or that lies around a file. There may be none.
class Checkout {
public:
    explicit Checkout(Collector &collector);

    /// Returns the problem if the checkout's file has the digest KernelIndex knows, else null.
    const Problem *confirm(std::string_view path) const;
    /// Returns the precisions that the checkout's baseline script may have used. Empty without it.
    QStringList baselinePrecisions() const;

private:
    QList<PathStamp> &m_consulted;
    QString m_folder; ///< The folder that holds `level1` and so on.
};

/// Reports that `count` runs have unconfirmed sizes, and so their own groups, unless it is 0.
void reportUnconfirmed(Collector &collector, int count);

} // namespace ks::kernelbench
