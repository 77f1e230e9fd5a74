// A .cu file of the user's, from its start to its versions. It runs on the stand-ins, so no time
// here is a GPU's.

#include "cuda/system/toolkit.h"
#include "models/import/loader/loader.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace ks;
using namespace ks::test;
using nlohmann::json;

class OwnKernelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        useFreshHome();
        m_toolkit.emplace("CUDA_HOME", emulatedToolkit());
    }

    void cleanup() { m_toolkit.reset(); }

    void aStartingFileCompilesWithNvccAndErrorsHaveTheirLines()
    {
        m_toolkit.reset();
        const QString path = m_folder.path("my $(kernel).cu");
        QCOMPARE(kernelscope({"kernel", m_report, "--run", m_relu, "--to", path}).status, 0);
        VERIFY_CONTAINS(kernelscope({"kernel", m_report, "--run", m_relu, "--to", path}).errors,
                        "is there already");
        if (system::findNvidiaTool("nvcc").empty())
            QSKIP("There is no nvcc.");
        const QStringList dryRun = {"rerun", m_report,    "--run",    m_relu, "--candidate",
                                    path,    "--dry-run", "--format", "json"};
        VERIFY_CONTAINS(kernelscope(dryRun).errors, "The candidate compiles for sm_");

        writeFile(path, "// run\n\nint x = nothing;\nint y = nowhere;\n");
        const Output broken = kernelscope(dryRun);
        QCOMPARE(broken.status, 1);
        VERIFY_CONTAINS(broken.errors, ".cu(3): error");
        VERIFY_CONTAINS(broken.parsed()[0]["compilerLog"].dump().c_str(), ".cu(4): error");
        writeFile(path, "void run(float *) {}\n");
        VERIFY_CONTAINS(kernelscope(dryRun).errors, "undefined reference to `run'");
    }

    void aFileMayUseCudnnAndTheDriver()
    {
        REQUIRE_EMULATION();
        m_toolkit.reset();
        const auto compile = [&](const QByteArray &includes, const QByteArray &body) {
            const QString path =
                m_folder.write("uses.cu", includes +
                                              "\nextern \"C\" void run(const void *const *, void "
                                              "*const *, const int64_t *, cudaStream_t) {" +
                                              body + '}');
            return kernelscope(
                {"rerun", m_report, "--run", m_relu, "--candidate", path, "--dry-run"});
        };
        VERIFY_CONTAINS(
            compile("#include <cudnn.h>\n# include \"cuda.h\"", "cudnnGetVersion(); cuInit(0);")
                .errors,
            "The candidate compiles");
        // A header that this machine lacks is no fault of the file's.
        const Output lacking = compile("#include <cutlass/no_such.h>", "");
        QCOMPARE(lacking.status, 0);
        VERIFY_CONTAINS(lacking.out, "cutlass/no_such.h: No such file");
    }

    void aRightKernelIsTimed()
    {
        REQUIRE_EMULATION();
        const Output output = rerun(save("PRINTS"), {"--breakdown"});
        QVERIFY2(output.status == 0, qPrintable(output.errors));
        const json result = output.parsed()[0];
        QCOMPARE(result["samplesNs"].size(), 4U);
        QCOMPARE(result["againstBaseline"]["samplesNs"].size(), 4U);
        VERIFY_CONTAINS(result["check"]["scope"].dump().c_str(), "each timed call");
        COMPARE_JSON(result["manifest"]["implementation"]["spec"]["callable"]["language"], "cuda");
        QCOMPARE(result["kernels"].size(), 1U);
        COMPARE_JSON(result["kernels"][0]["name"], "rectify");
        COMPARE_JSON(result["kernels"][0]["launches"], 1);
        QVERIFY(result["kernels"][0]["meanNs"] > 0);
    }

    void wrongKernelsGetNoTime_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("IDENTITY") << "The result differs from the reference";
        QTest::newRow("OVERFLOWS") << "100 times the usual size";
        QTest::newRow("CHANGES_INPUT") << "changed its input x";
        QTest::newRow("REMEMBERS") << "The result differs from the reference";
        QTest::newRow("ONE_WRONG") << "another part of the output does not";
        QTest::newRow("TIRES") << "wrong or unfinished output in timed call";
    }

    void wrongKernelsGetNoTime()
    {
        REQUIRE_EMULATION();
        QFETCH(QString, cause);
        const Output output = rerun(save(QTest::currentDataTag()), {"--axis", "batch_size=700"});
        QCOMPARE(output.status, 1);
        const json result = output.parsed()[0];
        COMPARE_JSON(result["status"], "incorrect_numerical");
        VERIFY_CONTAINS(result["reason"].dump().c_str(), cause);
        QVERIFY(result["samplesNs"].empty() && result["meanNs"].is_null());
    }

    void aKernelNeedsAGpuAndTheNativeEngine()
    {
        VERIFY_CONTAINS(rerun(save("PLAIN"), {"--device", "cpu"}).errors, "needs a GPU");
        const Output refused = rerun(save("PLAIN"), {"--engine", "torch"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.errors, "native engine");
    }

    void versionsAreComparedKeptAndRestored()
    {
        REQUIRE_EMULATION();
        const QString path = save("PLAIN");
        const QByteArray firstCode = readFile(path);
        const json first = rerun(path, {"--trials", "30"}).parsed()[0];
        QVERIFY(first["againstPrevious"].is_null());
        const json slow = rerun(save("SLOW"), {"--trials", "30"}).parsed()[0];
        QVERIFY(slow["againstPrevious"]["ratio"] > 2);
        const json third = rerun(save("AGAIN"), {"--trials", "30"}).parsed()[0];
        COMPARE_JSON(third["againstPrevious"]["digest"], slow["digest"]);
        COMPARE_JSON(third["againstBest"]["digest"], first["digest"]);
        const auto idOf = [](const json &result) {
            return QString::fromStdString(result["digest"]);
        };

        const json history =
            kernelscope({"history", "--query", "candidate", "--format", "json"}).parsed();
        QCOMPARE(history.size(), 1U);
        QCOMPARE(history[0]["points"].size(), 3U);
        COMPARE_JSON(history[0]["changes"][0]["digest"], slow["digest"]);
        VERIFY_CONTAINS(kernelscope({"source", "--run", idOf(first), "--run", idOf(slow)}).out,
                        "-#define PLAIN\n+#define SLOW\n");

        QCOMPARE(kernelscope({"library", "--run", idOf(first), "--restore", path}).status, 0);
        QCOMPARE(readFile(path), firstCode);
        QVERIFY(!exists(path + ".bak"));
        writeFile(path, "never measured");
        QCOMPARE(kernelscope({"library", "--run", idOf(first), "--restore", path}).status, 0);
        QCOMPARE(readFile(path + ".bak"), "never measured");

        for (const char *name : {"a.jsonl", "a.yaml", "a.html", "a.json", "a.csv"}) {
            QCOMPARE(
                kernelscope({"export", "--query", "candidate", "--to", m_folder.path(name)}).status,
                0);
            QVERIFY(!readFile(m_folder.path(name)).contains("rectify"));
        }
        const QString shared = m_folder.path("with.jsonl");
        QCOMPARE(
            kernelscope({"export", "--query", "candidate", "--to", shared, "--with-source"}).status,
            0);
        useFreshHome();
        QCOMPARE(kernelscope({"source", shared, "--run", idOf(first)}).out, QString(firstCode));
    }

    void aSlowerCandidateFailsTheCommandOnlyOnRequest()
    {
        REQUIRE_EMULATION();
        const QStringList enough = {"--trials", "30"};
        QCOMPARE(rerun(save("SLOW"), enough).status, 0);
        const Output gated = rerun(save("SLOW"), enough + QStringList{"--fail-on-slower"});
        QCOMPARE(gated.status, 1);
        COMPARE_JSON(gated.parsed()[0]["againstBaseline"]["verdict"], "slower");
    }

    void aRangeDoublesOneSize()
    {
        const QStringList range = {"rerun",  m_report,   "--run", m_relu,     "--device",
                                   "cpu",    "--trials", "2",     "--format", "json",
                                   "--axis", "dim=8",    "--axis"};
        json sizes;
        for (const json &result : kernelscope(range + QStringList{"batch_size=2..11"}).parsed())
            sizes.push_back(result["sizes"]["batch_size"]);
        COMPARE_JSON(sizes, json({2, 4, 8, 11}));
        for (const char *wrong :
             {"batch_size=8..8", "batch_size=0..4", "dim=2..4..8", "batch_size=2.."})
            QCOMPARE(kernelscope(range + QStringList{wrong}).status, 2);
    }

    void savingRerunsAndCancelsTheRunBefore()
    {
        REQUIRE_EMULATION();
        const QString temporary = m_folder.path("tmp");
        QDir().mkpath(temporary);
        const ScopedVariable folder("TMPDIR", temporary);
        // Its first version never ends.
        const QString path = m_folder.write(
            "watched.cu", "extern \"C\" void run(const void *const *, void *const *, const int64_t "
                          "*, cudaStream_t) { for (volatile int i = 1; i;); }");
        QProcess watcher;
        QByteArray said, printed;
        connect(&watcher, &QProcess::readyReadStandardError,
                [&] { said += watcher.readAllStandardError(); });
        connect(&watcher, &QProcess::readyReadStandardOutput,
                [&] { printed += watcher.readAllStandardOutput(); });
        watcher.start(programPath("kernelscope"), argumentsFor(path) << "--watch");
        QTRY_VERIFY_WITH_TIMEOUT(said.contains("Running"), 60'000);
        // As editors do that write another file and rename it.
        QVERIFY(QFile::remove(path) && QFile::rename(save("PLAIN"), path));
        QTRY_VERIFY_WITH_TIMEOUT(said.count("Waiting for") == 1 && printed.contains("\"passed\""),
                                 60'000);
        QVERIFY(said.contains("cancelled"));
        writeFile(path, "void run() { oops; }");
        QTRY_VERIFY_WITH_TIMEOUT(
            said.count("Waiting for") == 2 && printed.contains("compile_error"), 60'000);
        watcher.terminate();
        QVERIFY(watcher.waitForFinished());
        QCOMPARE(printed.count("\"checkedDigest\""), 2);
        QTRY_VERIFY(QDir(temporary).isEmpty());
    }

    void aCompileThatIsCutShortLeavesNoFolder_data()
    {
        QTest::addColumn<QByteArray>("ending");
        QTest::newRow("the compiler misses the interrupt")
            << QByteArray("kill -TERM $runner; sleep 600");
        QTest::newRow("the compiler is killed") << QByteArray("kill -KILL 0");
        QTest::newRow("the runner is killed") << QByteArray("kill -KILL $runner 0");
    }

    void aCompileThatIsCutShortLeavesNoFolder()
    {
        REQUIRE_EMULATION();
        QFETCH(QByteArray, ending);
        const Folder toolkit, temporary;
        const QString nvcc = toolkit.write("bin/nvcc", R"(#!/bin/sh
test -f relu.cu || exit
pwd > "$0.folder"
trap '' INT
read -r shell name state runner rest < /proc/$PPID/stat
)" + ending);
        QVERIFY(QFile::setPermissions(nvcc, QFile::ReadOwner | QFile::ExeOwner));
        const ScopedVariable home("CUDA_HOME", toolkit.path());
        const ScopedVariable folder("TMPDIR", temporary.path());
        rerun(save("PLAIN"), {"--dry-run"});
        VERIFY_CONTAINS(readFile(nvcc + ".folder"), temporary.path());
        QTRY_VERIFY(QDir(temporary.path()).isEmpty());
    }

    void aFileCompilesWhereTmpdirIsMissing()
    {
        REQUIRE_EMULATION();
        const ScopedVariable folder("TMPDIR", m_folder.path("of another node"));
        VERIFY_CONTAINS(rerun(save("PLAIN"), {"--dry-run"}).errors, "The candidate compiles");
    }

    void ourOwnKernelsHaveABreakdownToo()
    {
        REQUIRE_EMULATION();
        const QStringList line = {"rerun",        m_report,   "--run", m_relu,     "--axis",
                                  "batch_size=2", "--axis",   "dim=8", "--trials", "3",
                                  "--breakdown",  "--format", "json"};
        const json result = kernelscope(line).parsed()[0];
        QCOMPARE(result["kernels"].size(), 1U);
        QCOMPARE(result["samplesNs"].size(), 3U);
        const ScopedVariable fault("STAND_IN_FAULT", "cuptiActivityEnable");
        const json without = kernelscope(line).parsed()[0];
        COMPARE_JSON(without["status"], "passed");
        QVERIFY(without["kernels"].empty());
        VERIFY_CONTAINS(without["warnings"].dump().c_str(), "There is no breakdown");
    }

private:
    QString save(const QByteArray &variant) const
    {
        return m_folder.write("relu.cu", "#define " + variant + '\n' +
                                             readFile(sourcePath("tests/cases/kernels/relu.cu")));
    }

    QStringList argumentsFor(const QString &path) const
    {
        return {"rerun",       m_report,  "--run",    m_relu,
                "--candidate", path,      "--axis",   "batch_size=8",
                "--axis",      "dim=100", "--warmup", "1",
                "--trials",    "4",       "--format", "json"};
    }

    Output rerun(const QString &path, const QStringList &more = {}) const
    {
        return kernelscope(argumentsFor(path) + more);
    }

    const QString m_report = sourcePath("tests/cases/kernels/baseline_time_torch.json");
    const QString m_relu = loadCatalog({m_report})->runs.digest[0].toString().c_str();
    Folder m_folder;
    std::optional<ScopedVariable> m_toolkit;
};

ADD_SUITE(OwnKernelsTest, QCoreApplication)
#include "tst_own_kernels.moc"
