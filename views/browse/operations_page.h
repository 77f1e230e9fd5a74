#pragma once

#include "models/analysis/operations.h"
#include "views/widgets/page_pane.h"

class QComboBox;

namespace ks {

class OperationModel;
class TableView;

/// The operations among the runs that the search finds. For a model, each is at one size.
class OperationsPage : public PagePane {
    Q_OBJECT

public:
    OperationsPage(Workspace &workspace, QWidget *parent);

private:
    struct Listing {
        std::vector<OperationSummary> operations;
        std::vector<std::int64_t> sizes; ///< It is empty unless the search names a model.
        std::int64_t size = 0;
        QString advice;
    };

    static Listing listingOf(const Catalog &catalog, const Rows &found, const Query &query,
                             std::int64_t size);
    void refresh() override;
    void showEvent(QShowEvent *event) override;
    void showListing(const CatalogPtr &catalog, Listing listing);
    void revealSelected();
    void open(const QModelIndex &index);

    OperationModel *m_model;
    TableView *m_table;
    QComboBox *m_sizes;
    std::int64_t m_size = 16;
    bool m_isStale = true;
    bool m_revealing = false; ///< Set while the table follows the selection.
};

} // namespace ks
