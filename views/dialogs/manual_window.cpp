#include "views/dialogs/manual_window.h"

#include "version.h"
#include "views/style/controls.h"

#include <QDesktopServices>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>

namespace ks {

void ManualWindow::showPage(QWidget *parent, const QString &page)
{
    auto *window = parent->findChild<ManualWindow *>();
    if (!window)
        window = new ManualWindow(parent);
    window->m_text->setSource("qrc:/manual/" + page);
    window->show();
    window->activateWindow();
}

ManualWindow::ManualWindow(QWidget *parent) : QDialog(parent), m_text(new QTextBrowser(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual of KernelScope %1").arg(version));
    resize(900, 700);
    setNames(m_text, "manual", tr("Manual"));
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setOpenLinks(false);
    connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        if (link.scheme() == "https")
            QDesktopServices::openUrl(link);
        else
            m_text->setSource(m_text->source().resolved(link), QTextDocument::MarkdownResource);
    });
    connect(m_text, &QTextBrowser::sourceChanged, this, &ManualWindow::restyle);

    QAction *back =
        addLocalAction(this, "manualBack", tr("Back"), "Alt+Left", [this] { m_text->backward(); });
    back->setEnabled(false);
    connect(m_text, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    QAction *contents = addLocalAction(this, "manualContents", tr("Contents"), "Alt+Home",
                                       [parent] { showPage(parent, "README.md#manual"); });
    QBoxLayout *controls = controlRow();
    controls->addWidget(buttonFor(back, this));
    controls->addWidget(buttonFor(contents, this));
    controls->addStretch();
    QBoxLayout *layout = tightLayout(QBoxLayout::TopToBottom, this);
    layout->addLayout(controls);
    layout->addWidget(m_text);
    m_text->setFocus();
}

/// Qt's Markdown has no style sheet, and does not make headings into anchors.
void ManualWindow::restyle(const QUrl &page)
{
    QTextDocument *document = m_text->document();
    document->setDocumentMargin(18);
    for (QTextFrame *frame : document->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setCellPadding(4);
            table->setFormat(format);
        }
    }
    static const QRegularExpression dropped(R"([^\w -])");
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        if (QTextImageFormat image = cursor.charFormat().toImageFormat(); image.isValid()) {
            image.setWidth(820);
            cursor.setCharFormat(image);
        } else if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(16);
            format.setBottomMargin(6);
            cursor.setBlockFormat(format);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({block.text().toLower().remove(dropped).replace(' ', '-')});
            cursor.mergeCharFormat(anchor);
        }
    }
    m_text->scrollToAnchor(page.fragment());
}

} // namespace ks
