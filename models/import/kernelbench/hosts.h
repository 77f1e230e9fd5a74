#pragma once

// The two hosts whose baseline timings KernelIndex publishes.

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace ks::kernelbench {

struct Host {
    std::string_view folder; ///< The first part of its runs' external ids.
    const char *provider;
    const char *gpu;
    /// These digests are of the two timing files as canonical JSON, so whitespace does not matter.
    std::string_view eagerFile, compiledFile;
    /// This says whether the harness flushed L2 at the time. The files themselves do not say.
    bool flushedCache;
    /// Problems that were edited after this host timed them.
    std::array<std::string_view, 3> changedProblems;
    /// KernelBench asked for this PyTorch at the time. The files do not say this either.
    const char *pytorch;

    bool hasChanged(std::string_view problem) const
    {
        return std::ranges::any_of(changedProblems, [&](std::string_view start) {
            return !start.empty() && problem.starts_with(start);
        });
    }
};

/// Those versions of KernelBench's harness that flush the cache overwrite this much before a trial.
inline constexpr std::int64_t flushBytes = 256 << 20;

inline constexpr std::array<Host, 2> hosts = {{
    {"H100_PCIe_LambdaLabs",
     "Lambda Labs",
     "H100 PCIe",
     "sha256:98c62a5ad181a679036b78f018ffbb2b1c81511892ce7c9a4f2a4427e4d6f744",
     "sha256:a41d891b918469a2f4cac53c832d068c937e794bd084f9d67baa09b26d95fa99",
     false,
     {"level1/12_", "level1/97_", "level1/92_"},
     "2.5"},
    {"H100_Modal",
     "Modal",
     "H100 80GB HBM3",
     "sha256:a8c323aa5fe5949d937f62f10749dbc193d58807e20535917477dd24a2bfaf35",
     "sha256:f935637a72d665c5f91a160233e0159ef666b1435948c9fab5ff998bc404c949",
     true,
     {"level1/12_", "level1/97_"},
     "2.9"},
}};

/// The date of the commit from which KernelIndex took the files.
inline constexpr const char *publishedObservedAt = "2026-03-05T08:38:15.000Z";

/// Returns null for a run from any other host.
constexpr const Host *hostOf(std::string_view externalId)
{
    for (const Host &host : hosts) {
        if (externalId.substr(0, externalId.find('/')) == host.folder)
            return &host;
    }
    return nullptr;
}

} // namespace ks::kernelbench
