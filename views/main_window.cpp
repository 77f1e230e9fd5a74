#include "views/main_window.h"

#include "models/items/problem_model.h"
#include "models/present/format.h"
#include "models/rerun/recipe_book.h"
#include "models/text.h"
#include "views/compare_pane.h"
#include "views/details_pane.h"
#include "views/distribution_pane.h"
#include "views/load_status.h"
#include "views/ranking_pane.h"
#include "views/rerun_panel.h"
#include "views/run_browser.h"
#include "views/table_view.h"
#include "views/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QSplitter>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace ks {
namespace {

enum Tab : std::uint8_t { DistributionTab, RankingTab, CompareTab, MessagesTab };

QSplitter *split(Qt::Orientation orientation, QWidget *first, QWidget *second,
                 const QList<int> &sizes)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes(sizes);
    return splitter;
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
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(1366, 768);
    addActions();
    addPanes();

    connect(&m_loader, &BackgroundLoader::progressed, m_status, &LoadStatus::showProgress);
    connect(&m_loader, &BackgroundLoader::loaded, this, &MainWindow::showCatalog);
    connect(&m_loader, &BackgroundLoader::failed, this,
            [this](const QString &cause) { stopLoading(tr("Loading failed: %1").arg(cause)); });
    connect(m_status, &LoadStatus::cancelRequested, this,
            [this] { stopLoading(tr("Loading was cancelled. What was open is unchanged.")); });
    connect(m_search, &QLineEdit::textChanged, this, &MainWindow::search);
    connect(m_search, &QLineEdit::returnPressed, m_browser, qOverload<>(&QWidget::setFocus));
    connect(m_browser, &RunBrowser::selectionChanged, this, &MainWindow::showSelection);
    connect(m_compare, &ComparePane::pinned, this, [this] { m_tabs->setCurrentIndex(CompareTab); });
    connect(m_ranking, &RankingPane::activated, m_browser, &RunBrowser::select);
    connect(&m_session, &RerunSession::changed, this, &MainWindow::showRerun);
    connect(&m_session, &RerunSession::devicesChanged, this, &MainWindow::showRerun);
    m_browser->setFocus();
    showSelection();
}

void MainWindow::addActions()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    QAction *open =
        file->addAction(tr("&Open…"), QKeySequence::Open, this, [this] { chooseFiles(false); });
    open->setObjectName("open");
    QAction *openFolder = file->addAction(tr("Open &Folder…"), tr("Ctrl+Shift+O"), this,
                                          [this] { chooseFiles(true); });
    file->addAction(tr("&Reload"), QKeySequence::Refresh, this, [this] { load(m_paths); });
    file->addAction(tr("&Close All"), tr("Ctrl+W"), this, [this] { load({}); })
        ->setObjectName("closeAll");
    file->addSeparator();
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);

    QMenu *run = menuBar()->addMenu(tr("&Run"));
    run->addAction(tr("&Find"), QKeySequence::Find, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    m_rerun = run->addAction(tr("&Rerun"), tr("Ctrl+R"), this, &MainWindow::rerun);
    m_rerun->setObjectName("rerun");
    run->addAction(tr("C&ancel Rerun"), tr("Ctrl+."), &m_session, &RerunSession::cancel);
    m_copyActions = {
        addCopyAction("copyCitation", tr("Copy &Citation"), tr("Ctrl+Shift+C"),
                      [](const Run &r) { return citationOf(r, QDate::currentDate()); }),
        addCopyAction("copyDigest", tr("Copy &Digest"), tr("Ctrl+Shift+D"),
                      [](const Run &r) { return toQString(r.digest().toString()); }),
        addCopyAction("copyManifest", tr("Copy &Manifest"), tr("Ctrl+Shift+M"), manifestsOf)};
    run->addSeparator();
    run->addActions(m_copyActions);

    m_search = new QLineEdit(this);
    m_search->setObjectName("search");
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Search, such as:  rmsnorm gpu:h100 latency<20ms"));
    m_search->setClearButtonEnabled(true);
    m_count = plainLabel(this, Tone::Quiet);
    m_count->setObjectName("count");
    m_count->setWordWrap(false);
    m_count->setMinimumWidth(fontMetrics().horizontalAdvance("00,000 of 00,000"));

    QToolBar *bar = addToolBar(tr("Tools"));
    bar->setMovable(false);
    bar->addActions({open, openFolder});
    bar->addWidget(m_search);
    bar->addWidget(m_count);
    bar->addAction(m_rerun);
    bar->widgetForAction(m_rerun)->setProperty("primary", true);
}

QAction *MainWindow::addCopyAction(const QString &name, const QString &text,
                                   const QKeySequence &shortcut,
                                   const std::function<QString(const Run &)> &content)
{
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, [this, content] {
        if (const std::optional<Run> run = selectedRun())
            QApplication::clipboard()->setText(content(*run));
    });
    return action;
}

void MainWindow::addPanes()
{
    m_browser = new RunBrowser(this);
    m_distribution = new DistributionPane(this);
    m_rerunPanel = new RerunPanel(&m_session, this);
    m_ranking = new RankingPane(this);
    m_compare = new ComparePane(this);
    menuBar()->addMenu(tr("&Compare"))->addActions(m_compare->pinActions());
    m_details = new DetailsPane(m_copyActions, this);
    m_problems = new ProblemModel(this);
    auto *messages =
        new TableView(m_problems, {{tr("Warning")}, {"", 1}, {"line 000000"}, {"", 3}}, this);
    messages->setObjectName("messages");
    messages->setAccessibleName(tr("Messages about the open files"));
    messages->setEmptyText(tr("Every file was read without a fault."));

    m_tabs = new QTabWidget(this);
    m_tabs->setObjectName("tabs");
    m_tabs->addTab(split(Qt::Horizontal, m_distribution, m_rerunPanel, {6200, 3800}),
                   tr("Distribution and rerun"));
    m_tabs->addTab(m_ranking, tr("Ranking"));
    m_tabs->addTab(m_compare, tr("Compare"));
    m_tabs->addTab(messages, tr("Messages"));
    setCentralWidget(split(Qt::Horizontal, split(Qt::Vertical, m_browser, m_tabs, {5400, 4600}),
                           m_details, {7300, 2700}));

    m_status = new LoadStatus(this);
    statusBar()->addPermanentWidget(m_status, 1);
}

void MainWindow::open(const QStringList &paths, const QStringList &runIds)
{
    m_runIds = runIds;
    QStringList all = (m_loader.isLoading() ? m_loading : m_paths) + paths;
    all.removeDuplicates();
    load(all);
}

void MainWindow::setQuery(const QString &text)
{
    m_search->setText(text);
}

void MainWindow::chooseFiles(bool folder)
{
    auto *dialog = new QFileDialog(this, folder ? tr("Open a Folder") : tr("Open Files"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(folder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    if (!m_paths.isEmpty())
        dialog->setDirectory(QFileInfo(m_paths.last()).absolutePath());
    connect(dialog, &QFileDialog::filesSelected, this,
            [this](const QStringList &paths) { open(paths); });
    dialog->open();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!localFilesIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    open(localFilesIn(*event->mimeData()));
    event->acceptProposedAction();
}

void MainWindow::load(const QStringList &paths)
{
    m_loading = paths;
    m_loader.open(paths, m_kernelBenchFolder);
    m_status->showProgress(0);
    m_browser->setLoading(true);
}

void MainWindow::stopLoading(const QString &message)
{
    m_loader.cancel();
    m_status->showMessage(message);
    m_browser->setLoading(false);
}

void MainWindow::showCatalog(const CatalogPtr &catalog)
{
    m_paths = m_loading;
    m_browser->setCatalog(catalog);
    m_browser->setLoading(false);
    m_status->showCatalog(*catalog);
    search();

    const int before = m_problems->rowCount();
    m_problems->setCatalog(catalog);
    const int count = m_problems->rowCount();
    m_tabs->setTabText(MessagesTab,
                       count == 0 ? tr("Messages") : tr("Messages (%1)").arg(formatCount(count)));
    if (count > before &&
        std::ranges::count(catalog->problems, Severity::Error, &Problem::severity) > 0)
        m_tabs->setCurrentIndex(MessagesTab);

    showRunsNamed(std::exchange(m_runIds, {}));
}

void MainWindow::showRunsNamed(const QStringList &ids)
{
    for (const QString &id : ids) {
        const Rows rows = findRuns(*m_browser->catalog(), id);
        if (rows.size() != 1) {
            m_status->showMessage(tr("The ID \"%1\" fits %2 runs, so it selects none.")
                                      .arg(id, formatCount(std::ssize(rows))));
            continue;
        }
        m_browser->select(rows.front());
        if (ids.size() > 1)
            m_compare->pin(false);
    }
}

void MainWindow::search()
{
    const QString error = m_browser->setQuery(m_search->text());
    const CatalogPtr &catalog = m_browser->catalog();
    const QString count =
        tr("%1 of %2")
            .arg(formatCount(m_browser->shownCount()), formatCount(catalog ? catalog->size() : 0));
    m_count->setText(
        error.isEmpty() ? count : fontMetrics().elidedText(error, Qt::ElideRight, width() / 2));
    m_count->setToolTip(plainToolTip(error));
    setTone(m_count, error.isEmpty() ? Tone::Quiet : Tone::Bad);
}

std::optional<Run> MainWindow::selectedRun() const
{
    const std::optional<Row> row = m_browser->selected();
    return row ? std::optional(Run(*m_browser->catalog(), *row)) : std::nullopt;
}

void MainWindow::showSelection()
{
    const std::optional<Run> run = selectedRun();
    m_details->showRun(run);
    m_distribution->setRun(run);
    m_ranking->showRun(m_browser->catalog(), m_browser->selected());
    m_compare->showRun(m_browser->catalog(), m_browser->selected());
    m_rerunPanel->showRun(m_browser->catalog(), m_browser->selected());
    for (QAction *action : std::as_const(m_copyActions))
        action->setEnabled(run.has_value());
    showRerun();
}

void MainWindow::showRerun()
{
    const std::optional<Run> run = selectedRun();
    m_distribution->draw(run ? m_session.outcomeFor(run->digest()) : nullptr);
    m_rerun->setEnabled(run && !m_session.job());
    QString tip = toQString(m_session.devices().value_or(wire::Devices()).cudaProblem);
    if (run && !run->workload().hasRecipe)
        tip = whyNoRecipe(*run);
    m_rerun->setToolTip(
        plainToolTip(tip.isEmpty() ? tr("Measure this workload on your GPU") : tip));
}

void MainWindow::rerun()
{
    m_tabs->setCurrentIndex(DistributionTab);
    m_rerunPanel->rerun();
}

} // namespace ks
