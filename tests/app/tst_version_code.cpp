// The machine code and the counters of a candidate's versions. They run on the stand-ins, and the
// profiler is one too, so no time or counter here is a GPU's. The compilers are real.

#include "models/base/text.h"
#include "tests/support/nvidia_tools.h"
#include "tests/support/own_problems.h"
#include "tests/support/suite.h"

using namespace ks;
using namespace ks::test;
using nlohmann::json;

class VersionCodeTest : public QObject, OwnProblemFixture {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        REQUIRE_EMULATION();
        REQUIRE_TOOL("nvdisasm");
        useFreshHome();
        copyOwnFiles();
    }

    void eachVersionKeepsItsMachineCode()
    {
        const ToolkitOverStandIns toolkit;
        const json plain = toolkit.bench(""), scratch = toolkit.bench("#define SCRATCH");
        COMPARE_JSON(plain["machineCode"][0]["block"], 64);
        COMPARE_JSON(plain["machineCode"][0]["blockFrom"], "launch");
        COMPARE_JSON(plain["warnings"], scratch["warnings"]);
        // No tool is needed to read them again.
        writeTool(toolkit.folder, "nvcc", "exit 1");
        const json kept = kernelscope({"inspect", "--run", digestIn(scratch), "--against",
                                       digestIn(plain), "--format=json"})
                              .parsed()[0];
        COMPARE_JSON(kept["stackBytes"], 2048);
        COMPARE_JSON(kept["before"]["codeDigest"], plain["machineCode"][0]["codeDigest"]);
        VERIFY_CONTAINS(kernelscope({"inspect", "--run", digestIn(scratch), "--code=sass"}).out,
                        "scratch[i % 512] = in[i];");
        // The baseline has an entry of its own, and this code is not its.
        QCOMPARE(kernelscope(
                     {"inspect", "--run", digestIn(plain["againstBaseline"]), "--kernel=rectify"})
                     .out,
                 "");
    }

    void aDisassemblerThatHangsDoesNotSpoilTheRerun()
    {
        const ToolkitOverStandIns toolkit;
        writeTool(toolkit.folder, "nvdisasm", "sleep 600");
        const Output output =
            kernelscope({"bench", "relu", "--candidate", toolkit.save(""), "--axis=batch_size=4",
                         "--axis=dim=96", "--trials=3", "--hang-after=20"});
        QCOMPARE(output.status, 0);
        VERIFY_CONTAINS(output.out, "There is no machine code: nvdisasm had not ended");
    }

    void profilingAnOldVersionKeepsCountersAndNoSample()
    {
        const ToolkitOverStandIns toolkit;
        const ScopedVariable log("STAND_IN_REQUEST", path("request"));
        const QString scratch = digestIn(toolkit.bench("#define SCRATCH")),
                      plain = digestIn(toolkit.bench(""));
        const QString library = kernelscope("library --format json").out;
        const Output profiled = kernelscope({"counters", "--run", scratch, "--via=env", "--runner",
                                             programPath("kernelscope-runner"), "--format=json"});
        QVERIFY2(profiled.status == 0, qPrintable(profiled.errors));
        COMPARE_JSON(profiled.parsed()[0]["metrics"]["dram__bytes.sum"]["value"], 6144.0);
        COMPARE_JSON(profiled.parsed()[0]["stackBytes"], 2048);
        COMPARE_JSON(json::parse(readFile(path("request")))["cases"][0],
                     json({{"batch_size", 4}, {"dim", 96}}));
        QCOMPARE(kernelscope({"counters", "--run", plain}).status, 0);
        QCOMPARE(kernelscope("library --format json").out, library);
        const Output compared = kernelscope({"compare", "--run", plain, "--run", scratch});
        VERIFY_CONTAINS(compared.out, "local memory rose from 0 sectors to 96");
        QVERIFY(!compared.out.contains("7.78 µs"));
    }

    void whatStopsAProfileGetsItsFix()
    {
        const ToolkitOverStandIns toolkit;
        const QString version = digestIn(toolkit.bench(""));
        const auto refusal = [&](const QString &option = "--device=cuda") {
            const Output output = kernelscope({"counters", "--run", version, option});
            return output.status == 1 ? output.errors : "not refused";
        };
        VERIFY_CONTAINS(refusal("--device=cpu"), "Counters need a GPU");
        {
            const ScopedVariable tool("STAND_IN_TOOL", "forbidden");
            VERIFY_CONTAINS(refusal(), "NVreg_RestrictProfilingToAdminUsers=0");
        }
        writeTool(toolkit.folder, "ncu", "sleep 600");
        VERIFY_CONTAINS(refusal("--hang-after=2"), "ncu had not ended after 2 s");
        QTRY_COMPARE(processesWith("sleep", toolkit.folder.path().toUtf8()), QList<int>());
        VERIFY_CONTAINS(kernelscope("counters --run e419b5").errors,
                        "Only a version of a candidate");
    }

    void aPythonProblemGivesTheKernelsThatItsCandidateLaunches()
    {
        REQUIRE_PYTHON();
        const ToolkitOverStandIns toolkit;
        const ScopedVariable modules("PYTHONPATH", sourcePath("cuda/torch")),
            busy("STAND_IN_BUSY_FILE", path("busy")),
            runtime("STAND_IN_RUNTIME", QFileInfo(emulatedModule()).path() + "/libks_stand_ins.so"),
            cache("TRITON_CACHE_DIR", path("triton")), launched("STAND_IN_KERNEL", "rectify");
        writeTool(toolkit.folder, "python",
                  "case $1 in */replay.py) set -- '" +
                      sourcePath("tests/pytorch/over_stand_ins.py").toUtf8() +
                      "';; esac\nexec \"$KERNELSCOPE_TEST_PYTHON\" -B \"$@\"");
        const QString python = "--python=" + toolkit.folder.path("bin/python");
        const auto resultOf = [&](const QByteArray &reference, const QString &candidate) {
            return kernelscope({"bench", write("problem.py", problemReturning(reference)),
                                "--candidate", candidate, python, "--trials=2", "--cache=warm",
                                "--format=json"})
                .parsed()[0];
        };
        const json cuda = resultOf("x.relu()", toolkit.save(""));
        QVERIFY2(cuda["status"] == "passed", cuda["reason"].dump().c_str());
        COMPARE_JSON(cuda["machineCode"][0]["block"], 96);
        COMPARE_JSON(cuda["machineCode"][0]["dynamicSharedBytes"], 640);
        const Output profiled = kernelscope({"counters", "--run", digestIn(cuda), python});
        QVERIFY2(profiled.status == 0, qPrintable(profiled.errors));
        write("problem.py", problemReturning("x"));
        VERIFY_CONTAINS(kernelscope({"counters", "--run", digestIn(cuda), python}).errors,
                        "has been edited since");

        if (qEnvironmentVariableIsEmpty("KERNELSCOPE_TEST_TRITON"))
            QSKIP("Set KERNELSCOPE_TEST_TRITON if that Python has Triton.");
        const json triton = resultOf("x @ w", path("compiles_triton.py"));
        QVERIFY2(triton["machineCode"].size() == 1, triton["reason"].dump().c_str());
        const json &kernel = triton["machineCode"][0];
        COMPARE_JSON(kernel["block"], 128);
        QVERIFY(kernel["dynamicSharedBytes"] > 0 && kernel["occupancy"] > 0 &&
                kernel["mix"]["tensor"] > 0);
        VERIFY_CONTAINS(kernelscope({"inspect", "--run", digestIn(triton), "--code=sass"}).out,
                        "compiles_triton.py:9  tl.store(");
    }

private:
    static QString digestIn(const json &result)
    {
        return toQString(result["digest"].get<std::string>());
    }
};

ADD_SUITE(VersionCodeTest, QCoreApplication)
#include "tst_version_code.moc"
