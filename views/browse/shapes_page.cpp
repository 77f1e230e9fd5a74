#include "views/browse/shapes_page.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/items/operation_model.h"
#include "views/style/controls.h"
#include "views/widgets/chart_pane.h"
#include "views/widgets/item_views.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace ks {

ShapesPage::ShapesPage(Workspace &workspace, QWidget *parent)
    : PagePane(workspace, "shapes", {&Workspace::selectionChanged, &Workspace::pageChanged},
               parent),
      m_model(new OperationModel(this)), m_table(new TableView(m_model, this))
{
    using enum RunChart;
    setNames(m_table, "shapes", tr("The operation's shapes and GPUs"));
    enableSorting(m_table, m_table->horizontalHeader());
    m_table->columns().setWanted(OperationModel::Operation, false);
    addTableAndCharts(
        m_table,
        {new ChartPane(workspace, "shapesTime", {GpuSweep, Sweep, Gpus, Distribution, Record},
                       this),
         new ChartPane(workspace, "shapesShare",
                       {GpuSweepShare, SweepShare, GpusShare, Distribution, Roofline}, this)},
        Qt::TopEdge);
    connect(&workspace, &Workspace::foundChanged, this, [this] {
        job().dropResult();
        m_model->setOperations({}, {});
    });
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        if (!m_revealing)
            invalidate();
    });
    followCurrentRun(m_table, [this, &workspace](Row row) {
        if (m_model->catalog() == workspace.catalog() && !m_revealing)
            workspace.select(row);
    });
    onOpening(m_table, "openShape", tr("Open"),
              [&workspace](const QModelIndex &) { workspace.show(Page::Group); });
}

void ShapesPage::refresh()
{
    const std::optional<Run> run = workspace().selectedRun();
    if (!run)
        return;
    setCrumbs({listCrumb()});
    const CatalogPtr &catalog = workspace().catalog();
    const auto operationOfRow = [&](Row row) {
        return Run(*catalog, row).workload().operationName;
    };
    if (m_model->rowCount() > 0 &&
        operationOfRow(m_model->operationAt(0).leader) == operationOfRow(run->row())) {
        revealSelected();
        return;
    }
    const QScopedValueRollback guard(m_revealing, true);
    m_model->setOperations({}, {});
    setTitle(run->operationName());
    // The page shows the whole operation, whatever the search hides.
    job().run(
        catalog->size(),
        [catalog, row = run->row(), around = workspace().sourcesAround(run->row())] {
            return groupsOfOperation({*catalog, row}, filterRows(*catalog, around));
        },
        [this, catalog, name = run->operationName()](std::vector<OperationSummary> groups) {
            m_model->setOperations(catalog, std::move(groups), OperationModel::Listing::Groups);
            setTitle(name, joinPresent({tr("%1 groups").arg(formatCount(m_model->rowCount())),
                                        m_table->columns().describeShared()}));
            revealSelected();
        });
}

void ShapesPage::revealSelected()
{
    const QScopedValueRollback guard(m_revealing, true);
    if (const std::optional<Row> row = workspace().selected();
        row && m_model->catalog() == workspace().catalog())
        moveTo(m_table, m_model->indexOf(*row));
}

void ShapesPage::exportShown()
{
    Rows rows;
    for (int row = 0; row < m_model->rowCount(); ++row)
        rows.push_back(m_model->operationAt(row).leader);
    exportRuns(rows, tr("Export Each Group's Best"), {});
}

} // namespace ks
