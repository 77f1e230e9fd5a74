#pragma once

#include "models/import/collect/collector.h"
#include "models/import/kernelbench/problems.h"

namespace ks::kernelbench {

/// The KernelBench checkout that the user named, or that lies around a file. There may be none.
class Checkout {
public:
    explicit Checkout(Collector &collector);

    /// The problem, if the checkout has it as KernelIndex knows it; otherwise null.
    const Problem *confirm(std::string_view path) const;
    /// Those in which its script for baselines may have timed them. Empty without the script.
    QStringList baselinePrecisions() const;

private:
    QList<PathStamp> &m_consulted;
    QString m_folder; ///< The one with `level1` and so on.
};

/// Says that so many of a file's runs are in groups of their own, if any are.
void reportUnconfirmed(Collector &collector, int count);

} // namespace ks::kernelbench
