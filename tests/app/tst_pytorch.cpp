// The PyTorch engine with real PyTorch, on the CPU.

#include "models/import/kernelbench/problems.h"
#include "models/manifest/writing.h"
#include "models/rerun/open_collection.h"
#include "models/rerun/run/job.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/kernelbench.h"
#include "tests/support/reruns.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QDirIterator>

using namespace ks;
using namespace ks::test;
using nlohmann::json;

class PyTorchTest : public QObject, KernelBenchFixture {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        useFreshHome();
        setProblem(problemSource());
    }

    void itRunsTheReportedImplementationAndKeepsIt()
    {
        REQUIRE_PYTHON();
        const json result = rerun({}).parsed().at(0);
        COMPARE_JSON(result["reason"], "There is no verdict: this is a CPU run, not a GPU timing.");
        COMPARE_JSON(result["engine"], "torch");
        QCOMPARE(result["samplesNs"].size(), 4);
        const json &ours = result["manifest"];
        const json theirs = reportOn(problemSource());
        COMPARE_JSON(ours["implementation"], theirs["implementation"]);
        COMPARE_JSON(ours["workload"], theirs["workload"]);
        COMPARE_JSON(ours["environment"]["spec"]["software"]["framework"]["name"], "pytorch");
        const CatalogPtr library = openCollection({});
        QCOMPARE(diagnosticsOf(*library), "");
        QVERIFY(localRuns(*library).at(0).gpu().startsWith("CPU: "));
    }

    void aNamedCheckoutIsConfinedWithoutAQuestion()
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        const QByteArray beside = m_folder.write("checkout/secret", "").toUtf8();
        setProblem(problemSource() + "\nimport os\nassert not os.path.exists('" + beside +
                   "') and not os.path.exists('/checkout/secret')\n");
        // With a prefix, the checkout lies on the runner's machine.
        for (const QStringList &place : {QStringList(), QStringList{"--via", "env"}}) {
            const Output output = confinedRerun(place);
            QVERIFY2(output.status == 0, qPrintable(output.errors));
            COMPARE_JSON(output.parsed().at(0)["sandbox"], true);
        }
        VERIFY_CONTAINS(rerun({}).errors, "AssertionError");
    }

    void noVariableOverrulesTheMathMode()
    {
        REQUIRE_PYTHON();
        const ScopedVariable container("TORCH_ALLOW_TF32_CUBLAS_OVERRIDE", "1");
        setProblem(problemSource() + "\nassert torch.backends.cudnn.allow_tf32 and not "
                                     "torch.backends.cuda.matmul.allow_tf32\n");
        QCOMPARE(rerun({}).status, 0);
    }

    void torchCompileReallyCompiles()
    {
        REQUIRE_PYTHON();
        const ScopedVariable cache("TORCHINDUCTOR_CACHE_DIR", m_folder.path("inductor"));
        setProblem(
            problemSource().replace("return self.dropout(",
                                    "assert torch.compiler.is_compiling()\n        return ("),
            kernelbench::Mode::compiled());
        const Output output = rerun({});
        QVERIFY2(output.status == 0, qPrintable(output.errors));
        QVERIFY(!QDir(m_folder.path("inductor")).isEmpty());
    }

    void aChangedSizeCarriesWhatIsDerivedFromIt()
    {
        REQUIRE_PYTHON();
        const json workload =
            rerun({"--axis", "width=5"}).parsed().at(0)["manifest"]["workload"]["spec"];
        COMPARE_JSON(workload["tensors"]["x"]["shape"], json({8, 5}));
        COMPARE_JSON(workload["axes"]["width"], 5);
        const json failed = rerun({"--axis", "rows=99999999999999"}).parsed().at(0);
        COMPARE_JSON(failed["status"], "resource_exceeded");
        COMPARE_JSON(failed["manifest"]["workload"]["spec"]["tensors"]["x"]["shape"],
                     json({99999999999999, 16}));
        VERIFY_CONTAINS(rerun({"--axis", "depth=5"}).errors,
                        "The problem sets no depth. It sets hidden, rows, width.");
    }

    void aCandidateIsCheckedAndTakesTurnsWithTheBaseline()
    {
        REQUIRE_PYTHON();
        const QString turns = m_folder.path("turns");
        setProblem(problemSource().replace(
            "return self.dropout(",
            "with open('" + turns.toUtf8() +
                "', 'a') as f: f.write('b')\n        return self.dropout("));
        const QByteArray forward =
            "with open('" + turns.toUtf8() +
            "', 'a') as f: f.write('c')\n"
            "        import time; time.sleep(0.05); return super().forward(x)";
        const json result =
            rerun({"--candidate", m_folder.write("mine.py", candidateWith(forward))})
                .parsed()
                .at(0);
        COMPARE_JSON(result["check"]["passed"], true);
        // The four trials. Two checks follow them.
        QVERIFY2(readFile(turns).endsWith("bccbbccb"
                                          "cbbc"),
                 readFile(turns));
        const json &baseline = result["againstBaseline"];
        QCOMPARE(baseline["samplesNs"].size(), 4);
        QCOMPARE(baseline["ratio"].get<double>(),
                 result["meanNs"].get<double>() / baseline["meanNs"].get<double>());
        QVERIFY(result["meanNs"] >= 5e7);

        const CatalogPtr library = openCollection({});
        QCOMPARE(diagnosticsOf(*library), "");
        const Run candidate = runNamed(*library, QString::fromStdString(result["digest"]));
        QCOMPARE(candidate.implementationName(), "Candidate mine.py");
        QCOMPARE(candidate.group().ranked, 2);
        VERIFY_CONTAINS(
            kernelscope({"show", "--run", QString::fromStdString(result["digest"])}).out,
            "on the CPU, timed in turns with the candidate");
    }

    void aBreakdownListsWhatOneCallRuns()
    {
        REQUIRE_PYTHON();
        setProblem(problemOf("torch.tanh(torch.relu(torch.tanh(x)))"));
        const json result = rerun({"--breakdown"}).parsed().at(0);
        QCOMPARE(result["samplesNs"].size(), 4);
        json launches;
        for (const json &kernel : result["kernels"]) {
            launches[kernel["name"].get<std::string>()] = kernel["launches"];
            QVERIFY(kernel["meanNs"] > 0);
        }
        COMPARE_JSON(launches, (json{{"aten::tanh", 2}, {"aten::relu", 1}}));
    }

    void aThreadThatKeepsPythonAliveCostsNoResultAndLeavesNoFile()
    {
        REQUIRE_PYTHON();
        setProblem(problemSource());
        const QString where = m_folder.path("where");
        const QByteArray candidate =
            "import threading\nthreading.Thread(target=threading.Event().wait).start()\n"
            "open('" +
            where.toUtf8() + "', 'w').write(__file__)\nModelNew = Model\n";
        const Output output = rerun({"--candidate", m_folder.write("mine.py", candidate)});
        QVERIFY2(output.status == 0, qPrintable(output.errors));
        const QString copy = readFile(where);
        QVERIFY2(copy.endsWith("/candidate/mine.py") && !exists(copy.section('/', 0, -3)),
                 qPrintable(copy));
    }

    void aCandidateMayCompileItselfOrTakeAMaskAsFloats()
    {
        REQUIRE_PYTHON();
        setProblem(problemOf("x * mask", "x, mask", ", torch.rand(rows, width) > 0.5"));
        for (const QByteArray body :
             {"    def forward(self, x, mask):\n        return x - x * (1 - mask)\n",
              "    def forward(self, x, mask):\n        return x.masked_fill(~mask, 0)\n",
              "    @torch.compile(backend='aot_eager')\n    def forward(self, x, mask):\n        "
              "return x * mask\n"}) {
            const Output output = rerun(
                {"--candidate", m_folder.write("mine.py", "class ModelNew(Model):\n" + body)});
            QVERIFY2(output.status == 0, qPrintable(body + output.errors));
        }
    }

    void aDeviceThatPyTorchLacksCostsTheQueueNoRun()
    {
        REQUIRE_PYTHON();
        const Output output = rerun({"--run", "small", "--device", "cuda:999"});
        QVERIFY2(output.status == 0, qPrintable(output.errors));
        VERIFY_CONTAINS(output.errors, "Not comparable: 2 · Failed: 0");
    }

    void cancellingEndsPythonAndItsChildren()
    {
        REQUIRE_PYTHON();
        const ScopedVariable mark("KERNELSCOPE_TEST_MARK", m_folder.path());
        const QByteArray marked = "KERNELSCOPE_TEST_MARK=" + m_folder.path().toUtf8();
        const Folder temporary;
        const ScopedVariable folder("TMPDIR", temporary.path());
        const auto ownFolders = [&] { return QDir(temporary.path()).entryList({"kernelscope-*"}); };
        // As a build does, it has a child in another group, which only its own clean-up can end.
        // The runner gets another reason to quit meanwhile, which must not cut that short.
        // Python then hangs until it is killed.
        setProblem(problemSource() +
                   "\nimport os, signal, subprocess, time\n"
                   "far = subprocess.Popen(['sleep', '600'], start_new_session=True)\n"
                   "try: subprocess.Popen(['sh', '-c', 'trap \"\" INT; exec sleep 600']).wait()\n"
                   "finally: os.kill(os.getppid(), signal.SIGHUP); time.sleep(0.1); far.kill(); "
                   "time.sleep(600)\n");
        const CatalogPtr catalog = openCollection({m_folder.path("report.jsonl")});
        RerunJob job({*catalog, 0},
                     {.device = "cpu",
                      .sandbox = false,
                      .target = {.python = python(), .kernelBench = m_folder.path("checkout")}});
        job.start();
        QTRY_COMPARE_WITH_TIMEOUT(processesWith("sleep", marked).size(), 2, 120'000);
        QCOMPARE(ownFolders().size(), 1);
        job.cancel();
        QTRY_COMPARE_WITH_TIMEOUT(processesWith("", marked), QList<int>(), 20'000);
        QCOMPARE(ownFolders(), QStringList());
    }

    void throttlingIsReadWhileTheGpuIsBusy()
    {
        REQUIRE_EMULATION();
        REQUIRE_PYTHON();
        const QString standIns = QFileInfo(emulatedModule()).path();
        const ScopedVariable libraries("LD_LIBRARY_PATH", standIns);
        const ScopedVariable modules("PYTHONPATH", sourcePath("cuda/torch"));
        const ScopedVariable fault("STAND_IN_FAULT", "throttle");
        const ScopedVariable busy("STAND_IN_BUSY_FILE", m_folder.path("busy"));
        const ScopedVariable tidy("PYTHONDONTWRITEBYTECODE", "1");
        json request = {
            {"protocol", 1},
            {"command", "replay"},
            {"trials", 3},
            {"warmup", 0},
            {"cache", "cold"},
            {"flushBytes", 1 << 20},
            {"calibrate", "bf16"},
            {"replay",
             {{"python", python().toStdString()},
              {"worker", sourcePath("tests/pytorch/over_stand_ins.py").toStdString()}}}};
        const Output output = runProgram(programPath("kernelscope-runner"), {},
                                         QByteArray::fromStdString(request.dump()));
        QVERIFY2(output.status == 0, qPrintable(output.out + output.errors));
        VERIFY_CONTAINS(output.out, "during 3 of 3 samples");
        json result = json::parse(output.out.trimmed().section('\n', -1).toStdString());
        COMPARE_JSON(result["device"]["versions"]["driver"], "stand-in");
        for (const std::string &rate :
             {std::string(wire::copyRateKey), wire::productRateKey("bf16")}) {
            QVERIFY(result["conditions"].value(rate, 0.0) > 0);
            result["conditions"].erase(rate);
        }
        const std::map<std::string, double> conditions = {
            {"power_limit_watts", 5.0}, {"other_processes", 2},        {"sm_clock_min_mhz", 100},
            {"sm_clock_max_mhz", 100},  {"memory_clock_min_mhz", 200}, {"throttled_samples", 3},
            {"flush_bytes", 1 << 20}};
        COMPARE_JSON(result["conditions"], conditions);

        // A call sleeps for a millisecond, and the profiler's stand-in reports a span of 7 µs.
        request.erase("calibrate");
        for (const char *timer : {"cupti", "graph", "wall"}) {
            request["timer"] = timer;
            const Output timed = runProgram(programPath("kernelscope-runner"), {},
                                            QByteArray::fromStdString(request.dump()));
            QVERIFY2(timed.status == 0, qPrintable(timed.out + timed.errors));
            COMPARE_JSON(json::parse(timed.out.trimmed().section('\n', -1).toStdString())["timer"],
                         timer);
            const QStringList samples =
                timed.out.split('\n').filter(QRegularExpression("type.:.sample"));
            QCOMPARE(samples.size(), 3);
            const double ns = json::parse(samples.last().toStdString())["ns"];
            QVERIFY2(request["timer"] == "cupti" ? ns == 7000 : ns > 5e5, qPrintable(timed.out));
        }

        // Whichever records the profiler loses at the start of a session, a sample is whole.
        request["timer"] = "cupti";
        for (const int lost : {15, 18, 21, 24}) {
            const ScopedVariable losing("STAND_IN_LOST", QString::number(lost));
            const Output timed = runProgram(programPath("kernelscope-runner"), {},
                                            QByteArray::fromStdString(request.dump()));
            QCOMPARE(timed.out.count(R"("ns":7000.0)"), 3);
        }

        // One stall among the flushes leaves the sample right, and lasting ones leave no sample.
        request["timer"] = "graph";
        const ScopedVariable calm("STAND_IN_CALM", "3");
        const Output stalled = runProgram(programPath("kernelscope-runner"), {},
                                          QByteArray::fromStdString(request.dump()));
        const QStringList samples =
            stalled.out.split('\n').filter(QRegularExpression("type.:.sample"));
        QCOMPARE(samples.size(), 1);
        QVERIFY(json::parse(samples[0].toStdString())["ns"] > 5e5);
        VERIFY_CONTAINS(stalled.out, "lost-in-flushes");
    }

    void eachCodeOfTheWorkerHasItsSentence()
    {
        static const QRegularExpression use(
            R"((?:notice\(|Failure\(\s*.\w+.,|return(?= .missing))\s*\x22([a-z-]+))");
        QSet<QString> codes;
        for (QDirIterator files(sourcePath("cuda/torch"), {"*.py"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            for (const auto &match : use.globalMatch(QString(readFile(files.next()))))
                codes << match.captured(1);
        }
        QVERIFY(codes.contains("candidate-did-not-load") && codes.size() > 20);
        for (const QString &code : codes)
            QVERIFY2(wire::wordingOf(code.toStdString()), qPrintable(code));
    }

    // These need no PyTorch.

    void codeRunsOnlyFromTheChosenCheckoutAndWithTheRightDigest()
    {
        const QByteArray trap = "open('" + m_folder.path("sprung").toUtf8() + "', 'w')\n";
        setProblem(trap);
        const QString inside =
            m_folder.write("checkout/results/report.jsonl", jsonLines({reportOn(trap)}));
        COMPARE_JSON(kernelscope({"list", m_folder.path("checkout"), "--format", "json"})
                         .parsed()[0]["engines"],
                     json({"torch"}));
        VERIFY_CONTAINS(kernelscope({"rerun", inside, "--run", "small", "--device", "cpu"}).errors,
                        "not on this machine yet. --problems DIR");

        m_folder.write("report.jsonl", jsonLines({reportOn(problemSource())}));
        VERIFY_CONTAINS(rerun({}).errors, "is not the source that was timed, so it was not run");
        m_folder.write("outside.py", trap);
        m_folder.write("report.jsonl", jsonLines({reportOn(trap, kernelbench::Mode::eager(),
                                                           "level9/../../../outside.py")}));
        QCOMPARE(rerun({}).status, 1);
        m_folder.write("report.jsonl", jsonLines({reportOn(trap, {"x", "torch_compile_os", "x"})}));
        VERIFY_CONTAINS(rerun({"--engine", "torch"}).errors, "not known to be of either");
        QVERIFY(!exists(m_folder.path("sprung")));
        QVERIFY(localRuns(*openCollection({})).empty());
    }

    void aMissingPythonOrPyTorchIsNamed()
    {
        VERIFY_CONTAINS(rerun({"--python", "/no/python"}).errors,
                        "/no/python did not start. Name a Python that has PyTorch.");
        const QString bare = m_folder.write("bare", "#!/bin/sh\nexec python3 -S \"$@\"");
        QVERIFY(QFile::setPermissions(bare, QFile::ReadOwner | QFile::ExeOwner));
        VERIFY_CONTAINS(rerun({"--python", bare}).errors,
                        "PyTorch cannot be imported (No module named 'torch')");
    }
};

ADD_SUITE(PyTorchTest, QCoreApplication)
#include "tst_pytorch.moc"
