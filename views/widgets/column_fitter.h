#pragma once

#include <QObject>

class QAbstractItemView;
class QHeaderView;

namespace ks {

/// Shares a view's width among its columns, by their content and their Headings, until the user
/// sets a width.
class ColumnFitter : public QObject {
    Q_OBJECT

public:
    static constexpr int cellPadding = 6;

    ColumnFitter(QAbstractItemView *view, QHeaderView *header);

    /// Fits the columns again, and discards the widths that the user set.
    void fitAnew();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void fit();

    QAbstractItemView *m_view;
    QHeaderView *m_header;
    bool m_fitting = false;
    bool m_userSetWidths = false;
};

} // namespace ks
