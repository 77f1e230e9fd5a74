#pragma once

#include "views/widgets/page_pane.h"

namespace ks {

class RunTableModel;
class TableView;

/// The table of runs. It keeps the selected run through sorting, searching and reloading, and
/// remembers its columns.
class RunsPage : public PagePane {
    Q_OBJECT

public:
    RunsPage(Workspace &workspace, QWidget *parent);

    /// Returns the runs in the order that the table's header shows.
    const Rows &sortedRows();
    void exportShown() override;
    /// Narrows the query to the current cell's value, or takes that value out.
    void filterByCell(bool exclude);
    void chooseColumns(const QPoint &screenPoint);

private:
    const Rows &rows() const;
    void refresh() override;
    void showFound();
    void revealSelected();
    void explainEmptiness();
    void restoreColumns();
    void saveColumns() const;

    RunTableModel *m_model;
    TableView *m_table;
    bool m_isStale = true;
    bool m_wasAtTop = true;
    bool m_saidSorting = false;
    int m_column = 1; ///< The current column, which a reset of the model would lose.
};

} // namespace ks
