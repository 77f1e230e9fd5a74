// The command inspect, with NVIDIA's real compilers and disassembler. Nothing is run.

#include "cuda/backend/backend.h"
#include "cuda/harness/inspect/listings.h"
#include "models/base/text.h"
#include "tests/support/nvidia_tools.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace ks;
using namespace ks::test;
using nlohmann::json;

class InspectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE_TOOL("nvcc");
        REQUIRE_TOOL("nvdisasm");
        REQUIRE_TOOL("cuobjdump");
        useFreshHome();
        QCOMPARE(nvcc({"-cubin", "-lineinfo", "-arch=sm_90a", m_source, "-o", m_cubin}).status, 0);
    }

    void resourcesAgreeWithPtxas_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("turing.cubin") << QStringList{"-cubin", "-arch=sm_75"};
        QTest::newRow("ada.so") << QStringList{"-shared", "-Xcompiler=-fPIC", "-arch=sm_89"};
        QTest::newRow("hopper.cubin") << QStringList{"-cubin", "-arch=sm_90"};
        QTest::newRow("unlinked.o") << QStringList{"-dc", "-arch=sm_90"};
        QTest::newRow("blackwell.fatbin") << QStringList{"-fatbin", "-arch=sm_120"};
    }

    /// The command sees only the compiled file, and none of what ptxas said.
    void resourcesAgreeWithPtxas()
    {
        QFETCH(QStringList, options);
        const QString path = m_folder.path(QTest::currentDataTag());
        const Output compiled = nvcc(options + QStringList{"-Xptxas=-v", m_source, "-o", path});
        if (compiled.errors.contains("Unsupported gpu architecture"))
            QSKIP("This nvcc is too old for that architecture.");
        json kernels = inspect({path});
        QCOMPARE(kernels.size(), 7U);
        for (const json &kernel : kernels)
            COMPARE_JSON(resourcesIn(kernel),
                         statedByPtxas(compiled.errors.toStdString(), kernel["symbol"]));
        QVERIFY(kernels["spills"]["spillBytes"] > 0);
        COMPARE_JSON(kernels["stack"]["stackBytes"], 2048);
        COMPARE_JSON(kernels["stack"]["spillBytes"], 0);
        COMPARE_JSON(kernels["tile"]["sharedBytes"], 4096);
    }

    void whatACalledFunctionUsesCountsForItsKernel()
    {
        const QString source = sourcePath("tests/cases/kernels/calls.cu"),
                      cubin = m_folder.path("calls.cubin");
        const QString log =
            nvcc({"-cubin", "-arch=sm_90a", "-Xptxas=-v", source, "-o", cubin}).errors;
        const auto spillsOf = [&](const QString &function) {
            return QRegularExpression("for " + function + R"(\n.* (\d+) bytes spill stores)")
                .match(log)
                .captured(1)
                .toInt();
        };
        QVERIFY(spillsOf("_Z6hungry.*") > 100);
        json kernels = inspect({source, "--arch=sm_90"});
        COMPARE_JSON(kernels["spills"]["spillBytes"], spillsOf("spills") + spillsOf("_Z6hungry.*"));
        COMPARE_JSON(kernels["recursive"]["spillBytes"], spillsOf("_Z9fibonacci.*"));
        COMPARE_JSON(kernels["recursive"]["features"], json({"call-stack", "local-memory"}));
        COMPARE_JSON(kernels["spills"]["features"], json({"local-memory"}));
        COMPARE_JSON(inspect({cubin})["recursive"]["spillBytes"], nullptr);
        VERIFY_CONTAINS(kernelscope({"inspect", cubin}).out, "more with each nested call");
        // The array's name is also a part of "ld" and "add".
        COMPARE_JSON(kernels["plain"]["dynamicSharedBytes"], 0);
        COMPARE_JSON(kernels["dynamic"]["dynamicSharedBytes"], nullptr);
    }

    void featuresAndTheMixAreThoseOfTheInstructions()
    {
        json kernels = inspect({m_source});
        COMPARE_JSON(kernels["tile"]["features"], json::array());
        COMPARE_JSON(kernels["tile"]["loads"], json({{"32", 1}}));
        COMPARE_JSON(kernels["tile"]["mix"]["shared-memory"], 2);
        COMPARE_JSON(kernels["tensor"]["features"], json({"tensor-cores"}));
        COMPARE_JSON(kernels["copies"]["features"], json({"async-copy", "tma", "wide-loads"}));
        COMPARE_JSON(kernels["spills"]["features"], json({"local-memory", "wide-loads"}));
        COMPARE_JSON(kernels["void scaled<float>(float*)"]["features"], json({"fp64"}));
        int total = 0;
        for (const json &count : kernels["spills"]["mix"])
            total += count.get<int>();
        COMPARE_JSON(kernels["spills"]["instructions"], total);
    }

    void aBlocksSizeIsNeverGuessed()
    {
        REQUIRE_EMULATION();
        json plain = inspect({m_cubin});
        COMPARE_JSON(plain["tile"]["block"], 256);
        COMPARE_JSON(plain["tile"]["occupancy"], 100.0);
        QVERIFY(plain["stack"]["block"].is_null() && plain["stack"]["occupancy"].is_null());
        json given = inspect({m_cubin, "--block=512"});
        COMPARE_JSON(given["tile"]["block"], 256);
        COMPARE_JSON(given["stack"]["blockFrom"], "user");
        QVERIFY(given["dynamic"]["occupancy"].is_null());
        json sized = inspect({m_cubin, "--block=128", "--shared=100000"});
        COMPARE_JSON(sized["dynamic"]["occupancy"], 12.5);
        COMPARE_JSON(sized["dynamic"]["occupancyLimit"], "shared-memory");
        // A kernel that has no dynamic array is not launched with one.
        COMPARE_JSON(sized["tile"]["dynamicSharedBytes"], 0);
        COMPARE_JSON(inspect({m_cubin, "--block=32"})["tile"]["occupancyLimit"], "blocks");
    }

    void dynamicSharedMemoryShowsEvenWithoutPtx()
    {
        const QString cubin = m_folder.path("bare.cubin");
        const Output compiled =
            nvcc({"-cubin", "-arch=sm_90", "-Xptxas=-v", "-o", cubin, m_folder.write("bare.cu", R"(
            extern "C" __global__ void sized(int *out) { extern __shared__ int s[]; s[threadIdx.x] = 1; __syncthreads(); *out = s[3]; }
            extern "C" __global__ void odd(int *out) { __shared__ int s[5]; s[threadIdx.x] = 1; __syncthreads(); *out = s[3]; })")});
        json kernels = inspect({cubin, "--block=64"});
        QVERIFY(kernels["sized"]["dynamicSharedBytes"].is_null() &&
                kernels["sized"]["occupancy"].is_null());
        COMPARE_JSON(resourcesIn(kernels["odd"]),
                     statedByPtxas(compiled.errors.toStdString(), "odd"));
    }

    void theDigestFollowsOnlyTheMachineCode()
    {
        m_folder.write("else where/inside.cuh", "// More.\n" + readFile(m_source + 'h'));
        const QString moved =
            m_folder.write("else where/my $(k).cu", "// A comment.\n\n" + readFile(m_source));
        const json same = inspect({moved, "--against", m_cubin});
        for (const json &kernel : same) {
            COMPARE_JSON(kernel["codeDigest"], kernel["before"]["codeDigest"]);
            COMPARE_JSON(kernel["findings"], json({"Both have the same machine code."}));
        }
        // Before Hopper, this literal lies among the constants, and no instruction changes.
        const QString other = m_folder.write("else where/other.cu",
                                             readFile(m_source).replace("0.1234567", "0.1234568"));
        const json edited = inspect({other, "--against", m_source, "--arch=sm_80"});
        for (const json &kernel : edited)
            QCOMPARE(kernel["codeDigest"] != kernel["before"]["codeDigest"],
                     kernel["name"] == "void scaled<float>(float*)");
    }

    void listingsNameTheirLinesAndDiffsHaveNoNoise()
    {
        for (const auto &[kind, instruction] : {std::pair("sass", "FMUL"), {"ptx", "mul.f32"}}) {
            const QString listing =
                kernelscope({"inspect", m_source, "--kernel=tile", "--code", kind}).out;
            VERIFY_CONTAINS(
                listing, QRegularExpression(QString("// inside.cuh:3  return 0.5F \\* value;\n +") +
                                            instruction));
            QVERIFY(!listing.contains("/tmp"));
        }
        const QString diff =
            kernelscope({"inspect", m_source, "-DPAD=1", "--against", m_cubin, "--code=sass"}).out;
        QCOMPARE(diff.count("\n+++ "), 1);
        VERIFY_CONTAINS(diff, QRegularExpression("\n\\+IMAD.*0x84"));
        QVERIFY2(!diff.contains(QRegularExpression("\n[-+](STG|LDG|FMUL|EXIT)")), qPrintable(diff));
        const Output none = kernelscope({"inspect", m_cubin, "--against", m_cubin, "--code=sass"});
        QCOMPARE(none.out, "");
        VERIFY_CONTAINS(none.errors, "the same machine code");
    }

    void localMemoryIsNamedWithoutAGpu()
    {
        const QString plain = sourcePath("tests/cases/kernels/rectify.cu");
        const QString edited = m_folder.write("edited.cu", "#define SCRATCH\n" + readFile(plain));
        VERIFY_CONTAINS(kernelscope({"inspect", edited, "--against", plain}).out,
                        "stack grew from 0 B to 2,048 B");
        VERIFY_CONTAINS(kernelscope({"bench", "relu", "--candidate", edited, "--dry-run"}).out,
                        QRegularExpression("Stack a thread +2,048 B"));
    }

    void ptxIsAssembledForItsOwnTarget()
    {
        const QString ptx = m_folder.path("inside.ptx"), library = m_folder.path("ptx-only.o");
        nvcc({"-ptx", "-arch=sm_80", m_source, "-o", ptx});
        COMPARE_JSON(inspect({ptx})["tile"]["architecture"], "sm_80");
        COMPARE_JSON(inspect({ptx, "--arch=8.9"})["tile"]["architecture"], "sm_89");
        nvcc({"-c", "-gencode=arch=compute_80,code=compute_80", m_source, "-o", library});
        COMPARE_JSON(inspect({library})["tile"]["sharedBytes"], 4096);
        writeFile(ptx, readFile(ptx).replace("ld.global", "ld.nowhere"));
        VERIFY_CONTAINS(kernelscope({"inspect", ptx}).errors,
                        QRegularExpression("inside.ptx: ptxas failed: line \\d+"));
    }

    void badInputGetsItsCause()
    {
        const auto refusal = [](const QStringList &arguments) {
            const Output output = kernelscope(QStringList("inspect") + arguments);
            return output.status == 1 && output.out.isEmpty() ? output.errors : "not refused";
        };
        VERIFY_CONTAINS(refusal({m_folder.write("cut.cubin", readFile(m_cubin).left(5000))}),
                        "cut.cubin: This is no whole cubin");
        VERIFY_CONTAINS(refusal({m_folder.write("notes.txt", "hello")}), "neither a .cu file");
        VERIFY_CONTAINS(refusal({"/bin/true"}), "It has no kernel.");
        VERIFY_CONTAINS(refusal({m_cubin, "--arch=sm_80"}), "no kernel for sm_80");
        VERIFY_CONTAINS(refusal({m_cubin, "--kernel=absent"}), "No kernel's name has");
        VERIFY_CONTAINS(refusal({m_folder.write("wrong.cu", "\nint x = nothing;")}),
                        "wrong.cu(2): error");
        VERIFY_CONTAINS(refusal({m_source, "-DA=$(touch x)"}), "is no definition");
    }

    void noDamageToACubinIsReadPastItsEnd()
    {
        const std::string whole = readFile(m_cubin).toStdString();
        QRandomGenerator random(28);
        int refused = 0;
        constexpr int rounds = 300;
        for (int round = 0; round < rounds; ++round) {
            std::string bytes = whole;
            // The tables that say where everything lies are at both ends.
            for (int change = 0; change < 6; ++change) {
                const std::size_t offset = random.bounded(4000);
                bytes[change % 2 == 0 ? offset : bytes.size() - 1 - offset] =
                    static_cast<char>(random.generate());
            }
            try {
                Cubin cubin = Cubin::read(bytes);
                addPtx(cubin.kernels, cubin.ptx);
            } catch (const RunnerError &) {
                ++refused;
            }
        }
        QVERIFY(refused > 0 && refused < rounds);
    }

    void aToolThatHangsIsStoppedAndOneThatFailsCostsOnlyTheInstructions()
    {
        const Folder toolkit;
        const ScopedVariable home("CUDA_HOME", toolkit.path());
        writeTool(toolkit, "nvdisasm", "sleep 600");
        const Output hung = kernelscope({"inspect", m_cubin, "--hang-after=1"});
        QCOMPARE(hung.status, 1);
        VERIFY_CONTAINS(hung.errors, "nvdisasm had not ended after 1 s");
        QTRY_COMPARE(processesWith("sleep", toolkit.path().toUtf8()), QList<int>());

        writeTool(toolkit, "nvdisasm", "echo too new >&2; exit 1");
        const Output partly = kernelscope({"inspect", m_cubin, "--format=json", "--kernel=spills"});
        VERIFY_CONTAINS(partly.errors, "The instructions are missing");
        const json kernel = partly.parsed()[0];
        COMPARE_JSON(kernel["registers"], 24);
        QVERIFY(kernel["instructions"].is_null() && kernel["features"].is_null() &&
                kernel["spillBytes"].is_null());
    }

    void aRunGivesTheKernelsThatWeGenerate()
    {
        REQUIRE_EMULATION();
        const ScopedVariable real("KERNELSCOPE_CUDA_MODULE",
                                  programPath("../lib/kernelscope/libkernelscope-cuda.so"));
        const json unfused = kernelscope({"inspect", "--run=e419b5", "--format=json"}).parsed();
        const Output fused =
            kernelscope({"inspect", "--run=e419b5", "--schedule=fused", "--format=json"});
        VERIFY_CONTAINS(fused.errors, "not a report's code");
        QVERIFY(unfused.size() > fused.parsed().size());
        COMPARE_JSON(fused.parsed()[0]["blockFrom"], "launch");
    }

private:
    static Output nvcc(const QStringList &arguments)
    {
        return runProgram(toQString(system::findNvidiaTool("nvcc")), arguments);
    }

    /// Gives the kernels by their names.
    static json inspect(const QStringList &arguments)
    {
        const Output output = kernelscope(QStringList{"inspect", "--format=json"} + arguments);
        QTest::qVerify(output.status == 0, "inspect", qPrintable(output.errors), __FILE__,
                       __LINE__);
        json kernels = json::object();
        for (const json &kernel : output.status == 0 ? output.parsed() : json::array())
            kernels[kernel["name"].get<std::string>()] = kernel;
        return kernels;
    }

    static json resourcesIn(const json &kernel)
    {
        return {kernel["registers"], kernel["spillBytes"], kernel["stackBytes"],
                kernel["sharedBytes"]};
    }

    Folder m_folder;
    const QString m_source = sourcePath("tests/cases/kernels/inside.cu");
    const QString m_cubin = m_folder.path("inside.cubin");
};

ADD_SUITE(InspectTest, QCoreApplication)
#include "tst_inspect.moc"
