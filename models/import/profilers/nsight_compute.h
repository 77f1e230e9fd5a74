#pragma once

#include "models/import/profilers/profile.h"

namespace ks::profilers {

/// Reads what `ncu --csv` prints as the pages `raw` and `details` of one report. Throws ReadError
/// past a limit.
Profile profileOfPages(Collector &collector, std::string_view raw, std::string_view details);

} // namespace ks::profilers
