#include "models/catalog/query/fields.h"
#include "models/catalog/query/query.h"
#include "models/manifest/writing.h"
#include "models/rerun/open_collection.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <random>

using namespace ks;
using namespace ks::test;
using nlohmann::json;

namespace {

struct Timed {
    int value, low, high;

    bool tiesWith(const Timed &other) const
    {
        return value == other.value ||
               (low > 0 && other.low > 0 && high >= other.low && other.high >= low);
    }
};

json withInterval(const std::string &id, const Timed &timed, bool sourceNative = false)
{
    json changes = json::object();
    if (timed.low > 0)
        changes["timing"]["latencyNs"]["confidence95"] = {timed.low, timed.high};
    if (!sourceNative)
        changes["sourceNative"] = nullptr;
    return bundle(id, timed.value, changes);
}

} // namespace

class CatalogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ranksAreDenseAndLeaveOutWhatIsNotEligible()
    {
        const CatalogPtr catalog = m_folder.open(
            jsonLines({bundle("c", 20), bundle("a", 10),
                       bundle("newer", 10, {{"observedAt", "2026-04-01T00:00:00Z"}}),
                       bundle("zero", 0), bundle("failed", 5, {{"status", "timeout"}}),
                       bundle("median", 1, {{"timing", {{"primaryStatistic", "median"}}}})}));
        QStringList ranks;
        for (const Row row : runNamed(*catalog, "a").groupMembers())
            ranks << QString("%1:%2")
                         .arg(Run(*catalog, row).externalId())
                         .arg(catalog->runs.rank[row]);
        QCOMPARE(ranks.first(3), (QStringList{"newer:1", "a:1", "c:2"}));
        QCOMPARE(ranks.size(), 5);
        QCOMPARE(runNamed(*catalog, "c").group().ranked, 3);
        QCOMPARE(runNamed(*catalog, "c").timesBest(), 2);
        QCOMPARE(runNamed(*catalog, "zero").exclusions(),
                 QStringList("its value is not above zero"));
        QCOMPARE(runNamed(*catalog, "failed").exclusions(), QStringList("its status is timeout"));
        QCOMPARE(runNamed(*catalog, "median").group().ranked, 1);
        QCOMPARE(
            std::get<QString>(fieldNamed("valueStatistic")->valueOf(runNamed(*catalog, "median"))),
            "mean");
    }

    void intervalsTieOnlyWithEveryMemberAndNeverInASourcesOwnGroup()
    {
        for (const bool native : {false, true}) {
            const CatalogPtr catalog = m_folder.open(
                jsonLines({withInterval("a", {10, 9, 12}), withInterval("b", {13, 11, 15}),
                           withInterval("c", {16, 14, 17}, native)}));
            QCOMPARE(catalog->runs.rank,
                     (native ? std::vector{1U, 2U, 3U} : std::vector{1U, 1U, 2U}));
        }
    }

    void ranksFollowTheRuleInAnyLoadOrder()
    {
        std::mt19937 random(11);
        const auto below = [&](int end) { return static_cast<int>(random() % end); };
        for (int round = 0; round < 30; ++round) {
            std::map<Digest, Timed> timings;
            std::vector<json> runs;
            for (int i = 0; i < 12; ++i) {
                const int value = 20 + below(12);
                const Timed timed{value, below(5) == 0 ? 0 : value - below(4), value + below(4)};
                runs.push_back(withInterval(std::to_string(i), timed));
                timings[digestOf(runs.back()["run"])] = timed;
            }
            std::vector<std::pair<Digest, Timed>> sorted(timings.begin(), timings.end());
            std::ranges::stable_sort(sorted, {},
                                     [](const auto &entry) { return entry.second.value; });
            std::ranges::shuffle(runs, random);
            const CatalogPtr catalog = m_folder.open(jsonLines(runs));

            std::vector<Timed> tie;
            std::uint32_t rank = 1;
            for (const auto &[digest, timed] : sorted) {
                if (!std::ranges::all_of(tie, std::bind_front(&Timed::tiesWith, timed))) {
                    tie.clear();
                    ++rank;
                }
                tie.push_back(timed);
                QCOMPARE(runNamed(*catalog, QString::fromStdString(digest.toString())).rank(),
                         rank);
            }
        }
    }

    void stalenessCountsFromNowAndNotFromAnUnknownDate()
    {
        const QString path = m_folder.write(
            "dated", jsonLines({bundle("a", 1), bundle("b", 1, {{"observedAt", unknownTime}})}));
        const QDateTime observed = QDateTime::fromString("2026-03-05T08:38:15Z", Qt::ISODate);
        QCOMPARE(openCollection({path}, {.now = observed.addDays(180)})->runs.flags[0], Flags());
        QCOMPARE(openCollection({path}, {.now = observed.addDays(181)})->runs.flags,
                 (std::vector<Flags>{Flag::Stale, {}}));
    }

    void queries_data()
    {
        QTest::addColumn<int>("count");
        const std::map<QString, int> counts = {
            {"", 20},
            {"RMSNORM", 4},
            {"rmsnorm pcie", 2},
            {"-rmsnorm", 16},
            {"\"pytorch eager\"", 10},
            {"\"eager pytorch\"", 0},
            {"level3/31", 4},
            {"kernelbench", 20},
            {"op:pooling impl:compile", 2},
            {"family:gemm", 4},
            {"gpu:h100", 20},
            {"gpu:h10", 0},
            {"gpu:\"h100 pcie\"", 10},
            {"arch:sm_90 dtype:fp32", 20},
            {"dtype:fp3", 0},
            {"shape:512x512", 4},
            {"shape:[64, 128, 65536]", 4},
            {"shape:12", 0},
            {"source:kernelbench status:passed evidence:reported", 20},
            {"flag:noisy", 1},
            {"engine:native", 20},
            {"engine:torch", 20},
            {"rank:1", 10},
            {"rank>1", 10},
            {"batch_size=64", 4},
            {"batch_size>=112", 8},
            {"-m>0", 16},
            {"latency<8.05ms", 5},
            {"latency<=8050us", 6},
            {"latency>0.02s", 3},
            {"(", 10}};
        for (const auto &[query, count] : counts)
            QTest::newRow(qPrintable(query)) << count;
    }

    void queries()
    {
        QFETCH(int, count);
        const Query query = Query::parse(QTest::currentDataTag());
        QCOMPARE(query.error, "");
        QCOMPARE(filterRows(*m_sample, query).size(), count);
    }

    void mistakesInAQueryAreExplained()
    {
        VERIFY_CONTAINS(Query::parse("gpus:h100").error, "no key \"gpus:\"");
        VERIFY_CONTAINS(Query::parse("latency<2").error, "a number and a unit");
        VERIFY_CONTAINS(Query::parse("m>big").error, "m needs a number");
        VERIFY_CONTAINS(Query::parse("gpu:").error, "needs a value");
        VERIFY_CONTAINS(Query::parse("famliy:gemm").error, R"(Did you mean "family"?)");
        VERIFY_CONTAINS(Query::parse("flag:stal").error, R"(Did you mean "stale"?)");
        VERIFY_CONTAINS(Query::parse("evidence:bogus").error, "There are: reported, ");
        VERIFY_CONTAINS(Query::parse("shape:abc").error, "needs extents");
        VERIFY_CONTAINS(Query::parse("rank<nan").error, "needs a number");
    }

    void sortingIsNumericAcrossUnitsWithUnknownLast()
    {
        const auto score = [](const char *id, double seconds) {
            const json entry = {
                {"metric", "score"}, {"statistic", "geomean"}, {"unit", "s"}, {"value", seconds}};
            return bundle(id, 0, {{"timing", nullptr}, {"measurements", json::array({entry})}});
        };
        const CatalogPtr catalog =
            m_folder.open(jsonLines({bundle("r10", 0, {{"timing", nullptr}}), bundle("r9", 2000),
                                     score("R2", 1e-6), score("r1", 3e-6)}));
        const auto sorted = [&](const char *field, Qt::SortOrder order) {
            Rows rows = catalog->order;
            sortRows(*catalog, rows, *fieldNamed(field), order);
            return rows;
        };
        QCOMPARE(sorted("latency", Qt::AscendingOrder), (Rows{2, 1, 3, 0}));
        QCOMPARE(sorted("latency", Qt::DescendingOrder), (Rows{3, 1, 2, 0}));
        QCOMPARE(sorted("externalId", Qt::AscendingOrder), (Rows{3, 2, 1, 0}));
    }

    void runsAreFoundByAnyId()
    {
        const Row row =
            runNamed(*m_sample, "H100_PCIe_LambdaLabs/torch/level1/36_RMSNorm_.py").row();
        for (const char *id : {"e419b5", "sha256:E419B5cb835d30068e27ed9…"})
            QCOMPARE(findRuns(*m_sample, id), Rows{row});
        QCOMPARE(findRuns(*m_sample, "e").size(), 3);
        QVERIFY(findRuns(*m_sample, "sha256:").empty());
        QVERIFY(findRuns(*m_sample, "").empty());
    }

private:
    Folder m_folder;
    CatalogPtr m_sample = openCollection({});
};

ADD_SUITE(CatalogTest, QCoreApplication)
#include "tst_catalog.moc"
