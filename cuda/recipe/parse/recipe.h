#pragma once

#include "cuda/recipe/types/data_type.h"

#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace ks {

/// The newest version of the notation that this build reads; see docs/recipes.md.
inline constexpr int recipeFormatVersion = 2;

/// A mistake in a recipe, or sizes at which it makes no sense. The message names the place.
class RecipeError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    RecipeError(const std::string &file, int line, const std::string &cause);

    int line() const { return m_line; }
    /// Returns the message without the place.
    const char *cause() const { return what() + m_placeLength; }

private:
    int m_line = 0;
    std::size_t m_placeLength = 0;
};

struct Expression {
    enum class Kind : std::uint8_t { Number, Name, List, Call };

    Kind kind = Kind::Number;
    double number = 0;
    std::string name; ///< Names a value, or the operator called: `a + b` calls `add`.
    std::vector<Expression> arguments;
    std::string keyword; ///< Set where this is a `keyword=value` argument.
};

struct Statement {
    enum class Kind : std::uint8_t { Input, Parameter, Assign, Discard, Output, Assume };

    Kind kind = Kind::Assign;
    int line = 0;
    std::string name; ///< An assumption has its text here.
    Expression value; ///< A source's shape, an assumption's condition, or the value.
    std::optional<Expression> range;
    std::optional<Expression> order;
    std::optional<DataType> type; ///< Set if it differs from the recipe's type.
};

/// One adjustable size. It has several names where a workload's axes must agree.
struct Size {
    std::vector<std::string> names;
    std::int64_t value = 0;

    bool hasName(std::string_view name) const;
};

using Sizes = std::map<std::string, std::int64_t>;
using Scalars = std::map<std::string, double>;

/// What a recipe reproduces.
struct RecipeTarget {
    std::string kind; ///< `family`, `operation`, or the name of a problem set.
    std::string name;
};

struct Recipe {
    std::string name;
    std::string file;
    int line = 0;
    std::vector<RecipeTarget> targets;
    std::vector<Size> sizes;
    /// Fitting may reduce these sizes, the batch first. The sizes of one entry are halved together.
    std::vector<std::vector<std::string>> shrinkable;
    /// These are the types that the recipe's tensors may have, and the one that is chosen.
    std::vector<DataType> types = {DataType::Fp32};
    DataType type = DataType::Fp32;
    /// Numbers that a workload may set, and the words after which a description states one.
    Scalars scalars;
    std::map<std::string, std::string> statedAfter;
    /// An operation of the recipe's family must have these words in its own description.
    std::vector<std::string> neededWords;
    /// The work does not read these tensors of the operation.
    std::vector<std::string> ignored;
    std::vector<Statement> statements;
    std::string text; ///< This recipe alone as a whole file, which is what a runner is sent.

    const Size *size(std::string_view sizeName) const;
    std::vector<const Statement *> inputs() const;
    /// Returns every size, with `changes` in place of the defaults. Throws for an unknown name.
    Sizes resolve(const Sizes &changes = {}) const;
    /// Returns a copy with that type and those scalars. Throws for any that the recipe lacks.
    Recipe specialised(std::optional<DataType> chosen, const Scalars &changes = {}) const;
};

/// Reads a recipe file. `file` names it in errors. With `mistakes`, a recipe that has one is noted
/// there and left out; without, the first is thrown.
std::vector<Recipe> parseRecipes(std::string_view text, const std::string &file,
                                 std::vector<RecipeError> *mistakes = nullptr);

} // namespace ks
