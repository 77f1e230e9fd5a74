#include "views/browse/set_pane.h"

#include "models/base/format.h"
#include "models/import/collect/raw_samples.h"
#include "models/items/pair_model.h"
#include "models/present/plots/plots.h"
#include "models/present/plots/thinning.h"
#include "models/present/set_summary.h"
#include "views/charts/plot_panel.h"
#include "views/style/controls.h"
#include "views/style/theme.h"
#include "views/widgets/item_views.h"
#include "views/widgets/text_page.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>
namespace ks {

SetPane::SetPane(Workspace &workspace, QWidget *parent)
    : Pane(workspace, {&Workspace::foundChanged, &Workspace::marginChanged}, parent),
      m_kind(choiceBox("setKind", tr("What to compare"), setKindNames(), this)),
      m_baseline(choiceBox("baselineSet", tr("Baseline"), {}, this)),
      m_candidate(choiceBox("candidateSet", tr("Candidate"), {}, this)),
      m_figures(new QLabel(this)), m_note(plainLabel(this, Tone::Quiet)),
      m_scatter(addChart("scatter", tr("Candidate against baseline"))),
      m_speedups(addChart("speedups", tr("Speedup of the candidate"))),
      m_model(new PairModel(this)), m_table(new TableView(m_model, this))
{
    setFocusProxy(m_kind);
    setTabOrder(m_candidate, m_table);
    m_figures->setObjectName("setFigures");
    m_figures->setTextFormat(Qt::RichText);
    m_figures->setWordWrap(true);
    m_note->setObjectName("setNote");
    setNames(m_table, "pairs", tr("Pairs of runs"));
    enableSorting(m_table, m_table->horizontalHeader());
    m_table->setEmptyText(tr("The search must find runs of two sets."));
    QAction *swap = addLocalAction(this, "swapSets", tr("Swap"), "Ctrl+I", [this] {
        if (m_candidate->count() > 0) {
            m_chosenBaseline = m_candidateNames.value(m_candidate->currentIndex());
            m_chosenCandidate = m_baselineNames.value(m_baseline->currentIndex());
            invalidate();
        }
    });
    addLocalAction(m_table, "pinPair", tr("Compare This Pair"), "Return",
                   [this] { pinPair(m_table->currentIndex()); });

    auto *controls = new QGridLayout;
    controls->setContentsMargins(10, 5, 10, 3);
    controls->setSpacing(4);
    controls->addWidget(m_kind, 0, 0);
    controls->addWidget(smallButton(swap, this), 1, 0, Qt::AlignLeft);
    for (const int row : {0, 1}) {
        QComboBox *box = row == 0 ? m_baseline : m_candidate;
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMaxVisibleItems(20);
        auto *label = new QLabel(box->accessibleName(), this);
        label->setIndent(10);
        controls->addWidget(label, row, 1);
        controls->addWidget(box, row, 2);
    }
    controls->setColumnStretch(2, 1);
    QBoxLayout *charts = tightLayout(QBoxLayout::LeftToRight, nullptr);
    charts->addWidget(m_scatter, 1);
    charts->addWidget(m_speedups, 1);
    QBoxLayout *layout = tightLayout(QBoxLayout::TopToBottom, this);
    layout->addLayout(controls);
    for (QLabel *label : {m_figures, m_note}) {
        label->setContentsMargins(10, 2, 10, 0);
        layout->addWidget(label);
    }
    layout->addLayout(charts, 6);
    layout->addWidget(m_table, 5);

    connect(m_kind, &QComboBox::activated, this, &SetPane::invalidate);
    connect(m_baseline, &QComboBox::activated, this, [this](int index) {
        m_chosenBaseline = m_baselineNames.value(index);
        invalidate();
    });
    connect(m_candidate, &QComboBox::activated, this, [this](int index) {
        m_chosenCandidate = m_candidateNames.value(index);
        invalidate();
    });
    connect(&workspace, &Workspace::selectionChanged, this, &SetPane::showSelection);
    connect(m_table, &QTableView::doubleClicked, this, &SetPane::pinPair);
    followCurrentRun(m_table, [this, &workspace](Row row) {
        if (m_model->catalog() == workspace.catalog() && m_table->hasFocus())
            workspace.select(row);
    });
}

const SetComparison &SetPane::comparison() const
{
    return *m_model->comparison();
}

QStringList SetPane::state() const
{
    return {QString::number(m_kind->currentIndex()), m_chosenBaseline, m_chosenCandidate};
}

void SetPane::restoreState(const QStringList &state)
{
    m_kind->setCurrentIndex(std::clamp(state.value(0).toInt(), 0, m_kind->count() - 1));
    m_chosenBaseline = state.value(1);
    m_chosenCandidate = state.value(2);
    invalidate();
}

QString SetPane::title() const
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

void SetPane::refresh()
{
    // The old figures must not stand under the new names.
    showComparison(nullptr, std::make_shared<SetComparison>());
    m_note->setText(tr("Comparing…"));
    const CatalogPtr &catalog = workspace().catalog();
    const auto choose = [catalog, found = workspace().found(),
                         kind = static_cast<SetKind>(m_kind->currentIndex()),
                         baseline = m_chosenBaseline, candidate = m_chosenCandidate] {
        return SetChoice::of(*catalog, found, kind, baseline, candidate);
    };
    job().run(workspace().found().size(), choose,
              [this, catalog](SetChoice choice) { compare(catalog, std::move(choice)); });
}

void SetPane::compare(const CatalogPtr &catalog, SetChoice choice)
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

void SetPane::showComparison(const CatalogPtr &catalog, std::shared_ptr<const SetComparison> pairs)
{
    m_model->setComparison(catalog, std::move(pairs));
    SetSummary summary = SetSummary::of(comparison());
    if (comparison().pairs.empty()) {
        for (Section::Entry &figure : summary.figures)
            figure.text = QString::fromUtf16(unknownMark);
    }
    m_figures->setText(Page().figures(summary.figures).html());
    m_note->setText(summary.note);
    showSelection();
}

void SetPane::showSelection()
{
    const std::optional<Row> row =
        m_model->catalog() == workspace().catalog() ? workspace().selected() : std::nullopt;
    if (!isVisible())
        return;
    moveTo(m_table, row ? m_model->indexOf(*row) : QModelIndex());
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

void SetPane::showEvent(QShowEvent *event)
{
    Pane::showEvent(event);
    showSelection();
}

void SetPane::pinPair(const QModelIndex &index)
{
    if (!index.isValid() || m_model->catalog() != workspace().catalog())
        return;
    const RunPair &pair = comparison().pairs[index.row()];
    if (pair.baseline && pair.candidate) {
        workspace().unpin(workspace().pinned());
        workspace().pin({pair.baseline->row(), pair.candidate->row()}, false);
    }
}

} // namespace ks
