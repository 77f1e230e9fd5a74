#pragma once

#include "models/items/roles.h"

#include <QAbstractItemModel>

namespace ks {

/// A model with fixed columns that sorts itself. A column of -1 restores its own order.
template <typename Base> class SortedModel : public Base {
public:
    int columnCount(const QModelIndex &parent = {}) const override
    {
        const bool flat = std::is_base_of_v<QAbstractTableModel, Base>;
        return flat && parent.isValid() ? 0 : static_cast<int>(m_headings.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override
    {
        return headerDataOf(m_headings, section, orientation, role);
    }

    void sort(int column, Qt::SortOrder order) override
    {
        this->beginResetModel();
        m_sortColumn = column < columnCount() ? column : -1;
        m_sortOrder = column < 0 ? Qt::AscendingOrder : order;
        endReset();
    }

protected:
    SortedModel(std::vector<Heading> headings, QObject *parent)
        : Base(parent), m_headings(std::move(headings))
    {
    }

    const Heading &heading(int column) const { return m_headings[column]; }
    /// Call this in place of endResetModel(), as it sorts first.
    void endReset()
    {
        arrange(m_sortColumn, m_sortOrder);
        this->endResetModel();
    }

private:
    virtual void arrange(int column, Qt::SortOrder order) = 0;

    std::vector<Heading> m_headings;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace ks
