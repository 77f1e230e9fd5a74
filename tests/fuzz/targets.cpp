#include "tests/fuzz/targets.h"

#include "cuda/recipe/graph/build.h"
#include "cuda/recipe/lower/program.h"
#include "cuda/wire/wire.h"
#include "models/analysis/floors/work.h"
#include "models/analysis/sets/fast_p.h"
#include "models/base/text.h"
#include "models/catalog/build/builder.h"
#include "models/catalog/query/query_edit.h"
#include "models/import/collect/raw_samples.h"
#include "models/import/loader/formats.h"
#include "models/import/readers.h"
#include "models/present/run_details.h"
#include "models/rerun/engines/engine.h"
#include "models/rerun/engines/native/binding.h"
#include "models/rerun/engines/native/recipe_book.h"
#include "models/rerun/open_collection.h"
#include "models/store/export/manifest_export.h"

#include <QTemporaryFile>

namespace ks::fuzz {
namespace {

/// Each message has a cause, and each run can be shown and exported, and has its manifest's digest.
bool isSound(const Catalog &catalog)
{
    constexpr Row mostRuns = 4;
    JsonParser parser;
    for (Row row = 0; row < std::min(catalog.size(), mostRuns); ++row) {
        const Run run(catalog, row);
        readRawSamples(run);
        if (readManifest(parser.parse(exportedLineOf(run))["run"]).digest != run.digest() ||
            detailsOf(run).sections.empty() || (run.rank() != 0) != run.exclusions().isEmpty())
            return false;
    }
    scoreEvaluations({{catalog, catalog.order}});
    return std::ranges::none_of(catalog.diagnostics,
                                [](const Diagnostic &p) { return p.cause.isEmpty(); });
}

bool readsAs(const TextFormat *format, std::string_view input)
{
    static const auto recipes = std::make_shared<RecipeBook>();
    // The folder gives a level, and holds nothing.
    const QString path = "/nonexistent/level1/input";
    ReadResult result = readText(format, std::string(input), 1, {.path = path});
    CatalogBuilder builder;
    builder.catalog().files.push_back({path});
    builder.catalog().diagnostics = result.diagnostics;
    builder.add(std::move(result.batch), 0);
    const std::shared_ptr<Catalog> catalog =
        builder.finish(QDateTime::fromSecsSinceEpoch(1'800'000'000));
    catalog->recipes = recipes;
    findWork(*catalog);
    for (const Engine *engine : allEngines())
        engine->mark(*catalog, {}, 1, false);
    markBelowFloor(*catalog);
    return isSound(*catalog);
}

bool readsAsDetected(std::string_view input)
{
    return readsAs(detectFormat(input), input);
}

bool readsAsPage(std::string_view input)
{
    const TextFormat page{nullptr, input.starts_with('<') ? readHtmlPage : readRunPages};
    return readsAs(&page, input);
}

bool readsAsTable(std::string_view input)
{
    const TextFormat table{nullptr, liger::readTable};
    return readsAs(&table, input);
}

bool readsAsProfile(std::string_view input)
{
    const TextFormat own{.start = input.starts_with('{') ? profilers::startTrace
                                                         : profilers::startTables};
    return readsAs(&own, input) && readsAsDetected(input);
}

/// Through unpacking, decoding and the loader. A file that gives nothing has a message.
bool loadsAsFile(std::string_view input)
{
    QTemporaryFile file;
    if (!file.open() || file.write(QByteArrayView(input).toByteArray()) != std::ssize(input) ||
        !file.flush())
        return false;
    const CatalogPtr catalog = loadCatalog({file.fileName()});
    return isSound(*catalog) && (!catalog->files[0].failed || !catalog->diagnostics.empty());
}

bool readsAsQuery(std::string_view input)
{
    static const CatalogPtr sample = openCollection({samplePath});
    const QString text = toQString(input);
    const Query query = Query::parse(text);
    const Completions completions = completionsAt(*sample, text, text.size() / 2);
    adviceOn(*sample, text);
    narrowTo(text, "gpu=x");
    toggleTerm(text, "gpu=x");
    const auto isInText = [&](const auto &part) {
        return part.start >= 0 && part.start + part.length <= text.size();
    };
    // Any value must be one that a facet can ask for.
    const Query exact = Query::parse(exactTerm(QueryTerm::Subject::Operation, text));
    return isInText(completions) && std::ranges::all_of(query.terms, isInText) &&
           exact.error.isEmpty() && exact.terms.size() == 1 &&
           filterRows(*sample, query).size() <= sample->size();
}

bool readsAsRecipes(std::string_view input)
{
    std::vector<RecipeError> mistakes;
    try {
        for (const Recipe &recipe : parseRecipes(input, "input", &mistakes)) {
            const Graph graph = buildGraph(recipe);
            // The runner is sent a recipe's own text, and must find the same in it.
            if (parseRecipes(recipe.text, "sent", &mistakes).size() != 1 ||
                lower(graph, Schedule::Unfused).peakBytes() < 0 ||
                lower(graph, Schedule::Fused).peakBytes() < 0)
                return false;
        }
    } catch (const RecipeError &error) {
        return *error.what() != '\0';
    }
    return true;
}

/// What has been decoded encodes to a line that decodes to the same.
template <auto decode> bool survivesTheWire(std::string_view input)
{
    std::string line;
    try {
        line = wire::encode(decode(input));
    } catch (const wire::Error &error) {
        return *error.what() != '\0';
    }
    return wire::encode(decode(line)) == line;
}

wire::Message messageIn(std::string_view line)
{
    if (std::optional<wire::Message> message = wire::decodeMessage(line))
        return std::move(*message);
    throw wire::Error("a line of a log");
}

bool readsAsWire(std::string_view input)
{
    return survivesTheWire<wire::decodeRequest>(input) && survivesTheWire<messageIn>(input);
}

} // namespace

std::span<const Target> targets()
{
    static constexpr std::array<Target, 10> all = {{{"pages", readsAsPage},
                                                    {"csv", readsAsTable},
                                                    {"manifests", readsAsDetected},
                                                    {"yaml", readsAsDetected},
                                                    {"results", readsAsDetected},
                                                    {"profiles", readsAsProfile},
                                                    {"files", loadsAsFile},
                                                    {"queries", readsAsQuery},
                                                    {"recipes", readsAsRecipes},
                                                    {"wire", readsAsWire}}};
    return all;
}

} // namespace ks::fuzz
