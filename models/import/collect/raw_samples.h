#pragma once

#include "models/catalog/run.h"

namespace ks {

struct RawSamples {
    std::vector<double> ns;
    QString failure;  ///< Says why there are no samples, although the run names some.
    std::string text; ///< The content of the samples' file.
    QString uri;      ///< The file's URI, as the run states it.
};

/// Reads the side file that a run's `rawSamples` names by a relative URI: a JSON list of
/// nanoseconds. It must lie within the folder of a file that holds the run, and have its digest.
/// The samples of another tool's results were read with them, and are in the catalog.
RawSamples readRawSamples(const Run &run);
/// Ignores a failure, for callers that fall back on the run's summary.
inline std::vector<double> rawSamplesOrNone(const Run &run)
{
    return readRawSamples(run).ns;
}

} // namespace ks
