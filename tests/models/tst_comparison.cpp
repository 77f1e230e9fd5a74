#include "models/analysis/sets/set_comparison.h"
#include "models/manifest/writing.h"
#include "models/present/set_summary.h"
#include "models/rerun/open_collection.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

using namespace ks;
using namespace ks::test;
using nlohmann::json;

namespace {

std::vector<double> noSamples(const Run &)
{
    return {};
}

/// The run after a change to its protocol or environment.
json changed(json run, const std::string &part, const json &changes)
{
    run[part]["spec"].merge_patch(changes);
    run["run"]["spec"][part + "Digest"] = digestOf(run[part]).toString();
    return run;
}

json onWorkload(const std::string &id, std::int64_t meanNs, const char *workload)
{
    return bundle(id, meanNs, {{"workloadDigest", Digest::of({workload}).toString()}});
}

SetComparison diff(const Catalog &before, const Catalog &after)
{
    return compareSets({before, before.order}, {after, after.order}, {.acrossSoftware = true},
                       noSamples);
}

QString pairsOf(const SetComparison &comparison)
{
    const auto nameOf = [](const std::optional<Run> &run) { return run ? run->externalId() : "-"; };
    QStringList pairs;
    for (const RunPair &pair : comparison.pairs)
        pairs << nameOf(pair.baseline) + '/' + nameOf(pair.candidate) + ' ' +
                     codeOf(pair.comparison.verdict);
    pairs.sort();
    return pairs.join(", ");
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyRunsOfOneGroupGetAVerdict()
    {
        const json candidate = bundle("b", 2000);
        const auto outcome = [&](const json &other, const ComparisonRules &rules = {}) {
            const CatalogPtr catalog = m_folder.open(jsonLines({bundle("a", 1000), other}));
            const Comparison result = compareRuns({*catalog, 0}, {*catalog, 1}, rules, noSamples);
            return QString("%1 %2: %3")
                .arg(codeOf(result.verdict))
                .arg(result.ratio ? result.ratio->value : 0)
                .arg(result.reason);
        };
        VERIFY_CONTAINS(outcome(candidate),
                        "slower 2: The candidate is 2.00× slower than the baseline.");
        VERIFY_CONTAINS(outcome(candidate), "No spread is known");
        VERIFY_CONTAINS(outcome(bundle("b", 1080)), "inconclusive");
        VERIFY_CONTAINS(outcome(bundle("b", 1080), {.margin = 0.1}), "matches");
        VERIFY_CONTAINS(outcome(onWorkload("b", 1, "other")),
                        "not-comparable 0: There is no verdict: the workloads differ");
        VERIFY_CONTAINS(outcome(bundle("b", 1, {{"status", "timeout"}})),
                        "not-comparable 0: There is no verdict: the candidate is not ranked");
        VERIFY_CONTAINS(
            outcome(changed(candidate, "protocol", {{"measurement", {{"timer", "wall_clock"}}}})),
            "not-comparable 2: There is no verdict: the protocols differ (timer: cuda_events "
            "against wall_clock)");
        VERIFY_CONTAINS(
            outcome(changed(candidate, "protocol", {{"measurement", {{"warmupIterations", 7}}}})),
            "the protocols differ (warmup iterations: unknown against 7)");
        VERIFY_CONTAINS(
            outcome(changed(
                candidate, "environment",
                {{"software",
                  {{"libraries", {{"cuDNN", "9.1"}, {"machine", std::string(64, 'a')}}}}}})),
            "the environments differ (cuDNN: unknown against 9.1, machine)");
        VERIFY_CONTAINS(
            outcome(changed(candidate, "environment", {{"hardware", {{"formFactor", "SXM"}}}}),
                    {.acrossSoftware = true}),
            "not-comparable 2: There is no verdict: the GPUs differ (NVIDIA H100 PCIe against "
            "NVIDIA H100 SXM)");

        const json upgraded =
            changed(candidate, "environment", {{"software", {{"driver", "580"}}}});
        VERIFY_CONTAINS(outcome(upgraded), "not-comparable 2: There is no verdict: the "
                                           "environments differ (driver: unknown against 580)");
        VERIFY_CONTAINS(outcome(upgraded, {.acrossSoftware = true}), "slower 2");
    }

    void aSummaryHasFourFiguresAndTheOtherCountsInItsNote()
    {
        const CatalogPtr before = m_folder.open(
            jsonLines({bundle("a", 1000), bundle("b", 1000), bundle("c", 1000), bundle("gone", 5)}),
            "before");
        const CatalogPtr after = m_folder.open(
            jsonLines({bundle("a", 500), bundle("b", 250), bundle("c", 1000)}), "after");
        const SetSummary summary = SetSummary::of(diff(*before, *after));
        QCOMPARE(summary.figures,
                 (std::vector<Section::Entry>{{"Speedup (geometric mean)", "2.00× faster"},
                                              {"Faster", "2"},
                                              {"Slower", "0"},
                                              {"Same", "1"}}));
        QCOMPARE(summary.note,
                 "Pairs compared: 3. Times within 5% count as the same. Only in the baseline: 1.");
    }

    void samplesTakeThePlaceOfASummary()
    {
        const CatalogPtr catalog = m_folder.open(jsonLines({bundle("a", 1000), bundle("b", 1000)}));
        const auto scattered = [](const Run &) { return std::vector<double>{500, 1000, 1500}; };
        QCOMPARE(compareRuns({*catalog, 0}, {*catalog, 1}, {}, noSamples).verdict,
                 Verdict::Matches);
        QCOMPARE(compareRuns({*catalog, 0}, {*catalog, 1}, {}, scattered).verdict,
                 Verdict::Inconclusive);
    }

    void setsPairByImplementationOrElseByTheirBest()
    {
        const CatalogPtr before = m_folder.open(jsonLines(
            {onWorkload("x", 1000, "1"), onWorkload("y", 2000, "1"), onWorkload("gone", 10, "1"),
             onWorkload("p", 4000, "2"), onWorkload("q", 3000, "2"), onWorkload("old", 10, "3")}));
        const CatalogPtr after = m_folder.open(jsonLines(
            {onWorkload("y", 1000, "1"), onWorkload("x", 2000, "1"), onWorkload("new", 10, "1"),
             onWorkload("r", 3000, "2"), onWorkload("s", 9000, "2")}));
        const SetComparison result = diff(*before, *after);
        QCOMPARE(pairsOf(result), "-/new not-comparable, gone/- not-comparable, old/- "
                                  "not-comparable, q/r matches, x/x slower, y/y faster");
        QCOMPARE(result.geometricMeanRatio.value_or(0), 1.0);
        QCOMPARE(result.onlyBaseline, 2);
        QCOMPARE(result.onlyCandidate, 1);
    }

    void torchCompileAgainstEagerOnThePcieHost()
    {
        REQUIRE_DATA();
        const QString stem = dataPath("kernelbench/H100_PCIe_LambdaLabs/baseline_time_torch");
        const CatalogPtr eager = openCollection({stem + ".json"});
        const CatalogPtr compiled = openCollection({stem + "_compile_inductor_default.json"});
        const SetComparison result = diff(*eager, *compiled);
        QCOMPARE(result.ratios, 250);
        QCOMPARE(QString::number(1 / result.geometricMeanRatio.value_or(1), 'f', 3), "1.284");
        QVERIFY(!result.verdicts.contains(Verdict::NotComparable));
    }

    void twoHostsGetRatiosAndNoWinner()
    {
        REQUIRE_DATA();
        const CatalogPtr pcie = openCollection({dataPath("kernelbench/H100_PCIe_LambdaLabs")});
        const CatalogPtr modal = openCollection({dataPath("kernelbench/H100_Modal")});
        const SetComparison result = diff(*pcie, *modal);
        QCOMPARE(result.ratios, 500);
        QCOMPARE(result.verdicts, (std::map<Verdict, std::int64_t>{{Verdict::NotComparable, 500}}));
    }

    void unconfirmedSizesGetNoRatio()
    {
        REQUIRE_DATA();
        const CatalogPtr t4 = openCollection({dataPath("others/kernelbench-old/T4_modal")});
        const CatalogPtr h100 = openCollection({dataPath("others/kernelbench-old/H100_together")});
        const SetComparison result = diff(*t4, *h100);
        QVERIFY(result.verdicts.contains(Verdict::NotComparable));
        QCOMPARE(result.ratios, 0);
    }

private:
    Folder m_folder;
};

ADD_SUITE(ComparisonTest, QCoreApplication)
#include "tst_comparison.moc"
