#include "cuda/recipe/recipe.h"

#include "cuda/recipe/line_parser.h"
#include "cuda/recipe/text.h"

#include <algorithm>

namespace ks {
namespace {

constexpr std::string_view headerWord = "kernelscope-recipe";

bool hasName(const Size &size, const std::string &name)
{
    return std::ranges::find(size.names, name) != size.names.end();
}

bool hasSize(const Recipe &recipe, const std::string &name)
{
    return std::ranges::any_of(recipe.sizes, [&](const Size &size) { return hasName(size, name); });
}

void readHeader(LineParser &line)
{
    if (line.word() != headerWord)
        line.fail(concat("a recipe file starts with '", headerWord, " ", recipeFormatVersion, "'"));
    const std::int64_t version = line.count();
    if (version > recipeFormatVersion) {
        line.fail(concat("this file is in version ", version,
                         " of the recipe format, and this program reads up to version ",
                         recipeFormatVersion));
    }
}

void readSizes(LineParser &line, Recipe &recipe)
{
    while (!line.atEnd()) {
        Size size;
        do {
            size.names.push_back(line.name());
            if (hasSize(recipe, size.names.back()))
                line.fail(concat("the size '", size.names.back(), "' is given twice"));
            line.expect('=');
        } while (line.atName());
        size.value = line.count();
        recipe.sizes.push_back(std::move(size));
    }
}

void readShrinkable(LineParser &line, Recipe &recipe)
{
    while (!line.atEnd()) {
        recipe.shrinkable.push_back(line.name());
        if (!hasSize(recipe, recipe.shrinkable.back()))
            line.fail(concat("'", recipe.shrinkable.back(), "' is not one of the sizes"));
    }
}

Statement readStatement(LineParser &line, const std::string &first)
{
    Statement statement;
    statement.line = line.number();
    if (first == "input" || first == "param") {
        statement.kind = first == "input" ? Statement::Kind::Input : Statement::Kind::Parameter;
        statement.name = line.name();
    } else if (first == "output" || first == "discard") {
        statement.kind = first == "output" ? Statement::Kind::Output : Statement::Kind::Discard;
    } else {
        statement.name = first;
        line.expect('=');
    }
    statement.value = line.expression();
    if ((first == "input" || first == "param") && !line.atEnd())
        statement.range = line.expression();
    return statement;
}

void readLine(LineParser &line, const std::string &first, Recipe &recipe)
{
    if (first == "for") {
        if (line.word() != "kernelbench")
            line.fail("expected 'for kernelbench PROBLEM'");
        recipe.kernelBenchProblem = line.word();
    } else if (first == "sizes") {
        readSizes(line, recipe);
    } else if (first == "shrink") {
        readShrinkable(line, recipe);
    } else {
        recipe.statements.push_back(readStatement(line, first));
    }
}

} // namespace

RecipeError::RecipeError(const std::string &file, int line, const std::string &cause)
    : std::runtime_error(concat(file, ":", line, ": ", cause))
{
}

Sizes Recipe::resolve(const Sizes &changes) const
{
    Sizes result;
    std::string known;
    for (const Size &size : sizes) {
        std::optional<std::int64_t> changed;
        for (const std::string &alias : size.names) {
            known += (known.empty() ? "" : ", ") + alias;
            const auto change = changes.find(alias);
            if (change == changes.end())
                continue;
            if (changed && *changed != change->second)
                throw RecipeError(concat(size.names.front(), " and ", alias, " must be equal"));
            changed = change->second;
        }
        for (const std::string &alias : size.names)
            result[alias] = changed.value_or(size.value);
    }
    for (const auto &[changedName, value] : changes) {
        if (!result.contains(changedName))
            throw RecipeError(concat(name, " has no size '", changedName, "'; it has ", known));
        if (value < 0)
            throw RecipeError(concat(changedName, " cannot be negative"));
    }
    return result;
}

std::vector<Recipe> parseRecipes(std::string_view text, const std::string &file)
{
    std::vector<Recipe> recipes;
    std::string header;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view whole = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), whole.size() + 1));
        const std::string_view content = whole.substr(0, whole.find('#'));
        LineParser line(content, file, number);
        if (line.atEnd())
            continue;
        if (header.empty()) {
            readHeader(line);
            header = concat(content, "\n");
        } else if (const std::string first = line.name(); first == "recipe") {
            Recipe &recipe = recipes.emplace_back();
            recipe.name = line.word();
            recipe.file = file;
            recipe.text = header;
        } else if (recipes.empty()) {
            line.fail("expected 'recipe NAME'");
        } else {
            readLine(line, first, recipes.back());
        }
        line.expectEnd();
        if (!recipes.empty())
            recipes.back().text += concat(content, "\n");
    }
    if (recipes.empty())
        throw RecipeError(file, 1, "the file holds no recipe");
    return recipes;
}

} // namespace ks
