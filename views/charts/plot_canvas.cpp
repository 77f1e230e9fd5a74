#include "views/charts/plot_canvas.h"

#include "models/items/roles.h"
#include "views/charts/plot_drawing.h"

#include <QApplication>
#include <QChartView>
#include <QRubberBand>
#include <QToolTip>

namespace ks {

PlotCanvas::PlotCanvas(QWidget *parent)
    : QWidget(parent), m_view(new QChartView(this)),
      m_band(new QRubberBand(QRubberBand::Rectangle, this))
{
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_view->chart()->setMinimumSize(1, 1);
    m_view->setBackgroundBrush(colours().base);
    m_band->hide();
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void PlotCanvas::setPlot(Plot plot, bool logarithmic)
{
    m_plot = std::move(plot);
    const Viewport before = std::exchange(m_whole, Viewport::fitting(m_plot, logarithmic));
    show(before == m_whole ? m_viewport : m_whole);
}

void PlotCanvas::show(const Viewport &viewport)
{
    m_viewport = viewport;
    m_isStale = !isVisible();
    if (!m_isStale) {
        m_view->chart()->resize(m_view->size());
        drawPlot(m_view->chart(), m_plot, m_viewport, colours(), fontOf(TextStyle::Small));
    }
    Q_EMIT zoomChanged();
}

void PlotCanvas::resizeEvent(QResizeEvent *)
{
    m_view->setGeometry(rect());
    show(m_viewport);
}

void PlotCanvas::showEvent(QShowEvent *)
{
    if (m_isStale)
        show(m_viewport);
}

QRectF PlotCanvas::placeOf(const Mark &mark) const
{
    const QRectF area = m_view->chart()->plotArea();
    const auto pointAt = [&](double x, double y) {
        return QPointF(area.left() + area.width() * m_viewport.x.positionOf(x),
                       area.bottom() - area.height() * m_viewport.y.positionOf(y));
    };
    const QPointF point = pointAt(mark.x, mark.y);
    return QRectF(point, std::isnan(mark.x2) ? point : pointAt(mark.x2, mark.y2)).normalized();
}

QPointF PlotCanvas::positionAt(QPointF point) const
{
    const QRectF area = m_view->chart()->plotArea();
    return {std::clamp((point.x() - area.left()) / area.width(), 0.0, 1.0),
            std::clamp((area.bottom() - point.y()) / area.height(), 0.0, 1.0)};
}

PlotCanvas::Hit PlotCanvas::markAt(QPointF point) const
{
    Hit hit{};
    double nearest = 10;
    for (const Series &series : m_plot.series) {
        for (const Mark &mark : series.marks) {
            if ((!mark.run && mark.note.isEmpty() && series.name.isEmpty()) ||
                series.shape == Series::Shape::Band || series.shape == Series::Shape::Guide)
                continue;
            const QRectF place = placeOf(mark);
            const double distance =
                std::hypot(point.x() - std::clamp(point.x(), place.left(), place.right()),
                           point.y() - std::clamp(point.y(), place.top(), place.bottom()));
            // What is drawn later lies on top.
            if (distance <= nearest) {
                nearest = distance;
                hit = {&series, &mark};
            }
        }
    }
    return hit;
}

void PlotCanvas::zoomTo(const QRectF &positions)
{
    const auto within = [](const PlotAxis &axis, const Scale &now, const Scale &whole, double from,
                           double to) {
        const double first = now.positionOf(whole.valueAt(0));
        const double last = now.positionOf(whole.valueAt(1));
        if (to - from >= 0.999 * (last - first))
            return whole;
        // Qt Charts cannot draw a line that is very many times longer than the plot.
        if (to - from < 1e-4 * (last - first))
            return now;
        const double shift = std::max(first - from, 0.0) + std::min(last - to, 0.0);
        const Scale zoomed = now.zoomedTo(from + shift, to + shift);
        // Between two whole numbers, or within an hour, there would be nothing to label.
        // A log scale may have only two ticks in most of a decade, and must still zoom through
        // that.
        const std::size_t fewest = now.isLogarithmic() ? 2 : 3;
        return zoomed.ticks(axis, 20).size() < fewest && to - from < 1 ? now : zoomed;
    };
    const bool rows = m_plot.y.kind == PlotAxis::Kind::Rows;
    if (!m_plot.isEmpty()) {
        show({within(m_plot.x, m_viewport.x, m_whole.x, positions.left(), positions.right()),
              rows ? m_whole.y
                   : within(m_plot.y, m_viewport.y, m_whole.y, positions.top(),
                            positions.bottom())});
    }
}

void PlotCanvas::zoomAbout(QPointF position, double factor)
{
    zoomTo({position - position / factor, QSizeF(1, 1) / factor});
}

void PlotCanvas::zoom(double factor)
{
    QPointF centre(0.5, 0.5);
    for (const Series &series : m_plot.series) {
        const auto found = std::ranges::find(series.marks, m_plot.selected, &Mark::run);
        if (m_plot.selected && found != series.marks.end())
            centre = positionAt(placeOf(*found).center());
    }
    zoomAbout(centre, factor);
}

bool PlotCanvas::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const auto [series, mark] = markAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       mark ? plainToolTip(m_plot.describe(*series, *mark)) : QString(), this);
    return true;
}

void PlotCanvas::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_pressed = event->pos();
}

void PlotCanvas::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_pressed) {
        const Mark *mark = markAt(event->position()).second;
        setCursor(mark && mark->run ? Qt::PointingHandCursor : Qt::ArrowCursor);
    } else if ((event->pos() - *m_pressed).manhattanLength() >= QApplication::startDragDistance()) {
        m_band->setGeometry(QRect::span(*m_pressed, event->pos()));
        m_band->show();
    }
}

void PlotCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<QPoint> from = std::exchange(m_pressed, std::nullopt);
    m_band->hide();
    if (!from)
        return;
    const QPoint moved = event->pos() - *from;
    if (moved.manhattanLength() < QApplication::startDragDistance()) {
        if (const Mark *mark = markAt(event->position()).second; mark && mark->run)
            Q_EMIT activated(*mark->run);
        return;
    }
    QRectF box = QRectF(positionAt(*from), positionAt(event->position())).normalized();
    // A drag along one axis zooms that one alone.
    if (std::abs(moved.y()) < QApplication::startDragDistance())
        box = {box.left(), 0, box.width(), 1};
    else if (std::abs(moved.x()) < QApplication::startDragDistance())
        box = {0, box.top(), 1, box.height()};
    zoomTo(box);
}

void PlotCanvas::mouseDoubleClickEvent(QMouseEvent *)
{
    resetZoom();
}

void PlotCanvas::wheelEvent(QWheelEvent *event)
{
    // A page that scrolls keeps the plain wheel for itself.
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        event->ignore();
        return;
    }
    zoomAbout(positionAt(event->position()), std::pow(1.3, event->angleDelta().y() / 120.0));
}

void PlotCanvas::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const QPoint direction(int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                           int{key == Qt::Key_Up} - int{key == Qt::Key_Down});
    if (direction.isNull())
        QWidget::keyPressEvent(event);
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        zoomTo({0.2 * QPointF(direction), QSizeF(1, 1)});
    else
        stepThroughRuns(direction.x() - direction.y());
}

void PlotCanvas::stepThroughRuns(int step)
{
    std::vector<std::tuple<double, double, Row>> order;
    for (const Series &series : m_plot.series) {
        for (const Mark &mark : series.marks) {
            if (mark.run)
                order.emplace_back(
                    m_plot.y.kind == PlotAxis::Kind::Rows ? -std::round(mark.y) : mark.x,
                    m_plot.y.kind == PlotAxis::Kind::Rows ? mark.x : -mark.y, *mark.run);
        }
    }
    std::ranges::sort(order);
    if (step < 0)
        std::ranges::reverse(order);
    const auto isSelected = [&](const auto &entry) {
        return std::get<Row>(entry) == m_plot.selected;
    };
    const auto here = std::ranges::find_if(order, isSelected);
    const auto next =
        std::find_if_not(here == order.end() ? order.begin() : here, order.end(), isSelected);
    if (next != order.end())
        Q_EMIT activated(std::get<Row>(*next));
}

} // namespace ks
