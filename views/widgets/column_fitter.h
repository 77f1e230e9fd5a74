#pragma once

#include <QObject>
#include <QSet>
#include <vector>

class QAbstractItemView;
class QHeaderView;

namespace ks {

/// Shares a view's width among its columns, by their content and their Headings, until the user
/// sets a width. It hides the columns that say nothing, and the optional ones that do not fit.
class ColumnFitter : public QObject {
    Q_OBJECT

public:
    ColumnFitter(QAbstractItemView *view, QHeaderView *header);

    /// An unwanted column never shows. Call fitAnew() afterwards.
    void setWanted(int section, bool isWanted);
    bool isWanted(int section) const { return !m_unwanted.contains(section); }
    /// Fits the columns again, and discards the widths that the user set.
    void fitAnew();
    /// Names what the hidden columns have in every row, as in "B200 · bf16".
    QString describeShared() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Column {
        int section = 0;
        int stretch = 0;
        int width = 0;
        int usual = 0;  ///< The width that most of its cells need.
        int widest = 0; ///< The width of the widest cell that was measured.
        bool isOptional = false;
        bool isUniform = false;
        QString shared; ///< This names the one value of a uniform column, if that is worth naming.
    };

    /// Widens the columns towards a goal, each at the pace of its stretch.
    static void grow(std::vector<Column> &columns, int Column::*goal, int &room);
    void measure();
    void fit();

    QAbstractItemView *m_view;
    QHeaderView *m_header;
    std::vector<Column> m_columns; ///< These are the wanted ones.
    QSet<int> m_unwanted;
    bool m_fitting = false;
    bool m_userSetWidths = false;
};

} // namespace ks
