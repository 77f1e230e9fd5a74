#include "views/browse/runs_page.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/catalog/query/query_edit.h"
#include "models/items/run_table_model.h"
#include "models/store/settings.h"
#include "views/browse/offer_bar.h"
#include "views/style/controls.h"
#include "views/widgets/chart_pane.h"
#include "views/widgets/item_views.h"

#include <QHeaderView>
#include <QMenu>
#include <QScreen>

namespace ks {
namespace {

constexpr const char *columnsKey = "layout/columns";

QStringList usualColumns(const QScreen &screen)
{
    QStringList keys = {"rank",    "operation", "workload",       "implementation", "gpu",
                        "latency", "timesBest", "percentOfLimit", "flags"};
    if (screen.size().width() >= 1600) {
        keys.insert(keys.indexOf("gpu"), "maker");
        keys.insert(keys.indexOf("implementation"), "dtypes");
        keys.insert(keys.indexOf("flags"), "observedAt");
    }
    return keys;
}

} // namespace

RunsPage::RunsPage(Workspace &workspace, QWidget *parent)
    : PagePane(workspace, "runs",
               {&Workspace::foundChanged, &Workspace::loadingChanged, &Workspace::pageChanged},
               parent),
      m_model(new RunTableModel(allRunColumns(), this)), m_table(new TableView(m_model, this))
{
    setNames(m_table, "runs", tr("Runs"));
    offerOtherLists(Page::Runs);
    body()->addWidget(new OfferBar(workspace, this));
    addTableAndCharts(m_table, {ChartPane::general(workspace, "runsChart", this)}, Qt::BottomEdge);
    onOpening(m_table, "openGroup", tr("Open Its Group"), [&workspace](const QModelIndex &) {
        const std::optional<Run> run = workspace.selectedRun();
        workspace.show(run && run->isLocal() ? Page::Rerun : Page::Group);
    });
    for (const char *name : {"filterByCell", "excludeCell", "chooseColumns"})
        m_table->addAction(action(name));
    QHeaderView *header = m_table->horizontalHeader();
    enableSorting(m_table, header);
    header->setSectionsMovable(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    restoreColumns();

    connect(header, &QWidget::customContextMenuRequested, this,
            [this, header](QPoint point) { chooseColumns(header->mapToGlobal(point)); });
    connect(header, &QHeaderView::sectionMoved, this, &RunsPage::saveColumns);
    followCurrentRun(m_table, [this, &workspace](Row row) {
        if (m_model->catalog() == workspace.catalog())
            workspace.select(row);
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) {
                m_column = index.isValid() ? index.column() : m_column;
            });
    connect(m_model, &QAbstractItemModel::modelReset, this, &RunsPage::revealSelected);
    // A user who has just sorted is at the top, and stays there when the sorted rows arrive.
    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, this,
            [this] { m_wasAtTop = m_table->rowAt(0) == 0; });
    connect(m_model, &RunTableModel::sortIsSlow, this, [this, &workspace] {
        m_saidSorting = true;
        workspace.say(tr("Sorting…"));
    });
    connect(m_model, &RunTableModel::sortedLate, this, [this, &workspace] {
        if (std::exchange(m_saidSorting, false))
            workspace.say(tr("Sorted."));
        if (m_wasAtTop)
            m_table->scrollToTop();
    });
    // The rows follow each key at once, and not only at the next redraw.
    connect(&workspace, &Workspace::foundChanged, this, [this, &workspace] {
        m_isStale = true;
        if (isVisible() && workspace.page() == Page::Runs)
            showFound();
    });
    connect(&workspace, &Workspace::selectionChanged, this, &RunsPage::revealSelected);
}

const Rows &RunsPage::rows() const
{
    return m_model->rows();
}

const Rows &RunsPage::sortedRows()
{
    showFound();
    m_model->finishSorting();
    return rows();
}

void RunsPage::exportShown()
{
    exportRuns(sortedRows(), tr("Export the Runs That Match"), workspace().validQuery());
}

void RunsPage::showFound()
{
    if (std::exchange(m_isStale, false))
        m_model->setRuns(workspace().catalog(), workspace().found());
    const std::optional<Row> row = workspace().selected();
    selectFirstUnless(row && m_model->indexOf(*row).isValid(), m_model->index(0, 0));
}

void RunsPage::refresh()
{
    showFound();
    setTitle(tr("All runs"),
             joinPresent({formatCount(m_model->rowCount()), m_table->columns().describeShared()}));
    explainEmptiness();
}

void RunsPage::revealSelected()
{
    const std::optional<Row> row = workspace().selected();
    if (m_model->catalog() != workspace().catalog())
        return;
    if (row && m_table->currentIndex().data(RunRole) == *row &&
        m_table->selectionModel()->hasSelection())
        return;
    for (int tried = 0; tried < m_model->columnCount() && m_table->isColumnHidden(m_column);
         ++tried)
        m_column = (m_column + 1) % m_model->columnCount();
    const QModelIndex index =
        row ? m_model->indexOf(*row).siblingAtColumn(m_column) : QModelIndex();
    m_table->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect |
                                                          QItemSelectionModel::Rows);
    m_table->scrollTo(index);
}

void RunsPage::explainEmptiness()
{
    const CatalogPtr &catalog = workspace().catalog();
    const auto advise = [this](const QString &advice) {
        m_table->setEmptyText(describeEmptiness(workspace(), advice));
    };
    job().cancel();
    advise({});
    if (rows().empty())
        job().run(
            catalog->size(),
            [catalog, query = workspace().validQuery()] { return adviceOn(*catalog, query); },
            advise);
}

void RunsPage::filterByCell(bool exclude)
{
    const QModelIndex cell = m_table->currentIndex();
    if (!cell.isValid() || !isVisible())
        return;
    const QStringList terms =
        termsOf({*workspace().catalog(), rows()[cell.row()]}, m_model->columnAt(cell.column()));
    if (terms.isEmpty())
        workspace().say(tr("No query term stands for this cell."));
    else if (exclude && terms.size() > 1)
        workspace().say(tr("This cell is several terms, and a minus negates only one: %1")
                            .arg(terms.join(' ')));
    else
        workspace().setQueryText(
            narrowTo(workspace().validQuery(), (exclude ? "-" : "") + terms.join(' ')));
}

void RunsPage::chooseColumns(const QPoint &screenPoint)
{
    auto *menu = new QMenu(this);
    setNames(menu, "columns", tr("Columns"));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    int wanted = 0;
    for (int column = 0; column < m_model->columnCount(); ++column)
        wanted += m_table->columns().isWanted(column) ? 1 : 0;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        QAction *action = menu->addAction(m_model->headerData(column, Qt::Horizontal).toString(),
                                          this, [this, column](bool shown) {
                                              m_table->columns().setWanted(column, shown);
                                              m_table->columns().fitAnew();
                                              saveColumns();
                                          });
        action->setCheckable(true);
        action->setChecked(m_table->columns().isWanted(column));
        action->setEnabled(wanted > 1 || !action->isChecked());
    }
    menu->addSeparator();
    menu->addAction(tr("Usual Columns"), this, [this] {
        Settings().remove(columnsKey);
        restoreColumns();
        saveColumns();
    });
    menu->popup(screenPoint);
}

// Columns are saved by key, not as Qt's state, so that a release with other columns can read them.
void RunsPage::restoreColumns()
{
    QStringList keys;
    for (const RunColumn column : allRunColumns())
        keys << fieldOf(column).key;
    QStringList shown = Settings().value(columnsKey).toStringList();
    shown.removeIf([&](const QString &key) { return !keys.contains(key); });
    shown.removeDuplicates();
    if (shown.isEmpty())
        shown = usualColumns(*screen());
    // The hidden columns keep their places, and the others take the rest in the saved order.
    QHeaderView *header = m_table->horizontalHeader();
    auto next = shown.cbegin();
    for (int place = 0; place < keys.size(); ++place) {
        const bool isShown = shown.contains(keys[place]);
        const auto column = static_cast<int>(isShown ? keys.indexOf(*next++) : place);
        header->swapSections(header->visualIndex(column), place);
        m_table->columns().setWanted(column, isShown);
    }
    m_table->columns().fitAnew();
}

void RunsPage::saveColumns() const
{
    const QHeaderView *header = m_table->horizontalHeader();
    QStringList shown;
    for (int place = 0; place < header->count(); ++place) {
        if (const int column = header->logicalIndex(place); m_table->columns().isWanted(column))
            shown << fieldOf(m_model->columnAt(column)).key;
    }
    Settings().setValue(columnsKey, shown);
}

} // namespace ks
