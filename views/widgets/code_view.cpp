#include "views/widgets/code_view.h"

#include "models/items/roles.h"
#include "views/style/theme.h"

#include <QFontDatabase>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace ks {
namespace {

QColor inkOf(Syntax kind)
{
    const Colours &theme = colours();
    switch (kind) {
    case Syntax::Keyword:
    case Syntax::Type: return theme.accent;
    case Syntax::Text: return theme.of(Tone::Good);
    case Syntax::Number: return theme.of(Tone::Warning);
    case Syntax::Comment: return theme.of(Tone::Quiet);
    case Syntax::Directive: return theme.of(Tone::Bad);
    case Syntax::Function: break;
    }
    return theme.of(Tone::Normal);
}

QColor groundOf(CodeListing::Mark mark)
{
    using enum CodeListing::Mark;
    QColor ground = mark == Gap || mark == Heading
                        ? colours().muted
                        : colours().of(mark == Added ? Tone::Good : Tone::Bad);
    ground.setAlpha(mark == Heading ? 60 : 26);
    return ground;
}

/// A row with a smaller share of the stalls is not marked.
constexpr double leastStalled = 0.02;

} // namespace

CodeView::CodeView(QWidget *parent) : QPlainTextEdit(parent), m_gutter(new QWidget(this))
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    // The scroll bar always shows, so that two views side by side have the same height.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (const int block = textCursor().blockNumber();
            hasFocus() && block < std::ssize(m_listing.rows))
            Q_EMIT placesChosen(m_listing.rows[block].places);
    });
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeView::setCode(const ShownCode &code, const std::vector<Line> &lines, bool isNewer)
{
    using enum CodeListing::Mark;
    CodeListing listing;
    for (const Line &line : lines) {
        const bool isGap = line.number < 0;
        listing.code.lines << code.lines.value(line.number);
        listing.code.spans.push_back(isGap ? std::vector<SyntaxSpan>() : code.spans[line.number]);
        listing.rows.push_back({line.number + 1, isGap           ? Gap
                                                 : !line.differs ? None
                                                 : isNewer       ? Added
                                                                 : Removed});
    }
    setListing(std::move(listing));
}

void CodeView::setListing(CodeListing listing)
{
    m_listing = std::move(listing);
    m_marked.clear();
    setPlainText(m_listing.code.lines.join('\n'));
    placeGutter();
}

bool CodeView::isMarked(const CodeListing::Row &row) const
{
    return std::ranges::find_first_of(row.places, m_marked) != row.places.end();
}

std::vector<int> CodeView::markedRows() const
{
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(m_listing.rows); ++row) {
        if (isMarked(m_listing.rows[row]))
            rows.push_back(row);
    }
    return rows;
}

void CodeView::markPlaces(const std::vector<CodeListing::Place> &places, bool scrolls)
{
    m_marked = places;
    bool isInView = false;
    forEachVisibleRow([&](const QTextBlock &, const CodeListing::Row &row, const QRectF &place) {
        isInView |= isMarked(row) && place.bottom() <= viewport()->height();
    });
    if (const std::vector<int> rows = markedRows(); scrolls && !isInView && !rows.empty())
        verticalScrollBar()->setValue(rows.front() - 3);
    viewport()->update();
}

void CodeView::forEachVisibleRow(
    const std::function<void(const QTextBlock &, const CodeListing::Row &, const QRectF &)> &visit)
    const
{
    QTextBlock block = firstVisibleBlock();
    for (qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
         block.isValid() && block.blockNumber() < std::ssize(m_listing.rows) &&
         top <= viewport()->height();
         block = block.next()) {
        // The last block has the document's margin below it.
        const qreal height = blockBoundingRect(block).height() -
                             (block.next().isValid() ? 0 : document()->documentMargin());
        visit(block, m_listing.rows[block.blockNumber()],
              QRectF(0, top, viewport()->width(), height));
        top += height;
    }
}

/// Colouring all of a long listing at once would hold the window.
void CodeView::colourVisibleRows()
{
    forEachVisibleRow([this](QTextBlock block, const CodeListing::Row &row, const QRectF &) {
        if (block.userState() > 0)
            return;
        block.setUserState(1);
        QList<QTextLayout::FormatRange> formats;
        for (const SyntaxSpan &span : m_listing.code.spans[block.blockNumber()])
            formats.emplace_back(QTextLayout::FormatRange{span.start, span.length, {}})
                .format.setForeground(inkOf(span.kind));
        if (row.mark >= CodeListing::Mark::Heading) {
            QTextCharFormat &format =
                formats.emplace_back(QTextLayout::FormatRange{0, block.length(), {}}).format;
            format.setFontWeight(QFont::Bold);
            format.setForeground(
                colours().of(row.mark == CodeListing::Mark::Message ? Tone::Bad : Tone::Normal));
        }
        block.layout()->setFormats(formats);
        block.layout()->clearLayout();
    });
}

void CodeView::paintEvent(QPaintEvent *event)
{
    colourVisibleRows();
    QPainter painter(viewport());
    forEachVisibleRow([&](const QTextBlock &, const CodeListing::Row &row, const QRectF &place) {
        if (isMarked(row))
            painter.fillRect(place, colours().tinted(colours().accent, 0.16F));
        else if (row.mark != CodeListing::Mark::None)
            painter.fillRect(place, groundOf(row.mark));
    });
    painter.end();
    QPlainTextEdit::paintEvent(event);
}

bool CodeView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    explainRowAt(*static_cast<QHelpEvent *>(event));
    return true;
}

void CodeView::explainRowAt(const QHelpEvent &event)
{
    const int block = cursorForPosition({0, event.y()}).blockNumber();
    QToolTip::showText(event.globalPos(),
                       block < std::ssize(m_listing.rows) ? plainToolTip(m_listing.rows[block].help)
                                                          : QString(),
                       this);
}

bool CodeView::findNext(const QString &text)
{
    QTextCursor found = document()->find(text, textCursor());
    if (found.isNull())
        found = document()->find(text);
    if (!found.isNull())
        setTextCursor(found);
    return !found.isNull();
}

void CodeView::showNextChange()
{
    const auto count = static_cast<int>(m_listing.rows.size());
    const auto differs = [this](int block) {
        return block >= 0 && m_listing.rows[block].isChange();
    };
    for (int step = 1; step <= count; ++step) {
        if (const int block = (textCursor().blockNumber() + step) % count;
            differs(block) && !differs(block - 1))
            return scrollTo(block);
    }
}

void CodeView::showFirstMark(std::optional<CodeListing::Place> start)
{
    const std::vector<CodeListing::Row> &rows = m_listing.rows;
    auto first = std::ranges::find(rows, CodeListing::Mark::Message, &CodeListing::Row::mark);
    if (first == rows.end())
        first = std::ranges::find_if(rows, &CodeListing::Row::isChange);
    if (first == rows.end()) {
        const auto top =
            start ? std::ranges::find(rows, std::vector{*start}, &CodeListing::Row::places)
                  : rows.end();
        first =
            m_stallWidth > 0 ? std::ranges::max_element(rows, {}, &CodeListing::Row::stalled) : top;
        // A short kernel shows whole.
        if (constexpr int near = 10; top < first && first - top <= near)
            first = top;
    }
    if (first != rows.end())
        scrollTo(static_cast<int>(first - rows.begin()));
}

void CodeView::scrollTo(int block)
{
    setTextCursor(QTextCursor(document()->findBlockByNumber(block)));
    verticalScrollBar()->setValue(block - 3);
}

QMimeData *CodeView::createMimeDataFromSelection() const
{
    // The gaps of a diff are not part of the code.
    QStringList kept;
    int block = document()->findBlock(textCursor().selectionStart()).blockNumber();
    for (const QString &text : textCursor().selectedText().split(QChar::ParagraphSeparator)) {
        if (block < std::ssize(m_listing.rows) &&
            (m_listing.rows[block].number > 0 ||
             m_listing.rows[block].mark <= CodeListing::Mark::Added))
            kept << text;
        ++block;
    }
    auto *copied = new QMimeData;
    copied->setText(kept.join('\n'));
    return copied;
}

void CodeView::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void CodeView::placeGutter()
{
    int highest = 0;
    bool hasStalls = false;
    for (const CodeListing::Row &row : m_listing.rows) {
        highest = std::max(highest, row.number);
        hasStalls |= row.stalled > 0;
    }
    m_stallWidth = hasStalls ? fontMetrics().horizontalAdvance("100% ") : 0;
    const int wide =
        m_stallWidth + fontMetrics().horizontalAdvance(QString::number(highest) + "0 +");
    setViewportMargins(wide, 0, 0, 0);
    m_gutter->setGeometry(0, 0, wide, viewport()->height());
}

bool CodeView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    if (watched == m_gutter && event->type() == QEvent::ToolTip) {
        explainRowAt(*static_cast<QHelpEvent *>(event));
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), colours().window);
    painter.setFont(font());
    forEachVisibleRow([&](const QTextBlock &, const CodeListing::Row &row, const QRectF &place) {
        const QString sign = row.mark == CodeListing::Mark::Added     ? " +"
                             : row.mark == CodeListing::Mark::Removed ? " −"
                                                                      : QString(2, QChar::Nbsp);
        painter.setPen(colours().of(Tone::Quiet));
        painter.drawText(QRectF(0, place.top(), m_gutter->width(), place.height()), Qt::AlignRight,
                         (row.number > 0 ? QString::number(row.number) : QString()) + sign);
        if (row.stalled < leastStalled)
            return;
        const QRectF box(0, place.top(), m_stallWidth, place.height());
        painter.fillRect(
            box, colours().tinted(colours().local, 0.12F + 0.5F * static_cast<float>(row.stalled)));
        painter.setPen(colours().of(Tone::Normal));
        painter.drawText(box, Qt::AlignRight,
                         QString::number(qRound(100 * row.stalled)) + '%' + QChar(QChar::Nbsp));
    });
}

} // namespace ks
