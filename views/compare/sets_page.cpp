#include "views/compare/sets_page.h"

#include "models/base/format.h"
#include "models/import/collect/raw_samples.h"
#include "models/items/pair_model.h"
#include "models/present/plots/plots.h"
#include "models/present/plots/thinning.h"
#include "models/present/set_summary.h"
#include "models/store/settings.h"
#include "views/charts/plot_panel.h"
#include "views/style/controls.h"
#include "views/style/labels.h"
#include "views/widgets/figure_views.h"
#include "views/widgets/item_views.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>
namespace ks {
namespace {

constexpr const char *setsKey = "layout/sets";

} // namespace

SetsPage::SetsPage(Workspace &workspace, QWidget *parent)
    : PagePane(workspace, "sets", {&Workspace::foundChanged, &Workspace::marginChanged}, parent),
      m_kind(choiceBox("setKind", tr("What to compare"), setKindNames(), this)),
      m_baseline(choiceBox("baselineSet", tr("Baseline"), {}, this)),
      m_candidate(choiceBox("candidateSet", tr("Candidate"), {}, this)),
      m_figures(new FigureCards("setFigures", this)),
      m_note(plainLabel(this, Tone::Quiet, TextStyle::Small)),
      m_scatter(addChart("scatter", tr("Both times"))),
      m_speedups(addChart("speedups", tr("Speedup"))), m_model(new PairModel(this)),
      m_table(new TableView(m_model, this))
{
    const QStringList saved = Settings().value(setsKey).toStringList();
    m_kind->setCurrentIndex(std::clamp(saved.value(0).toInt(), 0, m_kind->count() - 1));
    m_chosenBaseline = saved.value(1);
    m_chosenCandidate = saved.value(2);
    m_note->setObjectName("setNote");
    setNames(m_table, "pairs", tr("Pairs of runs"));
    enableSorting(m_table, m_table->horizontalHeader());
    m_table->setEmptyText(tr("The search must find runs of two sets."));
    QAction *swap = addLocalAction(this, "swapSets", tr("Swap"), "Ctrl+I", [this] {
        if (m_candidate->count() > 0) {
            m_chosenBaseline = m_candidateNames.value(m_candidate->currentIndex());
            m_chosenCandidate = m_baselineNames.value(m_baseline->currentIndex());
            applyChoice();
        }
    });
    onOpening(m_table, "pinPair", tr("Compare This Pair"),
              [this](const QModelIndex &index) { comparePair(index); });

    addBesideTitle(m_kind);
    addControl(buttonFor(action("export"), this));
    auto *sets = new QHBoxLayout;
    for (QComboBox *box : {m_baseline, m_candidate}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        QLabel *label = plainLabel(this, Tone::Quiet);
        label->setText(box->accessibleName());
        label->setWordWrap(false);
        sets->addWidget(label);
        sets->addWidget(box, 1);
    }
    sets->addWidget(buttonFor(swap, this));
    body()->setSpacing(8);
    body()->addLayout(sets);
    body()->addWidget(m_figures);
    body()->addWidget(m_note);
    addTableAndCharts(m_table, {m_speedups, m_scatter}, Qt::TopEdge);

    connect(m_kind, &QComboBox::activated, this, [this] {
        m_isKindChosen = true;
        applyChoice();
    });
    connect(m_baseline, &QComboBox::activated, this, [this](int index) {
        m_chosenBaseline = m_baselineNames.value(index);
        applyChoice();
    });
    connect(m_candidate, &QComboBox::activated, this, [this](int index) {
        m_chosenCandidate = m_candidateNames.value(index);
        applyChoice();
    });
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        m_followsSelection = isVisible();
        showSelection();
    });
    followCurrentRun(m_table, [this, &workspace](Row row) {
        if (m_model->catalog() == workspace.catalog() && m_table->hasFocus())
            workspace.select(row);
    });
}

const SetComparison &SetsPage::comparison() const
{
    return *m_model->comparison();
}

void SetsPage::applyChoice()
{
    Settings().setValue(setsKey, QStringList{QString::number(m_kind->currentIndex()),
                                             m_chosenBaseline, m_chosenCandidate});
    invalidate();
}

void SetsPage::exportShown()
{
    exportPairs(comparison(), title(), workspace().validQuery());
}

QString SetsPage::title() const
{
    // The title heads a report, so it must not show a file's folders. Nor may it show the name of a
    // profile, as profilers name their files after the host.
    const auto isProfiled = [](const RunPair &pair) {
        return (pair.baseline && pair.baseline->isProfiled()) ||
               (pair.candidate && pair.candidate->isProfiled());
    };
    if (m_kind->currentIndex() == static_cast<int>(SetKind::File) &&
        std::ranges::any_of(comparison().pairs, isProfiled))
        return tr("One profile against another");
    const auto shared = [this](const QString &name) {
        return m_kind->currentIndex() == static_cast<int>(SetKind::File) ? name.section('/', -1)
                                                                         : name;
    };
    return tr("%1 against %2")
        .arg(shared(m_candidateNames.value(m_candidate->currentIndex())),
             shared(m_baselineNames.value(m_baseline->currentIndex())));
}

void SetsPage::refresh()
{
    setCrumbs({listCrumb()});
    // The old figures must not stand under the new names.
    showComparison(nullptr, std::make_shared<SetComparison>());
    m_note->setText(tr("Comparing…"));
    const CatalogPtr &catalog = workspace().catalog();
    // Two files are two sources, which the user should not have to choose in the sidebar as well.
    const auto choose = [catalog, query = workspace().query(),
                         inFiles = workspace().queryInAllFiles(),
                         wanted = static_cast<SetKind>(m_kind->currentIndex()),
                         mayChange = !m_isKindChosen, baseline = m_chosenBaseline,
                         candidate = m_chosenCandidate] {
        const auto choiceOf = [&](SetKind kind) {
            return std::pair(
                kind, SetChoice::of(*catalog,
                                    filterRows(*catalog, kind == SetKind::File ? inFiles : query),
                                    kind, baseline, candidate));
        };
        std::pair first = choiceOf(wanted);
        for (const SetKind kind : {SetKind::Implementation, SetKind::File, SetKind::Gpu}) {
            if (!mayChange || !first.second.candidate.rows.empty())
                break;
            if (std::pair other = choiceOf(kind); !other.second.candidate.rows.empty())
                return other;
        }
        return first;
    };
    job().run(catalog->size(), choose, [this, catalog](std::pair<SetKind, SetChoice> choice) {
        m_kind->setCurrentIndex(static_cast<int>(choice.first));
        compare(catalog, std::move(choice.second));
    });
}

void SetsPage::compare(const CatalogPtr &catalog, SetChoice choice)
{
    for (const auto &[box, list] :
         {std::pair(m_baseline, &choice.baseline), {m_candidate, &choice.candidate}}) {
        box->clear();
        box->addItems(list->labels);
        box->setCurrentIndex(list->chosen);
    }
    m_baselineNames = choice.baseline.names;
    m_candidateNames = choice.candidate.names;
    const ComparisonRules rules{.margin = workspace().margin(), .acrossSoftware = true};
    job().start([this, catalog, rules, before = std::move(choice.baseline.rows),
                 after = std::move(choice.candidate.rows)](const std::stop_token &) {
        return [this, catalog,
                pairs = PairModel::arranged(
                    compareSets({*catalog, before}, {*catalog, after}, rules, rawSamplesOrNone), -1,
                    Qt::AscendingOrder)] { showComparison(catalog, pairs); };
    });
}

void SetsPage::showComparison(const CatalogPtr &catalog, std::shared_ptr<const SetComparison> pairs)
{
    m_model->setComparison(catalog, std::move(pairs));
    const SetSummary summary = SetSummary::of(comparison());
    std::vector<Figure> figures;
    figures.reserve(summary.figures.size());
    for (const Section::Entry &figure : summary.figures)
        figures.push_back({figure.label, comparison().pairs.empty()
                                             ? QString::fromUtf16(unknownMark)
                                             : figure.text});
    // The second and third figures count the faster and the slower pairs.
    for (const auto &[place, tone] : {std::pair(1, Tone::Good), {2, Tone::Bad}})
        figures[place].tone =
            comparison().pairs.empty() || figures[place].value == "0" ? Tone::Normal : tone;
    m_figures->setFigures(figures);
    setTitle(tr("Compare two sets"), m_table->columns().describeShared());
    m_note->setText(summary.note);
    showSelection();
}

void SetsPage::showSelection()
{
    const std::optional<Row> row =
        m_model->catalog() == workspace().catalog() ? workspace().selected() : std::nullopt;
    if (!isVisible())
        return;
    // The page opens on the worst pair, whatever was selected elsewhere.
    const QModelIndex own = row && m_followsSelection ? m_model->indexOf(*row) : QModelIndex();
    moveTo(m_table, own.isValid() ? own : m_model->index(0, 0));
    const QVariant current = m_table->currentIndex().data(RunRole);
    const auto draw = [catalog = m_model->catalog(), pairs = m_model->comparison(), name = title(),
                       selected =
                           current.isValid() ? std::optional(current.toUInt()) : std::nullopt] {
        const auto plotBy = [&](Plot (*make)(const SetComparison &)) {
            Plot plot = pairs->pairs.empty() ? Plot() : make(*pairs);
            plot.selected = selected;
            plot.title += ": " + name;
            return thinned(std::move(plot));
        };
        return std::pair(plotBy(scatterPlot), plotBy(speedupPlot));
    };
    // Each pair's mark has a sentence to format, which makes it ten times the usual work.
    m_plotting.run(10 * comparison().pairs.size(), draw, [this](std::pair<Plot, Plot> plots) {
        m_scatter->setPlot(std::move(plots.first));
        m_speedups->setPlot(std::move(plots.second));
    });
}

void SetsPage::showEvent(QShowEvent *event)
{
    Pane::showEvent(event);
    showSelection();
}

void SetsPage::comparePair(const QModelIndex &index)
{
    if (!index.isValid() || m_model->catalog() != workspace().catalog())
        return;
    const RunPair &pair = comparison().pairs[index.row()];
    if (pair.baseline && pair.candidate)
        workspace().compare({pair.baseline->row(), pair.candidate->row()});
}

} // namespace ks
