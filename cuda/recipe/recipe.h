#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace ks {

/// The newest version of the notation that this build reads; see docs/recipes.md.
inline constexpr int recipeFormatVersion = 1;

/// A mistake in a recipe, or sizes at which it makes no sense. The message names the place.
class RecipeError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    RecipeError(const std::string &file, int line, const std::string &cause);
};

struct Expression {
    enum class Kind : std::uint8_t { Number, Name, List, Call };

    Kind kind = Kind::Number;
    double number = 0;
    std::string name; ///< Of a value, or of the operator called; `a + b` is a call of `add`.
    std::vector<Expression> arguments;
    std::string keyword; ///< Set where this is a `keyword=value` argument.
};

struct Statement {
    enum class Kind : std::uint8_t { Input, Parameter, Assign, Discard, Output };

    Kind kind = Kind::Assign;
    int line = 0;
    std::string name;
    Expression value; ///< For an input or a parameter, its shape.
    std::optional<Expression> range;
};

/// One adjustable size. It has several names where a workload's axes must agree.
struct Size {
    std::vector<std::string> names;
    std::int64_t value = 0;
};

using Sizes = std::map<std::string, std::int64_t>;

struct Recipe {
    std::string name;
    std::string file;
    std::string kernelBenchProblem; ///< The problem that it reproduces, if any.
    std::vector<Size> sizes;
    std::vector<std::string> shrinkable; ///< Sizes that fitting may reduce, the batch first.
    std::vector<Statement> statements;
    std::string text; ///< This recipe alone as a whole file, which is what a runner is sent.

    /// Every size, with `changes` in place of the defaults. Throws for an unknown name.
    Sizes resolve(const Sizes &changes = {}) const;
};

/// Reads a recipe file. `file` names it in errors.
std::vector<Recipe> parseRecipes(std::string_view text, const std::string &file);

} // namespace ks
