#include "views/browse/history_page.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/items/history_model.h"
#include "models/present/history_text.h"
#include "models/present/reports/export.h"
#include "views/style/controls.h"
#include "views/style/labels.h"
#include "views/widgets/chart_pane.h"
#include "views/widgets/item_views.h"

#include <QBoxLayout>
#include <QScopedValueRollback>
#include <QTreeView>

namespace ks {

HistoryPage::HistoryPage(Workspace &workspace, QWidget *parent)
    : PagePane(workspace, "history", {&Workspace::foundChanged, &Workspace::marginChanged}, parent),
      m_model(new HistoryModel(this)), m_tree(makeTree(m_model, this)),
      m_empty(plainLabel(this, Tone::Quiet))
{
    setTitle(tr("History"));
    offerOtherLists(Page::History);
    setNames(m_tree, "histories", tr("Changes by commit or day"));
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setTextInteractionFlags(Qt::NoTextInteraction);
    m_empty->setText(
        tr("No workload was measured twice with the same implementation and GPU.\n"
           "Open a folder of dated results, or rerun a kernel of yours after each edit."));
    m_empty->hide();
    tightLayout(QBoxLayout::TopToBottom, m_tree->viewport())->addWidget(m_empty);
    addTableAndCharts(
        m_tree,
        {new ChartPane(workspace, "historyChart",
                       {RunChart::History, RunChart::Samples, RunChart::Sweep}, this)},
        Qt::BottomEdge);

    connect(&workspace, &Workspace::foundChanged, this, [this] { job().dropResult(); });
    connect(&workspace, &Workspace::catalogChanged, this, [this] { m_model->setSections({}, {}); });
    connect(m_model, &QAbstractItemModel::modelReset, this, &HistoryPage::unfold);
    followCurrentRun(m_tree, [this, &workspace](Row row) {
        if (m_model->catalog() == workspace.catalog() && !m_revealing)
            workspace.select(row);
    });
    onOpening(m_tree, "compareAcross", tr("Compare Across the Change"),
              [this](const QModelIndex &index) { compareAcross(index); });
}

void HistoryPage::refresh()
{
    using Found = std::pair<std::vector<HistorySection>, QString>;
    const CatalogPtr &catalog = workspace().catalog();
    const auto find = [catalog, found = workspace().found(), margin = workspace().margin()] {
        const std::vector<History> histories = historiesAmong(*catalog, found, margin);
        return Found(sectionsOf(*catalog, histories), countHistories(histories));
    };
    // Finding histories reads each run's manifest, which takes several times the usual work.
    job().run(std::size_t{5} * catalog->size(), find, [this, catalog](Found found) {
        m_model->setSections(catalog, std::move(found.first));
        m_empty->setVisible(m_model->rowCount() == 0);
        setTitle(
            tr("History"),
            joinPresent({found.second, m_tree->findChild<ColumnFitter *>()->describeShared()}));
        const std::optional<Row> row = workspace().selected();
        const QModelIndex own = row ? m_model->indexOf(*row) : QModelIndex();
        QModelIndex first = m_model->index(0, 0);
        while (!m_tree->isExpanded(first) && m_tree->indexBelow(first).isValid())
            first = m_tree->indexBelow(first);
        first = m_model->index(0, 0, m_tree->isExpanded(first) ? first : m_model->index(0, 0));
        selectFirstUnless(own.isValid() || !first.isValid(), first);
        const QScopedValueRollback guard(m_revealing, true);
        moveTo(m_tree, own.isValid() ? own : first);
    });
}

void HistoryPage::unfold()
{
    // One commit can change hundreds of series, which would push all other headings out of view.
    constexpr std::size_t mostUnfolded = 8;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const HistorySection &section = m_model->sectionAt(row);
        m_tree->setFirstColumnSpanned(row, {}, true);
        m_tree->setExpanded(m_model->index(row, 0),
                            section.startsOpen && (section.entries.size() <= mostUnfolded ||
                                                   m_model->rowCount() == 1));
    }
}

void HistoryPage::compareAcross(const QModelIndex &index)
{
    if (m_model->catalog() != workspace().catalog())
        return;
    if (const QModelIndex heading = index.siblingAtColumn(0); !index.parent().isValid()) {
        m_tree->setExpanded(heading, !m_tree->isExpanded(heading));
    } else if (const std::optional<LevelChange> change = m_model->changeAt(index)) {
        workspace().compare({change->before, change->after});
        workspace().say(
            tr("These are the two runs around the change. Over all its runs, the level became %1.")
                .arg(formatSpeedup(change->ratio)));
    } else {
        workspace().say(tr("This row has no change to compare across."));
    }
}

void HistoryPage::exportShown()
{
    // Only the CSV has no names of files in it.
    askWhereToSave(
        this, tr("Export the History"), "history", {"CSV (*.csv)"},
        [this, catalog = workspace().catalog(), found = workspace().found()](const QString &path) {
            QString failure = whyNotWritable(path, *catalog);
            if (exportFormatOf(path) != OutputFormat::Csv)
                failure = tr("%1 must end in .csv.").arg(path);
            if (failure.isEmpty())
                failure = writeText(path, [&](QTextStream &out, OutputFormat format) {
                    writeHistories(out, *catalog,
                                   historiesAmong(*catalog, found, workspace().margin()), format);
                });
            tellOfExport(path, failure);
        });
}

} // namespace ks
