#pragma once

#include "models/catalog/catalog.h"
#include "models/items/column_model.h"

namespace ks {

class DiagnosticModel : public ColumnModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Kind, File, Place, Cause };

    explicit DiagnosticModel(QObject *parent = nullptr);

    void setCatalog(CatalogPtr catalog);

private:
    std::size_t topRows() const override { return m_catalog ? m_catalog->diagnostics.size() : 0; }
    QVariant cell(const QModelIndex &index, int role) const override;
    CatalogPtr m_catalog;
};

} // namespace ks
