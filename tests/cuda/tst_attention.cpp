// Attention over sequences: the reference, cuDNN's graph and our own kernel.

#include "cuda/recipe/graph/build.h"
#include "tests/support/emulated.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"

using namespace ks;
using namespace ks::test;

class AttentionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Against the same attention spelled out in gathers and products, for the second of two
    /// sequences. It has 2 queries, and 7 keys in 2 pages.
    void theReferenceIsTheDefinition()
    {
        const std::string inputs =
            "input q [5, 2, 8] uniform(-2, 2)\ninput k [9, 4, 1, 8] uniform(-2, 2)\ninput v [9, 4, "
            "1, 6] uniform(-1, 1)\n"
            "input qo: int32 [3] offsets(5)\ninput kv: int32 [3] offsets(5)\ninput pages: int32 "
            "[5] scattered(9)\ninput last: int32 [2] full(3)\n";
        const std::vector<float> actual = referenceFor(buildGraph(recipeFrom(
            inputs +
            "output sequence_attention(q, k, v, kv, qo, pages, last, scale=0.3, causal=true)")));
        const std::vector<float> expected = referenceFor(buildGraph(recipeFrom(
            inputs +
            "keys = narrow(reshape(index_select(k, 0, pages), [20, 8]), 0, 12, 7)\n"
            "values = narrow(reshape(index_select(v, 0, pages), [20, 6]), 0, 12, 7)\n"
            "scores = matmul(transpose(narrow(q, 0, 3, 2), 0, 1), transpose(keys, 0, 1)) * 0.3\n"
            "weights = tril(exp(scores), 5)\nsums = sum(weights, 2, true)\n"
            "output [transpose(matmul(weights / sums, values), 0, 1), transpose(log(sums) / "
            "log(2), 0, 1)]")));
        QVERIFY(errorAgainst({actual.begin() + 36, actual.begin() + 60},
                             {expected.begin(), expected.begin() + 24}) < 1e-5);
        QVERIFY(errorAgainst({actual.end() - 4, actual.end()},
                             {expected.end() - 4, expected.end()}) < 1e-5);
    }

    void cudnnAndOurKernelAgreeWithIt_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<Sizes>("sizes");
        const Sizes all = {{"batch_size", 3}, {"total_q", 8},         {"total_kv", 41},
                           {"len_indptr", 4}, {"num_kv_indices", 14}, {"num_pages", 11},
                           {"page_size", 2},  {"num_qo_heads", 6},    {"num_kv_heads", 2},
                           {"head_dim", 40},  {"head_dim_ckv", 72},   {"head_dim_kpe", 8},
                           {"qk_dim", 48},    {"vo_dim", 16}};
        for (const Recipe &recipe : bundledRecipes()) {
            Sizes sizes = all;
            std::erase_if(sizes, [&](const auto &size) { return !recipe.size(size.first); });
            if (recipe.file == "attention.recipe")
                QTest::newRow(recipe.name.c_str()) << recipe.name.c_str() << sizes;
        }
    }

    void cudnnAndOurKernelAgreeWithIt()
    {
        QFETCH(QString, name);
        QFETCH(Sizes, sizes);
        const wire::Request request{.recipe = bundledRecipe(name.toStdString()).text,
                                    .sizes = sizes,
                                    .schedule = Schedule::Fused,
                                    .warmup = 0,
                                    .trials = 1};
        for (const bool planned : {true, false}) {
            const ScopedVariable fault("STAND_IN_FAULT", planned ? "" : "no-fusion");
            const Measured outcome = measureEmulated(request);
            QVERIFY2(outcome.passed(), qPrintable(outcome.text));
            QVERIFY(outcome.check().maxRelativeError < 0x1p-6);
            QVERIFY(outcome.check().blindTo.empty());
            VERIFY_CONTAINS(outcome.text, planned && !name.startsWith("mla-paged")
                                              ? "cuDNN's fused attention"
                                              : "kernel of ours");
        }
    }

    void anOldCudnnIsNotTrustedAndSingleQueriesAreNotRagged()
    {
        const wire::Request request{.recipe = bundledRecipe("grouped-query-ragged-prefill").text,
                                    .sizes = {{"total_q", 4}, {"total_kv", 9}, {"head_dim", 8}},
                                    .trials = 1};
        VERIFY_CONTAINS(measureEmulated(request).text, "cuDNN's fused attention");
        QVERIFY(measureEmulated(request).passed());
        const ScopedVariable fault("STAND_IN_FAULT", "old-cudnn");
        VERIFY_CONTAINS(measureEmulated(request).text, "kernel of ours");
    }

    void thePlanKnowsWhichCudnnTakesItOnWhichCard()
    {
        const wire::Request request{.recipe = bundledRecipe("grouped-query-ragged-prefill").text,
                                    .sizes = {{"total_q", 4}, {"total_kv", 9}, {"head_dim", 8}},
                                    .trials = 1};
        const Graph graph = buildGraph(recipeOf(request), request.sizes);
        for (const auto &[cudnn, card, isOurs] : {std::tuple("cudnn-9.10.2", "90", false),
                                                  {"cudnn-9.10.2", "100", false},
                                                  {"cudnn-9.10.2", "80", true},
                                                  {"cudnn-9.10.2", "120", true},
                                                  {"old-cudnn", "90", true},
                                                  {"no-fusion", "90", true}}) {
            const ScopedVariable fault("STAND_IN_FAULT", cudnn);
            const ScopedVariable architecture("STAND_IN_ARCHITECTURE", card);
            const std::unique_ptr<Backend> backend(kernelscopeBackend(version));
            QCOMPARE(backend->plan(0, graph, request).ownAttention, isOurs);
            QCOMPARE(measureEmulated(request).text.contains("kernel of ours"), isOurs);
        }
    }

    void theWorkCountsOnlyWhatIsSeen()
    {
        // One sequence of 3 queries and 10 keys: they see 8, 9 and 10.
        const Graph graph = buildGraph(bundledRecipe("mla-paged-prefill"),
                                       {{"total_q", 3}, {"num_kv_indices", 10}, {"len_indptr", 2}});
        QCOMPARE(graph.flops(), 2.0 * 27 * 16 * (576 + 512));
        const std::int64_t bytes =
            2 * (3 * 16 * (576 + 512) + 10 * 576) + 4 * (3 * 16 + 2 + 2 + 10);
        QCOMPARE(graph.minimumBytes(), bytes);
        QCOMPARE(lower(graph, Schedule::Fused).bytesMoved(), bytes);
    }

    void impossibleLayoutsAreRefused()
    {
        const auto mistake = [](const Sizes &sizes) {
            try {
                buildGraph(bundledRecipe("grouped-query-paged-prefill"), sizes);
                return QString();
            } catch (const RecipeError &error) {
                return QString(error.what());
            }
        };
        VERIFY_CONTAINS(mistake({{"total_q", 5000}}), "more queries than keys");
        VERIFY_CONTAINS(mistake({{"total_q", 3}}), "parts that are not empty");
        VERIFY_CONTAINS(mistake({{"num_kv_heads", 5}}), "do not divide");
    }
};

ADD_SUITE(AttentionTest, QCoreApplication)
#include "tst_attention.moc"
