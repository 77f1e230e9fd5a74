#pragma once

#include "views/widgets/page_pane.h"

class QComboBox;

namespace ks {

class RankingModel;
class TableView;

/// The selected run's comparison group: its distribution, its record over time, and its ranking.
class GroupPage : public PagePane {
    Q_OBJECT

public:
    GroupPage(Workspace &workspace, QWidget *parent);

    void exportShown() override;

private:
    void refresh() override;
    void showHeader(const Run &run);
    void revealSelected();

    RankingModel *m_model;
    TableView *m_table;
    QComboBox *m_gpus;
    QComboBox *m_folding;
    std::optional<Index> m_group; ///< The table has this group, or is about to.
    bool m_revealing = false;     ///< Set while the table follows the selection.
};

} // namespace ks
