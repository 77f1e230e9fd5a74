#include "views/inspect/compare_pane.h"

#include "models/items/side_by_side_model.h"
#include "models/present/plots/plots.h"
#include "models/present/plots/thinning.h"
#include "views/charts/plot_panel.h"
#include "views/style/controls.h"
#include "views/style/theme.h"
#include "views/widgets/item_views.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace ks {

ComparePane::ComparePane(Workspace &workspace, QWidget *parent)
    : Pane(workspace,
           {&Workspace::selectionChanged, &Workspace::pinsChanged, &Workspace::marginChanged},
           parent),
      m_model(new SideBySideModel(this)), m_table(new TableView(m_model, this)),
      m_controls(controlRow()), m_onlyDifferences(new QCheckBox(tr("Only differences"), this)),
      m_caption(plainLabel(this)),
      m_view(choiceBox("comparedView", tr("Kind of chart"), sampleViewNames(), this)),
      m_chart(addChart("spreads", tr("Distributions of the compared runs")))
{
    m_onlyDifferences->setObjectName("onlyDifferences");
    m_onlyDifferences->setChecked(true);
    m_caption->setObjectName("compareCaption");
    m_caption->setContentsMargins(10, 2, 10, 6);
    setNames(m_table, "comparison", tr("The compared runs, field by field"));
    setFocusProxy(m_table);
    m_table->setEmptyText(
        tr("Pin a run as the baseline, then select others to compare them with it."));
    m_chart->addControl(m_view);
    m_chart->putCaptionBelowButtons();

    m_controls->addStretch();
    m_controls->addWidget(m_onlyDifferences);
    QBoxLayout *left = tightLayout(QBoxLayout::TopToBottom, nullptr);
    left->addLayout(m_controls);
    left->addWidget(m_caption);
    left->addWidget(m_table, 1);
    QBoxLayout *layout = tightLayout(QBoxLayout::LeftToRight, this);
    layout->addLayout(left, 2);
    layout->addWidget(m_chart, 1);

    connect(&job(), &LatestJob::late, this, [this] {
        showContent({}, {});
        m_caption->setText(tr("Comparing…"));
    });
    connect(m_onlyDifferences, &QCheckBox::toggled, this, &ComparePane::invalidate);
    connect(m_view, &QComboBox::activated, this, &ComparePane::invalidate);
}

void ComparePane::offer(QAction *action)
{
    m_controls->insertWidget(m_controls->count() - 2, smallButton(action, this));
}

void ComparePane::refresh()
{
    Rows rows = workspace().pinned();
    const std::optional<Row> selected = workspace().selected();
    if (selected && !rows.empty() && rows.size() < SideBySide::mostRuns &&
        std::ranges::count(rows, *selected) == 0)
        rows.push_back(*selected);
    const CatalogPtr &catalog = workspace().catalog();
    std::size_t samples = 0;
    for (const Row row : rows)
        samples += catalog->runs.samples[row];
    const auto compare = [catalog, rows, selected, margin = workspace().margin(),
                          view = static_cast<SampleView>(m_view->currentIndex())] {
        std::vector<Run> runs;
        runs.reserve(rows.size());
        for (const Row row : rows)
            runs.emplace_back(*catalog, row);
        SideBySide content = SideBySide::of(runs, margin);
        Plot plot = samplePlot(content.timings, view);
        plot.catalog = catalog;
        plot.selected = selected;
        describe(plot, content);
        return std::pair(std::move(content), thinned(std::move(plot)));
    };
    job().run(samples, compare, [this](std::pair<SideBySide, Plot> compared) {
        showContent(compared.first, std::move(compared.second));
    });
}

void ComparePane::describe(Plot &plot, const SideBySide &content)
{
    plot.caption = hasSamples(content.timings)
                       ? tr("Runs of A's workload: raw samples, or else the stated figures.")
                       : tr("Runs of A's workload: min to max, mean ± std, and the value.");
    QStringList names;
    for (const Timings &timings : content.timings) {
        const Run run(*plot.catalog, timings.run.value_or(0));
        names << timings.name + ": " + run.markedName() + " · " + run.briefGpu();
    }
    plot.title = content.runs.empty() ? QString() : content.runs.front().operationName();
    plot.key = names.join("; ");
}

void ComparePane::showContent(const SideBySide &content, Plot plot)
{
    const std::vector<Run> &runs = content.runs;
    const std::optional<Row> selected = plot.selected;
    m_model->setContent(content, m_onlyDifferences->isChecked());
    m_view->setVisible(hasSamples(content.timings));
    m_chart->setVisible(content.timings.size() > 1);
    m_chart->setPlot(std::move(plot));

    QString caption =
        runs.size() == 1 ? tr("Select another run to compare it with the baseline.") : QString();
    for (std::size_t index = 1; index < runs.size(); ++index) {
        if (runs[index].row() == selected || caption.isEmpty())
            caption = SideBySide::letterOf(index) + ": " + content.comparisons[index].reason;
    }
    m_caption->setText(caption);
}

} // namespace ks
