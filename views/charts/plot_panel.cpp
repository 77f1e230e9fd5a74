#include "views/charts/plot_panel.h"

#include "models/base/text.h"
#include "models/items/roles.h"
#include "models/present/reports/export.h"
#include "views/charts/plot_image.h"
#include "views/style/controls.h"
#include "views/style/labels.h"

#include <QClipboard>
#include <QEvent>
#include <QFocusEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QToolButton>

namespace ks {

PlotPanel::PlotPanel(const QString &name, const QString &title, QWidget *parent)
    : CardFrame(parent), m_canvas(new PlotCanvas(this)),
      m_title(new LineLabel(this, Tone::Normal, TextStyle::Strong)),
      m_caption(new LineLabel(this, Tone::Quiet)), m_empty(plainLabel(m_canvas, Tone::Quiet)),
      m_header(new QHBoxLayout), m_more(new QToolButton(this))
{
    setObjectName(name);
    setFocusProxy(m_canvas);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setMinimumHeight(9 * fontMetrics().height());
    m_canvas->setAccessibleName(title);
    m_canvas->installEventFilter(this);
    m_title->setText(title);
    m_caption->setObjectName(name + "Caption");
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_empty->setAlignment(Qt::AlignCenter);
    tightLayout(QBoxLayout::TopToBottom, m_canvas)->addWidget(m_empty);

    m_logarithmic = addLocalAction(this, "logScale", tr("Log Scale"), "L", [this] {
        m_chosenScale = m_logarithmic->isChecked();
        m_canvas->setPlot(plot(), *m_chosenScale);
    });
    m_logarithmic->setCheckable(true);
    m_logarithmic->setIconText("Log");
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
    saveAs->setIconText(tr("Save"));
    QAction *copyAs = addLocalAction(this, "copyChart", tr("Copy Chart"), "C", [this] { copy(); });
    copyAs->setIconText(tr("Copy"));
    m_needPlot = {m_logarithmic, zoomIn, zoomOut, copyAs, saveAs};

    m_header->setSpacing(2);
    m_title->setContentsMargins(0, 0, 4, 0);
    m_header->addWidget(m_title);
    m_header->addSpacing(6);
    m_header->addWidget(m_caption, 1);
    for (QAction *action : {reset, m_logarithmic, copyAs, saveAs}) {
        QToolButton *button = linkButton(action, this, Tone::Quiet);
        button->setFont(fontOf(TextStyle::Small));
        // The chart has shortcuts for these buttons, so Tab skips them.
        button->setFocusPolicy(Qt::NoFocus);
        connect(action, &QAction::enabledChanged, this, &PlotPanel::fitButtons);
        m_buttons << button;
        m_header->addWidget(button);
    }
    m_more->setText("⋯");
    m_more->setAccessibleName(tr("More"));
    m_more->setProperty("plain", true);
    m_more->setFocusPolicy(Qt::NoFocus);
    setTone(m_more, Tone::Quiet);
    connect(m_more, &QToolButton::clicked, this, [this] {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(actions());
        menu->popup(m_more->mapToGlobal(m_more->rect().bottomLeft()));
    });
    m_header->addWidget(m_more);
    QBoxLayout *layout = tightLayout(QBoxLayout::TopToBottom, this);
    layout->setContentsMargins(padding, 8, padding - 4, 8);
    layout->setSpacing(4);
    layout->addLayout(m_header);
    layout->addWidget(m_canvas, 1);

    connect(m_canvas, &PlotCanvas::activated, this, &PlotPanel::activated);
    connect(m_canvas, &PlotCanvas::zoomChanged, this,
            [this, reset] { reset->setEnabled(m_canvas->isZoomed()); });
    setPlot({});
}

void PlotPanel::addControl(QWidget *control)
{
    m_header->insertWidget(m_header->indexOf(m_caption) - 1, control);
}

void PlotPanel::replaceTitle(QWidget *control)
{
    m_title->hide();
    control->setFont(m_title->font());
    addControl(control);
}

void PlotPanel::setPlot(Plot plot)
{
    m_empty->setText(plot.caption);
    m_empty->setVisible(plot.isEmpty());
    m_caption->setText(plot.isEmpty()         ? QString()
                       : plot.brief.isEmpty() ? plot.caption
                                              : plot.brief);
    m_caption->setToolTip(plainToolTip(joinPresent({plot.title, plot.caption}, "\n")));
    m_canvas->setAccessibleDescription(joinPresent({plot.title, plot.caption}, ". "));
    m_logarithmic->setChecked(m_chosenScale.value_or(plot.logarithmic));
    for (QAction *action : std::as_const(m_needPlot))
        action->setEnabled(!plot.isEmpty());
    m_canvas->setPlot(std::move(plot), m_logarithmic->isChecked());
    fitButtons();
}

void PlotPanel::fitButtons()
{
    int needed = 2 * padding + std::min(m_caption->sizeHint().width(), 11 * fontMetrics().height());
    for (int i = 0; i < m_header->indexOf(m_caption); ++i)
        needed += m_header->itemAt(i)->sizeHint().width();
    for (const QToolButton *button : std::as_const(m_buttons))
        needed += button->isEnabled() ? button->sizeHint().width() + m_header->spacing() : 0;
    for (QToolButton *button : std::as_const(m_buttons))
        button->setVisible(button->isEnabled() && needed <= width());
    m_more->setVisible(needed > width() && !plot().isEmpty());
}

void PlotPanel::resizeEvent(QResizeEvent *)
{
    fitButtons();
}

bool PlotPanel::eventFilter(QObject *, QEvent *event)
{

    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        setOutlined(m_canvas->hasFocus() &&
                    static_cast<QFocusEvent *>(event)->reason() != Qt::MouseFocusReason);
    return false;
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
