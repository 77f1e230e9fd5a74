// The real window, with every kind of run open, under pairs that nobody chose and random input.

#include "models/present/reports/side_by_side.h"
#include "tests/support/every_kind.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/web_server.h"
#include "tests/views/random_user.h"

#include <QApplication>
#include <QDesktopServices>
#include <QDir>
#include <set>

using namespace ks;
using namespace ks::test;

class RandomUseTest : public QObject {
    Q_OBJECT

public Q_SLOTS:
    void ignoreLink(const QUrl &) {}

private Q_SLOTS:
    void initTestCase()
    {
        // Whatever is asked of any site ends at this server, which has nothing.
        for (const char *variable : {"http_proxy", "https_proxy", "all_proxy"})
            qputenv(variable, m_nowhere.url("").toUtf8());
        qunsetenv("no_proxy");
        for (const char *scheme : linkSchemes)
            QDesktopServices::setUrlHandler(scheme, this, "ignoreLink");
        qputenv("HOME", m_folder.path().toUtf8());
        QVERIFY(QDir::setCurrent(m_folder.path()));
    }

    void cleanupTestCase()
    {
        for (const char *scheme : linkSchemes)
            QDesktopServices::unsetUrlHandler(scheme);
    }

    void init() { startAfresh(); }

    void everyKindOfRunIsComparedWithEveryOtherInBothOrders()
    {
        WindowDriver ui;
        ui.open(writeEveryKindOfRun(m_folder));
        Workspace &workspace = ui.window.workspace();
        const CatalogPtr catalog = workspace.catalog();
        // Each rerun is a kind of its own, and of each file the first and the last run stand for
        // it.
        std::map<QString, std::pair<Row, Row>> ends;
        for (Row row = 0; row < catalog->size(); ++row) {
            const Run run(*catalog, row);
            const QString file = run.files().value(0);
            ends.try_emplace(file.contains("nightly") ? "nightly" : file, row, row)
                .first->second.second = row;
        }
        std::set<Row> kinds;
        for (const auto &[file, rows] : ends)
            kinds.insert({rows.first, rows.second});
        QVERIFY2(kinds.size() >= 25, qPrintable(QString::number(kinds.size())));

        for (const Row first : kinds) {
            for (const Row second : kinds) {
                if (first == second)
                    continue;
                const Run one(*catalog, first), other(*catalog, second);
                // Nothing that either run has is lost, or stands under another section's title.
                const SideBySide table = SideBySide::of({one, other}, defaultMargin);
                QCOMPARE(columnOf(table, 0), columnOf(SideBySide::of({one}, defaultMargin), 0));
                QCOMPARE(columnOf(table, 1), columnOf(SideBySide::of({other}, defaultMargin), 0));
                workspace.compare({first, second});
                QTest::qWait(0);
                QVERIFY(ui.shows("compareFigures"));
            }
        }
    }

    void thousandsOfRandomActionsLeaveItWorking()
    {
        const int seed = qEnvironmentVariableIntValue("KERNELSCOPE_TEST_SEED");
        const QStringList paths = writeEveryKindOfRun(m_folder);
        WindowDriver ui;
        ui.open(paths);
        const Workspace &workspace = ui.window.workspace();
        RandomUser user(ui, m_folder, seed);
        int comparingARerun = 0;
        std::set<Page> visited;
        for (int step = 0; step < 3000; ++step) {
            user.act();
            const Catalog &catalog = *workspace.catalog();
            visited.insert(workspace.page());
            for (const Row row : workspace.pinned())
                QVERIFY(row < catalog.size());
            for (const Row row : workspace.compared()) {
                QVERIFY(row < catalog.size());
                comparingARerun +=
                    ui.page() == Page::Compare && Run(catalog, row).isLocal() ? 1 : 0;
            }
            QVERIFY(!workspace.selected() || workspace.selected() < catalog.size());
            if (catalog.size() < 50 && step % 20 == 0)
                ui.open(paths);
        }
        QVERIFY(comparingARerun > 0);
        QCOMPARE(visited.size(), static_cast<std::size_t>(Page::Inspect) + 1);
        QVERIFY2(user.actionsTriggered() > 50,
                 qPrintable(QString::number(user.actionsTriggered())));
        user.closeDialogs();
        ui.open(paths);
        ui.trigger("resetLayout");
        ui.trigger("showRuns");
        ui.search("rmsnorm gpu:pcie eager -evidence:local");
        QTRY_COMPARE(ui.rows(), 1);
    }

private:
    static QMap<QString, QString> columnOf(const SideBySide &table, int column)
    {
        QMap<QString, QString> values;
        for (const std::vector<Cell> &row : table.shared.rows)
            values[row[0].text] = row[1].text;
        for (const std::vector<Cell> &row : table.differing.rows) {
            if (const Cell &cell = row[column + 1]; cell.tone != Tone::Quiet)
                values[row[0].text] = cell.text;
        }
        return values;
    }

    static constexpr std::array linkSchemes = {"http", "https", "file", "mailto"};

    Folder m_folder;
    WebServer m_nowhere;
};

ADD_SUITE(RandomUseTest, QApplication)
#include "tst_random_use.moc"
