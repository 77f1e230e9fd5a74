#pragma once

#include <QTableView>

namespace ks {

/// How every table looks and behaves: whole rows, tones, and columns that share the width.
class TableView : public QTableView {
    Q_OBJECT

public:
    struct Width {
        QString sample;  ///< The column is at least as wide as this text.
        int stretch = 0; ///< Its share of the room that is left.
    };

    /// The last width also serves any further columns.
    TableView(QAbstractItemModel *model, std::vector<Width> widths, QWidget *parent);

    /// Draws a bar, on a log scale, behind a column whose raw values are ratios from 1 up.
    void showRatioBars(int column);
    /// What to show in place of the rows when there are none.
    void setEmptyText(const QString &text);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void fitColumns();

    std::vector<Width> m_widths;
    QString m_emptyText;
    bool m_fitting = false;
    bool m_userSetWidths = false;
};

} // namespace ks
