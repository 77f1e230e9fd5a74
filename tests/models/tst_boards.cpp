// What the boards did on a run's date, and what their entries need. The expected figures were read
// from the history of gpu-mode/reference-kernels.

#include "cuda/wire/requirements.h"
#include "models/catalog/query/query.h"
#include "models/import/gpumode/history.h"
#include "models/present/rerun/explanation.h"
#include "models/rerun/engines/torch/planners.h"
#include "models/rerun/open_collection.h"
#include "models/rerun/result/stored_rerun.h"
#include "models/session/keep_rerun.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/reruns.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace ks;
using namespace ks::test;

class BoardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void aBoardIsTimedAsOnTheRunsDate_data()
    {
        QTest::addColumn<QString>("method");
        for (const auto &[run, method] :
             std::initializer_list<std::pair<const char *, const char *>>{
                 {"sort-v2 2025-09-11T16:59", "wall warm 1 0"},
                 {"sort-v2 2025-09-11T17:01", "events cold 1 0"},
                 {"trimul 2026-01-01T00:00", "events warm 1 0"},
                 {"amd-moe 2025-05-01T00:00", "wall warm 1 0"},
                 {"amd-moe-mxfp4 2026-04-01T00:00", "events cold 1 64000"},
                 {"amd-mixed-mla 2026-04-01T00:00", "events cold 1 64000"},
                 {"fp8-quant 2026-03-15T00:00", "graph cold 1 0"},
                 {"nvfp4-gemv 2026-01-01T00:00", "events cold 1 4096"},
                 {"nvfp4-gemm 2025-11-30T15:00", "events cold 1 4096"},
                 {"nvfp4-gemm 2025-12-01T00:00", "events cold 50 4096"},
                 {"nvfp4-gemm 2025-12-03T00:00", "events cold 50 64000"},
                 {"nvfp4-dual-gemm 2025-12-21T00:00", "events cold 50 64000"},
                 {"nvfp4-group-gemm 2026-01-24T00:00", "events cold 1 0"},
                 {"nvfp4-group-gemm 2026-01-26T00:00", "events cold 15 64000"}})
            QTest::newRow(run) << method;
    }

    void aBoardIsTimedAsOnTheRunsDate()
    {
        QFETCH(QString, method);
        const QStringList run = QString(QTest::currentDataTag()).split(' ');
        HarnessFacts facts;
        gpumode::addHarnessOf(
            run[0], QDateTime::fromString(run[1] + 'Z', Qt::ISODate).toMSecsSinceEpoch(), facts);
        QVERIFY(!facts.timerIsInDoubt);
        QCOMPARE(QString::fromStdString(
                     concat(wire::toWord(facts.timer.value_or(wire::Timer::Cupti)), ' ',
                            wire::toWord(facts.cache.value_or(wire::Cache::Warm)), ' ',
                            facts.callsPerSample, ' ', facts.queuedBytes >> 20U)),
                 method);
    }

    void runsFromBeforeAChangeAreFlagged()
    {
        REQUIRE_DATA();
        const CatalogPtr catalog = realCatalog();
        int flagged = 0;
        for (Row row = 0; row < catalog->size(); ++row)
            flagged += Run(*catalog, row).flags().testFlag(Flag::ProblemChanged) ? 1 : 0;
        QCOMPARE(flagged, 300);
    }

    void onlyARerunThatWasLaunchedAlikeGetsAVerdict()
    {
        REQUIRE_DATA();
        const CatalogPtr catalog = realCatalog();
        const Run run = latest(*catalog, "op:\"NVFP4 dual GEMM\"");
        for (const char *engine : {"native", "torch"}) {
            const RerunOptions options{.architecture = "sm_100", .engine = engine};
            RerunOutcome outcome = madeUp(run, options, "NVIDIA B200", 0.3);
            RerunPlan &plan = outcome.plan.emplace(planOf(run, options));
            QCOMPARE(plan.request.callsPerSample, 50);
            const Explanation alike = explain(run, outcome);
            QVERIFY2(alike.verdict == Verdict::Slower, qPrintable(alike.reason));

            // The library gives the same verdict, and ranks such a rerun apart from others.
            QCOMPARE(keepRerun(run, outcome), "");
            const CatalogPtr library = openCollection({});
            const Run kept = localRuns(*library).back();
            const std::optional<StoredRerun> stored = StoredRerun::of(kept);
            QVERIFY(stored && stored->summary.method == RerunSummary::of(outcome).method);
            VERIFY_CONTAINS(kept.catalog().manifests.read(kept.protocol().manifest).c_str(),
                            "_50_calls_queued");

            // A release before this one timed a single call, with Python's launch time in it.
            plan.request.callsPerSample = 1;
            plan.request.queuedBytes = 0;
            QCOMPARE(explain(run, outcome).verdict, Verdict::NotComparable);
            VERIFY_CONTAINS(explain(run, outcome).reason, "around 50 calls");
        }
        const auto verdictLines = [&](const RerunOptions &options) {
            return std::ranges::count(describePlan(run, planOf(run, options)).entries, "verdict",
                                      &Section::Entry::label);
        };
        QCOMPARE(verdictLines({}), 0);
        QCOMPARE(verdictLines({.timer = wire::Timer::Cupti}), 1);
        QCOMPARE(verdictLines({.cache = wire::Cache::Warm}), 1);
        QCOMPARE(planOf(run, {.device = "cpu"}).request.callsPerSample, 1);
    }

    void aPlanWithOurPlainAttentionSaysSoAndTakesItsTime()
    {
        REQUIRE_DATA();
        const CatalogPtr catalog = realCatalog();
        const Run run = latest(*catalog, "op:gqa_ragged engine:native");
        const RerunPlan open = planOf(run, {});
        QVERIFY(!open.details.contains("attention"));
        const RerunPlan ours = planOf(run, {}, {}, {{open.cases[0].sizes, {.ownAttention = true}}});
        COMPARE_JSON(ours.details["attention"], "own");
        QCOMPARE(ours.cases[0].duration.value_or(Duration()).basis, Duration::Basis::OwnAttention);
        COMPARE_JSON(planOf(run, {}, {}, {{open.cases[0].sizes, {}}}).details["attention"],
                     "cudnn");
        COMPARE_JSON(
            planOf(latest(*catalog, "op:mla_paged engine:native"), {}).details["attention"], "own");
    }

    void needsAreReadFromTheCode_data()
    {
        QTest::addColumn<QString>("needs");
        for (const auto &[code, needs] :
             std::initializer_list<std::pair<const char *, const char *>>{
                 {"import torch, numpy as np\nfrom cuda.tile import x\ntry:\n    import jax",
                  "numpy cuda.tile"},
                 {"# load_inline(cuda_sources=x)\n'''\nimport jax\n'/opt/a''''", ""},
                 {"m = load_inline(name='#', cpp_sources=s, cuda_sources=[c])",
                  "ninja c++ Python.h nvcc"},
                 {"m = load_inline('m', cpp_sources=s)", "ninja c++ Python.h"},
                 {"import triton\n@triton.jit\ndef f(): pass", "triton cc Python.h"},
                 {"import subprocess\nsubprocess.run(['nvcc', '-I/home/runner/x'])",
                  "subprocess nvcc /home/runner/x"},
                 {"for p in ['apache-tvm-ffi']: run(['python', '-m', 'pip', 'install', p])",
                  "tvm_ffi pip"},
                 {"open('made.py', 'w').write('')\nimport made", ""}})
            QTest::newRow(code) << needs;
    }

    void needsAreReadFromTheCode()
    {
        QFETCH(QString, needs);
        wire::Requirements found;
        addRequirementsOf(QTest::currentDataTag(), found);
        QStringList words;
        for (const std::vector<std::string> &names : {found.packages, found.tools, found.paths})
            std::ranges::transform(names, std::back_inserter(words), QString::fromStdString);
        QCOMPARE(words.join(' ') + (found.runsPip ? " pip" : ""), needs);
    }

    void aMissingCompilerIsNamed()
    {
        const wire::Requirements needs{.tools = {"c++", "Python.h", "nvcc"}};
        const auto lacks = [&](const std::vector<std::string> &tools) {
            QStringList codes;
            for (const wire::Notice &notice :
                 missingSoftware(needs, {.path = "python", .tools = tools}))
                codes << QString::fromStdString(notice.code);
            return codes.join(' ');
        };
        QCOMPARE(lacks({}), "no-host-compiler no-python-headers no-gpu-compiler");
        QCOMPARE(lacks(needs.tools), "");
        QCOMPARE(lacks({"c++", "Python.h", "hipcc"}), "");
    }

private:
    static CatalogPtr realCatalog()
    {
        return openCollection({QDir(dataPath("kernelindex"))
                                   .entryInfoList({"catalog-*.jsonl.zst"})
                                   .first()
                                   .filePath()});
    }

    static Run latest(const Catalog &catalog, const QString &query)
    {
        const Rows rows = filterRows(catalog, Query::parse(query));
        if (rows.empty())
            qFatal("Nothing matches %s", qPrintable(query));
        return {catalog,
                std::ranges::max(rows, {}, [&](Row row) { return catalog.runs.observedMs[row]; })};
    }
};

ADD_SUITE(BoardsTest, QCoreApplication)
#include "tst_boards.moc"
