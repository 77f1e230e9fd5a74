// The files of profilers, and the CSV of benchmark tools.

#include "cuda/system/toolkit.h"
#include "models/base/kernel_name.h"
#include "models/catalog/query/query.h"
#include "models/import/collect/raw_samples.h"
#include "models/import/loader/loader.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

using namespace ks;
using namespace ks::test;

class ProfilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void eachToolGivesTheSameLaunches_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("gpu");
        QTest::addColumn<QString>("launch");
        QTest::addColumn<bool>("hasSamples");
        QTest::addColumn<int>("notes");
        const char *grid = "block=128 grid=32 grid_y=2";
        QTest::newRow("ncu-details.csv") << "nsight-compute" << "" << grid << true << 0;
        QTest::newRow("ncu-raw.csv") << "nsight-compute" << "NVIDIA L4" << grid << true << 0;
        QTest::newRow("nsys-trace.csv") << "nsight-systems" << "NVIDIA L4" << grid << true << 1;
        QTest::newRow("nsys-stats.txt") << "nsight-systems" << "" << grid << false << 0;
        QTest::newRow("pytorch.json") << "pytorch-profiler" << "NVIDIA L4" << grid << true << 1;
        QTest::newRow("rocprof-trace.csv")
            << "rocprof" << "" << "work_items=4096 work_items_y=2 workgroup=128" << true << 1;
        QTest::newRow("rocprof-stats.csv") << "rocprof" << "" << "" << false << 0;
    }

    void eachToolGivesTheSameLaunches()
    {
        QFETCH(QString, source);
        QFETCH(QString, gpu);
        QFETCH(QString, launch);
        QFETCH(bool, hasSamples);
        QFETCH(int, notes);
        const QByteArray file = profile(QTest::currentDataTag());
        const CatalogPtr catalog = m_folder.open(file);
        QVERIFY2(catalog->size() == 2 && std::ssize(catalog->diagnostics) == notes,
                 qPrintable(diagnosticsOf(*catalog)));
        const Run shift = found(*catalog, "demo::shift"), total = found(*catalog, "total");
        QCOMPARE(found(*catalog, "shift<float>").row(), shift.row());
        QCOMPARE(shift.operationName(), "shift<float>");
        QCOMPARE(shift.text(shift.source().slug), source);
        QCOMPARE(shift.gpu(), gpu);
        QCOMPARE(shift.workloadLabel(), launch);
        QCOMPARE(shift.nanoseconds(), 5000);
        QCOMPARE(shift.measurement().samples, 2);
        QCOMPARE(std::round(shift.measurement().deviation.value_or(0)), 707);
        QCOMPARE(rawSamplesOrNone(shift),
                 (hasSamples ? std::vector<double>{4500, 5500} : std::vector<double>()));
        QCOMPARE(total.nanoseconds(), 1'250'000);
        QVERIFY(!total.measurement().deviation);

        for (const QByteArray &resaved :
             {QByteArray(file).replace("\n", "\r\n"), "\xef\xbb\xbf" + file.trimmed(),
              QByteArray(file).replace("\n", "\n\n"), packedBy("gzip", file),
              "```\n" + file + "```\n"})
            QCOMPARE(listingOf(*m_folder.open(resaved)), listingOf(*catalog));
    }

    void profilersNeverShareAGroup()
    {
        const CatalogPtr catalog = loadCatalog({samplePathOf("profiles")});
        QCOMPARE(catalog->size(), 14U);
        QCOMPARE(catalog->groups.size(), 14U);
    }

    void theSharedCasesHaveTheirFigures()
    {
        if (!exists(dataPath("../cases/profilers")))
            QSKIP("The shared cases are absent.");
        const auto open = [](const char *name) {
            return loadCatalog({dataPath("../cases/profilers") + '/' + name});
        };
        const CatalogPtr compute = open("ncu-details.csv"), systems = open("nsys-summary.csv"),
                         pytorch = open("pytorch-trace.json");
        QCOMPARE(found(*compute, "scale").nanoseconds(), 11'000);
        QCOMPARE(found(*compute, "reduce").nanoseconds(), 1'250'000);
        QCOMPARE(found(*systems, "scale").measurement().deviation, 300);
        QCOMPARE(found(*systems, "reduce").measurement().samples, 20);
        QCOMPARE(pytorch->size(), 1U);
        QCOMPARE(found(*pytorch, "gpu:l4").nanoseconds(), 8000);
    }

    void aSpreadsheetsDecimalCommasAreRead()
    {
        const CatalogPtr catalog =
            m_folder.open("Time (%);Total Time (us);Instances;Avg (us);Min (us);Max (us);Name\n"
                          "80,5;2.500,0;2.000;1,250;1,1;1,4;a\n");
        QCOMPARE(found(*catalog, "").nanoseconds(), 1250);
        QCOMPARE(found(*catalog, "").measurement().samples, 2000);
    }

    void whatASpreadsheetAddsChangesNothing()
    {
        const auto listing = [&](const QByteArray &file) {
            return listingOf(*m_folder.open(file));
        };
        const QByteArray details = profile("ncu-details.csv"), trace = profile("nsys-trace.csv"),
                         stats = profile("rocprof-stats.csv");
        QCOMPARE(listing(QByteArray(details).replace("\"0\",\"8.9\"", "0.0,8.9")),
                 listing(details));
        QCOMPARE(listing(QByteArray(trace).replace(" ", "\xc2\xa0")), listing(trace));
        QCOMPARE(
            listing(QByteArray(trace).replace("\n30000", "\nloss, step, rate, and more\n30000")),
            listing(trace));
        QCOMPARE(listing(stats + "Total,3,1260000,1255000,100,1254500,1255500,707\n"),
                 listing(stats));
        const QByteArray states = readFile(samplePathOf("nvbench.csv"));
        for (const char *size : {"1024.0", "\"1,024\""})
            QCOMPARE(listing(QByteArray(states).replace("1024", size)), listing(states));
    }

    void aBadRowCostsOnlyItself_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        QTest::newRow("word") << profile("nsys-trace.csv").replace("5500", "slow")
                              << ":4: error: Duration (ns): expected a number";
        QTest::newRow("negative") << profile("pytorch.json").replace("5.5", "-5.5")
                                  << ":8: error: dur: expected a time";
        QTest::newRow("cells") << profile("nsys-trace.csv").replace("5500,", "5500,1,")
                               << ":4: error: the row has 18 cells";
        QTest::newRow("unit") << profile("ncu-details.csv").replace("\"ns\"", "\"cycle\"")
                              << ":8: error: Metric Value: expected ns";
        QTest::newRow("rounded")
            << profile("rocprof-trace.csv").replace("88000000000020003", "8.8E+16")
            << ":4: error: Start_Timestamp: 8.8E+16 has lost digits";
    }

    void aBadRowCostsOnlyItself()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, message);
        const CatalogPtr catalog = m_folder.open(file);
        VERIFY_CONTAINS(diagnosticsOf(*catalog), message);
        QCOMPARE(found(*catalog, "shift").nanoseconds(), 4500);
        QCOMPARE(found(*catalog, "total").nanoseconds(), 1'250'000);
    }

    void aProfileThatIsCutOffKeepsItsWholeLaunches()
    {
        for (const auto &[name, lastTime] : {std::pair("pytorch.json", "1250"),
                                             {"nsys-trace.csv", "1250"},
                                             {"ncu-raw.csv", "1,250"}}) {
            const QByteArray file = profile(name);
            const CatalogPtr catalog = m_folder.open(file.left(file.indexOf(lastTime) + 3));
            QVERIFY2(catalog->size() == 1 && catalog->files[0].cutOff, name);
            QCOMPARE(found(*catalog, "shift").nanoseconds(), 5000);
        }
    }

    void longFilesAreReadInPieces()
    {
        constexpr int launches = 30'000;
        const QByteArray event = "{\"ph\": \"X\", \"cat\": \"kernel\", \"name\": \"größe{\", "
                                 "\"dur\": 2, \"args\": {\"device\": 0}}";
        const QByteArray oneLine =
            "{\"traceEvents\": [" + (event + ',').repeated(launches - 1) + event + "]}";
        const QByteArray table =
            "Duration (us),GrdX,Name\n" +
            QByteArray("2,1,\"größe,\nover two lines, and long enough to fill some pieces\"\n")
                .repeated(launches);
        for (const QByteArray &file : {oneLine, table}) {
            const CatalogPtr catalog = m_folder.open(file);
            QCOMPARE(diagnosticsOf(*catalog), "");
            QCOMPARE(found(*catalog, "größe").measurement().samples, launches);
        }
    }

    void profilesPastALimitAreRefusedWhole()
    {
        QByteArray table = "Duration (us),GrdX,Name\n";
        for (int grid = 1; grid <= 100'001; ++grid)
            table += "2," + QByteArray::number(grid) + ",k\n";
        const CatalogPtr many = m_folder.open(table);
        QCOMPARE(many->size(), 0U);
        VERIFY_CONTAINS(diagnosticsOf(*many), "over 100,000 different kernels");
        VERIFY_CONTAINS(diagnosticsOf(*m_folder.open("{\"traceEvents\": [{\"name\": \"" +
                                                     QByteArray(18 << 20, 'x'))),
                        "longer than 16 MiB");
    }

    void summariesOfOneKernelArePooledOnce()
    {
        const QByteArray header =
            "Instances,Avg (ns),Med (ns),Min (ns),Max (ns),StdDev (ns),Name\n";
        const QByteArray first = header + "2,2000,2000,1000,3000,1414.2136,k\n";
        const CatalogPtr catalog =
            m_folder.open(first + first + header + "1,5000,5000,5000,5000,0,k\n");
        const Measurement pooled = found(*catalog, "").measurement();
        QCOMPARE(pooled.samples, 3);
        QCOMPARE(pooled.mean, 3000);
        QCOMPARE(pooled.maximum, 5000);
        QCOMPARE(std::round(pooled.deviation.value_or(0)), 2000);
        QVERIFY(!pooled.median);
    }

    void callsOfTheRuntimeAreNoKernels()
    {
        const CatalogPtr catalog = m_folder.open(
            profile("rocprof-stats.csv").replace("total(const float *)", "hipMemcpy"));
        QCOMPARE(catalog->size(), 1U);
        QCOMPARE(m_folder.open(profile("rocprof-stats.csv"), "1_marker_api_stats.csv")->size(), 0U);
    }

    void namesAreShortenedAndStaySearchable()
    {
        QCOMPARE(
            shortKernelName(
                "void at::native::(anonymous namespace)::fill<(int)4, at::Half>(int, at::Half *)"),
            "fill<4, Half>");
        QCOMPARE(shortKernelName("std::enable_if<!(false), void>::type "
                                 "internal::gemvx::kernel<int, float>(Params<float>)"),
                 "kernel<int, float>");
        QCOMPARE(shortKernelName("ampere_sgemm_128x64_nn"), "ampere_sgemm_128x64_nn");
        const QByteArray start =
            "void cutlass::Kernel<" + QByteArray("cute::Shape<_64>, ").repeated(300);
        const CatalogPtr catalog =
            m_folder.open("Duration (us),GrdX,Name\n2,1,\"" + start + "Gelu>()\"\n3,1,\"" + start +
                          "Silu>()\"\n4,1,f(int)\n5,1,f(float)\n");
        QSet<QString> names;
        for (Row row = 0; row < catalog->size(); ++row)
            names << Run(*catalog, row).operationName();
        QCOMPARE(names.size(), 4);
        // 72 letters, and a mark that tells it from the other kernel that starts alike.
        QCOMPARE(found(*catalog, "silu").operationName().indexOf("… ~"), 71);
        QCOMPARE(found(*catalog, "silu").operationName().size(), 78);

        const QString exported = m_folder.path("out.jsonl");
        QCOMPARE(kernelscope({"export", m_folder.path("input"), "--to", exported}).status, 0);
        const CatalogPtr again = loadCatalog({exported});
        QCOMPARE(found(*again, "silu").nanoseconds(), 3000);
    }

    void twoProfilesThatNameNoGpuCanBeCompared()
    {
        const QByteArray before = "Instances,Avg (ns),StdDev (ns),Name\n20,2000,20,k\n";
        const Output output =
            kernelscope({"diff", m_folder.write("a.csv", before),
                         m_folder.write("b.csv", QByteArray(before).replace("2000", "2400")),
                         "--fail-on-slower", "--format", "json"});
        VERIFY_CONTAINS(output.errors, "Runs that are slower: 1");
        VERIFY_CONTAINS(output.out, "name no GPU, and are taken to be of the same one");
        QCOMPARE(loadCatalog({m_folder.path("a.csv"), m_folder.path("b.csv")})->groups.size(), 2U);
    }

    void nvbenchsCsvGivesTheRunsOfItsJson()
    {
        const CatalogPtr table = loadCatalog({samplePathOf("nvbench.csv")}),
                         json = loadCatalog({samplePathOf("nvbench.json")});
        QCOMPARE(diagnosticsOf(*table), "");
        const Run own = found(*table, "F32"), theirs = found(*json, "F32");
        QVERIFY(own.workload().digest == theirs.workload().digest &&
                own.protocol().digest == theirs.protocol().digest);
        QCOMPARE(own.nanoseconds(), theirs.nanoseconds());
        QCOMPARE(own.measurement().samples, 4);
        QCOMPARE(own.measurement().deviation, theirs.measurement().deviation);
        QCOMPARE(found(*table, "F64").status(), "incomplete_evidence");
        QCOMPARE(runNamed(*table, "drop/Device=0 Share=1").operationName(), "drop Share=1");
    }

    void googleBenchmarksCsvHasRepetitionsFailuresAndItsContext()
    {
        const QByteArray file = readFile(samplePathOf("google-benchmark.csv"));
        const CatalogPtr catalog = m_folder.open(file);
        QCOMPARE(catalog->size(), 2U);
        const Run copy = found(*catalog, "copy");
        QCOMPARE(rawSamplesOrNone(copy), (std::vector<double>{1500, 2500}));
        QCOMPARE(copy.implementationName(), "demo");
        QCOMPARE(copy.observedMs(), 1'772'721'000'000);
        QCOMPARE(found(*catalog, "broken").status(), "runtime_error");
        const CatalogPtr appended =
            m_folder.open(file + QByteArray(file).replace("03-05", "03-06"));
        QCOMPARE(appended->size(), 4U);
        QCOMPARE(std::ranges::count(appended->diagnostics, Severity::Error, &Diagnostic::severity),
                 0);
    }

    void whatCannotBeReadSaysWhatWouldHelp_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("advice");
        QTest::newRow("ncu-rep") << QByteArray("NVR\0\xff\x01", 6) + QByteArray(600'000, '\n')
                                 << (system::findNvidiaTool("ncu").empty() ? "ncu --import"
                                                                           : "ncu cannot read");
        QTest::newRow("nsys-rep") << QByteArray("NVIDIA Tegra Profiler Report 1.\n\xff")
                                  << "nsys stats --report";
        QTest::newRow("ncu text") << QByteArray("==PROF== Connected\n  Duration  us  4.5\n")
                                  << "run ncu with --csv";
        QTest::newRow("no duration")
            << profile("ncu-raw.csv").replace("gpu__time_duration", "dram__bytes")
            << "--metrics gpu__time_duration.sum";
        QTest::newRow("no kernels") << profile("pytorch.json").replace("\"kernel\",", "\"other\",")
                                    << "ProfilerActivity.CUDA";
        QTest::newRow("nvbench") << QByteArray("| Samples | CPU Time | Noise | GPU Time | Noise "
                                               "|\n|--|\n| 4x | 9 us | 1% | 4 us | 1% |\n")
                                 << "--json FILE";
        QTest::newRow("triton") << QByteArray("N,Triton,Torch\n256.0,4.5,5.5\n")
                                << "a time or a rate, its unit";
        QTest::newRow("triton printed")
            << QByteArray("softmax:\n       N  Triton  Torch\n0  256.0     4.5    5.5\n")
            << "perf_report";
        QTest::newRow("rocprof") << QByteArray("Index,KernelName,gpu-id,Wavefronts\n0,k,0,4\n")
                                 << "--kernel-trace";
    }

    void whatCannotBeReadSaysWhatWouldHelp()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, advice);
        const CatalogPtr catalog = m_folder.open(file);
        QVERIFY(catalog->size() == 0 && catalog->files[0].failed);
        VERIFY_CONTAINS(diagnosticsOf(*catalog), advice);
    }

    void aReportBesideItsTableIsOnlyNoted()
    {
        const Folder folder;
        folder.write("report.nsys-rep", "NVIDIA Tegra Profiler Report 1.\n");
        folder.write("report.csv", profile("nsys-stats.txt"));
        folder.write("compiler.json",
                     R"({"traceEvents": [{"ph": "X", "name": "Frontend", "dur": 5}]})");
        const CatalogPtr catalog = loadCatalog({folder.path()});
        QCOMPARE(catalog->diagnostics.size(), 1U);
        QCOMPARE(catalog->diagnostics[0].severity, Severity::Note);
    }

private:
    static QByteArray profile(const QString &name)
    {
        return readFile(samplePathOf("profiles/" + name));
    }

    static Run found(const Catalog &catalog, const QString &query)
    {
        const Rows rows = filterRows(catalog, Query::parse(query));
        if (rows.size() != 1)
            qFatal("%s finds %zu runs. %s", qPrintable(query), rows.size(),
                   qPrintable(diagnosticsOf(catalog)));
        return {catalog, rows.front()};
    }

    Folder m_folder;
};

ADD_SUITE(ProfilesTest, QCoreApplication)
#include "tst_profiles.moc"
