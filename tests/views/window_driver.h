#pragma once

#include "views/main_window.h"

#include <QTableView>

namespace ks::test {

/// The real window, worked with the mouse and the keyboard.
class WindowDriver {
public:
    WindowDriver();

    MainWindow window;

    template <typename Widget> Widget *find(const QString &name = {}) const
    {
        auto *found = window.findChild<Widget *>(name);
        if (!found)
            qFatal("The window has no %s", qPrintable(name));
        return found;
    }
    QTableView *table(const QString &name = "runs") const { return find<QTableView>(name); }
    int rows(const QString &name = "runs") const { return table(name)->model()->rowCount(); }
    /// Of a label, a button or a text pane.
    QString text(const QString &name) const;

    /// Opens the paths, and waits until they are shown.
    void open(const QStringList &paths);
    void waitForLoading() const;
    void search(const QString &query) const;
    void click(const QString &name) const;
    void clickRow(int row, const QString &name = "runs") const;
    void clickHeader(const QString &title) const;
    void showTab(const QString &title) const;
    void trigger(const QString &action) const;
};

/// The ids of the processes that this one has started.
QStringList childProcesses();

} // namespace ks::test
