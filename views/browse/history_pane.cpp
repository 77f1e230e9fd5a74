#include "views/browse/history_pane.h"

#include "models/items/history_model.h"
#include "views/style/controls.h"
#include "views/style/theme.h"
#include "views/widgets/item_views.h"

#include <QLabel>
#include <QScopedValueRollback>

namespace ks {

HistoryPane::HistoryPane(Workspace &workspace, QWidget *parent)
    : Pane(workspace, {&Workspace::foundChanged, &Workspace::marginChanged}, parent),
      m_model(new HistoryModel(this)), m_tree(treeFilling(this, m_model)),
      m_empty(plainLabel(this, Tone::Quiet))
{
    setNames(m_tree, "histories", tr("Series over time"));
    m_tree->setExpandsOnDoubleClick(false);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setTextInteractionFlags(Qt::NoTextInteraction);
    m_empty->setText(
        tr("No workload was measured twice with the same implementation and GPU.\n"
           "Open a folder of dated results, or rerun a kernel of yours after each edit."));
    tightLayout(QBoxLayout::TopToBottom, m_tree->viewport())->addWidget(m_empty);
    connect(&workspace, &Workspace::foundChanged, this, [this] { job().dropResult(); });
    connect(&workspace, &Workspace::catalogChanged, this,
            [this] { m_model->setHistories({}, {}); });
    followCurrentRun(m_tree, [this, &workspace](Row row) {
        if (m_model->catalog() != workspace.catalog() || m_revealing)
            return;
        workspace.select(row);
        Q_EMIT seriesChosen();
    });
    addLocalAction(m_tree, "compareAcross", tr("Compare Across the Change"), "Return",
                   [this] { compareAcross(m_tree->currentIndex()); });
    connect(m_tree, &QTreeView::doubleClicked, this, &HistoryPane::compareAcross);
}

void HistoryPane::refresh()
{
    const CatalogPtr &catalog = workspace().catalog();
    const auto find = [catalog, found = workspace().found(), margin = workspace().margin()] {
        return historiesAmong(*catalog, found, margin);
    };
    // Finding histories reads each run's manifest, which takes several times the usual work.
    job().run(std::size_t{5} * catalog->size(), find,
              [this, catalog](std::vector<History> histories) {
                  m_model->setHistories(catalog, std::move(histories));
                  m_empty->setVisible(m_model->rowCount() == 0);
                  const std::optional<Row> row = workspace().selected();
                  const QModelIndex own = row ? m_model->indexOf(*row) : QModelIndex();
                  const QScopedValueRollback guard(m_revealing, row.has_value());
                  moveTo(m_tree, row ? own : m_model->index(0, 0));
              });
}

void HistoryPane::compareAcross(const QModelIndex &index)
{
    if (m_model->catalog() != workspace().catalog())
        return;
    if (const std::optional<LevelChange> change = m_model->changeAt(index))
        workspace().compareOnly(change->before, change->after);
    else
        workspace().say(tr("This row has no change to compare across."));
}

} // namespace ks
