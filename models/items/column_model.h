#pragma once

#include "models/items/roles.h"

#include <QAbstractItemModel>

namespace ks {

/// A model whose columns are described by headings. It is a table, or a tree of two levels in which
/// an index's id is 0 at the top, and below that one more than its parent's row.
class ColumnModel : public QAbstractItemModel {
public:
    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override
    {
        return hasIndex(row, column, parent)
                   ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                   : QModelIndex();
    }
    QModelIndex parent(const QModelIndex &child) const override
    {
        return child.internalId() == 0 ? QModelIndex()
                                       : createIndex(static_cast<int>(child.internalId() - 1), 0);
    }
    int rowCount(const QModelIndex &parent = {}) const override
    {
        if (!parent.isValid())
            return static_cast<int>(topRows());
        const bool isTop = parent.internalId() == 0 && parent.column() == 0;
        return isTop ? static_cast<int>(rowsUnder(parent)) : 0;
    }
    int columnCount(const QModelIndex & = {}) const override
    {
        return static_cast<int>(m_headings.size());
    }
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override
    {
        return index.isValid() ? cell(index, role) : QVariant();
    }
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override
    {
        const bool exists =
            orientation == Qt::Horizontal && section >= 0 && section < columnCount();
        return exists ? m_headings[section].data(role) : QVariant();
    }

protected:
    ColumnModel(std::vector<Heading> headings, QObject *parent)
        : QAbstractItemModel(parent), m_headings(std::move(headings))
    {
    }

    const Heading &heading(int column) const { return m_headings[column]; }
    /// Call this only during a reset.
    void setHeadings(std::vector<Heading> headings) { m_headings = std::move(headings); }

private:
    virtual std::size_t topRows() const = 0;
    virtual std::size_t rowsUnder(const QModelIndex &) const { return 0; }
    /// The index is always valid.
    virtual QVariant cell(const QModelIndex &index, int role) const = 0;

    std::vector<Heading> m_headings;
};

/// A model that sorts itself. A column of -1 restores its own order.
class SortedModel : public ColumnModel {
public:
    void sort(int column, Qt::SortOrder order) override
    {
        beginResetModel();
        m_sortColumn = column < columnCount() ? column : -1;
        m_sortOrder = column < 0 ? Qt::AscendingOrder : order;
        endReset();
    }

protected:
    using ColumnModel::ColumnModel;

    /// Call this in place of endResetModel(), as it sorts first.
    void endReset()
    {
        arrange(m_sortColumn, m_sortOrder);
        endResetModel();
    }

private:
    virtual void arrange(int column, Qt::SortOrder order) = 0;

    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace ks
