#pragma once

#include "views/charts/plot_panel.h"
#include "views/window/main_window.h"

#include <QTableView>

namespace ks::test {

/// How many milliseconds a test waits for a rerun.
constexpr int patience = 60'000;

/// Keeps the tests from the user's settings, language and GPU, and starts on the table of runs.
/// Call it before each test.
void startAfresh();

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
    /// Returns the text of a label, a button or a text pane. This and click() bring the widget's
    /// tab forward, if it is beside the table.
    QString text(const QString &name) const;
    void click(const QString &name) const;

    /// Opens the paths, and waits until they are shown.
    void open(const QStringList &paths);
    void waitForLoading() const;
    void search(const QString &query) const;

    void clickRow(int row, const QString &name = "runs") const;
    void clickHeader(const QString &title) const;
    void showTab(const QString &title) const;
    void trigger(const QString &action) const;
    /// Sends keys such as "Ctrl+B" to the widget that has the focus.
    void press(const QString &keys) const;
    /// Picks the first item of a combo box that contains the text.
    void choose(const QString &name, const QString &text) const;
    /// Answers the file dialog that is open.
    void nameFile(const QString &path) const;
    void clickCell(int row, const QString &column) const;

    /// Returns the cells of a row of any table or tree, joined by `|`. Hidden columns are left out.
    QString rowText(const QString &name, int row, const QModelIndex &parent = {}) const;
    QString query() const { return text("search"); }
    const Plot &plot(const QString &name) const { return find<PlotPanel>(name)->plot(); }
    PlotCanvas *canvas(const QString &name) const { return find<PlotPanel>(name)->canvas(); }
    /// Shows a chart by clicking its button, which must be visible.
    void showChart(const QString &title) const;

private:
    void bringForward(const QWidget *widget) const;
};

/// Lets the panes redraw.
void settle();

/// Returns the ids of the processes that this one has started.
QStringList childProcesses();

} // namespace ks::test
