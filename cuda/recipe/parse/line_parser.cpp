#include "cuda/recipe/parse/line_parser.h"

#include "cuda/recipe/text.h"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace ks {
namespace {

constexpr std::string_view spaces = " \t\r";
// This bounds the depth of the tree, and so the stack that parsing and evaluating it take.
constexpr int maxFactorsInLine = 256;

bool startsName(char c)
{
    return std::isalpha(static_cast<unsigned char>(c)) != 0 || c == '_';
}

bool continuesName(char c)
{
    return startsName(c) || std::isdigit(static_cast<unsigned char>(c)) != 0;
}

Expression call(std::string name, Expression left, Expression right)
{
    Expression result{.kind = Expression::Kind::Call, .name = std::move(name)};
    result.arguments.push_back(std::move(left));
    result.arguments.push_back(std::move(right));
    return result;
}

} // namespace

LineParser::LineParser(std::string_view text, std::string file, int number)
    : m_rest(text), m_file(std::move(file)), m_number(number)
{
}

bool LineParser::atEnd()
{
    m_rest.remove_prefix(std::min(m_rest.size(), m_rest.find_first_not_of(spaces)));
    return m_rest.empty();
}

bool LineParser::atName()
{
    return !atEnd() && startsName(m_rest.front());
}

std::string LineParser::name()
{
    if (!atName())
        failExpecting("a name");
    std::string result(m_rest.begin(), std::ranges::find_if_not(m_rest, continuesName));
    m_rest.remove_prefix(result.size());
    return result;
}

std::string LineParser::word()
{
    if (atEnd())
        failExpecting("a word");
    std::string result(m_rest.substr(0, m_rest.find_first_of(spaces)));
    m_rest.remove_prefix(result.size());
    return result;
}

std::string LineParser::rest()
{
    std::string words = word();
    while (!atEnd())
        words += ' ' + word();
    return words;
}

std::int64_t LineParser::count()
{
    if (atEnd())
        failExpecting("a whole number");
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value);
    if (error != std::errc() || value < 0)
        failExpecting("a whole number");
    m_rest.remove_prefix(end - m_rest.data());
    return value;
}

double LineParser::real()
{
    atEnd();
    double value = 0;
    const auto [end, error] = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value);
    if (error != std::errc())
        failExpecting("a number, a name or a list");
    m_rest.remove_prefix(end - m_rest.data());
    return value;
}

Expression LineParser::expression()
{
    Expression left = term();
    while (true) {
        if (accept('+'))
            left = call("add", std::move(left), term());
        else if (accept('-'))
            left = call("sub", std::move(left), term());
        else
            return left;
    }
}

Expression LineParser::term()
{
    Expression left = factor();
    while (true) {
        if (!atEnd() && (m_rest.starts_with("**") || m_rest.starts_with('@')))
            fail("write a power as pow(a, b), and a product of matrices as matmul(a, b)");
        if (accept('*'))
            left = call("mul", std::move(left), factor());
        else if (accept('/'))
            left = call("div", std::move(left), factor());
        else
            return left;
    }
}

Expression LineParser::factor()
{
    if (++m_factors > maxFactorsInLine)
        fail("the expression is too long; split it over several lines");
    Expression result;
    if (accept('-')) {
        result.number = -1;
        return call("mul", factor(), std::move(result));
    }
    if (accept('(')) {
        result = expression();
        expect(')');
    } else if (accept('[')) {
        result.kind = Expression::Kind::List;
        result.arguments = arguments(']');
    } else if (atName()) {
        result.name = name();
        result.kind = accept('(') ? Expression::Kind::Call : Expression::Kind::Name;
        if (result.kind == Expression::Kind::Call)
            result.arguments = arguments(')');
    } else {
        result.number = real();
    }
    return result;
}

std::vector<Expression> LineParser::arguments(char closing)
{
    std::vector<Expression> result;
    if (accept(closing))
        return result;
    do {
        Expression argument = expression();
        if (closing == ')' && argument.kind == Expression::Kind::Name && accept('=')) {
            std::string keyword = argument.name;
            argument = expression();
            argument.keyword = std::move(keyword);
        }
        result.push_back(std::move(argument));
    } while (accept(','));
    expect(closing);
    return result;
}

bool LineParser::accept(char symbol)
{
    if (atEnd() || m_rest.front() != symbol)
        return false;
    m_rest.remove_prefix(1);
    return true;
}

void LineParser::expect(char symbol)
{
    if (!accept(symbol))
        failExpecting(concat("'", symbol, "'"));
}

void LineParser::expectEnd()
{
    if (!atEnd())
        failExpecting("the end of the line");
}

void LineParser::failExpecting(const std::string &what)
{
    if (atEnd())
        fail(concat("expected ", what, " at the end of the line"));
    fail(concat("expected ", what, " at '", m_rest.substr(0, 20), "'"));
}

void LineParser::fail(const std::string &cause) const
{
    throw RecipeError(m_file, m_number, cause);
}

} // namespace ks
