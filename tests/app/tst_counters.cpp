// What profilers have counted. The reports are the samples that come with Nsight Compute.

#include "models/analysis/kernels/changes.h"
#include "models/base/text.h"
#include "models/present/kernels/insight.h"
#include "models/rerun/open_collection.h"
#include "tests/support/nvidia_tools.h"
#include "tests/support/suite.h"

using namespace ks;
using namespace ks::test;
using nlohmann::json;

#define REQUIRE_SAMPLE_REPORTS()                                                                   \
    if (sampleReport("sobelFloat").isEmpty())                                                      \
    QSKIP("Nsight Compute and its sample reports are not installed.")

class CountersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void occupancyAgreesWithTheLimitsThatTheCardGave()
    {
        REQUIRE_SAMPLE_REPORTS();
        REQUIRE_EMULATION();
        for (const char *name : {"transposeCoalesced", "transposeNoBankConflicts", "sobelDouble",
                                 "sobelFloat", "addConstDouble3", "addConstDouble"}) {
            const InspectedKernel kernel = kernelIn(sampleReport(name));
            const auto stated = [&](std::string_view metric) {
                return kernel.counters.value_or(Counters()).valueOf({metric}).value_or(-1);
            };
            const Occupancy own = kernel.occupancy().value_or(Occupancy());
            QCOMPARE(own.byRegisters, stated("launch__occupancy_limit_registers"));
            QCOMPARE(own.bySharedMemory, stated("launch__occupancy_limit_shared_mem"));
            QCOMPARE(own.byWarps, stated("launch__occupancy_limit_warps"));
            QCOMPARE(own.byBlocks, stated("launch__occupancy_limit_blocks"));
            QCOMPARE(own.percent, stated("sm__maximum_warps_per_active_cycle_pct"));
        }
    }

    void oneMoreRegisterCanHalveTheOccupancy()
    {
        REQUIRE_EMULATION();
        QCOMPARE(Occupancy::of({"sm_90", 256, 128}).value_or(Occupancy()).percent, 25);
        const Occupancy halved = Occupancy::of({"sm_90", 256, 129}).value_or(Occupancy());
        QCOMPARE(halved.percent, 12.5);
        QCOMPARE(halved.limit, "registers");
        QCOMPARE(Occupancy::of({"sm_86", 1024, 32}).value_or(Occupancy()).limit, "warps");
        QVERIFY(!Occupancy::of({"gfx942", 256, 32}));
    }

    void eachPairPointsAtItsCause_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("metric");
        QTest::newRow("bank conflicts") << "transposeCoalesced" << "transposeNoBankConflicts"
                                        << "from 65,011,712 to 0" << "bank_conflicts";
        QTest::newRow("fp64") << "sobelDouble" << "sobelFloat" << "less fp64 work" << "pipe_fp64";
        QTest::newRow("uncoalesced") << "addConstDouble3" << "addConstDouble"
                                     << "from 3,145,728 excess sectors to 0" << "global_excessive";
    }

    void eachPairPointsAtItsCause()
    {
        REQUIRE_SAMPLE_REPORTS();
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, cause);
        QFETCH(QString, metric);
        const json pair = diffOf(sampleReport(before), sampleReport(after));
        QVERIFY(pair["ratio"] > 0 && pair["findings"].size() <= 3);
        VERIFY_CONTAINS(pair["findings"][0].dump().c_str(), cause);
        VERIFY_CONTAINS(pair["metrics"][0]["name"].dump().c_str(), metric);
        COMPARE_JSON(pair["metrics"][0]["candidate"], 0.0);
        // The details page has no such figure, and only NVIDIA's advice tells of it.
        const json ofDetails = diffOf(exported(before, {}), exported(after, {}));
        VERIFY_CONTAINS(ofDetails["findings"][0].dump().c_str(),
                        "no longer warns of " + QString(QTest::currentDataTag()));
    }

    void aPageInOtherUnitsGivesTheSameFigures()
    {
        REQUIRE_SAMPLE_REPORTS();
        const Counters whole =
            kernelIn(sampleReport("transposeCoalesced")).counters.value_or(Counters());
        const Counters scaled =
            kernelIn(exported("transposeCoalesced", {"--page=raw", "--print-units=auto"}))
                .counters.value_or(Counters());
        QVERIFY(whole.metrics.size() > 800);
        QCOMPARE(scaled.metrics.size(), whole.metrics.size());
        for (std::size_t i = 0; i < whole.metrics.size(); ++i) {
            const Counter &exact = whole.metrics[i], &rounded = scaled.metrics[i];
            QCOMPARE(rounded.unit, exact.unit);
            QVERIFY2(std::abs(rounded.value.value_or(0) - exact.value.value_or(0)) <=
                         0.005 + 0.01 * exact.value.value_or(0),
                     exact.name.c_str());
        }
        QCOMPARE(json::parse(whole.toJson())["advice"].size(),
                 kernelIn(exported("transposeCoalesced", {}))
                     .counters.value_or(Counters())
                     .advice.size());
    }

    void aRoundedValueIsMarkedAndIsNoChange()
    {
        REQUIRE_SAMPLE_REPORTS();
        const QString rounded = exported("transposeCoalesced", {});
        VERIFY_CONTAINS(kernelscope({"inspect", rounded}).out, "≈4,100 B");
        VERIFY_CONTAINS(
            kernelscope({"diff", rounded, sampleReport("transposeNoBankConflicts")}).out,
            "≈4,100 B → 4,224 B (≈+124 B)");
        const QString itself =
            kernelscope({"diff", rounded, sampleReport("transposeCoalesced")}).out;
        VERIFY_CONTAINS(itself, "≈4,100 B (same)");
        VERIFY_CONTAINS(itself, "the GPUs may differ");
    }

    void theLinesThatStallAreMarked()
    {
        REQUIRE_SAMPLE_REPORTS();
        const QString packed = m_folder.write(
            "-odd %i name.gz", gzipped(readFile(sampleReport("transposeCoalesced"))));
        const InsightSubject subject{std::make_shared<Inspected>(Inspected{{kernelIn(packed)}})};
        const Insight insight = Insight::of(subject.withReportSource({}));
        // By ncu's own sums, these two lines have 27,795 and 27,125 of the 81,376 samples.
        for (const auto &[line, samples] : {std::pair(88, 27'795.0), {95, 27'125.0}})
            QVERIFY(std::abs(insight.source.rows.at(line - 1).stalled - samples / 81'376) < 0.005);
        VERIFY_CONTAINS(insight.source.code.lines.at(94), "= tile[threadIdx.x]");
        // In 221 of those samples the warp did not wait, and in 10,520 it stood at a barrier.
        VERIFY_CONTAINS(insight.source.rows.at(94).help, "39.1% of those wait for a barrier");
        VERIFY_CONTAINS(insight.advice.entries.at(0).label, "less time");
    }

    void aDamagedReportAndAHangingToolAreNamed()
    {
        REQUIRE_SAMPLE_REPORTS();
        const QString cut =
            m_folder.write("cut.ncu-rep", readFile(sampleReport("sobelFloat")).left(100'000));
        const Output damaged =
            kernelscope({"list", cut, sampleReport("sobelFloat"), "--format=json"});
        QCOMPARE(damaged.status, 1);
        QCOMPARE(damaged.parsed().size(), 1U);
        VERIFY_CONTAINS(damaged.errors, "cut.ncu-rep: error: ncu cannot read this report");

        const Folder toolkit;
        const ScopedVariable home("CUDA_HOME", toolkit.path()),
            limit("KERNELSCOPE_NCU_SECONDS", "1");
        writeTool(toolkit, "ncu", "sleep 600");
        VERIFY_CONTAINS(kernelscope({"list", cut}).errors, "after 1 s, and was stopped");
        QTRY_COMPARE(processesWith("sleep", toolkit.path().toUtf8()), QList<int>());
    }

    void instructionsThatNcuCannotDecodeAreNotCounted()
    {
        const InspectedKernel kernel{
            .counters = Counters(),
            .sampled = profilers::launchesInSourcePage("Address,Source\n0x10,???\n").at(0)};
        QVERIFY(linesOf(kernel, Assembly::Sass).empty() && resourcesOf(kernel).entries.empty());
    }

    void anEstimateMayHaveADecimalComma()
    {
        const Counters counters =
            kernelIn(m_folder.write("comma.csv", "ID;Kernel Name;Metric Name;Metric Unit;Metric "
                                                 "Value;Rule Description;Estimated Speedup\n"
                                                 "0;k;Duration;us;4.5;;\n0;k;;;;Pad it.;9,774\n"))
                .counters.value_or(Counters());
        QCOMPARE(counters.advice.at(0).percent, 9.774);
    }

    void launchesAreAveragedAndAnyTwoKernelsGetARatio()
    {
        const QString path = sourcePath("tests/samples/profiles/ncu-details.csv");
        const json runs = kernelscope({"list", path, "--sort=latency", "--format=json"}).parsed();
        const QString quick = toQString(runs[0]["digest"].get<std::string>()),
                      slow = toQString(runs[1]["digest"].get<std::string>());
        const json shown = kernelscope({"show", path, "--run", quick, "--format=json"}).parsed();
        COMPARE_JSON(shown["metrics"]["Duration"], json({{"value", 5000.0}, {"unit", "ns"}}));
        COMPARE_JSON(shown["metrics"]["Elapsed Cycles"]["value"], 9100.0);
        COMPARE_JSON(shown["advice"][0]["text"], "The grid is small, so the GPU idles.");
        const json pair =
            kernelscope({"compare", path, "--run", quick, "--run", slow, "--format=json"})
                .parsed()[0];
        QCOMPARE(pair["ratio"].get<double>(), 250);
        VERIFY_CONTAINS(pair["reason"].dump().c_str(), "taken to do the same work");
        // A time under a profiler is never set against a timed one.
        const Output mixed =
            kernelscope({"compare", path, sourcePath("resources/sample/kernelbench.jsonl"), "--run",
                         quick, "--run=e419b5", "--format=json"});
        QVERIFY(mixed.parsed()[0]["ratio"].is_null());
    }

    void otherProfilersKeepTheirResources()
    {
        const Counters systems =
            kernelIn(m_folder.write("nsys.csv",
                                    "Start (ns),Duration (ns),GrdX,BlkX,Reg/Trd,StcSMem "
                                    "(MB),DymSMem (MB),Name\n1,9,1,64,40,0.004,0.016,k\n"))
                .counters.value_or(Counters());
        QCOMPARE(readingOf(systems, Gauge::Registers).value_or(Reading()).value, 40);
        QCOMPARE(readingOf(systems, Gauge::SharedBytes).value_or(Reading()).value, 20'000);
        const Counters amd =
            kernelIn(m_folder.write("rocprof.csv",
                                    "Dispatch_Id,Kernel_Name,VGPR_Count,LDS_Block_Size,Counter_"
                                    "Name,Counter_Value,Start_Timestamp,End_Timestamp\n"
                                    "1,k,52,512,SQ_WAVES,8,10,20\n1,k,52,512,OccupancyPercent,30,"
                                    "10,20\n2,k,52,512,SQ_WAVES,8,30,40\n"
                                    "2,k,52,512,OccupancyPercent,50,30,40\n"))
                .counters.value_or(Counters());
        QCOMPARE(readingOf(amd, Gauge::Registers).value_or(Reading()).value, 52);
        QCOMPARE(readingOf(amd, Gauge::AchievedOccupancy).value_or(Reading()).value, 40);
        const InspectedKernel torch = kernelIn(m_folder.write(
            "trace.json",
            R"({"deviceProperties": [{"id": 0, "name": "NVIDIA L4", "computeMajor": 8, "computeMinor": 9}], "traceEvents": [
            {"ph": "X", "cat": "kernel", "name": "k", "ts": 1, "dur": 2, "args": {"device": 0, "grid": [9, 1, 1],
            "block": [128, 1, 1], "registers per thread": 128, "shared memory": 0, "est. achieved occupancy %": 3}}]})"));
        QCOMPARE(torch.counters.value_or(Counters()).valueOf({"est. achieved occupancy %"}), 3);
        REQUIRE_EMULATION();
        QCOMPARE(torch.occupancy().value_or(Occupancy()).limit, "registers");
    }

    void aChangeIsColouredAndToldOnlyWhereItIsClear()
    {
        const auto kernelWith = [](double conflicts, double bytes, double rate) {
            return InspectedKernel{
                .counters = Counters{
                    .metrics = {
                        {"l1tex__data_bank_conflicts_pipe_lsu_mem_shared.sum", "", conflicts},
                        {"l1tex__data_pipe_lsu_wavefronts_mem_shared.sum", "", 1e6},
                        {"dram__bytes.sum", "byte", bytes},
                        {"DRAM Throughput", "%", rate}}}};
        };
        const auto directionOf = [](const KernelChanges &changes, Gauge gauge) {
            return changes.find(gauge)->direction;
        };
        using enum GaugeChange::Direction;
        const KernelChanges few =
            KernelChanges::between(kernelWith(900, 1e6, 30), kernelWith(0, 1e6, 30.4));
        QCOMPARE(directionOf(few, Gauge::BankConflicts), Unclear);
        QCOMPARE(findingsOf(few, {}), QStringList());
        const KernelChanges more =
            KernelChanges::between(kernelWith(0, 1e6, 30), kernelWith(8e5, 2e6, 60));
        QCOMPARE(directionOf(more, Gauge::BankConflicts), Worse);
        QCOMPARE(directionOf(more, Gauge::DramThroughput), Unclear);
        QCOMPARE(directionOf(KernelChanges::between(kernelWith(0, 1e6, 30), kernelWith(0, 1e6, 60)),
                             Gauge::DramThroughput),
                 Better);
    }

private:
    static InspectedKernel kernelIn(const QString &path)
    {
        const CatalogPtr catalog = openCollection({path});
        return catalog->size() == 1
                   ? InspectedKernel::ofProfiled({*catalog, 0}).value_or(InspectedKernel())
                   : InspectedKernel();
    }

    static json diffOf(const QString &before, const QString &after)
    {
        return kernelscope({"diff", before, after, "--format=json"}).parsed()[0];
    }

    static QByteArray gzipped(const QByteArray &bytes)
    {
        QProcess gzip;
        gzip.start("gzip", QStringList());
        gzip.write(bytes);
        gzip.closeWriteChannel();
        gzip.waitForFinished();
        return gzip.readAllStandardOutput();
    }

    QString exported(const QString &name, const QStringList &options) const
    {
        const ScopedVariable home("HOME", m_folder.path());
        return m_folder.write(
            name + ".csv",
            runProgram(toQString(system::findNvidiaTool("ncu")),
                       QStringList{"--import", sampleReport(name), "--csv"} + options)
                .out.toUtf8());
    }

    Folder m_folder;
};

ADD_SUITE(CountersTest, QCoreApplication)
#include "tst_counters.moc"
