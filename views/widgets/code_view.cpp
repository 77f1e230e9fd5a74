#include "views/inspect/code_view.h"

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

QColor groundOf(const CodeView::Line &line, bool isNewer)
{
    QColor ground =
        line.number < 0 ? colours().muted : colours().of(isNewer ? Tone::Good : Tone::Bad);
    ground.setAlpha(26);
    return ground;
}

} // namespace

class CodeView::Colouring : public QSyntaxHighlighter {
public:
    explicit Colouring(CodeView *view) : QSyntaxHighlighter(view->document()), m_view(view) {}

protected:
    void highlightBlock(const QString &) override
    {
        const auto block = static_cast<std::size_t>(currentBlock().blockNumber());
        if (block >= m_view->m_lines.size() || m_view->m_lines[block].number < 0)
            return;
        for (const SyntaxSpan &span : m_view->m_code.spans[m_view->m_lines[block].number])
            setFormat(span.start, span.length, inkOf(span.kind));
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

void CodeView::setCode(ShownCode code, std::vector<Line> lines, bool isNewer)
{
    m_code = std::move(code);
    m_lines = std::move(lines);
    m_isNewer = isNewer;
    QStringList shown;
    for (const Line &line : m_lines)
        shown << m_code.lines.value(line.number);
    setPlainText(shown.join('\n'));

    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const Line &line : m_lines) {
        if (line.differs) {
            QTextBlockFormat format;
            format.setBackground(groundOf(line, isNewer));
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
    const auto count = static_cast<int>(m_lines.size());
    for (int step = 1; step <= count; ++step) {
        const int block = (textCursor().blockNumber() + step) % count;
        if (m_lines[block].differs && (block == 0 || !m_lines[block - 1].differs)) {
            setTextCursor(QTextCursor(document()->findBlockByNumber(block)));
            verticalScrollBar()->setValue(block - 3);
            return;
        }
    }
}

QMimeData *CodeView::createMimeDataFromSelection() const
{
    // The gaps of a diff are not part of the code.
    QStringList kept;
    int block = document()->findBlock(textCursor().selectionStart()).blockNumber();
    for (const QString &text : textCursor().selectedText().split(QChar::ParagraphSeparator)) {
        if (block < std::ssize(m_lines) && m_lines[block].number >= 0)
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
    const int wide = fontMetrics().horizontalAdvance(QString::number(m_code.lines.size()) + "0 +");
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
         block.isValid() && block.blockNumber() < std::ssize(m_lines); block = block.next()) {
        const QRectF place = blockBoundingGeometry(block).translated(contentOffset());
        if (place.top() > m_gutter->height())
            break;
        const Line &line = m_lines[block.blockNumber()];
        const QString sign = m_isNewer ? " +" : " −";
        if (line.number >= 0)
            painter.drawText(
                QRectF(0, place.top(), m_gutter->width(), place.height()), Qt::AlignRight,
                QString::number(line.number + 1) + (line.differs ? sign : QString(2, QChar::Nbsp)));
    }
}

} // namespace ks
