#include "views/window/main_window.h"

#include "models/import/kernelbench/problems.h"
#include "models/import/profilers/nsight_report.h"
#include "models/store/pasted.h"
#include "models/store/settings.h"
#include "views/browse/search_box.h"
#include "views/dialogs/fetch_dialog.h"
#include "views/dialogs/settings_dialog.h"
#include "views/rerun/new_kernel_dialog.h"
#include "views/style/controls.h"
#include "views/style/labels.h"
#include "views/widgets/page_pane.h"
#include "views/window/device_box.h"
#include "views/window/load_status.h"
#include "views/window/menus.h"
#include "views/window/tab_order.h"
#include "views/window/workbench.h"

#include <QApplication>
#include <QBoxLayout>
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
#include <QToolButton>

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
    // The window would get the new font only later, and the panes measure theirs as they are built.
    setFont(QApplication::font());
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
    addFileMenu();
    addPageMenus(*menuBar(), m_workspace, *m_bench);
    addTools();
    statusBar()->addPermanentWidget(new LoadStatus(m_workspace, this), 1);
    statusBar()->setSizeGripEnabled(false);
    m_bench->start();
}

void MainWindow::addFileMenu()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    ks::addAction(file, "open", tr("&Open…"), "Ctrl+O", [this] { chooseFiles(false); });
    ks::addAction(file, "openFolder", tr("Open &Folder…"), "Ctrl+Shift+O",
                  [this] { chooseFiles(true); });
    ks::addAction(file, "inspectFile", tr("I&nspect a File…"), "Ctrl+Shift+I",
                  [this] { chooseFileToInspect(); });
    ks::addAction(file, "getPublicData", tr("&Get Public Data…"), "Ctrl+U",
                  [this] { FetchDialog::getAnything(m_workspace, this); });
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
    ks::addAction(file, "export", tr("&Export…"), "Ctrl+S",
                  [this] { m_bench->shownPage()->exportShown(); });
    ks::addAction(file, "exportSelection", tr("Export Se&lection…"), "Ctrl+Shift+E", [this] {
        m_bench->shownPage()->exportRuns(m_bench->markedRuns(), tr("Export the Selection"), {});
    });
    ks::addAction(file, "settings", tr("&Settings…"), "Ctrl+,", [this] {
        auto *dialog = new SettingsDialog(this);
        connect(dialog, &QDialog::accepted, this, &MainWindow::applySettings, Qt::QueuedConnection);
        dialog->open();
    });
    file->addSeparator();
    ks::addAction(file, "quit", tr("&Quit"), "Ctrl+Q", [this] { close(); });
}

void MainWindow::addTools()
{
    m_tools = addToolBar(tr("Tools"));
    m_tools->setMovable(false);
    // A toolbar would take the frames from buttons that are its own children.
    auto *strip = new QWidget(m_tools);
    QBoxLayout *row = tightLayout(QBoxLayout::LeftToRight, strip);
    row->setContentsMargins(4, 0, 4, 2);
    row->setSpacing(8);
    const auto action = [this](const char *name) { return findChild<QAction *>(name); };
    for (const char *name : {"open", "newKernel"})
        row->addWidget(buttonFor(action(name), strip));
    auto *search = new SearchBox(m_workspace, strip);
    connect(search, &QLineEdit::returnPressed, m_bench,
            [this] { m_bench->shownPage()->setFocus(); });
    row->addWidget(search, 1);
    row->addWidget(buttonFor(action("compare"), strip));
    row->addWidget(new DeviceBox(m_workspace.reruns(), strip));
    row->addWidget(primaryButton(action("rerun"), strip));
    m_tools->addWidget(strip);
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
        ks::addAction(m_recent, QString("recent%1").arg(number), withoutAccessKeys(printable(path)),
                      QString("Ctrl+Alt+%1").arg(number + 1), reopen);
        ++number;
    }
    m_recent->setEnabled(number > 0);
}

void MainWindow::open(const QStringList &paths, const QStringList &runIds)
{
    // Code has no runs to read. It is offered as a problem or a kernel, and is not run.
    if (const QFileInfo file(paths.value(0));
        paths.size() == 1 && file.isFile() &&
        QStringList{"py", "cu", "recipe"}.contains(file.suffix())) {
        m_bench->askForKernel(false)->offerFile(file.absoluteFilePath());
        m_workspace.reload();
        return;
    }
    if (const QFileInfo file(paths.value(0));
        paths.size() == 1 && file.isFile() &&
        QStringList{"cubin", "ptx", "fatbin", "so"}.contains(file.suffix())) {
        m_bench->inspectKernels(file.absoluteFilePath());
        m_workspace.reload();
        return;
    }
    if (!paths.isEmpty())
        Settings().addRecentPaths(paths);
    listRecent();
    m_workspace.open(paths, runIds);
}

void MainWindow::chooseFileToInspect()
{
    auto *dialog = new QFileDialog(this, tr("Inspect a File"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        if (profilers::isReportFile(path))
            open({path});
        else
            m_bench->inspectKernels(path);
    });
    dialog->open();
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

bool MainWindow::focusNextPrevChild(bool next)
{
    QWidget *control = neighbourOfFocus(*this, next);
    if (!control)
        return false;
    // Qt's own handling of Tab sets this, and styles draw the focus only then.
    setAttribute(Qt::WA_KeyboardFocusChange);
    control->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void MainWindow::closeEvent(QCloseEvent *)
{
    Settings().setValue("layout/window", saveGeometry());
    m_bench->saveLayout();
}

} // namespace ks
