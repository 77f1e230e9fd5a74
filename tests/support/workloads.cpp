#include "tests/support/workloads.h"

#include "cuda/harness/check/checker.h"
#include "cuda/recipe/graph/build.h"
#include "tests/support/files.h"

#include <QDir>
#include <cstring>
#include <nlohmann/json.hpp>

namespace ks::test {

namespace {

std::vector<Recipe> recipesIn(const QString &folder)
{
    std::vector<Recipe> all;
    for (const QFileInfo &file : QDir(sourcePath(folder)).entryInfoList({"*.recipe"})) {
        std::ranges::move(
            parseRecipes(readFile(file.filePath()).toStdString(), file.fileName().toStdString()),
            std::back_inserter(all));
    }
    return all;
}

const Recipe &named(const std::vector<Recipe> &recipes, const std::string &name)
{
    return recipes.at(std::ranges::find(recipes, name, &Recipe::name) - recipes.begin());
}

} // namespace

const std::vector<Recipe> &bundledRecipes()
{
    static const std::vector<Recipe> all = recipesIn("resources/recipes");
    return all;
}

Recipe bundledRecipe(const std::string &name)
{
    return named(bundledRecipes(), name);
}

std::string problemOf(const Recipe &recipe)
{
    const RecipeTarget &target = recipe.targets.at(0);
    return target.kind == "kernelbench" ? target.name : "";
}

QString stepsOf(const Recipe &recipe, Schedule schedule)
{
    QStringList labels;
    for (const Step &step : lower(buildGraph(recipe), schedule).steps)
        labels << QString::fromStdString(step.label);
    return labels.join(' ');
}

Recipe recipeFrom(const std::string &statements)
{
    return parseRecipes("kernelscope-recipe 2\nrecipe test\n" + statements, "test.recipe").front();
}

wire::Request Fixture::request(Schedule schedule) const
{
    return {.recipe = recipe.text,
            .sizes = sizes,
            .type = recipe.type,
            .schedule = schedule,
            .warmup = 1,
            .trials = 2};
}

const std::vector<Fixture> &fixtures()
{
    static const std::vector<Fixture> all = [] {
        std::vector<Fixture> result;
        const std::vector<Recipe> operators = recipesIn("tests/pytorch");
        for (const QByteArray &line :
             readFile(sourcePath("tests/pytorch/expected.jsonl")).trimmed().split('\n')) {
            const nlohmann::json entry = nlohmann::json::parse(line.toStdString());
            const QByteArray bytes =
                QByteArray::fromBase64(QByteArray::fromStdString(entry["values"]));
            std::vector<float> expected(bytes.size() / sizeof(float));
            std::memcpy(expected.data(), bytes.data(), bytes.size());
            const auto typeAt = [&](const char *key) {
                return dataTypeNamed(entry[key].get<std::string>());
            };
            const Recipe &recipe =
                named(entry["sizes"].empty() ? operators : bundledRecipes(), entry["recipe"]);
            result.push_back({QString::fromStdString(entry["name"]),
                              recipe.specialised(typeAt("dtype")), entry["sizes"], entry["shape"],
                              typeAt("outputType").value_or(DataType::Bool), expected});
        }
        return result;
    }();
    return all;
}

const Fixture &fixture(const QString &name)
{
    return fixtures().at(std::ranges::find(fixtures(), name, &Fixture::name) - fixtures().begin());
}

void addFixtureRows(bool (*wanted)(const Fixture &))
{
    QTest::addColumn<QString>("name");
    QTest::addColumn<bool>("fused");
    for (const Fixture &each : fixtures()) {
        if (wanted && !wanted(each))
            continue;
        QTest::addRow("%s unfused", qPrintable(each.name)) << each.name << false;
        QTest::addRow("%s fused", qPrintable(each.name)) << each.name << true;
    }
}

double roundingErrorOf(DataType type)
{
    if (type == DataType::Fp32)
        return 2e-5;
    return type == DataType::Fp16 ? 0x1p-9 : 0x1p-6;
}

double errorAgainst(const std::vector<float> &actual, const std::vector<float> &expected)
{
    constexpr double infinite = std::numeric_limits<double>::infinity();
    return actual.size() == expected.size() ? maxRelativeError(actual, expected).value_or(infinite)
                                            : infinite;
}

} // namespace ks::test
