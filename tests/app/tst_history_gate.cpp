// What history says about a series, and when it lets one pass.

#include "tests/support/cases.h"
#include "tests/support/suite.h"

using namespace ks;
using namespace ks::test;
using nlohmann::json;

class HistoryGateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void eachCaseHasItsResult_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("state");
        QTest::newRow("partly-undone.csv") << 1 << "2.71× slower than before 2026-01-11";
        QTest::newRow("undone.csv") << 0 << "back to its time from before 2026-01-11";
        QTest::newRow("worse-each-night.csv") << 1 << "2.19× slower since 2026-01-21";
        QTest::newRow("three-runs.csv") << 1 << "10.0× slower since 2026-01-02";
        QTest::newRow("vanished.csv") << 1 << "missing since 2026-01-11";
        QTest::newRow("two-modes.csv") << 0 << "slower than before: 0. Otherwise changed: 0";
        QTest::newRow("outlier-before-step.csv") << 1 << "slower since 2026-01-14";
        QTest::newRow("same-date") << 1 << "slower since 2026-03-05";
    }

    void eachCaseHasItsResult()
    {
        QFETCH(int, status);
        QFETCH(QString, state);
        const Output output = gate(casePath(QString("history/") + QTest::currentDataTag()));
        VERIFY_CONTAINS(output.out + output.errors, state);
        QCOMPARE(output.status, status);
    }

    void buildsOfOneDayFollowTheirNames()
    {
        const QString build = casePath("history/same-date/2026-03-05_build09.json");
        COMPARE_JSON(
            eachOf({"history", casePath("history/same-date")}, "changes")[0].at(0)["digest"],
            eachOf({"list", build}, "digest")[0]);
    }

    void whatHappenedBeforeADayCanBeAccepted()
    {
        const QString partly = casePath("history/partly-undone.csv");
        QCOMPARE(gate(partly, {"--since", "2026-01-11"}).status, 1);
        QCOMPARE(gate(partly, {"--since", "2026-01-12"}).status, 0);
        QCOMPARE(gate(partly, {"--since", "2026-01-21"}).status, 0);
        QCOMPARE(gate(partly, {"--since", "01/21/2026"}).status, 2);
        const QString vanished = casePath("history/vanished.csv");
        QCOMPARE(gate(vanished, {"--allow-missing"}).status, 0);
        QCOMPARE(gate(vanished, {"--since", "2026-01-12"}).status, 0);
        QCOMPARE(gate(vanished, {"--query", "rope"}).status, 1);
    }

    void aWeeklyBenchmarkHasNotVanishedAndANightlyOneHasAfterOneNight()
    {
        const Folder folder;
        for (int day = 1; day <= 20; ++day) {
            std::map<std::string, double> times = {{"a", 100}, {"b", 100}};
            if (day % 7 == 1)
                times["weekly"] = 100;
            folder.write(QString("%1.json").arg(day), nightlyResult(day, times));
        }
        QCOMPARE(gate(folder.path()).status, 0);
        folder.write("21.json", nightlyResult(21, {{"a", 100}}));
        VERIFY_CONTAINS(gate(folder.path()).errors, "vanished: 1, such as b.");
    }

    void changesNameTheirCommitAndTheirMachine()
    {
        const Folder folder;
        for (int day = 1; day <= 12; ++day) {
            const double ns = day > 6 ? 200 : 100;
            json file = json::parse(
                nightlyResult(day, {{"a", ns}, {"b", ns}}, "runner" + QByteArray::number(day))
                    .toStdString());
            file["context"].update({{"GIT_COMMIT_DATE", "2026"},
                                    {"GIT_COMMIT_HASH", "c0ffee" + std::to_string(day)},
                                    {"caches", {{{"level", 3}, {"size", 32 << 20}}}}});
            folder.write(QString("%1.json").arg(day), bytesOf(file));
        }
        const Output output = gate(folder.path(), {"--format", "json"});
        VERIFY_CONTAINS(output.errors,
                        "Changed together on 2026-03-07 (c0ffee7): 2 slower, 0 faster.");
        const json series = output.parsed().at(0);
        COMPARE_JSON(json({series["machine"], series["points"][0]["commit"],
                           series["changes"][0]["commit"], series["changes"][0]["sharedWith"]}),
                     json({"8 CPUs, L3 32 MiB", "c0ffee1", "c0ffee7", 1}));
    }

    void twoBuildsOnThrowawayHostsStayApart()
    {
        const Folder folder;
        for (int day = 1; day <= 10; ++day) {
            for (const auto &[build, ns] : {std::pair("gcc", 100), {"clang", 140}})
                folder.write(QString("%1/%2.json").arg(build).arg(day),
                             nightlyResult(day, {{"a", ns}}, build + QByteArray::number(day)));
        }
        QCOMPARE(eachOf({"history", folder.path()}, "points").size(), 2U);
    }

    void runnersThatTakeTurnsAreOneSeriesUntilOneStandsOut()
    {
        const auto pool = [](const std::function<double(int day)> &timeOn) {
            const Folder folder;
            for (int day = 1; day <= 24; ++day)
                folder.write(QString("%1.json").arg(day),
                             nightlyResult(day, {{"a", timeOn(day)}},
                                           "runner" + QByteArray::number(day % 4)));
            const Output output = gate(folder.path());
            return output.out + output.errors;
        };
        VERIFY_CONTAINS(pool([](int day) { return day > 21 ? 150 : 100; }),
                        "Series: 1. Still slower than before: 1.");
        const QString oneSlow = pool([](int day) { return day > 16 && day % 4 == 1 ? 150 : 100; });
        VERIFY_CONTAINS(oneSlow, "Series: 4. Still slower than before: 1.");
        VERIFY_CONTAINS(oneSlow, "/21.json");
    }

    void renamedHostsGoOnWithTheirSeries()
    {
        const Folder folder;
        for (int day = 1; day <= 20; ++day) {
            for (const auto &[host, ns] :
                 {std::pair("small", day > 10 ? 330 : 300), {"large", 100}})
                folder.write(
                    host + QString("%1.json").arg(day),
                    nightlyResult(day, {{"a", ns}}, host + QByteArray(day > 10 ? "-new" : "")));
        }
        VERIFY_CONTAINS(gate(folder.path()).errors,
                        "Series: 2. Still slower than before: 1. Otherwise changed: 0.");
    }

    void eachConfigurationOfAProfiledKernelIsASeries()
    {
        const Folder folder;
        for (int day = 1; day <= 4; ++day)
            folder.write(QString("2026-03-0%1.json").arg(day),
                         readFile(casePath(day > 2 ? "gate/autotune-after.json"
                                                   : "gate/autotune-before.json"))
                             .replace("baseTimeNanoseconds", "unknown"));
        const Output output = gate(folder.path());
        VERIFY_CONTAINS(output.errors, "Series: 3. Still slower than before: 1.");
    }

private:
    static Output gate(const QString &path, const QStringList &more = {})
    {
        return kernelscope(QStringList{"history", path, "--fail-on-slower"} + more);
    }
};

ADD_SUITE(HistoryGateTest, QCoreApplication)
#include "tst_history_gate.moc"
