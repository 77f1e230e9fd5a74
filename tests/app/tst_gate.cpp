// How diff pairs runs, and when it lets a change pass.

#include "tests/support/diffs.h"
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

    static Output gate(const QString &after, const QStringList &more = {})
    {
        return kernelscope(
            QStringList{"diff", casePath("gate/before.json"), after, "--fail-on-slower"} + more);
    }

    Folder m_folder;
};

ADD_SUITE(GateTest, QCoreApplication)
#include "tst_gate.moc"
