// What can be said of every bundled recipe at full size, with nothing running.

#include "cuda/harness/measure.h"
#include "cuda/recipe/graph/build.h"
#include "cuda/recipe/graph/shrink.h"
#include "cuda/recipe/graph/slices.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"

#include <QFile>
#include <nlohmann/json.hpp>
#include <set>

using namespace ks;
using namespace ks::test;

class BundledRecipesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void levels1And2HaveTheObservedShapesFlopsAndBytes()
    {
        REQUIRE_DATA();
        int compared = 0;
        std::map<std::string, std::int64_t> unused;
        for (const QByteArray &line :
             readFile(dataPath("kernelbench/problems.jsonl")).trimmed().split('\n')) {
            const nlohmann::json problem = nlohmann::json::parse(line.toStdString());
            const std::string path = problem["problem"];
            const auto recipe = std::ranges::find(bundledRecipes(), path, problemOf);
            if (recipe == bundledRecipes().end()) {
                QVERIFY2(path.starts_with("level3"), path.c_str());
                continue;
            }
            const Graph graph = buildGraph(*recipe);
            const nlohmann::json &figures = problem["observed"];
            const std::int64_t bytes = figures["inputBytes"].get<std::int64_t>() +
                                       figures["parameterBytes"].get<std::int64_t>() +
                                       figures["outputBytes"].get<std::int64_t>();
            if (graph.minimumBytes() != bytes)
                unused[path.substr(0, path.find('_'))] = bytes - graph.minimumBytes();
            if (path.starts_with("level3"))
                continue;
            QVERIFY2(graph.outputShape() == figures["output"]["shape"].get<Shape>(), path.c_str());
            QVERIFY2(nameOf(graph.nodes[graph.output].type) ==
                         figures["output"]["dtype"].get<std::string>(),
                     path.c_str());
            QVERIFY2(graph.flops() == figures["matmulAndConvFlops"].get<double>(), path.c_str());
            ++compared;
        }
        QCOMPARE(compared, 200);
        // That module has a bias which it never uses.
        QCOMPARE(unused, (std::map<std::string, std::int64_t>{{"level2/26", 256}}));
    }

    void namesAreDistinct()
    {
        std::set<std::string> names;
        for (const Recipe &recipe : bundledRecipes())
            QVERIFY2(names.insert(recipe.name).second, recipe.name.c_str());
    }

    void eachShrinksToWhatACheckCanDoWhole()
    {
        const auto fits = [](const Graph &graph) {
            return referenceCost(graph).work <= defaultCheckWork;
        };
        for (const Recipe &recipe : bundledRecipes()) {
            QVERIFY2(fits(buildGraph(recipe, shrink(recipe, {}, ShrinkOrder::LargestFirst, fits))),
                     recipe.name.c_str());
        }
    }

    void fusingNeverAddsStepsOrTraffic()
    {
        for (const Recipe &recipe : bundledRecipes()) {
            const Program unfused = lower(buildGraph(recipe), Schedule::Unfused);
            const Program fused = lower(buildGraph(recipe), Schedule::Fused);
            QVERIFY2(fused.steps.size() <= unfused.steps.size(), recipe.name.c_str());
            QVERIFY2(fused.bytesMoved() <= unfused.bytesMoved(), recipe.name.c_str());
        }
    }

    void largeStepsFillTheChip()
    {
        // An H100 holds about 400 blocks at once.
        for (const Recipe &recipe : bundledRecipes()) {
            for (const Schedule schedule : {Schedule::Unfused, Schedule::Fused}) {
                for (const Step &step : lower(buildGraph(recipe), schedule).steps) {
                    const auto *kernel = step.as<fusion::Kernel>();
                    if (!kernel || step.bytesMoved < 50'000'000)
                        continue;
                    QVERIFY2(kernel->tiling.rowBlocks() * kernel->tiling.splits >= 400,
                             (recipe.name + ": " + step.label).c_str());
                }
            }
        }
    }
};

ADD_SUITE(BundledRecipesTest, QCoreApplication)
#include "tst_bundled_recipes.moc"
