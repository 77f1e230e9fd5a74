#include "models/catalog/query/query_edit.h"
#include "models/items/run_columns.h"
#include "models/rerun/open_collection.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <random>

using namespace ks;
using namespace ks::test;
using Subject = QueryTerm::Subject;

namespace {

Rows found(const Catalog &catalog, const QString &query)
{
    const Query parsed = Query::parse(query);
    if (!parsed.error.isEmpty())
        qFatal("%s: %s", qPrintable(query), qPrintable(parsed.error));
    return filterRows(catalog, parsed);
}

/// `|` marks the cursor.
QString offered(const Catalog &catalog, QString query)
{
    const qsizetype cursor = query.indexOf('|');
    const Completions completions = completionsAt(catalog, query.remove('|'), cursor);
    QStringList items;
    for (const Completions::Item &item : completions.items)
        items << item.text + (item.runs > 0 ? QString(" %1").arg(item.runs) : QString());
    return query.mid(completions.start, completions.length) + " -> " + items.join(", ");
}

/// Each value's count is what its term finds, and so is each cell's filter.
void checkEveryValue(const Catalog &catalog, std::size_t most)
{
    for (const Subject subject :
         {Subject::Operation, Subject::Family, Subject::Implementation, Subject::Gpu,
          Subject::Architecture, Subject::Dtype, Subject::Shape, Subject::Source, Subject::Status,
          Subject::Evidence, Subject::Flag, Subject::Engine}) {
        const std::vector<ValueCount> counts = countValues(catalog, catalog.order, subject);
        for (const ValueCount &count : std::span(counts).first(std::min(most, counts.size()))) {
            const QString term = exactTerm(subject, count.value);
            QVERIFY2(std::ssize(found(catalog, term)) == count.runs, qPrintable(term));
        }
    }
    for (Row row = 0; row < catalog.size(); row += std::max<Row>(catalog.size() / most, 1)) {
        for (const RunColumn column : allRunColumns()) {
            const QString terms = termsOf({catalog, row}, column).join(' ');
            QVERIFY2(std::ranges::count(found(catalog, terms), row) == 1, qPrintable(terms));
        }
    }
}

} // namespace

class QueryEditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void exactTermsOfOneKeyAreAlternatives()
    {
        const CatalogPtr catalog =
            Folder().open(jsonLines({gemmReport("tile", 8, 900), gemmReport("tiled", 16, 900),
                                     gemmReport("naive", 32, 900)}));
        const auto count = [&](const QString &query) { return found(*catalog, query).size(); };
        QCOMPARE(count("impl:tile"), 2);
        QCOMPARE(count("impl=TILE"), 1);
        QCOMPARE(count("impl=tile impl=naive"), 2);
        QCOMPARE(count("impl:tile impl:naive"), 0);
        QCOMPARE(count("m=8 gemm m=32"), 2);
        QCOMPARE(count("m=8 m=32 -m=8"), 1);
        QCOMPARE(count("m=8 n=8"), 0);
        QCOMPARE(count("n=256 k>=512"), 3);
        QCOMPARE(count("shape=512"), 0);
        QCOMPARE(count("shape=8x512"), 1);
    }

    void editsLeaveTheRestAsTyped()
    {
        QCOMPARE(toggleTerm("GEMM  m>4", "gpu=L4"), "GEMM  m>4 gpu=L4");
        QCOMPARE(toggleTerm("GEMM GPU=l4 m>4", "gpu=L4"), "GEMM m>4");
        QCOMPARE(toggleTerm("gpu=L4 x", "-gpu=L4"), "x -gpu=L4");
        QCOMPARE(toggleTerm("\"open phrase", "gpu=L4"), "\"open phrase\" gpu=L4");
        QCOMPARE(narrowTo("m=1 x m=2 n=3", "m=2"), "x n=3 m=2");
        QCOMPARE(narrowTo("op=a op=b", "-op=a"), "op=b -op=a");
    }

    void completionOffersKeysAxesAndValuesWithCounts()
    {
        const CatalogPtr catalog = openCollection({});
        QCOMPARE(offered(*catalog, "rmsnorm f|"), "f -> family:, file:, flag:, features= 4");
        QCOMPARE(offered(*catalog, "-GPU:pc| rmsnorm"), "GPU:pc -> gpu=\"NVIDIA H100 PCIe\" 2");
        QCOMPARE(offered(*catalog, "impl:\"torch e|"),
                 "impl:\"torch e -> impl=\"PyTorch eager\" 10");
        QCOMPARE(offered(*catalog, "batch_size=1|"),
                 "batch_size=1 -> batch_size=16 4, batch_size=112 4, batch_size=128 4");
        QCOMPARE(offered(*catalog, "op=RMSNorm op=vis|"), "op=vis -> op=VisionAttention 4");
        QCOMPARE(offered(*catalog, "\"a phrase gp|"), " -> ");
        QCOMPARE(offered(*catalog, "gp|u"), " -> ");
    }

    void aSlipGetsAdvice()
    {
        const CatalogPtr catalog = openCollection({});
        QCOMPARE(adviceOn(*catalog, "rmsnorm bach_size>=64"),
                 "No loaded run matches bach_size>=64. Did you mean batch_size>=64?");
        VERIFY_CONTAINS(adviceOn(*catalog, "status:pased"), "Did you mean status=passed?");
        VERIFY_CONTAINS(adviceOn(*catalog, "gpu=pcie"), "Did you mean gpu=\"NVIDIA H100 PCIe\"?");
        QCOMPARE(adviceOn(*catalog, "batch_size=7"), "No loaded run matches batch_size=7.");
        QCOMPARE(adviceOn(*catalog, "rmsnorm pooling"), "");
        VERIFY_CONTAINS(Query::parse("latncy<2ms").error, "Did you mean \"latency\"?");
        VERIFY_CONTAINS(Query::parse("m!=128").error, "-m=128");
        QCOMPARE(Query::parse("latency<1.5E3us").terms.at(0).number, 1.5e6);
    }

    void anyNameHasATermThatFindsItAlone()
    {
        const QStringList pieces = {"a", "B",   " ",  "\"", "=",  ":", "-",   "[",
                                    "]", "<b>", "\\", ".*", "\t", "é", " · ", "("};
        std::mt19937 random(3);
        std::vector<nlohmann::json> reports;
        for (int run = 0; run < 60; ++run) {
            QString name;
            for (auto count = 1 + random() % 4; count > 0; --count)
                name += pieces[static_cast<qsizetype>(random() % pieces.size())];
            reports.push_back(gemmReport(name.toStdString(), run + 1, 1000 + run));
        }
        const CatalogPtr catalog = Folder().open(jsonLines(reports));
        QCOMPARE(catalog->size(), 60);
        checkEveryValue(*catalog, 60);
    }

    void soHasEveryCommonValueOfTheRealData()
    {
        REQUIRE_DATA();
        checkEveryValue(*openCollection({dataPath("kernelindex"), dataPath("kernelbench")}), 10);
    }
};

ADD_SUITE(QueryEditTest, QCoreApplication)
#include "tst_query_edit.moc"
