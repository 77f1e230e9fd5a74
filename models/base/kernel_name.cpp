#include "models/base/kernel_name.h"

#include <QRegularExpression>

namespace ks {
namespace {

/// Cuts the name at its parameter list, which starts at the first `(` outside `<` and `>`.
QString withoutParameters(const QString &name)
{
    int depth = 0;
    for (qsizetype i = 0; i < name.size(); ++i) {
        depth += name[i] == '<' ? 1 : 0;
        depth -= name[i] == '>' ? 1 : 0;
        if (name[i] == '(' && depth == 0 && i > 0)
            return name.left(i).trimmed();
    }
    return name;
}

} // namespace

QString shortKernelName(const QString &name)
{
    constexpr qsizetype longest = 72;
    constexpr qsizetype mostLookedAt = 4000;
    static const QRegularExpression unnamed(R"((\(anonymous namespace\)|<unnamed>|unnamed>)::)");
    static const QRegularExpression cast(R"(\((unsigned |long )*(int|bool|long|char)\)(?=[-\d]))");
    static const QRegularExpression scope(R"(\b\w++::)");
    // The return type may be a template itself.
    static const QRegularExpression returned(R"(^(void|enable_if(<(?:[^<>]++|(?2))*>)::type) )");
    QString text = name.left(mostLookedAt).remove(unnamed).remove(cast).remove(scope);
    text = withoutParameters(text.remove(returned)).replace(" >", ">");
    if (text.isEmpty())
        text = name;
    if (text.size() <= longest)
        return text;
    const qsizetype kept = longest - 1;
    return text.left(text[kept].isLowSurrogate() ? kept - 1 : kept) + "…";
}

} // namespace ks
