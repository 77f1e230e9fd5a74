#pragma once

#include "tests/support/runs.h"

namespace ks::test {

/// Writes a catalog, a page, results, profiles and dated files into the folder, and keeps reruns of
/// every kind in the library. Gives the paths to open.
QStringList writeEveryKindOfRun(const Folder &folder);

} // namespace ks::test
