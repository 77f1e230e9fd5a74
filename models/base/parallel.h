#pragma once

// Spreads work over all cores. These functions use the standard library's threads, as
// ThreadSanitizer cannot see how Qt's pool hands work over.

#include <functional>

namespace ks {

std::size_t coreCount();

/// Splits `count` items into chunks of up to `grain`, calls `work(first, end)` for each, and
/// returns when all are done. An exception from `work` is rethrown here.
void inParallel(std::size_t count, std::size_t grain,
                const std::function<void(std::size_t first, std::size_t end)> &work);

} // namespace ks
