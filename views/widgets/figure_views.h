#pragma once

// Widgets for the figures, chips and small tables of models/present/figures.h.

#include "models/present/figures.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace ks {

class CardFrame;

/// Large figures in cards of one width, up to four on a line.
class FigureCards : public QWidget {
    Q_OBJECT

public:
    FigureCards(const QString &name, QWidget *parent);

    void setFigures(const std::vector<Figure> &figures);

private:
    struct Shown {
        CardFrame *card;
        QLabel *label, *value, *note;
    };

    Shown makeCard();

    QGridLayout *m_grid;
    std::vector<Shown> m_shown;
};

/// A small table with a line under each row.
class SheetView : public QWidget {
    Q_OBJECT

public:
    /// Figures stand at the right on one line. Facts do too, but have one value on each row, which
    /// may be a link and takes all the room that its name leaves. Text wraps.
    enum class Content : std::uint8_t { Figures, Facts, Text };

    SheetView(const QString &name, Content content, QWidget *parent);

    /// The names of the rows are quiet, unless this gives them their cells' tones.
    void showNamesInTheirTones() { m_tonesNames = true; }
    /// The view is hidden while the sheet has no rows.
    void setSheet(const Sheet &sheet);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QLabel *labelAt(std::size_t row, std::size_t column);
    static void showCell(QLabel *label, const Cell &cell, bool isName);

    Content m_content;
    bool m_tonesNames = false;
    QGridLayout *m_grid;
    std::vector<std::vector<QLabel *>> m_labels; ///< They are reused, and hidden while unused.
    std::size_t m_rows = 0;
    std::vector<std::pair<QLabel *, double>> m_bars;
};

/// Short caveats in rounded boxes, which wrap like words.
class ChipRow : public QWidget {
    Q_OBJECT

public:
    ChipRow(const QString &name, QWidget *parent);

    void setChips(const std::vector<Cell> &chips);
    /// Draws one chip's box and text.
    static void drawChip(QPainter &painter, const QRect &box, const QString &text, Tone tone);
    static QSize sizeOfChip(const QString &text);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    std::vector<QRect> boxesWithin(int width) const;

    std::vector<Cell> m_chips;
};

} // namespace ks
