#pragma once

#include "cuda/recipe/parse/recipe.h"

namespace ks {

/// Reads the words and expressions of one line of a recipe. Every mistake throws RecipeError.
class LineParser {
public:
    LineParser(std::string_view text, std::string file, int number);

    int number() const { return m_number; }
    bool atEnd();
    bool atName();

    std::string name();
    /// Reads everything up to the next space.
    std::string word();
    /// Reads the rest of the line, without the spaces around it.
    std::string rest();
    std::int64_t count();
    double real();
    Expression expression();
    bool accept(char symbol);
    void expect(char symbol);
    void expectEnd();
    [[noreturn]] void fail(const std::string &cause) const;

private:
    [[noreturn]] void failExpecting(const std::string &what);
    Expression term();
    Expression factor();
    std::vector<Expression> arguments(char closing);

    std::string_view m_rest;
    std::string m_file;
    int m_number;
    int m_factors = 0;
};

} // namespace ks
