#include "views/charts/chart_view.h"

#include "views/theme.h"

#include <QGraphicsLayout>
#include <QVBoxLayout>
#include <cmath>

namespace ks::charts {

QChartView *addChartView(QWidget *parent)
{
    auto *view = new QChartView(parent);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFrameShape(QFrame::NoFrame);
    view->setFocusPolicy(Qt::NoFocus);
    QChart *chart = view->chart();
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setMargins({6, 4, 14, 2});
    chart->setBackgroundRoundness(0);
    chart->setBackgroundPen(Qt::NoPen);
    chart->legend()->hide();
    chart->legend()->setFont(parent->font());
    chart->legend()->setLabelColor(colourOf(Tone::Normal));
    chart->legend()->layout()->setContentsMargins(0, 0, 0, 0);

    auto *layout = new QVBoxLayout(parent);
    layout->setContentsMargins({});
    layout->addWidget(view);
    return view;
}

void clear(QChart *chart)
{
    chart->removeAllSeries();
    for (QAbstractAxis *axis : chart->axes()) {
        chart->removeAxis(axis);
        delete axis;
    }
}

void addAxis(QChart *chart, QAbstractAxis *axis, Qt::Alignment side)
{
    axis->setLabelsFont(chart->legend()->font());
    axis->setTitleFont(chart->legend()->font());
    axis->setLabelsColor(colourOf(Tone::Quiet));
    axis->setTitleBrush(colourOf(Tone::Quiet));
    axis->setLinePenColor(colours::line);
    axis->setGridLineColor(colours::line.lighter(106));
    axis->setTruncateLabels(false);
    chart->addAxis(axis, side);
}

void addSeries(QChart *chart, QAbstractSeries *series)
{
    chart->addSeries(series);
    for (QAbstractAxis *axis : chart->axes())
        series->attachAxis(axis);
}

QValueAxis *roundAxis(Interval range, int ticks, double leastStep)
{
    const double rough = std::max((range.high - range.low) / ticks, leastStep);
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    double step = power;
    for (const int factor : {2, 5, 10}) {
        if (step < rough)
            step = factor * power;
    }
    auto *axis = new QValueAxis;
    axis->setRange(range.low, range.high);
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickAnchor(std::floor(range.low / step) * step);
    axis->setTickInterval(step);
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
    axis->setLabelFormat("%." + QString::number(decimals) + 'f');
    return axis;
}

} // namespace ks::charts
