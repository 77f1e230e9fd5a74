#include "views/browse/reruns_page.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/items/rerun_list_model.h"
#include "views/style/controls.h"
#include "views/widgets/chart_pane.h"
#include "views/widgets/item_views.h"

#include <QHeaderView>
#include <QToolButton>

namespace ks {

RerunsPage::RerunsPage(Workspace &workspace, QWidget *parent)
    : PagePane(workspace, "reruns",
               {&Workspace::foundChanged, &Workspace::marginChanged, &Workspace::selectionChanged},
               parent),
      m_model(new RerunListModel(this)), m_table(new TableView(m_model, this))
{
    using enum RunChart;
    setNames(m_table, "reruns", tr("Your reruns"));
    enableSorting(m_table, m_table->horizontalHeader());
    for (const char *name : {"editNote", "deleteRerun"}) {
        addControl(buttonFor(action(name), this));
        m_table->addAction(action(name));
    }
    addControl(addButton(this, "rerunsPageToHistory", tr("History"),
                         [&workspace] { workspace.show(Page::History); }));
    addTableAndCharts(
        m_table,
        {new ChartPane(workspace, "rerunsChart", {Samples, History, Scaling, Reruns}, this)},
        Qt::BottomEdge);

    for (const auto change : {&Workspace::foundChanged, &Workspace::marginChanged})
        connect(&workspace, change, this, [this] { m_isStale = true; });
    followCurrentRun(m_table, [this, &workspace](Row row) {
        if (m_model->catalog() == workspace.catalog())
            workspace.select(row);
    });
    onOpening(m_table, "openRerun", tr("Open"),
              [&workspace](const QModelIndex &) { workspace.show(Page::Rerun); });
}

void RerunsPage::refresh()
{
    if (std::exchange(m_isStale, false)) {
        m_model->setReruns(workspace().catalog(), workspace().found(), workspace().margin());
        m_table->setEmptyText(
            workspace().validQuery().isEmpty()
                ? tr("Your reruns are kept here. Select a published run, and press Rerun.")
                : tr("No rerun matches the search."));
        setTitle(tr("Reruns"),
                 joinPresent({tr("%1, the latest first").arg(formatCount(m_model->rowCount())),
                              m_table->columns().describeShared()}));
    }
    const std::optional<Row> row = workspace().selected();
    selectFirstUnless(row && m_model->indexOf(*row).isValid(), m_model->index(0, 0));
    if (const std::optional<Row> selected = workspace().selected())
        moveTo(m_table, m_model->indexOf(*selected));
}

void RerunsPage::exportShown()
{
    exportRuns(m_model->rows(), tr("Export the Reruns"), workspace().validQuery());
}

} // namespace ks
