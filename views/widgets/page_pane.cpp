#include "views/widgets/page_pane.h"

#include "models/items/roles.h"
#include "models/present/reports/export.h"
#include "models/store/settings.h"
#include "views/charts/plot_image.h"
#include "views/style/card.h"
#include "views/style/controls.h"
#include "views/style/labels.h"
#include "views/style/shortening.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

namespace ks {
namespace {

constexpr int pageMargin = 14;

QStringList tableFilters()
{
    return {PagePane::tr("Report with charts") + " (*.html)", "CSV (*.csv)", "Markdown (*.md)",
            "JSON (*.json)"};
}

QString titleOfList(Page list)
{
    switch (list) {
    case Page::Runs: return PagePane::tr("All runs");
    case Page::History: return PagePane::tr("History");
    case Page::Reruns: return PagePane::tr("Reruns");
    default: return PagePane::tr("Operations");
    }
}

} // namespace

PagePane::PagePane(Workspace &workspace, const QString &name, std::initializer_list<Change> changes,
                   QWidget *parent)
    : Pane(workspace, changes, parent), m_header(new QHBoxLayout), m_body(new QVBoxLayout),
      m_title(new LineLabel(this, Tone::Normal, TextStyle::Title)),
      m_subtitle(new LineLabel(this, Tone::Quiet))
{
    setObjectName(name + "Page");
    fillWithBase(this);
    m_title->setObjectName(name + "Title");
    m_subtitle->setObjectName(name + "Subtitle");
    m_subtitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_subtitle->setContentsMargins(2, 3, 0, 0);
    m_header->setContentsMargins(pageMargin + 4, 12, pageMargin, 10);
    m_header->setSpacing(8);
    // The strut keeps the title at one height on pages with and without controls.
    m_header->addStrut(fontMetrics().height() + 12);
    for (std::size_t i = 0; i < m_crumbs.size(); ++i) {
        m_crumbs[i] = addButton(this, name + "Crumb" + QString::number(i), {},
                                [this, i] { this->workspace().show(m_crumbPages[i]); });
        m_crumbs[i]->setProperty("plain", true);
        setTone(m_crumbs[i], Tone::Published);
        m_crumbs[i]->hide();
        m_header->addWidget(m_crumbs[i]);
    }
    m_header->addWidget(m_title);
    m_header->addWidget(m_subtitle, 1);
    m_body->setContentsMargins(pageMargin, 0, pageMargin, 10);
    m_body->setSpacing(CardFrame::gap);
    QBoxLayout *layout = tightLayout(QBoxLayout::TopToBottom, this);
    layout->addLayout(m_header);
    layout->addLayout(m_body, 1);
}

void PagePane::setTitle(const QString &title, const QString &subtitle)
{
    m_title->setText(title.left(200));
    m_subtitle->setText(subtitle);
    setAccessibleName(title);
    // A page that scrolls takes the focus in its scroll area, so that is what a screen reader
    // names.
    if (auto *area = qobject_cast<QScrollArea *>(focusProxy()))
        area->setAccessibleName(title);
}

void PagePane::setCrumbs(const std::vector<Crumb> &crumbs)
{
    for (std::size_t i = 0; i < m_crumbs.size(); ++i) {
        m_crumbs[i]->setVisible(i < crumbs.size());
        if (i >= crumbs.size())
            continue;
        const QString text = elided(crumbs[i].text.simplified(), fontMetrics(), Qt::ElideMiddle,
                                    14 * fontMetrics().height());
        m_crumbs[i]->setText(withoutAccessKeys(text) + " ›");
        m_crumbPages[i] = crumbs[i].page;
    }
}

PagePane::Crumb PagePane::listCrumb() const
{
    return {titleOfList(workspace().list()), workspace().list()};
}

void PagePane::addBesideTitle(QWidget *control)
{
    m_header->insertWidget(m_header->indexOf(m_subtitle), control);
}

void PagePane::addControl(QWidget *control)
{
    m_header->addWidget(control);
}

void PagePane::offerOtherLists(Page own)
{
    for (const auto &[list, name] : {std::pair(Page::Operations, "ToOperations"),
                                     {Page::Runs, "ToRuns"},
                                     {Page::History, "ToHistory"}}) {
        if (list != own)
            addControl(addButton(this, objectName() + name, titleOfList(list),
                                 [this, to = list] { workspace().show(to); }));
    }
}

QBoxLayout *PagePane::addScrollingBody()
{
    auto *area = new QScrollArea(this);
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(new QWidget(area));
    fillWithBase(area->widget());
    auto *content = new QVBoxLayout(area->widget());
    content->setContentsMargins(m_body->contentsMargins());
    content->setSpacing(CardFrame::gap);
    m_body->setContentsMargins({});
    m_body->addWidget(area, 1);
    setFocusProxy(area);
    return content;
}

void PagePane::addTableAndCharts(QWidget *table, const QList<QWidget *> &charts, Qt::Edge side)
{
    m_table = table;
    m_split = new QSplitter(Qt::Vertical, this);
    auto *cards = new QWidget(m_split);
    QBoxLayout *row = tightLayout(QBoxLayout::LeftToRight, cards);
    row->setSpacing(CardFrame::gap);
    for (QWidget *chart : charts) {
        chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addWidget(chart, 1);
    }
    m_split->insertWidget(side == Qt::TopEdge ? 1 : 0, table);
    m_body->addWidget(m_split, 1);
    setFocusProxy(table);
    const QString key = "layout/" + objectName();
    resetLayout();
    m_split->restoreState(Settings().value(key).toByteArray());
    m_split->setHandleWidth(side == Qt::TopEdge ? 6 : CardFrame::gap);
    m_split->setChildrenCollapsible(false);
    connect(m_split, &QSplitter::splitterMoved, this,
            [this, key] { Settings().setValue(key, m_split->saveState()); });
}

void PagePane::toggleTable()
{
    if (!m_table)
        return;
    m_table->setVisible(m_table->isHidden());
    if (m_table->isHidden())
        m_split->widget(1 - m_split->indexOf(m_table))->layout()->itemAt(0)->widget()->setFocus();
    else
        m_table->setFocus();
}

void PagePane::resetLayout()
{
    if (!m_table)
        return;
    m_table->show();
    // The splitter scales these sizes to the page's height.
    m_split->setSizes(m_split->indexOf(m_table) == 0 ? QList{6200, 3800} : QList{4600, 5400});
}

void PagePane::selectFirstUnless(bool hasSelected, const QModelIndex &first)
{
    // A list that is not in view must never move the selection away from what the user is reading.
    if (!hasSelected && isVisible())
        workspace().select(first.isValid() ? std::optional(first.data(RunRole).toUInt())
                                           : std::nullopt);
}

void PagePane::tellOfExport(const QString &path, const QString &failure, const QStringList &remarks)
{
    workspace().say(failure.isEmpty() ? (QStringList(tr("Saved %1.").arg(path)) + remarks).join(' ')
                                      : failure);
}

void PagePane::exportShown()
{
    exportRuns(workspace().found(), tr("Export the Runs That Match"), workspace().validQuery());
}

void PagePane::exportRuns(const Rows &rows, const QString &title, const QString &query)
{
    // The rows are kept with their catalog, as a reload can come while the dialog is open.
    askWhereToSave(this, title, "runs",
                   tableFilters() << tr("Manifests") + " (*.jsonl)"
                                  << tr("KernelIndex submission") + " (*.yaml)",
                   [=, this, catalog = workspace().catalog()](const QString &path) {
                       QStringList remarks;
                       const QString failure =
                           ks::exportRuns(path, *catalog, rows, query, wholePlotAsSvg, remarks);
                       tellOfExport(path, failure, remarks);
                   });
}

void PagePane::exportPairs(const SetComparison &comparison, const QString &title,
                           const QString &query)
{
    if (comparison.pairs.empty()) {
        workspace().say(tr("There are no pairs to export."));
        return;
    }
    const RunPair &first = comparison.pairs.front();
    const std::optional<Run> &run = first.baseline ? first.baseline : first.candidate;
    askWhereToSave(
        this, tr("Export the Pairs"), "pairs", tableFilters(),
        [=, this,
         keptAlive = run ? run->catalog().shared_from_this() : nullptr](const QString &path) {
            tellOfExport(path, exportComparison(path, comparison, title, query, wholePlotAsSvg));
        });
}

} // namespace ks
