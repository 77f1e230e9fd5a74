// The one controller, with tasks that have no report.

#include "models/present/rerun/result_json.h"
#include "models/rerun/open_collection.h"
#include "models/rerun/result/stored_rerun.h"
#include "models/session/rerun_controller.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/kernelbench.h"
#include "tests/support/reruns.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace ks;
using namespace ks::test;

class ControllerTest : public QObject, KernelBenchFixture {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void aWorkloadWithoutARunIsMeasuredAndKept()
    {
        const CatalogPtr catalog = withoutItsRun(suiteReport("geomean"));
        const RerunTask task(*catalog, catalog->workloads.at(0));
        const std::vector<nlohmann::json> results = measure(task, {.trials = 2});
        QCOMPARE(results.size(), 1);
        COMPARE_JSON(results[0]["status"], "passed");
        QCOMPARE(results[0]["cases"].size(), 3);
        for (const char *key : {"checkedDigest", "reportedNs", "ratio", "verdict", "fault"})
            COMPARE_JSON(results[0].at(key), nullptr);

        const CatalogPtr library = openCollection({});
        QCOMPARE(diagnosticsOf(*library), "");
        const Rows kept = rerunsOf(*library, task.digest());
        QCOMPARE(kept.size(), 1);
        const Run local(*library, kept[0]);
        QVERIFY(local.isLocal());
        QCOMPARE(local.nanoseconds(), results[0]["scoreNs"].get<double>());
        const Output shown = kernelscope({"show", "--run", toQString(local.digest().toString())});
        QVERIFY2(shown.status == 0 && !shown.out.contains("checked run"), qPrintable(shown.out));
    }

    void aCandidateIsSetAgainstAModelWithoutAReport()
    {
        REQUIRE_PYTHON();
        setProblem(problemSource());
        const CatalogPtr catalog = withoutItsRun(reportOn(problemSource()));
        const RerunOptions options{
            .trials = 3,
            .candidate =
                Candidate{"mine.py", (problemSource() + "\nModelNew = Model\n").toStdString()},
            .problemFolders = {m_folder.path("checkout")}};
        const nlohmann::json result = measure({*catalog, catalog->workloads.at(0)}, options).at(0);
        QVERIFY2(result["status"] == "passed", result.dump().c_str());
        COMPARE_JSON(result["code"], "reference");
        QVERIFY(result["againstBaseline"]["ratio"].get<double>() > 0);
        COMPARE_JSON(result["standing"], nullptr);
        QCOMPARE(localRuns(*openCollection({})).size(), 2);
    }

    void aFunctionsReferenceRunsWithoutAReport()
    {
        REQUIRE_PYTHON();
        const CatalogPtr catalog = m_folder.open(exportOf(threeEntries()));
        const RerunOptions options{
            .trials = 2, .engine = "torch", .problemFolders = {problemsOf(BoardEntry::GpuMode)}};
        const nlohmann::json result =
            measure({*catalog, runNamed(*catalog, "best").workload()}, options).at(0);
        QVERIFY2(result["status"] == "passed", result.dump().c_str());
        COMPARE_JSON(result["timedCode"], "reference");
        COMPARE_JSON(result["verdict"], nullptr);
    }

    void aRangeEndsWithItsEndOrWithItsFirstFailure()
    {
        const CatalogPtr catalog = withoutItsRun(gemmReport("theirs", 1, 1000));
        const RerunTask task(*catalog, catalog->workloads.at(0));
        RerunOptions options{.trials = 1};
        QVERIFY(!options.readSizes({"m=2..5"}));
        nlohmann::json sizes;
        for (const nlohmann::json &result : measure(task, options))
            sizes.push_back(result["sizes"]["m"]);
        COMPARE_JSON(sizes, nlohmann::json({2, 4, 5}));
        options.cases = {1};
        QCOMPARE(measure(task, options).size(), 1);
    }

private:
    CatalogPtr withoutItsRun(const nlohmann::json &report) const
    {
        return m_folder.open(jsonLines({report["operation"], report["workload"]}));
    }

    static std::vector<nlohmann::json> measure(const RerunTask &task, RerunOptions options)
    {
        options.sandbox = false;
        RerunController controller;
        std::vector<nlohmann::json> results;
        connect(&controller, &RerunController::itemEnded,
                [&](std::size_t, const RerunOutcome &outcome) {
                    results.emplace_back(resultJson({task, outcome}));
                });
        QSignalSpy finished(&controller, &RerunController::finished);
        controller.start({task.catalog().shared_from_this(),
                          {{task}},
                          {{{.python = python()}, "cpu"}},
                          options});
        return finished.wait(queuePatience) ? results : std::vector<nlohmann::json>();
    }
};

ADD_SUITE(ControllerTest, QCoreApplication)
#include "tst_controller.moc"
