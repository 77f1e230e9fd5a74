#include "views/widgets/code_view.h"

#include "views/style/theme.h"

#include <QFontDatabase>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QSyntaxHighlighter>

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

} // namespace

class CodeView::Colouring : public QSyntaxHighlighter {
public:
    explicit Colouring(CodeView *view) : QSyntaxHighlighter(view->document()), m_view(view) {}

protected:
    void highlightBlock(const QString &text) override
    {
        const CodeListing &listing = m_view->m_listing;
        const auto block = static_cast<std::size_t>(currentBlock().blockNumber());
        if (block >= listing.rows.size())
            return;
        for (const SyntaxSpan &span : listing.code.spans[block])
            setFormat(span.start, span.length, inkOf(span.kind));
        if (const CodeListing::Mark mark = listing.rows[block].mark;
            mark >= CodeListing::Mark::Heading) {
            QTextCharFormat format;
            format.setFontWeight(QFont::Bold);
            format.setForeground(
                colours().of(mark == CodeListing::Mark::Message ? Tone::Bad : Tone::Normal));
            setFormat(0, static_cast<int>(text.size()), format);
        }
    }

private:
    CodeView *m_view;
};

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
    new Colouring(this);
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
    setPlainText(m_listing.code.lines.join('\n'));

    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const CodeListing::Row &row : m_listing.rows) {
        if (row.mark != CodeListing::Mark::None) {
            QTextBlockFormat format;
            format.setBackground(groundOf(row.mark));
            cursor.setBlockFormat(format);
        }
        cursor.movePosition(QTextCursor::NextBlock);
    }
    cursor.endEditBlock();
    placeGutter();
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

void CodeView::showFirstMark()
{
    const std::vector<CodeListing::Row> &rows = m_listing.rows;
    auto first = std::ranges::find(rows, CodeListing::Mark::Message, &CodeListing::Row::mark);
    if (first == rows.end())
        first = std::ranges::find_if(rows, &CodeListing::Row::isChange);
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
        if (block < std::ssize(m_listing.rows) && m_listing.rows[block].number > 0)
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
    const int wide =
        fontMetrics().horizontalAdvance(QString::number(m_listing.rows.size()) + "0 +");
    setViewportMargins(wide, 0, 0, 0);
    m_gutter->setGeometry(0, 0, wide, viewport()->height());
}

bool CodeView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), colours().window);
    painter.setPen(colours().of(Tone::Quiet));
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock();
         block.isValid() && block.blockNumber() < std::ssize(m_listing.rows);
         block = block.next()) {
        const QRectF place = blockBoundingGeometry(block).translated(contentOffset());
        if (place.top() > m_gutter->height())
            break;
        const auto &[number, mark] = m_listing.rows[block.blockNumber()];
        const QString sign = mark == CodeListing::Mark::Added     ? " +"
                             : mark == CodeListing::Mark::Removed ? " −"
                                                                  : QString(2, QChar::Nbsp);
        painter.drawText(QRectF(0, place.top(), m_gutter->width(), place.height()), Qt::AlignRight,
                         (number > 0 ? QString::number(number) : QString()) + sign);
    }
}

} // namespace ks
