// Ordinary data that must neither hide a regression from the gate of diff, nor fake one.

#include "tests/support/diffs.h"
#include "tests/support/suite.h"

using namespace ks;
using namespace ks::test;
using nlohmann::json;

class RegressionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void ordinaryDataDoesNotFoolIt_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("wild") << 1 << "Runs whose interval is wide";
        QTest::newRow("all-slower") << 1 << "";
        QTest::newRow("noise") << 0 << "(geometric mean; pairs: 12)";
        QTest::newRow("cold-launch") << 1 << "set aside: 1 of the baseline's 25 samples";
        QTest::newRow("autotune") << 1 << "2 matches, 1 slower";
        QTest::newRow("ranks") << 1 << "2 matches, 1 slower";
        QTest::newRow("new-kernel") << 1 << "By its total GPU time, AFTER is 26.1× slower";
        QTest::newRow("longer-recording") << 0 << "seems 2.00× as long";
    }

    void ordinaryDataDoesNotFoolIt()
    {
        QFETCH(int, status);
        QFETCH(QString, cause);
        const QString name = QTest::currentDataTag();
        const QString path = casePath("gate/" + name + (name == "ranks" ? "-%1" : "-%1.json"));
        const Output output = kernelscope(
            {"diff", path.arg("before"), path.arg("after"), "--fail-on-slower", "--allow-missing"});
        VERIFY_CONTAINS(output.out + output.errors, cause);
        QCOMPARE(output.status, status);
        QCOMPARE(statusOf(path.arg("after"), path.arg("after")), 0);
    }

    void aColdLaunchHidesNothingInASummaryEither()
    {
        // One launch of 2 ms, and 19 of 10 or 11.5 µs.
        const QByteArray header = "Instances,Avg (ns),Max (ns),StdDev (ns),Name\n";
        const QString before = m_folder.write("a.csv", header + "20,109500,2000000,444977.53,k\n");
        const QString after = m_folder.write("b.csv", header + "20,110925,2000000,444642.12,k\n");
        QCOMPARE(verdictsOf(before, after), "=slower");
        QCOMPARE(verdictsOf(before, before), "=matches");
    }

    void launchesThatRecurAreWorkAndNoOutliers()
    {
        const auto steps = [](double usual, double last) {
            std::vector<double> step(12, usual);
            step.push_back(last);
            return profileOf({{"gemm", step}}, 10);
        };
        const QString before = m_folder.write("a.csv", steps(20, 100));
        QCOMPARE(verdictsOf(before, before), "=matches");
        QCOMPARE(verdictsOf(before, m_folder.write("b.csv", steps(20, 140))), "=slower");
        QCOMPARE(
            statusOf(
                m_folder.write("a.csv", profileOf({{"k", std::vector<double>(33, 10)}}, 3)),
                m_folder.write("b.csv",
                               profileOf({{"k", std::vector<double>(32, 10)}, {"k", {150}}}, 3))),
            1);
        QCOMPARE(statusOf(m_folder.write("a.csv", profileOf({{"k", {100, 100, 100}}}, 1)),
                          m_folder.write("b.csv", profileOf({{"k", {900, 100, 100}}}, 1))),
                 0);
    }

    void fewerLaunchesAreAGainAndMoreALoss()
    {
        const QString many = m_folder.write(
            "a.csv", profileOf({{"gemm", {500}}, {"norm", {90, 90}}, {"mask", {60, 60}}}, 10));
        const QString few = m_folder.write(
            "b.csv", profileOf({{"gemm", {500}}, {"norm", {90}}, {"mask", {60}}}, 10));
        QCOMPARE(statusOf(many, few), 0);
        QCOMPARE(statusOf(few, m_folder.write(
                                   "c.csv",
                                   profileOf({{"gemm", {500, 500}}, {"norm", {90}}, {"mask", {60}}},
                                             10))),
                 1);
    }

    void filesOfOneNamePairWithEachOther()
    {
        const auto programs = [this](const QString &side, double infer) {
            m_folder.write(side + "/infer.csv", profileOf({{"gemm", {infer}}}, 5));
            m_folder.write(side + "/train.csv", profileOf({{"gemm", {300}}}, 5));
            return m_folder.path(side);
        };
        QCOMPARE(verdictsOf(programs("first", 100), programs("second", 200)),
                 "infer.csv=slower; train.csv=matches");
        // A folder that has gained a night is no such case.
        for (int day = 1; day <= 3; ++day) {
            const QByteArray night = nightlyResult(day, {{"a", day < 3 ? 100 : 200}});
            m_folder.write(QString("grown/%1.json").arg(day), night);
            if (day < 3)
                m_folder.write(QString("nights/%1.json").arg(day), night);
        }
        QCOMPARE(verdictsOf(m_folder.path("nights"), m_folder.path("grown")), "=slower");
    }

    void oneLargeGainDoesNotPayForManySmallLosses()
    {
        json after = caseJson("gate/all-slower-after.json");
        after["benchmarks"][0]["real_time"] = 10;
        QCOMPARE(statusOf(casePath("gate/all-slower-before.json"),
                          m_folder.write("a.json", bytesOf(after))),
                 1);
    }

    void aKernelStillPairsWhenANewBuildChangesItsRegisters()
    {
        const auto rebuilt = [this](const char *side) {
            return m_folder.write(
                "a.json",
                readFile(casePath("gate/autotune-") + side).replace("thread\": ", "thread\": 1"));
        };
        const QString before = casePath("gate/autotune-before.json");
        QCOMPARE(verdictsOf(before, rebuilt("before.json")), "=matches; =matches; =matches");
        QCOMPARE(verdictsOf(before, rebuilt("after.json")), "=matches; =matches; =slower");
    }

    void aRankMayStandInTheFilesName()
    {
        const auto ranks = [this](const QString &side, const QByteArray &first) {
            for (const auto &[rank, us] : {std::pair("0", first), {"1", "101"}})
                m_folder.write(side + "/report_rank" + rank + ".csv",
                               "Duration (us),GrdX,Device,Name\n" + us + ",1,NVIDIA L4 (0),k\n");
            return m_folder.path(side);
        };
        QCOMPARE(verdictsOf(ranks("old", "100"), ranks("new", "200")),
                 "rank 0=slower; rank 1=matches");
    }

    void namesWithPathsPairOnAnotherMachine()
    {
        const auto night = [this](int day, const std::map<std::string, double> &times) {
            return m_folder.write("night.json", nightlyResult(day, times));
        };
        const char *large = "load//srv/ann/large/a.bin", *small = "load//srv/ann/small/a.bin";
        const QString baseline = m_folder.path("baseline.jsonl");
        QCOMPARE(kernelscope({"export", night(1, {{large, 200}, {small, 100}}), "--to", baseline})
                     .status,
                 0);
        QVERIFY(!readFile(baseline).contains("/ann"));
        useFreshHome();
        QCOMPARE(statusOf(baseline, night(2, {{large, 200}, {small, 100}})), 0);
        QCOMPARE(eachOf({"history", baseline, m_folder.path("night.json")}, "points").size(), 2U);
        std::vector<json> ratios =
            eachOf({"diff", baseline, night(2, {{large, 200}, {small, 300}})}, "ratio");
        std::ranges::sort(ratios, std::less<>());
        COMPARE_JSON(ratios, json({1, 3}));
        VERIFY_CONTAINS(kernelscope({"diff", baseline, night(2, {{small, 300}}), "--fail-on-slower",
                                     "--allow-missing"})
                            .errors,
                        "differ only in a hidden folder");
    }

private:
    /// A trace of Nsight Systems in which these launches, in microseconds, come again and again.
    static QByteArray profileOf(const std::vector<std::pair<QByteArray, std::vector<double>>> &step,
                                int steps)
    {
        QByteArray rows;
        for (const auto &[name, times] : step) {
            for (const double us : times)
                rows += QByteArray::number(us) + ",1,NVIDIA L4 (0)," + name + '\n';
        }
        return "Duration (us),GrdX,Device,Name\n" + rows.repeated(steps);
    }

    Folder m_folder;
};

ADD_SUITE(RegressionsTest, QCoreApplication)
#include "tst_regressions.moc"
