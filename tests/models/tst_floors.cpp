#include "models/analysis/floors/datasheets.h"
#include "models/base/format.h"
#include "models/present/run_details.h"
#include "models/rerun/open_collection.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

using namespace ks;
using namespace ks::test;
using nlohmann::json;

class FloorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFiveWorkloadsHaveTheirKnownFloors()
    {
        const CatalogPtr catalog = openCollection({});
        const auto floorOf = [&](const QString &problem) {
            const Run run = runNamed(*catalog, "H100_PCIe_LambdaLabs/torch/" + problem + ".py");
            return formatNanoseconds(run.floor().value_or(Floor()).ns());
        };
        QCOMPARE(floorOf("level1/3_Batched_matrix_multiplication"), "5.39 ms");
        QCOMPARE(floorOf("level1/36_RMSNorm_"), "7.52 ms");
        QCOMPARE(floorOf("level1/46_Average_Pooling_3D"), "4.83 ms");
        QCOMPARE(floorOf("level1/64_conv_transposed_1D"), "2.15 ms");
        QCOMPARE(floorOf("level3/31_VisionAttention"), "5.47 ms");
    }

    void theFormFactorDecidesTheDatasheet()
    {
        QCOMPARE(datasheetFor("NVIDIA H100 PCIe")->bytesPerSecond, 2e12);
        QCOMPARE(datasheetFor("NVIDIA H100 80GB HBM3")->bytesPerSecond, 3.35e12);
        QCOMPARE(datasheetFor("NVIDIA A100 SXM4 40GB"), datasheetFor("NVIDIA A100-SXM4-40GB"));
        QCOMPARE(datasheetFor("NVIDIA GeForce RTX 4090")->gpu, "RTX 4090");
        QCOMPARE(datasheetFor("Tesla T4")->precisionFor(Precision::Tf32), Precision::Fp32);
        for (const char *name :
             {"NVIDIA H100", "NVIDIA A100", "NVIDIA GeForce RTX 4090 Laptop GPU", ""})
            QVERIFY2(!datasheetFor(name), name);
    }

    void aProductsWorkComesFromItsTensors()
    {
        const CatalogPtr catalog =
            Folder().open(jsonLines({gemmReport("a", 4096, 10'000), gemmReport("b", 4096, 3000)}));
        QCOMPARE(diagnosticsOf(*catalog), "");
        const Run run = runNamed(*catalog, "a/4096");
        const double bytes = 2.0 * (4096 * 512 + 256 * 512 + 4096 * 256);
        QCOMPARE(run.workload().work.bytes, bytes);
        QCOMPARE(run.workload().work.flops, 2.0 * 4096 * 256 * 512);
        QCOMPARE(run.shareOfLimit().value_or(0), bytes / 2000 / 10'000);
        QCOMPARE(describeFloor(run), "At 32.8% of the speed of light. The estimated floor is "
                                     "3.28 µs, set by memory bandwidth.");
        QVERIFY(!run.flags().testFlag(Flag::BelowFloor));
        const Run tooFast = runNamed(*catalog, "b/4096");
        QVERIFY(tooFast.flags().testFlag(Flag::BelowFloor));
        QCOMPARE(tooFast.rank(), 1);
    }

    void unknownWorkGetsNoFloorAndAReason()
    {
        const auto reason = [](const json &changes) {
            const CatalogPtr catalog = Folder().open(jsonLines({gemmReport("a", 64, 1, changes)}));
            const Run run(*catalog, 0);
            return run.floor() || run.flags().testFlag(Flag::BelowFloor) ? "has one"
                                                                         : describeFloor(run);
        };
        const auto family = [](const char *name) { return json{{"spec", {{"family", name}}}}; };
        VERIFY_CONTAINS(reason(family("gqa-paged")), "a paged cache is not all read");
        VERIFY_CONTAINS(reason(family("moe")), "depends on what the tensors hold");
        VERIFY_CONTAINS(reason(family("embedding")), "are unknown");
        VERIFY_CONTAINS(reason({{"metadata", {{"name", "gemm-mxfp4"}}}}), "quantised");
        const json free = {
            {"name", "c"},
            {"tensor", {{"dtype", "fp16"}, {"shape", json::array({"m", "unbound"})}}}};
        VERIFY_CONTAINS(reason({{"spec", {{"outputs", json::array({free})}}}}), "are unknown");

        const CatalogPtr bare = Folder().open(jsonLines({bundle("a", 1)}));
        VERIFY_CONTAINS(describeFloor({*bare, 0}), "not loaded");
        const CatalogPtr other = Folder().open(jsonLines({smallRmsNormReport("NVIDIA Z9", 1, 1)}));
        VERIFY_CONTAINS(describeFloor({*other, 0}), "not in the datasheet table");
    }

    void inTheRealDataFewRunsAreBelowTheirFloor()
    {
        REQUIRE_DATA();
        const CatalogPtr catalog = openCollection(
            {dataPath("kernelindex"), dataPath("kernelbench"), dataPath("others/kernelbench-old")});
        std::map<QString, int> below;
        int plainProducts = 0;
        int ofKernelIndex = 0;
        for (const Row row : catalog->order) {
            const Run run(*catalog, row);
            const QString name = run.operationName();
            const bool isKernelBench = run.externalId().contains("/level");
            if (run.flags().testFlag(Flag::BelowFloor))
                ++below[run.externalId().contains("level1/97_") ? "level1/97"
                                                                : name + ", " + run.gpu()];
            const bool unknown = name.startsWith("gemm_mxfp") || name.contains("MoE") ||
                                 name.contains("_gemm_n") ||
                                 run.flags().testFlag(Flag::SizeUnconfirmed);
            QVERIFY2(!unknown || !run.floor(), qPrintable(name));
            plainProducts += name.startsWith("gemm_n") && name[6].isDigit() && run.floor() ? 1 : 0;
            ofKernelIndex += !isKernelBench && run.shareOfLimit() ? 1 : 0;
        }
        QCOMPARE(below, (std::map<QString, int>{{"level1/97", 4},
                                                {"RGB to grayscale, NVIDIA H100", 2},
                                                {"2D convolution, NVIDIA A100", 3}}));
        QCOMPARE(plainProducts, 913);
        QCOMPARE(ofKernelIndex, 6088);
    }
};

ADD_SUITE(FloorsTest, QCoreApplication)
#include "tst_floors.moc"
