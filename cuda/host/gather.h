#pragma once

#include "cuda/host/tile.h"
#include "cuda/recipe/lower/view.h"

#include <functional>

namespace ks {

/// Copies `bytes` of a buffer, from `offset` bytes on, into host memory.
using Download = std::function<void(void *to, std::int64_t offset, std::int64_t bytes)>;

/// Reads part of a strided tensor that lies in another memory, with few and small copies.
Tile gather(const View &view, const Box &box, const Download &download);

} // namespace ks
