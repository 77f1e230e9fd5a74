#pragma once

// Small parts that every pane makes in the same way.

#include <QAction>
#include <QBoxLayout>
#include <functional>

class QComboBox;
class QToolButton;

namespace ks {

/// Adds an action to a menu or a widget. Every action has a name, for tests, and a shortcut,
/// which works throughout the window once the action is in its menu bar.
QAction *addAction(QWidget *owner, const QString &name, const QString &text,
                   const QString &shortcut, const std::function<void()> &effect);
/// As that, with a shortcut that works only while the focus is in `owner`.
QAction *addLocalAction(QWidget *owner, const QString &name, const QString &text,
                        const QString &shortcut, const std::function<void()> &effect);

QToolButton *smallButton(QAction *action, QWidget *parent);
QComboBox *choiceBox(const QString &name, const QString &accessibleName, const QStringList &items,
                     QWidget *parent);
void setNames(QWidget *widget, const QString &name, const QString &accessibleName);

/// With no margins and no spacing.
QBoxLayout *tightLayout(QBoxLayout::Direction direction, QWidget *parent);
/// A line of controls, with a pane's margins.
QBoxLayout *controlRow();

/// Asks for a file to write, suggesting `name`, and calls `save` with it. `filters` are such as
/// "CSV (*.csv)". A name with no ending gets that of the chosen one.
void askWhereToSave(QWidget *parent, const QString &title, const QString &name,
                    const QStringList &filters, const std::function<void(const QString &)> &save);

} // namespace ks
