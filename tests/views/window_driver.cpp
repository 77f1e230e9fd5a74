#include "tests/views/window_driver.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QDir>
#include <QHeaderView>
#include <QLineEdit>
#include <QTabBar>
#include <QTest>
#include <QTextEdit>

namespace ks::test {

WindowDriver::WindowDriver()
{
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not appear.");
    for (QAbstractItemView *view : window.findChildren<QTableView *>())
        new QAbstractItemModelTester(view->model(), view);
}

QString WindowDriver::text(const QString &name) const
{
    const auto *widget = find<QWidget>(name);
    const auto *pane = qobject_cast<const QTextEdit *>(widget);
    const QVariant plain = widget->property("plainText");
    return pane ? pane->toPlainText()
                : (plain.isValid() ? plain : widget->property("text")).toString();
}

void WindowDriver::open(const QStringList &paths)
{
    window.open(paths);
    waitForLoading();
}

void WindowDriver::waitForLoading() const
{
    if (!QTest::qWaitFor([this] { return find<QWidget>("cancelLoading")->isHidden(); }, 120'000))
        qFatal("Loading did not end.");
}

void WindowDriver::search(const QString &query) const
{
    find<QLineEdit>("search")->clear();
    QTest::keyClicks(find<QLineEdit>("search"), query);
}

void WindowDriver::click(const QString &name) const
{
    QTest::mouseClick(find<QAbstractButton>(name), Qt::LeftButton);
}

void WindowDriver::clickRow(int row, const QString &name) const
{
    QTableView *view = table(name);
    const QModelIndex index = view->model()->index(row, 1);
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
}

void WindowDriver::clickHeader(const QString &title) const
{
    QHeaderView *header = table()->horizontalHeader();
    for (int section = 0; section < header->count(); ++section) {
        if (header->model()->headerData(section, Qt::Horizontal) == title) {
            const int middle =
                header->sectionViewportPosition(section) + header->sectionSize(section) / 2;
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                              {middle, header->height() / 2});
        }
    }
}

void WindowDriver::showTab(const QString &title) const
{
    for (QTabBar *bar : window.findChildren<QTabBar *>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab).startsWith(title)) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                QCoreApplication::processEvents();
                return;
            }
        }
    }
    qFatal("The window has no tab %s", qPrintable(title));
}

QStringList childProcesses()
{
    QStringList ids;
    const QString parent = QString("PPid:\t%1\n").arg(QCoreApplication::applicationPid());
    for (const QString &id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        QFile status("/proc/" + id + "/status");
        if (status.open(QIODevice::ReadOnly) && status.readAll().contains(parent.toUtf8()))
            ids << id;
    }
    return ids;
}

void WindowDriver::trigger(const QString &action) const
{
    find<QAction>(action)->trigger();
}

} // namespace ks::test
