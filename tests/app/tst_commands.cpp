// The real program, as a script would use it: with no display.

#include "models/rerun/engines/native/recipe_book.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QXmlStreamReader>

using namespace ks;
using namespace ks::test;
using nlohmann::json;

class CommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            qunsetenv(name);
    }

    void init()
    {
        useFreshHome();
        qputenv("KERNELSCOPE_CUDA_MODULE", "/nowhere.so");
    }

    void exportKeepsTextAsTextInEachFormat()
    {
        const Folder folder;
        const QString input = folder.write(
            "in.jsonl", jsonLines({gemmReport("=1+1", 64, 9000), gemmReport("<b>|x", 64, 7000),
                                   gemmReport("other", 8, 5000)}));
        const auto exported = [&](const QString &name) {
            const Output output =
                kernelscope({"export", input, "--query", "m=64", "--to", folder.path(name)});
            return output.status == 0 ? QString(readFile(folder.path(name))) : output.errors;
        };
        VERIFY_CONTAINS(exported("a.csv"), ",'=1+1,");
        VERIFY_CONTAINS(exported("a.md"), R"(| \<b\>\|x |)");
        const json runs = json::parse(exported("a.json").toStdString());
        QCOMPARE(runs.size(), 2);
        COMPARE_JSON(runs[1]["implementation"], "=1+1");

        const QString html = exported("a.HTML");
        VERIFY_CONTAINS(html, "<td>&lt;b&gt;|x</td>");
        VERIFY_CONTAINS(html, "Query: m=64");
        QVERIFY(!html.contains("<b>") && !html.contains("<script") && !html.contains("href="));
        const QStringList sources = html.split("src=\"").mid(1);
        QCOMPARE(sources.size(), 3);
        QString drawn;
        for (const QString &source : sources) {
            QVERIFY(source.startsWith("data:image/svg+xml;base64,"));
            QXmlStreamReader svg(
                QByteArray::fromBase64(source.section(',', 1).section('"', 0, 0).toLatin1()));
            while (!svg.atEnd())
                drawn +=
                    svg.readNext() == QXmlStreamReader::Characters ? svg.text().toString() : "";
            QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        }
        VERIFY_CONTAINS(drawn, "1. <b>|x");
        VERIFY_CONTAINS(drawn, "Roofline of H100 PCIe (estimate)");
    }

    void aFailedExportLeavesTheFileAlone()
    {
        const Folder folder;
        const QString kept = folder.write("kept.csv", "mine");
        QCOMPARE(kernelscope({"export", folder.path("missing"), "--to", kept}).status, 1);
        QCOMPARE(readFile(kept), "mine");
        QCOMPARE(kernelscope("export --to runs.xlsx").status, 2);
        QCOMPARE(kernelscope("export").status, 2);
        const Output nowhere = kernelscope({"export", "--to", folder.path("no/such.csv")});
        QCOMPARE(nowhere.status, 1);
        VERIFY_CONTAINS(nowhere.errors, "Cannot write");
    }

    void theLanguageChangesWordsAndNoKeyOrCode()
    {
        const char *listing = "list --format json";
        const QString english = kernelscope(listing).out;
        const ScopedVariable german("LANGUAGE", "de");
        QCOMPARE(kernelscope(listing).out, english);
        VERIFY_CONTAINS(kernelscope("list").out, "Implementierung");
        VERIFY_CONTAINS(kernelscope("--help").out, "Befehle");
        VERIFY_CONTAINS(kernelscope("devices").errors, "kein CUDA-Backend");
    }

    void recipesCountsStepsAndBytes()
    {
        writeFile(RecipeBook::userFolder() + "/mine.recipe",
                  "kernelscope-recipe 1\nrecipe twice\nfor family activation\ninput x "
                  "[1000]\noutput relu(x * 2)\n"
                  "recipe lost\nfor problem 1\ninput x [8]\noutput relu(x)\n");
        const Output output = kernelscope("recipes --format json");
        const json expected = {{"recipe", "twice"}, {"for", "activation"},   {"minimumBytes", 8000},
                               {"unfusedSteps", 2}, {"unfusedBytes", 16000}, {"fusedSteps", 1},
                               {"fusedBytes", 8000}};
        COMPARE_JSON(output.parsed()[0], expected);
        QCOMPARE(output.parsed().size(), 1 + RecipeBook::bundled().size());
        VERIFY_CONTAINS(output.errors, "mine.recipe:6: error: 'for problem' names neither");
    }

    void listHasTheKeysThatScriptsRelyOn()
    {
        const json runs =
            kernelscope("list --query \"rmsnorm gpu:pcie\" --sort -latency --limit 1 --format json")
                .parsed();
        QCOMPARE(runs.size(), 1);
        const json expected = {
            {"digest", "sha256:e419b5cb835d30068e27ed959fd4cc4e1114ea706dee7ecab2f152dda22a7b43"},
            {"workloadDigest",
             "sha256:411aad815c3684ff087c6c156438eff3f6845e6cba26a140fd43323feef8b0c6"},
            {"comparisonKey",
             "sha256:998ffa61f4c855f7344f27345cdf9bb3632ee75453925c81aed02566b574206a"},
            {"externalId", "H100_PCIe_LambdaLabs/torch/level1/36_RMSNorm_.py"},
            {"source", "kernelbench"},
            {"operation", "RMSNorm"},
            {"implementation", "PyTorch eager"},
            {"gpu", "NVIDIA H100 PCIe"},
            {"status", "passed"},
            {"evidence", "reported"},
            {"value", 21700000},
            {"unit", "ns"},
            {"statistic", "mean"},
            {"samples", 100},
            {"rank", 2},
            {"groupSize", 2},
            {"reportedRank", nullptr},
            {"engines", {"native", "torch"}}};
        for (const auto &entry : expected.items())
            COMPARE_JSON(runs[0].at(entry.key()), entry.value());
        QVERIFY(runs[0].at("flags").is_array());
        QCOMPARE(kernelscope("list --query nothing-at-all --format json").out, "[]\n");
    }

    void textFromFilesStaysText()
    {
        const QString path = m_folder.write(
            "page", pageOf(bundle("a", 1), 1).replace("Tiled kernel", "=1+1, <b>|\x1b[2J"));
        VERIFY_CONTAINS(kernelscope({"list", path, "--format", "csv"}).out, ",\"'=1+1, <b>|");
        VERIFY_CONTAINS(kernelscope({"list", path, "--format", "markdown"}).out,
                        R"(=1+1, \<b\>\|)");
        COMPARE_JSON(kernelscope({"list", path, "--format", "json"}).parsed()[0]["implementation"],
                     "=1+1, <b>|\x1b[2J");
        for (const QStringList &command :
             {QStringList{"list", path}, {"show", path, "--run", "a"}}) {
            VERIFY_CONTAINS(kernelscope(command).out, "=1+1, <b>|");
            QVERIFY(!kernelscope(command).out.contains('\x1b'));
        }
    }

    void whatShowPrintsOpensAgain()
    {
        const json shown = kernelscope("show --run e419 --format json").parsed();
        const QString path = m_folder.write("shown.json", jsonLines({shown["manifest"]}));
        QCOMPARE(kernelscope({"verify", path}).status, 0);
        COMPARE_JSON(kernelscope({"list", path, "--format", "json"}).parsed()[0]["digest"],
                     shown["digest"]);
        const QString text = kernelscope("show --run e419").out;
        for (const char *heading :
             {"Primary measurement", "Evidence", "Identity", "Correctness", "Workload",
              "Measurements", "Protocol", "Environment", "Artifacts", "Attestations", "Citation"}) {
            VERIFY_CONTAINS(text, QString("\n") + heading + '\n');
        }
    }

    void aWarningLoadsButFailsVerification()
    {
        const QString path =
            m_folder.write("newer.jsonl", jsonLines({bundle("a", 1, {{"extra", 1}})}));
        const Output listed = kernelscope({"list", path});
        QCOMPARE(listed.status, 0);
        VERIFY_CONTAINS(listed.errors, "newer.jsonl:1: warning: run.spec.extra");
        const Output verified = kernelscope({"verify", path, "--format", "json"});
        QCOMPARE(verified.status, 1);
        COMPARE_JSON(verified.parsed()[0]["field"], "run.spec.extra");
    }

    void anUnreadableInputFailsAndTheRestIsListed()
    {
        const Output output =
            kernelscope({"list", m_folder.path("absent"),
                         m_folder.write("good", jsonLines({bundle("a", 1)})), "--format", "json"});
        QCOMPARE(output.status, 1);
        QCOMPARE(output.parsed().size(), 1);
    }

    void compareJudgesEachRunAgainstTheFirst()
    {
        const json pairs =
            kernelscope("compare --run e419b5 --run 52057e --run 66abb8 --format json").parsed();
        QCOMPARE(pairs.size(), 2);
        QCOMPARE(pairs[0]["ratio"].get<double>(), 12.3 / 21.7);
        QVERIFY(pairs[0]["interval"][0] < pairs[0]["ratio"] &&
                pairs[0]["interval"][1] > pairs[0]["ratio"]);
        COMPARE_JSON(pairs[0]["verdict"], "faster");
        COMPARE_JSON(pairs[1]["verdict"], "not-comparable");
        COMPARE_JSON(pairs[1]["baseline"], pairs[0]["baseline"]);
        VERIFY_CONTAINS(kernelscope("compare --run e419b5 --run 66abb8").out, "the GPUs differ");
    }

    void compareWordsTheSpeedup()
    {
        const QString text = kernelscope("compare --run e419b5 --run 52057e").out;
        VERIFY_CONTAINS(text, "Speedup  Verdict");
        VERIFY_CONTAINS(text, "1.76× faster  faster   The candidate is 1.76× faster than the "
                              "baseline (95% interval 1.75× to 1.78× faster).");
    }

    void aPairHasBothValuesInOneUnit()
    {
        const auto measuring = [](const char *id, double value, const char *unit) {
            const json entry = {
                {"metric", "cost"}, {"statistic", "mean"}, {"value", value}, {"unit", unit}};
            return bundle(id, 1, {{"timing", nullptr}, {"measurements", json::array({entry})}});
        };
        const QString path = m_folder.write(
            "units.jsonl",
            jsonLines({bundle("in-ns", 1000), measuring("in-ms", 2.5, "ms"),
                       measuring("few", 64, "bytes"), measuring("many", 96, "bytes"),
                       bundle("failed", 1, {{"status", "timeout"}, {"timing", nullptr}})}));
        const auto valuesOf = [](const Output &output) {
            const json pair = output.parsed().at(0);
            return json{pair.at("baselineValue"), pair.at("candidateValue"), pair.at("unit")};
        };
        const auto compared = [&](const char *baseline, const char *candidate) {
            return valuesOf(kernelscope(
                {"compare", path, "--run", baseline, "--run", candidate, "--format=json"}));
        };
        COMPARE_JSON(compared("in-ns", "in-ms"), json({1000, 2'500'000, "ns"}));
        COMPARE_JSON(compared("few", "many"), json({64, 96, "bytes"}));
        COMPARE_JSON(compared("in-ns", "few"), json({nullptr, nullptr, nullptr}));
        COMPARE_JSON(compared("failed", "in-ms"), json({nullptr, 2'500'000, "ns"}));
        const QString before =
            m_folder.write("before", jsonLines({bundle("a", 1000), bundle("gone", 5)}));
        const QString after = m_folder.write("after", jsonLines({bundle("a", 1240)}));
        COMPARE_JSON(valuesOf(kernelscope({"diff", before, after, "--format=json"})),
                     json({5, nullptr, "ns"}));
    }

    void aPagesWorseRankIsTheOneListed()
    {
        const QString second = m_folder.write("second.txt", pageOf(bundle("a", 1000), 2));
        VERIFY_CONTAINS(kernelscope({"list", second}).out, "  2 (page)  ");
        COMPARE_JSON(kernelscope({"list", second, "--format=json"}).parsed()[0]["rank"], 1);
        const QString first = m_folder.write("first.txt", pageOf(bundle("a", 1000), 1));
        VERIFY_CONTAINS(kernelscope({"list", first}).out, "  1/1  ");
    }

    void aShareOver100PercentIsANumberOnlyForScripts()
    {
        const QString path =
            m_folder.write("fast.jsonl", jsonLines({gemmReport("fast", 4096, 10)}));
        VERIFY_CONTAINS(kernelscope({"list", path}).out, "  under the floor  ");
        VERIFY_CONTAINS(kernelscope({"show", path, "--run", "fast/4096"}).out,
                        "Its time is under the floor.");
        QVERIFY(kernelscope({"list", path, "--format=json"}).parsed()[0]["percentOfLimit"] > 100);
    }

    void aRerunPrintsItsPlanOnce()
    {
        const QString rerun =
            "rerun --run e419b5 --no-save --trials 2 --axis dim1=4 --axis dim2=4 ";
        for (const char *rest :
             {"--device cpu --axis batch_size=1", "--device cpu --axis batch_size=1..4",
              "--dry-run --axis batch_size=1..4"}) {
            const Output output = kernelscope(qPrintable(rerun + rest));
            QVERIFY2(output.status == 0, qPrintable(output.errors));
            const QString all = output.errors + output.out;
            for (const char *part :
                 {"RMSNorm · ", "\nPlan", "pow, mean", "to warm up", "batch_size=1 dim1=4 dim2=4"})
                QVERIFY2(all.count(part) == 1, qPrintable(part + (" in " + all)));
            QCOMPARE(all.count("batch_size=4 dim1=4 dim2=4"), QString(rest).contains("..") ? 1 : 0);
        }
    }

    void diffIsARegressionGate()
    {
        const QString before =
            m_folder.write("before", jsonLines({bundle("a", 1000), bundle("gone", 5)}));
        const QString after = m_folder.write("after", jsonLines({bundle("a", 1240)}));
        const Output output = kernelscope({"diff", before, after, "--format", "json"});
        QCOMPARE(output.status, 0);
        QCOMPARE(output.parsed().size(), 2);
        VERIFY_CONTAINS(output.errors, "Pairs: 1 slower. Only in BEFORE: 1. Only in AFTER: 0.");
        QVERIFY(output.parsed()[0]["candidate"].is_null());
        QCOMPARE(kernelscope({"diff", before, after, "--fail-on-slower"}).status, 1);
        QCOMPARE(kernelscope({"diff", before, after, "--fail-on-slower", "--margin", "25"}).status,
                 1);
        QCOMPARE(kernelscope({"diff", before, after, "--fail-on-slower", "--margin", "25",
                              "--allow-missing"})
                     .status,
                 0);
        QCOMPARE(kernelscope({"diff", after, before, "--fail-on-slower", "--format", "csv"}).status,
                 0);
    }

    void exitStatuses_data()
    {
        QTest::addColumn<int>("status");
        for (const char *line :
             {"--help", "--version", "list --help", "devices", "targets", "library",
              "rerun --run e419 --engine torch --dry-run", "rerun --query rmsnorm --dry-run"})
            QTest::newRow(line) << 0;
        for (const char *line :
             {"", "show --run 0000", "rerun --run e419", "rerun --run e419 --engine torch",
              "rerun --query nothing", "rerun --resume", "targets remove none",
              "library --run e419 --delete --yes", "rerun --run e419 --candidate none.py",
              "devices --via false", "rerun --run e419 --axis dim1=0 --dry-run",
              "rerun --run e419 --device cpu --axis batch_size=999999"}) {
            QTest::newRow(line) << 1;
        }
        for (const char *line : {"lsit",
                                 "rerun --run e419 --axis width=3 --dry-run",
                                 "list --colour",
                                 "list --format xml",
                                 "list --sort colour",
                                 "list --limit x",
                                 "list --query gpus:a",
                                 "show",
                                 "show --run e",
                                 "verify",
                                 "compare --run e419",
                                 "diff a",
                                 "diff a b --margin wide",
                                 "rerun",
                                 "rerun --run e419 --axis x",
                                 "rerun --run e419 --trials 0",
                                 "rerun --run e419 --device gpu",
                                 "rerun --run e419 --schedule quick",
                                 "rerun --run e419 --engine torch --fit",
                                 "rerun --run e419 --target none",
                                 "rerun --run e419 --jobs 2",
                                 "rerun --resume --trials 2",
                                 "rerun --run e419 --report a.pdf",
                                 "rerun --run e419 --via env --runner a;b",
                                 "targets set box",
                                 "targets set a/b --via env",
                                 "library --delete"}) {
            QTest::newRow(line) << 2;
        }
    }

    void exitStatuses()
    {
        QFETCH(int, status);
        const Output output = kernelscope(QTest::currentDataTag());
        QCOMPARE(output.status, status);
        QVERIFY(!(status == 0 ? output.out : output.errors).isEmpty());
    }

    void aDryRunNeedsNoGpu()
    {
        const json plan = kernelscope("rerun --run 89f167 --dry-run --format json").parsed().at(0);
        COMPARE_JSON(plan["outputShape"], json({64, 128, 65538}));
        COMPARE_JSON(plan["flops"], 412316860416);
        COMPARE_JSON(plan["minimumBytes"], 4295229440);
        COMPARE_JSON(plan["peakBytes"], 4295229440);
        COMPARE_JSON(plan["movedBytes"], 4295229440);
        COMPARE_JSON(plan["freeBytes"], nullptr);
        // 103 runs of 8.05 ms.
        QCOMPARE(plan["estimatedSeconds"].get<double>(), 0.82915);

        const Output impossible = kernelscope("rerun --run 89f167 --axis length=99999999999999");
        VERIFY_CONTAINS(impossible.errors, "These sizes are impossible");
        QCOMPARE(impossible.status, 1);
    }

    void withNoGpuRerunSaysWhyAndNeverFallsBack()
    {
        const Output output = kernelscope("rerun --run e419 --format json");
        VERIFY_CONTAINS(output.errors, "no CUDA back end");
        VERIFY_CONTAINS(output.errors, "--device cpu");
        QVERIFY(output.parsed()[0]["samplesNs"].empty());
        VERIFY_CONTAINS(kernelscope("devices").errors, "Install the CUDA toolkit");
    }

    void allFiveRunOnTheCpuAndAreLabelledSo()
    {
        const Output output = kernelscope(
            "rerun --query \"pcie eager\" --device cpu --trials 2 --warmup 0 --format json");
        QCOMPARE(output.status, 0);
        QCOMPARE(output.parsed().size(), 5);
        for (const json &result : output.parsed()) {
            COMPARE_JSON(result["device"], "cpu");
            QCOMPARE(result["samplesNs"].size(), 2);
            COMPARE_JSON(result["check"]["passed"], true);
            COMPARE_JSON(result["verdict"], "not-comparable");
            QVERIFY(result["ratio"].is_null() && result["digest"].is_string());
        }
    }

    void aRerunOnTheReportsGpuGetsARatio()
    {
        REQUIRE_EMULATION();
        const ScopedVariable module("KERNELSCOPE_CUDA_MODULE", emulatedModule());
        COMPARE_JSON(kernelscope("devices --format json").parsed()[0]["id"], "cuda:0");
        const QString path =
            m_folder.write("small", jsonLines({smallRmsNormReport(emulatedGpu, 1000, 3)}));
        const json result = kernelscope({"rerun", path, "--run", "small", "--dump",
                                         m_folder.path("dump"), "--format", "json"})
                                .parsed()
                                .at(0);
        COMPARE_JSON(result["status"], "passed");
        QCOMPARE(result["ratio"].get<double>(), result["meanNs"].get<double>() / 1000);
        QVERIFY(result["verdict"] != "not-comparable");
        QVERIFY(exists(m_folder.path("dump/input_0.npy")) &&
                exists(m_folder.path("dump/output.npy")));
    }

private:
    Folder m_folder;
};

ADD_SUITE(CommandsTest, QCoreApplication)
#include "tst_commands.moc"
