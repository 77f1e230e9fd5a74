// `bench` on problems of the user's own, with real PyTorch on the CPU.

#include "tests/support/files.h"
#include "tests/support/own_problems.h"
#include "tests/support/suite.h"

using namespace ks;
using namespace ks::test;
using nlohmann::json;

class BenchTest : public QObject, OwnProblemFixture {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        useFreshHome();
        copyOwnFiles();
    }

    void aBlankFolderGetsThreeVersions()
    {
        REQUIRE_PYTHON();
        QCOMPARE(kernelscope({"kernel", "--for", path("new.py"), "--to", path("mine.py")}).status,
                 0);
        const QByteArray start = readFile(path("mine.py"));
        const json first = passed("new.py", {"mine.py"});
        for (const char *key : {"externalId", "reportedNs", "verdict", "againstPrevious"})
            QVERIFY2(first.at(key).is_null(), key);
        COMPARE_JSON(first["sizes"], json({{"rows", 256}, {"width", 1024}}));
        QCOMPARE(first["againstBaseline"]["samplesNs"].size(), 3U);

        edit("mine.py", "total.pow(2)", "total.square()");
        const json second = passed("new.py", {"mine.py"});
        COMPARE_JSON(second["againstPrevious"]["digest"], first["digest"]);
        edit("mine.py", "* weight", "+ weight");
        const Output wrong = bench("new.py", {"mine.py"});
        QCOMPARE(wrong.status, 1);
        COMPARE_JSON(wrong.parsed()[0]["status"], "incorrect_numerical");
        QVERIFY(wrong.parsed()[0]["meanNs"].is_null());

        QCOMPARE(kernelscope("list --query candidate --format json").parsed().size(), 3U);
        QCOMPARE(kernelscope({"library", "--run", QString::fromStdString(first["digest"]),
                              "--restore", path("mine.py")})
                     .status,
                 0);
        QCOMPARE(readFile(path("mine.py")), start);
    }

    void aFileInKernelBenchsFormHasItsAxesAndItsWeights()
    {
        REQUIRE_PYTHON();
        write("model.py", readFile(sourcePath("tests/pytorch/problem.py")));
        QCOMPARE(kernelscope({"kernel", "--for", path("model.py"), "--to", path("mine.py")}).status,
                 0);
        const json result = passed("model.py", {"mine.py"}, {"--axis", "rows=4"});
        COMPARE_JSON(result["sizes"]["rows"], 4);
        COMPARE_JSON(result["flops"], 2 * 4 * 16 * 32);
        COMPARE_JSON(result["minimumBytes"], 4 * (4 * 16 + 16 * 32 + 32 + 4 * 32));
    }

    void aStartKeepsDefaultsAndGetsTheProblemsWeights_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<int>("weights");
        QTest::newRow("a default")
            << QByteArray("def reference(x, by=2.0):\n    return x * by\n") << 0;
        QTest::newRow("a layer") << QByteArray("layer = torch.nn.Linear(16, 16)\n"
                                               "def reference(x):\n    return layer(x)\n")
                                 << 16 * 17;
        QTest::newRow("a module") << QByteArray("reference = torch.nn.Linear(16, 16)\n") << 16 * 17;
    }

    void aStartKeepsDefaultsAndGetsTheProblemsWeights()
    {
        REQUIRE_PYTHON();
        QFETCH(QByteArray, code);
        QFETCH(int, weights);
        // A second mention of the name makes the start call the reference, as that for Triton does.
        write("work.py", "import torch\n# The reference is below.\n"
                         "def get_inputs():\n    return [torch.randn(8, 16)]\n" +
                             code + "assert reference\n");
        QCOMPARE(kernelscope({"kernel", "--for", path("work.py"), "--to", path("mine.py")}).status,
                 0);
        COMPARE_JSON(passed("work.py", {"mine.py"})["minimumBytes"], 4 * (2 * 8 * 16 + weights));
    }

    void sixteenBitsExcuseRoundingAndNoMistake_data()
    {
        QTest::addColumn<QByteArray>("reference");
        QTest::newRow("norm") << QByteArray(
            "x * x.pow(2).mean(-1, True).rsqrt() * w[0] * x.sigmoid()");
        QTest::newRow("attention") << QByteArray("(x @ w / 16).softmax(-1) @ w");
        QTest::newRow("wide output") << QByteArray("(x * w[0]).float().sum(-1)");
        QTest::newRow("one value that cancels") << QByteArray("(x * w[0]).float().sum()");
    }

    void sixteenBitsExcuseRoundingAndNoMistake()
    {
        REQUIRE_PYTHON();
        QFETCH(QByteArray, reference);
        write("work.py", problemReturning(reference)
                             .replace("width)", "width).bfloat16()")
                             .replace("rows=8, width=16", "rows=64, width=256"));
        const QByteArray inFp32 =
            "from work import reference\n"
            "def run(x, w):\n"
            "    return reference(x.float(), w.float()).to(reference(x, w).dtype)";
        write("mine.py", inFp32);
        passed("work.py", {"mine.py"}, {"--trials=200"});
        write("mine.py", inFp32 + " * 1.13");
        const json wrong = bench("work.py", {"mine.py"}).parsed()[0];
        COMPARE_JSON(wrong["fault"], "wrong-output");
        QVERIFY2(wrong["check"]["maxRelativeError"] > 0.12, wrong["check"].dump().c_str());
    }

    void anInputThatTheReferenceWritesToIsAnOutput()
    {
        REQUIRE_PYTHON();
        write("work.py", problemReturning("w[:8].copy_(x.sin()).sum()"));
        write("mine.py", "def run(x, w):\n    w[:8] = x.sin()\n    return x.sin().sum()\n");
        passed("work.py", {"mine.py"});
        edit("mine.py", "w[:8] = x.sin()", "pass");
        const Output lazy = bench("work.py", {"mine.py"});
        COMPARE_JSON(lazy.parsed()[0]["fault"], "wrong-output");
        VERIFY_CONTAINS(lazy.out, "writes to its input tensor 2");

        write("work.py", problemReturning("w[:8].copy_(x) is None or None"));
        write("mine.py", "def run(x, w):\n    w[:8] = x\n");
        COMPARE_JSON(passed("work.py", {"mine.py"})["minimumBytes"], 2 * 4 * 8 * 16);
    }

    void aWrongResultIsPointedAt()
    {
        REQUIRE_PYTHON();
        write("work.py", problemReturning("x + 0, w * 0 + 3"));
        write("mine.py",
              "def run(x, w):\n    w = w * 0 + 3\n    w[2, 5] = 7\n    return x + 0, w\n");
        VERIFY_CONTAINS(bench("work.py", {"mine.py"}, {"--format=table"}).out,
                        "Output 2 is furthest off at [2, 5], with 7 in place of 3.");
    }

    void aMachineThatHasSlowedDownIsNoSlowerVersion()
    {
        REQUIRE_PYTHON();
        const QByteArray work =
            "__import__('time').sleep(float(__import__('os').environ['PAUSE'])) or x + 1";
        write("work.py", problemReturning(work));
        const auto againstPrevious = [&](const QString &pause, const QByteArray &comment) {
            const ScopedVariable machine("PAUSE", pause);
            write("mine.py", "def run(x, w):\n    return " + work + comment);
            return passed("work.py", {"mine.py"}, {"--trials=10"})["againstPrevious"];
        };
        againstPrevious("0.01", "");
        const json same = againstPrevious("0.03", "  # Only a comment.");
        QVERIFY(same["ratio"] > 2);
        COMPARE_JSON(same["verdict"], "inconclusive");
    }

    void aRecipeIsTimedByItsNameOrFromItsFile()
    {
        COMPARE_JSON(passed("relu", {}, {"--axis=batch_size=2", "--axis=dim=8"})["engine"],
                     "native");
        write("mine.recipe", "kernelscope-recipe 2\nrecipe twice\nsizes n=64\ninput x [n]\n"
                             "output x + x\n");
        const Output range = bench("mine.recipe", {}, {"--axis", "n=8..32"});
        QVERIFY2(range.status == 0, qPrintable(range.errors));
        QCOMPARE(range.parsed().size(), 3U);
        COMPARE_JSON(range.parsed()[2]["minimumBytes"], 2 * 32 * 4);

        edit("mine.recipe", "x + x", "x + y");
        VERIFY_CONTAINS(bench("mine.recipe").errors, "mine.recipe:5");
        VERIFY_CONTAINS(bench("no-such-recipe").errors, "no-such-recipe");
    }

    void theLeastWorkComesFromTheTensorsAndTheCounter_data()
    {
        QTest::addColumn<int>("bytes");
        QTest::addColumn<int>("flops");
        constexpr int x = 4 * 8 * 16, w = 4 * 16 * 16;
        QTest::newRow("(x @ w).relu()") << 2 * x + w << 2 * 8 * 16 * 16;
        // What is not read is not counted.
        QTest::newRow("x[:4] * w[0]") << x + w / 16 << 0;
    }

    void theLeastWorkComesFromTheTensorsAndTheCounter()
    {
        REQUIRE_PYTHON();
        QFETCH(int, bytes);
        QFETCH(int, flops);
        write("work.py", problemReturning(QTest::currentDataTag()));
        const json result = passed("work.py");
        COMPARE_JSON(result["minimumBytes"], bytes);
        COMPARE_JSON(result["flops"], flops);
        // A CPU has no floor.
        QVERIFY(result["floorNs"].is_null());
    }

    void anOperatorThatTheCounterDoesNotKnowLeavesNoFloor()
    {
        REQUIRE_PYTHON();
        write("work.py", problemReturning("torch.fft.rfft(x @ w).abs()"));
        const json result = passed("work.py");
        QVERIFY(result["flops"].is_null() && result["minimumBytes"].is_null());
        VERIFY_CONTAINS(bench("work.py", {}, {"--format", "table"}).out, "aten::_fft_r2c");
    }

    void aBrokenProblemGetsItsLastFrameAndLosesNothing_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("x @ w.nothing") << "work.py:5: `return x @ w.nothing`: AttributeError";
        QTest::newRow("(x") << "work.py:5: `return (x`: SyntaxError";
        QTest::newRow("None") << "NoneType";
    }

    void aBrokenProblemGetsItsLastFrameAndLosesNothing()
    {
        REQUIRE_PYTHON();
        QFETCH(QString, message);
        const QByteArray problem = problemReturning(QTest::currentDataTag());
        write("work.py", problem);
        write("mine.py", "def run(x, w):\n    return x @ w\n");
        const Output output = bench("work.py", {"mine.py"});
        QCOMPARE(output.status, 1);
        VERIFY_CONTAINS(output.errors, message);
        QVERIFY2(!output.errors.contains("Traceback"), qPrintable(output.errors));
        QCOMPARE(readFile(path("work.py")), problem);
        // The candidate gets no blame.
        QCOMPARE(kernelscope("list --query candidate --format json").parsed().size(), 0U);
    }

    void nothingRunsUntilItIsAskedFor()
    {
        const QByteArray trap = "open('" + path("sprung").toUtf8() + "', 'w')\n";
        write("work.py", trap + problemReturning("x"));
        write("mine.py", trap + "def run(x, w): return x\n");
        QCOMPARE(kernelscope({"kernel", "--for", path("work.py"), "--language=triton"}).status, 0);
        VERIFY_CONTAINS(bench("work.py", {"mine.py"}, {"--dry-run"}).out, "mine.py");
        kernelscope({"list", path("work.py"), path("")});
        QVERIFY(!exists(path("sprung")));
        VERIFY_CONTAINS(bench("gates.py").errors, "get_inputs");
    }

    void severalCandidatesAreRankedAndASlowOneCanFailTheCommand()
    {
        REQUIRE_PYTHON();
        const auto sleeping = [](const QByteArray &seconds) {
            return "__import__('time').sleep(" + seconds + ") or x.relu()\n";
        };
        write("work.py", problemReturning(sleeping("0.01")));
        write("slow.py", "def run(x, w):\n    return " + sleeping("0.05"));
        write("quick.py", "def run(x, w):\n    return " + sleeping("0.002"));
        write("wrong.py", "def run(x, w):\n    return x\n");
        const Output output = bench("work.py", {"slow.py", "wrong.py", "quick.py"},
                                    {"--trials=20", "--report", path("all.json")});
        QCOMPARE(output.status, 1);
        json ranks;
        for (const json &result : output.parsed())
            ranks[result["candidate"].get<std::string>()] = result["rank"];
        COMPARE_JSON(ranks, json({{"quick.py", 1}, {"slow.py", 2}, {"wrong.py", nullptr}}));
        const json reported = json::parse(readFile(path("all.json")).toStdString())[0];
        COMPARE_JSON(reported["candidate"], "slow.py");
        COMPARE_JSON(reported["outcome"], "slower");
        COMPARE_JSON(reported["ratio"], output.parsed()[0]["againstBaseline"]["ratio"]);

        const QStringList gate = benchLine("work.py", {}) << "--fail-on-slower" << "--candidate";
        QCOMPARE(kernelscope(gate + QStringList{path("quick.py")}).status, 0);
        const Output slow = kernelscope(gate + QStringList{path("slow.py")});
        QCOMPARE(slow.status, 1);
        COMPARE_JSON(slow.parsed()[0]["againstBaseline"]["verdict"], "slower");
        // So clear a case is decided at one of the first looks.
        QVERIFY(slow.parsed()[0]["samplesNs"].size() <= 40);
        QCOMPARE(bench("work.py", {"slow.py"}, {"--trials=20"}).status, 0);
    }

    void torchCompileIsOneMoreContestant()
    {
        REQUIRE_PYTHON();
        const ScopedVariable cache("TORCHINDUCTOR_CACHE_DIR", path("inductor"));
        const Output output = bench("gated_norm.py", {"in_python.py"}, {"--compile"});
        QVERIFY2(output.status == 0, qPrintable(output.errors));
        COMPARE_JSON(output.parsed()[1]["candidate"], "torch.compile");
        QVERIFY(output.parsed()[0]["rank"] >= 1 && output.parsed()[1]["rank"] >= 1);
        QVERIFY(exists(path("inductor/fxgraph")));
    }

    void theNearestPublishedRunIsOfTheSameFamilyAndAboutTheSameWork()
    {
        REQUIRE_PYTHON();
        REQUIRE_DATA();
        write("work.py", "import torch\n"
                         "def get_inputs(rows=64):\n"
                         "    return [torch.randn(rows, 4096).bfloat16(), "
                         "torch.randn(4096).bfloat16()]\n"
                         "def reference(x, w):\n"
                         "    return torch.nn.functional.rms_norm(x, [4096], w)\n");
        // The sample's only RMSNorm is thousands of times as large.
        QVERIFY(passed("work.py").at("nearest").is_null());
        const QString catalog = dataPath("kernelindex/catalog-2026-08-16-0022af0b.jsonl.zst");
        writeFile(qEnvironmentVariable("XDG_DATA_HOME") +
                      "/kernelscope/fetched/kernelindex/catalog.jsonl.zst",
                  readFile(catalog));
        const json nearest = passed("work.py")["nearest"];
        QVERIFY2(nearest["distance"] < 0.1, nearest.dump().c_str());
        const Output shown =
            kernelscope({"show", catalog, "--run", QString::fromStdString(nearest["digest"])});
        VERIFY_CONTAINS(shown.out, "rmsnorm");
    }

    void anExportIsValidAndNamesNoFolder()
    {
        REQUIRE_PYTHON();
        REQUIRE_DATA();
        passed("gated_norm.py", {"in_python.py"}, {"--report", path("report.html")});
        VERIFY_CONTAINS(readFile(path("report.html")), "in_python.py");
        QCOMPARE(kernelscope({"export", "--query=source:local", "--to", path("all.yaml")}).status,
                 0);
        const Output checked = runProgram(qEnvironmentVariable("KERNELSCOPE_TEST_PYTHON"),
                                          {sourcePath("tests/models/check_schemas.py"),
                                           dataPath("kernelindex/schemas"), path("all.yaml")});
        VERIFY_CONTAINS(checked.out + checked.errors, "2 runs are valid");
        for (const char *name : {"all.yaml", "report.html"}) {
            QVERIFY2(!readFile(path(name)).contains(path("").toUtf8()), name);
            QVERIFY2(!readFile(path(name)).contains("gate.sigmoid()"), name);
        }
    }

    void eachSaveGetsAFreshProcessFromOneImportOfPyTorch()
    {
        REQUIRE_PYTHON();
        const QByteArray log = path("log").toUtf8();
        // Each version would fail if anything of the one before were left.
        write("gates.py", "import os, torch\n"
                          "assert not hasattr(torch, 'left') and not os.path.exists('left')\n"
                          "assert 'LEFT' not in os.environ\n"
                          "torch.left = os.environ['LEFT'] = open('left', 'w').name\n"
                          "print(os.getppid(), os.getpid(), file=open('" +
                              log + "', 'a'), flush=True)\n" + readFile(path("gates.py")));
        QProcess watcher;
        QByteArray said, printed;
        connect(&watcher, &QProcess::readyReadStandardError,
                [&] { said += watcher.readAllStandardError(); });
        connect(&watcher, &QProcess::readyReadStandardOutput,
                [&] { printed += watcher.readAllStandardOutput(); });
        watcher.start(programPath("kernelscope"), benchLine("gated_norm.py", {"in_python.py"})
                                                      << "--watch" << "--trials=3");
        const auto waitFor = [&](const char *text, int count) {
            QTRY_VERIFY2_WITH_TIMEOUT(printed.count(text) == count && said.endsWith("ends this.\n"),
                                      said, 60'000);
            said.clear();
        };
        const char *const pass = "\n    \"status\": \"passed";
        waitFor(pass, 1);
        edit("gates.py", "gate.sigmoid()", "os.abort()");
        waitFor("\n    \"status\": \"runtime_error", 1);
        edit("gates.py", "os.abort()", "torch.sigmoid(gate)");
        waitFor(pass, 2);
        edit("gated_norm.py", "rows=64", "rows=32");
        waitFor(pass, 3);
        QVERIFY(printed.contains(R"("rows": 32)"));
        watcher.terminate();
        QVERIFY(watcher.waitForFinished());

        QSet<QString> parents, processes;
        for (const QString &line : QString(readFile(log)).split('\n', Qt::SkipEmptyParts)) {
            parents << line.section(' ', 0, 0);
            processes << line.section(' ', 1);
        }
        QCOMPARE(processes.size(), 4);
        QCOMPARE(parents.size(), 1);
        QTRY_VERIFY(!exists("/proc/" + *parents.begin() + "/exe"));
    }
};

ADD_SUITE(BenchTest, QCoreApplication)
#include "tst_bench.moc"
