// Replays of problems whose solutions are functions, with real PyTorch on the CPU and real
// bubblewrap.

#include "models/import/problem_set.h"
#include "models/present/rerun/explanation.h"
#include "models/rerun/open_collection.h"
#include "models/rerun/result/summary.h"
#include "models/store/fetch/source_code.h"
#include "tests/support/files.h"
#include "tests/support/replays.h"
#include "tests/support/reruns.h"
#include "tests/support/suite.h"

using namespace ks;
using namespace ks::test;
using nlohmann::json;

class ReplayTest : public QObject, ReplayFixture {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        useFreshHome();
        offer(threeEntries());
    }

    void theReportedCodeRunsEveryCaseAndIsKept()
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        const json result = passed({"--run", "best", "--trust"});
        COMPARE_JSON(result["code"], "reported");
        COMPARE_JSON(result["sandbox"], true);
        COMPARE_JSON(result["scoreRule"], "geomean");
        QCOMPARE(result["cases"].size(), 2);
        QCOMPARE(result["cases"][1]["samplesNs"].size(), 3);
        QCOMPARE(localRuns(*openCollection({})).size(), 1);
        // That option agrees for one command only.
        VERIFY_CONTAINS(rerun({"--run", "best"}).errors, "--trust agrees");
    }

    void nothingRunsBeforeTheUserAgrees()
    {
        offer({{"trap", "eve",
                kernelWith("0", "open('" + m_folder.path("sprung").toStdString() + "', 'w')")}});
        const Output output = rerun({"--run", "trap", "--no-sandbox"});
        QCOMPARE(output.status, 1);
        VERIFY_CONTAINS(output.errors,
                        "kernel.py by eve, from " + m_site.url(sourceAddressOf("trap")));
        VERIFY_CONTAINS(output.errors, "without a sandbox");
        QCOMPARE(rerun({"--run", "trap", "--no-sandbox", "--trust", "--dry-run"}).status, 0);
        QVERIFY(!exists(m_folder.path("sprung")));
    }

    void whatTheMachineLacksIsSaidFirst()
    {
        REQUIRE_PYTHON();
        offer({{.name = "amd",
                .author = "eve",
                .code = kernelWith("0", "import aiter\nimport flashinfer"),
                .architecture = "gfx942"}});
        const QString lacks =
            rerun({"--run", "amd", "--dry-run"}).parsed().at(0)["lacks"].dump().c_str();
        VERIFY_CONTAINS(lacks, "AMD");
        VERIFY_CONTAINS(lacks, " -m pip install ");
        VERIFY_CONTAINS(lacks, "flashinfer-python flashinfer-cubin");

        const std::string code = kernelWith(
            "0", "run('pip install x')\nload_inline(cuda_sources=open('/opt/no-such-board/a'))");
        const QString others = resultOfEntry(code, {"--dry-run"})["lacks"].dump().c_str();
        for (const char *part : {"/opt/no-such-board/a", "with pip", "compiles kernels for a GPU"})
            VERIFY_CONTAINS(others, part);
    }

    void theReferenceStandsInOnlyWhereTheSourceIsAbsent()
    {
        const auto codeOfPlan = [&](const QStringList &more) {
            return rerun(QStringList{"--run", "best", "--dry-run"} + more).parsed().at(0)["code"];
        };
        m_site.answers[sourceAddressOf("best")] = {R"({"sourceCode": null})"};
        COMPARE_JSON(codeOfPlan({}), "reference");
        QCOMPARE(rerun({"--run", "best", "--trust", "--code", "reported"}).status, 1);
        m_site.answers[sourceAddressOf("best")] = siteAnswerWith("other");
        const Output output = rerun({"--run", "best", "--trust"});
        QCOMPARE(output.status, 1);
        VERIFY_CONTAINS(output.errors, "not the source that was timed");
        offer(threeEntries());
        COMPARE_JSON(codeOfPlan({}), "reported");
        COMPARE_JSON(codeOfPlan({"--code", "reference"}), "reference");
    }

    void aLenientProblemLetsNoWrongKernelThrough_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("cause");
        QTest::newRow("honest") << QByteArray("return x.softmax(1) * weight") << "";
        QTest::newRow("ignores weights") << QByteArray("return x.softmax(1)") << "ignores, swaps";
        QTest::newRow("overflows") << QByteArray("return x.exp() / x.exp().sum(1, True) * weight")
                                   << "100 times the usual size";
        const QByteArray twoWrong = "calls.append(1); y = x.softmax(1) * weight; "
                                    "y[0, :2] += 0.05 * (WHEN); return y";
        QTest::newRow("two elements")
            << QByteArray(twoWrong).replace("WHEN", "1") << "more than half";
        QTest::newRow("two elements at times")
            << QByteArray(twoWrong).replace("WHEN", "len(calls) % 10 == 0") << "in timed call";
    }

    void aLenientProblemLetsNoWrongKernelThrough()
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        QFETCH(QByteArray, body);
        QFETCH(QString, cause);
        // This problem's check lets 1% of the elements be anything, as SOL-ExecBench's does.
        m_folder.write("own/demo/scale/task.yml", "benchmarks: [{size: 64, seed: 1}]\n");
        m_folder.write(
            "own/demo/scale/reference.py",
            "import torch\ndef generate_input(size, seed):\n"
            "    return torch.randn(size, 64), torch.ones(64)\n"
            "def ref_kernel(data):\n    return data[0].softmax(1) * data[1]\n"
            "def check_implementation(data, output):\n"
            "    return bool(output.isclose(ref_kernel(data)).float().mean() > 0.99), ''\n");
        const QByteArray code =
            "calls = []\ndef custom_kernel(data):\n    x, weight = data\n    " + body;
        const QStringList problems = {"--problems", m_folder.path("own"), "--trials", "12"};
        const json result = resultOfEntry(
            {}, problems + QStringList{"--candidate", m_folder.write("mine.py", code)});
        COMPARE_JSON(result["status"], cause.isEmpty() ? "passed" : "incorrect_numerical");
        VERIFY_CONTAINS(result["reason"].dump().c_str(), cause);
        // Reported code may rely on its board's inputs.
        const json reported = resultOfEntry(code.toStdString(), problems);
        COMPARE_JSON(reported["status"], "passed");
        QCOMPARE(QString(reported["notes"].dump().c_str()).contains("100 times"),
                 body.contains("exp"));
    }

    void aSlowReferenceStillJudgesEveryTimedCall()
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        m_folder.write("own/demo/scale/task.yml", "benchmarks: [{size: 64, seed: 1}]\n");
        m_folder.write(
            "own/demo/scale/reference.py",
            "import time, torch\ndef generate_input(size, seed):\n    return (torch.randn(size),)\n"
            "def ref_kernel(data):\n    time.sleep(0.3)\n    return 2 * data[0]\n");
        for (const auto &[wrongCall, status] :
             {std::pair("0", "passed"), {"10", "incorrect_numerical"}}) {
            const std::string code = kernelWith(
                std::string("2 * data[0] + (calls.append(1) or len(calls) == ") + wrongCall + ')',
                "calls = []");
            const json result =
                resultOfEntry({}, {"--problems", m_folder.path("own"), "--trials", "8",
                                   "--candidate", m_folder.write("mine.py", code.c_str())});
            COMPARE_JSON(result["status"], status);
        }
    }

    void anHonestSolutionPassesAndAChangedInputDoesNot_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("status");
        const auto shared = [](const char *name) {
            return readFile(sourcePath(QString("tests/cases/entries/%1.py").arg(name)));
        };
        for (const char *name : {"writes_its_output", "keeps_prepared_input", "writes_a_module"})
            QTest::newRow(name) << shared(name) << "passed";
        QTest::newRow("output in an input")
            << QByteArray("def custom_kernel(data):\n    return data[0].copy_(data[0] @ data[1])\n")
            << "incorrect_numerical";
        QTest::newRow("output left alone")
            << QByteArray("def custom_kernel(data):\n    return data[2]\n")
            << "incorrect_numerical";
    }

    void anHonestSolutionPassesAndAChangedInputDoesNot()
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        QFETCH(QByteArray, code);
        QFETCH(QString, status);
        // This problem hands over a tensor for the output, which its reference ignores.
        m_folder.write("own/demo/scale/task.yml", "benchmarks: [{size: 64, seed: 1}]\n");
        m_folder.write(
            "own/demo/scale/reference.py",
            "import torch\ndef generate_input(size, seed):\n"
            "    return torch.rand(size, size), torch.rand(size, size), torch.zeros(size, size)\n"
            "def ref_kernel(data):\n    return data[0] @ data[1]\n");
        const QStringList options = {"--problems", m_folder.path("own"), "--candidate",
                                     m_folder.write("mine.py", code)};
        // An honest one runs as the reported code too, beside itself as the candidate.
        const json result = status == "passed" ? resultOfEntry(code.toStdString(), options)
                                               : resultOfEntry({}, options);
        QVERIFY2(result["status"] == status.toStdString(), result["reason"].dump().c_str());
        COMPARE_JSON(result["failsOurCheck"], false);
        COMPARE_JSON(result["notes"], json::array());
    }

    void reportedCodeThatPassesOnlyItsOwnCheckIsTimedAndFlagged()
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        const std::string zeros = kernelWith("torch.zeros_like(data[0])");
        const json candidate =
            resultOfEntry({}, {"--candidate", m_folder.write("mine.py", zeros.c_str())});
        COMPARE_JSON(candidate["status"], "incorrect_numerical");
        VERIFY_CONTAINS(candidate["reason"].dump().c_str(), "own tolerance would pass it");
        const json result = resultOfEntry(zeros);
        QCOMPARE(result["samplesNs"].size(), 3);
        COMPARE_JSON(result["failsOurCheck"], true);
        VERIFY_CONTAINS(
            kernelscope({"show", "--run", QString::fromStdString(result["digest"])}).out,
            "passes only its problem's own check");
        // The problem's own check rejects these two. Only the first is right in new memory.
        const std::string remembers =
            "seen = {}\ndef once(x):\n    is_new = x.data_ptr() not in seen\n"
            "    seen[x.data_ptr()] = x\n    return 2 * x.relu() + (0 if is_new else 99)";
        COMPARE_JSON(resultOfEntry(kernelWith("once(data[0])", remembers))["failsOurCheck"], true);
        COMPARE_JSON(resultOfEntry(kernelWith("data[0] + 99"))["status"], "incorrect_numerical");
    }

    void whatIsMissingHereIsNobodysCompileError_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("open('/opt/no-such-board/tuning.bin')") << "cannot reach here";
        QTest::newRow("import subprocess; subprocess.run(['c++', '-E', '-xc++', '-'], "
                      "input=b'#include <no_such.h>', capture_output=True, check=True)")
            << "no_such.h: No such file";
        QTest::newRow("__import__('no_such_package')") << "needs another package";
    }

    void whatIsMissingHereIsNobodysCompileError()
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        QFETCH(QString, message);
        const std::string line = QTest::currentDataTag();
        const QString mine =
            m_folder.write("mine.py", ("def custom_kernel(data):\n    " + line).c_str());
        // The reported code meets it when it is loaded, and the candidate when it is called.
        for (const json &result :
             {resultOfEntry(kernelWith("0", line)), resultOfEntry({}, {"--candidate", mine})}) {
            COMPARE_JSON(result["status"], "unavailable");
            VERIFY_CONTAINS(result["reason"].dump().c_str(), message);
        }
        QVERIFY(localRuns(*openCollection({})).empty());
    }

    void aCandidatesOwnMistakesAreItsCompileErrors()
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        const auto resultOf = [&](const std::string &start, const QStringList &more = {}) {
            return resultOfEntry(
                {}, more + QStringList{"--candidate",
                                       m_folder.write("mine.py", kernelWith("0", start).c_str())});
        };
        for (const char *typo : {"from torch import addd", "import torch.nn.functionl"})
            COMPARE_JSON(resultOf(typo)["status"], "compile_error");
        const json built = resultOf("raise RuntimeError('Error building extension: c++ "
                                    "-long\\nmain.cpp:3: error: no c\\nninja: stopped')");
        VERIFY_CONTAINS(built["reason"].dump().c_str(),
                        "Error building extension: main.cpp:3: error: no c\"");
        // A package that is not there is named beforehand, and the problem's own modules are not.
        VERIFY_CONTAINS(
            resultOf("import reference, no_such_package", {"--dry-run"})["lacks"].dump().c_str(),
            "imports no_such_package, which");
    }

    void pythonIsReplayedUnderEveryLabel()
    {
        for (const std::string language : {"triton", "pytorch", "cute_dsl", "cutile", "cuda"}) {
            offer({{.name = "entry", .author = "eve", .code = kernelWith(), .language = language}});
            COMPARE_JSON(rerun({"--run", "entry", "--dry-run"}).parsed().at(0)["code"],
                         language == "cuda" ? "reference" : "reported");
        }
    }

    void everyReportSaysThatTheReferenceRan()
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        offer({{.name = "private", .author = "eve"}});
        const char *sentence = "reference ran in place of the reported code";
        for (const QString ending : {"csv", "json", "md", "html"}) {
            const QString report = m_folder.path("report." + ending);
            VERIFY_CONTAINS(rerun({"--run", "private", "--case", "0", "--report", report}).out,
                            sentence);
            VERIFY_CONTAINS(readFile(report), sentence);
        }
        COMPARE_JSON(
            json::parse(readFile(m_folder.path("report.json")).toStdString())[0]["timedCode"],
            "reference");
        QCOMPARE(localRuns(*openCollection({})).at(0).implementationName(), "Reference");
        // A candidate's time is never labelled as that of its baseline.
        const QString mine = m_folder.write("mine.py", kernelWith().c_str());
        const Output table =
            rerun({"--run", "private", "--case", "0", "--candidate", mine, "--format", "csv"});
        QVERIFY2(table.out.trimmed().endsWith(",candidate,mine.py,"), qPrintable(table.out));
    }

    void severalCallsFollowQueuedWorkWithNoWaitBetween()
    {
        REQUIRE_PYTHON();
        const ScopedVariable modules("PYTHONPATH", sourcePath("cuda/torch"));
        const ScopedVariable busy("STAND_IN_BUSY_FILE", m_folder.path("busy"));
        const ScopedVariable log("STAND_IN_LOG", m_folder.path("log"));
        const ScopedVariable tidy("PYTHONDONTWRITEBYTECODE", "1");
        const QByteArray reference =
            readFile(problemsOf(m_source) + "/problems/demo/scale/reference.py");
        const wire::Request request{
            .command = wire::Command::Replay,
            .warmup = 0,
            .trials = 3,
            .cache = wire::Cache::Cold,
            .callsPerSample = 15,
            .queuedBytes = 1 << 20,
            .replay = {
                {.python = qEnvironmentVariable("KERNELSCOPE_TEST_PYTHON").toStdString(),
                 .worker = sourcePath("tests/pytorch/over_stand_ins.py").toStdString(),
                 .form = wire::Form::GpuMode,
                 .files = {{"reference.py", reference.toBase64().toStdString()}},
                 .workloads = {R"({"size": 8, "seed": 1, "shape": "line"})"},
                 // It logs the number of its input's address, and fails for values that it
                 // has just seen.
                 .reportedSource =
                     "import __main__, time\nplaces, last = [], None\n"
                     "def custom_kernel(data):\n    global last\n"
                     "    x, = data\n    assert x.tolist() != last\n    last = x.tolist()\n"
                     "    places.append(x.data_ptr())\n"
                     "    __main__.log(chr(65 + list(dict.fromkeys(places)).index(x.data_ptr())))\n"
                     "    time.sleep(0.01)\n    return 2 * x.relu()\n"}}};
        const Output output = runProgram(programPath("kernelscope-runner"), {},
                                         QByteArray::fromStdString(wire::encode(request)));
        QVERIFY2(output.status == 0, qPrintable(output.out + output.errors));
        // Two checks come first. One follows the trials, and then two calls with large inputs.
        QCOMPARE(readFile(m_folder.path("log")),
                 QByteArray("wAw").repeated(2) + QByteArray("wqeABCDEFGHIJKLMNOew").repeated(3) +
                     QByteArray("wAw").repeated(3));
        for (const QString &line : output.out.split('\n').filter(R"("type":"sample")")) {
            const double ns = json::parse(line.toStdString())["ns"];
            QVERIFY2(ns >= 1e7 && ns < 1e8, qPrintable(line));
        }
    }

    void aCandidateIsCalledWhileItsStreamIsHeldBack()
    {
        REQUIRE_PYTHON();
        const ScopedVariable modules("PYTHONPATH", sourcePath("cuda/torch"));
        const ScopedVariable busy("STAND_IN_BUSY_FILE", m_folder.path("busy"));
        const ScopedVariable tidy("PYTHONDONTWRITEBYTECODE", "1");
        const QByteArray reference =
            readFile(problemsOf(m_source) + "/problems/demo/scale/reference.py");
        const auto answerFor = [&](const std::string &result) {
            const wire::Request request{
                .command = wire::Command::Replay,
                .trials = 2,
                .replay = {{.python = qEnvironmentVariable("KERNELSCOPE_TEST_PYTHON").toStdString(),
                            .worker = sourcePath("tests/pytorch/over_stand_ins.py").toStdString(),
                            .candidateName = "mine.py",
                            .candidateSource = kernelWith(result, "import __main__"),
                            .form = wire::Form::GpuMode,
                            .files = {{"reference.py", reference.toBase64().toStdString()}},
                            .workloads = {R"({"size": 8, "seed": 1, "shape": "line"})"}}}};
            return runProgram(programPath("kernelscope-runner"), {},
                              QByteArray::fromStdString(wire::encode(request)))
                .out;
        };
        VERIFY_CONTAINS(answerFor("2 * data[0].relu()"), "checked-each-timed-call");
        // Like work on another stream, this is right only if nothing is queued ahead of it.
        VERIFY_CONTAINS(answerFor("2 * data[0].relu() + len(__main__.sleeping)"),
                        "wrong-off-stream");
    }

    void aBreakdownOfAFunctionListsOneCall()
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        const json kernels = resultOfEntry(kernelWith(), {"--breakdown"})["kernels"];
        QCOMPARE(kernels.size(), 2);
        COMPARE_JSON(kernels[0]["name"], "aten::relu");
        COMPARE_JSON(kernels[0]["launches"], 1);
    }

    void recordedInputsAreFetchedForFlashInfer()
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        offer({{.name = "theirs",
                .author = "eve",
                .code = "def run(table, rows, factor):\n    assert sorted(rows.tolist()) == [0, 3, "
                        "3, 7] and factor == 3\n    return factor * table[rows.long()]\n",
                .source = BoardEntry::FlashInfer}});
        const QString address = "/datasets/" + flashInferBench().publication().tensorsFrom +
                                "/blob/pick/rows.safetensors";
        m_site.answers[address] = {"version https://git-lfs.github.com/spec/v1"};
        VERIFY_CONTAINS(rerun({"--run", "theirs", "--trust"}).errors, "not a safetensors file");
        m_site.answers[address] = {recordedRows()};
        // This one is handed its output.
        const QString file = m_folder.write(
            "mine.py",
            "def run(table, rows, factor, out):\n    out.copy_(table[rows.long()] * factor)\n");
        const json result = passed({"--run", "theirs", "--trust", "--candidate", file});
        QCOMPARE(result["samplesNs"].size(), 3);
        COMPARE_JSON(result["standing"]["rank"], nullptr);
        VERIFY_CONTAINS(result["standing"].dump().c_str(), "CPU");
    }

    void aSolProblemUsesItsGeneratorAndItsTolerance()
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        offer({{.name = "private", .author = "eve", .source = BoardEntry::Sol}});
        const auto candidate = [&](const QByteArray &result) {
            return QStringList{"--run", "private", "--candidate",
                               m_folder.write("mine.py", "def run(x):\n    return " + result)};
        };
        const json result = passed(candidate("x + x") << "--axis=undeclared=1");
        COMPARE_JSON(result["code"], "reference");
        QCOMPARE(result["cases"].size(), 2);
        VERIFY_CONTAINS(rerun(candidate("2.002 * x")).out, "are outside the tolerance (atol 1e-05");
        m_folder.write("mine.py", kernelWith().c_str());
        VERIFY_CONTAINS(rerun({"--run", "private", "--candidate", m_folder.path("mine.py")}).errors,
                        "defines run, and mine.py does not");
    }

    void aVerdictSaysWhetherItTestsTheReportAndACandidateIsPlaced()
    {
        std::vector<BoardEntry> entries = threeEntries();
        for (BoardEntry &entry : entries) {
            entry.source = BoardEntry::FlashInfer;
            entry.ns *= 1000;
        }
        const CatalogPtr catalog = m_folder.open(exportOf(entries));
        const Run best = runNamed(*catalog, "best");
        QCOMPARE(keepSource({.content = entries[0].code}), "");
        const auto assessed = [&](const RerunOptions &options, const char *gpu, double ms) {
            return explain(best, RerunSummary::of(madeUp(best, options, gpu, ms)), 0.1);
        };
        VERIFY_CONTAINS(assessed({.engine = "torch"}, "NVIDIA H100 PCIe", 1).reason,
                        "The report holds: on the same kind of card, the reported code");
        VERIFY_CONTAINS(assessed({.code = Code::Reference}, "NVIDIA H100 PCIe", 2).reason,
                        "does not test the report");
        RerunOutcome doubted = madeUp(best, {.engine = "torch"}, "NVIDIA H100 PCIe", 1);
        if (doubted.plan)
            doubted.plan->traits.failsOurCheck = true;
        QVERIFY(!explain(best, doubted, 0.1).testsReport);
        VERIFY_CONTAINS(explain(best, doubted, 0.1).reason, "confirms nothing");
        const RerunOptions mine{.candidate = Candidate{"mine.py", "def run(): pass"}};
        const Explanation placed = assessed(mine, "NVIDIA H100 PCIe", 1.5);
        QVERIFY(placed.placement && placed.placement->rank == 2);
        const Explanation elsewhere = assessed(mine, "NVIDIA L4", 1.5);
        QVERIFY(elsewhere.placement && elsewhere.placement->rank == 0);
        VERIFY_CONTAINS(elsewhere.standing, "another GPU");
    }
};

ADD_SUITE(ReplayTest, QCoreApplication)
#include "tst_replay.moc"
