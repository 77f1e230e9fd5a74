#include "views/window/main_window.h"

#include "models/base/format.h"
#include "models/import/kernelbench/problems.h"
#include "models/present/reports/export.h"
#include "models/store/pasted.h"
#include "models/store/settings.h"
#include "views/browse/run_browser.h"
#include "views/browse/search_box.h"
#include "views/browse/set_pane.h"
#include "views/charts/plot_image.h"
#include "views/dialogs/fetch_dialog.h"
#include "views/dialogs/settings_dialog.h"
#include "views/rerun/queue_pane.h"
#include "views/style/controls.h"
#include "views/style/theme.h"
#include "views/window/load_status.h"
#include "views/window/menus.h"
#include "views/window/workbench.h"

#include <QClipboard>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QStyle>
#include <QTabWidget>
#include <QToolBar>

namespace ks {
namespace {

/// Fits a window on the screen, with room for a frame whose size is unknown until it shows.
QRect keptOn(const QScreen &screen, QRect window)
{
    const QRect room = screen.availableGeometry().marginsRemoved({4, 36, 4, 4});
    window.setSize(window.size().boundedTo(room.size()));
    window.moveTo(std::clamp(window.left(), room.left(), room.right() + 1 - window.width()),
                  std::clamp(window.top(), room.top(), room.bottom() + 1 - window.height()));
    return window;
}

QStringList localFilesIn(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow()
{
    setWindowTitle("KernelScope");
    connect(&m_workspace, &Workspace::catalogChanged, this, [this] {
        // Qt would take [*] in a file's name for its own mark of unsaved changes.
        const QString name = m_workspace.dataName().replace("[*]", "[*][*]");
        setWindowTitle(name.isEmpty() ? "KernelScope" : name + " — KernelScope");
    });
    setWindowIcon(programIcon());
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {1680, 1000},
                                    screen()->availableGeometry()));
    restoreGeometry(Settings().value("layout/window").toByteArray());
    if (!isMaximized() && !isFullScreen())
        setGeometry(keptOn(*screen(), geometry()));
    applySettings();
    m_workspace.reruns().reopenQueue();
}

MainWindow::~MainWindow()
{
    // The panes refer to the workspace, which would otherwise be destroyed first.
    tearDown();
}

void MainWindow::applySettings()
{
    const Settings settings;
    m_workspace.setMargin(settings.margin());
    m_workspace.setReloadOnChange(settings.reloadsOnChange());
    const QString look = settings.theme() + '/' + settings.language();
    if (std::exchange(m_look, look) == look)
        return;
    const bool rebuilding = m_bench != nullptr;
    if (rebuilding)
        m_bench->saveLayout();
    tearDown();
    useLanguage(settings.language());
    applyTheme(settings.theme());
    build();
    // Diagnostics are translated as the files are read, so a new language needs a reload.
    if (rebuilding)
        m_workspace.reload();
}

void MainWindow::tearDown()
{
    delete menuWidget();
    delete m_tools;
    delete takeCentralWidget();
    delete statusBar();
}

void MainWindow::build()
{
    m_bench = new Workbench(m_workspace, this);
    setCentralWidget(m_bench);
    setMenuBar(new QMenuBar(this));
    const QList<QAction *> opening = addFileMenu();
    addTools(opening, addPaneMenus(*menuBar(), m_workspace, *m_bench));
    statusBar()->addPermanentWidget(new LoadStatus(m_workspace, this), 1);
    m_bench->views()->currentWidget()->setFocus();
}

QList<QAction *> MainWindow::addFileMenu()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    const QList<QAction *> opening = {
        ks::addAction(file, "open", tr("&Open…"), "Ctrl+O", [this] { chooseFiles(false); }),
        ks::addAction(file, "openFolder", tr("Open &Folder…"), "Ctrl+Shift+O",
                      [this] { chooseFiles(true); }),
        ks::addAction(file, "getPublicData", tr("&Get Public Data…"), "Ctrl+U",
                      [this] { FetchDialog::getAnything(m_workspace, this); })};
    ks::addAction(file, "paste", tr("Open From Cli&pboard"), "Ctrl+V", [this] {
        if (const QMimeData *data = QGuiApplication::clipboard()->mimeData())
            openCopied(*data);
    });
    m_recent = file->addMenu(tr("Open Re&cent"));
    listRecent();
    ks::addAction(file, "reload", tr("&Reload"), "F5", [this] { m_workspace.reload(); });
    ks::addAction(file, "level", tr("Le&vel of Evaluations…"), "Ctrl+Shift+L",
                  [this] { chooseLevel(); });
    ks::addAction(file, "precision", tr("Prec&ision of KernelBench Files…"), "Ctrl+Shift+P",
                  [this] { choosePrecision(); });
    ks::addAction(file, "closeAll", tr("Close &All"), "Ctrl+W", [this] { m_workspace.closeAll(); });
    file->addSeparator();
    ks::addAction(file, "export", tr("&Export…"), "Ctrl+S", [this] { chooseExport(false); });
    ks::addAction(file, "exportSelection", tr("Export Se&lection…"), "Ctrl+Shift+E",
                  [this] { chooseExport(true); });
    ks::addAction(file, "settings", tr("&Settings…"), "Ctrl+,", [this] {
        auto *dialog = new SettingsDialog(this);
        connect(dialog, &QDialog::accepted, this, &MainWindow::applySettings, Qt::QueuedConnection);
        dialog->open();
    });
    file->addSeparator();
    ks::addAction(file, "quit", tr("&Quit"), "Ctrl+Q", [this] { close(); });
    return opening;
}

void MainWindow::addTools(const QList<QAction *> &opening, QAction *rerun)
{
    m_tools = addToolBar(tr("Tools"));
    m_tools->setMovable(false);
    auto *search = new SearchBox(m_workspace, m_tools);
    connect(search, &QLineEdit::returnPressed, m_bench,
            [this] { m_bench->views()->currentWidget()->setFocus(); });
    QLabel *count = plainLabel(m_tools, Tone::Quiet);
    count->setObjectName("count");
    count->setWordWrap(false);
    count->setMinimumWidth(fontMetrics().horizontalAdvance("00,000 of 00,000"));
    const auto showCount = [this, count] {
        const QString &error = m_workspace.queryError();
        count->setText(error.isEmpty()
                           ? tr("%1 of %2", "runs found, of those loaded")
                                 .arg(formatCount(std::ssize(m_workspace.found())),
                                      formatCount(m_workspace.catalog()->size()))
                           : fontMetrics().elidedText(error, Qt::ElideRight, width() * 2 / 5));
        count->setToolTip(plainToolTip(error));
        setTone(count, error.isEmpty() ? Tone::Quiet : Tone::Bad);
    };
    connect(&m_workspace, &Workspace::queryTextChanged, count, showCount);
    connect(&m_workspace, &Workspace::catalogChanged, count, showCount);
    showCount();

    m_tools->setIconSize(QSize(1, 1) * fontMetrics().height());
    m_tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (qsizetype i = 0; i < opening.size(); ++i)
        opening[i]->setIcon(toolIcon(std::array{"open", "folder", "download"}.at(i)));
    m_tools->addActions(opening);
    m_tools->addWidget(search);
    m_tools->addWidget(count);
    auto *pin = findChild<QAction *>("pinBaseline");
    m_tools->addActions({pin, rerun});
    m_tools->widgetForAction(rerun)->setProperty("primary", true);
}

void MainWindow::listRecent()
{
    m_recent->clear();
    int number = 0;
    for (const QString &path : Settings().recentPaths()) {
        // Opening is deferred, as it deletes this very action.
        const auto reopen = [this, path] {
            QTimer::singleShot(0, this, [this, path] { open({path}); });
        };
        ks::addAction(m_recent, QString("recent%1").arg(number), printable(path).replace('&', "&&"),
                      QString("Ctrl+Alt+%1").arg(number + 1), reopen);
        ++number;
    }
    m_recent->setEnabled(number > 0);
}

void MainWindow::open(const QStringList &paths, const QStringList &runIds)
{
    if (!paths.isEmpty())
        Settings().addRecentPaths(paths);
    listRecent();
    m_workspace.open(paths, runIds);
}

void MainWindow::chooseFiles(bool folder)
{
    auto *dialog = new QFileDialog(this, folder ? tr("Open a Folder") : tr("Open Files"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(folder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    if (const QStringList recent = Settings().recentPaths(); !recent.isEmpty())
        dialog->setDirectory(QFileInfo(recent.first()).absolutePath());
    connect(dialog, &QFileDialog::filesSelected, this,
            [this](const QStringList &paths) { open(paths); });
    dialog->open();
}

void MainWindow::openCopied(const QMimeData &data)
{
    if (const QStringList files = localFilesIn(data); !files.isEmpty())
        open(files);
    else if (const Pasted pasted = keepPasted(data.text(), data.html()); !pasted.path.isEmpty())
        open({pasted.path});
    else
        m_workspace.say(pasted.failure);
}

void MainWindow::chooseLevel()
{
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Level of Evaluations"));
    dialog->setLabelText(tr("A KernelBench evaluation does not state its level.\n"
                            "Give it here, or 0 to go by each file's folder."));
    dialog->setIntRange(0, 99);
    dialog->setIntValue(m_workspace.kernelBenchLevel());
    connect(dialog, &QInputDialog::intValueSelected, this, [this](int level) {
        m_workspace.setKernelBenchLevel(level);
        m_workspace.reload();
    });
    dialog->open();
}

void MainWindow::choosePrecision()
{
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Precision of KernelBench Files"));
    dialog->setLabelText(tr("Your own timing files do not state their precision.\nGive it here."));
    dialog->setComboBoxItems(QStringList(tr("Unknown")) + kernelbench::precisions());
    dialog->setTextValue(m_workspace.kernelBenchPrecision());
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString &text) {
        m_workspace.setKernelBenchPrecision(kernelbench::precisions().contains(text) ? text
                                                                                     : QString());
        m_workspace.reload();
    });
    dialog->open();
}

void MainWindow::chooseExport(bool selection)
{
    const SetPane *sets = m_bench->sets();
    QStringList filters = {tr("Report with charts") + " (*.html)", "CSV (*.csv)", "Markdown (*.md)",
                           "JSON (*.json)"};
    const auto tell = [this](const QString &path, const QString &failure,
                             const QStringList &remarks) {
        m_workspace.say(failure.isEmpty()
                            ? (QStringList(tr("Saved %1.").arg(path)) + remarks).join(' ')
                            : failure);
    };
    const QString query = selection ? QString() : m_workspace.validQuery();
    if (!selection && m_bench->queue()->isVisible() && m_workspace.reruns().queue()) {
        m_bench->queue()->exportSummary();
    } else if (!selection && sets->isVisible()) {
        askWhereToSave(this, tr("Export the Pairs"), "pairs", filters,
                       [=, this](const QString &path) {
                           if (sets->comparison().pairs.empty())
                               m_workspace.say(tr("There are no pairs to export."));
                           else
                               tell(path,
                                    exportComparison(path, sets->comparison(), sets->title(), query,
                                                     wholePlotAsSvg),
                                    {});
                       });
    } else {
        filters << tr("Manifests") + " (*.jsonl)" << tr("KernelIndex submission") + " (*.yaml)";
        // The rows are taken now, as a reload can come while the dialog is open.
        askWhereToSave(this,
                       selection ? tr("Export the Selection") : tr("Export the Runs That Match"),
                       "runs", filters,
                       [=, catalog = m_workspace.catalog(),
                        rows = selection ? m_bench->markedRuns()
                                         : m_bench->browser()->sortedRows()](const QString &path) {
                           QStringList remarks;
                           const QString failure =
                               exportRuns(path, *catalog, rows, query, wholePlotAsSvg, remarks);
                           tell(path, failure, remarks);
                       });
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    const QMimeData &data = *event->mimeData();
    if (!localFilesIn(data).isEmpty() || (data.hasText() && !data.hasUrls()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    openCopied(*event->mimeData());
    event->acceptProposedAction();
}

void MainWindow::closeEvent(QCloseEvent *)
{
    Settings().setValue("layout/window", saveGeometry());
    m_bench->saveLayout();
}

} // namespace ks
