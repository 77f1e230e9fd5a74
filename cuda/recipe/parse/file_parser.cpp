#include "cuda/recipe/parse/line_parser.h"
#include "cuda/recipe/text.h"

#include <algorithm>

namespace ks {
namespace {

constexpr std::string_view headerWord = "kernelscope-recipe";
constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

std::int64_t readHeader(LineParser &line)
{
    if (line.word() != headerWord)
        line.fail(concat("a recipe file starts with '", headerWord, " ", recipeFormatVersion, "'"));
    const std::int64_t version = line.count();
    if (version < 1 || version > recipeFormatVersion) {
        line.fail(concat("this file is in version ", version,
                         " of the recipe format, and this program reads up to version ",
                         recipeFormatVersion));
    }
    return version;
}

RecipeTarget readTarget(LineParser &line)
{
    const std::string kind = line.word();
    if (line.atEnd())
        line.fail("expected 'for family NAME', 'for operation NAME', or a problem, as in "
                  "'for kernelbench level1/19_ReLU.py'");
    return {kind, line.word()};
}

std::string readNewName(LineParser &line, const Recipe &recipe)
{
    std::string name = line.name();
    if (recipe.size(name) || recipe.scalars.contains(name))
        line.fail(concat("the size '", name, "' is given twice"));
    line.expect('=');
    return name;
}

void readSizes(LineParser &line, Recipe &recipe)
{
    while (!line.atEnd()) {
        Size &size = recipe.sizes.emplace_back();
        do {
            size.names.push_back(readNewName(line, recipe));
        } while (line.atName());
        size.value = line.count();
    }
}

void readScalar(LineParser &line, Recipe &recipe)
{
    const std::string name = readNewName(line, recipe);
    recipe.scalars[name] = line.real();
    if (line.atEnd())
        return;
    if (line.word() != "after")
        line.fail("expected 'after WORDS', or the end of the line");
    recipe.statedAfter[name] = line.rest();
}

void readShrinkable(LineParser &line, Recipe &recipe)
{
    while (!line.atEnd()) {
        std::vector<std::string> &together = recipe.shrinkable.emplace_back();
        do {
            together.push_back(line.name());
            if (!recipe.size(together.back()))
                line.fail(concat("'", together.back(), "' is not one of the sizes"));
        } while (line.accept('&'));
    }
}

DataType readType(LineParser &line)
{
    const std::string name = line.name();
    if (const std::optional<DataType> type = dataTypeNamed(name))
        return *type;
    std::string known;
    for (std::size_t type = 0; type < dataTypeCount; ++type)
        known += concat(type > 0 ? ", " : "", nameOf(static_cast<DataType>(type)));
    line.fail(concat("there is no type '", name, "'; there are ", known));
}

void readTypes(LineParser &line, Recipe &recipe)
{
    recipe.types.clear();
    do {
        recipe.types.push_back(readType(line));
        if (!isFloating(recipe.types.back()))
            line.fail("a recipe's types are fp32, fp16 and bf16");
    } while (!line.atEnd());
    recipe.type = recipe.types.front();
}

Statement readStatement(LineParser &line, const std::string &first)
{
    Statement statement;
    statement.line = line.number();
    const bool isSource = first == "input" || first == "param";
    if (isSource) {
        statement.kind = first == "input" ? Statement::Kind::Input : Statement::Kind::Parameter;
        statement.name = line.name();
        if (line.accept(':'))
            statement.type = readType(line);
    } else if (first == "output" || first == "discard") {
        statement.kind = first == "output" ? Statement::Kind::Output : Statement::Kind::Discard;
    } else {
        statement.name = first;
        line.expect('=');
    }
    statement.value = line.expression();
    const auto atOrder = [&] {
        const std::string next = line.atName() ? LineParser(line).name() : "";
        return next == "order" || next == "column_major";
    };
    if (isSource && !line.atEnd() && !atOrder())
        statement.range = line.expression();
    if (isSource && atOrder())
        statement.order = line.expression();
    return statement;
}

Statement readAssumption(LineParser &line)
{
    Statement statement{
        .kind = Statement::Kind::Assume, .line = line.number(), .value = {.number = 1}};
    if (LineParser(line).word() == "if") {
        line.word();
        statement.value = line.expression();
        line.expect(':');
    }
    statement.name = line.rest();
    return statement;
}

void readWords(LineParser &line, std::vector<std::string> &words)
{
    do {
        words.push_back(line.word());
    } while (!line.atEnd());
}

void readLine(LineParser &line, const std::string &first, Recipe &recipe)
{
    // Version 1 lets a value have the name of a later version's keyword.
    const bool assigns = LineParser(line).accept('=');
    if (first == "assume" && !assigns)
        recipe.statements.push_back(readAssumption(line));
    else if (first == "needs" && !assigns)
        readWords(line, recipe.neededWords);
    else if (first == "ignores" && !assigns)
        readWords(line, recipe.ignored);
    else if (first == "for")
        recipe.targets.push_back(readTarget(line));
    else if (first == "sizes")
        readSizes(line, recipe);
    else if (first == "scalar")
        readScalar(line, recipe);
    else if (first == "shrink")
        readShrinkable(line, recipe);
    else if (first == "types")
        readTypes(line, recipe);
    else
        recipe.statements.push_back(readStatement(line, first));
}

/// Makes the inputs' extents shrinkable, for a recipe with no `shrink` line.
void shrinkInputs(Recipe &recipe)
{
    for (const Statement *input : recipe.inputs()) {
        for (const Expression &extent : input->value.arguments) {
            const std::vector<std::string> alone = {extent.name};
            if (recipe.size(extent.name) && std::ranges::count(recipe.shrinkable, alone) == 0)
                recipe.shrinkable.push_back(alone);
        }
    }
}

class FileParser {
public:
    explicit FileParser(const std::string &file) : m_file(file) {}

    void read(std::string_view content, int number)
    {
        LineParser line(content, m_file, number);
        if (line.atEnd())
            return;
        if (m_header.empty()) {
            const std::int64_t version = readHeader(line);
            line.expectEnd();
            m_header = concat(headerWord, " ", version, "\n");
            return;
        }
        if (LineParser(line).word() == "recipe") {
            m_state = State::InRecipe;
            m_recipes.push_back({.file = m_file, .line = number, .text = m_header});
            line.word();
            m_recipes.back().name = line.word();
        } else if (m_state == State::InRecipe) {
            readLine(line, line.name(), m_recipes.back());
        } else if (m_state == State::Skipping) {
            return;
        } else {
            line.fail("expected 'recipe NAME'");
        }
        line.expectEnd();
        // The text is hashed, so it must not depend on how lines end.
        m_recipes.back().text.append(content.substr(0, content.find_last_not_of(" \t\r") + 1)) +=
            '\n';
    }

    /// Drops the current recipe after a mistake. Returns whether later recipes can still be read.
    bool dropRecipe()
    {
        if (m_state == State::InRecipe)
            m_recipes.pop_back();
        m_state = State::Skipping;
        return !m_header.empty();
    }

    bool isUntouched() const { return m_state == State::AtStart; }
    std::vector<Recipe> take() { return std::move(m_recipes); }

private:
    enum class State : std::uint8_t { AtStart, InRecipe, Skipping };

    const std::string &m_file;
    std::string m_header;
    std::vector<Recipe> m_recipes;
    State m_state = State::AtStart;
};

} // namespace

std::vector<Recipe> parseRecipes(std::string_view text, const std::string &file,
                                 std::vector<RecipeError> *mistakes)
{
    const auto report = [&](const RecipeError &error) {
        if (!mistakes)
            throw error;
        mistakes->push_back(error);
    };
    if (text.starts_with(byteOrderMark))
        text.remove_prefix(byteOrderMark.size());
    FileParser parser(file);
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view whole = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(whole.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
        try {
            parser.read(whole.substr(0, whole.find('#')), number);
        } catch (const RecipeError &error) {
            report(error);
            if (!parser.dropRecipe())
                break;
        }
    }
    if (parser.isUntouched())
        report(RecipeError(file, 1, "the file holds no recipe"));
    std::vector<Recipe> recipes = parser.take();
    for (Recipe &recipe : recipes) {
        if (recipe.shrinkable.empty())
            shrinkInputs(recipe);
    }
    return recipes;
}

} // namespace ks
