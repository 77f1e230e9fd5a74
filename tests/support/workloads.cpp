#include "tests/support/workloads.h"

#include "cuda/harness/checker.h"
#include "tests/support/files.h"

#include <QDir>
#include <cstring>
#include <nlohmann/json.hpp>

namespace ks::test {

Recipe bundledRecipe(const std::string &name)
{
    for (const QFileInfo &file :
         QDir(sourcePath("resources/recipes")).entryInfoList({"*.recipe"})) {
        for (const Recipe &recipe :
             parseRecipes(readFile(file.filePath()).toStdString(), file.fileName().toStdString())) {
            if (recipe.name == name)
                return recipe;
        }
    }
    qFatal("There is no recipe %s", name.c_str());
}

Recipe recipeFrom(const std::string &statements)
{
    return parseRecipes("kernelscope-recipe 1\nrecipe test\n" + statements, "test.recipe").front();
}

wire::Request Fixture::request(Schedule schedule) const
{
    return {.recipe = recipe.text, .sizes = sizes, .schedule = schedule, .warmup = 1, .trials = 2};
}

const std::vector<Fixture> &fixtures()
{
    static const std::vector<Fixture> all = [] {
        std::vector<Fixture> result;
        const QByteArray cases = readFile(sourcePath("tests/pytorch/cases.json"));
        for (const nlohmann::json &entry : nlohmann::json::parse(cases.toStdString())) {
            const QString name = QString::fromStdString(entry["name"]);
            const QByteArray bytes =
                readFile(sourcePath("tests/pytorch/expected/" + name + ".f32"));
            std::vector<float> expected(bytes.size() / sizeof(float));
            std::memcpy(expected.data(), bytes.data(), bytes.size());
            result.push_back({name, bundledRecipe(entry["recipe"]), entry["sizes"], expected});
        }
        return result;
    }();
    return all;
}

const Fixture &fixture(const QString &name)
{
    return fixtures().at(std::ranges::find(fixtures(), name, &Fixture::name) - fixtures().begin());
}

void addFixtureRows()
{
    QTest::addColumn<QString>("name");
    QTest::addColumn<bool>("fused");
    for (const Fixture &each : fixtures()) {
        QTest::addRow("%s unfused", qPrintable(each.name)) << each.name << false;
        QTest::addRow("%s fused", qPrintable(each.name)) << each.name << true;
    }
}

double errorAgainst(const std::vector<float> &actual, const std::vector<float> &expected)
{
    constexpr double infinite = std::numeric_limits<double>::infinity();
    return actual.size() == expected.size() ? maxRelativeError(actual, expected).value_or(infinite)
                                            : infinite;
}

} // namespace ks::test
