#include "cuda/recipe/graph/shrink.h"

#include "cuda/recipe/graph/build.h"

namespace ks {
namespace {

using Together = std::vector<std::string>;

/// Halves the named sizes and every size tied to them. Returns nullopt if the result is invalid.
std::optional<Sizes> halved(const Recipe &recipe, Sizes sizes, const Together &names)
{
    if (sizes.at(names.front()) <= 1)
        return std::nullopt;
    for (const std::string &name : names) {
        for (const std::string &alias : recipe.size(name)->names)
            sizes[alias] = (sizes[alias] + 1) / 2;
    }
    try {
        buildGraph(recipe, sizes);
    } catch (const RecipeError &) {
        return std::nullopt;
    }
    return sizes;
}

} // namespace

Sizes shrink(const Recipe &recipe, const Sizes &sizes, ShrinkOrder order,
             const std::function<bool(const Graph &)> &fits, const Sizes &fixed)
{
    return shrinkSizes(
        recipe, sizes, order, [&](const Sizes &tried) { return fits(buildGraph(recipe, tried)); },
        fixed);
}

Sizes shrinkSizes(const Recipe &recipe, const Sizes &sizes, ShrinkOrder order,
                  const std::function<bool(const Sizes &)> &fits, const Sizes &fixed)
{
    Sizes current = recipe.resolve(sizes);
    std::vector<Together> open = recipe.shrinkable;
    std::erase_if(open, [&](const Together &names) { return fixed.contains(names.front()); });
    for (Together &names : open)
        std::erase_if(names, [&](const std::string &name) { return fixed.contains(name); });
    const std::vector<Together> all = open;
    while (!open.empty() && !fits(current)) {
        auto chosen = open.begin();
        if (order == ShrinkOrder::LargestFirst ||
            chosen->front() != recipe.shrinkable.front().front()) {
            chosen = std::ranges::max_element(
                open, {}, [&](const Together &names) { return current.at(names.front()); });
        }
        if (std::optional<Sizes> smaller = halved(recipe, current, *chosen)) {
            current = std::move(*smaller);
            // Halving one size can free another, as fewer queries allow fewer keys.
            open = all;
        } else {
            open.erase(chosen);
        }
    }
    return current;
}

} // namespace ks
