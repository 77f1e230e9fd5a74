#pragma once

// A source file of the user's, and the files beside it that it includes or imports. They are only
// read here, never run.

#include "cuda/wire/wire.h"
#include "models/rerun/plan/fact.h"

namespace ks {

/// These limits hold for a file and its neighbours together.
inline constexpr std::size_t mostSourceFiles = 100, mostSourceBytes = 4 << 20;

struct SourceTree {
    std::string source;
    wire::SourceFiles neighbours; ///< Their paths are relative to the file's folder.
};

Expected<SourceTree> readWithNeighbours(const QString &path);
/// Returns the file's path and those of its neighbours, as far as they can be read.
QStringList pathsWithNeighbours(const QString &path);

/// Removes comments and long strings, as what stands in them is not what the file itself does.
QString statementsOf(QString python);

} // namespace ks
