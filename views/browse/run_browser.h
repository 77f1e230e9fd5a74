#pragma once

#include "models/items/run_table_model.h"
#include "models/session/workspace.h"

#include <QWidget>

namespace ks {

class TableView;

/// The table of runs. It keeps the selected run through sorting, searching and reloading, and
/// remembers its columns.
class RunBrowser : public QWidget {
    Q_OBJECT

public:
    RunBrowser(Workspace &workspace, QWidget *parent);

    TableView *table() const { return m_table; }
    /// Returns the runs in the order that the table's header shows.
    const Rows &sortedRows();
    /// Narrows the query to the current cell's value, or takes that value out.
    void filterByCell(bool exclude);
    /// Sets whether the table selects its first row when the search no longer finds the selected
    /// run. Otherwise another view selects one.
    void setSelectsFirst(bool selects);
    void chooseColumns(const QPoint &screenPoint);

private:
    const Rows &rows() const { return m_model->rows(); }
    void showFound();
    void revealSelected();
    void describeEmptiness();
    void restoreColumns();
    void saveColumns() const;

    Workspace &m_workspace;
    LatestJob m_advising{this};
    RunTableModel *m_model;
    TableView *m_table;
    bool m_wasAtTop = true;
    bool m_selectsFirst = true;
    bool m_saidSorting = false;
    int m_column = 1; ///< The current column, which a reset of the model would lose.
};

} // namespace ks
