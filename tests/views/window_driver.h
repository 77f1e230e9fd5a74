#pragma once

#include "views/charts/plot_panel.h"
#include "views/window/main_window.h"

#include <QTableView>

class QTreeWidgetItem;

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

    /// Of several with the name, this returns the one in the open dialog, or else a visible one.
    template <typename Widget> Widget *find(const QString &name = {}) const
    {
        const QList<Widget *> found =
            window.findChildren<Widget *>(name.isEmpty() ? QString() : name);
        if (found.isEmpty())
            qFatal("The window has no %s", qPrintable(name));
        return *std::ranges::max_element(found, {}, prominenceOf);
    }
    Workspace &workspace() { return window.workspace(); }
    Page page() { return workspace().page(); }
    /// Returns the external ID of the selected run, or nothing.
    QString selectedId();
    bool shows(const QString &name) const;
    QTableView *table(const QString &name = "runs") const { return find<QTableView>(name); }
    int rows(const QString &name = "runs") const { return table(name)->model()->rowCount(); }
    /// Returns the text of a label, a button or a text pane.
    QString text(const QString &name) const;
    /// Returns the visible labels and chips in a widget, in reading order and joined by `|`.
    QString labels(const QString &name) const;
    /// Unfolds the summary's details if need be, and returns them on one line.
    QString details() const;
    /// The test fails if the button is not visible.
    void click(const QString &name) const;

    /// Opens the paths, and waits until they are shown.
    void open(const QStringList &paths);
    void waitForLoading() const;
    void waitForDevices();
    /// Waits until no rerun is under way, and the window has loaded this many.
    void waitForReruns(std::size_t count);
    void search(const QString &query) const;

    void clickRow(int row, const QString &name = "runs") const;
    void doubleClickRow(int row, const QString &name) const;
    void clickHeader(const QString &title, const QString &name = "runs") const;
    /// Returns the first item with this text in a tree of the sidebar.
    QTreeWidgetItem *item(const QString &tree, const QString &text) const;
    void clickItem(const QString &tree, const QString &text, Qt::KeyboardModifiers keys = {}) const;
    /// Returns the visible items under a heading of the sidebar, each with its count.
    QStringList itemsUnder(const QString &tree, const QString &heading) const;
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
    /// Returns a cell of a table by its column's title, whether or not that column is hidden.
    QModelIndex cell(const QString &name, int row, const QString &column) const;
    QString cellText(const QString &name, int row, const QString &column) const
    {
        return cell(name, row, column).data().toString();
    }
    /// Returns a column's cells, joined by `|`.
    QString columnText(const QString &name, const QString &column) const;
    /// Returns the titles of a table's visible columns.
    QStringList columns(const QString &name) const;
    QString query() const { return text("search"); }
    const Plot &plot(const QString &name) const { return find<PlotPanel>(name)->plot(); }
    PlotCanvas *canvas(const QString &name) const { return find<PlotPanel>(name)->canvas(); }

private:
    static int prominenceOf(const QObject *object);
    void testNewModels();
};

/// Lets the panes redraw.
void settle();

/// Returns every mark of the series that have this shape.
std::vector<Mark> marksOf(const Plot &plot, Series::Shape shape);

/// Returns the texts that are written in a chart, at its marks and at its guides.
QStringList letteringOf(const Plot &plot);

/// Returns the ids of the processes that this one has started.
QStringList childProcesses();

} // namespace ks::test
