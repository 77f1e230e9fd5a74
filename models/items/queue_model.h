#pragma once

#include "models/rerun/queue/queue.h"

#include <QAbstractTableModel>
#include <QPointer>

namespace ks {

class QueueModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        State,
        Operation,
        Implementation,
        Where,
        Reported,
        Rerun,
        Quotient,
        Reason,
        ColumnCount
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Shows the queue's current state. `queue` may be null.
    void update(const RerunQueue *queue);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

private:
    QString textAt(std::size_t index, int column) const;

    QPointer<const RerunQueue> m_queue;
    int m_rows = 0;
};

} // namespace ks
