#pragma once

#include "models/items/column_model.h"
#include "models/rerun/queue/queue.h"

#include <QPointer>

namespace ks {

class QueueModel : public ColumnModel {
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
        Reason
    };

    explicit QueueModel(QObject *parent = nullptr);

    /// Shows the queue's current state. `queue` may be null.
    void update(const RerunQueue *queue);

private:
    std::size_t topRows() const override { return m_rows; }
    QVariant cell(const QModelIndex &index, int role) const override;
    QString textAt(std::size_t index, int column) const;

    QPointer<const RerunQueue> m_queue;
    int m_rows = 0;
};

} // namespace ks
