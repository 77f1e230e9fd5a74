// Series over time, and where they change.

#include "models/analysis/history/history.h"
#include "models/analysis/operations.h"
#include "models/import/collect/figures.h"
#include "models/import/loader/loader.h"
#include "models/items/operation_model.h"
#include "models/items/roles.h"
#include "models/items/run_columns.h"
#include "models/present/plots/plots.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <random>

using namespace ks;
using namespace ks::test;
using nlohmann::json;

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        useFreshHome();
        m_folder = std::make_unique<Folder>();
    }

    void simulatedStepsArePlacedAndFlatSeriesLeftAlone_data()
    {
        QTest::addColumn<int>("length");
        for (const int length : {30, 60, 150, 300})
            QTest::newRow(QByteArray::number(length)) << length;
    }

    /// 3% noise, and one point in 25 is an outlier of 20% to 100% more.
    void simulatedStepsArePlacedAndFlatSeriesLeftAlone()
    {
        QFETCH(int, length);
        constexpr int rounds = 1000;
        std::mt19937 random(length);
        const auto levelsWithStep = [&](int at, double ratio) {
            std::vector<double> values;
            for (int i = 0; i < length; ++i) {
                const double outlier =
                    random() % 25 == 0 ? std::uniform_real_distribution(1.2, 2.0)(random) : 1;
                values.push_back((i >= at ? ratio : 1) *
                                 std::normal_distribution(1.0, 0.03)(random) * outlier);
            }
            return levelsOfNights(values);
        };
        int placed = 0, falseAlarms = 0;
        for (int round = 0; round < rounds; ++round) {
            const int at = std::uniform_int_distribution(5, length - 5)(random);
            const std::vector<Level> levels = levelsWithStep(at, round % 2 == 0 ? 1.15 : 0.85);
            placed +=
                levels.size() == 2 && std::abs(static_cast<int>(levels[1].first) - at) <= 1 ? 1 : 0;
            falseAlarms += levelsWithStep(0, 1).size() > 1 ? 1 : 0;
        }
        qInfo("Of %d: %d steps placed, %d false alarms", rounds, placed, falseAlarms);
        QVERIFY(placed >= 0.95 * rounds);
        QVERIFY(falseAlarms <= 0.05 * rounds);
    }

    void twoModesAreNoChangeAndHideNone_data()
    {
        simulatedStepsArePlacedAndFlatSeriesLeftAlone_data();
    }

    /// With 3% noise, 20% to 50% of the runs are in a mode that is 30% to 40% slower.
    void twoModesAreNoChangeAndHideNone()
    {
        QFETCH(int, length);
        constexpr int rounds = 1000;
        std::mt19937 random(length);
        const auto levelsWithStep = [&](int at, double ratio) {
            std::bernoulli_distribution isSlow(std::uniform_real_distribution(0.2, 0.5)(random));
            const double slow = std::uniform_real_distribution(1.3, 1.4)(random);
            std::vector<double> values(length);
            for (int i = 0; i < length; ++i) {
                values[i] = (i >= at ? ratio : 1) * std::normal_distribution(1.0, 0.03)(random);
                values[i] *= isSlow(random) ? slow : 1;
            }
            return levelsOfNights(values);
        };
        int placed = 0, falseAlarms = 0;
        for (int round = 0; round < rounds; ++round) {
            const int at = std::uniform_int_distribution(5, length - 5)(random);
            const std::vector<Level> levels = levelsWithStep(at, 1.5);
            placed += levels.size() == 2 && std::abs(static_cast<int>(levels[1].first) - at) <= 1 &&
                              levels[1].value > 1.05 * levels[0].value
                          ? 1
                          : 0;
            falseAlarms += levelsWithStep(0, 1).size() > 1 ? 1 : 0;
        }
        qInfo("Of %d: %d steps placed, %d false alarms", rounds, placed, falseAlarms);
        QVERIFY(placed >= 0.9 * rounds);
        QVERIFY(falseAlarms <= 0.05 * rounds);
    }

    void aChangeIsNotBlamedOnAnOutlierBeforeIt()
    {
        for (const double outlier : {0.5, 1.1, 1.7, 5.0}) {
            for (const std::size_t later : {2, 5}) {
                std::vector<double> values(8, 1);
                values.push_back(outlier);
                values.insert(values.end(), later, 2);
                const std::vector<Level> levels = levelsOfNights(values);
                QCOMPARE(levels.size(), 2U);
                QCOMPARE(levels[1].first, 9U);
            }
        }
    }

    void oneTimeOfDatedResultsIsTheLatest()
    {
        for (const bool hasOneHost : {true, false}) {
            for (int day = 1; day <= 5; ++day)
                folder().write(QString("%1.json").arg(day),
                               nightlyResult(day, {{"a/1", 100 * day}, {"a/2", 200 * day}},
                                             "host" + QByteArray::number(hasOneHost ? 0 : day)));
            const CatalogPtr catalog = loadCatalog({folder().path()});
            const OperationSummary operation = operationsAmong(*catalog, catalog->order).at(0);
            QCOMPARE(operation.runs, 10);
            QCOMPARE(operation.groups.size(), 2U);
            const Run latest(*catalog, operation.groups[0]);
            QCOMPARE(latest.value(), 500);
            QCOMPARE(cellData(latest, RunColumn::Gpu, Qt::DisplayRole), "8 CPUs");
            const Plot sweep =
                Sweep(latest, Sweep::Lines::Implementations).plot("arg0", Measure::Time);
            QCOMPARE(sweep.series.size(), 1U);
            QCOMPARE(sweep.series[0].marks.at(1).y, 1000);
            OperationModel groups;
            groups.setOperations(catalog, groupsOfOperation(latest, catalog->order),
                                 OperationModel::Listing::Groups);
            QCOMPARE(groups.rowCount(), 2);
            QCOMPARE(groups.index(0, 0).data(RunRole).toUInt(), latest.row());
        }
    }

    void laterResultsOfAnotherOriginLeaveTheOrder()
    {
        writeNights(90, [](int day) -> Times {
            return {{"old", day >= 10 ? 300 : 100}, {"recent", day >= 80 ? 110 : 100}};
        });
        folder().write("2027-01-01.json", readFile(samplePathOf("nvbench.json")));
        COMPARE_JSON(history().parsed().at(0)["operation"], "recent");
    }

    void theWorstRecentRegressionLeads()
    {
        writeNights(90, [](int day) -> Times {
            return {{"flat", 100},
                    {"old", day >= 10 ? 300 : 100},
                    {"mild", day >= 80 ? 110 : 100},
                    {"bad", day >= 75 ? 150 : 100},
                    {"mended", day >= 20 && day < 85 ? 200 : 100}};
        });
        const Output output = history({"--fail-on-slower"});
        QCOMPARE(output.status, 1);
        VERIFY_CONTAINS(output.errors, "Series that got slower: 3, such as bad.");
        const json all = output.parsed();
        json order;
        for (const json &series : all)
            order.push_back(series["operation"]);
        COMPARE_JSON(order, json({"bad", "mild", "old", "mended", "flat"}));
        QCOMPARE(all[0]["points"].size(), 90U);
        COMPARE_JSON(all[0]["points"][0]["observedAt"], "2026-03-01T02:00:00Z");
        COMPARE_JSON(all[0]["changes"], json::array({{{"digest", all[0]["points"][74]["digest"]},
                                                      {"before", all[0]["points"][73]["digest"]},
                                                      {"observedAt", "2026-05-14T02:00:00Z"},
                                                      {"ratio", 1.5},
                                                      {"verdict", "slower"},
                                                      {"commit", nullptr},
                                                      {"sharedWith", 0}}}));
        QCOMPARE(history({"--fail-on-slower", "--query", "mended"}).status, 0);
    }

    void oneOddPointIsUnconfirmedAndTwoAreAChange()
    {
        writeNights(20, [](int day) -> Times { return {{"a", day == 20 ? 200 : 100}}; });
        QCOMPARE(history({"--fail-on-slower"}).status, 0);
        VERIFY_CONTAINS(kernelscope({"history", folder().path()}).out,
                        "last run 2.00× slower, unconfirmed");
        folder().write("later.json", nightlyResult(21, {{"a", 200}}));
        QCOMPARE(history({"--fail-on-slower"}).status, 1);
    }

    void theGatePassesOnlyOnEvidence()
    {
        writeNights(1, [](int) -> Times { return {{"a", 100}}; });
        VERIFY_CONTAINS(history({"--fail-on-slower"}).errors, "No series has two runs with a date");
        writeNights(9, [](int) -> Times { return {{"a", 100}}; });
        QCOMPARE(history({"--fail-on-slower"}).status, 0);
        const QByteArray next = nightlyResult(10, {{"a", 100}});
        folder().write("last.json", QByteArray(next).replace(
                                        "\"real_time\"", R"("error_occurred": true, "real_time")"));
        VERIFY_CONTAINS(history({"--fail-on-slower"}).errors, "Series whose last run failed: 1");
        folder().write("last.json", next.chopped(30));
        VERIFY_CONTAINS(history({"--fail-on-slower"}).errors, "could not be read whole");
    }

    void theChartOfOneRunTellsOfALaterFailure()
    {
        writeNights(1, [](int) -> Times { return {{"a", 100}}; });
        QByteArray next = nightlyResult(2, {{"a", 100}});
        next.replace(R"("real_time")", R"("error_occurred": true, "real_time")");
        folder().write("last.json", next);
        const CatalogPtr catalog = loadCatalog({folder().path()});
        QCOMPARE(catalog->size(), 2U);
        for (const Run &run : {Run(*catalog, 0), Run(*catalog, 1)})
            VERIFY_CONTAINS(historyPlot(run, historyOf(run, defaultMargin)).caption, "Failed on");
    }

    void hostsThatFollowEachOtherAreOneSeriesAndOthersTwo()
    {
        for (int day = 1; day <= 10; ++day)
            folder().write(QString("a%1.json").arg(day),
                           nightlyResult(day, {{"a", 100}}, "runner" + QByteArray::number(day)));
        QCOMPARE(history().parsed().size(), 1U);
        m_folder = std::make_unique<Folder>();
        for (int day = 1; day <= 10; ++day) {
            folder().write(QString("a%1.json").arg(day), nightlyResult(day, {{"a", 100}}, "one"));
            folder().write(QString("b%1.json").arg(day), nightlyResult(day, {{"a", 300}}, "other"));
        }
        QCOMPARE(history().parsed().size(), 2U);
    }

    void runsWithoutADateStandApart()
    {
        const QByteArray file = readFile(samplePathOf("nvbench.json"));
        folder().write("run1.json", file);
        folder().write("2026-03-05/run.json", QByteArray(file).replace("\"4e-06\"", "\"5e-06\""));
        folder().write("run_20260306.json", QByteArray(file).replace("\"4e-06\"", "\"6e-06\""));
        const Output output = history({"--query", "F32"});
        const json series = output.parsed().at(0);
        QCOMPARE(series["points"].size(), 2U);
        COMPARE_JSON(series["points"][0]["observedAt"], "2026-03-05T00:00:00Z");
        COMPARE_JSON(series["undated"][0]["value"], 4000.0);
        VERIFY_CONTAINS(output.errors, "Runs with no date, which are not ordered: 1, in run1.json");
    }

    void onlyAClearDateInAPathCounts()
    {
        const auto dateIn = [](const char *path) {
            return dateInPath(path).toUTC().toString(Qt::ISODate);
        };
        QCOMPARE(dateIn("/x/bench-2026-03-05.csv"), "2026-03-05T00:00:00Z");
        QCOMPARE(dateIn("/x/data2026-03-05.csv"), "2026-03-05T00:00:00Z");
        QCOMPARE(dateIn("/2025-01-01/20260305_143059.csv"), "2026-03-05T14:30:59Z");
        QCOMPARE(dateIn("/2026-03-05T14-30/gpu0/a.csv"), "2026-03-05T14:30:00Z");
        for (const char *path :
             {"/2026-03-05/a/b/c.csv", "/x/2026-03-05_2026-03-09.csv", "/x/20261345.csv",
              "/x/120260305.csv", "/x/a20260305f.csv", "/x/03-05-2026.csv"})
            QCOMPARE(dateIn(path), "");
    }

    void runsOfOneMomentAreNeverParted()
    {
        const std::vector<double> values = {1, 1, 1, 1, 1, 2, 2, 2, 2, 2};
        QCOMPARE(findLevels(values, std::vector<std::int64_t>(10, 7), defaultMargin).levels.size(),
                 1U);
    }

    void anAppendedTableIsASeries()
    {
        QByteArray table = "kernel_name,kernel_provider,kernel_operation_mode,metric_name,metric_"
                           "unit,x_name,x_value,y_value_50,"
                           "extra_benchmark_config_str,gpu_name,timestamp\n";
        for (int day = 10; day < 22; ++day)
            table += QString("rope,liger,full,speed,ms,T,8,%1,{},NVIDIA L4,2026-03-%2 01:00:00\n")
                         .arg(day < 16 ? 4 : 3)
                         .arg(day)
                         .toUtf8();
        folder().write("all.csv", table);
        const json change = history().parsed().at(0)["changes"].at(0);
        COMPARE_JSON(json({change["ratio"], change["verdict"], change["observedAt"]}),
                     json({0.75, "faster", "2026-03-16T01:00:00Z"}));
    }

    void aRegressionIsDrawnAsOneAndNotAsARecord()
    {
        writeNights(12, [](int day) -> Times { return {{"a", (day > 6 ? 120 : 100) + day % 3}}; });
        const CatalogPtr catalog = loadCatalog({folder().path()});
        const Run run(*catalog, 0);
        QVERIFY(recordPlot(run).isEmpty());
        const Plot plot = historyPlot(run, historyOf(run, defaultMargin));
        VERIFY_CONTAINS(plot.caption, "1.20× slower since 2026-03-07");
        QCOMPARE(plot.series.front().marks.size(), 2U);
        QCOMPARE(plot.series.back().ink, Ink::Worse);
        QCOMPARE(plot.labels.front().text, "1.20× slower");
    }

private:
    using Times = std::map<std::string, double>;

    static std::vector<Level> levelsOfNights(const std::vector<double> &values)
    {
        std::vector<std::int64_t> dates(values.size());
        std::iota(dates.begin(), dates.end(), 1);
        return findLevels(values, dates, defaultMargin).levels;
    }

    const Folder &folder() const { return *m_folder; }

    void writeNights(int count, const std::function<Times(int day)> &timesOf) const
    {
        // The names' order is not that of the dates.
        for (int day = 1; day <= count; ++day)
            folder().write(QString("%1.json").arg(1000 - day), nightlyResult(day, timesOf(day)));
    }

    Output history(const QStringList &more = {}) const
    {
        return kernelscope(QStringList{"history", folder().path(), "--format", "json"} + more);
    }

    std::unique_ptr<Folder> m_folder;
};

ADD_SUITE(HistoryTest, QCoreApplication)
#include "tst_history.moc"
