#pragma once

#include "models/items/run_table_model.h"

#include <QWidget>

namespace ks {

class TableView;

/// The table of runs. It keeps the selected run through sorting, searching and reloading.
class RunBrowser : public QWidget {
    Q_OBJECT

public:
    explicit RunBrowser(QWidget *parent);

    void setCatalog(const CatalogPtr &catalog);
    /// Gives the mistake in the query, if any. The rows then stay as they were.
    QString setQuery(const QString &text);
    /// The run may be one that the search hides.
    void select(Row row);
    void setLoading(bool loading);

    const CatalogPtr &catalog() const { return m_catalog; }
    std::optional<Row> selected() const { return m_selected; }
    int shownCount() const { return m_model->rowCount(); }

Q_SIGNALS:
    void selectionChanged();

private:
    void filter();
    void setSelected(std::optional<Row> row);
    void revealSelected();

    CatalogPtr m_catalog;
    QString m_query;
    std::optional<Row> m_selected;
    RunTableModel *m_model;
    TableView *m_table;
};

} // namespace ks
