#pragma once

#include "views/charts/plot_canvas.h"
#include "views/style/card.h"

#include "models/items/roles.h"

class QBoxLayout;
class QLabel;
class QToolButton;

namespace ks {

/// A chart in a card, under its name and its buttons: log scale, zoom, copying and saving.
class PlotPanel : public CardFrame {
    Q_OBJECT

public:
    PlotPanel(const QString &name, const QString &title, QWidget *parent);

    /// Puts one of the owner's controls before the caption.
    void addControl(QWidget *control);
    /// Lets a control of the owner's stand for the chart's name.
    void replaceTitle(QWidget *control);
    void setPlot(Plot plot);
    const Plot &plot() const { return m_canvas->plot(); }
    PlotCanvas *canvas() const { return m_canvas; }

Q_SIGNALS:
    void activated(ks::Row row);
    void said(const QString &message);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    /// Folds the buttons into a menu where they would crowd out the name and the caption.
    void fitButtons();
    void copy();
    void save(const QString &path);

    PlotCanvas *m_canvas;
    QLabel *m_title;
    QLabel *m_caption;
    QLabel *m_empty;
    QBoxLayout *m_header;
    QToolButton *m_more;
    QList<QToolButton *> m_buttons;
    QAction *m_logarithmic;
    QList<QAction *> m_needPlot;
    std::optional<bool> m_chosenScale;
};

} // namespace ks
