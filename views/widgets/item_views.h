#pragma once

// How every table and tree looks and behaves: whole rows, tones, bars, columns that share the
// width by their Headings, and rows that can be copied.

#include "models/catalog/catalog.h"
#include "views/widgets/column_fitter.h"

#include <QTableView>
#include <QTreeView>

namespace ks {

class TableView : public QTableView {
    Q_OBJECT

public:
    TableView(QAbstractItemModel *model, QWidget *parent);

    /// What to show in place of the rows when there are none.
    void setEmptyText(const QString &text);
    const QString &emptyText() const { return m_emptyText; }
    void fitColumns() { m_fitter->fitAnew(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    ColumnFitter *m_fitter;
    QString m_emptyText;
};

/// Makes a tree that can be sorted, and that takes all of the pane's room and its focus.
QTreeView *treeFilling(QWidget *pane, QAbstractItemModel *model);

/// A click on a header sorts, a second reverses, and a third restores the model's own order.
template <typename View> void enableSorting(View *view, QHeaderView *header);

/// Returns the runs of the selected rows, from the top down.
Rows selectedRuns(const QAbstractItemView *view);
/// Calls `follow` with the run of the row that the user moves to.
void followCurrentRun(QAbstractItemView *view, const std::function<void(Row)> &follow);
/// Selects that row alone, in the current column, unless it is the current one already.
void moveTo(QAbstractItemView *view, const QModelIndex &index);

} // namespace ks
