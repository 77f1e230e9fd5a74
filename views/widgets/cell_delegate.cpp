#include "views/widgets/cell_delegate.h"

#include "models/items/roles.h"
#include "views/style/flat_style.h"
#include "views/style/shortening.h"
#include "views/style/theme.h"
#include "views/widgets/figure_views.h"

#include <QGlyphRun>
#include <QPainter>
#include <QRawFont>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>

namespace ks {
namespace {

constexpr int besideText = 6;

Heading headingAbove(const QModelIndex &index)
{
    return index.model()->headerData(index.column(), Qt::Horizontal, HeadingRole).value<Heading>();
}

int tabularWidth(const QString &text, const QFontMetrics &metrics)
{
    static const QRegularExpression digit("[1-9]");
    return metrics.horizontalAdvance(QString(text).replace(digit, "0"));
}

/// Draws text at the right with every digit as wide as a zero, so that those of a column line up.
/// Qt can ask a font for such figures only from 6.7 on.
void drawTabular(QPainter &painter, const QRect &area, const QString &text)
{
    const QRawFont font = QRawFont::fromFont(painter.font());
    const QList<quint32> glyphs = font.glyphIndexesForString(text + '0');
    if (glyphs.size() != text.size() + 1 || glyphs.contains(0)) {
        painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, text);
        return;
    }
    const QList<QPointF> advances = font.advancesForGlyphIndexes(glyphs);
    const QFontMetrics metrics = painter.fontMetrics();
    QPointF end(area.right() + 1, area.top() +
                                      std::floor((area.height() - metrics.height()) / 2.0) +
                                      metrics.ascent());
    QList<QPointF> positions(text.size());
    for (qsizetype i = text.size() - 1; i >= 0; --i) {
        const QPointF width = text[i].isDigit() ? advances.last() : advances[i];
        end -= width;
        positions[i] = end + (width - advances[i]) / 2;
    }
    QGlyphRun run;
    run.setRawFont(font);
    run.setGlyphIndexes(glyphs.first(text.size()));
    run.setPositions(positions);
    painter.drawGlyphRun({}, run);
}

void drawHistogram(QPainter &painter, const QRect &room, const QVariantList &heights)
{
    const double step = room.width() / static_cast<double>(heights.size());
    const double base = room.bottom() - 6, tallest = room.height() - 13;
    painter.fillRect(QRectF(room.left(), base, room.width(), 1), colours().line);
    painter.setPen(Qt::NoPen);
    for (qsizetype bin = 0; bin < heights.size(); ++bin) {
        const double height =
            heights[bin].toDouble() > 0 ? std::max(heights[bin].toDouble() * tallest, 2.0) : 0;
        painter.setBrush(bin == 0 ? colours().accent : colours().medium);
        painter.drawRoundedRect(QRectF(room.left() + step * static_cast<double>(bin),
                                       base + 1 - height, step - 1.5, height),
                                1, 1);
    }
}

void drawName(QPainter &painter, QRect area, const QModelIndex &index)
{
    const QString suffix = index.data(SuffixRole).toString();
    const int suffixWidth =
        suffix.isEmpty() ? 0 : painter.fontMetrics().horizontalAdvance(suffix) + besideText;
    const QFont plain = painter.font();
    if (index.data(StrongRole).toBool())
        painter.setFont(fontOf(TextStyle::Strong));
    const int room = area.width() - suffixWidth;
    const QString shown =
        index.data(ElideMiddleRole).toBool()
            ? elidedApart(index, painter.fontMetrics(), room)
            : elided(index.data().toString(), painter.fontMetrics(), Qt::ElideRight, room);
    painter.drawText(area, Qt::AlignVCenter, shown);
    if (suffix.isEmpty())
        return;
    area.setLeft(area.left() + painter.fontMetrics().horizontalAdvance(shown) + besideText);
    painter.setFont(plain);
    painter.setPen(colours().of(Tone::Quiet));
    painter.drawText(area, Qt::AlignVCenter, suffix);
}

} // namespace

void drawBar(QPainter &painter, const QRect &room, double share, const QColor &ink)
{
    const QRectF track(room.left(), room.center().y() - 2, room.width(), 6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().tinted(colours().muted, 0.25F));
    painter.drawRoundedRect(track, 3, 3);
    if (share <= 0)
        return;
    painter.setBrush(ink);
    painter.drawRoundedRect(
        QRectF(track.topLeft(), QSizeF(std::max(share * track.width(), 3.0), 6)), 3, 3);
}

int CellDelegate::widthOf(const QModelIndex &index, const QFontMetrics &metrics)
{
    const Heading heading = headingAbove(index);
    const QString text = index.data().toString().left(200),
                  suffix = index.data(SuffixRole).toString();
    const int bar = heading.barWidth * metrics.height();
    if (index.data(ChipRole).toBool())
        return ChipRow::sizeOfChip(text).width();
    if (heading.numeric)
        return tabularWidth(text, metrics) + (bar > 0 ? bar + besideText : 0);
    return bar > 0 ? bar
                   : metrics.horizontalAdvance(text) +
                         (suffix.isEmpty() ? 0 : metrics.horizontalAdvance(suffix) + besideText);
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const
{
    return {0, rowHeight(option.fontMetrics)};
}

void CellDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    const Colours &theme = colours();
    const QRect &cell = option.rect;
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(cell, theme.selection);
    if (cell.left() <= 0 && std::ranges::count(m_pinned, index.data(RunRole).toUInt()) > 0)
        painter->fillRect(0, cell.top() + 3, 3, cell.height() - 7, theme.accent);
    // An underline marks the cell that has the keyboard focus.
    const bool hasFocus =
        option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    painter->fillRect(cell.adjusted(0, cell.height() - 1, 0, 0),
                      hasFocus ? theme.accent : theme.tinted(theme.line, 0.6F));

    const Heading heading = headingAbove(index);
    const QString text = index.data().toString();
    const auto tone = static_cast<Tone>(index.data(ToneRole).toInt());
    QRect area = cell.adjusted(FlatStyle::cellPadding, 0, -FlatStyle::cellPadding, -1);
    const int barWidth = heading.barWidth * option.fontMetrics.height();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(option.font);
    if (index.data(ChipRole).toBool()) {
        ChipRow::drawChip(*painter,
                          QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignVCenter,
                                              ChipRow::sizeOfChip(text), area),
                          text, Tone::Quiet);
    } else if (heading.numeric) {
        if (const QVariant share = index.data(BarRole); share.isValid() && barWidth > 0)
            drawBar(*painter, area.adjusted(area.width() - barWidth, 0, 0, 0), share.toDouble(),
                    heading.hasPaleBar ? theme.medium : theme.accent);
        area.adjust(0, 0, barWidth > 0 ? -barWidth - besideText : 0, 0);
        painter->setPen(theme.of(tone));
        drawTabular(*painter, area,
                    elided(text, option.fontMetrics, Qt::ElideRight,
                           area.width() + FlatStyle::cellPadding));
    } else if (barWidth > 0) {
        if (const QVariantList heights = index.data(HistogramRole).toList(); !heights.isEmpty())
            drawHistogram(*painter,
                          {area.topLeft(), QSize(std::min(barWidth, area.width()), area.height())},
                          heights);
    } else {
        painter->setPen(theme.of(tone));
        drawName(*painter, area, index);
    }
    painter->restore();
}

} // namespace ks
