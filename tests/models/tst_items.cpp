#include "models/items/diagnostic_model.h"
#include "models/items/roles.h"
#include "models/items/run_table_model.h"
#include "models/rerun/open_collection.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>

using namespace ks;
using namespace ks::test;

namespace {

QString rowText(const QAbstractItemModel &model, int row)
{
    QStringList cells;
    for (int column = 0; column < model.columnCount(); ++column)
        cells << model.index(row, column).data().toString();
    return cells.join('|');
}

} // namespace

class ItemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRunTableSortsByEveryColumn()
    {
        const CatalogPtr catalog = openCollection({});
        RunTableModel model(allRunColumns());
        const QAbstractItemModelTester tester(&model);
        model.setRuns(catalog, catalog->order);
        const QString first = rowText(model, 0);
        for (int column = 0; column < model.columnCount(); ++column) {
            model.sort(column, Qt::DescendingOrder);
            QCOMPARE(model.rowCount(), 20);
        }
        model.sort(static_cast<int>(RunColumn::Time), Qt::DescendingOrder);
        VERIFY_CONTAINS(rowText(model, 0),
                        "2/2|VisionAttention|model|[2, 128, 128, 128]|fp32|PyTorch "
                        "eager|PyTorch|PyTorch|MIT|python|H100 "
                        "PCIe|KernelBench host · H100 PCIe (Lambda Labs)|37.0 "
                        "ms|mean|100|+92.7%|≈5.47 ms|14.8%|7.55 TFLOP/s|914 "
                        "MB/s|2026-03-05|kernelbench|reported");
        QCOMPARE(model.index(0, static_cast<int>(RunColumn::Time)).data(RawValueRole), 37e6);
        model.sort(-1, Qt::AscendingOrder);
        QCOMPARE(rowText(model, 0), first);
    }

    void unknownIsShownAsUnknownAndMarkupAsText()
    {
        const CatalogPtr catalog =
            Folder().open(pageOf(bundle("a", 1, {{"timing", nullptr}, {"status", "timeout"}}), 1)
                              .replace("Tiled kernel", "<b>x"));
        RunTableModel model(allRunColumns());
        const QAbstractItemModelTester tester(&model);
        model.setRuns(catalog, catalog->order);
        VERIFY_CONTAINS(rowText(model, 0),
                        "—|Scaling|—|dim1=512|bf16|<b>x|Tiles|Tiles|—|—|H100 PCIe|NVIDIA H100 "
                        "PCIe|—|—|—|—|—|—|—|—|2026-03-05|test|verified|timeout");
        QCOMPARE(model.index(0, static_cast<int>(RunColumn::Implementation)).data(Qt::ToolTipRole),
                 "<qt>&lt;b&gt;x</qt>");
    }

    void groupsThatLookAlikeAreNumbered()
    {
        nlohmann::json other = gemmReport("b", 64, 2000);
        other["run"]["spec"]["timing"]["primaryStatistic"] = "median";
        const CatalogPtr catalog =
            Folder().open(jsonLines({gemmReport("a", 64, 1000), other, gemmReport("a", 8, 1000)}));
        const auto gpuOf = [&](const char *id) {
            return cellData(runNamed(*catalog, id), RunColumn::Gpu, Qt::DisplayRole);
        };
        QCOMPARE(gpuOf("a/8"), "H100 PCIe");
        QCOMPARE(gpuOf("a/64"), "H100 PCIe #1");
        QCOMPARE(gpuOf("b/64"), "H100 PCIe #2");
    }

    void problemsShowFilePlaceAndCause()
    {
        DiagnosticModel model;
        const QAbstractItemModelTester tester(&model);
        model.setCatalog(Folder().open(jsonLines({bundle("a", 1), bundle("b", 1, {{"extra", 1}})}),
                                       "dir/runs.jsonl"));
        QCOMPARE(model.rowCount(), 1);
        QCOMPARE(rowText(model, 0),
                 "Warning|dir/runs.jsonl|line 2|run.spec.extra: unknown field; it is kept");
        model.setCatalog(nullptr);
        QCOMPARE(model.rowCount(), 0);
    }
};

ADD_SUITE(ItemsTest, QCoreApplication)
#include "tst_items.moc"
