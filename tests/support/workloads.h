#pragma once

#include "cuda/harness/wire.h"

#include <QString>

namespace ks::test {

Recipe bundledRecipe(const std::string &name);
/// A recipe from its statements alone.
Recipe recipeFrom(const std::string &statements);

/// A bundled recipe at a small size, with the output that PyTorch gave for the same inputs.
struct Fixture {
    QString name;
    Recipe recipe;
    Sizes sizes;
    std::vector<float> expected;

    wire::Request request(Schedule schedule) const;
};
const std::vector<Fixture> &fixtures();
const Fixture &fixture(const QString &name);
/// Adds the columns `name` and `fused` to a test, with a row for each fixture in each schedule.
void addFixtureRows();

/// Infinite where the sizes differ or a value is not finite.
double errorAgainst(const std::vector<float> &actual, const std::vector<float> &expected);

inline Schedule scheduleFor(bool fused)
{
    return fused ? Schedule::Fused : Schedule::Unfused;
}

} // namespace ks::test
