#include "views/browse/run_browser.h"

#include "models/catalog/query/query_edit.h"
#include "models/store/settings.h"
#include "views/style/controls.h"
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
                        "latency", "timesBest", "percentOfLimit", "observedAt",     "flags"};
    if (screen.size().width() >= 1600)
        keys.insert(keys.indexOf("gpu"), "maker");
    return keys;
}

} // namespace

RunBrowser::RunBrowser(Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_workspace(workspace), m_model(new RunTableModel(allRunColumns(), this)),
      m_table(new TableView(m_model, this))
{
    setNames(m_table, "runs", tr("Runs"));
    setFocusProxy(m_table);
    tightLayout(QBoxLayout::TopToBottom, this)->addWidget(m_table);
    QHeaderView *header = m_table->horizontalHeader();
    enableSorting(m_table, header);
    header->setSectionsMovable(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    restoreColumns();

    connect(header, &QWidget::customContextMenuRequested, this,
            [this, header](QPoint point) { chooseColumns(header->mapToGlobal(point)); });
    connect(header, &QHeaderView::sectionMoved, this, &RunBrowser::saveColumns);
    followCurrentRun(m_table, [this](Row row) { m_workspace.select(row); });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) {
                m_column = index.isValid() ? index.column() : m_column;
            });
    connect(m_model, &QAbstractItemModel::modelReset, this, &RunBrowser::revealSelected);
    // A user who has just sorted is at the top, and stays there when the sorted rows arrive.
    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, this,
            [this] { m_wasAtTop = m_table->rowAt(0) == 0; });
    connect(m_model, &RunTableModel::sortIsSlow, this, [this] {
        m_saidSorting = true;
        m_workspace.say(tr("Sorting…"));
    });
    connect(m_model, &RunTableModel::sortedLate, this, [this] {
        if (std::exchange(m_saidSorting, false))
            m_workspace.say(tr("Sorted."));
        if (m_wasAtTop)
            m_table->scrollToTop();
    });
    connect(&workspace, &Workspace::foundChanged, this, &RunBrowser::showFound);
    connect(&workspace, &Workspace::selectionChanged, this, &RunBrowser::revealSelected);
    connect(&workspace, &Workspace::loadingChanged, this, &RunBrowser::describeEmptiness);
    m_model->setRuns(workspace.catalog(), workspace.found());
    describeEmptiness();
}

const Rows &RunBrowser::sortedRows()
{
    m_model->finishSorting();
    return rows();
}

void RunBrowser::showFound()
{
    m_model->setRuns(m_workspace.catalog(), m_workspace.found());
    describeEmptiness();
    if (const std::optional<Row> row = m_workspace.selected();
        !row || !m_model->indexOf(*row).isValid())
        m_workspace.select(rows().empty() || !m_selectsFirst ? std::nullopt
                                                             : std::optional(rows().front()));
}

void RunBrowser::setSelectsFirst(bool selects)
{
    m_selectsFirst = selects;
    if (selects && !m_workspace.selected() && !rows().empty())
        m_workspace.select(rows().front());
}

void RunBrowser::revealSelected()
{
    const std::optional<Row> row = m_workspace.selected();
    if (row && m_table->currentIndex().data(RunRole) == *row &&
        m_table->selectionModel()->hasSelection())
        return;
    while (m_table->isColumnHidden(m_column))
        m_column = (m_column + 1) % m_model->columnCount();
    const QModelIndex index =
        row ? m_model->indexOf(*row).siblingAtColumn(m_column) : QModelIndex();
    m_table->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect |
                                                          QItemSelectionModel::Rows);
    m_table->scrollTo(index);
}

void RunBrowser::describeEmptiness()
{
    const CatalogPtr &catalog = m_workspace.catalog();
    m_advising.cancel();
    if (m_workspace.isLoading()) {
        m_table->setEmptyText(tr("Loading…"));
    } else if (catalog->size() > 0) {
        const auto advise = [this](const QString &advice) {
            m_table->setEmptyText(tr("No run matches the search.") + '\n' + advice);
        };
        advise({});
        if (rows().empty())
            m_advising.run(
                catalog->size(),
                [catalog, query = m_workspace.validQuery()] { return adviceOn(*catalog, query); },
                advise);
    } else {
        m_table->setEmptyText(
            tr("No runs are open. Choose Open, or drop files or folders here: saved KernelIndex "
               "pages, manifests, a catalog, or KernelBench timings."));
    }
}

void RunBrowser::filterByCell(bool exclude)
{
    const QModelIndex cell = m_table->currentIndex();
    if (!cell.isValid() || !isVisible())
        return;
    const QStringList terms =
        termsOf({*m_workspace.catalog(), rows()[cell.row()]}, m_model->columnAt(cell.column()));
    if (terms.isEmpty())
        m_workspace.say(tr("No query term stands for this cell."));
    else if (exclude && terms.size() > 1)
        m_workspace.say(tr("This cell is several terms, and a minus negates only one: %1")
                            .arg(terms.join(' ')));
    else
        m_workspace.setQueryText(
            narrowTo(m_workspace.validQuery(), (exclude ? "-" : "") + terms.join(' ')));
}

void RunBrowser::chooseColumns(const QPoint &screenPoint)
{
    auto *menu = new QMenu(this);
    setNames(menu, "columns", tr("Columns"));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool onlyOne =
        m_table->horizontalHeader()->hiddenSectionCount() == m_model->columnCount() - 1;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        QAction *action = menu->addAction(m_model->headerData(column, Qt::Horizontal).toString(),
                                          this, [this, column](bool shown) {
                                              m_table->setColumnHidden(column, !shown);
                                              m_table->fitColumns();
                                              saveColumns();
                                          });
        action->setCheckable(true);
        action->setChecked(!m_table->isColumnHidden(column));
        action->setEnabled(!onlyOne || !action->isChecked());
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
void RunBrowser::restoreColumns()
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
        header->setSectionHidden(column, !isShown);
    }
    m_table->fitColumns();
}

void RunBrowser::saveColumns() const
{
    const QHeaderView *header = m_table->horizontalHeader();
    QStringList shown;
    for (int place = 0; place < header->count(); ++place) {
        if (const int column = header->logicalIndex(place); !header->isSectionHidden(column))
            shown << fieldOf(m_model->columnAt(column)).key;
    }
    Settings().setValue(columnsKey, shown);
}

} // namespace ks
