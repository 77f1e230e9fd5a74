#pragma once

// Helpers for the manifests that KernelScope makes itself.

#include "models/manifest/digest.h"
#include "models/manifest/schema.h"

#include <QString>
#include <nlohmann/json.hpp>

namespace ks {

// The schema has no field for these facts of an environment, so they stand among its libraries.
inline constexpr const char *processorKey = "processor";      ///< Where a file names no GPU.
inline constexpr const char *deviceIndexKey = "device_index"; ///< Left out for the first GPU.
inline constexpr const char *rankKey = "rank";                ///< Rank 0 of a job leaves it out.
/// The `processorKey` of a file that says nothing at all about its machine.
inline constexpr const char *unnamedGpu = "an unnamed GPU";

/// Of an operation that a profile names. Its description is the kernel's whole name.
inline constexpr const char *profiledKernelFamily = "profiled_kernel";

/// The name of the implementation of each such kernel.
inline constexpr const char *profiledImplementation = "as profiled";

// Labels of a run.
inline constexpr const char *commitLabel = "commit";
/// Where its name has a hidden folder, this is its place among the runs of its file.
inline constexpr const char *placeLabel = "place_in_file";

/// `name` is turned into a valid slug.
nlohmann::json makeManifest(Kind kind, const QString &name, const QString &title,
                            nlohmann::json spec);
Digest digestOf(const nlohmann::json &manifest);

/// An environment's `hardware` for a GPU as the driver names it, such as "NVIDIA H100 PCIe".
nlohmann::json hardwareOf(const QString &gpuName);

/// Makes a `processorKey` short and readable, as in `4 CPUs, L2 512 KiB, L3 32 MiB`.
QString briefProcessor(const QString &processor);

/// The date of a run that has none. It is shown as unknown.
inline constexpr const char *unknownTime = "1970-01-01T00:00:00Z";

} // namespace ks
