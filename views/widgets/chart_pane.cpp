#include "views/widgets/chart_pane.h"

#include "models/store/settings.h"
#include "views/charts/plot_panel.h"
#include "views/style/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <algorithm>

namespace ks {
namespace {

constexpr const char *chartKey = "layout/chart";

} // namespace

ChartPane::ChartPane(Workspace &workspace, const QString &name, std::vector<RunChart> offered,
                     QWidget *parent)
    : Pane(workspace,
           {&Workspace::selectionChanged, &Workspace::foundChanged, &Workspace::marginChanged},
           parent),
      m_offered(std::move(offered)),
      m_charts(plainChoiceBox(name + "Kind", tr("Kind of chart"), {}, this)),
      m_options(plainChoiceBox(name + "Option", tr("What the chart shows"), {}, this)),
      m_panel(addChart(name, titleOf(m_offered.front())))
{
    m_panel->replaceTitle(m_charts);
    m_panel->addControl(m_options);
    m_options->hide();
    clearWhenLate(m_panel);
    setFocusProxy(m_panel);
    tightLayout(QBoxLayout::TopToBottom, this)->addWidget(m_panel);
    connect(m_charts, &QComboBox::activated, this,
            [this] { choose(static_cast<RunChart>(m_charts->currentData().toInt())); });
    connect(m_options, &QComboBox::textActivated, this, [this](const QString &text) {
        m_option = text;
        invalidate();
    });
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        m_justChosen = false;
        job().dropResult();
    });
}

ChartPane *ChartPane::general(Workspace &workspace, const QString &name, QWidget *parent)
{
    using enum RunChart;
    auto *pane = new ChartPane(workspace, name,
                               {Distribution, Samples, Ranking, Record, History, Sweep, SweepShare,
                                Gpus, GpusShare, GpuSweep, Roofline, Reruns, Scaling, Spread},
                               parent);
    pane->m_isGeneral = true;
    if (const int saved = Settings().value(chartKey, -1).toInt();
        saved > 0 && saved <= static_cast<int>(GpuSweepShare))
        pane->m_chosen = static_cast<RunChart>(saved);
    return pane;
}

void ChartPane::choose(RunChart chart)
{
    m_chosen = chart;
    m_justChosen = true;
    if (m_isGeneral)
        Settings().setValue(chartKey, static_cast<int>(chart));
    invalidate();
}

void ChartPane::refresh()
{
    struct Result {
        std::vector<RunChart> suitable;
        RunChart shown = RunChart::Distribution;
        DrawnChart drawn;
    };
    const CatalogPtr &catalog = workspace().catalog();
    const auto make = [catalog, row = workspace().selected(), offered = m_offered,
                       chosen = m_chosen, isForced = m_justChosen, isGeneral = m_isGeneral,
                       option = m_option, found = workspace().found(),
                       margin = workspace().margin()] {
        if (!row)
            return Result{{offered.front()},
                          offered.front(),
                          {Plot::saying(tr("Select a run to see its chart."))}};
        const Run run(*catalog, *row);
        Result result;
        std::ranges::copy_if(offered, std::back_inserter(result.suitable),
                             [&](RunChart chart) { return suits(chart, run); });
        if (chosen && (isForced || std::ranges::count(result.suitable, *chosen) > 0))
            result.shown = *chosen;
        else if (isGeneral)
            result.shown = mainChartOf(run);
        else
            result.shown = result.suitable.empty() ? offered.front() : result.suitable.front();
        if (std::ranges::count(result.suitable, result.shown) == 0)
            result.suitable.push_back(result.shown);
        result.drawn = draw(result.shown, run, option, found, margin);
        return result;
    };
    // A small catalog can still have a run with a great many samples.
    const std::optional<Row> row = workspace().selected();
    const auto samples = static_cast<std::size_t>(row ? catalog->runs.samples[*row] : 0);
    job().run(std::max<std::size_t>(catalog->size(), samples), make, [this](Result result) {
        m_charts->clear();
        for (const RunChart chart : result.suitable)
            m_charts->addItem(titleOf(chart), static_cast<int>(chart));
        m_charts->setCurrentText(titleOf(result.shown));
        m_options->clear();
        m_options->addItems(result.drawn.options);
        m_options->setCurrentText(m_option);
        m_options->setVisible(m_options->count() > 1);
        m_panel->canvas()->setAccessibleName(titleOf(result.shown));
        m_panel->setPlot(std::move(result.drawn.plot));
    });
}

} // namespace ks
