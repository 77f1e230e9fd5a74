#include "models/rerun/plan/own_problem.h"

#include "cuda/recipe/graph/build.h"
#include "models/base/anonymous.h"
#include "models/import/problem_set.h"
#include "models/rerun/engines/native/recipe_book.h"
#include "models/rerun/plan/neighbours.h"
#include "models/store/fetch/source_code.h"

#include <QDir>
#include <QRegularExpression>

namespace ks {
namespace {

/// A module defines a name with `def`, `class`, an assignment or an import.
bool definesName(const QString &statements, const char *name)
{
    return statements.contains(QRegularExpression(
        QString(R"(^[ \t]*(def|class)[ \t]+%1\b|^%1[ \t]*[=:]|^from\b[^\n(]*(\([^)]*)?\b%1\b)")
            .arg(name),
        QRegularExpression::MultilineOption));
}

Expected<OwnProblem> namedRecipe(const QString &name)
{
    const RecipeBook book;
    for (const std::vector<Recipe> *recipes : {&book.users(), &RecipeBook::bundled()}) {
        if (const auto found = std::ranges::find(*recipes, name.toStdString(), &Recipe::name);
            found != recipes->end())
            return OwnProblem{
                name, found->name, found->text, {}, {}, *found, recipes == &book.users()};
    }
    return Fact(Fact::NoSuchProblem, name);
}

std::optional<Fact> takeRecipe(OwnProblem &problem, const QString &path)
{
    try {
        const std::vector<Recipe> all =
            parseRecipes(toQString(problem.source).toStdString(), path.toStdString());
        if (all.size() != 1)
            return Fact(Fact::NotOneRecipe, path, all.size());
        buildGraph(all.front());
        problem.recipe = all.front();
        problem.recipeIsUsers = true;
        return {};
    } catch (const RecipeError &error) {
        return QString(error.what());
    }
}

std::optional<Fact> takePython(OwnProblem &problem, const QString &path)
{
    const QString statements = statementsOf(toQString(problem.source));
    const bool isModel =
        definesName(statements, "Model") && definesName(statements, "get_init_inputs");
    if (!definesName(statements, "get_inputs") ||
        (!isModel && !definesName(statements, "reference")))
        return Fact(Fact::NotAProblemFile, path);
    problem.form = definesName(statements, "reference") ? wire::Form::Function : wire::Form::Model;
    const Digest digest = Digest::of({problem.source});
    for (const ProblemSet *set : problemSets()) {
        const auto known = std::ranges::find(set->problems(), digest, &Problem::source);
        if (known == set->problems().end())
            continue;
        const RecipeBook book;
        if (const auto entries = book.candidates(known->operation); !entries.empty()) {
            problem.recipe = *entries.front().recipe;
            problem.recipeIsUsers = entries.front().isUsers;
        }
    }
    return {};
}

} // namespace

Expected<OwnProblem> OwnProblem::read(const QString &address)
{
    const QFileInfo file(address);
    const QString ending = file.suffix().toLower();
    if (ending != "py" && ending != "recipe")
        return namedRecipe(address);
    Expected<SourceTree> tree = readWithNeighbours(address);
    if (!tree)
        return tree.error();
    OwnProblem problem{QDir::cleanPath(file.absoluteFilePath()), file.fileName().toStdString(),
                       std::move(tree->source), std::move(tree->neighbours)};
    if (const std::optional<Fact> mistake =
            (ending == "py" ? takePython : takeRecipe)(problem, address))
        return *mistake;
    return problem;
}

Digest OwnProblem::identity() const
{
    const std::string text = address.toStdString();
    return Digest::of({"problem ", isFile() ? pseudonymFor(text) : text});
}

Digest OwnProblem::contentDigest() const
{
    return Digest::of({source, neighbours.empty() ? "" : textOfNeighbours(neighbours)});
}

Candidate OwnProblem::compiledReference() const
{
    // The worker knows the problem's module by this name, and lets a model see the problem's names.
    return {ks::compiledReference, form == wire::Form::Model
                                       ? "class ModelNew(Model):\n"
                                         "    def __init__(self, *arguments):\n"
                                         "        super().__init__(*arguments)\n"
                                         "        self.compile()  # This is torch.compile.\n"
                                       : "import torch\n"
                                         "from kernelscope_problem import reference\n\n"
                                         "run = torch.compile(reference)\n"};
}

} // namespace ks
