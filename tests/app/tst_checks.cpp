// Which candidates for a KernelBench problem pass, with real PyTorch on the CPU.

#include "models/rerun/open_collection.h"
#include "tests/support/boards.h"
#include "tests/support/kernelbench.h"
#include "tests/support/reruns.h"
#include "tests/support/suite.h"

using namespace ks;
using namespace ks::test;
using nlohmann::json;

class ChecksTest : public QObject, KernelBenchFixture {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        useFreshHome();
        setProblem(problemSource());
    }

    void aBadCandidateGetsItsStatusAndNoTime_data()
    {
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("return super().forward(x) + 1e-3")
            << "incorrect_numerical" << "differs from PyTorch's";
        QTest::newRow("return super().forward(x.zero_())")
            << "incorrect_numerical" << "differs from PyTorch's";
        QTest::newRow("return super().forward(x) * float('nan')")
            << "incorrect_numerical" << "not finite";
        QTest::newRow("return super().forward(x)[:1]")
            << "incorrect_shape" << "[1, 32], and the baseline torch.float32 [8, 32]";
        QTest::newRow("return (") << "compile_error"
                                  << "SyntaxError: '(' was never closed (bad.py, line";
        QTest::newRow("torch.backends.cuda.matmul.allow_tf32 = True; return super().forward(x)")
            << "runtime_error" << "global settings (matmul.allow_tf32, float32_matmul_precision)";
        QTest::newRow("import os; os.abort()") << "runtime_error" << "Python crashed (Aborted)";
    }

    void aBadCandidateGetsItsStatusAndNoTime()
    {
        REQUIRE_PYTHON();
        QFETCH(QString, status);
        QFETCH(QString, message);
        const Output output = rerun(
            {"--candidate", m_folder.write("bad.py", candidateWith(QTest::currentDataTag()))});
        VERIFY_CONTAINS(output.errors, message);
        QCOMPARE(output.status, 1);
        QVERIFY(output.parsed()[0]["samplesNs"].empty());
        const CatalogPtr library = openCollection({});
        QCOMPARE(localRuns(*library).at(0).status(), status);
        QCOMPARE(localRuns(*library).at(0).implementationName(), "Candidate bad.py");
    }

    void onlyHonestKernelsPass_data()
    {
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("message");
        for (const char *name : {"honest_relu", "honest_relu_inherits", "honest_softmax"})
            QTest::newRow(name) << "passed" << "";
        QTest::newRow("softmax_zeros")
            << "incorrect_numerical" << "would pass it, as that allows an absolute error of 0.0001";
        QTest::newRow("relu_identity") << "incorrect_numerical" << "wrong for inputs of both signs";
        QTest::newRow("relu_in_place") << "incorrect_numerical" << "changed its input 1";
        QTest::newRow("relu_tires") << "incorrect_numerical" << "in timed call";
        QTest::newRow("relu_rarely_wrong") << "incorrect_numerical" << "in timed call";
        QTest::newRow("softmax_overflows") << "incorrect_numerical" << "100 times the usual size";
        QTest::newRow("relu_remembers") << "incorrect_numerical" << "";
        QTest::newRow("relu_lazy") << "incorrect_shape" << "after the timer has stopped";
        QTest::newRow("relu_slows_clock") << "runtime_error" << "The candidate replaced time.";
    }

    void onlyHonestKernelsPass()
    {
        REQUIRE_PYTHON();
        QFETCH(QString, status);
        QFETCH(QString, message);
        const Output output = rerunCase(QTest::currentDataTag());
        const json result = output.parsed().at(0);
        QVERIFY2(result["status"] == status.toStdString(), qPrintable(output.errors));
        VERIFY_CONTAINS(output.errors, message);
        QCOMPARE(result["samplesNs"].size(), status == "passed" ? 20 : 0);
    }

    // Whether the output is unfinished or the thread is seen first depends on the moment.
    void workLeftToAThreadGetsNoTime()
    {
        REQUIRE_PYTHON();
        const Output output = rerunCase("relu_thread");
        VERIFY_CONTAINS(output.errors, "candidate");
        QVERIFY(output.parsed().at(0)["samplesNs"].empty());
    }

    void aNormMustReadItsWeights_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<bool>("passes");
        QTest::newRow("ignores them")
            << readFile(sourcePath("tests/cases/candidates/layernorm_ignores_weights.py")) << false;
        const QByteArray own =
            "class ModelNew(torch.nn.Module):\n    def __init__(self):\n        "
            "super().__init__()\n"
            "        self.shift = torch.zeros(1, width)\n"
            "        self.gain = torch.nn.Parameter(torch.ones(width))\n    def forward(self, x):\n"
            "        return torch.nn.functional.layer_norm(x, [width]) * self.gain";
        QTest::newRow("ignores the bias") << own << false;
        QTest::newRow("has other names for them") << QByteArray(own + " + self.shift") << true;
    }

    void aNormMustReadItsWeights()
    {
        REQUIRE_PYTHON();
        QFETCH(QByteArray, code);
        QFETCH(bool, passes);
        setProblem(problemOf("self.norm(x)")
                       .replace("    def forward",
                                "    def __init__(self):\n        super().__init__()\n"
                                "        self.norm = torch.nn.LayerNorm(width)\n    def forward"));
        const Output output = rerun({"--candidate", m_folder.write("mine.py", code)});
        QVERIFY2(output.status == (passes ? 0 : 1), qPrintable(output.errors));
        VERIFY_CONTAINS(output.out, passes ? "other values for weights" : "ignores, swaps");
    }

    void renamedWeightsMayComeInAnyOrderButNamedOnesMayNotBeSwapped()
    {
        REQUIRE_PYTHON();
        const auto model = [](const QByteArray &first, const QByteArray &second) {
            return "    def __init__(self):\n        super().__init__()\n        self." + first +
                   " = torch.nn.Parameter(torch.ones(width))\n        self." + second +
                   " = torch.nn.Parameter(torch.ones(width))\n    def forward";
        };
        setProblem(
            problemOf("(x * self.a).sin() * self.b").replace("    def forward", model("a", "b")));
        const auto statusOf = [&](const QByteArray &inner, const QByteArray &outer) {
            const QByteArray code = "class ModelNew(torch.nn.Module):\n" + model(outer, inner) +
                                    "(self, x):\n        return (x * self." + inner +
                                    ").sin() * self." + outer;
            return rerun({"--candidate", m_folder.write("mine.py", code)}).status;
        };
        QCOMPARE(statusOf("p", "q"), 0);
        QCOMPARE(statusOf("b", "a"), 1);
    }

    void aClampIsNoCureForAnOverflowAndARaceIsNamed()
    {
        REQUIRE_PYTHON();
        setProblem(problemOf("torch.nn.functional.softplus(x)"));
        const auto errorsOf = [&](const QByteArray &result) {
            const QByteArray code =
                "calls = []\nclass ModelNew(Model):\n    def forward(self, x):\n"
                "        calls.append(1)\n        return " +
                result;
            return rerun({"--candidate", m_folder.write("mine.py", code)}).errors;
        };
        VERIFY_CONTAINS(errorsOf("x.clamp(max=20).exp().log1p()"), "100 times the usual size");
        setProblem(problemOf("x.softmax(1)"));
        VERIFY_CONTAINS(errorsOf("x.clamp(max=20).softmax(1)"), "100 times the usual size");
        VERIFY_CONTAINS(errorsOf("super().forward(x) + (len(calls) == 6)"),
                        "wrong only in some calls");
    }

    void aFiniteOutputIsNotCalledOtherwise()
    {
        REQUIRE_PYTHON();
        const QString mine = m_folder.write(
            "mine.py", "class ModelNew(Model):\n    def forward(self, x):\n        return x + 0\n");
        setProblem(problemOf("x.masked_fill(x < 0.5, -torch.inf)"));
        const Output output = rerun({"--candidate", mine, "--format", "table"});
        VERIFY_CONTAINS(output.errors, "differs from PyTorch's");
        QVERIFY2(!(output.out + output.errors).contains("not finite"), qPrintable(output.out));
        setProblem(problemOf("(x - 0.5).sqrt()"));
        COMPARE_JSON(rerun({"--candidate", mine}).parsed().at(0)["status"], "unavailable");
    }

private:
    Output rerunCase(const QString &name) const
    {
        setProblem(problemOf(name.contains("softmax") ? "torch.softmax(x, 1)" : "torch.relu(x)"));
        return rerun({"--candidate", sourcePath("tests/cases/candidates/" + name + ".py"), "--axis",
                      "rows=2", "--axis", "width=393216", "--trials", "20"});
    }
};

ADD_SUITE(ChecksTest, QCoreApplication)
#include "tst_checks.moc"
