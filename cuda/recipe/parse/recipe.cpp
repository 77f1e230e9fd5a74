#include "cuda/recipe/parse/recipe.h"

#include "cuda/recipe/text.h"

#include <algorithm>

namespace ks {

RecipeError::RecipeError(const std::string &file, int line, const std::string &cause)
    : std::runtime_error(concat(file, ":", line, ": ", cause)), m_line(line),
      m_placeLength(concat(file, ":", line, ": ").size())
{
}

bool Size::hasName(std::string_view name) const
{
    return std::ranges::find(names, name) != names.end();
}

const Size *Recipe::size(std::string_view sizeName) const
{
    const auto found =
        std::ranges::find_if(sizes, [&](const Size &each) { return each.hasName(sizeName); });
    return found == sizes.end() ? nullptr : &*found;
}

std::vector<const Statement *> Recipe::inputs() const
{
    std::vector<const Statement *> result;
    for (const Statement &statement : statements) {
        if (statement.kind == Statement::Kind::Input)
            result.push_back(&statement);
    }
    return result;
}

Sizes Recipe::resolve(const Sizes &changes) const
{
    Sizes result;
    std::string known;
    for (const Size &each : sizes) {
        std::optional<std::int64_t> changed;
        for (const std::string &alias : each.names) {
            known += (known.empty() ? "" : ", ") + alias;
            const auto change = changes.find(alias);
            if (change == changes.end())
                continue;
            if (changed && *changed != change->second)
                throw RecipeError(concat(each.names.front(), " and ", alias, " must be equal"));
            changed = change->second;
        }
        for (const std::string &alias : each.names)
            result[alias] = changed.value_or(each.value);
    }
    for (const auto &[changedName, value] : changes) {
        if (!result.contains(changedName))
            throw RecipeError(concat(name, " has no size '", changedName, "'; it has ", known));
        if (value < 0)
            throw RecipeError(concat(changedName, " cannot be negative"));
    }
    return result;
}

Recipe Recipe::specialised(std::optional<DataType> chosen, const Scalars &changes) const
{
    Recipe result = *this;
    result.type = chosen.value_or(type);
    if (std::ranges::count(types, result.type) == 0)
        throw RecipeError(concat(name, " does not offer ", nameOf(result.type)));
    for (const auto &[scalar, value] : changes) {
        if (!scalars.contains(scalar))
            throw RecipeError(concat(name, " has no scalar '", scalar, "'"));
        result.scalars[scalar] = value;
    }
    return result;
}

} // namespace ks
