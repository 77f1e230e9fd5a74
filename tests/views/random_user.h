#pragma once

#include "tests/support/runs.h"
#include "tests/views/window_driver.h"

#include <QSet>
#include <QTimer>
#include <random>

namespace ks::test {

/// Clicks, types and chooses at random. It saves files only in its folder, and leaves at once the
/// dialogs that could download, log in somewhere or open other files.
class RandomUser {
public:
    RandomUser(WindowDriver &ui, const Folder &folder, int seed);

    void act();
    void closeDialogs();
    /// How many different actions of the menus it has triggered.
    qsizetype actionsTriggered() const { return m_triggered.size(); }

private:
    int below(qsizetype count);
    template <typename List> auto oneOf(const List &list) { return list[below(std::ssize(list))]; }
    QPoint pointIn(const QWidget *widget);

    void answer(QWidget *dialog);
    void triggerAction();
    void usePointer(QWidget *root);
    void useKeys();
    void compareSomething();
    void visitPage();

    WindowDriver &m_ui;
    const Folder &m_folder;
    std::mt19937 m_chance;
    QTimer m_popupCloser;
    QSet<QString> m_triggered;
};

} // namespace ks::test
