#include "views/compare/compare_page.h"

#include "models/base/text.h"
#include "models/import/collect/raw_samples.h"
#include "models/present/plots/plots.h"
#include "models/present/plots/thinning.h"
#include "views/charts/plot_panel.h"
#include "views/style/controls.h"
#include "views/style/labels.h"
#include "views/widgets/figure_views.h"
#include "views/widgets/fold.h"
#include "views/widgets/insight_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace ks {
namespace {

std::optional<InsightSubject> insideOfPair(const std::vector<Run> &runs)
{
    if (runs.size() != 2 || !std::ranges::all_of(runs, hasKeptKernels))
        return std::nullopt;
    return InsightSubject{std::make_shared<Inspected>(Inspected::keptFor(runs[1])),
                          std::make_shared<Inspected>(Inspected::keptFor(runs[0])),
                          SideBySide::letterOf(1), SideBySide::letterOf(0)};
}

} // namespace

ComparePage::ComparePage(Workspace &workspace, QWidget *parent)
    : PagePane(workspace, "compare",
               {&Workspace::comparedChanged, &Workspace::marginChanged, &Workspace::pageChanged},
               parent),
      m_baseline(choiceBox("compareBaseline", tr("Baseline"), {}, this)),
      m_remove(addButton(this, "compareRemove", tr("Remove"), [] {})),
      m_figures(new FigureCards("compareFigures", this)), m_caveats(plainLabel(this, Tone::Quiet)),
      m_chart(addChart("spreads", tr("Distribution"))),
      m_view(plainChoiceBox("comparedView", tr("Kind of chart"), sampleViewNames(), this)),
      m_conditions(new CardFrame(this)),
      m_differing(new SheetView("comparison", SheetView::Content::Text, m_conditions)),
      m_shared(new SheetView("sharedConditions", SheetView::Content::Text, this)),
      m_sharedFold(new Fold("showShared", m_shared, this)),
      m_insight(new InsightView("compare", this))
{
    m_remove->setMenu(new QMenu(m_remove));
    m_remove->setPopupMode(QToolButton::InstantPopup);
    addControl(m_baseline);
    addControl(m_remove);
    addControl(addButton(this, "compareSets", tr("Two sets"),
                         [&workspace] { workspace.show(Page::Sets); }));
    addControl(buttonFor(action("export"), this));
    m_caveats->setObjectName("compareCaption");
    m_chart->addControl(m_view);
    auto *inCard = new QVBoxLayout(m_conditions);
    inCard->setContentsMargins(CardFrame::padding, 8, CardFrame::padding, 10);
    inCard->addWidget(m_differing);
    QBoxLayout *content = addScrollingBody();
    for (QWidget *part : std::initializer_list<QWidget *>{m_figures, m_caveats, m_insight, m_chart,
                                                          m_conditions, m_sharedFold})
        content->addWidget(part, part == m_chart ? 3 : part == m_insight ? 100 : 0);
    content->addStretch(1);

    connect(&job(), &LatestJob::late, this, [this] {
        showComparison({});
        m_insight->hide();
        m_chart->setPlot(Plot::saying(tr("Comparing…")));
    });
    connect(m_view, &QComboBox::activated, this, &ComparePage::invalidate);
    connect(m_baseline, &QComboBox::activated, this, [&workspace](int index) {
        Rows rows = workspace.compared();
        if (index < std::ssize(rows))
            std::rotate(rows.begin(), rows.begin() + index, rows.begin() + index + 1);
        workspace.compare(rows);
    });
    connect(m_remove->menu(), &QMenu::triggered, this, [&workspace](const QAction *chosen) {
        Rows rows = workspace.compared();
        const Row row = chosen->data().toUInt();
        std::erase(rows, row);
        workspace.unpin({row});
        workspace.compare(rows);
    });
}

void ComparePage::refresh()
{
    struct Compared {
        SideBySide content;
        Plot plot;
        bool hasSamples = false;
        std::optional<InsightSubject> inside;
    };
    setCrumbs({listCrumb()});
    const CatalogPtr &catalog = workspace().catalog();
    std::vector<Run> runs;
    std::size_t samples = 0;
    for (const Row row : workspace().compared()) {
        runs.emplace_back(*catalog, row);
        samples += catalog->runs.samples[row];
    }
    const auto compare = [catalog, runs, margin = workspace().margin(),
                          view = static_cast<SampleView>(m_view->currentIndex())] {
        return Compared{
            SideBySide::of(runs, margin), thinned(comparisonPlot(runs, view)),
            std::ranges::any_of(
                runs, [](const Run &run) { return run.manifest().rawSamples.has_value(); }),
            insideOfPair(runs)};
    };
    job().run(samples, compare, [this](Compared compared) {
        showComparison(compared.content);
        m_view->setVisible(compared.hasSamples);
        m_insight->setSubject(compared.inside.value_or(InsightSubject()));
        m_insight->setVisible(compared.inside.has_value());
        // Two single launches have no distribution to draw.
        m_chart->setVisible(!compared.inside || compared.hasSamples);
        const int rows = static_cast<int>(compared.content.figures.size());
        m_chart->setMinimumHeight((5 + 3 * std::max(rows, 3)) * fontMetrics().height());
        m_chart->setMaximumHeight((8 + 7 * std::max(rows, 2)) * fontMetrics().height());
        m_chart->setPlot(
            rows > 0 ? std::move(compared.plot)
                     : Plot::saying(tr("Mark two to eight runs in a list, and press Compare.")));
    });
}

void ComparePage::showComparison(const SideBySide &content)
{
    setTitle(content.title.isEmpty() ? tr("Compare") : tr("Compare: %1").arg(content.title),
             content.subtitle);
    m_figures->setFigures(content.figures);
    m_caveats->setText(content.caveats.join('\n'));
    m_caveats->setVisible(!content.caveats.isEmpty());
    m_differing->setSheet(content.differing);
    m_conditions->setVisible(!content.differing.rows.empty());
    const bool isOpen = m_sharedFold->isOpen();
    m_shared->setSheet(content.shared);
    m_shared->setVisible(isOpen);
    m_sharedFold->setTitle(tr("The same for all (%1)").arg(content.shared.rows.size()));
    m_sharedFold->setVisible(!content.shared.rows.empty());
    m_baseline->clear();
    m_remove->menu()->clear();
    const Rows &rows = workspace().compared();
    for (std::size_t i = 0; i < std::min(content.figures.size(), rows.size()); ++i) {
        m_baseline->addItem(tr("Baseline: %1").arg(SideBySide::letterOf(i)));
        m_remove->menu()->addAction(withoutAccessKeys(content.figures[i].label))->setData(rows[i]);
    }
    m_baseline->setVisible(content.figures.size() > 1);
    m_remove->setVisible(content.figures.size() > 2);
}

void ComparePage::exportShown()
{
    const Catalog &catalog = *workspace().catalog();
    const Rows &rows = workspace().compared();
    SetComparison comparison{.margin = workspace().margin()};
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const Run baseline(catalog, rows.front()), candidate(catalog, rows[i]);
        comparison.pairs.push_back(
            {baseline, candidate,
             compareRuns(baseline, candidate, {.margin = comparison.margin}, rawSamplesOrNone)});
    }
    exportPairs(comparison, tr("Runs against one baseline"), {});
}

} // namespace ks
