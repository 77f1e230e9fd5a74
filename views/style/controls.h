#pragma once

#include "models/present/figures.h"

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
/// As addAction(), but the shortcut works only while the focus is in `owner`.
QAction *addLocalAction(QWidget *owner, const QString &name, const QString &text,
                        const QString &shortcut, const std::function<void()> &effect);

QToolButton *buttonFor(QAction *action, QWidget *parent);
/// Returns a filled button, for the main thing to do.
QToolButton *primaryButton(QAction *action, QWidget *parent);
/// Returns a button with no frame, which reads as a link unless it is quiet.
QToolButton *linkButton(QAction *action, QWidget *parent, Tone tone = Tone::Published);
/// Returns a button that has no key or menu entry of its own.
QToolButton *addButton(QWidget *parent, const QString &name, const QString &text,
                       const std::function<void()> &effect);
/// Doubles each ampersand, which a button or a menu would take for an access key.
QString withoutAccessKeys(QString text);
QComboBox *choiceBox(const QString &name, const QString &accessibleName, const QStringList &items,
                     QWidget *parent);
/// Returns a box with no frame, for the line above a chart.
QComboBox *plainChoiceBox(const QString &name, const QString &accessibleName,
                          const QStringList &items, QWidget *parent);
void setNames(QWidget *widget, const QString &name, const QString &accessibleName);

/// Fills the widget with the colour of a page, and not that of a panel.
void fillWithBase(QWidget *widget);
/// Returns a layout with no margins and no spacing.
QBoxLayout *tightLayout(QBoxLayout::Direction direction, QWidget *parent);
/// Returns a layout for a row of controls, with a pane's margins.
QBoxLayout *controlRow();

/// Asks for a file to write, suggesting `name`, and calls `save` with it. A filter looks like "CSV
/// (*.csv)". A name with no ending gets that of the chosen filter.
void askWhereToSave(QWidget *parent, const QString &title, const QString &name,
                    const QStringList &filters, const std::function<void(const QString &)> &save);

} // namespace ks
