#include "views/style/controls.h"

#include "models/items/roles.h"
#include "views/style/labels.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QRegularExpression>
#include <QToolButton>

namespace ks {
namespace {

/// A combo box as wide as its current text, so that the caption follows right after it.
class SnugBox : public QComboBox {
public:
    using QComboBox::QComboBox;

    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance(currentText().left(60)) + (count() > 1 ? 26 : 22),
                QComboBox::sizeHint().height()};
    }
    QSize minimumSizeHint() const override { return {40, sizeHint().height()}; }

    void showPopup() override
    {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
        QComboBox::showPopup();
    }
};

QComboBox *filled(QComboBox *box, const QString &name, const QString &accessibleName,
                  const QStringList &items)
{
    setNames(box, name, accessibleName);
    box->setToolTip(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaxVisibleItems(20);
    box->addItems(items);
    return box;
}

} // namespace

QAction *addAction(QWidget *owner, const QString &name, const QString &text,
                   const QString &shortcut, const std::function<void()> &effect)
{
    QAction *action = owner->addAction(text, QKeySequence(shortcut));
    action->setObjectName(name);
    // Chinese puts the access key in brackets, which a button should not show.
    static const QRegularExpression accessKey(R"(\(&.\)|&)");
    action->setIconText(QString(text).remove(accessKey));
    action->setToolTip(plainToolTip(action->iconText() + " (" +
                                    action->shortcut().toString(QKeySequence::NativeText) + ')'));
    QObject::connect(action, &QAction::triggered, owner, effect);
    return action;
}

QAction *addLocalAction(QWidget *owner, const QString &name, const QString &text,
                        const QString &shortcut, const std::function<void()> &effect)
{
    QAction *action = addAction(owner, name, text, shortcut, effect);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    return action;
}

QToolButton *buttonFor(QAction *action, QWidget *parent)
{
    auto *button = new QToolButton(parent);
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    return button;
}

QToolButton *primaryButton(QAction *action, QWidget *parent)
{
    QToolButton *button = buttonFor(action, parent);
    button->setProperty("primary", true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize(QSize(1, 1) * button->fontMetrics().ascent());
    return button;
}

QToolButton *linkButton(QAction *action, QWidget *parent, Tone tone)
{
    QToolButton *button = buttonFor(action, parent);
    button->setProperty("plain", true);
    setTone(button, tone);
    return button;
}

QToolButton *addButton(QWidget *parent, const QString &name, const QString &text,
                       const std::function<void()> &effect)
{
    auto *button = new QToolButton(parent);
    button->setObjectName(name);
    button->setText(text);
    QObject::connect(button, &QToolButton::clicked, parent, effect);
    return button;
}

QString withoutAccessKeys(QString text)
{
    return text.replace('&', "&&");
}

void fillWithBase(QWidget *widget)
{
    widget->setBackgroundRole(QPalette::Base);
    widget->setAutoFillBackground(true);
}

QComboBox *choiceBox(const QString &name, const QString &accessibleName, const QStringList &items,
                     QWidget *parent)
{
    return filled(new QComboBox(parent), name, accessibleName, items);
}

QComboBox *plainChoiceBox(const QString &name, const QString &accessibleName,
                          const QStringList &items, QWidget *parent)
{
    auto *box = new SnugBox(parent);
    box->setProperty("plain", true);
    QObject::connect(box, &QComboBox::currentTextChanged, box, &QWidget::updateGeometry);
    return filled(box, name, accessibleName, items);
}

void setNames(QWidget *widget, const QString &name, const QString &accessibleName)
{
    widget->setObjectName(name);
    widget->setAccessibleName(accessibleName);
}

QBoxLayout *tightLayout(QBoxLayout::Direction direction, QWidget *parent)
{
    auto *layout = new QBoxLayout(direction, parent);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

QBoxLayout *controlRow()
{
    auto *row = new QHBoxLayout;
    row->setContentsMargins(10, 8, 10, 6);
    row->setSpacing(6);
    return row;
}

void askWhereToSave(QWidget *parent, const QString &title, const QString &name,
                    const QStringList &filters, const std::function<void(const QString &)> &save)
{
    auto *dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectFile(name);
    const auto takeEnding = [dialog](const QString &filter) {
        dialog->setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    takeEnding(filters.first());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, takeEnding);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, save);
    dialog->open();
}

} // namespace ks
