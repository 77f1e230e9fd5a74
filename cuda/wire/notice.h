#pragma once

#include "cuda/recipe/text.h"
#include "cuda/wire/notice_table.h"

#include <stdexcept>
#include <vector>

namespace ks::wire {

/// Something that the runner has to say. Programs go by the code, and never read the text.
struct Notice {
    std::string code;
    std::vector<std::string> arguments;
    std::string text; ///< The sentence in English.

    bool operator==(const Notice &) const = default;
};

/// Gives null for a code that the table lacks.
constexpr const char *wordingOf(std::string_view code)
{
    for (const Wording &wording : wordings) {
        if (wording.code == code)
            return wording.english;
    }
    return nullptr;
}

/// A code that is known to be in the table, as any other does not compile.
struct NoticeCode {
    consteval NoticeCode(const char *word) : code(word)
    {
        if (!wordingOf(word))
            throw std::logic_error("notice_table.h lacks this code");
    }
    const char *code;
};

/// Puts the arguments in the place of %1 to %9. What they hold themselves is left alone.
std::string fillIn(std::string_view wording, const std::vector<std::string> &arguments);

template <typename... Arguments> Notice notice(NoticeCode code, const Arguments &...arguments)
{
    const std::vector<std::string> words = {concat(arguments)...};
    return {code.code, words, fillIn(wordingOf(code.code), words)};
}

} // namespace ks::wire
