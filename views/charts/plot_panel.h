#pragma once

#include "views/charts/plot_canvas.h"

#include "models/items/roles.h"

class QBoxLayout;
class QLabel;

namespace ks {

/// A chart under its caption and its buttons: log scale, zoom, copying and saving.
class PlotPanel : public QWidget {
    Q_OBJECT

public:
    PlotPanel(const QString &name, const QString &accessibleName, QWidget *parent);

    /// Puts one of the owner's controls before the caption.
    void addControl(QWidget *control);
    /// Gives the caption a line of its own, which a narrow chart needs.
    void putCaptionBelowButtons();
    void setPlot(Plot plot, Tone captionTone = Tone::Quiet);
    const Plot &plot() const { return m_canvas->plot(); }
    PlotCanvas *canvas() const { return m_canvas; }

Q_SIGNALS:
    void activated(ks::Row row);
    void said(const QString &message);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void copy();
    void save(const QString &path);

    PlotCanvas *m_canvas;
    QLabel *m_caption;
    QBoxLayout *m_header;
    QAction *m_logarithmic;
    QList<QAction *> m_needPlot;
    std::optional<bool> m_chosenScale;
};

} // namespace ks
