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
    ColumnFitter &columns() const { return *m_fitter; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    ColumnFitter *m_fitter;
    QString m_emptyText;
};

/// Makes a tree that can be sorted.
QTreeView *makeTree(QAbstractItemModel *model, QWidget *parent);

/// A click on a header sorts, a second reverses, and a third restores the model's own order.
template <typename View> void enableSorting(View *view, QHeaderView *header);

/// Returns the runs of the selected rows, from the top down.
Rows selectedRuns(const QAbstractItemView *view);
/// Calls `follow` with the run of the row that the user moves to.
void followCurrentRun(QAbstractItemView *view, const std::function<void(Row)> &follow);
/// Calls `open` with the current row on Enter, on a double click, and from the context menu.
void onOpening(QAbstractItemView *view, const QString &name, const QString &text,
               const std::function<void(const QModelIndex &)> &open);
/// Selects that row alone, in the current column, unless it is the current one already.
void moveTo(QAbstractItemView *view, const QModelIndex &index);

} // namespace ks
