// Floats of 8 and 4 bits, and their products. What is expected is written from the formats'
// definitions and from the mathematics.

#include "cuda/recipe/graph/build.h"
#include "tests/support/emulated.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"

using namespace ks;
using namespace ks::test;

namespace {

/// Every finite value of a format that is not negative, in the order of its codes.
std::vector<float> valuesOf(int fractionBits, int bias, float largest)
{
    std::vector<float> values = {0};
    for (int code = 1; values.back() < largest; ++code) {
        const int exponent = code >> fractionBits;
        const double fraction = std::ldexp(code % (1 << fractionBits), -fractionBits);
        values.push_back(static_cast<float>(exponent == 0
                                                ? std::ldexp(fraction, 1 - bias)
                                                : std::ldexp(1 + fraction, exponent - bias)));
    }
    return values;
}

Tile inputOf(const Graph &graph, NodeId id)
{
    return generate(graph.nodes[id], Box::whole(graph.nodes[id].shape));
}

/// Σ a[i, x] · its scale · b[j, x] · its scale, for the first four nodes as a, b and their scales.
/// Each scaled value is first rounded to `widenedTo`.
std::vector<float> scaledProductOf(const Graph &graph, DataType widenedTo = DataType::Fp32)
{
    const std::array tensors = {inputOf(graph, 0), inputOf(graph, 1), inputOf(graph, 2),
                                inputOf(graph, 3)};
    const std::int64_t k = tensors[0].box.shape[1];
    const auto scaled = [&](int side, std::int64_t row, std::int64_t x) {
        const Shape &blocks = tensors[2 + side].box.shape;
        const std::int64_t blockRow = blocks[0] == tensors[side].box.shape[0] ? row : row / 128;
        return double{roundTo(
            widenedTo, tensors[side].values[row * k + x] *
                           tensors[2 + side].values[blockRow * blocks[1] + x / (k / blocks[1])])};
    };
    std::vector<float> product;
    for (std::int64_t i = 0; i < tensors[0].box.shape[0]; ++i) {
        for (std::int64_t j = 0; j < tensors[1].box.shape[0]; ++j) {
            double sum = 0;
            for (std::int64_t x = 0; x < k; ++x)
                sum += scaled(0, i, x) * scaled(1, j, x);
            product.push_back(static_cast<float>(sum));
        }
    }
    return product;
}

} // namespace

class NarrowTypesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void codesMeanAndRoundAsDefined_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<std::vector<float>>("values");
        QTest::newRow("e4m3") << "fp8_e4m3" << valuesOf(3, 7, 448);
        QTest::newRow("e4m3fnuz") << "fp8_e4m3fnuz" << valuesOf(3, 8, 240);
        QTest::newRow("e5m2") << "fp8_e5m2" << valuesOf(2, 15, 57344);
        QTest::newRow("e2m1") << "fp4_e2m1" << std::vector<float>{0, 0.5, 1, 1.5, 2, 3, 4, 6};
    }

    void codesMeanAndRoundAsDefined()
    {
        QFETCH(QString, name);
        QFETCH(std::vector<float>, values);
        const DataType type = dataTypeNamed(name.toStdString()).value_or(DataType::Fp32);
        for (std::size_t code = 1; code < values.size(); ++code) {
            const auto byte = static_cast<std::uint8_t>(code);
            const auto negative = static_cast<std::uint8_t>(code + (1U << (bitsOf(type) - 1U)));
            QVERIFY(readElement(type, &byte, 0) == values[code]);
            QVERIFY(readElement(type, &negative, 0) == -values[code]);
            const float tie = (values[code - 1] + values[code]) / 2;
            QVERIFY(roundTo(type, tie) == values[code - code % 2]);
            QVERIFY(roundTo(type, std::nextafter(tie, 0.0F)) == values[code - 1]);
            QVERIFY(roundTo(type, -std::nextafter(tie, 1e9F)) == -values[code]);
        }
        QVERIFY(roundTo(type, 1e9F) == values.back());
        QVERIFY(roundTo(type, -1e-20F) == 0);
    }

    void specialCodesAndPowersOfTwo()
    {
        const auto read = [](DataType type, std::uint8_t code) {
            return readElement(type, &code, 0);
        };
        QVERIFY(std::isnan(read(DataType::E4m3, 0xff)) &&
                std::isnan(read(DataType::E4m3Fnuz, 0x80)) &&
                std::isnan(read(DataType::E8m0, 0xff)));
        QVERIFY(read(DataType::E5m2, 0xfc) == -INFINITY && std::isnan(read(DataType::E5m2, 0x7d)));
        for (int code = 0; code < 255; ++code)
            QVERIFY(read(DataType::E8m0, code) == std::ldexp(1.0F, code - 127));
        QVERIFY(roundTo(DataType::E8m0, 5.9F) == 4 && roundTo(DataType::E8m0, 6) == 8);
        // The first of two values is in a byte's low half.
        const std::uint8_t pair = 0x2f;
        QVERIFY(readElement(DataType::E2m1, &pair, 0) == -6 &&
                readElement(DataType::E2m1, &pair, 1) == 1);
    }

    /// Values of 11 bits hit every tie.
    void generatedKernelsConvertBitForBit()
    {
        for (const char *type : {"fp8_e4m3", "fp8_e4m3fnuz", "fp8_e5m2", "fp8_e8m0", "fp4_e2m1"}) {
            const Graph graph = buildGraph(recipeFrom(concat(
                "input x: fp16 [4096] uniform(-2, 2)\ninput e: int8 [4096] randint(-18, 18)\n"
                "y = to(float(x) * pow(2, float(e)), ",
                type, ")\noutput [y, float(narrow(y, 0, 1, 999))]")));
            for (const Schedule schedule : {Schedule::Unfused, Schedule::Fused})
                QVERIFY2(runEmulated(graph, schedule).values == referenceFor(graph), type);
        }
    }

    void productsAreRightOnEveryCard_data()
    {
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<int>("nativeOn");
        const auto row = [](const char *name, int architecture, const char *inputs) {
            QTest::newRow(name) << inputs << architecture;
        };
        row("nvfp4", 100,
            "input a: fp4_e2m1 [131, 96] uniform(-6, 6)\ninput b: fp4_e2m1 [136, 96] uniform(-6, "
            "6)\n"
            "input sa: fp8_e4m3 [131, 6] uniform(0.1, 2)\ninput sb: fp8_e4m3 [136, 6] uniform(0.1, "
            "2)");
        row("mxfp8", 100,
            "input a: fp8_e4m3 [3, 160] uniform(-9, 9)\ninput b: fp8_e4m3 [40, 160] uniform(-9, "
            "9)\n"
            "input sa: fp8_e8m0 [3, 5] uniform(0.1, 4)\ninput sb: fp8_e8m0 [40, 5] uniform(0.1, 4) "
            "column_major");
        row("AMD's fp8", 90,
            "input a: fp8_e4m3fnuz [12, 640] uniform(-3, 3) column_major\ninput b: fp8_e4m3fnuz "
            "[136, 640] uniform(-3, 3) column_major\n"
            "input sa [12, 5] uniform(-2, 2) column_major\ninput sb [2, 5] uniform(-2, 2) "
            "column_major");
        row("row-major fp8", 90,
            "input a: fp8_e4m3 [8, 256] uniform(-448, 448)\ninput b: fp8_e4m3 [256, 256] "
            "uniform(-3, 3)\ninput sa [8, 2]\ninput sb [2, 2]");
        row("fnuz up to 240", 0,
            "input a: fp8_e4m3fnuz [8, 128] uniform(-250, 250)\ninput b: fp8_e4m3fnuz [256, "
            "128]\ninput sa [8, 1]\ninput sb [2, 1]");
        row("rows that Hopper refuses", 0,
            "input a: fp8_e4m3 [7, 128] uniform(-3, 3)\ninput b: fp8_e4m3 [256, 128]\ninput sa [7, "
            "1]\ninput sb [2, 1]");
        row("unaligned", 0,
            "input a: fp4_e2m1 [5, 48] uniform(-6, 6)\ninput b: fp4_e2m1 [7, 48] uniform(-6, "
            "6)\ninput sa: fp8_e4m3 [5, 3]\ninput sb: fp8_e4m3 [7, 3]");
        row("negative scales", 0,
            "input a: fp4_e2m1 [8, 32] uniform(-6, 6)\ninput b: fp4_e2m1 [8, 32] uniform(-6, "
            "6)\ninput sa: fp8_e4m3 [8, 2] uniform(-1, 1)\ninput sb: fp8_e4m3 [8, 2]");
        row("mxfp4", 0,
            "input a: fp4_e2m1 [8, 64] uniform(-6, 6)\ninput b: fp4_e2m1 [8, 64] uniform(-6, "
            "6)\ninput sa: fp8_e8m0 [8, 2] uniform(0.1, 4)\ninput sb: fp8_e8m0 [8, 2] uniform(0.1, "
            "4)");
    }

    void productsAreRightOnEveryCard()
    {
        QFETCH(QString, inputs);
        QFETCH(int, nativeOn);
        const Graph graph =
            buildGraph(recipeFrom(inputs.toStdString() + "\noutput scaled_mm(a, b, sa, sb, fp32)"));
        const std::vector<float> expected = scaledProductOf(graph);
        QVERIFY(errorAgainst(referenceFor(graph), expected) < 1e-6);
        for (const int architecture : {80, 90, 100}) {
            const ScopedVariable card("STAND_IN_ARCHITECTURE", QString::number(architecture));
            for (const Schedule schedule : {Schedule::Unfused, Schedule::Fused}) {
                QCOMPARE(lower(graph, schedule, {architecture, true}).emulates(),
                         architecture != nativeOn);
                QVERIFY(lower(graph, schedule, {architecture, false}).emulates());
                const double error = errorAgainst(
                    runEmulated(graph, schedule).values,
                    architecture == nativeOn ? expected : scaledProductOf(graph, DataType::Bf16));
                QVERIFY2(error < 2e-5, qPrintable(QString::number(error)));
            }
        }
    }

    void bundledProductsPassTheirCheckInCuBlasLtsModes_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("architecture");
        QTest::addColumn<Sizes>("sizes");
        const Sizes small = {{"m", 12}, {"n", 136}, {"k", 256}};
        QTest::newRow("fp8") << "gpumode-fp8-mm" << 90 << small;
        for (const char *name : {"gpumode-nvfp4-gemm", "gpumode-nvfp4-dual-gemm", "gemm-nvfp4"})
            QTest::newRow(name) << name << 100 << small;
        QTest::newRow("gemv") << "gpumode-nvfp4-gemv" << 100
                              << Sizes{{"m", 136}, {"k", 64}, {"l", 3}};
        QTest::newRow("group") << "gpumode-nvfp4-group-gemm" << 100
                               << Sizes{{"g", 3},  {"m0", 5}, {"m1", 130},
                                        {"m2", 1}, {"n", 24}, {"k", 96}};
    }

    void bundledProductsPassTheirCheckInCuBlasLtsModes()
    {
        QFETCH(QString, name);
        QFETCH(int, architecture);
        QFETCH(Sizes, sizes);
        const ScopedVariable card("STAND_IN_ARCHITECTURE", QString::number(architecture));
        const wire::Request request{.recipe = bundledRecipe(name.toStdString()).text,
                                    .sizes = sizes,
                                    .schedule = Schedule::Fused,
                                    .trials = 1};
        // With little work allowed, each step is checked too.
        const Measured native = measureEmulated(request, 1e6);
        QVERIFY2(native.passed(), qPrintable(native.text));
        QVERIFY(!native.result.emulated);
        VERIFY_CONTAINS(native.text, architecture == 90 ? "read as e4m3" : "tiled layout");

        const ScopedVariable fault("STAND_IN_FAULT", "no-scaled-product");
        const Measured emulated = measureEmulated(request, 1e6);
        QVERIFY2(emulated.passed(), qPrintable(emulated.text));
        QVERIFY(emulated.result.emulated);
        VERIFY_CONTAINS(emulated.text, "Emulated");
    }

    /// The stand-in itself must refuse what cuBLASLt's documentation does.
    void aModeThatTheCardLacksIsRefused()
    {
        const Graph graph =
            buildGraph(bundledRecipe("gpumode-nvfp4-gemm"), {{"m", 8}, {"n", 8}, {"k", 32}});
        const auto run = [&](const char *architecture, std::int64_t offset) {
            const ScopedVariable card("STAND_IN_ARCHITECTURE", architecture);
            Program program = lower(graph, Schedule::Unfused, {100, true});
            program.allocations[0] += 16;
            program.steps[0].inputs[0].view.offset = offset;
            device::CudaExecutable(0, program,
                                   {wire::Tf32::Off, ProductWorkspaces::of("", "sm_100")})
                .run([] {});
        };
        run("100", 0);
        QVERIFY_THROWS_EXCEPTION(RunnerError, run("90", 0));
        QVERIFY_THROWS_EXCEPTION(RunnerError, run("100", 16));
    }

    void quantisingWritesValuesAndScalesInOnePass()
    {
        const Graph graph = buildGraph(bundledRecipe("gpumode-fp8-quant"),
                                       {{"num_tokens", 3}, {"hidden_dim", 384}});
        const Emulated fused = runEmulated(graph, Schedule::Fused, true);
        QCOMPARE(fused.counters.bytesRead, 3 * 384 * 4);
        const std::vector<float> x = inputOf(graph, 0).values;
        for (std::size_t group = 0; group < 9; ++group) {
            const auto own = std::span(x).subspan(128 * group, 128);
            const float scale = std::max(std::ranges::max(own), -std::ranges::min(own)) / 448;
            QCOMPARE(fused.values.at(x.size() + group), scale);
            QCOMPARE(fused.values.at(128 * group + 5), own[5] / scale);
        }
    }
};

ADD_SUITE(NarrowTypesTest, QCoreApplication)
#include "tst_narrow_types.moc"
