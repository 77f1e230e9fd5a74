#include "views/compare_pane.h"

#include "models/items/side_by_side_model.h"
#include "views/charts/distribution_chart.h"
#include "views/table_view.h"
#include "views/theme.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>
#include <algorithm>

namespace ks {

ComparePane::ComparePane(QWidget *parent)
    : QWidget(parent),
      m_pinBaseline(addPinAction("pinBaseline", tr("Pin as &Baseline"), tr("Ctrl+B"))),
      m_add(addPinAction("addToComparison", tr("A&dd to Comparison"), tr("Ctrl+D"))),
      m_clear(addPinAction("clearComparison", tr("C&lear Comparison"), tr("Ctrl+Shift+B"))),
      m_onlyDifferences(new QCheckBox(tr("Only differences"), this)), m_caption(plainLabel(this)),
      m_model(new SideBySideModel(this)),
      m_table(new TableView(
          m_model, {{"≠ form factor · Environment"}, {"0.000× (0.000 to 0.000)", 1}}, this)),
      m_chartCaption(plainLabel(this, Tone::Quiet)), m_chart(new DistributionChart(this))
{
    m_onlyDifferences->setObjectName("onlyDifferences");
    m_onlyDifferences->setChecked(true);
    m_caption->setObjectName("compareCaption");
    m_caption->setContentsMargins(10, 2, 10, 6);
    m_table->setObjectName("comparison");
    m_table->setAccessibleName(tr("The compared runs, field by field"));
    m_table->setEmptyText(
        tr("Pin a run as the baseline, then select others to compare them with it."));
    m_chartCaption->setContentsMargins(10, 0, 10, 0);
    m_chart->setObjectName("spreads");
    m_chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto *controls = new QHBoxLayout;
    controls->setContentsMargins(10, 4, 10, 2);
    controls->setSpacing(6);
    for (QAction *action : pinActions()) {
        auto *button = new QToolButton(this);
        button->setDefaultAction(action);
        controls->addWidget(button);
    }
    controls->addStretch();
    controls->addWidget(m_onlyDifferences);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(controls, 0, 0);
    layout->addWidget(m_caption, 1, 0);
    layout->addWidget(m_table, 2, 0);
    layout->addWidget(m_chartCaption, 0, 1, 2, 1);
    layout->addWidget(m_chart, 2, 1);
    layout->setRowStretch(2, 1);
    layout->setColumnStretch(0, 5);
    layout->setColumnStretch(1, 2);

    connect(m_pinBaseline, &QAction::triggered, this, [this] { pin(true); });
    connect(m_add, &QAction::triggered, this, [this] { pin(false); });
    connect(m_clear, &QAction::triggered, this, [this] {
        m_pinned.clear();
        refresh();
    });
    connect(m_onlyDifferences, &QCheckBox::toggled, this, &ComparePane::refresh);
}

QAction *ComparePane::addPinAction(const QString &name, const QString &text,
                                   const QKeySequence &shortcut)
{
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    return action;
}

void ComparePane::showRun(const CatalogPtr &catalog, std::optional<Row> row)
{
    if (catalog != m_catalog) {
        for (const Row old : std::exchange(m_pinned, {})) {
            if (const std::optional<Row> same =
                    rowWithDigest(*catalog, m_catalog->runs.digest[old]))
                m_pinned.push_back(*same);
        }
    }
    m_catalog = catalog;
    m_selected = row;
    refresh();
}

void ComparePane::showEvent(QShowEvent *)
{
    refresh();
}

void ComparePane::pin(bool asBaseline)
{
    if (!m_selected)
        return;
    const Row row = *m_selected;
    std::erase(m_pinned, row);
    m_pinned.insert(asBaseline ? m_pinned.begin() : m_pinned.end(), row);
    m_pinned.resize(std::min(m_pinned.size(), SideBySide::mostRuns));
    refresh();
    Q_EMIT pinned();
}

void ComparePane::refresh()
{
    const bool canAdd = m_selected && std::ranges::count(m_pinned, *m_selected) == 0 &&
                        m_pinned.size() < SideBySide::mostRuns;
    m_pinBaseline->setEnabled(m_selected.has_value());
    m_add->setEnabled(canAdd);
    m_clear->setEnabled(!m_pinned.empty());
    if (!isVisible())
        return;

    std::vector<Run> runs;
    runs.reserve(m_pinned.size() + 1);
    for (const Row row : m_pinned)
        runs.emplace_back(*m_catalog, row);
    if (m_selected && canAdd && !runs.empty())
        runs.emplace_back(*m_catalog, *m_selected);
    const SideBySide content = SideBySide::of(runs);
    m_model->setContent(content, m_onlyDifferences->isChecked());
    m_chart->setDistribution(content.spreads);
    m_chartCaption->setText(
        content.spreads.spans.empty()
            ? QString()
            : tr("Min to max, mean ± std and the value, for runs of A's workload."));

    QString caption =
        runs.size() == 1 ? tr("Select another run to compare it with the baseline.") : QString();
    for (std::size_t index = 1; index < runs.size(); ++index) {
        if (runs[index].row() == m_selected || caption.isEmpty())
            caption = SideBySide::letterOf(index) + ": " + content.comparisons[index].reason;
    }
    m_caption->setText(caption);
}

} // namespace ks
