#pragma once

#include "cuda/wire/wire.h"

#include <QString>

namespace ks::test {

const std::vector<Recipe> &bundledRecipes();
Recipe bundledRecipe(const std::string &name);
/// Returns the recipe's KernelBench problem, if it has one.
std::string problemOf(const Recipe &recipe);
/// Returns the labels of the recipe's steps, separated by spaces.
QString stepsOf(const Recipe &recipe, Schedule schedule);
/// Returns a recipe from its statements alone.
Recipe recipeFrom(const std::string &statements);

/// A recipe at a small size and in one type, with the output that PyTorch gave for the same inputs.
struct Fixture {
    QString name;
    Recipe recipe;
    Sizes sizes;
    Shape shape;
    DataType outputType;
    std::vector<float> expected;

    wire::Request request(Schedule schedule) const;
};
const std::vector<Fixture> &fixtures();
const Fixture &fixture(const QString &name);
/// Adds the columns `name` and `fused` to a test, with a row for each fixture in each schedule.
void addFixtureRows(bool (*wanted)(const Fixture &) = nullptr);

/// Returns how far apart correct results may be: two units in the last place for 16-bit types.
double roundingErrorOf(DataType type);
/// Returns infinity if the sizes differ or a value is not finite.
double errorAgainst(const std::vector<float> &actual, const std::vector<float> &expected);

inline Schedule scheduleFor(bool fused)
{
    return fused ? Schedule::Fused : Schedule::Unfused;
}

} // namespace ks::test
