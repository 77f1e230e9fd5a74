#include "views/rerun/version_list.h"

#include "models/items/roles.h"
#include "views/style/controls.h"
#include "views/style/shortening.h"
#include "views/style/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace ks {
namespace {

class VersionDelegate : public QStyledItemDelegate {
public:
    explicit VersionDelegate(VersionList *list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {1, 2 * option.fontMetrics.height() + 16};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const VersionEntry &version = m_list->versions()[index.row()];
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, colours().selection);
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())),
                              colours().accent);
        painter->setPen(colours().line);
        painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
        QRect line = option.rect.adjusted(12, 7, -12, 0);
        line.setHeight(option.fontMetrics.height());
        drawLine(*painter, line, {version.name}, TextStyle::Strong, version.time, TextStyle::Body);
        drawLine(*painter, line.translated(0, line.height() + 2), {version.note, Tone::Quiet},
                 TextStyle::Small, version.change,
                 version.change.tone == Tone::Quiet ? TextStyle::Small : TextStyle::SmallStrong);
        painter->restore();
    }

private:
    /// The text at the left makes way for the figure at the right.
    static void drawLine(QPainter &painter, const QRect &line, const Cell &left,
                         TextStyle leftStyle, const Cell &right, TextStyle rightStyle)
    {
        painter.setFont(fontOf(rightStyle));
        painter.setPen(colours().of(right.tone));
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, right.text);
        const int room = line.width() - painter.fontMetrics().horizontalAdvance(right.text) - 8;
        painter.setFont(fontOf(leftStyle));
        painter.setPen(colours().of(left.tone));
        painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter,
                         elided(left.text, painter.fontMetrics(), Qt::ElideRight, room));
    }

    VersionList *m_list;
};

} // namespace

VersionList::VersionList(QWidget *parent) : QListWidget(parent)
{
    setNames(this, "versions", tr("Versions"));
    setItemDelegate(new VersionDelegate(this));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            Q_EMIT chosen(m_versions[row]);
    });
}

void VersionList::setVersions(std::vector<VersionEntry> versions, std::size_t current)
{
    const QSignalBlocker blocker(this);
    const int scrolled = verticalScrollBar()->value();
    clear();
    m_versions = std::move(versions);
    for (const VersionEntry &version : m_versions) {
        const QString text =
            joinPresent({version.name, version.time.text, version.change.text, version.note});
        (new QListWidgetItem(text, this))->setToolTip(plainToolTip(text));
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    setCurrentRow(static_cast<int>(current));
}

} // namespace ks
