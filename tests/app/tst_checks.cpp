// Which candidates pass, with real PyTorch on the CPU and with a .cu file over the stand-ins.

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

    void oneTableHoldsForEveryForm_data()
    {
        QTest::addColumn<QString>("form");
        for (const char *form : {"cu", "model", "gpumode", "flashinfer", "sol"})
            QTest::newRow(form) << form;
    }

    void oneTableHoldsForEveryForm()
    {
        REQUIRE_PYTHON();
        QFETCH(QString, form);
        if (form == "cu") {
            REQUIRE_EMULATION();
        }
        const ScopedVariable toolkit("CUDA_HOME", emulatedToolkit());
        const ScopedVariable modules("PYTHONPATH", sourcePath(""));
        const Output output = runProgram(python(), {"-B", "-m", "tests.pytorch.check_table",
                                                    programPath("kernelscope-runner"), form});
        QVERIFY2(output.status == 0, qPrintable(output.out + output.errors));
        VERIFY_CONTAINS(output.out, "tires: wrong-in-timed-call");
    }

    void aBadCandidateGetsItsStatusAndNoTime_data()
    {
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("fault");
        QTest::newRow("return super().forward(x) + 1e-3")
            << "incorrect_numerical" << "differs from the reference's" << "wrong-output";
        QTest::newRow("return super().forward(x)[:1]")
            << "incorrect_shape" << "[1, 32], and the baseline torch.float32 [8, 32]"
            << "other-layout";
        QTest::newRow("return (") << "compile_error"
                                  << "bad.py:32: `return (`: SyntaxError: '(' was never closed"
                                  << "candidate-did-not-compile";
        QTest::newRow("torch.backends.cuda.matmul.allow_tf32 = True; return super().forward(x)")
            << "runtime_error" << "global settings (matmul.allow_tf32, float32_matmul_precision)"
            << "changed-settings";
        QTest::newRow("import os; os.abort()")
            << "runtime_error"
            << "Your candidate brought its process down. Python crashed (Aborted)" << "crashed";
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
        QFETCH(QString, fault);
        COMPARE_JSON(output.parsed()[0]["fault"], fault.toStdString());
        const CatalogPtr library = openCollection({});
        QCOMPARE(localRuns(*library).at(0).status(), status);
        QCOMPARE(localRuns(*library).at(0).implementationName(), "Candidate bad.py");
    }

    // Whether the output is unfinished or the thread is seen first depends on the moment.
    void workLeftToAThreadGetsNoTime()
    {
        REQUIRE_PYTHON();
        setProblem(problemOf("torch.relu(x)"));
        const json result =
            rerun({"--candidate", sourcePath("tests/cases/candidates/relu_thread.py"), "--axis",
                   "rows=8", "--axis", "width=393216", "--trials", "20"})
                .parsed()
                .at(0);
        QVERIFY(result["status"] == "incorrect_numerical" || result["status"] == "runtime_error");
        QVERIFY(result["samplesNs"].empty());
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

    void aClampIsNoCureForAnOverflow()
    {
        REQUIRE_PYTHON();
        const auto errorsOf = [&](const char *problem, const QByteArray &result) {
            setProblem(problemOf(problem));
            const QByteArray code =
                "class ModelNew(Model):\n    def forward(self, x):\n        return " + result;
            return rerun({"--candidate", m_folder.write("mine.py", code)}).errors;
        };
        VERIFY_CONTAINS(
            errorsOf("torch.nn.functional.softplus(x)", "x.clamp(max=20).exp().log1p()"),
            "100 times the usual size");
        VERIFY_CONTAINS(errorsOf("x.softmax(1)", "x.clamp(max=20).softmax(1)"),
                        "100 times the usual size");
    }

    void aModelWithAStateStaysInStepWithItsReference()
    {
        REQUIRE_PYTHON();
        // The logarithm rejects inputs of both signs, which must leave no trace in the state.
        setProblem(problemOf("self.total.add_((x + 0.1).log()).clone()")
                       .replace("    def forward",
                                "    def __init__(self):\n        super().__init__()\n"
                                "        self.total = torch.zeros(rows, width)\n    def forward"));
        const Output output = rerun({"--candidate", m_folder.write("mine.py", "ModelNew = Model")});
        QVERIFY2(output.status == 0, qPrintable(output.errors));
    }

    void aFiniteOutputIsNotCalledOtherwise()
    {
        REQUIRE_PYTHON();
        const QString mine = m_folder.write(
            "mine.py", "class ModelNew(Model):\n    def forward(self, x):\n        return x + 0\n");
        setProblem(problemOf("x.masked_fill(x < 0.5, -torch.inf)"));
        const Output output = rerun({"--candidate", mine, "--format", "table"});
        VERIFY_CONTAINS(output.errors, "differs from the reference's");
        QVERIFY2(!(output.out + output.errors).contains("not finite"), qPrintable(output.out));
        setProblem(problemOf("(x - 0.5).sqrt()"));
        COMPARE_JSON(rerun({"--candidate", mine}).parsed().at(0)["status"], "unavailable");
    }
};

ADD_SUITE(ChecksTest, QCoreApplication)
#include "tst_checks.moc"
