#pragma once

#include <QStringList>
#include <vector>

namespace ks {

enum class Syntax : std::uint8_t { Keyword, Type, Text, Number, Comment, Directive, Function };

struct SyntaxSpan {
    int start = 0, length = 0; ///< Within its line.
    Syntax kind = Syntax::Keyword;
};

/// Code as it is shown: with a stand-in for each character that could hide or reorder others.
struct ShownCode {
    QStringList lines;
    std::vector<std::vector<SyntaxSpan>> spans; ///< For each line.
};

/// `language` is `python`, or anything else for C++ and CUDA. CUDA within Python's long strings is
/// coloured as CUDA.
ShownCode shownCodeOf(std::string_view code, bool isPython);

/// The same stand-ins in a whole text, whose lines and tabs stay.
QString printableCode(std::string_view code);

} // namespace ks
