#include "views/browse/group_page.h"

#include "models/analysis/operations.h"
#include "models/base/text.h"
#include "models/items/ranking_model.h"
#include "models/present/run_names.h"
#include "views/style/controls.h"
#include "views/widgets/chart_pane.h"
#include "views/widgets/item_views.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <algorithm>

namespace ks {

GroupPage::GroupPage(Workspace &workspace, QWidget *parent)
    : PagePane(workspace, "group",
               {&Workspace::selectionChanged, &Workspace::foundChanged, &Workspace::pageChanged},
               parent),
      m_model(new RankingModel(this)), m_table(new TableView(m_model, this)),
      m_gpus(choiceBox("groupGpu", tr("GPU"), {}, this)),
      m_folding(choiceBox("folding", tr("Which entries are listed"),
                          {tr("All entries"), tr("Best of each author")}, this))
{
    using enum RunChart;
    setNames(m_table, "ranking", tr("Ranked runs of the group"));
    m_table->setEmptyText(tr("No entry of this group is by the authors that the search names."));
    enableSorting(m_table, m_table->horizontalHeader());
    m_gpus->setMaximumWidth(16 * fontMetrics().height());
    addBesideTitle(m_gpus);
    addControl(m_folding);
    addTableAndCharts(
        m_table,
        {new ChartPane(workspace, "distribution", {Distribution, Samples, Ranking}, this),
         new ChartPane(workspace, "record",
                       {Record, Gpus, Sweep, History, Samples, Roofline, Reruns, Ranking, Spread},
                       this)},
        Qt::TopEdge);

    const auto forget = [this] {
        m_group.reset();
        job().dropResult();
        invalidate();
    };
    connect(&workspace, &Workspace::foundChanged, this, forget);
    connect(m_folding, &QComboBox::activated, this, forget);
    connect(&workspace, &Workspace::catalogChanged, m_gpus, &QComboBox::clear);
    connect(m_gpus, &QComboBox::activated, this, [this, &workspace] {
        if (const QVariant row = m_gpus->currentData(); row.isValid()) {
            workspace.select(row.toUInt());
            return;
        }
        // This is queued, or the Return that made the choice would reach the next page's table too.
        QMetaObject::invokeMethod(
            this, [&workspace] { workspace.show(Page::Shapes); }, Qt::QueuedConnection);
    });
    connect(m_model, &QAbstractItemModel::modelReset, this, &GroupPage::revealSelected);
    followCurrentRun(m_table, [this, &workspace](Row row) {
        if (m_model->catalog() == workspace.catalog() && !m_revealing)
            workspace.select(row);
    });
}

void GroupPage::showHeader(const Run &run)
{
    const bool hasShapes = hasOtherShapes(run);
    std::vector<Crumb> crumbs = {listCrumb()};
    if (hasShapes)
        crumbs.push_back({run.operationName(), Page::Shapes});
    setCrumbs(crumbs);

    constexpr int mostListed = 200;
    m_gpus->clear();
    for (const Group &group : groupsOfWorkload(run)) {
        const Run best = firstRunOf(run.catalog(), group);
        const bool isOwn = &group == &run.group();
        if (isOwn || (best.isLocal() == run.isLocal() && m_gpus->count() < mostListed))
            m_gpus->addItem(orUnknown(briefMachine(best)), best.row());
        if (isOwn)
            m_gpus->setCurrentIndex(m_gpus->count() - 1);
    }
    if (m_gpus->count() > 1)
        m_gpus->addItem(tr("Side by side"));
    m_gpus->setVisible(m_gpus->count() > 1);
    setTitle(orUnknown(hasShapes ? briefShape(run) : run.operationName()),
             joinPresent({m_gpus->isHidden() ? run.briefGpu() : QString(),
                          hasShapes ? briefTypes(run) : describeShape(run)}));
}

void GroupPage::refresh()
{
    const std::optional<Run> run = workspace().selectedRun();
    if (!run)
        return;
    showHeader(*run);
    const CatalogPtr &catalog = workspace().catalog();
    if (const Index group = catalog->runs.group[run->row()];
        std::exchange(m_group, group) == group) {
        revealSelected();
        return;
    }
    // A ranking has the runs that the search hides, unless that asks for certain authors.
    Query authors{workspace().query().terms};
    std::erase_if(authors.terms, [](const QueryTerm &term) {
        return term.subject != QueryTerm::Subject::Author || !term.exact;
    });
    const auto rank = [catalog, row = run->row(), authors,
                       isFolded = m_folding->currentIndex() == 1] {
        const Run member(*catalog, row);
        const std::span<const Row> all = member.groupMembers();
        const Rows allowed =
            authors.terms.empty() ? Rows(all.begin(), all.end()) : filterRows(*catalog, authors);
        Ranking folded = Ranking::of(member, allowed, true);
        // Folding is offered only where it leaves several authors, and hides something.
        const bool folds = folded.rows.size() > 1 && !folded.further.empty();
        return std::pair(
            isFolded && folds ? std::move(folded) : Ranking::of(member, allowed, false), folds);
    };
    job().run(authors.terms.empty() ? run->group().members.count : catalog->size(), rank,
              [this, catalog](std::pair<Ranking, bool> result) {
                  m_folding->setVisible(result.second);
                  m_model->setRanking(catalog, std::move(result.first));
              });
}

void GroupPage::revealSelected()
{
    const QScopedValueRollback guard(m_revealing, true);
    if (const std::optional<Row> row = workspace().selected();
        row && m_model->catalog() == workspace().catalog())
        moveTo(m_table, m_model->indexOf(*row));
}

void GroupPage::exportShown()
{
    m_model->finishSorting();
    if (m_model->catalog() == workspace().catalog())
        exportRuns(m_model->rows(), tr("Export the Ranking"), {});
}

} // namespace ks
