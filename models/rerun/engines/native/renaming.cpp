#include "models/rerun/engines/native/matcher.h"

#include "models/base/text.h"

#include <QMap>
#include <QRegularExpression>
#include <algorithm>

namespace ks {
namespace {

using Operand = Operation::Operand;

/// Pairs names one to one.
class Pairs {
public:
    bool add(const std::string &own, const QString &theirs)
    {
        static const QRegularExpression name(R"(\A[A-Za-z_]\w*\z)");
        const QString key = toQString(own);
        if (m_names.contains(key))
            return m_names[key] == theirs;
        const bool isFree = m_names.key(theirs).isEmpty() && theirs.contains(name);
        m_names[key] = theirs;
        return isFree;
    }

    const QMap<QString, QString> &names() const { return m_names; }

private:
    QMap<QString, QString> m_names;
};

/// Nothing where a dimension is not plainly a size.
std::optional<std::vector<std::string>> axesOf(const Statement &input)
{
    std::vector<std::string> axes;
    for (const Expression &extent : input.value.arguments) {
        if (extent.kind != Expression::Kind::Name)
            return std::nullopt;
        axes.push_back(extent.name);
    }
    return input.value.kind == Expression::Kind::List ? std::optional(axes) : std::nullopt;
}

bool pairAxes(Pairs &pairs, const Statement &input, const Operand &operand)
{
    const std::optional<std::vector<std::string>> axes = axesOf(input);
    return axes && std::ranges::equal(*axes, operand.shape,
                                      [&](const std::string &own, const auto &extent) {
                                          const auto *theirs = std::get_if<std::string>(&extent);
                                          return theirs && pairs.add(own, toQString(*theirs));
                                      });
}

/// Tensors of one name pair up, and the rest in order, unless two of those have one shape: only
/// its name tells a residual from a gate.
bool pairInputs(Pairs &tensors, Pairs &axes, const Recipe &recipe, std::vector<Operand> theirs)
{
    std::vector<const Statement *> left;
    for (const Statement *input : recipe.inputs()) {
        const auto same = std::ranges::find(theirs, toQString(input->name), &Operand::name);
        if (same == theirs.end()) {
            if (std::ranges::any_of(
                    left, [&](const Statement *other) { return axesOf(*other) == axesOf(*input); }))
                return false;
            left.push_back(input);
        } else if (pairAxes(axes, *input, *same)) {
            theirs.erase(same);
        } else {
            return false;
        }
    }
    return std::ranges::equal(left, theirs, [&](const Statement *input, const Operand &operand) {
        return tensors.add(input->name, operand.name) && pairAxes(axes, *input, operand);
    });
}

std::string withNames(const std::string &text, const QMap<QString, QString> &names)
{
    // Not a line's first word, an operator or a part of a number.
    static const QRegularExpression name(R"((?<=[^\w.])[A-Za-z_]\w*\b(?!\s*\())");
    QStringList lines = toQString(text).split('\n');
    for (QString &line : lines) {
        if (line.startsWith("recipe ") || line.startsWith("for ") ||
            line.startsWith("kernelscope-"))
            continue;
        qsizetype growth = 0;
        for (const QRegularExpressionMatch &match : name.globalMatch(QString(line))) {
            const QString renamed = names.value(match.captured(), match.captured());
            line.replace(match.capturedStart() + growth, match.capturedLength(), renamed);
            growth += renamed.size() - match.capturedLength();
        }
    }
    return lines.join('\n').toStdString();
}

} // namespace

Recipe inNamesOf(const Operation &operation, const Recipe &recipe)
{
    Pairs tensors;
    Pairs figures;
    if (!pairInputs(tensors, figures, recipe, operation.inputs))
        return recipe;
    // Such as `epsilon` or `rms_norm_eps` for `eps`.
    for (const auto &[scalar, value] : recipe.scalars) {
        const QStringList alike = operation.scalars.filter(toQString(scalar));
        if (alike.size() == 1 && !figures.add(scalar, alike.front()))
            return recipe;
    }
    QMap<QString, QString> names = tensors.names();
    names.insert(figures.names());
    if (names.keys() == names.values())
        return recipe;
    std::vector<RecipeError> clashes;
    const std::vector<Recipe> renamed =
        parseRecipes(withNames(recipe.text, names), recipe.file, &clashes);
    return renamed.empty() ? recipe : renamed.front();
}

} // namespace ks
