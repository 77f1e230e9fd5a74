#include "views/browse/group_pane.h"

#include "models/items/group_tree_model.h"
#include "views/style/controls.h"
#include "views/widgets/item_views.h"

#include <QScopedValueRollback>

namespace ks {

GroupPane::GroupPane(Workspace &workspace, QWidget *parent)
    : Pane(workspace, {&Workspace::foundChanged, &Workspace::selectionChanged}, parent),
      m_model(new GroupTreeModel(this)), m_tree(treeFilling(this, m_model))
{
    setNames(m_tree, "groups", tr("Comparison groups"));
    connect(&workspace, &Workspace::foundChanged, this, [this] { m_foundChanged = true; });
    followCurrentRun(m_tree, [this, &workspace](Row row) {
        if (!m_foundChanged && !m_revealing)
            workspace.select(row);
    });
}

void GroupPane::refresh()
{
    const QScopedValueRollback guard(m_revealing, true);
    if (std::exchange(m_foundChanged, false)) {
        m_model->setRuns(workspace().catalog(), workspace().found());
        if (m_model->rowCount() <= 3 && workspace().found().size() < LatestJob::manyItems)
            m_tree->expandAll();
    }
    const std::optional<Run> run = workspace().selectedRun();
    if (!run || m_tree->currentIndex().data(RunRole) == run->row())
        return;
    const QModelIndex group = m_model->groupOf(run->row());
    const std::span<const Row> members = run->groupMembers();
    const auto place = static_cast<int>(std::ranges::find(members, run->row()) - members.begin());
    moveTo(m_tree, m_tree->isExpanded(group) ? m_model->index(place, 0, group) : group);
}

} // namespace ks
