#include "views/browse/search_box.h"

#include "models/base/format.h"
#include "models/items/roles.h"
#include "views/style/controls.h"
#include "views/style/labels.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QTreeWidget>

namespace ks {

SearchBox::SearchBox(Workspace &workspace, QWidget *parent)
    : QLineEdit(workspace.queryText(), parent), m_workspace(workspace),
      m_list(new QTreeWidget(parent->window())),
      m_count(new LineLabel(this, Tone::Quiet, TextStyle::Small))
{
    setNames(this, "search", tr("Search"));
    setPlaceholderText(tr("Search operations, models, GPUs and shapes"));
    setToolTip(
        plainToolTip(tr("Such as: rmsnorm gpu:h100 latency<20ms\nThe down arrow lists the keys.")));
    m_count->setObjectName("count");
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_count->setCursor(Qt::ArrowCursor);
    for (const auto change : {&Workspace::queryTextChanged, &Workspace::foundChanged})
        connect(&workspace, change, this, &SearchBox::showCount);
    setClearButtonEnabled(true);
    setNames(m_list, "completions", tr("Completions"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    // Without this, a click on the list would move the focus to the window, and so close it.
    m_list->setFocusProxy(this);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->resizeSection(1, fontMetrics().horizontalAdvance("0,000,000"));
    m_list->hide();

    connect(this, &QObject::destroyed, m_list, &QObject::deleteLater);
    connect(this, &QLineEdit::textChanged, &workspace, &Workspace::setQueryText);
    connect(this, &QLineEdit::textEdited, this, [this] {
        if (m_isFollowing)
            return;
        // What is typed should show in a list at once.
        if (m_workspace.page() != Page::Sets)
            m_workspace.show(m_workspace.list());
        offerCompletions(false);
    });
    connect(this, &QLineEdit::cursorPositionChanged, this, [this](int, int now) {
        if (now != m_completions.start + m_completions.length)
            m_list->hide();
    });
    connect(
        m_list, &QTreeWidget::clicked, this,
        [this](const QModelIndex &index) { complete(index.row()); }, Qt::QueuedConnection);
    connect(&workspace, &Workspace::queryTextChanged, this, [this] {
        // setText() would clear the undo history, and Ctrl+Z could not undo what a facet did.
        if (const QString wanted = m_workspace.queryText(); wanted != text()) {

            const QScopedValueRollback guard(m_isFollowing, true);
            selectAll();
            insert(wanted);
            hideCompletions();
            showCount();
        }
    });
}

void SearchBox::showCount()
{
    constexpr int clearButton = 30;
    const QString &error = m_workspace.queryError();
    m_count->setText(error.isEmpty() ? tr("%1 of %2", "runs found, of those loaded")
                                           .arg(formatCount(std::ssize(m_workspace.found())),
                                                formatCount(m_workspace.runsInSources()))
                                     : error);
    setTone(m_count, error.isEmpty() ? Tone::Quiet : Tone::Bad);
    const int room = text().isEmpty() ? 0 : std::min(m_count->sizeHint().width(), width() * 3 / 5);
    m_count->setGeometry(width() - clearButton - room, 0, room, height());
    setTextMargins(4, 0, room, 0);
}

void SearchBox::resizeEvent(QResizeEvent *event)
{
    QLineEdit::resizeEvent(event);
    showCount();
}

void SearchBox::offerCompletions(bool asked)
{
    const CatalogPtr &catalog = m_workspace.catalog();
    // The list is hidden at once, as it completes the previous text.
    m_list->hide();
    m_completing.run(
        catalog->size(),
        [catalog, typed = text(), cursor = cursorPosition()] {
            return completionsAt(*catalog, typed, cursor);
        },
        [this, asked, cursor = cursorPosition()](Completions found) {
            if (cursor == cursorPosition())
                showCompletions(std::move(found), asked);
        });
}

void SearchBox::hideCompletions()
{
    m_completing.cancel();
    m_list->hide();
}

void SearchBox::showCompletions(Completions completions, bool asked)
{
    m_completions = std::move(completions);
    m_list->clear();
    m_list->setVisible(!m_completions.items.empty() && (asked || m_completions.length > 0));
    if (m_list->isHidden())
        return;
    for (const Completions::Item &item : m_completions.items) {
        auto *row = new QTreeWidgetItem(
            m_list, {item.text, item.runs > 0 ? formatCount(item.runs) : QString()});
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setForeground(1, colours().of(Tone::Quiet));
        row->setSizeHint(0, {0, fontMetrics().height() + 6});
    }
    const int wide = std::min(32 * fontMetrics().height(), width());
    const int left =
        std::min(fontMetrics().horizontalAdvance(text().left(m_completions.start)), width() - wide);
    m_list->setGeometry(
        {mapTo(window(), QPoint(left, height())),
         QSize(wide, std::min(m_list->topLevelItemCount(), 14) * m_list->sizeHintForRow(0) +
                         2 * m_list->frameWidth())});
    m_list->raise();
}

void SearchBox::complete(int index)
{
    if (index >= std::ssize(m_completions.items))
        return;
    const QString item = m_completions.items[index].text;
    const bool wantsValue = item.endsWith(':') || item.endsWith('=') || item.endsWith('<');
    setSelection(static_cast<int>(m_completions.start), static_cast<int>(m_completions.length));
    insert(wantsValue ? item : item + ' ');
}

bool SearchBox::event(QEvent *event)
{
    const bool isTab =
        event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Tab;
    if (!isTab || m_list->isHidden())
        return QLineEdit::event(event);
    complete(std::max(m_list->currentIndex().row(), 0));
    return true;
}

void SearchBox::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const int row = m_list->isHidden() ? -1 : m_list->currentIndex().row();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Down && m_list->isHidden()) {
        offerCompletions(true);
    } else if ((key == Qt::Key_Down || key == Qt::Key_Up) && !m_list->isHidden()) {
        const int count = m_list->topLevelItemCount();
        m_list->setCurrentItem(m_list->topLevelItem(
            (key == Qt::Key_Down ? row + 1 : std::max(row, 0) + count - 1) % count));
    } else if (enter && row >= 0) {
        complete(row);
    } else {
        if (enter || key == Qt::Key_Escape)
            hideCompletions();
        QLineEdit::keyPressEvent(event);
    }
}

void SearchBox::focusOutEvent(QFocusEvent *event)
{
    hideCompletions();
    QLineEdit::focusOutEvent(event);
}

} // namespace ks
