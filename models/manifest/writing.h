#pragma once

#include "models/manifest/digest.h"
#include "models/manifest/schema.h"

#include <QString>
#include <nlohmann/json.hpp>

namespace ks {

// The schema has no field for these facts of an environment, so they stand among its libraries.
inline constexpr const char *processorKey = "processor";      ///< Set if a file names no GPU.
inline constexpr const char *deviceIndexKey = "device_index"; ///< Omitted for the first GPU.
inline constexpr const char *rankKey = "rank";                ///< Omitted for rank 0 of a job.
/// A file that says nothing at all about its machine gets this value for `processorKey`.
inline constexpr const char *unnamedGpu = "an unnamed GPU";

/// Operations from a profile have this family, and the kernel's full name as their description.
inline constexpr const char *profiledKernelFamily = "profiled_kernel";

/// The operations of the user's own problems have this family.
inline constexpr const char *ownProblemFamily = "own-problem";
// A workload of that family has these labels: its least work, where that could be counted, or else
// the operator that prevented it, and all its operators.
inline constexpr const char *bytesLabel = "kernelscope_bytes", *flopsLabel = "kernelscope_flops";
inline constexpr const char *precisionLabel = "kernelscope_precision";
inline constexpr const char *unknownOperatorLabel = "kernelscope_unknown_operator";
inline constexpr const char *operatorsLabel = "kernelscope_operators";

/// Every profiled kernel has an implementation of this name.
inline constexpr const char *profiledImplementation = "as profiled";

// These are keys of a run's labels.
inline constexpr const char *commitLabel = "commit";
/// If a folder in a run's name was hidden, this label holds the run's position in its file.
inline constexpr const char *placeLabel = "place_in_file";

/// `name` is turned into a valid slug.
nlohmann::json makeManifest(Kind kind, const QString &name, const QString &title,
                            nlohmann::json spec);
Digest digestOf(const nlohmann::json &manifest);

/// Returns an environment's `hardware` for the driver's name of a GPU, such as "NVIDIA H100 PCIe".
nlohmann::json hardwareOf(const QString &gpuName);

/// Makes a `processorKey` short and readable, as in `4 CPUs, L2 512 KiB, L3 32 MiB`.
QString briefProcessor(const QString &processor);

/// A run with no date gets this one, which is shown as unknown.
inline constexpr const char *unknownTime = "1970-01-01T00:00:00Z";

} // namespace ks
