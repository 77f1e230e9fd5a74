#include "models/rerun/engines/native/recipe_book.h"

#include "cuda/recipe/graph/build.h"
#include "models/base/text.h"
#include "models/base/user_files.h"
#include "models/import/problem_set.h"

#include <QDir>
#include <QFile>

#include <QTextStream>

namespace ks {
namespace {

constexpr qint64 largestFile = 4 << 20;

/// Throws for what reading alone does not find.
void checkWhole(const Recipe &recipe)
{
    const auto fail = [&](const QString &cause) {
        throw RecipeError(recipe.file, recipe.line, cause.toStdString());
    };
    for (const DataType type : recipe.types)
        buildGraph(recipe.specialised(type));
    if (recipe.targets.empty())
        fail(Text::tr("the recipe has no 'for' line, so no run can use it"));
    for (const RecipeTarget &target : recipe.targets) {
        if (target.kind == "family" || target.kind == "operation")
            continue;
        const ProblemSet *set = problemSetNamed(target.kind);
        if (!set)
            fail(Text::tr("'for %1' names neither a family, an operation nor a set of problems")
                     .arg(toQString(target.kind)));
        else if (!set->problemAt(target.name))
            fail(Text::tr("%1 has no problem %2").arg(set->title(), toQString(target.name)));
    }
}

} // namespace

const std::vector<Recipe> &RecipeBook::bundled()
{
    static const std::vector<Recipe> recipes = [] {
        std::vector<Recipe> all;
        for (const QFileInfo &entry : QDir(":/recipes").entryInfoList()) {
            QFile file(entry.filePath());
            if (file.open(QIODevice::ReadOnly)) {
                std::ranges::move(
                    parseRecipes(file.readAll().toStdString(), entry.fileName().toStdString()),
                    std::back_inserter(all));
            }
        }
        return all;
    }();
    return recipes;
}

QString RecipeBook::userFolder()
{
    return dataFolder("recipes");
}

QStringList RecipeBook::userPaths()
{
    QStringList paths = {userFolder()};
    for (const QFileInfo &entry :
         QDir(userFolder()).entryInfoList({"*.recipe"}, QDir::Files, QDir::Name))
        paths << entry.filePath();
    return paths;
}

RecipeBook::RecipeBook()
{
    for (const QString &path : userPaths().mid(1))
        readUserFile(path);
    index(m_users, true);
    index(bundled(), false);
}

void RecipeBook::readUserFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.size() > largestFile) {
        m_diagnostics.push_back({.file = path,
                                 .cause = file.isOpen()
                                              ? Text::tr("a recipe file may have up to 4 MiB")
                                              : file.errorString()});
        return;
    }
    std::vector<RecipeError> mistakes;
    // The stream follows a byte-order mark.
    for (Recipe &recipe :
         parseRecipes(QTextStream(&file).readAll().toStdString(), path.toStdString(), &mistakes)) {
        try {
            checkWhole(recipe);
            m_users.push_back(std::move(recipe));
        } catch (const RecipeError &error) {
            mistakes.push_back(error);
        }
    }
    std::ranges::stable_sort(mistakes, {}, &RecipeError::line);
    for (const RecipeError &mistake : mistakes)
        m_diagnostics.push_back({.file = path, .line = mistake.line(), .cause = mistake.cause()});
}

void RecipeBook::index(const std::vector<Recipe> &recipes, bool areUsers)
{
    for (const Recipe &recipe : recipes) {
        for (const RecipeTarget &target : recipe.targets) {
            const Entry entry{&recipe, &target, areUsers};
            const std::optional<Digest> digest = Digest::parse(target.name);
            if (target.kind == "family")
                m_byFamily[target.name].push_back(entry);
            else if (target.kind == "operation")
                (digest ? m_byDigest[*digest] : m_byTitle[target.name]).push_back(entry);
            else if (const Problem *problem = problemSetNamed(target.kind)->problemAt(target.name))
                m_byDigest[problem->operation].push_back(entry);
        }
    }
}

std::vector<RecipeBook::Entry> RecipeBook::candidates(const Digest &operation,
                                                      std::string_view title,
                                                      std::string_view family) const
{
    std::vector<Entry> entries;
    const auto add = [&](const auto &index, const auto &key) {
        if (const auto found = index.find(key); found != index.end())
            entries.insert(entries.end(), found->second.begin(), found->second.end());
    };
    add(m_byDigest, operation);
    add(m_byTitle, title);
    add(m_byFamily, family);
    return entries;
}

} // namespace ks
