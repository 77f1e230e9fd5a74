#include "views/browse/facet_pane.h"

#include "models/base/format.h"
#include "models/catalog/query/query_edit.h"
#include "models/items/roles.h"
#include "views/browse/sidebar_tree.h"
#include "views/style/controls.h"
#include "views/style/theme.h"

#include <QTreeWidget>

namespace ks {
namespace {

using Subject = QueryTerm::Subject;

constexpr int termRole = Qt::UserRole;
constexpr int countRole = Qt::UserRole + 1;

std::vector<std::pair<Subject, QString>> facetTitles(bool isOfGroup)
{
    if (isOfGroup)
        return {{Subject::Author, FacetPane::tr("Author")}};
    return {{Subject::Gpu, FacetPane::tr("GPU")},
            {Subject::Model, FacetPane::tr("Model")},
            {Subject::Family, FacetPane::tr("Family")},
            {Subject::Dtype, FacetPane::tr("Type")},
            {Subject::Licence, FacetPane::tr("Licence")},
            {Subject::Language, FacetPane::tr("Language")},
            {Subject::Source, FacetPane::tr("Source", "of the data")},
            {Subject::Flag, FacetPane::tr("Flag")},
            {Subject::Status, FacetPane::tr("Status")},
            {Subject::Evidence, FacetPane::tr("Evidence")},
            {Subject::Engine, FacetPane::tr("Rerun engine")}};
}

} // namespace

FacetPane::FacetPane(Workspace &workspace, QWidget *parent)
    : Pane(workspace, {&Workspace::foundChanged, &Workspace::pageChanged}, parent),
      m_tree(sidebarTree("facets", tr("Facets"), this))
{
    connect(&workspace, &Workspace::selectionChanged, this, [this, &workspace] {
        if (workspace.page() == Page::Group)
            invalidate();
    });
    setFocusProxy(m_tree);
    connect(&job(), &LatestJob::late, this, [this] {
        for (QTreeWidgetItemIterator item(m_tree, QTreeWidgetItemIterator::NoChildren); *item;
             ++item)
            (*item)->setText(1, (*item)->text(1).isEmpty() ? "" : "…");
    });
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

// The list is that of the chosen sources, whatever the search, so that nothing moves under the
// pointer.
void FacetPane::listValues(const Counts &all)
{
    constexpr std::size_t most = 200;
    m_tree->clear();
    m_whole.clear();
    for (const auto &[subject, title] : facetTitles(all.contains(Subject::Author))) {
        std::vector<ValueCount> values = all.at(subject);
        if (subject == Subject::Flag)
            std::erase_if(values,
                          [](const ValueCount &flag) { return flag.value == codeOf(hiddenFlag); });
        if (values.empty() || (values.size() == 1 && values.front().value.isEmpty()))
            continue;
        values.resize(std::min(values.size(), most));
        auto *facet = new QTreeWidgetItem(m_tree, {title});

        for (const ValueCount &value : values) {
            const QString name = subject == Subject::Gpu ? briefGpuName(value.value) : value.value;
            auto *item = new QTreeWidgetItem(facet, {name.isEmpty() ? tr("unknown") : name});
            item->setData(0, termRole, exactTerm(subject, value.value));
            item->setToolTip(0, plainToolTip(exactTerm(subject, value.value)));
            item->setFlags(Qt::ItemIsEnabled);
        }
        auto *more = new QTreeWidgetItem(facet);
        more->setFlags(Qt::ItemIsEnabled);
        more->setForeground(0, colours().accent);
        facet->setExpanded(true);
    }
}

FacetPane::Counts FacetPane::countsFor(const Catalog &catalog, const Query &query)
{
    const Rows found = filterRows(catalog, query);
    Counts counts;
    for (const auto &[subject, title] : facetTitles(false)) {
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
    const std::optional<Run> member =
        workspace().page() == Page::Group ? workspace().selectedRun() : std::nullopt;
    const Listed wanted{workspace().query().within, member ? &member->group() : nullptr};
    const bool isNew = m_catalog.lock() != catalog || wanted != m_listed;
    const auto count = [catalog, member, isNew, query = workspace().query()] {
        if (member) {
            const std::span<const Row> rows = member->groupMembers();
            const Counts authors = {
                {Subject::Author,
                 countValues(*catalog, {rows.begin(), rows.end()}, Subject::Author)}};
            return std::pair(isNew ? authors : Counts(), authors);
        }
        const Counts found = countsFor(*catalog, query);
        return std::pair(!isNew                ? Counts()
                         : query.terms.empty() ? found
                                               : countsFor(*catalog, {.within = query.within}),
                         found);
    };
    showTicks();
    const std::int64_t total =
        member ? member->group().members.count : std::ssize(workspace().found());
    job().run(catalog->size(), count,
              [this, catalog, wanted, total](const std::pair<Counts, Counts> &counts) {
                  m_total = total;
                  if (!counts.first.empty()) {
                      m_catalog = catalog;
                      m_listed = wanted;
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
            item->setData(0, Qt::AccessibleTextRole, item->text(0) + ", " + item->text(1));
        }
        hideWhatIsNotNeeded(facet);
    }
}

void FacetPane::hideWhatIsNotNeeded(QTreeWidgetItem *facet)
{
    const int usual = m_tree->topLevelItemCount() == 1 ? 12 : 4;
    const bool isWhole = m_whole.contains(facet);
    std::vector<QTreeWidgetItem *> values(facet->childCount() - 1);
    std::ranges::generate(values, [facet, row = 0]() mutable { return facet->child(row++); });
    const auto runsOf = [](const QTreeWidgetItem *item) {
        return item->data(0, countRole).toLongLong();
    };
    std::ranges::stable_sort(values, std::greater(), runsOf);
    // A link to one more value would take as much room as that value.
    const bool showsAll = isWhole || std::ranges::count_if(values, runsOf) <= usual + 1;
    int useful = 0, leftOut = 0;
    bool tellsApart = false;
    for (QTreeWidgetItem *item : values) {
        // A value that is in the query stays visible, so that it can be taken out again.
        const bool isChosen = item->checkState(0) == Qt::Checked || item->font(0).strikeOut();
        const bool isUseful = isChosen || runsOf(item) > 0;
        tellsApart |= isChosen || (runsOf(item) > 0 && runsOf(item) < m_total);
        useful += isUseful ? 1 : 0;
        item->setHidden(!isUseful || (!isChosen && !showsAll && useful > usual));
        leftOut += isUseful && item->isHidden() ? 1 : 0;
    }
    QTreeWidgetItem *more = facet->child(facet->childCount() - 1);
    more->setText(0, isWhole ? tr("fewer") : tr("%1 more…").arg(leftOut));
    more->setHidden(isWhole ? useful <= usual : leftOut == 0);
    // A facet whose values every run has offers nothing to choose.
    facet->setHidden(!tellsApart);
}

} // namespace ks
