// Other tools' results, on the made-up samples. The real ones are in tst_real_data.

#include "models/analysis/sets/fast_p.h"
#include "models/import/collect/raw_samples.h"
#include "models/rerun/open_collection.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace ks;
using namespace ks::test;

namespace {

constexpr const char *saxpy = "saxpy_größe/Device=0 T=F32 Elements=2^10";

QByteArray sample(const QString &name)
{
    return readFile(samplePathOf(name));
}

/// The NVBench sample, naming a file of raw samples.
QByteArray float32s(std::vector<float> seconds)
{
    return {reinterpret_cast<const char *>(seconds.data()), std::ssize(seconds) * 4};
}

Run evaluated(const Catalog &catalog, const QString &end)
{
    for (const Row row : catalog.order) {
        if (Run(catalog, row).externalId().mid(8).startsWith(end))
            return {catalog, row};
    }
    qFatal("No run is %s", qPrintable(end));
}

} // namespace

class ResultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void solExecBenchsTracesAreItsOwnMedians()
    {
        nlohmann::json trace =
            nlohmann::json::parse(readFile(sourcePath("tests/cases/reading/traces.jsonl"))
                                      .split('\n')
                                      .first()
                                      .toStdString());
        trace["workload"]["tolerance"] = {{"max_atol", 0.01}};
        for (const auto &[day, statistic] :
             {std::pair("2026-04-15", "median"), {"2026-04-14", "mean"}}) {
            trace["evaluation"]["timestamp"] = day + std::string("T12:00:00");
            const CatalogPtr catalog = m_folder.open(jsonLines({trace}));
            const Run run(*catalog, 0);
            QCOMPARE(run.text(run.source().slug), "sol-execbench-trace");
            QCOMPARE(run.measurement().valueStatistic(), statistic);
            QCOMPARE(run.metric().statistic, statistic);
        }
    }

    void anNvbenchStateIsARunWithItsColdGpuMean()
    {
        const CatalogPtr catalog = m_folder.open(sample("nvbench.json"));
        QCOMPARE(diagnosticsOf(*catalog), "");
        const Run run = runNamed(*catalog, saxpy);
        QCOMPARE(run.value(), 4000);
        QCOMPARE(run.measurement().deviation, 40);
        QCOMPARE(run.operationName() + '|' + run.workloadLabel(),
                 "saxpy_größe T=F32|elements=1024");
        for (const char *entry :
             {"batch_latency mean=2.00 µs", "architecture=sm_89", "observed=unknown",
              "comparability family=nvbench_cold_cache", "implementation=saxpy_bench"})
            QVERIFY2(detailsTextOf(run).contains(entry), entry);
        const Run skipped = runNamed(*catalog, QString(saxpy).replace("F32", "F64"));
        QCOMPARE(skipped.rank(), 0);
        QVERIFY(detailsTextOf(skipped).contains("Skipped: Too slow here."));

        const CatalogPtr old = m_folder.open(sample("nvbench-2021.json"));
        QCOMPARE(Run(*old, 0).value(), 5e8);
        QCOMPARE(Run(*old, 0).operationName() + '|' + Run(*old, 0).gpu(),
                 "wait Seconds=0.5|Tesla T4");
    }

    void otherWaysOfMeasuringNeverShareTheColdGroup()
    {
        const QByteArray cold = sample("nvbench.json");
        const CatalogPtr catalog = openCollection(
            {m_folder.write("cold", cold),
             m_folder.write("batch", QByteArray(cold).replace("nv/cold", "nv/none")),
             m_folder.write(
                 "host",
                 QByteArray(cold).replace("nv/cold", "nv/cpu_only").replace("nv/batch", "nv/no"))});
        QStringList found;
        for (const Row row : findRuns(*catalog, saxpy)) {
            const Run run(*catalog, row);
            found << QString("%1 %2 %3")
                         .arg(run.value().value_or(0))
                         .arg(run.group().ranked)
                         .arg(run.gpu());
        }
        QCOMPARE(found, (QStringList{"4000 1 NVIDIA L4", "2000 1 NVIDIA L4", "9000 1 "}));
    }

    void nvbenchSamplesComeOnlyFromBesideTheFile()
    {
        const QByteArray four = float32s({3e-6F, 4e-6F, 4e-6F, 5e-6F});
        const auto samplesOf = [&](const QByteArray &recorded, const QString &name) {
            const CatalogPtr catalog = m_folder.open(nvbenchWithSamples(recorded), name);
            return QString::number(readRawSamples(runNamed(*catalog, saxpy)).ns.size()) + ' ' +
                   diagnosticsOf(*catalog);
        };
        m_folder.write("n/a.json-bin/0.bin", four);
        m_folder.write("n/a.json-bin/1.bin", float32s({1e-6F, 1e-6F, 1e-6F, 1e-6F}));
        const QByteArray outside = m_folder.write("outside.bin", four).toUtf8();
        QVERIFY(QFile::link(outside, m_folder.path("n/a.json-bin/link.bin")));
        QCOMPARE(samplesOf("/elsewhere/b.json-bin/0.bin", "n/a.json"), "4 ");
        QCOMPARE(samplesOf(R"(C:\\runs\\0.bin)", "n/a.json.gz"), "4 ");
        VERIFY_CONTAINS(samplesOf("1.bin", "n/a.json"), "do not have the state's count and mean");
        for (const QByteArray &recorded :
             QByteArrayList{outside, "../../outside.bin", "link.bin", ".."})
            QVERIFY(samplesOf(recorded, "n/a.json")
                        .contains(QRegularExpression("^0 .*warning: the raw samples are not in")));
        QVERIFY(samplesOf("a.json-bin/0.bin", "n/b.json").startsWith("0 "));
    }

    void theGateFiresOnASlowerKernel_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::newRow("nvbench.json") << QByteArray("4e-06") << QByteArray("5e-06");
        QTest::newRow("google-benchmark.json")
            << QByteArray(R"("real_time": 2,)") << QByteArray(R"("real_time": 3,)");
        QTest::newRow("liger.csv") << QByteArray("2.125") << QByteArray("2.6");
        QTest::newRow("flashinfer/traces/gemm.jsonl") << QByteArray("0.02,") << QByteArray("0.04,");
    }

    void theGateFiresOnASlowerKernel()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        const QString before = m_folder.write("before", sample(QTest::currentDataTag()));
        const QString after =
            m_folder.write("after", sample(QTest::currentDataTag()).replace(from, to));
        const Output slower = kernelscope({"diff", before, after, "--fail-on-slower"});
        VERIFY_CONTAINS(slower.errors, "1 slower");
        QCOMPARE(slower.status, 1);
        QCOMPARE(kernelscope({"diff", after, before, "--fail-on-slower"}).status, 0);
    }

    void googleBenchmarksRowsOfOneNameAreOneRun()
    {
        const CatalogPtr catalog = m_folder.open(sample("google-benchmark.json"));
        QCOMPARE(catalog->size(), 6);
        const Run repeated = runNamed(*catalog, "BM_größe/64/manual_time");
        QCOMPARE(repeated.value(), 12'000);
        QCOMPARE(readRawSamples(repeated).ns, (std::vector{10'000.0, 14'000.0}));
        for (const char *entry :
             {"arg0=64", "timer=manual_time", "cpu time ns=31000", "observed=2026-02-03"})
            QVERIFY2(detailsTextOf(repeated).contains(entry), entry);
        const Run aggregated = runNamed(*catalog, "BM_only");
        QCOMPARE(aggregated.measurement().deviation, 1e5);
        QCOMPARE(aggregated.measurement().samples, 5);
        QVERIFY(detailsTextOf(aggregated).contains("cv fraction=0.05"));
        QCOMPARE(runNamed(*catalog, "BM_old").value(), 7);
        QCOMPARE(runNamed(*catalog, "BM_running_mean").value(), 0.25);
        QCOMPARE(runNamed(*catalog, "BM_broken").status(), "runtime_error");
        QVERIFY(!runNamed(*catalog, "BM_broken").value() &&
                !runNamed(*catalog, "BM_skipped/threads:2").value());
    }

    void unknownGpusShareAGroupOnlyOnOneHost()
    {
        const auto groupSize = [&](const QByteArray &first, const QByteArray &second) {
            const CatalogPtr catalog = openCollection(
                {m_folder.write("1", sample("google-benchmark.json").replace("box", first)),
                 m_folder.write("2", sample("google-benchmark.json")
                                         .replace("box", second)
                                         .replace("02-03", "02-04"))});
            return Run(*catalog, findRuns(*catalog, "BM_only").front()).group().ranked;
        };
        QCOMPARE(groupSize("box", "box"), 2);
        QCOMPARE(groupSize("box", "other"), 1);
        QCOMPARE(groupSize("localhost", "localhost"), 1);
    }

    void tracesTakeTheirShapesFromTheDefinition()
    {
        const CatalogPtr catalog = openCollection({samplePathOf("flashinfer/traces/gemm.jsonl")});
        QCOMPARE(diagnosticsOf(*catalog), "");
        QCOMPARE(catalog->size(), 3);
        QCOMPARE(catalog->workloads.size(), 2);
        const Run run = runNamed(*catalog, "gemm_n16_k32/größe/w1");
        QCOMPARE(run.value(), 20'000);
        QCOMPARE(run.rank(), 2);
        // The third has no measurement, and so another comparison key.
        QCOMPARE(run.groupMembers().size(), 2);
        QCOMPARE(run.engines(), QStringList({"native", "torch"}));
        for (const char *entry : {"a=bf16 [4, 32]", "n=16", "reference latency ms=0.03",
                                  "=    return A @ B.T  # <b>not bold</b>"})
            QVERIFY2(detailsTextOf(run).contains(entry), entry);
        const Run wrong = runNamed(*catalog, "gemm_n16_k32/wrong/w1");
        QVERIFY(wrong.status() == "incorrect_numerical" && !wrong.value());
    }

    void tracesWithNoDefinitionRankByTheirAxes()
    {
        // A name from a trace never becomes a path.
        m_folder.write(
            "f/secret.json",
            sample("flashinfer/definitions/product.json").replace("gemm_n16_k32", "../secret"));
        m_folder.write("f/definitions/other.json", "{}");
        const CatalogPtr catalog = m_folder.open(
            sample("flashinfer/traces/gemm.jsonl").replace("gemm_n16_k32", "../secret"),
            "f/traces/t.jsonl");
        VERIFY_CONTAINS(diagnosticsOf(*catalog),
                        "t.jsonl:1: note: definition: no definitions folder");
        const Run run = runNamed(*catalog, "../secret/größe/w1");
        QCOMPARE(run.rank(), 2);
        QCOMPARE(run.workloadLabel(), "m=4");
        QCOMPARE(run.workload().tensors.count, 0);
    }

    void ligersProvidersCompeteOnTheMedian()
    {
        const CatalogPtr catalog = m_folder.open(sample("liger.csv"));
        QCOMPARE(catalog->size(), 4);
        QCOMPARE(catalog->groups.size(), 3);
        const Run best(*catalog, 0);
        QCOMPARE(best.operationName() + '|' + best.workloadLabel(),
                 "größe forward dtype=bfloat16|h=4096 m=8");
        for (const char *entry : {"latency median=250 µs", "latency p20=125 µs",
                                  "latency p80=1.375 ms", "revision=0.7.0"})
            QVERIFY2(detailsTextOf(best).contains(entry), entry);
        QCOMPARE(Run(*catalog, 1).timesBest(), 6);
        QCOMPARE(Run(*catalog, 2).status(), "incomplete_evidence");
    }

    void anEvaluationsFailuresAreRunsWithTheirMessage()
    {
        const CatalogPtr catalog = openCollection({samplePathOf("kernelbench/trial_level1")});
        QCOMPARE(catalog->size(), 5);
        const Run doubted = evaluated(*catalog, "/0/level1/1_Square");
        QCOMPARE(doubted.rank(), 1);
        QCOMPARE(codesOf(doubted.flags()), (QStringList{"size-unconfirmed", "excessive-speedup"}));
        const Run second = evaluated(*catalog, "/1/level1/1_Square");
        QCOMPARE(second.status() + '|' + second.implementationName(),
                 "compile_error|Evaluation " + second.externalId().left(8) + " #1");
        QVERIFY(detailsTextOf(second).contains("größe is not declared"));
        QCOMPARE(evaluated(*catalog, "/0/level1/3_").status(), "incorrect_shape");
        QCOMPARE(evaluated(*catalog, "/0/level1/2_").measurement().deviation, 2e5);
    }

    void anEvaluationsLevelIsNeverGuessed()
    {
        const auto levelIn = [&](const QString &folder, int given = 0) {
            const CatalogPtr catalog = openCollection(
                {m_folder.write(folder + "/e.json",
                                sample("kernelbench/trial_level1/eval_results.json"))},
                {.kernelBenchLevel = given});
            return Run(*catalog, 0).externalId().section('/', 2, 2);
        };
        QCOMPARE(levelIn("run_l2"), "level2");
        QCOMPARE(levelIn("model3_l40"), "level-unknown");
        QCOMPARE(levelIn("model3_l40", 3), "level3");
        for (const char *folder : {"plain", "level_1"})
            m_folder.write(folder + QString("/generation_config.yaml"), "log_level: 5\nlevel: 2\n");
        QCOMPARE(levelIn("plain"), "level2");
        QCOMPARE(levelIn("level_1"), "level-unknown");
        VERIFY_CONTAINS(diagnosticsOf(*openCollection({m_folder.path("level_1")})),
                        "both level 1 and level 2");
    }

    void fastPCountsProblemsThatAreCorrectAndFaster()
    {
        // Speedups of 40, 1 and 0.25. One problem failed, and one was not tried.
        const Output output =
            kernelscope({"score", samplePathOf("kernelbench"), "--format", "json"});
        const nlohmann::json score = output.parsed().at(0);
        COMPARE_JSON((nlohmann::json{score["problems"], score["evaluated"], score["fast_0"],
                                     score["fast_0.8"], score["fast_1"], score["sizes"]}),
                     (nlohmann::json{5, 4, 0.6, 0.4, 0.2, "unconfirmed"}));
        const QString evaluation = samplePathOf("kernelbench/trial_level1");
        const QString baseline = samplePathOf("kernelbench/baseline_time_torch.json");
        VERIFY_CONTAINS(kernelscope({"diff", baseline, evaluation}).errors, "fast_1 0.200");
        const Output other =
            kernelscope({"score", evaluation,
                         m_folder.write("t4.json", readFile(baseline).replace("L4", "T4"))});
        QCOMPARE(other.status, 1);
        VERIFY_CONTAINS(other.errors, "no baseline of level1 on the NVIDIA L4");
    }

    void aDateIsReadOrWarnedOf_data()
    {
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<QString>("observed");
        QTest::addColumn<bool>("warns");
        const auto row = [](const char *value, const char *observed, bool warns) {
            QTest::newRow(value) << QByteArray(value) << observed << warns;
        };
        row(R"("2026-03-05 14:30:00")", "2026-03-05", false);
        row(R"("2026/03/05-14:30:00")", "2026-03-05", false);
        row("null", "unknown", false);
        row(R"("")", "unknown", false);
        row(R"("03/05/2026")", "unknown", true);
        row(R"("2026-02-30T10:00:00Z")", "unknown", true);
        row("1772721000", "unknown", true);
    }

    void aDateIsReadOrWarnedOf()
    {
        QFETCH(QByteArray, value);
        QFETCH(QString, observed);
        QFETCH(bool, warns);
        for (const auto &[name, date, run, warning] :
             {std::tuple("google-benchmark.json", R"("2026-02-03T10:00:00+01:00")", "BM_old",
                         ":2: warning: context.date: expected a date"),
              {"flashinfer/traces/gemm.jsonl", R"("2026-01-02T03:04:05.678901")",
               "gemm_n16_k32/größe/w1", ":1: warning: evaluation.timestamp: expected a date"}}) {
            const CatalogPtr catalog = m_folder.open(sample(name).replace(date, value));
            QVERIFY(detailsTextOf(runNamed(*catalog, run)).contains("observed=" + observed));
            QVERIFY(runNamed(*catalog, run).rank() > 0);
            QCOMPARE(diagnosticsOf(*catalog).count("expected a date"), warns ? 1 : 0);
            QCOMPARE(diagnosticsOf(*catalog).contains(warning), warns);
        }
    }

    void aBadRecordCostsOnlyItself_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        const auto row = [](const char *message, const char *name, const char *from,
                            const char *to) {
            QTest::newRow(message) << name << QByteArray(from) << QByteArray(to);
        };
        row(":18: error: benchmarks[0].states[0].summaries[2]: expected a number", "nvbench.json",
            "4e-06", "soon");
        row(":12: error: benchmarks[8].time_unit: expected ns, us, ms or s",
            "google-benchmark.json", R"(0.25, "time_unit": "ns")", R"(0.25, "time_unit": "h")");
        row(":12: error: benchmarks[8].real_time: the key appears twice", "google-benchmark.json",
            "0.25,", R"(0.25, "real_time": 9,)");
        row(":1: error: evaluation.performance.latency_ms: expected a time",
            "flashinfer/traces/gemm.jsonl", "0.02,", "-2,");
        row(":9: error: 4.runtime: expected a time", "kernelbench/trial_level1/eval_results.json",
            "4.0", "1e30");
        row(":5: error: level1/3_Batched_matrix_multiplication.py.mean: expected",
            "kernelbench/baseline_time_torch.json", "2.0", "true");
        row(":2: error: the row has 16 cells and the header 15", "liger.csv", "0.25", "0,25");
        row(":3: error: a quote does not close", "liger.csv", "0.6.0", "\"0.6.0");
    }

    void aBadRecordCostsOnlyItself()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        const CatalogPtr catalog = m_folder.open(sample(name).replace(from, to));
        VERIFY_CONTAINS(diagnosticsOf(*catalog), QTest::currentDataTag());
        QCOMPARE(catalog->size(), m_folder.open(sample(name))->size() - 1);
    }

private:
    Folder m_folder;
};

ADD_SUITE(ResultsTest, QCoreApplication)
#include "tst_results.moc"
