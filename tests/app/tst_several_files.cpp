// A candidate's headers and modules: which are found, and that they stay with each version.

#include "models/catalog/limits.h"
#include "models/present/rerun/wordings.h"
#include "models/rerun/plan/neighbours.h"
#include "tests/support/files.h"
#include "tests/support/own_problems.h"
#include "tests/support/suite.h"

#include <sys/stat.h>

using namespace ks;
using namespace ks::test;
using nlohmann::json;

class SeveralFilesTest : public QObject, OwnProblemFixture {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        useFreshHome();
        copyOwnFiles();
    }

    void onlyWhatPythonImportsIsFound_data()
    {
        QTest::addColumn<QString>("found");
        QTest::newRow("import os, a as b") << "a.py";
        QTest::newRow("def f():\n    from b import x") << "a.py b.py";
        QTest::newRow("from pack import (\n    one,  # two\n)") << "pack/__init__.py pack/one.py";
        QTest::newRow("import pack.two") << "pack/__init__.py pack/one.py pack/two.py";
        QTest::newRow("import os, \\\r\n a\r\n") << "a.py";
        QTest::newRow("\xef\xbb\xbfimport a") << "a.py";
        QTest::newRow("load(sources=['in_cuda.cu'])") << "gates.cuh in_cuda.cu";
        QTest::newRow("# import a\n\"\"\"\nimport b\n\"\"\"") << "";
        QTest::newRow("print('to do: import a ')") << "";
        QTest::newRow("from os import a") << "";
    }

    void onlyWhatPythonImportsIsFound()
    {
        QFETCH(QString, found);
        write("a.py", "");
        write("b.py", "import a, b");
        write("pack/__init__.py", "");
        write("pack/one.py", "");
        write("pack/two.py", "from . import one");
        QCOMPARE(neighboursOf("main.py", QTest::currentDataTag()), found);
    }

    void onlyWhatCudaIncludesIsFound_data()
    {
        QTest::addColumn<QString>("found");
        QTest::newRow(" #  include \"a.h\" // why\r\n") << "a.h";
        QTest::newRow("\xef\xbb\xbf#include \"a.h\"") << "a.h";
        QTest::newRow("#include \"sub/b.h\"") << "a.h sub/b.h";
        QTest::newRow("#include \"cuda.h\"\n#include <cstdio>") << "";
        QTest::newRow("// #include \"a.h\"\n/*\n#include \"a.h\"\n*/") << "";
        QTest::newRow("#if 0\n#include \"sub/b.h\"\n#else\n#include \"a.h\"\n#endif") << "a.h";
    }

    void onlyWhatCudaIncludesIsFound()
    {
        QFETCH(QString, found);
        write("a.h", "#include \"a.h\"");
        write("sub/b.h", "#include \"../a.h\"");
        QCOMPARE(neighboursOf("main.cu", QTest::currentDataTag()), found);
    }

    void whatCannotTravelIsRefusedByName()
    {
        VERIFY_CONTAINS(neighboursOf("sub/main.cu", "#include \"../gates.cuh\""), "../gates.cuh");
        write("large.py", QByteArray(mostSourceBytes, '#'));
        VERIFY_CONTAINS(neighboursOf("main.py", "import large"), "4 MiB");
        for (std::size_t i = 0; i < mostSourceFiles; ++i)
            write(QString("m%1.py").arg(i), "import m" + QByteArray::number(i + 1));
        VERIFY_CONTAINS(neighboursOf("main.py", "import m0"), "100 files");
        QCOMPARE(neighboursOf("main.py", "import m1").count(".py"), mostSourceFiles - 1);
        QCOMPARE(mkfifo(path("pipe.py").toUtf8(), 0600), 0);
        QVERIFY(!readWithNeighbours(path("pipe.py")));
    }

    void aModuleIsPlannedKeptDiffedRestoredAndSharedOnlyOnRequest()
    {
        REQUIRE_PYTHON();
        VERIFY_CONTAINS(
            bench("gated_norm.py", {"in_python.py"}, {"--dry-run", "--format=table"}).out,
            "gates.py");
        const QByteArray start = readFile(path("gates.py"));
        const json first = passed("gated_norm.py", {"in_python.py"});
        COMPARE_JSON(first["candidateFiles"], json({"gates.py"}));
        edit("gates.py", "* gate.sigmoid()", "/ (1 + (-gate).exp())");
        const json second = passed("gated_norm.py", {"in_python.py"});
        COMPARE_JSON(second["againstPrevious"]["digest"], first["digest"]);
        const QString before = QString::fromStdString(first["digest"]),
                      after = QString::fromStdString(second["digest"]);
        VERIFY_CONTAINS(kernelscope({"source", "--run", before, "--run", after}).out,
                        "-    return values * gate.sigmoid()\n+    return values / (1");

        QCOMPARE(kernelscope({"source", "--run", after, "--against=previous"}).out,
                 kernelscope({"source", "--run", before, "--run", after}).out);

        write("gates.py", "never measured");
        QCOMPARE(
            kernelscope({"library", "--run", before, "--restore", path("in_python.py")}).status, 0);
        QCOMPARE(readFile(path("gates.py")), start);
        QCOMPARE(readFile(path("gates.py.bak")), "never measured");

        const QStringList exporting = {"export", "--query=candidate", "--to", path("all.jsonl")};
        QCOMPARE(kernelscope(exporting).status, 0);
        QVERIFY(!readFile(path("all.jsonl")).contains("sigmoid()"));
        QCOMPARE(kernelscope(exporting + QStringList{"--with-source"}).status, 0);
        useFreshHome();
        const Output shared =
            kernelscope({"source", path("all.jsonl"), "--run", before, "--format=json"});
        COMPARE_JSON(shared.parsed()[0]["neighbours"]["gates.py"], start.toStdString());
    }

    void restoringLeavesTheProblemAlone()
    {
        REQUIRE_PYTHON();
        write("mine.py", "from gated_norm import reference as run\n");
        const json first = passed("gated_norm.py", {"mine.py"});
        edit("gated_norm.py", "sigmoid", "tanh");
        QCOMPARE(kernelscope({"library", "--run", QString::fromStdString(first["digest"]),
                              "--restore", path("mine.py")})
                     .status,
                 0);
        VERIFY_CONTAINS(readFile(path("gated_norm.py")), "tanh");
    }

    void aProblemAndItsCandidateMayEachHaveAModuleOfOneName()
    {
        REQUIRE_PYTHON();
        write("work.py", "import gates\n" + problemReturning("gates.gated(x, x)"));
        write("mine/main.py", "import gates\ndef run(x, w):\n    return gates.gated(x, x)\n");
        write("mine/gates.py", "def gated(x, gate):\n    return x * gate.tanh()\n");
        COMPARE_JSON(bench("work.py", {"mine/main.py"}).parsed()[0]["status"],
                     "incorrect_numerical");
    }

private:
    /// Returns their names, or else the reason for which they are refused.
    QString neighboursOf(const QString &name, const QByteArray &code) const
    {
        const Expected<SourceTree> tree = readWithNeighbours(write(name, code));
        if (!tree)
            return inWords(tree.error());
        QStringList names;
        for (const auto &file : tree->neighbours)
            names << QString::fromStdString(file.first);
        return names.join(' ');
    }
};

ADD_SUITE(SeveralFilesTest, QCoreApplication)
#include "tst_several_files.moc"
