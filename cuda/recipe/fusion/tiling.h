#pragma once

#include "cuda/recipe/fusion/kernel.h"
#include "cuda/recipe/fusion/space.h"

namespace ks::fusion {

/// Shares a space among threads so that accesses coalesce and the grid fills a GPU, and tells each
/// of the kernel's first operands where its tiles lie. They must have their kinds and types.
/// `passes` counts the stages that go over every point. Fails where there are too many dimensions.
/// Throws RecipeError for more rows than a grid has.
bool tile(Kernel &kernel, const Space &space, const std::vector<Access> &accesses, int passes);

} // namespace ks::fusion
