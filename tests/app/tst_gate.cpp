// How diff pairs runs, and when it lets a change pass.

#include "tests/support/cases.h"
#include "tests/support/suite.h"

using namespace ks;
using namespace ks::test;
using nlohmann::json;

class GateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void itPassesOnlyOnEvidence_data()
    {
        QTest::addColumn<int>("strict");
        QTest::addColumn<int>("lenient");
        QTest::addColumn<QString>("cause");
        QTest::newRow("same") << 0 << 0 << "matches";
        QTest::newRow("other-host") << 1 << 1 << "Runs that are slower";
        QTest::newRow("failed") << 1 << 1 << "Runs that newly fail: 1";
        QTest::newRow("vanished") << 1 << 0 << "Runs of BEFORE with no partner: 1";
        QTest::newRow("cut") << 1 << 1 << "cut.json could not be read whole";
        QTest::newRow("renamed") << 1 << 1 << "No pair was judged";
    }

    void itPassesOnlyOnEvidence()
    {
        QFETCH(int, strict);
        QFETCH(int, lenient);
        QFETCH(QString, cause);
        const QString after = casePath(QString("gate/%1.json").arg(QTest::currentDataTag()));
        VERIFY_CONTAINS(gate(after).errors, cause);
        QCOMPARE(gate(after).status, strict);
        QCOMPARE(gate(after, {"--allow-missing"}).status, lenient);
    }

    void ordinaryDataDoesNotFoolIt_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("wild") << 1 << "Runs whose interval is wide";
        QTest::newRow("all-slower") << 1 << "Together, 12 pairs are slower";
        QTest::newRow("noise") << 0 << "Geometric mean of 12";
        QTest::newRow("cold-launch") << 1 << "set aside: 1 of the baseline's 25 samples";
        QTest::newRow("autotune") << 1 << "2 matches, 1 slower";
        QTest::newRow("ranks") << 1 << "2 matches, 1 slower";
        QTest::newRow("new-kernel") << 1 << "The total GPU time has grown to 26.1×";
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
        json ratios = eachOf({"diff", baseline, night(2, {{large, 200}, {small, 300}})}, "ratio");
        std::sort(ratios.begin(), ratios.end());
        COMPARE_JSON(ratios, json({1, 3}));
        VERIFY_CONTAINS(kernelscope({"diff", baseline, night(2, {{small, 300}}), "--fail-on-slower",
                                     "--allow-missing"})
                            .errors,
                        "differ only in a hidden folder");
    }

    void aQueryThatFindsNothingOrADamagedBaselineFails()
    {
        const QString same = casePath("gate/same.json");
        QCOMPARE(gate(same, {"--query", "nothing", "--allow-missing"}).status, 1);
        QCOMPARE(kernelscope({"diff", casePath("gate/cut.json"), same, "--fail-on-slower"}).status,
                 1);
        QCOMPARE(kernelscope({"diff", same, same, "--allow-missing"}).status, 2);
    }

    void aFailureCountsOnlyWhenItIsNew()
    {
        const QString failed = casePath("gate/failed.json");
        QCOMPARE(kernelscope({"diff", failed, failed, "--fail-on-slower"}).status, 0);
        json added = caseJson("gate/same.json");
        added["benchmarks"].push_back(
            {{"name", "fresh"}, {"error_occurred", true}, {"error_message", "no"}});
        QCOMPARE(gate(m_folder.write("added.json", bytesOf(added)), {"--allow-missing"}).status, 1);
    }

    void hostsThatDifferOnlyInNameGetVerdicts()
    {
        json after = caseJson("gate/same.json");
        after["context"].update({{"host_name", "runner-77"}, {"mhz_per_cpu", 2871}});
        const Output output = gate(m_folder.write("a.json", bytesOf(after)));
        QCOMPARE(output.status, 0);
        VERIFY_CONTAINS(output.out, "The hosts differ, with the same number of CPUs");

        after["context"]["num_cpus"] = 64;
        const Output larger = gate(m_folder.write("a.json", bytesOf(after)), {"--allow-missing"});
        QCOMPARE(larger.status, 1);
        VERIFY_CONTAINS(larger.out, "not-comparable");
    }

    void unconfirmedSizesAreNoEvidence()
    {
        const QString before = casePath("score/baseline_time_torch.json");
        const QString after =
            m_folder.write("baseline_time_torch.json", readFile(before).replace("0.02", "0.03"));
        QCOMPARE(kernelscope({"diff", before, after, "--fail-on-slower"}).status, 1);
    }

    void distinctMeasurementsStayDistinct_data()
    {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QString>("verdicts");
        QTest::newRow("two-gpus") << "json" << "device 0=matches; device 1=slower";
        QTest::newRow("appended") << "csv" << "=slower";
        QTest::newRow("timers") << "json" << "manual time=matches; wall clock · real_time=slower";
        QTest::newRow("wide") << "csv" << "=inconclusive";
        QTest::newRow("one-sample") << "json" << "=inconclusive; =slower";
    }

    void distinctMeasurementsStayDistinct()
    {
        QFETCH(QString, ending);
        QFETCH(QString, verdicts);
        const QString path =
            casePath(QString("pairs/") + QTest::currentDataTag() + "-%1." + ending);
        QCOMPARE(verdictsOf(path.arg("before"), path.arg("after")), verdicts);
    }

    void gpusStayApartAcrossAnUpgradeAndANewProgramName()
    {
        json after = caseJson("pairs/two-gpus-after.json");
        after["meta"]["version"]["nvbench"]["string"] = "0.2.0";
        const QString before = casePath("pairs/two-gpus-before.json");
        const QString expected = "device 0=matches; device 1=slower";
        QCOMPARE(verdictsOf(before, m_folder.write("a.json", bytesOf(after))), expected);
        after["meta"]["argv"] = {"./renamed"};
        QCOMPARE(verdictsOf(before, m_folder.write("a.json", bytesOf(after))), expected);
    }

    void theLatestRepeatStandsWhereverItsRowIs()
    {
        const QString before = casePath("pairs/appended-before.csv");
        const QByteArrayList lines = readFile(casePath("pairs/appended-after.csv")).split('\n');
        const QByteArray reversed = QByteArrayList{lines[0], lines[2], lines[1]}.join('\n');
        QCOMPARE(verdictsOf(before, m_folder.write("a.csv", reversed)), "=slower");
        // With one date, the later row is the later run, and here the faster.
        QCOMPARE(verdictsOf(before, m_folder.write("a.csv", QByteArray(reversed).replace(
                                                                "2026-11", "2026-10"))),
                 "=matches");
    }

    void fixedIterationsAreAMeasurementOfTheirOwn()
    {
        const auto file = [this](const QString &side) {
            return m_folder.write(side + ".json",
                                  readFile(casePath("pairs/timers-" + side + ".json"))
                                      .replace("/manual_time", "")
                                      .replace("/real_time", "/iterations:5"));
        };
        QCOMPARE(verdictsOf(file("before"), file("after")),
                 "wall clock · iterations:5=slower; wall clock=matches");
    }

    void anUndatedRowIsTheLaterOneWhereItWasAppended()
    {
        const QByteArray table =
            readFile(casePath("pairs/appended-after.csv")).replace("2026-11-01 10:00:00", "");
        QCOMPARE(verdictsOf(casePath("pairs/appended-before.csv"), m_folder.write("a.csv", table)),
                 "=slower");
        const Folder history;
        history.write("run9.json", readFile(casePath("pairs/two-gpus-before.json")));
        history.write("run10.json", readFile(casePath("pairs/two-gpus-after.json")));
        QCOMPARE(verdictsOf(history.path("run9.json"), history.path()),
                 "device 0=matches; device 1=slower");
    }

    void anUpgradeIsHeldAgainstTheLatestBefore()
    {
        const auto traces = [this](const char *name,
                                   const std::vector<std::pair<int, double>> &versions) {
            std::vector<json> lines;
            for (const auto &[version, ms] : versions) {
                json &trace = lines.emplace_back(firstTrace());
                trace["evaluation"]["environment"]["libs"]["torch"] = std::to_string(version);
                trace["evaluation"]["performance"]["latency_ms"] = ms;
            }
            return m_folder.write(name, jsonLines(lines));
        };
        QCOMPARE(statusOf(traces("a", {{1, 5}, {2, 1}}), traces("b", {{2, 1}, {3, 4}})), 1);
        // As two machines that both have new names.
        QCOMPARE(statusOf(traces("a", {{1, 1}, {2, 1}}), traces("b", {{3, 1}, {4, 1}})), 0);
    }

    void aSlowerRunDoesNotHideBehindOneThatLooksAlike()
    {
        const auto builds = [this](const QString &side, const char *first) {
            for (const auto &[folder, file] :
                 {std::pair("fp16", first), {"fp32", "gate/same.json"}}) {
                json result = caseJson(file);
                result["context"].update(
                    {{"host_name", "a"}, {"executable", std::string(folder) + "/bench"}});
                m_folder.write(side + '/' + folder + ".json", bytesOf(result));
            }
            return m_folder.path(side);
        };
        QCOMPARE(statusOf(builds("one", "gate/same.json"), builds("two", "gate/other-host.json")),
                 1);

        const auto twins = [this](const QString &side) {
            json file = caseJson("pairs/two-gpus-" + side + ".json");
            json &states = file["benchmarks"][0]["states"];
            states[1]["device"] = 0;
            std::swap(states[0], states[1]);
            return m_folder.write(side + ".json", bytesOf(file));
        };
        QCOMPARE(verdictsOf(twins("before"), twins("after")), "=matches; =slower");
    }

    void anotherImplementationDoesNotStandInForOneThatIsGone()
    {
        const QString before = m_folder.write(
            "a", jsonLines({gemmReport("mine", 8, 900), gemmReport("mine", 16, 900)}));
        const auto after = [this](const char *first) {
            return m_folder.write(
                "b", jsonLines({gemmReport(first, 8, 900), gemmReport("other", 16, 900)}));
        };
        QCOMPARE(statusOf(before, after("mine")), 1);
        QCOMPARE(statusOf(before, after("other")), 0);
    }

    void evaluationsPairBySample()
    {
        json results = caseJson("score/run_level1/eval_results.json");
        results["1"].push_back(results["1"][0]);
        results["1"][1]["sample_id"] = 1;
        const QString before = m_folder.write("a_level1/e.json", bytesOf(results));
        results["1"][0]["correctness"] = false;
        results["2"][0].update(
            {{"runtime", -1}, {"metadata", {{"error_during_performance", "illegal access"}}}});
        const QString after = m_folder.write("b_level1/e.json", bytesOf(results));
        VERIFY_CONTAINS(kernelscope({"diff", before, after, "--fail-on-slower"}).errors,
                        "Runs that newly fail: 2");
    }

    void everyOutputNamesTheWorkload()
    {
        for (const char *format : {"table", "json", "csv", "markdown"}) {
            const QString out =
                kernelscope({"diff", casePath("pairs/appended-before.csv"),
                             casePath("pairs/appended-after.csv"), "--format", format})
                    .out;
            VERIFY_CONTAINS(out, "swiglu forward");
            VERIFY_CONTAINS(out, "t=4096");
        }
    }

private:
    static json firstTrace()
    {
        return json::parse(
            readFile(casePath("reading/traces.jsonl")).split('\n').first().toStdString());
    }

    static int statusOf(const QString &before, const QString &after)
    {
        return kernelscope({"diff", before, after, "--fail-on-slower"}).status;
    }

    static Output gate(const QString &after, const QStringList &more = {})
    {
        return kernelscope(
            QStringList{"diff", casePath("gate/before.json"), after, "--fail-on-slower"} + more);
    }

    static QString verdictsOf(const QString &before, const QString &after)
    {
        QStringList verdicts;
        for (const json &pair : kernelscope({"diff", before, after, "--format", "json"}).parsed()) {
            const std::string detail = pair["detail"].is_null() ? "" : pair["detail"];
            verdicts << QString::fromStdString(detail + '=' + pair["verdict"].get<std::string>());
        }
        verdicts.sort();
        return verdicts.join("; ");
    }

    Folder m_folder;
};

ADD_SUITE(GateTest, QCoreApplication)
#include "tst_gate.moc"
