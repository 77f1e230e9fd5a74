#include "views/browse/facet_pane.h"

#include "models/base/format.h"
#include "models/catalog/query/query_edit.h"
#include "views/style/controls.h"
#include "views/style/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace ks {
namespace {

using Subject = QueryTerm::Subject;

constexpr int termRole = Qt::UserRole;
constexpr int countRole = Qt::UserRole + 1;

std::vector<std::pair<Subject, QString>> facetTitles()
{
    return {{Subject::Gpu, FacetPane::tr("GPU")},
            {Subject::Model, FacetPane::tr("Model")},
            {Subject::Family, FacetPane::tr("Family")},
            {Subject::Dtype, FacetPane::tr("Dtype")},
            {Subject::Licence, FacetPane::tr("Licence")},
            {Subject::Language, FacetPane::tr("Language")},
            {Subject::Source, FacetPane::tr("Source", "of the data")},
            {Subject::Flag, FacetPane::tr("Flag")},
            {Subject::Status, FacetPane::tr("Status")},
            {Subject::Evidence, FacetPane::tr("Evidence")},
            {Subject::Engine, FacetPane::tr("Rerun engine")}};
}

/// Draws the tick boxes itself, as Fusion's cannot be seen on a dark ground.
class ValueDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        QRect area = option.rect.adjusted(4, 0, 0, 0);
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(option.rect, colours().selection);
        if (item.features.testFlag(QStyleOptionViewItem::HasCheckIndicator)) {
            const int side = item.fontMetrics.ascent() - 2;
            const QRect box(area.left(), area.center().y() - side / 2 + 1, side, side);
            const bool ticked = item.checkState == Qt::Checked;
            painter->fillRect(box, ticked ? colours().accent : colours().muted);
            painter->fillRect(box.adjusted(1, 1, -1, -1),
                              ticked ? colours().accent : colours().base);
            area.setLeft(box.right() + 7);
        }
        painter->setFont(item.font);
        painter->setPen(item.palette.text().color());
        painter->drawText(area, static_cast<int>(item.displayAlignment),
                          item.fontMetrics.elidedText(item.text, Qt::ElideRight, area.width()));
    }
};

} // namespace

FacetPane::FacetPane(Workspace &workspace, QWidget *parent)
    : Pane(workspace, {&Workspace::foundChanged}, parent), m_tree(new QTreeWidget(this))
{
    setNames(m_tree, "facets", tr("Facets"));
    setFocusProxy(m_tree);
    connect(&job(), &LatestJob::late, this, [this] {
        for (QTreeWidgetItemIterator item(m_tree, QTreeWidgetItemIterator::NoChildren); *item;
             ++item)
            (*item)->setText(1, (*item)->text(1).isEmpty() ? "" : "…");
    });
    m_tree->setColumnCount(2);
    m_tree->setItemDelegateForColumn(0, new ValueDelegate(m_tree));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(0);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setSelectionMode(QAbstractItemView::NoSelection);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->setStyleSheet("QTreeView { background: palette(window); padding-left: 4px }");
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setMinimumSectionSize(1);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tightLayout(QBoxLayout::TopToBottom, this)->addWidget(m_tree);

    connect(m_tree, &QTreeWidget::itemClicked, this,
            [this](const QTreeWidgetItem *item) { toggle(item, false); });
    addLocalAction(m_tree, "toggleFacet", tr("Include"), "Space",
                   [this] { toggle(m_tree->currentItem(), false); });
    addLocalAction(m_tree, "excludeFacet", tr("Exclude"), "-",
                   [this] { toggle(m_tree->currentItem(), true); });
}

void FacetPane::toggle(const QTreeWidgetItem *item, bool negated)
{
    if (item && item->parent() && item->data(0, termRole).isNull()) {
        if (!m_whole.remove(item->parent()))
            m_whole << item->parent();
        hideWhatIsNotNeeded(item->parent());
    } else if (item && item->parent()) {
        const QString term = item->data(0, termRole).toString();
        // A plain click on an excluded value removes the exclusion.
        negated |= hasTerm(workspace().validQuery(), '-' + term);
        workspace().setQueryText(toggleTerm(workspace().validQuery(), negated ? '-' + term : term));
    } else if (item) {
        const QModelIndex index = m_tree->indexFromItem(item);
        m_tree->setExpanded(index, !m_tree->isExpanded(index));
    }
}

// The list is that of the whole collection, so that nothing moves under the pointer.
void FacetPane::listValues(const Counts &all)
{
    constexpr std::size_t most = 200;
    const Catalog &catalog = *workspace().catalog();

    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    m_tree->clear();
    m_whole.clear();
    for (const auto &[subject, title] : facetTitles()) {
        std::vector<ValueCount> values = all.at(subject);
        if (subject == Subject::Flag)
            std::erase_if(values,
                          [](const ValueCount &flag) { return flag.value == codeOf(hiddenFlag); });
        if (values.empty() || (values.size() == 1 && values.front().value.isEmpty()))
            continue;
        values.resize(std::min(values.size(), most));
        auto *facet = new QTreeWidgetItem(m_tree, {title});

        facet->setFont(0, bold);
        facet->setTextAlignment(0, Qt::AlignBottom);
        facet->setSizeHint(0, {0, fontMetrics().height() + 10});
        for (const ValueCount &value : values) {
            const QString name = subject == Subject::Gpu ? briefGpuName(value.value) : value.value;
            auto *item = new QTreeWidgetItem(facet, {name.isEmpty() ? tr("unknown") : name});
            item->setData(0, termRole, exactTerm(subject, value.value));
            item->setToolTip(0, plainToolTip(exactTerm(subject, value.value)));
            item->setFlags(Qt::ItemIsEnabled);
            item->setSizeHint(0, {0, fontMetrics().height() + 4});
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        }
        auto *more = new QTreeWidgetItem(facet);
        more->setFlags(Qt::ItemIsEnabled);
        more->setForeground(0, colours().accent);
        facet->setExpanded(true);
    }
    m_tree->header()->resizeSection(
        1, fontMetrics().horizontalAdvance(formatCount(catalog.size())) + 10);
}

FacetPane::Counts FacetPane::countsFor(const Catalog &catalog, const Query &query)
{
    const Rows found = filterRows(catalog, query);
    Counts counts;
    for (const auto &[subject, title] : facetTitles()) {
        const Query others = withoutChoices(query, subject);
        counts[subject] = others.terms.size() == query.terms.size()
                              ? countValues(catalog, found, subject)
                              : countValues(catalog, filterRows(catalog, others), subject);
    }
    return counts;
}

void FacetPane::refresh()
{
    const CatalogPtr &catalog = workspace().catalog();
    const auto count = [catalog, isNew = m_listed.lock() != catalog,
                        query = Query::parse(workspace().validQuery())] {
        return std::pair(isNew ? countsFor(*catalog, {}) : Counts(), countsFor(*catalog, query));
    };
    showTicks();
    job().run(catalog->size(), count, [this, catalog](const std::pair<Counts, Counts> &counts) {
        if (!counts.first.empty()) {
            m_listed = catalog;
            listValues(counts.first);
            showTicks();
        }
        showCounts(counts.second);
    });
}

void FacetPane::showTicks()
{
    const QString &text = workspace().validQuery();
    for (QTreeWidgetItemIterator item(m_tree, QTreeWidgetItemIterator::NoChildren); *item; ++item) {
        const QString term = (*item)->data(0, termRole).toString();
        if (term.isEmpty())
            continue;
        QFont face = font();
        face.setStrikeOut(hasTerm(text, '-' + term));
        (*item)->setFont(0, face);
        (*item)->setCheckState(0, hasTerm(text, term) ? Qt::Checked : Qt::Unchecked);
    }
}

void FacetPane::showCounts(const Counts &found)
{
    QHash<QString, std::int64_t> counts;
    for (const auto &[subject, values] : found) {
        for (const ValueCount &value : values)
            counts[exactTerm(subject, value.value).toLower()] = value.runs;
    }
    for (int place = 0; place < m_tree->topLevelItemCount(); ++place) {
        QTreeWidgetItem *facet = m_tree->topLevelItem(place);
        for (int row = 0; row + 1 < facet->childCount(); ++row) {
            QTreeWidgetItem *item = facet->child(row);
            const qint64 runs = counts.value(item->data(0, termRole).toString().toLower());
            item->setData(0, countRole, runs);
            item->setText(1, formatCount(runs));
            item->setForeground(1, colours().of(Tone::Quiet));
        }
        hideWhatIsNotNeeded(facet);
    }
}

void FacetPane::hideWhatIsNotNeeded(QTreeWidgetItem *facet)
{
    constexpr int usual = 5;
    const bool isWhole = m_whole.contains(facet);
    std::vector<QTreeWidgetItem *> values(facet->childCount() - 1);
    std::ranges::generate(values, [facet, row = 0]() mutable { return facet->child(row++); });
    const auto runsOf = [](const QTreeWidgetItem *item) {
        return item->data(0, countRole).toLongLong();
    };
    std::ranges::stable_sort(values, std::greater(), runsOf);
    int useful = 0, leftOut = 0;
    for (QTreeWidgetItem *item : values) {
        // A value that is in the query stays visible, so that it can be taken out again.
        const bool isChosen = item->checkState(0) == Qt::Checked || item->font(0).strikeOut();
        const bool isUseful = isChosen || runsOf(item) > 0;
        useful += isUseful ? 1 : 0;
        item->setHidden(!isUseful || (!isChosen && !isWhole && useful > usual));
        leftOut += isUseful && item->isHidden() ? 1 : 0;
    }
    QTreeWidgetItem *more = facet->child(facet->childCount() - 1);
    more->setText(0, isWhole ? tr("fewer") : tr("%1 more…").arg(leftOut));
    more->setHidden(isWhole ? useful <= usual : leftOut == 0);
    facet->setHidden(useful == 0);
}

} // namespace ks
