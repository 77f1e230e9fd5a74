#pragma once

#include "models/catalog/catalog.h"

#include <QAbstractTableModel>

namespace ks {

class DiagnosticModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Kind, File, Place, Cause, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setCatalog(CatalogPtr catalog);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

private:
    CatalogPtr m_catalog;
};

} // namespace ks
