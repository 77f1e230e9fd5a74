#include "views/widgets/chart_pane.h"

#include "models/present/plots/plots.h"
#include "models/present/plots/thinning.h"
#include "models/rerun/result/stored_rerun.h"
#include "views/charts/plot_panel.h"
#include "views/style/controls.h"

#include <QComboBox>

namespace ks {

ChartPane *ChartPane::spread(Workspace &workspace, QWidget *parent)
{
    const Maker make = [](const Asked &asked) {
        if (asked.choose({tr("Its group"), tr("The search")}) == tr("Its group"))
            return groupSpreadPlot(asked.run);
        Plot plot = querySpreadPlot(asked.run.catalog(), asked.found);
        plot.selected = asked.run.row();
        return plot;
    };
    return new ChartPane(workspace, "spread", tr("Spread of times"), make, parent);
}

ChartPane *ChartPane::record(Workspace &workspace, QWidget *parent)
{
    const Maker make = [](const Asked &asked) { return recordPlot(asked.run); };
    return new ChartPane(workspace, "record", tr("The group's record over time"), make, parent);
}

ChartPane *ChartPane::history(Workspace &workspace, QWidget *parent)
{
    const Maker make = [](const Asked &asked) {
        const Run run = followedFor(asked.run);
        return historyPlot(run, historyOf(run, asked.margin));
    };
    auto *pane =
        new ChartPane(workspace, "history", tr("This implementation over time"), make, parent);
    connect(&workspace, &Workspace::marginChanged, pane, &ChartPane::invalidate);
    connect(pane->m_chart, &PlotPanel::activated, pane, [pane, &workspace](Row row) {
        if (pane->m_chart->plot().catalog != workspace.catalog())
            return;
        for (const LevelChange &change :
             historyOf({*workspace.catalog(), row}, workspace.margin()).changes) {
            if (change.after == row)
                workspace.compareOnly(change.before, change.after);
        }
    });
    return pane;
}

ChartPane *ChartPane::gpus(Workspace &workspace, QWidget *parent)
{
    const Maker make = [](const Asked &asked) {
        return gpuPlot(asked.run,
                       asked.choose({tr("Time"), tr("Share of the limit")}) != tr("Time"));
    };
    return new ChartPane(workspace, "gpus", tr("Each GPU's best"), make, parent);
}

ChartPane *ChartPane::sweep(Workspace &workspace, QWidget *parent)
{
    const Maker make = [](const Asked &asked) {
        const Sweep sweep(asked.run);
        return sweep.plot(asked.choose(sweep.axes()));
    };
    return new ChartPane(workspace, "sweep", tr("Time against a workload's axis"), make, parent);
}

ChartPane *ChartPane::scaling(Workspace &workspace, QWidget *parent)
{
    const Maker make = [](const Asked &asked) { return scalingPlot(asked.run); };
    return new ChartPane(workspace, "scaling", tr("Your reruns over a range of sizes"), make,
                         parent);
}

ChartPane *ChartPane::roofline(Workspace &workspace, QWidget *parent)
{
    const Maker make = [](const Asked &asked) { return rooflinePlot(asked.run, asked.found); };
    return new ChartPane(workspace, "roofline", tr("Roofline"), make, parent);
}

ChartPane::ChartPane(Workspace &workspace, const QString &name, const QString &accessibleName,
                     Maker make, QWidget *parent)
    : Pane(workspace, {&Workspace::selectionChanged, &Workspace::foundChanged}, parent),
      m_make(make), m_choice(choiceBox(name + "Choice", tr("What the chart shows"), {}, this)),
      m_chart(addChart(name, accessibleName))
{
    m_chart->addControl(m_choice);
    clearWhenLate(m_chart);
    setFocusProxy(m_chart);
    tightLayout(QBoxLayout::TopToBottom, this)->addWidget(m_chart);
    connect(m_choice, &QComboBox::textActivated, this, [this](const QString &text) {
        m_chosen = text;
        invalidate();
    });
}

void ChartPane::refresh()
{
    struct Drawn {
        Plot plot;
        QStringList choices;
    };
    const CatalogPtr &catalog = workspace().catalog();
    const auto draw = [make = m_make, catalog, row = workspace().selected(),
                       found = workspace().found(), margin = workspace().margin(),
                       chosen = m_chosen] {
        Drawn drawn;
        const auto choose = [&](const QStringList &choices) {
            drawn.choices = choices;
            return choices.contains(chosen) ? chosen : choices.value(0);
        };
        drawn.plot = row ? thinned(make({{*catalog, *row}, found, margin, choose}))
                         : Plot::saying(tr("Select a run to see this chart."));
        return drawn;
    };
    job().run(catalog->size(), draw, [this](Drawn drawn) {
        m_choice->clear();
        m_choice->addItems(drawn.choices);
        m_choice->setCurrentText(m_chosen);
        m_chart->setPlot(std::move(drawn.plot));
        m_choice->setVisible(m_choice->count() > 0);
    });
}

} // namespace ks
