#include "views/charts/bar_chart.h"

#include "models/present/format.h"
#include "views/charts/chart_view.h"
#include "views/theme.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QHorizontalStackedBarSeries>
#include <QToolTip>
#include <algorithm>
#include <cmath>

namespace ks {

BarChart::BarChart(QWidget *parent) : QWidget(parent), m_view(charts::addChartView(this))
{
    setAccessibleName(tr("Ranking chart"));
}

int BarChart::capacity() const
{
    const int line = fontMetrics().height();
    return std::max(3, (height() - 4 * line) / (line + 8));
}

void BarChart::setBars(RankingBars bars)
{
    m_bars = std::move(bars);
    QChart *chart = m_view->chart();
    charts::clear(chart);
    if (m_bars.bars.empty())
        return;
    const double longest = std::ranges::max(m_bars.bars, {}, &RankingBars::Bar::value).value;
    if (!std::isfinite(2 * longest))
        return;
    const DisplayUnit unit = displayUnit(longest, m_bars.metric);

    // A set has one colour, so the selected run has a set of its own. The first bar is the lowest.
    auto *others = new QBarSet({});
    auto *selected = new QBarSet({});
    auto *names = new QBarCategoryAxis;
    for (auto bar = m_bars.bars.rbegin(); bar != m_bars.bars.rend(); ++bar) {
        *others << (bar->selected ? 0 : bar->value / unit.size);
        *selected << (bar->selected ? bar->value / unit.size : 0);
        // An axis gets two fifths of the chart at most, and clips what is longer.
        const QString label =
            fontMetrics().elidedText(bar->label, Qt::ElideMiddle, width() * 2 / 5 - 24);
        // The axis drops a label that it has already, so an unseen comment makes each unique.
        names->append(label.toHtmlEscaped() + QString("<!--%1-->").arg(bar->row));
    }
    for (const auto &[set, colour] :
         {std::pair(others, colours::accentSoft), {selected, colours::accent}}) {
        set->setColor(colour);
        set->setPen(Qt::NoPen);
    }
    auto *series = new QHorizontalStackedBarSeries;
    series->append({others, selected});
    series->setBarWidth(std::min(0.7, 0.12 * static_cast<double>(m_bars.bars.size())));

    QValueAxis *values = charts::roundAxis({0, 1.04 * longest / unit.size}, 4);
    values->setTitleText(tr("%1, lower is better").arg(unit.name).toHtmlEscaped());
    names->setGridLineVisible(false);
    names->setLineVisible(false);
    charts::addAxis(chart, names, Qt::AlignLeft);
    charts::addAxis(chart, values, Qt::AlignBottom);
    charts::addSeries(chart, series);
    values->setRange(0, 1.04 * longest / unit.size);

    const auto barAt = [this](int index) { return m_bars.bars[m_bars.bars.size() - 1 - index]; };
    connect(series, &QAbstractBarSeries::hovered, this, [this, barAt](bool over, int index) {
        const QString text =
            barAt(index).label + '\n' + formatExactly(barAt(index).value, m_bars.metric);
        QToolTip::showText(QCursor::pos(), plainToolTip(over ? text : QString()), this);
    });
    // Selecting redraws the chart, which must wait until the click has left the bar.
    connect(series, &QAbstractBarSeries::clicked, this, [this, barAt](int index) {
        QMetaObject::invokeMethod(
            this, [this, row = barAt(index).row] { Q_EMIT activated(row); }, Qt::QueuedConnection);
    });
}

void BarChart::resizeEvent(QResizeEvent *)
{
    Q_EMIT capacityChanged();
}

} // namespace ks
