// Triton and CUDA as candidates for a problem in Python. Triton's interpreter is the real one. A
// `.cu` file is compiled by the real nvcc, or else runs on the stand-ins, which time no GPU.

#include "cuda/system/toolkit.h"
#include "models/import/problem_set.h"
#include "tests/support/files.h"
#include "tests/support/own_problems.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"

#include <QFileInfo>

using namespace ks;
using namespace ks::test;
using nlohmann::json;

#define REQUIRE_TRITON()                                                                           \
    REQUIRE_PYTHON();                                                                              \
    if (!qEnvironmentVariableIsSet("KERNELSCOPE_TEST_TRITON") && !hasTriton())                     \
    QSKIP("That Python has no Triton.")

class LanguagesTest : public QObject, OwnProblemFixture, ReplayFixture {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        useFreshHome();
        copyOwnFiles();
    }

    void theInterpreterChecksTritonAndGivesNoTime_data()
    {
        QTest::addColumn<QByteArray>("type");
        QTest::newRow("fp32") << QByteArray("torch.float32");
        QTest::newRow("bf16") << QByteArray("torch.bfloat16");
    }

    void theInterpreterChecksTritonAndGivesNoTime()
    {
        REQUIRE_TRITON();
        QFETCH(QByteArray, type);
        edit("gated_norm.py", "width)", "width, dtype=" + type + ')');
        const json result = OwnProblemFixture::passed("gated_norm.py", {"in_triton.py"}, m_few);
        COMPARE_JSON(result["check"]["passed"], true);
        QVERIFY(result["meanNs"].is_null() && result["samplesNs"].empty());
        QVERIFY(result["againstBaseline"].is_null());
        const json kept = kernelscope("list --query candidate --format json").parsed();
        QCOMPARE(kept.size(), 1U);
        QVERIFY(kept[0].at("value").is_null());

        edit("in_triton.py", "/ width +", "/ BLOCK +");
        COMPARE_JSON(bench("gated_norm.py", {"in_triton.py"}, m_few).parsed()[0]["status"],
                     "incorrect_numerical");
    }

    void anErrorInATritonKernelHasItsLine()
    {
        REQUIRE_TRITON();
        edit("in_triton.py", "tl.rsqrt(", "tl.no_such(");
        VERIFY_CONTAINS(bench("gated_norm.py", {"in_triton.py"}, m_few).errors,
                        "in_triton.py:17: `scale = tl.no_such(");
    }

    void everyStartInPythonIsRight_data()
    {
        QTest::addColumn<int>("source");
        QTest::addColumn<QString>("language");
        for (const char *language : {"python", "triton"}) {
            QTest::addRow("GPU MODE in %s", language) << int{BoardEntry::GpuMode} << language;
            QTest::addRow("FlashInfer in %s", language) << int{BoardEntry::FlashInfer} << language;
        }
    }

    // A candidate is loaded under the guard, which must not take Triton's import for tampering.
    void everyStartInPythonIsRight()
    {
        REQUIRE_TRITON();
        REQUIRE_SANDBOX();
        QFETCH(int, source);
        QFETCH(QString, language);
        offer({{.name = "entry", .author = "eve", .source = BoardEntry::Source(source)}});
        m_site.answers["/datasets/" + flashInferBench().publication().tensorsFrom +
                       "/blob/pick/rows.safetensors"] = {recordedRows()};
        const Output start = kernelscope(
            {"kernel", m_folder.path("catalog.jsonl"), "--run=entry", "--language", language});
        QVERIFY2(start.status == 0, qPrintable(start.errors));
        const json result =
            ReplayFixture::passed({"--run=entry", "--case=0", "--trust", "--candidate",
                                   write("mine.py", start.out.toUtf8())});
        COMPARE_JSON(result["timedCode"], "candidate");
        QCOMPARE(result["meanNs"].is_null(), language == "triton");
    }

    void withoutAGpuACudaFileIsCompiledAndErrorsHaveTheirLines()
    {
        if (system::findNvidiaTool("nvcc").empty())
            QSKIP("There is no nvcc.");
        QCOMPARE(kernelscope({"kernel", "--for", path("gated_norm.py"), "--to", path("start.cu")})
                     .status,
                 0);
        VERIFY_CONTAINS(readFile(path("start.cu")), "a skeleton");
        VERIFY_CONTAINS(readFile(path("start.cu")), "sizes[1]: width");
        const Output skeleton = bench("gated_norm.py", {"start.cu"});
        VERIFY_CONTAINS(skeleton.errors, "start.cu compiles for sm_90");
        COMPARE_JSON(skeleton.parsed()[0]["status"], "unavailable");

        edit("gates.cuh", "-gate", "-nothing");
        const Output broken = bench("gated_norm.py", {"in_cuda.cu"});
        COMPARE_JSON(broken.parsed()[0]["status"], "compile_error");
        VERIFY_CONTAINS(broken.errors, "gates.cuh(5): error");
    }

    void aCudaFileSolvesAProblemInPython()
    {
        REQUIRE_PYTHON();
        REQUIRE_EMULATION();
        const QString standIns = QFileInfo(emulatedModule()).path();
        const ScopedVariable toolkit("CUDA_HOME", emulatedToolkit());
        const ScopedVariable modules("PYTHONPATH", sourcePath("cuda/torch"));
        const ScopedVariable runtime("STAND_IN_RUNTIME", standIns + "/libks_stand_ins.so");
        const ScopedVariable busy("STAND_IN_BUSY_FILE", path("busy"));
        const QString python = write("python", R"(#!/bin/sh
case $1 in */replay.py) set -- ")" + sourcePath("tests/pytorch/over_stand_ins.py").toUtf8() +
                                                   R"(";; esac
exec "$KERNELSCOPE_TEST_PYTHON" -B "$@")");
        QVERIFY(QFile::setPermissions(python, QFile::ReadOwner | QFile::ExeOwner));
        const auto resultOf = [&](const QString &name) {
            return kernelscope({"bench", path("gated_norm.py"), "--candidate", path(name),
                                "--python", python, "--trials=3", "--cache=warm", "--axis=rows=5",
                                "--format=json"})
                .parsed()[0];
        };
        const json right = resultOf("in_cuda.cu");
        QVERIFY2(right["status"] == "passed", right["reason"].dump().c_str());
        QCOMPARE(right["samplesNs"].size(), 3U);
        COMPARE_JSON(right["candidateFiles"], json({"gates.cuh"}));

        edit("gates.cuh", "-gate", "gate");
        COMPARE_JSON(resultOf("in_cuda.cu")["status"], "incorrect_numerical");
        kernelscope({"kernel", "--for", path("gated_norm.py"), "--to", path("start.cu")});
        COMPARE_JSON(resultOf("start.cu")["status"], "incorrect_numerical");

        // The stand-ins cannot enter the sandbox, which a published problem has by default.
        offer({{.name = "entry", .author = "eve"}});
        write("scale.cu", R"(__global__ void twice(const float *x, float *out, int64_t count) {
            for (int64_t i = threadIdx.x; i < count; i += 32)
                out[i] = 2 * fmaxf(x[i], 0);
        }
        extern "C" void run(const void *const *in, void *const *out, const int64_t *sizes, cudaStream_t stream) {
            twice<<<1, 32, 0, stream>>>((const float *)in[0], (float *)out[0], sizes[0]);
        })");
        const Output published = kernelscope(
            {"rerun", m_folder.path("catalog.jsonl"), "--run=entry", "--case=0", "--no-sandbox",
             "--candidate", path("scale.cu"), "--problems", problemsOf(m_source), "--python",
             python, "--trials=2", "--cache=warm", "--format=json"});
        QVERIFY2(published.status == 0, qPrintable(published.errors));
        COMPARE_JSON(published.parsed()[0]["timedCode"], "candidate");
    }

private:
    static bool hasTriton()
    {
        static const bool has =
            runProgram(qEnvironmentVariable("KERNELSCOPE_TEST_PYTHON"), {"-c", "import triton"})
                .status == 0;
        return has;
    }

    const QStringList m_few = {"--axis", "rows=3"};
};

ADD_SUITE(LanguagesTest, QCoreApplication)
#include "tst_languages.moc"
