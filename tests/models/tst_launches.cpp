// Which launches of a profile make one run, and which count at all.

#include "models/analysis/sets/set_comparison.h"
#include "models/import/collect/raw_samples.h"
#include "models/import/loader/loader.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

using namespace ks;
using namespace ks::test;
using nlohmann::json;

namespace {

/// A PyTorch trace in which the GPU lags far behind the host.
class Trace {
public:
    /// Without `rows`, the launch has no call in the trace.
    Trace &launch(const char *name, double us, int rows = 0)
    {
        const int id = static_cast<int>(m_events.size()) + 1;
        m_events.push_back(
            event("kernel", name, m_gpuUs, us, {{"correlation", id}, {"stream", 7}}));
        m_gpuUs += us + 1;
        if (rows > 0) {
            m_events.push_back(
                event("cpu_op", "aten::linear", m_hostUs, 9, {{"Input Dims", {{1}}}}));
            m_events.push_back(event("cpu_op", "aten::mm", m_hostUs + 1, 7,
                                     {{"Input Dims", {{rows, 64}, json::array()}},
                                      {"Input type", {"c10::BFloat16", "Scalar"}}}));
            m_events.push_back(
                event("cpu_op", "aten::empty", m_hostUs + 2, 1, {{"Input Dims", {{2}}}}));
            m_events.push_back(
                event("cuda_runtime", "cudaLaunchKernel", m_hostUs + 4, 2, {{"correlation", id}}));
            m_hostUs += 10;
        }
        return *this;
    }

    Trace &endStep()
    {
        m_events.push_back(
            event("user_annotation", "ProfilerStep#1", m_stepUs, m_hostUs - m_stepUs, {}));
        m_stepUs = m_hostUs;
        return *this;
    }

    QByteArray text() const { return bytesOf({{"traceEvents", m_events}}); }

private:
    static json event(const char *category, const char *name, double ts, double dur,
                      const json &args)
    {
        return {{"ph", "X"}, {"cat", category}, {"name", name}, {"pid", 1},
                {"tid", 1},  {"ts", ts},        {"dur", dur},   {"args", args}};
    }

    json m_events = json::array();
    double m_gpuUs = 1, m_hostUs = 0, m_stepUs = 0;
};

} // namespace

class LaunchesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void launchesArePartedByTheShapesOfTheirOperator()
    {
        const CatalogPtr catalog = m_folder.open(Trace()
                                                     .launch("mm", 50)
                                                     .launch("mm", 30, 8)
                                                     .launch("mm", 70, 32)
                                                     .launch("mm", 32, 8)
                                                     .text());
        std::map<QString, double> times;
        for (Row row = 0; row < catalog->size(); ++row)
            times[Run(*catalog, row).workloadLabel()] = catalog->runs.value[row];
        QCOMPARE(times, (std::map<QString, double>{
                            {"(shapes unknown)", 50e3}, {"[8, 64]", 31e3}, {"[32, 64]", 70e3}}));
        VERIFY_CONTAINS(diagnosticsOf(*catalog), "may mix different work: 1");
    }

    void launchesArePartedByTheirRegistersAndSharedMemory_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("nsys") << QByteArray(
            "Duration (ns),GrdX,Reg/Trd,StcSMem (MB),DymSMem (MB),Name\n"
            "1000,1,32,0.000,0.000,k\n2000,1,64,0.000,0.000,k\n3000,1,64,0.001,0.015,k\n");
        QTest::newRow("rocprof") << QByteArray(
            "Kernel_Name,Start_Timestamp,End_Timestamp,VGPR_Count,LDS_Block_Size\n"
            "k,1,1001,32,0\nk,2001,4001,64,0\nk,5001,8001,64,16000\n");
        QTest::newRow("ncu raw") << QByteArray(
            "ID,Kernel Name,gpu__time_duration.sum,launch__registers_per_thread,"
            "launch__shared_mem_per_block_dynamic\n,,us,register/thread,Kbyte/block\n"
            "0,k,1,32,0\n1,k,2,64,0\n2,k,3,64,16\n");
        QTest::newRow("ncu details")
            << QByteArray("ID,Kernel Name,Metric Name,Metric Unit,Metric "
                          "Value\n0,k,Duration,us,1\n1,k,Duration,us,2\n"
                          "1,k,Registers Per Thread,register/thread,64\n2,k,Duration,us,3\n"
                          "2,k,Registers Per Thread,register/thread,64\n2,k,Static Shared Memory "
                          "Per Block,Kbyte/block,16\n");
    }

    void launchesArePartedByTheirRegistersAndSharedMemory()
    {
        QFETCH(QByteArray, file);
        const CatalogPtr catalog = m_folder.open(file);
        QCOMPARE(catalog->size(), 3U);
        const Run last(*catalog, catalog->order.back());
        QCOMPARE(last.implementationName(), "as profiled, 64 registers, 16 kB shared");
        QCOMPARE(last.value(), 3000);
    }

    void whatCannotBeTrueIsLeftOut_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<double>("us");
        QTest::addColumn<QString>("warning");
        const auto shared = [](const char *name) {
            return readFile(casePath(QString("profiles/") + name));
        };
        QTest::newRow("overrun") << shared("overruns-its-stream.json") << 100.0
                                 << "past later ones";
        QTest::newRow("lost") << shared("lost-timestamps.json") << 50.0 << "are left out: 2";
        QTest::newRow("cut") << shared("cut-in-a-name.csv") << 9.0 << "middle of a kernel's name";
        const QByteArray table = "Start (us),Duration (us),GrdX,Strm,Name\n";
        QTest::newRow("overrun in a table")
            << QByteArray(table + "0,10,1,7,k\n20,970,1,7,k\n40,10,1,7,k\n") << 10.0
            << "past later ones";
        QTest::newRow("overrun under capitals")
            << QByteArray(table.toUpper() + "0,10,1,7,k\n20,970,1,7,k\n40,10,1,7,k\n") << 10.0
            << "past later ones";
        QTest::newRow("another stream")
            << QByteArray(table + "0,10,1,7,k\n20,970,1,8,k\n40,10,1,7,k\n") << 330.0 << "";
        QTest::newRow("rounded down")
            << QByteArray(table + "0,0,1,7,k\n5,1,1,7,k\n9,2,1,7,k\n") << 1.0 << "";
        QTest::newRow("no line end") << QByteArray(table + "0,4,1,7,k\n5,4,1,7,k") << 4.0 << "";
    }

    void whatCannotBeTrueIsLeftOut()
    {
        QFETCH(QByteArray, file);
        QFETCH(double, us);
        QFETCH(QString, warning);
        const CatalogPtr catalog = m_folder.open(file);
        QCOMPARE(catalog->size(), 1U);
        QCOMPARE(std::round(catalog->runs.value[0] / 1000), us);
        QCOMPARE(catalog->diagnostics.size(), warning.isEmpty() ? 0U : 1U);
        VERIFY_CONTAINS(diagnosticsOf(*catalog), warning);
        QCOMPARE(catalog->files[0].cutOff, warning.contains("name"));
    }

    void theTotalIsThatOfAStep()
    {
        const auto steps = [this](int count, int launches) {
            // The first launch is left over from before the recording.
            Trace trace;
            trace.launch("old", 900);
            for (int step = 0; step < count; ++step) {
                for (int i = 0; i < launches; ++i)
                    trace.launch("mm", 100, 8);
                trace.endStep();
            }
            return m_folder.open(trace.text());
        };
        const CatalogPtr before = steps(2, 2), longer = steps(6, 2), busier = steps(2, 3);
        for (const auto &[after, ns] : {std::pair(longer, 200e3), {busier, 300e3}}) {
            const ProfileTotal total = compareSets({*before, before->order}, {*after, after->order},
                                                   {.acrossSoftware = true}, rawSamplesOrNone)
                                           .totals.at(0);
            QCOMPARE(total.baselineNs, 200e3);
            QCOMPARE(total.candidateNs, ns);
            QCOMPARE(total.isSlower, after == busier);
        }
    }

private:
    Folder m_folder;
};

ADD_SUITE(LaunchesTest, QCoreApplication)
#include "tst_launches.moc"
