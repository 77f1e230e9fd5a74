#include "views/charts/plot_panel.h"

#include "models/present/reports/export.h"
#include "views/charts/plot_image.h"
#include "views/style/controls.h"
#include "views/style/theme.h"

#include <QClipboard>
#include <QEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>
#include <QPainter>
#include <QToolButton>

namespace ks {

PlotPanel::PlotPanel(const QString &name, const QString &accessibleName, QWidget *parent)
    : QWidget(parent), m_canvas(new PlotCanvas(this)), m_caption(plainLabel(this, Tone::Quiet)),
      m_header(controlRow())
{
    setObjectName(name);
    setFocusProxy(m_canvas);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    m_canvas->setAccessibleName(accessibleName);
    m_canvas->installEventFilter(this);
    m_caption->setObjectName(name + "Caption");
    m_caption->setMinimumWidth(1);

    m_logarithmic = addLocalAction(this, "logScale", tr("Log Scale"), "L", [this] {
        m_chosenScale = m_logarithmic->isChecked();
        m_canvas->setPlot(plot(), *m_chosenScale);
    });
    m_logarithmic->setCheckable(true);
    m_logarithmic->setIconText("log");
    QAction *zoomIn =
        addLocalAction(this, "zoomIn", tr("Zoom In"), "+", [this] { m_canvas->zoom(1.6); });
    zoomIn->setShortcuts({QKeySequence("+"), QKeySequence("=")});
    QAction *zoomOut =
        addLocalAction(this, "zoomOut", tr("Zoom Out"), "-", [this] { m_canvas->zoom(1 / 1.6); });
    QAction *reset =
        addLocalAction(this, "resetZoom", tr("Show All"), "0", [this] { m_canvas->resetZoom(); });
    QAction *saveAs = addLocalAction(this, "saveChart", tr("Save Chart…"), "S", [this] {
        askWhereToSave(this, tr("Save Chart"), "chart",
                       {"PNG (*.png)", "SVG (*.svg)", "PDF (*.pdf)"},
                       [this](const QString &path) { save(path); });
    });
    saveAs->setIconText(tr("Save…"));
    QAction *copyAs = addLocalAction(this, "copyChart", tr("Copy Chart"), "C", [this] { copy(); });
    copyAs->setIconText(tr("Copy"));
    m_needPlot = {m_logarithmic, zoomIn, zoomOut, copyAs, saveAs};

    m_header->addWidget(m_caption, 1);
    for (QAction *action : {reset, m_logarithmic, copyAs, saveAs}) {
        QToolButton *button = smallButton(action, this);
        // The chart has shortcuts for these buttons, so Tab skips them.
        button->setFocusPolicy(Qt::NoFocus);
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        m_header->addWidget(button, 0, Qt::AlignTop);
    }
    QBoxLayout *layout = tightLayout(QBoxLayout::TopToBottom, this);
    layout->addLayout(m_header);
    layout->addWidget(m_canvas, 1);

    connect(m_canvas, &PlotCanvas::activated, this, &PlotPanel::activated);
    connect(m_canvas, &PlotCanvas::zoomChanged, this,
            [this, reset] { reset->setEnabled(m_canvas->isZoomed()); });
    setPlot({});
}

void PlotPanel::addControl(QWidget *control)
{
    m_header->insertWidget(0, control, 0, Qt::AlignTop);
}

void PlotPanel::putCaptionBelowButtons()
{
    m_header->insertStretch(m_header->indexOf(m_caption), 1);
    m_header->removeWidget(m_caption);
    m_caption->setContentsMargins(10, 0, 10, 0);
    static_cast<QBoxLayout *>(layout())->insertWidget(1, m_caption);
}

void PlotPanel::setPlot(Plot plot, Tone captionTone)
{
    m_caption->setText(plot.caption);
    setTone(m_caption, captionTone);
    m_canvas->setAccessibleDescription(plot.caption);
    m_logarithmic->setChecked(m_chosenScale.value_or(plot.logarithmic));
    for (QAction *action : std::as_const(m_needPlot))
        action->setEnabled(!plot.isEmpty());
    m_canvas->setPlot(std::move(plot), m_logarithmic->isChecked());
}

bool PlotPanel::eventFilter(QObject *, QEvent *event)
{

    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    return false;
}

void PlotPanel::paintEvent(QPaintEvent *)
{
    // A bar at the edge shows that the chart has the keyboard focus.
    if (m_canvas->hasFocus())
        QPainter(this).fillRect(0, 0, 3, m_canvas->y(), colours().accent);
}

void PlotPanel::copy()
{
    auto *copied = new QMimeData;
    copied->setImageData(plotAsImage(plot(), m_canvas->viewport()));
    copied->setData("image/svg+xml", plotAsSvg(plot(), m_canvas->viewport()));
    copied->setData("application/pdf", plotAsPdf(plot(), m_canvas->viewport()));
    QGuiApplication::clipboard()->setMimeData(copied);
    Q_EMIT said(tr("The chart is on the clipboard."));
}

void PlotPanel::save(const QString &path)
{
    const qsizetype format =
        QStringList{"png", "svg", "pdf"}.indexOf(path.section('.', -1).toLower());
    if (format < 0) {
        Q_EMIT said(tr("%1 must end in .png, .svg or .pdf.").arg(path));
        return;
    }
    const QString failure = writeWhole(path, [&](QIODevice &file) {
        file.write(
            std::array{plotAsPng, plotAsSvg, plotAsPdf}[format](plot(), m_canvas->viewport()));
    });
    Q_EMIT said(failure.isEmpty() ? tr("Saved %1.").arg(path) : failure);
}

} // namespace ks
