#include "views/run_browser.h"

#include "models/catalog/query.h"
#include "views/table_view.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace ks {

RunBrowser::RunBrowser(QWidget *parent)
    : QWidget(parent),
      m_model(new RunTableModel({RunColumn::Rank, RunColumn::Operation, RunColumn::Workload,
                                 RunColumn::Implementation, RunColumn::Gpu, RunColumn::Time,
                                 RunColumn::Statistic, RunColumn::TimesBest, RunColumn::Flags},
                                this)),
      m_table(new TableView(m_model,
                            {{"000/000"},
                             {"conv transposed 1D", 5},
                             {"16×32×128×128×256", 3},
                             {"torch.compile (inductor)", 3},
                             {"H100 80GB HBM3"},
                             {"00.0 ms"},
                             {"mean"},
                             {"00.00×"},
                             {"noisy stale", 1}},
                            this))
{
    m_table->setObjectName("runs");
    m_table->setAccessibleName(tr("Runs"));
    m_table->showRatioBars(m_model->columnOf(RunColumn::TimesBest));
    m_table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_table->horizontalHeader()->setSortIndicatorClearable(true);
    m_table->setSortingEnabled(true);
    setFocusProxy(m_table);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selection) {
                if (!selection.isEmpty())
                    setSelected(m_model->runAt(selection.first().top()));
            });
    connect(m_model, &QAbstractItemModel::modelReset, this, &RunBrowser::revealSelected);
    // Whoever sorts wants to see the top of the new order.
    connect(m_table->horizontalHeader(), &QHeaderView::sortIndicatorChanged, m_table,
            &QTableView::scrollToTop);
}

void RunBrowser::setCatalog(const CatalogPtr &catalog)
{
    if (m_selected)
        m_selected = rowWithDigest(*catalog, m_catalog->runs.digest[*m_selected]);
    m_catalog = catalog;
    filter();
    Q_EMIT selectionChanged();
}

QString RunBrowser::setQuery(const QString &text)
{
    const QString error = Query::parse(text).error;
    if (error.isEmpty()) {
        m_query = text;
        filter();
    }
    return error;
}

void RunBrowser::select(Row row)
{
    setSelected(row);
    revealSelected();
}

void RunBrowser::setLoading(bool loading)
{
    if (loading)
        m_table->setEmptyText(tr("Loading…"));
    else if (m_catalog && m_catalog->size() > 0)
        m_table->setEmptyText(tr("No run matches the search."));
    else
        m_table->setEmptyText(
            tr("No runs are open. Choose Open, or drop files or folders here: saved KernelIndex "
               "pages, manifests, a catalog, or KernelBench timings."));
}

void RunBrowser::filter()
{
    if (!m_catalog)
        return;
    m_model->setRuns(m_catalog, filterRows(*m_catalog, Query::parse(m_query)));
    if (!m_selected || !m_model->indexOf(*m_selected).isValid()) {
        if (shownCount() > 0)
            select(m_model->runAt(0));
        else
            setSelected(std::nullopt);
    }
}

void RunBrowser::setSelected(std::optional<Row> row)
{
    if (std::exchange(m_selected, row) != row)
        Q_EMIT selectionChanged();
}

void RunBrowser::revealSelected()
{
    const QModelIndex index = m_selected ? m_model->indexOf(*m_selected) : QModelIndex();
    m_table->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect |
                                                          QItemSelectionModel::Rows);
    m_table->scrollTo(index);
}

} // namespace ks
