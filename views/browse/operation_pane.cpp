#include "views/browse/operation_pane.h"

#include "models/catalog/query/query_edit.h"
#include "models/items/operation_model.h"
#include "views/style/controls.h"
#include "views/style/theme.h"
#include "views/widgets/item_views.h"

#include <QLabel>
#include <QScopedValueRollback>

namespace ks {

OperationPane::OperationPane(Workspace &workspace, QWidget *parent)
    : Pane(workspace, {&Workspace::foundChanged, &Workspace::selectionChanged}, parent),
      m_model(new OperationModel(this)), m_tree(treeFilling(this, m_model)),
      m_empty(plainLabel(this, Tone::Quiet))
{
    setNames(m_tree, "operations", tr("Operations"));
    m_empty->setObjectName("noOperations");
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setTextInteractionFlags(Qt::NoTextInteraction);
    tightLayout(QBoxLayout::TopToBottom, m_tree->viewport())->addWidget(m_empty);
    connect(&workspace, &Workspace::foundChanged, this, [this] {
        m_foundChanged = true;
        job().dropResult();
    });
    // The rows would be the old catalog's until the job ends, so they are cleared at once.
    connect(&workspace, &Workspace::catalogChanged, this,
            [this] { m_model->setOperations({}, {}); });
    followCurrentRun(m_tree, [this, &workspace](Row row) {
        if (m_model->catalog() == workspace.catalog() && !m_revealing)
            workspace.select(row);
    });
    addLocalAction(m_tree, "openBoard", tr("Open This Board"), "Return",
                   [this] { openBoard(m_tree->currentIndex()); });
    connect(m_tree, &QTreeView::doubleClicked, this, [this](const QModelIndex &index) {
        if (!m_model->hasChildren(index.siblingAtColumn(0)))
            openBoard(index);
    });
}

void OperationPane::refresh()
{
    if (!std::exchange(m_foundChanged, false)) {
        if (!job().isBusy())
            revealSelected();
        return;
    }
    const CatalogPtr &catalog = workspace().catalog();
    const auto summarise = [catalog, found = workspace().found(),
                            query = workspace().validQuery()] {
        return std::pair(operationsAmong(*catalog, found),
                         found.empty() ? adviceOn(*catalog, query) : QString());
    };
    job().run(catalog->size(), summarise,
              [this, catalog](std::pair<std::vector<OperationSummary>, QString> result) {
                  constexpr std::size_t fewBoards = 200;
                  const bool opens =
                      result.first.size() == 1 && result.first.front().boards.size() <= fewBoards;
                  m_empty->setVisible(result.first.empty());
                  m_empty->setText(catalog->size() == 0
                                       ? tr("No runs are open.")
                                       : tr("No run matches the search.") + '\n' + result.second);
                  m_model->setOperations(catalog, std::move(result.first));
                  if (opens)
                      m_tree->expandAll();
                  if (!workspace().selected() && m_model->rowCount() > 0)
                      workspace().select(m_model->index(0, 0).data(RunRole).toUInt());
                  revealSelected();
              });
}

void OperationPane::revealSelected()
{
    const QScopedValueRollback guard(m_revealing, true);
    const std::optional<Row> row = workspace().selected();
    if (!row || m_model->catalog() != workspace().catalog() ||
        m_tree->currentIndex().data(RunRole) == *row)
        return;
    const QModelIndex board = m_model->boardOf(*row);
    moveTo(m_tree, board.parent().isValid() && !m_tree->isExpanded(board.parent()) ? board.parent()
                                                                                   : board);
}

void OperationPane::openBoard(const QModelIndex &index)
{
    if (!index.isValid() || m_model->catalog() != workspace().catalog())
        return;
    const Run run(*workspace().catalog(), index.data(RunRole).toUInt());
    QStringList terms;
    for (const RunColumn column : {RunColumn::Operation, RunColumn::Gpu})
        terms << termsOf(run, column);
    // Axes that the operation fixes are left out, as they would only lengthen the query.
    terms << termsOf(run, RunColumn::Workload).mid(0, run.workload().axes.count);
    workspace().select(run.row());
    workspace().setQueryText(narrowTo(workspace().validQuery(), terms.join(' ')));
    Q_EMIT boardOpened();
}

} // namespace ks
