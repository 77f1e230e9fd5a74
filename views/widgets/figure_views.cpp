#include "views/widgets/figure_views.h"

#include "models/base/text.h"
#include "models/items/roles.h"
#include "views/style/card.h"
#include "views/style/controls.h"
#include "views/style/labels.h"
#include "views/widgets/cell_delegate.h"

#include <QGridLayout>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace ks {

FigureCards::FigureCards(const QString &name, QWidget *parent)
    : QWidget(parent), m_grid(new QGridLayout(this))
{
    setObjectName(name);
    m_grid->setContentsMargins({});
    m_grid->setSpacing(CardFrame::gap);
}

FigureCards::Shown FigureCards::makeCard()
{
    auto *card = new CardFrame(this);
    auto *value = new LineLabel(card, Tone::Normal, TextStyle::Headline);
    value->shrinkToFit();
    const Shown shown{card, new LineLabel(card, Tone::Quiet, TextStyle::Small), value,
                      plainLabel(card, Tone::Quiet, TextStyle::Small)};
    QBoxLayout *layout = tightLayout(QBoxLayout::TopToBottom, card);
    layout->setContentsMargins(CardFrame::padding, 11, CardFrame::padding, 11);
    for (QLabel *label : {shown.label, shown.value, shown.note}) {
        QSizePolicy policy = label->sizePolicy();
        policy.setHorizontalPolicy(QSizePolicy::Ignored);
        label->setSizePolicy(policy);
        layout->addWidget(label);
    }
    layout->addStretch();
    return shown;
}

void FigureCards::setFigures(const std::vector<Figure> &figures)
{
    constexpr int most = 4;
    const auto count = static_cast<int>(figures.size());
    const int columns = count <= most ? count : (count + 1) / 2;
    while (m_shown.size() < figures.size())
        m_shown.push_back(makeCard());
    for (int column = 0; column < most; ++column)
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
    for (int i = 0; i < std::ssize(m_shown); ++i) {
        const auto &[card, label, value, note] = m_shown[i];
        m_grid->removeWidget(card);
        card->setVisible(i < count);
        if (i >= count)
            continue;
        const Figure &figure = figures[i];
        m_grid->addWidget(card, i / columns, i % columns);
        label->setText(figure.label);
        value->setText(figure.value);
        note->setText(figure.note);
        note->setVisible(!figure.note.isEmpty());
        setTone(value, figure.tone);
        card->setTint(figure.isVerdict ? figure.tone : Tone::Normal);
        card->setToolTip(plainToolTip(figure.help));
        card->setAccessibleName(joinPresent({figure.label, figure.value, figure.note}, ", "));
    }
}

SheetView::SheetView(const QString &name, Content content, QWidget *parent)
    : QWidget(parent), m_content(content), m_grid(new QGridLayout(this))
{
    setObjectName(name);
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(1);
    m_grid->setHorizontalSpacing(content == Content::Text ? 16 : 8);
    m_grid->setAlignment(Qt::AlignTop);
}

QLabel *SheetView::labelAt(std::size_t row, std::size_t column)
{
    if (row == m_labels.size())
        m_labels.emplace_back();
    if (column < m_labels[row].size())
        return m_labels[row][column];
    const bool wraps = m_content == Content::Text;
    QLabel *label = m_labels[row].emplace_back(wraps ? plainLabel(this) : new LineLabel(this));
    label->setContentsMargins(0, wraps ? 4 : 3, 0, wraps ? 4 : 3);
    label->setAlignment(wraps ? Qt::AlignTop : column > 0 ? Qt::AlignRight : Qt::AlignLeft);
    const auto line = static_cast<int>(row);
    if (m_content != Content::Facts) {
        m_grid->addWidget(label, line, static_cast<int>(column));
        return label;
    }
    if (column == 0)
        m_grid->addLayout(new QHBoxLayout, line, 0);
    else
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    static_cast<QBoxLayout *>(m_grid->itemAtPosition(line, 0))
        ->addWidget(label, static_cast<int>(column));
    return label;
}

void SheetView::showCell(QLabel *label, const Cell &cell, bool isName)
{
    constexpr qsizetype longest = 600;
    label->setText(cell.text.size() > longest ? cell.text.left(longest) + QChar(u'…') : cell.text);
    setTone(label, isName ? Tone::Quiet : cell.tone);
    label->setToolTip(plainToolTip(joinPresent({cell.help, cell.link}, "\n")));
    if (auto *line = qobject_cast<LineLabel *>(label))
        line->setLink(cell.link);
}

void SheetView::setSheet(const Sheet &sheet)
{
    std::vector<std::vector<Cell>> all = sheet.rows;
    if (!sheet.header.empty())
        all.insert(all.begin(), sheet.header);
    m_rows = all.size();
    m_bars.clear();
    std::vector<qsizetype> longest(
        std::max<std::size_t>(m_grid->columnCount(), all.empty() ? 0 : all.front().size()));
    for (std::size_t row = 0; row < all.size(); ++row) {
        const bool isHeader = row == 0 && !sheet.header.empty();
        for (std::size_t column = 0; column < all[row].size(); ++column) {
            QLabel *label = labelAt(row, column);
            label->setFont(fontOf(isHeader ? TextStyle::SmallStrong : TextStyle::Body));
            showCell(label, all[row][column], isHeader || (column == 0 && !m_tonesNames));
            const std::optional<double> bar = all[row][column].bar;
            const int margin = label->contentsMargins().top();
            label->setContentsMargins(0, margin, bar ? 4 * fontMetrics().height() : 0, margin);
            if (bar)
                m_bars.emplace_back(label, *bar);
            // The last figure of a row is its point, so others are cut first.
            if (m_content == Content::Figures)
                label->setMinimumWidth(column + 1 == all[row].size()
                                           ? std::min(label->sizeHint().width(),
                                                      (bar ? 10 : 6) * fontMetrics().height())
                                           : 0);
            longest[column] = std::max(longest[column], all[row][column].text.size());
        }
    }
    for (std::size_t row = 0; row < m_labels.size(); ++row) {
        for (std::size_t column = 0; column < m_labels[row].size(); ++column)
            m_labels[row][column]->setVisible(row < all.size() && column < all[row].size());
    }
    // Columns share the width by their longest cells, up to a point.
    for (int column = 0; column < std::ssize(longest) && m_content != Content::Facts; ++column)
        m_grid->setColumnStretch(column, longest[column] == 0
                                             ? 0
                                             : 4 + static_cast<int>(std::min<qsizetype>(
                                                       longest[column], m_tonesNames ? 56 : 32)));
    setVisible(!sheet.rows.empty());
    update();
}

void SheetView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QColor ink = colours().tinted(colours().line, 0.7F);
    for (std::size_t row = 1; row < m_rows; ++row)
        painter.fillRect(0, m_labels[row].front()->y() - 1, width(), 1, ink);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto &[label, share] : m_bars) {
        const QRect room = label->geometry().adjusted(
            label->width() - label->contentsMargins().right() + 6, 0, 0, 0);
        drawBar(painter, room, std::clamp(share, 0.0, 1.0), colours().medium);
    }
}

ChipRow::ChipRow(const QString &name, QWidget *parent) : QWidget(parent)
{
    setObjectName(name);
}

void ChipRow::setChips(const std::vector<Cell> &chips)
{
    m_chips = chips;
    QStringList texts, helps;
    for (const Cell &chip : chips) {
        texts << chip.text;
        helps << chip.help;
    }
    setAccessibleName(texts.join(", "));
    setAccessibleDescription(joinPresent(helps, " "));
    updateGeometry();
    update();
}

QSize ChipRow::sizeOfChip(const QString &text)
{
    const QFontMetrics metrics(fontOf(TextStyle::SmallStrong));
    return {metrics.horizontalAdvance(text) + 16, metrics.height() + 4};
}

void ChipRow::drawChip(QPainter &painter, const QRect &box, const QString &text, Tone tone)
{
    const Colours &theme = colours();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.tinted(theme.of(tone), 0.11F));
    painter.drawRoundedRect(box, box.height() / 2.0, box.height() / 2.0);
    painter.setFont(fontOf(TextStyle::SmallStrong));
    painter.setPen(theme.of(tone));
    painter.drawText(box, Qt::AlignCenter, text);
    painter.restore();
}

std::vector<QRect> ChipRow::boxesWithin(int width) const
{
    constexpr int gap = 5;
    std::vector<QRect> boxes;
    QPoint next;
    for (const Cell &chip : m_chips) {
        const QSize size = sizeOfChip(chip.text);
        if (next.x() > 0 && next.x() + size.width() > width)
            next = {0, next.y() + size.height() + gap};
        boxes.emplace_back(next, size);
        next.rx() += size.width() + gap;
    }
    return boxes;
}

int ChipRow::heightForWidth(int width) const
{
    return m_chips.empty() ? 0 : boxesWithin(width).back().bottom() + 1;
}

bool ChipRow::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const std::vector<QRect> boxes = boxesWithin(width());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        if (boxes[i].contains(help->pos()))
            QToolTip::showText(help->globalPos(), plainToolTip(m_chips[i].help), this, boxes[i]);
    }
    return true;
}

void ChipRow::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const std::vector<QRect> boxes = boxesWithin(width());
    for (std::size_t i = 0; i < boxes.size(); ++i)
        drawChip(painter, boxes[i], m_chips[i].text, m_chips[i].tone);
}

} // namespace ks
