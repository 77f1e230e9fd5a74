#include "cuda/recipe/shrink.h"

#include "cuda/recipe/build.h"

#include <algorithm>

namespace ks {
namespace {

/// The sizes with `name`, and every size tied to it, halved; nothing where that is invalid.
std::optional<Sizes> halved(const Recipe &recipe, Sizes sizes, const std::string &name)
{
    if (sizes.at(name) <= 1)
        return std::nullopt;
    for (const Size &size : recipe.sizes) {
        if (std::ranges::find(size.names, name) == size.names.end())
            continue;
        for (const std::string &alias : size.names)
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
    Sizes current = recipe.resolve(sizes);
    std::vector<std::string> names = recipe.shrinkable;
    std::erase_if(names, [&](const std::string &name) { return fixed.contains(name); });
    while (!names.empty() && !fits(buildGraph(recipe, current))) {
        auto chosen = names.begin();
        if (order == ShrinkOrder::LargestFirst || *chosen != recipe.shrinkable.front()) {
            chosen = std::ranges::max_element(
                names, {}, [&](const std::string &name) { return current.at(name); });
        }
        if (std::optional<Sizes> smaller = halved(recipe, current, *chosen))
            current = std::move(*smaller);
        else
            names.erase(chosen);
    }
    return current;
}

} // namespace ks
