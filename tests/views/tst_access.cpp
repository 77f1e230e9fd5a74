// Every page can be read, and worked with the keyboard or a screen reader.

#include "models/rerun/open_collection.h"
#include "tests/support/files.h"
#include "tests/support/reruns.h"
#include "tests/support/suite.h"
#include "tests/views/reports.h"
#include "tests/views/window_driver.h"
#include "views/style/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QToolButton>

using namespace ks;
using namespace ks::test;

class AccessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }

    void everyToneOfTextHasEnoughContrast()
    {
        QStringList faint;
        for (const char *name : {"dark", "light"}) {
            applyTheme(name);
            const Colours &theme = colours();
            QCOMPARE(theme.base.lightness() < 128, QString(name) == "dark");
            const auto check = [&](const QColor &text, const QColor &ground) {
                const double one = luminanceOf(text) + 0.05, other = luminanceOf(ground) + 0.05;
                if (std::max(one / other, other / one) < 4.5)
                    faint << text.name() + " on " + ground.name();
            };
            for (const QColor &ground : {theme.base, theme.window, theme.selection}) {
                for (const QColor &tone : theme.tones)
                    check(tone, ground);
                check(theme.accent, ground);
            }
            check(theme.onAccent, theme.accent);
        }
        QCOMPARE(faint.join(", "), "");
    }

    void tabReachesEveryControlAndEachHasAName()
    {
        keepRmsNormRerun("NVIDIA H100 PCIe", 43.4);
        keepRmsNormRerun("NVIDIA H100 PCIe", 21.9);
        WindowDriver ui;
        ui.window.open({}, {eagerRmsNorm});
        ui.waitForLoading();
        ui.waitForDevices();
        QStringList faults;
        for (const char *keys : {"Ctrl+Shift+U", "Alt+S", "Alt+N", "Ctrl+E", "Alt+E"}) {
            ui.press(keys);
            faults << faultsOf(ui);
        }
        ui.click("showOptions");
        ui.click("showPlan");
        faults << faultsOf(ui);
        for (int page = 0; page <= static_cast<int>(Page::Reruns); ++page) {
            ui.workspace().select(runNamed(*ui.workspace().catalog(), eagerRmsNorm).row());
            ui.workspace().show(static_cast<Page>(page));
            settle();
            QCOMPARE(ui.page(), static_cast<Page>(page));
            faults << faultsOf(ui);
        }
        ui.open({m_folder.write(
            "shapes", jsonLines({gemmReport("a", 64, 1000), gemmReport("a", 128, 2000)}))});
        ui.search("gemm m=100");
        QVERIFY(ui.shows("nearShape0"));
        faults << faultsOf(ui);
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void tabFollowsTheOrderOfReadingBothWays()
    {
        WindowDriver ui;
        ui.open({});
        ui.find<QWidget>("sources")->setFocus();
        const QStringList order = {"sources",           "facets", "runsPageToOperations",
                                   "runsPageToHistory", "runs",   "runsChartKind"};
        for (const QString &name : order.mid(1)) {
            ui.press("Tab");
            QCOMPARE(ui.window.focusWidget()->objectName(), name);
        }
        for (qsizetype place = order.size() - 2; place >= 0; --place) {
            ui.press("Shift+Backtab");
            QCOMPARE(ui.window.focusWidget()->objectName(), order[place]);
        }
    }

private:
    /// Returns the relative luminance that WCAG 2 defines.
    static double luminanceOf(const QColor &colour)
    {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    }

    static bool needsTab(const QWidget *widget)
    {
        if (!widget->isVisible() || !widget->isEnabled() || widget->focusProxy())
            return false;
        if ((widget->focusPolicy() & Qt::TabFocus) != 0)
            return true;
        // A narrow chart has a button for its context menu, which the keyboard opens from the
        // chart.
        if (qobject_cast<PlotPanel *>(widget->parent()) && widget->accessibleName() == "More")
            return widget->parentWidget()->contextMenuPolicy() != Qt::ActionsContextMenu;
        // A button may do without Tab if it has a shortcut, or only clears a line of text.
        if (const auto *button = qobject_cast<const QToolButton *>(widget);
            button &&
            ((button->defaultAction() && !button->defaultAction()->shortcut().isEmpty()) ||
             qobject_cast<QLineEdit *>(button->parent())))
            return false;
        return qobject_cast<const QAbstractButton *>(widget) ||
               qobject_cast<const QComboBox *>(widget) || qobject_cast<const QLineEdit *>(widget) ||
               (qobject_cast<const QAbstractItemView *>(widget) &&
                !qobject_cast<const QHeaderView *>(widget));
    }

    static bool hasName(const QWidget *widget)
    {
        const bool readsItsText =
            qobject_cast<const QAbstractButton *>(widget) || qobject_cast<const QLabel *>(widget);
        return !widget->accessibleName().isEmpty() || qobject_cast<const QTabBar *>(widget) ||
               (readsItsText && !widget->property("text").toString().isEmpty());
    }

    static QStringList faultsOf(WindowDriver &ui)
    {
        QSet<QWidget *> reached;
        for (int step = 0; step < 100; ++step) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            reached << QApplication::focusWidget();
        }
        QStringList faults;
        for (QWidget *widget : ui.window.findChildren<QWidget *>()) {
            const QString what = QString("%1 %2 in %3")
                                     .arg(widget->metaObject()->className(), widget->objectName(),
                                          widget->parent()->objectName());
            if (needsTab(widget) && !reached.contains(widget))
                faults << what + " is out of reach";
            if (needsTab(widget) && !hasName(widget))
                faults << what + " has no name";
        }
        return faults;
    }

    Folder m_folder;
};

ADD_SUITE(AccessTest, QApplication)
#include "tst_access.moc"
