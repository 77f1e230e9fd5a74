#pragma once

#include <QStringList>
#include <vector>

namespace ks {

enum class Syntax : std::uint8_t { Keyword, Type, Text, Number, Comment, Directive, Function };

struct SyntaxSpan {
    int start = 0, length = 0; ///< Within its line.
    Syntax kind = Syntax::Keyword;
};

/// Code for display, with a placeholder for each character that could hide or reorder others.
struct ShownCode {
    QStringList lines;
    std::vector<std::vector<SyntaxSpan>> spans; ///< One list for each line.
};

/// Colours the code as Python, or else as C++ and CUDA. CUDA within Python's triple-quoted strings
/// is coloured as CUDA.
ShownCode shownCodeOf(std::string_view code, bool isPython);

/// Puts the same placeholders into a whole text, and keeps its newlines and tabs.
QString printableCode(std::string_view code);

} // namespace ks
