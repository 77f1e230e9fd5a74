#pragma once

// Lists SASS and PTX, linked to their source, and sets two versions of them against each other.

#include "models/present/code/listing.h"

namespace ks {

enum class Assembly : std::uint8_t { Sass, Ptx };

std::span<const wire::CodeLine> linesOf(const InspectedKernel &kernel, Assembly assembly);

/// Lists the kernel, as a diff unless `before` is null. Addresses, labels and the names of
/// registers make no difference. The rows' places are among `sources`.
CodeListing listingOf(const InspectedKernel *before, const InspectedKernel &after,
                      Assembly assembly, const NamedSources &sources);
/// Gives each line of source the stalls of its instructions.
void addStalls(CodeListing &source, const InspectedKernel &kernel, const NamedSources &sources);

/// Returns the listing as text, with the lines of source as comments among the instructions.
std::string listingText(const InspectedKernel &kernel, Assembly assembly,
                        const NamedSources &sources);
/// Returns that diff in the form of `diff -u`. A kernel that is null has no lines.
std::string diffText(const InspectedKernel *before, const InspectedKernel *after,
                     Assembly assembly);

} // namespace ks
