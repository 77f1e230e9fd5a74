#include "views/browse/operations_page.h"

#include "models/analysis/model_operations.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/catalog/query/query_edit.h"
#include "models/items/operation_model.h"
#include "views/browse/offer_bar.h"
#include "views/browse/welcome.h"
#include "views/style/controls.h"
#include "views/widgets/chart_pane.h"
#include "views/widgets/item_views.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <algorithm>

namespace ks {

OperationsPage::OperationsPage(Workspace &workspace, QWidget *parent)
    : PagePane(workspace, "operations",
               {&Workspace::foundChanged, &Workspace::selectionChanged, &Workspace::loadingChanged},
               parent),
      m_model(new OperationModel(this)), m_table(new TableView(m_model, this)),
      m_sizes(choiceBox("modelSize", tr("Tokens or sequences in a step: m, total_q or batch_size"),
                        {}, this))
{
    setTitle(tr("Operations"));
    setNames(m_table, "operations", tr("Operations"));
    enableSorting(m_table, m_table->horizontalHeader());
    m_sizes->hide();
    addBesideTitle(m_sizes);
    offerOtherLists(Page::Operations);
    body()->addWidget(new Welcome(workspace, this));
    body()->addWidget(new OfferBar(workspace, this));
    addTableAndCharts(m_table, {ChartPane::general(workspace, "operationsChart", this)},
                      Qt::BottomEdge);

    connect(&workspace, &Workspace::foundChanged, this, [this] {
        m_isStale = true;
        job().dropResult();
    });
    // The rows would be the old catalog's until the job ends, so they are cleared at once.
    connect(&workspace, &Workspace::catalogChanged, this,
            [this] { m_model->setOperations({}, {}); });
    connect(m_sizes, &QComboBox::activated, this, [this] {
        m_size = m_sizes->currentData().toLongLong();
        m_isStale = true;
        invalidate();
    });
    connect(m_model, &QAbstractItemModel::modelReset, this, &OperationsPage::invalidate);
    followCurrentRun(m_table, [this, &workspace](Row row) {
        if (m_model->catalog() == workspace.catalog() && !m_revealing)
            workspace.select(row);
    });
    onOpening(m_table, "openOperation", tr("Open"),
              [this](const QModelIndex &index) { open(index); });
}

OperationsPage::Listing OperationsPage::listingOf(const Catalog &catalog, const Rows &found,
                                                  const Query &query, std::int64_t size)
{
    Listing listing{operationsAmong(catalog, found)};
    if (namesModel(catalog, query, listing.operations))
        listing.sizes = batchSizesAmong(catalog, found);
    if (listing.sizes.size() < 2) {
        listing.sizes.clear();
        return listing;
    }
    listing.size =
        *std::min(std::ranges::lower_bound(listing.sizes, size), listing.sizes.end() - 1);
    listing.operations = operationsAtSize(catalog, found, listing.size);
    return listing;
}

void OperationsPage::refresh()
{
    if (workspace().catalog()->size() == 0)
        m_table->setEmptyText(describeEmptiness(workspace(), {}));
    if (!std::exchange(m_isStale, false)) {
        if (!job().isBusy())
            revealSelected();
        return;
    }
    const CatalogPtr &catalog = workspace().catalog();
    const auto list = [catalog, found = workspace().found(), query = workspace().query(),
                       text = workspace().validQuery(), size = m_size] {
        Listing listing = listingOf(*catalog, found, query, size);
        if (found.empty())
            listing.advice = adviceOn(*catalog, text);
        return listing;
    };
    job().run(catalog->size(), list,
              [this, catalog](Listing listing) { showListing(catalog, std::move(listing)); });
}

void OperationsPage::showListing(const CatalogPtr &catalog, Listing listing)
{
    const bool isOfModel = !listing.sizes.empty();
    m_sizes->clear();
    for (const std::int64_t size : listing.sizes)
        m_sizes->addItem(tr("At size %1").arg(formatCount(size)), qint64{size});
    m_sizes->setCurrentIndex(m_sizes->findData(qint64{listing.size}));
    m_sizes->setVisible(isOfModel);
    m_table->setEmptyText(describeEmptiness(workspace(), listing.advice));
    m_model->setOperations(catalog, std::move(listing.operations),
                           isOfModel ? OperationModel::Listing::AtOneSize
                                     : OperationModel::Listing::Operations);
    const QString count = formatCount(m_model->rowCount());
    setTitle(tr("Operations"), joinPresent({isOfModel ? tr("%1, the slowest call first").arg(count)
                                                      : tr("%1, by number of runs").arg(count),
                                            m_table->columns().describeShared()}));
    if (m_model->rowCount() == 0)
        setTitle(tr("Operations"));
    const std::optional<Row> row = workspace().selected();
    selectFirstUnless(row && m_model->indexOf(*row).isValid(), m_model->index(0, 0));
    revealSelected();
}

void OperationsPage::showEvent(QShowEvent *event)
{
    PagePane::showEvent(event);
    // The user may come back with a run on another GPU than the one that its row is about.
    const std::optional<Run> run = workspace().selectedRun();
    const QModelIndex own = run && m_model->catalog() == workspace().catalog()
                                ? m_model->indexOf(run->row())
                                : QModelIndex();
    if (run && own.isValid())
        selectFirstUnless(
            Run(run->catalog(), own.data(RunRole).toUInt()).machine() == run->machine(), own);
}

void OperationsPage::revealSelected()
{
    const QScopedValueRollback guard(m_revealing, true);
    if (const std::optional<Row> row = workspace().selected();
        row && m_model->catalog() == workspace().catalog())
        moveTo(m_table, m_model->indexOf(*row));
}

void OperationsPage::open(const QModelIndex &index)
{
    if (m_model->catalog() != workspace().catalog())
        return;
    const OperationSummary &operation = m_model->operationAt(index.row());
    const bool hasShapes = operation.shapes > 1 || !m_sizes->isHidden();
    workspace().select(operation.leader);
    workspace().show(hasShapes && hasOtherShapes({*m_model->catalog(), operation.leader})
                         ? Page::Shapes
                         : Page::Group);
}

} // namespace ks
