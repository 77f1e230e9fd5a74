#include "views/browse/source_list.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/items/roles.h"
#include "views/browse/sidebar_tree.h"
#include "views/style/controls.h"
#include "views/style/theme.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QScrollBar>

namespace ks {
namespace {

// An item has one of these: a source's key, a page, the name of an action, or the place of a
// kernel among the workspace's.
constexpr int sourceRole = Qt::UserRole;
constexpr int pageRole = Qt::UserRole + 1;
constexpr int actionRole = Qt::UserRole + 2;
constexpr int kernelRole = Qt::UserRole + 3;

bool isOfNoSource(Page page)
{
    return page == Page::Queue || page == Page::Messages || page == Page::Overview ||
           page == Page::Kernel;
}

QString tagOf(const DataSource &source)
{
    if (source.kind != DataSource::Kind::Results)
        return source.kind == DataSource::Kind::Profile ? SourceList::tr("profile")
                                                        : SourceList::tr("history");
    return source.owner == DataSource::Owner::Published && source.files.empty()
               ? QString()
               : formatCount(source.runs);
}

} // namespace

SourceList::SourceList(Workspace &workspace, QWidget *parent)
    : Pane(workspace,
           {&Workspace::foundChanged, &Workspace::pageChanged, &Workspace::kernelsChanged}, parent),
      m_tree(sidebarTree("sources", tr("Sources"), this))
{
    setFocusProxy(m_tree);
    tightLayout(QBoxLayout::TopToBottom, this)->addWidget(m_tree);
    connect(m_tree, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem *item) {
        activate(item, QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier));
    });
    addLocalAction(m_tree, "chooseSource", tr("Show"), "Return",
                   [this] { activate(m_tree->currentItem(), false); });
    addLocalAction(m_tree, "addSource", tr("Show With the Others"), "Space",
                   [this] { activate(m_tree->currentItem(), true); });
    connect(&workspace.reruns(), &RerunSession::queueChanged, this, &SourceList::invalidate);
}

QTreeWidgetItem *SourceList::addHeading(const QString &title)
{
    auto *heading = new QTreeWidgetItem(m_tree, {title});
    heading->setFlags(Qt::ItemIsEnabled);
    heading->setExpanded(true);
    return heading;
}

void SourceList::addSources(QTreeWidgetItem *heading, DataSource::Owner owner)
{
    for (const DataSource &source : workspace().sources()) {
        if (source.owner != owner)
            continue;
        auto *item = new QTreeWidgetItem(heading, {source.name, tagOf(source)});
        const bool isShown = workspace().isChosen(source) && !isOfNoSource(workspace().page());
        item->setData(0, sourceRole, source.key());
        item->setData(0, shownRole, isShown);
        item->setData(
            0, Qt::AccessibleTextRole,
            joinPresent({source.name, tagOf(source), isShown ? tr("shown") : QString()}, ", "));
        item->setToolTip(0, plainToolTip(joinPresent(
                                {owner == DataSource::Owner::Files ? source.key() : QString(),
                                 tr("Ctrl+click shows it together with the others.")},
                                "\n")));
    }
}

void SourceList::addKernels(QTreeWidgetItem *heading)
{
    const std::optional<OwnKernel> &shown = workspace().kernel();
    for (int place = 0; const auto &[kernel, versions] : workspace().kernels()) {
        auto *item = new QTreeWidgetItem(
            heading, {printable(kernel.name), formatCount(static_cast<std::int64_t>(versions))});
        item->setData(0, kernelRole, place++);
        item->setData(0, shownRole,
                      workspace().page() == Page::Kernel && shown && shown->isSameAs(kernel));
        item->setToolTip(0, plainToolTip(joinPresent({kernel.path, kernel.problem}, "\n")));
    }
}

void SourceList::addPage(QTreeWidgetItem *heading, const QString &name, const QString &count,
                         Page page)
{
    auto *item = new QTreeWidgetItem(heading, {name, count});
    item->setData(0, pageRole, static_cast<int>(page));
    item->setData(0, shownRole, workspace().page() == page);
}

void SourceList::addCommand(QTreeWidgetItem *heading, const QString &name, const QString &action)
{
    auto *item = new QTreeWidgetItem(heading, {name});
    item->setData(0, actionRole, action);
    item->setForeground(0, colours().accent);
}

void SourceList::refresh()
{
    using Owner = DataSource::Owner;
    const QModelIndex current = m_tree->currentIndex();
    const std::pair place(current.parent().row(), current.row());
    const int scrolled = m_tree->verticalScrollBar()->value();
    m_tree->clear();
    QTreeWidgetItem *published = addHeading(tr("Published"));
    addSources(published, Owner::Published);
    if (published->childCount() < 2)
        addCommand(published, tr("Get public data…"), "getPublicData");
    QTreeWidgetItem *files = addHeading(tr("Open files"));
    addSources(files, Owner::Files);
    if (files->childCount() == 0)
        addCommand(files, tr("Open a folder…"), "openFolder");
    if (const std::size_t messages = workspace().catalog()->diagnostics.size(); messages > 0)
        addPage(files, tr("Messages"), formatCount(static_cast<std::int64_t>(messages)),
                Page::Messages);
    QTreeWidgetItem *mine = addHeading(tr("Mine"));
    addSources(mine, Owner::Mine);
    if (const RerunQueue *queue = workspace().reruns().queue())
        addPage(mine, tr("Queue"),
                queue->isRunning()
                    ? tr("%1 left").arg(formatCount(queue->state().count(std::nullopt)))
                    : QString(),
                Page::Queue);
    // These come last, as there may be many.
    addKernels(mine);

    int height = 2;
    for (QTreeWidgetItemIterator item(m_tree); *item; ++item)
        height += m_tree->visualItemRect(*item).height();
    // It leaves room for the facets, where the page has those.
    setMinimumHeight(std::min(height, 24 * fontMetrics().height()));
    setMaximumHeight(isOfNoSource(workspace().page()) ? height : minimumHeight());
    if (const QAbstractItemModel *model = m_tree->model(); place.first >= 0)
        m_tree->setCurrentIndex(model->index(place.second, 0, model->index(place.first, 0)));
    m_tree->verticalScrollBar()->setValue(scrolled);
}

void SourceList::activate(const QTreeWidgetItem *item, bool keepsOthers)
{
    if (!item)
        return;
    if (const QVariant page = item->data(0, pageRole); page.isValid())
        workspace().show(static_cast<Page>(page.toInt()));
    if (const QVariant name = item->data(0, actionRole); name.isValid())
        action(name.toString())->trigger();
    if (const QVariant place = item->data(0, kernelRole);
        place.isValid() && place.toUInt() < workspace().kernels().size()) {
        workspace().showKernel(workspace().kernels()[place.toUInt()].kernel);
        return;
    }
    const QVariant key = item->data(0, sourceRole);
    const std::vector<DataSource> &sources = workspace().sources();
    if (const auto source = std::ranges::find(sources, key.toString(), &DataSource::key);
        key.isValid() && source != sources.end())
        workspace().choose(*source, keepsOthers);
}

} // namespace ks
